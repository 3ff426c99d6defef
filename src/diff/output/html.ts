import { entryId } from '../../core/key.js';
import type { Example } from '../../lexicon/index.js';
import { exampleParts } from '../../render/example.js';
import { compileTemplate, pageScript, shippedTemplate } from '../../render/template.js';
import type { Diff, DiffEntry } from '../diff.js';
import type { NamedLexicon } from '../sources.js';
import type { Table } from '../table.js';
import { type Listing, detailText, frequencyColumns, listing, tableColumns, wordColumn } from './columns.js';
import { plotOf } from './plot.js';
import type { Summary } from './summary.js';

const EXAMPLES_A_CORPUS = 3;

/** Every entry, with the names of the filters that it passes. */
interface Explorer extends Listing {
  readonly filters: readonly (readonly string[])[];
}

const REASONS = { rare: '', concentrated: ': unevenly spread', 'not-sought': ': not looked for in both' };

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
    ...(diff.comparison ? [wordColumn('verdict', verdictText)] : []),
    wordColumn('change', changeText),
  ];
  const filters = diff.entries.map((entry) => [verdictText(entry), entry.change].filter(Boolean));
  return { ...listing(columns, diff.entries), filters };
}

function tableExplorer(table: Table): Explorer {
  const filters = table.entries.map(({ typicalOf }) => (typicalOf === undefined ? [] : [`typical of ${typicalOf}`]));
  return { ...listing(tableColumns(table), table.entries), filters };
}

/** A sentence in pieces: plain text, or a marked word with its role. */
const piecesOf = (example: Example): (string | string[])[] =>
  exampleParts(example).map(({ text, role }) => (role ? [text, role] : text));

/** One self-contained page: the summary, a plot, and every entry with each corpus's examples side by side. */
export function resultHtml(result: Diff | Table, summary: Summary, lexicons: readonly NamedLexicon[]): string {
  const byId = lexicons.map(({ lexicon }) => {
    return new Map([...lexicon.entries, ...(lexicon.omitted ?? [])].map((key) => [entryId(key), key.examples]));
  });
  const examples = result.entries.map(({ id }) =>
    byId.map((found) => (found.get(id) ?? []).slice(0, EXAMPLES_A_CORPUS).map(piecesOf)),
  );
  const names = lexicons.map(({ name }) => name);
  const isTable = 'lexicons' in result;
  return compileTemplate(shippedTemplate('diff.html.hbs'), { html: true })({
    ...summary,
    names,
    plot: (!isTable && plotOf(result)) || null,
    data: { ...(isTable ? tableExplorer(result) : diffExplorer(result)), names, examples },
    style: shippedTemplate('theme.css').source + shippedTemplate('diff.css').source,
    script: pageScript('diff'),
  });
}
