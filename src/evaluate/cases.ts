/** Gold records with the text that a method is to read, and what it makes of them. */
import { VpclexError } from '../core/errors.js';
import { FRAME_VALENCE, type Key } from '../core/key.js';
import { isSentence, type Passage } from '../core/sentence.js';
import { SURE_CONFIDENCE } from '../evidence/index.js';
import { passes, type TokenFilter } from '../evidence/located-token.js';
import type { Analysis } from '../identify/analysis.js';
import { readPassages } from './analyse.js';
import type { GoldRecord } from './gold.js';
import type { Attempt, Guess } from './score.js';

export interface Case {
  readonly record: GoldRecord;
  readonly passage: Passage;
}

export function rawCase(record: GoldRecord, file: string): Case {
  const place = { file, document: record.id, line: record.line, offset: 0 };
  return { record, passage: { place, text: record.text, oneLine: true } };
}

/** Treebanks differ from plain text in spacing and punctuation, so a sentence is known by its letters and digits. */
const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');

/** The records whose text is a sentence of the treebanks, each with that sentence and its annotation. */
export async function treebankCases(records: readonly GoldRecord[], treebanks: readonly string[]): Promise<Case[]> {
  const annotated = (await readPassages(treebanks)).filter(isSentence);
  const sentences = new Map(annotated.map((sentence) => [lettersOf(sentence.text), sentence]));
  const cases = records.flatMap((record) => {
    const passage = sentences.get(lettersOf(record.text));
    return passage && lettersOf(record.text) !== '' ? { record, passage } : [];
  });
  if (cases.length > 0) return cases;
  throw new VpclexError('no-gold-sentences', 'has no annotated sentence that the gold has too.', {
    file: treebanks.join(', '),
    hint: 'Name the treebank that the gold was made from.',
  });
}

/** Tokens or entries as they are scored: the frame counts only by its valence. */
export function guessesOf(found: readonly (Key & Partial<Pick<Guess, 'confidence' | 'directional'>>)[]): Guess[] {
  return found.flatMap(({ verb, particle, frame, confidence = 1, directional }) =>
    particle === undefined ? [] : { verb, particle, valence: FRAME_VALENCE[frame], confidence, directional },
  );
}

/** `analyses` has those of each case. */
export function attemptsOf(
  cases: readonly Case[],
  analyses: readonly Analysis[][],
  filter: TokenFilter = { minConfidence: SURE_CONFIDENCE },
): Attempt[] {
  return cases.map(({ record: { vpcs, unsure } }, index) => {
    const tokens = analyses[index].flatMap(({ tokens }) => tokens.filter((token) => passes(token, filter)));
    return { vpcs, unsure, tokens: guessesOf(tokens) };
  });
}
