import { oneOf, requireValue } from '../core/options.js';
import { headword } from '../core/key.js';
import { printable } from '../core/terminal.js';
import type { LocatedToken } from '../evidence/located-token.js';
import { spreadsheetTsv } from './tsv.js';

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

type Column = readonly [name: string, cell: (token: LocatedToken) => string | number | undefined];

const yesOrNo = (value?: boolean): string | undefined => (value === undefined ? undefined : value ? 'yes' : 'no');

function argumentColumns(role: 'object' | 'subject'): Column[] {
  const textOf = ({ sentence, inSentence }: LocatedToken): string | undefined => {
    const span = inSentence[`${role}Span`];
    return span && oneLine([...sentence].slice(...span).join(''));
  };
  return [
    [role, textOf],
    [`${role}Head`, (token) => token[role]?.head],
    [`${role}Words`, (token) => token[role]?.words],
    [`${role}Pronoun`, (token) => yesOrNo(token[role]?.pronoun)],
    [`${role}Definite`, (token) => yesOrNo(token[role]?.definite)],
    [`${role}Start`, (token) => token[role]?.span[0]],
    [`${role}End`, (token) => token[role]?.span[1]],
  ];
}

const COLUMNS: Readonly<Record<string, Column[1]>> = {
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

/** All tokens of a run have the same metadata fields, and context or none, so the first stands for all. */
function columnsFor({ metadata = {}, before }: Partial<LocatedToken> = {}): Column[] {
  const own = [...Object.entries(COLUMNS), ...argumentColumns('object'), ...argumentColumns('subject')];
  if (before)
    own.push(
      ...(['before', 'after'] as const).map((side): Column => [side, (token) => oneLine(token[side]?.join(' ') ?? '')]),
    );
  const kept = Object.keys(metadata).map((field): Column => [
    own.some(([name]) => name === field) ? `metadata.${field}` : field,
    (token) => {
      const value = token.metadata?.[field] ?? undefined;
      return typeof value === 'boolean' ? yesOrNo(value) : value;
    },
  ]);
  return [...own, ...kept];
}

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
  const values = Object.values(token.metadata ?? {}).map((value) => `${value ?? '-'}  `);
  const padding = (text: string[], width: number): string => ' '.repeat(width - text.length);
  const context = padding(left, KWIC_WIDTH.left) + left.join('') + right.join('') + padding(right, KWIC_WIDTH.right);
  const name = printable(headword(token)).padEnd(KWIC_WIDTH.name);
  const place = printable(`${values.join('')}${token.file}:${token.line}`.replace(/[\t\n]/g, ' '));
  // The line has no room for context, so the whole passage follows it.
  const passage = token.before
    ? `    ${printable(oneLine([...token.before, characters.join(''), ...(token.after ?? [])].join(' ')))}\n`
    : '';
  return `${name} ${token.valence === 'transitive' ? 'tr  ' : 'intr'}  ${context}  ${place}\n${passage}`;
}

const FORMATS = ['jsonl', 'tsv', 'kwic'] as const;

export type TokenFormat = (typeof FORMATS)[number];

const heading = (columns: readonly Column[]): string => spreadsheetTsv([columns.map(([name]) => name)]);

/** Tokens as lines of JSON, of a table or of a concordance. */
export async function* formatTokens(
  tokens: Iterable<LocatedToken> | AsyncIterable<LocatedToken>,
  format: TokenFormat,
): AsyncGenerator<string> {
  requireValue('The format', format, oneOf(FORMATS));
  let columns: Column[] | undefined;
  for await (const token of tokens) {
    if (format !== 'tsv') yield format === 'kwic' ? concordanceLine(token) : `${JSON.stringify(token)}\n`;
    else {
      if (columns === undefined) yield heading((columns = columnsFor(token)));
      yield spreadsheetTsv([columns.map(([, cell]) => cell(token))]);
    }
  }
  if (format === 'tsv' && columns === undefined) yield heading(columnsFor());
}
