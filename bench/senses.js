// Counts the senses that five examples cover, for 20 polysemous VPCs, against the five that vpclex 0.1.0 chose.
// bench/senses/README.md describes the labels.
//
//   node bench/senses.js [LEXICON]        LEXICON is that of modern/podcasts.jsonl.gz; without it, one is made.
import { join } from 'node:path';
import { headword } from '../dist/core/key.js';
import { extract, readLexicon } from '../dist/index.js';
import { readColumns } from '../dist/io/table.js';
import { readTextFile } from '../dist/io/text-file.js';
import { DATA } from './corpora.js';
import { projectPath } from './measure.js';

const CORPUS = join(DATA, 'modern/podcasts.jsonl.gz');
const NO_SENSE = '-';

const lexicon = await (process.argv[2] ? readLexicon(process.argv[2]) : extract(CORPUS));
const records = (await readTextFile(CORPUS)).split('\n');

/** The label whose verb stands in the record as the example's does in its sentence. */
function labelOf({ text, verbSpan, line }, labels) {
  const flat = (points) => points.join('').replace(/\s+/g, ' ');
  const record = [...JSON.parse(records[line - 1]).text];
  const before = flat([...text].slice(0, verbSpan[0])).replace(/^… /, '');
  const after = flat([...text].slice(verbSpan[0])).replace(/ …$/, '');
  const isAt = (offset) =>
    flat(record.slice(0, offset)).endsWith(before) && flat(record.slice(offset)).startsWith(after);
  return labels.find((label) => label.line === line && isAt(label.offset));
}

const sensesIn = (labels) => new Set(labels.map(({ sense }) => sense).filter((sense) => sense !== NO_SENSE)).size;

for (const set of ['tuning', 'test']) {
  const columns = ['vpc', 'valence', 'line', 'offset', 'sense', 'released'];
  const byEntry = new Map();
  for (const { cells } of await readColumns(projectPath(`bench/senses/${set}.tsv`), columns)) {
    const [vpc, valence, line, offset, sense, released] = cells;
    const name = `${vpc} (${valence})`;
    byEntry.set(name, [...(byEntry.get(name) ?? []), { line: Number(line), offset: Number(offset), sense, released }]);
  }
  const rows = [...byEntry].map(([name, labels]) => {
    const entry = lexicon.entries.find((each) => `${headword(each)} (${each.frame})` === name);
    const chosen = (entry?.examples ?? []).slice(0, 5).map((example) => labelOf(example, labels));
    const labelled = chosen.filter(Boolean);
    return {
      name,
      corpus: sensesIn(labels),
      released: sensesIn(labels.filter(({ released }) => released)),
      now: sensesIn(labelled),
      unlabelled: chosen.length - labelled.length,
      wrong: labelled.filter(({ sense }) => sense === NO_SENSE).length,
    };
  });
  const total = (field) => rows.reduce((sum, row) => sum + row[field], 0);
  console.table(Object.fromEntries(rows.map(({ name, ...figures }) => [name, figures])));
  console.log(
    `${set}: ${total('now')} senses against ${total('released')}, or ${(total('now') / total('released')).toFixed(2)} times. ` +
      `Of the examples, ${total('unlabelled')} have no label and ${total('wrong')} are not of the VPC; neither kind counts.`,
  );
}
