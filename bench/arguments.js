// Measures the heads of objects and subjects, found from raw text, against Universal Dependencies treebanks.
//
//   node bench/arguments.js [--errors] [TREEBANK...]        The default is ewt-dev and gum-dev.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createAnalyser } from '../dist/identify/analyser.js';
import { readTextFile } from '../dist/io/text-file.js';
import { DATA } from './corpora.js';

const { values, positionals } = parseArgs({ options: { errors: { type: 'boolean' } }, allowPositionals: true });

/** A sentence's text, and its words with their places in it. */
function sentenceOf(block) {
  const text = /^# text = (.*)/m.exec(block)[1];
  let from = 0;
  const words = block.match(/^\d+\t.*/gm).map((line) => {
    const [id, form, , , , , head, relation] = line.split('\t');
    const start = text.indexOf(form, from);
    if (start >= 0) from = start + form.length;
    return { id, form, head, relation, start };
  });
  return { text, words };
}

/** A passive's subject is its object, and its agent its subject. */
const ROLES = { object: ['obj', 'nsubj:pass'], subject: ['nsubj', 'obl:agent'] };
const scores = { object: { gold: 0, found: 0, right: 0 }, subject: { gold: 0, found: 0, right: 0 } };
const analyser = createAnalyser();

for (const name of positionals.length > 0 ? positionals : ['ewt-dev', 'gum-dev']) {
  const file = join(DATA, 'treebanks', `${name}.conllu.gz`);
  for (const block of (await readTextFile(file)).split('\n\n').filter((each) => each.includes('compound:prt'))) {
    const { text, words } = sentenceOf(block);
    const analyses = analyser.analyse({ place: { file, document: file, line: 1, offset: 0 }, text });
    const found = analyses.flatMap(({ sentence, tokens }) => {
      const startOf = (word) => sentence.place.offset + sentence.starts[word];
      return tokens.map((token) => ({ token, startOf, words: sentence.words }));
    });
    for (const particle of words.filter(({ relation }) => relation === 'compound:prt')) {
      const ours = found.find(({ token, startOf }) => startOf(token.particleIndex) === particle.start);
      for (const [role, relations] of Object.entries(ROLES)) {
        const gold = words.find(({ head, relation }) => head === particle.head && relations.includes(relation));
        if (!gold) continue;
        // UD heads a name by its first word, and vpclex by its last.
        const heads = [gold, ...words.filter(({ head, relation }) => head === gold.id && relation.startsWith('flat'))];
        const index = ours?.token[role]?.index;
        const right = heads.some(({ start }) => start === ours?.startOf(index));
        scores[role].gold++;
        scores[role].found += Number(ours !== undefined);
        scores[role].right += Number(right);
        if (values.errors && ours && !right) {
          const near = text.slice(Math.max(0, particle.start - 70), particle.start + 45);
          console.log([role, ours.token.order, gold.form, ours.words[index], near].join(' | '));
        }
      }
    }
  }
}
for (const [role, { gold, found, right }] of Object.entries(scores)) {
  const share = (total) => `${((100 * right) / total).toFixed(1)}% of ${total}`;
  console.log(`${role}: right in ${share(found)} tokens that were found, and ${share(gold)} with the missed ones`);
}
