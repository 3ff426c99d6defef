// Has a parser check a patch, and then judges the patch on sentences that had no part in making it.
// node bench/grammar.js LEXICON GRAMMAR PARSER [SENTENCES] [JOBS]
import { Checker } from '../dist/grammar/check/checker.js';
import { engineFor } from '../dist/grammar/check/engines.js';
import { compare, isLost, outcomeReader } from '../dist/grammar/check/findings.js';
import { summaryOf } from '../dist/grammar/index.js';
import { planEdits } from '../dist/grammar/install/edits.js';
import { entryId, planPatch, readGrammar, readLexicon } from '../dist/index.js';
import { KEPT_FOLDER, KeptParser } from './kept-parser.js';
import { modernSentences } from './modern-sentences.js';

const [lexiconPath, grammarPath, program, size = 2000, jobs = 1] = process.argv.slice(2);
const [lexicon, grammar] = [await readLexicon(lexiconPath), await readGrammar(grammarPath)];
const engine = await engineFor(program, grammar);
const options = {
  jobs: Number(jobs),
  // Only the limit on memory is to bite, so that a busy machine gives the same figures.
  timeout: 600,
  onProgress: ({ step, done, total }) =>
    (done === total || done % 500 === 0) && console.error(`${step}: ${done}/${total ?? 1}`),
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
  if (patch) await parser.compile(planEdits(patch).edits);
  const texts = sentences.map(({ text }) => text);
  const results = await parser.parse('Parsing the sample', texts, outcomeReader(grammar.entries, patch?.added ?? []));
  const bySentence = new Map(sentences.map((sentence, index) => [sentence, results[index]]));
  return (sentence) => bySentence.get(sentence);
}

const [plan, unpruned] = [planPatch(lexicon, grammar), planPatch(lexicon, grammar, { minCount: 1 })];
console.log(`Entries: ${unpruned.added.length} unpruned, ${plan.added.length} without a parser`);
const patch = await checked(plan);
const { sample, withVpc } = await sampleFor(patch);

const after = await outcomes(sample, patch);
// Only a sentence that has no parse now can have lost one.
const unparsed = sample.filter((it) => after(it).readings === 0);
const before = await outcomes([...new Set([...withVpc, ...unparsed])]);
const trialOf = (it, patched = after) => ({ sentence: it.text, keys: it.keys, before: before(it), after: patched(it) });
const lost = unparsed.filter((it) => isLost(trialOf(it))).map(({ text }) => text);
const limited = unparsed.filter((it) => after(it).limited && before(it).readings > 0).map(({ text }) => text);
console.log('All sentences:', { parsed: sample.length - unparsed.length, lost, 'now hit a limit': limited });

const { gained, ...figures } = compare(withVpc.map((it) => trialOf(it)));
console.log('Sentences with a VPC:', { ...figures, gained: gained.length });

// The unpruned patch can win more only where one of its entries has no analysis yet.
const unprunedIds = new Set(unpruned.added.map(({ entry }) => entryId(entry)));
const open = new Set(withVpc.filter((it) => it.keys.some((key) => unprunedIds.has(key) && !after(it).keys.has(key))));
const afterUnpruned = await outcomes([...open], unpruned);
const { analysed } = compare(withVpc.map((it) => trialOf(it, open.has(it) ? afterUnpruned : after)));
const won = ({ before, after }) => after - before;
console.log('VPC analyses won:', { patch: won(figures.analysed), unpruned: won(analysed) });
unpatched.close();
patched.close();
