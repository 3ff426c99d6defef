import { oneOf, requireValue } from '../core/options.js';
import { headword } from '../core/key.js';
import { printable } from '../core/terminal.js';
import type { LocatedToken } from '../evidence/located-token.js';
import { spreadsheetTsv } from './tsv.js';

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

const COLUMNS: Readonly<Record<string, (token: LocatedToken) => string | number | undefined>> = {
  document: (token) => token.document,
  verb: (token) => token.verb,
  particle: (token) => token.particle,
  preposition: (token) => token.preposition,
  valence: (token) => token.valence,
  frame: (token) => token.frame,
  order: (token) => token.order,
  directional: (token) => (token.directional ? 'yes' : 'no'),
  confidence: (token) => token.confidence,
  verbStart: (token) => token.verbSpan[0],
  verbEnd: (token) => token.verbSpan[1],
  particleStart: (token) => token.particleSpan?.[0],
  particleEnd: (token) => token.particleSpan?.[1],
  file: (token) => token.file,
  line: (token) => token.line,
  sentence: (token) => oneLine(token.sentence),
};

/** In code points. The right side starts at the verb. */
const KWIC_WIDTH = { name: 18, left: 36, right: 50 };

function concordanceLine(token: LocatedToken): string {
  const characters = [...token.sentence];
  const { verbSpan, particleSpan, prepositionSpan } = token.inSentence;
  for (const [start, end] of [verbSpan, particleSpan, prepositionSpan].filter((span) => span !== undefined)) {
    characters[start] = `[${characters[start]}`;
    characters[end - 1] += ']';
  }
  const side = (from: number, to?: number): string[] => [...printable(oneLine(characters.slice(from, to).join('')))];
  const left = side(0, verbSpan[0]).slice(-KWIC_WIDTH.left);
  const right = side(verbSpan[0]).slice(0, KWIC_WIDTH.right);
  const padding = (text: string[], width: number): string => ' '.repeat(width - text.length);
  const context = padding(left, KWIC_WIDTH.left) + left.join('') + right.join('') + padding(right, KWIC_WIDTH.right);
  const name = printable(headword(token)).padEnd(KWIC_WIDTH.name);
  const place = printable(oneLine(`${token.file}:${token.line}`));
  return `${name} ${token.valence === 'transitive' ? 'tr  ' : 'intr'}  ${context}  ${place}\n`;
}

const FORMATS = {
  jsonl: { heading: '', line: (token: LocatedToken) => `${JSON.stringify(token)}\n` },
  tsv: {
    heading: `${Object.keys(COLUMNS).join('\t')}\n`,
    line: (token: LocatedToken) => spreadsheetTsv([Object.values(COLUMNS).map((cell) => cell(token))]),
  },
  kwic: { heading: '', line: concordanceLine },
};

export type TokenFormat = keyof typeof FORMATS;

/** Tokens as lines of JSON, of a table or of a concordance. */
export async function* formatTokens(
  tokens: Iterable<LocatedToken> | AsyncIterable<LocatedToken>,
  format: TokenFormat,
): AsyncGenerator<string> {
  requireValue('The format', format, oneOf(Object.keys(FORMATS)));
  const { heading, line } = FORMATS[format];
  yield heading;
  for await (const token of tokens) yield line(token);
}
