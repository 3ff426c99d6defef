// Has a parser check a patch, and judges the patch on sentences that had no part in making it. See docs/grammar.md.
//
//   node bench/grammar.js LEXICON GRAMMAR PARSER [--sentences N] [--every N] [--jobs N] [--timeout SECONDS]
//
// --every N is for a slow machine: the parser checks one verb in N, and the sentences judge the unchecked patch.
import { parseArgs } from 'node:util';
import { Checker } from '../dist/grammar/check/checker.js';
import { engineFor } from '../dist/grammar/check/engines.js';
import { compare, isLost, outcomeReader } from '../dist/grammar/check/findings.js';
import { summaryOf } from '../dist/grammar/index.js';
import { planEdits } from '../dist/grammar/install/edits.js';
import { planPatch, readGrammar, readLexicon } from '../dist/index.js';
import { sha256 } from '../dist/io/hash.js';
import { KEPT_FOLDER, KeptParser } from './kept-parser.js';
import { modernSentences } from './modern-sentences.js';

const flag = (value) => ({ type: 'string', default: value });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { sentences: flag('2000'), every: flag('1'), jobs: flag('1'), timeout: flag('30') },
});
const [lexiconPath, grammarPath, program] = positionals;
const [size, every, jobs, timeout] = [values.sentences, values.every, values.jobs, values.timeout].map(Number);

const [lexicon, grammar] = [await readLexicon(lexiconPath), await readGrammar(grammarPath)];
const engine = await engineFor(program, grammar);
const options = {
  jobs,
  timeout,
  onProgress: ({ step, done, total }) =>
    (done === total || done % 250 === 0) && console.error(`${step}: ${done}/${total ?? 1}`),
};
const [unpatched, patched] = [0, 1].map(() => new KeptParser(engine, grammar, options));
console.error(`The parser's answers are kept in ${KEPT_FOLDER}.`);

async function checked(plan) {
  const patch = await new Checker(plan, unpatched, patched, [], {}).run();
  console.log(summaryOf(patch).join('\n'));
  console.log(patch.check.frames, `New words: ${patch.newWords.length}; plain entries: ${patch.plain.length}`);
  for (const { entry, reason } of patch.heldBack) if (reason.includes(': ')) console.log(`  ${entry.id}: ${reason}`);
  for (const sentence of patch.check.notGenerated?.values() ?? []) console.log(`  not generated: ${sentence}`);
  return patch;
}

/** Three fifths have a VPC. The others are first those most at risk: with a word that the patch lists or respells. */
async function sampleFor({ newWords, spellings, irregulars }) {
  const all = await modernSentences('judging');
  const newForms = newWords.flatMap((word) => [word, ...Object.values(spellings.get(word)?.forms ?? {}).flat()]);
  const changed = new Set([...newForms, ...irregulars.map(({ form }) => form)]);
  const atRisk = ({ text }) =>
    text
      .toLowerCase()
      .split(/\P{L}+/u)
      .some((word) => changed.has(word));
  const withVpc = all.filter(({ keys }) => keys.length > 0).slice(0, Math.round(size * 0.6));
  const others = all.filter(({ keys }) => keys.length === 0);
  const sample = [...withVpc, ...others.filter(atRisk), ...others.filter((it) => !atRisk(it))].slice(0, size);
  console.log(`${sample.length} sentences, ${withVpc.length} with a VPC, ${sample.filter(atRisk).length} at risk.`);
  return { sample, withVpc };
}

/** Parses the sentences with a patch or without one, and returns a function from each to its outcome. */
async function outcomes(sentences, patch) {
  const parser = patch ? patched : unpatched;
  await parser.compile(patch && planEdits(patch).edits);
  const texts = sentences.map(({ text }) => text);
  const results = await parser.parse('Parsing the sample', texts, outcomeReader(grammar.entries, patch?.added ?? []));
  const bySentence = new Map(sentences.map((sentence, index) => [sentence, results[index]]));
  return (sentence) => bySentence.get(sentence);
}

async function judge(patch, unpruned) {
  const { sample, withVpc } = await sampleFor(patch);
  const after = await outcomes(sample, patch);
  // Only a sentence that has no parse now can have lost one.
  const unparsed = sample.filter((it) => after(it).readings === 0);
  const before = await outcomes([...new Set([...unparsed, ...withVpc])]);
  const trialOf = (it, outcome = after) => ({
    sentence: it.text,
    keys: it.keys,
    before: before(it),
    after: outcome(it),
  });
  const lost = unparsed.filter((it) => isLost(trialOf(it))).map(({ text }) => text);
  const limited = unparsed.filter((it) => after(it).limited && before(it).readings > 0).map(({ text }) => text);
  console.log('All sentences:', { parsed: sample.length - unparsed.length, lost, 'now hit a limit': limited });

  const { gained, ...figures } = compare(withVpc.map((it) => trialOf(it)));
  console.log('Sentences with a VPC:', { ...figures, gained: gained.length });

  // The unpruned patch can win more only where one of its entries has no analysis yet.
  const ids = new Set(unpruned.added.map(({ entry }) => entry.id));
  const open = new Set(withVpc.filter((it) => it.keys.some((key) => ids.has(key) && !after(it).keys.has(key))));
  const afterUnpruned = await outcomes([...open], unpruned);
  const { analysed } = compare(withVpc.map((it) => trialOf(it, open.has(it) ? afterUnpruned : after)));
  const won = (pair) => pair.after - pair.before;
  console.log('VPC analyses won:', { patch: won(figures.analysed), unpruned: won(analysed) });
}

const [plan, unpruned] = [planPatch(lexicon, grammar), planPatch(lexicon, grammar, { minCount: 1 })];
console.log(`Entries: ${unpruned.added.length} unpruned, ${plan.added.length} without a parser`);
const patch = every === 1 ? await checked(plan) : plan;
if (size > 0) await judge(patch, unpruned);
if (every > 1) {
  const entries = lexicon.entries.filter(({ verb }) => parseInt(sha256(verb).slice(0, 8), 16) % every === 0);
  await checked(planPatch({ ...lexicon, entries }, grammar));
}
unpatched.close();
patched.close();
