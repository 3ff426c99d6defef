/** The XML of the British National Corpus: the 1994 corpus with CLAWS5 tags, and the spoken one of 2014 with CLAWS6. */
import { Tag } from '../../core/labels.js';
import type { Sentence } from '../../core/sentence.js';
import type { Format, Report, Section } from '../format.js';
import { lineCounter } from './sections.js';
import { SentenceBuilder } from './sentence-builder.js';

type Attributes = Readonly<Record<string, string | undefined>>;

interface BncState {
  readonly edition: 1994 | 2014;
}

const EDITION_1994 = /<bncDoc\b|<w\s[^<>]*\bc5=/;
const EDITION_2014 = /<w(?=[^<>]*\spos=)(?=[^<>]*\sclass=)\s/;

/** A section is rarely a whole element, so it needs a parser that accepts unmatched tags. */
async function read({ file, text, line, state }: Section<BncState>, report: Report): Promise<Sentence[]> {
  const { Parser } = await import('htmlparser2');
  const old = state.edition === 1994;
  const unit = old ? 's' : 'u';
  const builder = new SentenceBuilder(file, file, old ? 'claws5' : 'claws7', report);
  const lineAt = lineCounter(text, line);
  let word: Attributes | undefined;
  let content = '';
  /** The tag of the fixed phrase that is open. */
  let phrase: string | undefined;

  const addWord = (attributes: Attributes): void => {
    const form = content.trim();
    if (form === '') return;
    const line = lineAt(parser.startIndex);
    let tag = builder.tagOf(form, old ? attributes.c5 : attributes.pos, line);
    // The *out* of "out of" keeps the tag of a particle, but is none.
    if (tag === Tag.RP && phrase !== undefined) tag = phrase.startsWith('PRP') ? Tag.IN : Tag.RB;
    builder.add(form, tag, line, attributes.hw ?? attributes.lemma);
    if (/\s$/.test(content)) builder.space = true;
    else if (old && /\W$/.test(content)) builder.space = false;
  };
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (name === 'w' || name === 'c') [word, content] = [attributes, ''];
        else if (name === 'mw') phrase = attributes.c5;
        else if (name === unit) builder.end();
      },
      ontext(part) {
        if (word !== undefined) content += part;
        else if (part.startsWith(' ')) builder.space = true;
      },
      onclosetag(name, implied) {
        if (name === 'mw') phrase = undefined;
        if (word !== undefined && (name === 'w' || name === 'c')) {
          addWord(word);
          word = undefined;
        } else if (name === unit && implied && text[parser.endIndex - 1] !== '/') {
          report({ kind: 'unclosed-sentence', line: lineAt(parser.startIndex), message: `A <${unit}> is not closed.` });
          builder.discard();
        } else if (name === unit) builder.end();
      },
    },
    { xmlMode: true },
  );
  parser.end(text);
  builder.end();
  return builder.sentences;
}

export const bnc: Format<BncState> = {
  name: 'bnc',
  detect: (sample) => /^\s*</.test(sample) && (EDITION_1994.test(sample) || EDITION_2014.test(sample)),
  start: (sample) => ({ edition: EDITION_2014.test(sample) ? 2014 : 1994 }),
  cut(text, { edition }) {
    const end = edition === 1994 ? '</s>' : '</u>';
    const at = text.lastIndexOf(end);
    return at < 0 ? 0 : at + end.length;
  },
  read,
};
