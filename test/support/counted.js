import { entry, lexiconOf } from './lexicon.js';

export const times = (length, value) => Array.from({ length }, () => value);
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The count and spread of a key that has these tokens in each document. */
export const tokensIn = (documents) => ({
  count: sum(documents),
  spread: [...documents.entries()].filter(([, count]) => count > 0),
});

/**
 * A lexicon of documents with these numbers of words. `vpcs` gives the tokens in each document, under names such as
 * `hand in/transitive`; further fields of the entry may follow as `{tokens, ...fields}`.
 */
export function countedLexicon(words, vpcs, { header, ...fields } = {}) {
  const entries = Object.entries(vpcs).map(([name, value]) => {
    const { tokens, counts, ...rest } = Array.isArray(value) ? { tokens: value } : value;
    const measures = tokensIn(tokens);
    const documents = measures.spread.length;
    return entry(...name.split('/'), {
      ...measures,
      counts: { joined: 0, split: 0, passive: 0, documents, ...counts },
      ...rest,
    });
  });
  return lexiconOf(entries, {
    header: {
      ...lexiconOf([]).header,
      size: { words: sum(words), sentences: 1, documents: words.length, skipped: 0 },
      spread: { unit: 'document', words },
      ...header,
    },
    ...fields,
  });
}
