import { entryId } from '../../core/key.js';
import { exampleParts } from '../../render/display.js';
import { inflectedForms } from '../../render/template-data.js';
import { compileTemplate, pageScript, shippedTemplate } from '../../render/template.js';
import type { Diff, DiffEntry } from '../diff.js';
import type { NamedLexicon } from '../sources.js';
import type { Table } from '../table.js';
import { type Listing, detailText, explained, frequencyColumns, listing, tableColumns, wordColumn } from './columns.js';
import type { PageData, PageRow } from './page-data.js';
import type { Answer, List, Summary } from './summary.js';

const EXAMPLES_A_CORPUS = 3;

/** A longer list is folded, or it would push the findings off the screen. */
const SOURCES_SHOWN = 3;

/** Every entry, with what the page needs of it besides its cells. */
interface Explorer extends Listing {
  readonly extras: readonly Pick<PageRow, 'filters' | 'rates' | 'finding' | 'trend'>[];
}

const REASONS = {
  rare: '',
  concentrated: ': unevenly spread',
  repeated: ': repeated sentences',
  'not-sought': ': not looked for in both',
};

const ABOUT_VERDICT =
  '"More in" is a finding: the rates differ, and not because of a few documents. "No difference" does not prove them equal.';

/** A count of 0 has no logarithm, and is drawn as half a token. */
const plottedRate = (count: number | undefined, words: number): number =>
  Number((((count || 0.5) / words) * 1e6).toPrecision(4));

function diffExplorer(diff: Diff): Explorer {
  const verdicts = {
    'more-in-a': `more in ${diff.a.name}`,
    'more-in-b': `more in ${diff.b.name}`,
    'no-difference': 'no difference',
    'too-little-data': 'too little data',
  };
  const verdictText = ({ verdict, reason = 'rare' }: DiffEntry): string =>
    verdict ? verdicts[verdict] + REASONS[reason] : '';
  const changeText = (entry: DiffEntry): string =>
    entry.change === 'changed' ? entry.change : detailText(entry) || entry.change;
  const columns = [
    ...frequencyColumns(diff),
    ...(diff.comparison ? [explained(wordColumn('verdict', verdictText), ABOUT_VERDICT)] : []),
    explained(wordColumn('change', changeText), 'What became of the entry from A to B, whatever the statistics say.'),
  ];
  const [wordsOfA, wordsOfB] = [diff.a.words, diff.b.words];
  const extras = diff.entries.map((entry): Explorer['extras'][number] => ({
    filters: [verdictText(entry), entry.change].filter(Boolean),
    rates:
      wordsOfA && wordsOfB ? [plottedRate(entry.a.count, wordsOfA), plottedRate(entry.b.count, wordsOfB)] : undefined,
    finding: entry.verdict === 'more-in-a' || entry.verdict === 'more-in-b' ? entry.verdict : undefined,
  }));
  return { ...listing(columns, diff.entries), extras };
}

function tableExplorer(table: Table): Explorer {
  const extras = table.entries.map(({ typicalOf, trend, frequencies }): Explorer['extras'][number] => {
    const direction = trend?.verdict === 'rising' || trend?.verdict === 'falling' ? trend.verdict : undefined;
    return {
      filters: [typicalOf === undefined ? [] : `typical of ${typicalOf}`, direction ?? []].flat(),
      trend: trend && { direction, counts: frequencies.map(({ count = 0 }) => count), fitted: trend.fitted },
    };
  });
  return { ...listing(tableColumns(table), table.entries), extras };
}

const axisOf = ({ trends, lexicons }: Table): PageData['axis'] =>
  trends?.positions.map((position, at) => ({ position, words: lexicons[at].words ?? 0 }));

function pageData(result: Diff | Table, lexicons: readonly NamedLexicon[]): PageData {
  const { headings, rows, extras } = 'lexicons' in result ? tableExplorer(result) : diffExplorer(result);
  const examplesById = lexicons.map(({ lexicon }) => {
    return new Map([...lexicon.entries, ...(lexicon.omitted ?? [])].map((key) => [entryId(key), key.examples]));
  });
  return {
    names: lexicons.map(({ name }) => name),
    axis: 'lexicons' in result ? axisOf(result) : undefined,
    headings,
    rows: result.entries.map(({ keys, verb, particle, preposition }, index) => ({
      ...{ verb, particle, preposition, cells: rows[index], ...extras[index] },
      examples: examplesById.map((found) =>
        keys
          .flatMap((id) => found.get(id) ?? [])
          .slice(0, EXAMPLES_A_CORPUS)
          .map(exampleParts),
      ),
    })),
    forms: inflectedForms(...lexicons.map(({ lexicon }) => lexicon)),
  };
}

/** A row's name leads to its entry in the table or, where it names several, to a search for them. */
function linkedList({ rows, headings, ...list }: List, names: ReadonlySet<string>, open: boolean): object {
  const hrefOf = (name: string): string =>
    `#${new URLSearchParams({ [names.has(name) ? 'entry' : 'search']: name }).toString()}`;
  const cell = (text: string, column: number): object => ({
    text,
    numeric: headings[column].numeric,
    href: column === 0 ? hrefOf(text) : null,
  });
  return { ...list, open, headings, rows: rows.map((row) => row.map(cell)) };
}

/** One self-contained page: the summary, a plot, and every entry with each corpus's examples side by side. */
export function resultHtml(result: Diff | Table, summary: Summary, lexicons: readonly NamedLexicon[]): string {
  const data = pageData(result, lexicons);
  const names = new Set(data.rows.map(({ cells }) => cells[0]));
  // The first answer holds the findings.
  const linked = (answer: Answer, index: number): object => ({
    ...answer,
    lists: answer.lists.map((list) => linkedList(list, names, index === 0)),
  });
  return compileTemplate(shippedTemplate('diff.html.hbs'), { html: true })({
    ...summary,
    manySources: summary.sources.length > SOURCES_SHOWN,
    answers: summary.answers.map(linked),
    plot: data.rows.some(({ rates, trend }) => rates ?? trend),
    data,
    style: shippedTemplate('theme.css').source + shippedTemplate('diff.css').source,
    script: pageScript('diff'),
  });
}
