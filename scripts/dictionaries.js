// Writes the tables in dictionaries/. Usage: node scripts/dictionaries.js DATA, where DATA is the training data's folder.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { increase } from '../dist/stats/counts.js';

/** A common noun is seen this often in the lower case, and many times as often so as in a name. */
const FEWEST_USES = 5;
const USES_FOR_EACH_NAME = 2;

const [data] = process.argv.slice(2);
const table = (name) =>
  parse(readFileSync(join(data, 'dictionaries', name)), { delimiter: '\t', quote: false, columns: true });
const write = (name, lines) =>
  writeFileSync(new URL(`../dictionaries/${name}`, import.meta.url), `${lines.join('\n')}\n`);

const synsets = table('oewn-senses.tsv').map(({ lemma, synset, definition }) => [lemma, 'oewn', synset, definition]);
const rolesets = table('propbank.tsv').flatMap(({ verb, particles, rolesets }) =>
  rolesets.split(',').map((roleset) => [`${verb} ${particles}`, 'propbank', roleset]),
);
write(
  'senses.tsv',
  [...synsets, ...rolesets].map(([lemma, ...rest]) => [lemma.toLowerCase(), ...rest].join('\t')),
);

const [common, proper] = [new Map(), new Map()];
for (const name of readdirSync(join(data, 'silver'))) {
  const text = gunzipSync(readFileSync(join(data, 'silver', name))).toString();
  for (const [, form, lemma, tag] of text.matchAll(/^\d+\t([A-Za-z-]+)\t(\S+)\t\S+\t(NN\w*)\t/gm)) {
    if (tag.startsWith('NNP')) increase(proper, form.toLowerCase());
    else if (/^[a-z]{2}/.test(form)) increase(common, lemma.toLowerCase());
  }
}
const isCommon = ([word, uses]) => uses >= Math.max(FEWEST_USES, USES_FOR_EACH_NAME * (proper.get(word) ?? 0));
write('common-nouns.txt', [...new Map([...common].filter(isCommon)).keys()].sort());
