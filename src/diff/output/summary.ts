import { compareText, headword } from '../../core/key.js';
import { counted, grouped } from '../../core/terminal.js';
import type { Change } from '../changes.js';
import type { Diff, DiffEntry } from '../diff.js';
import { wordsOf } from '../rows.js';
import type { Shift } from '../shifts.js';
import type { Source } from '../sources.js';
import type { Rate } from '../statistics.js';
import type { Table, TableEntry } from '../table.js';
import { type Criterion, byStrength, isFinding } from '../verdict.js';
import {
  type Column,
  type Listing,
  countColumn,
  detailText,
  figureColumn,
  frequencyColumns,
  listing,
  logLikelihoodColumn,
  nameColumn,
  corpusColumns,
  isWide,
  totalColumn,
  totalOf,
  trendColumns,
  wordColumn,
} from './columns.js';

const TOP = 10;
/** Corpora that really differ share few of their rare entries, and long lists of those would bury the findings. */
const TOP_BESIDE_FINDINGS = 3;

export type Tone = 'a' | 'b' | 'added' | 'removed' | 'plain';

export interface List extends Listing {
  readonly title: string;
  readonly tone: Tone;
}

/** The answer to one question. */
export interface Answer {
  readonly question: string;
  readonly lines: readonly string[];
  readonly lists: readonly List[];
}

/** What the text, Markdown and HTML outputs all say. */
export interface Summary {
  readonly title: string;
  readonly sources: readonly { readonly label: string; readonly description: string }[];
  readonly warnings: readonly string[];
  readonly answers: readonly Answer[];
}

function describe({ entries, words, documents, spread }: Source): string {
  const size = counted(entries, 'entry', 'entries');
  if (words === undefined) return `${size}, no counts`;
  const blocks = spread === 'block' ? '; spread measured on fixed blocks' : '';
  return `${size} from ${counted(words, 'word')} in ${counted(documents ?? 0, 'document')}${blocks}`;
}

/** No list where there are no rows. */
function list<Row>(title: string, tone: Tone, columns: Column<Row>[], rows: readonly Row[], top: number): List[] {
  if (rows.length === 0) return [];
  const shown = rows.length > top ? `first ${grouped(top)} of ${grouped(rows.length)}` : grouped(rows.length);
  return [{ title: `${title} (${shown})`, tone, ...listing(columns, rows.slice(0, top)) }];
}

/** With two figures of what it lacks of 100%: 99.973%. */
const percent = (share: number): string => `${+(100 - +(100 - 100 * share).toPrecision(2)).toFixed(10)}%`;

const criterionText = ({ significance, tests, level }: Criterion): string =>
  `A finding has a ${percent(level)} interval that leaves out 0, for a false discovery rate of ${+(100 * significance).toFixed(6)}% ` +
  `in ${counted(tests, 'test')}. It may not rest on a few documents or on repeated sentences.`;

const BRACKETS = 'A count in brackets made no entry.';

function shiftList(title: string, shifts: ReadonlyMap<string, Shift | undefined>, top: number): List[] {
  const share = ({ count, total }: Rate): string => `${Math.round((100 * count) / total)}% of ${grouped(total)}`;
  const rows = [...shifts].flatMap(([name, shift]) => (shift && isFinding(shift.verdict) ? { name, ...shift } : []));
  const columns: Column<Shift & { name: string }>[] = [
    wordColumn('VPC', ({ name }) => name),
    figureColumn('A', ({ a }) => share(a)),
    figureColumn('B', ({ b }) => share(b)),
    logLikelihoodColumn,
  ];
  return list(title, 'plain', columns, rows.sort(byStrength), top);
}

function corporaAnswer(diff: Diff, top: number): Answer[] {
  const { a, b, comparison, entries } = diff;
  if (!comparison) return [];
  const { verdicts } = comparison;
  const columns = frequencyColumns(diff);
  const where = (test: (entry: DiffEntry) => boolean): DiffEntry[] => entries.filter(test);
  const concentrated = where(({ reason }) => reason === 'concentrated').length;
  const valence = new Map(entries.map((entry) => [headword(wordsOf(entry, 'pair')), entry.valenceShift]));
  const order = new Map(entries.map((entry) => [entry.name, entry.orderShift]));
  return [
    {
      question: 'What really differs between the corpora (statistical)',
      lines: [
        `${grouped(verdicts['more-in-a'])} more in A, ${grouped(verdicts['more-in-b'])} more in B, ` +
          `${grouped(verdicts['no-difference'])} with no difference, ` +
          `${grouped(verdicts['too-little-data'])} with too little data` +
          (concentrated > 0 ? ` (${grouped(concentrated)} of them too unevenly spread).` : '.'),
        criterionText(comparison),
        `/M is per million words. ${columns.some(({ text }) => text.endsWith('DP')) ? 'DP is 0 for an even spread. ' : ''}${BRACKETS}`,
      ],
      lists: [
        ...list(
          `More in ${a.name}`,
          'a',
          columns,
          where(({ verdict }) => verdict === 'more-in-a'),
          top,
        ),
        ...list(
          `More in ${b.name}`,
          'b',
          columns,
          where(({ verdict }) => verdict === 'more-in-b'),
          top,
        ),
        ...shiftList('Valence shifts: the share that is transitive', valence, top),
        ...shiftList('Word order shifts: the share of full noun phrases that is split', order, top),
      ],
    },
  ];
}

const tokensOf = ({ a, b }: DiffEntry): number => (a.count ?? 0) + (b.count ?? 0);

function changesAnswer({ changes, entries }: Diff, top: number): Answer {
  const columns = [nameColumn, countColumn('a'), countColumn('b')];
  const detailed = [...columns, wordColumn('change', detailText)];
  const ranked = entries.toSorted((x, y) => tokensOf(y) - tokensOf(x) || compareText(x.name, y.name));
  const those = (change: Change, withDetails: boolean): DiffEntry[] =>
    ranked.filter((entry) => entry.change === change && entry.details.length > 0 === withDetails);
  const [gained, lost] = [those('added', true), those('removed', true)];
  const ofThem = (some: readonly DiffEntry[], how: string): string =>
    some.length > 0 ? ` (${grouped(some.length)} a ${how} valence or frame)` : '';
  return {
    question: 'What changed from A to B (exact)',
    lines: [
      `${grouped(changes.added)} added${ofThem(gained, 'gained')}, ` +
        `${grouped(changes.removed)} removed${ofThem(lost, 'lost')}, ` +
        `${grouped(changes.changed)} changed, ${grouped(changes.same)} the same.`,
    ],
    lists: [
      ...list('New VPCs', 'added', columns, those('added', false), top),
      ...list('Gained a valence or frame', 'added', detailed, gained, top),
      ...list('VPCs that are gone', 'removed', columns, those('removed', false), top),
      ...list('Lost a valence or frame', 'removed', detailed, lost, top),
      ...list('Changed', 'plain', detailed, those('changed', true), top),
    ],
  };
}

function tableAnswer(table: Table, top: number): Answer {
  const { lexicons, comparison, entries } = table;
  const sumOfRates = ({ frequencies }: TableEntry): number =>
    frequencies.reduce((sum, { perMillion, status }) => sum + (perMillion ?? Number(status === 'entry')), 0);
  // Corpora count alike whatever their size, but groups are parts of one.
  const weight = table.field === undefined ? sumOfRates : totalOf;
  const others = entries.filter(({ typicalOf }) => typicalOf === undefined).sort((x, y) => weight(y) - weight(x));
  const typical = lexicons.flatMap(({ name }, index) =>
    list(
      `Typical of ${name}`,
      'a',
      corpusColumns(table, index),
      entries.filter(({ typicalOf }) => typicalOf === name),
      top,
    ),
  );
  const method = 'A VPC is typical of the corpus with its highest rate if that differs from all the others together.';
  return {
    question: `VPCs by ${table.field ?? 'corpus'}`,
    lines: comparison ? [method, criterionText(comparison), `/M is per million words. ${BRACKETS}`] : [],
    lists: [
      ...typical,
      ...list(typical.length > 0 ? 'Commonest of the rest' : 'Commonest', 'plain', corpusColumns(table), others, top),
    ],
  };
}

function trendsAnswer(table: Table, top: number): Answer[] {
  const { trends, entries } = table;
  if (!trends) return [];
  const columns = [nameColumn, totalColumn, ...trendColumns(table)];
  const [rising, falling] = ['rising', 'falling'].map((way) => entries.filter(({ trend }) => trend?.verdict === way));
  return [
    {
      question: `Trends over ${trends.field}`,
      lines: [
        `${grouped(rising.length)} rising, ${grouped(falling.length)} falling.`,
        criterionText(trends),
        'Fitted rates are per million words. A change of +1 is a doubling from the first to the last.',
      ],
      lists: [...list('Rising', 'a', columns, rising, top), ...list('Falling', 'b', columns, falling, top)],
    },
  ];
}

function tableSources(table: Table): Summary['sources'] {
  const sources = table.lexicons.map((source) => ({ label: source.name, description: describe(source) }));
  if (!isWide(table)) return sources;
  return [...sources.slice(0, 2), { label: '…', description: counted(sources.length - 3, 'other') }, sources.at(-1)!];
}

/** `chosenTop` is the most rows that each list shows. */
export function summarise(result: Diff | Table, chosenTop?: number): Summary {
  const top = chosenTop ?? TOP;
  const { warnings } = result;
  if ('lexicons' in result) {
    const title = result.field === undefined ? 'Lexicons side by side' : `VPCs by ${result.field}`;
    const answers = [...trendsAnswer(result, top), tableAnswer(result, top)];
    return { title, sources: tableSources(result), warnings, answers };
  }
  const { a, b, entries } = result;
  const changesTop = chosenTop ?? (isFinding(entries.at(0)?.verdict) ? TOP_BESIDE_FINDINGS : TOP);
  return {
    title: `${a.name} against ${b.name}`,
    sources: [a, b].map((source, index) => ({
      label: 'AB'[index],
      description: `${source.name}, ${describe(source)}`,
    })),
    warnings,
    answers: [...corporaAnswer(result, top), changesAnswer(result, changesTop)],
  };
}
