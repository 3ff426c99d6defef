// Has a parser check a patch, and then judges the patch on sentences that had no part in making it.
// node bench/grammar.js LEXICON GRAMMAR PARSER [SENTENCES] [JOBS]
import { outcomeReader } from '../dist/grammar/check/check.js';
import { engineFor } from '../dist/grammar/check/engines.js';
import { compare } from '../dist/grammar/check/findings.js';
import { Parser } from '../dist/grammar/check/parser.js';
import { summaryOf } from '../dist/grammar/index.js';
import { planEdits } from '../dist/grammar/install/edits.js';
import { checkPatch, entryId, planPatch, readGrammar, readLexicon } from '../dist/index.js';
import { modernSentences } from './modern-sentences.js';

const [lexiconPath, grammarPath, program, size = 2000, jobs = 1] = process.argv.slice(2);
const [lexicon, grammar] = [await readLexicon(lexiconPath), await readGrammar(grammarPath)];
const options = {
  parser: program,
  jobs: Number(jobs),
  // Only the limit on memory is to bite, so that a busy machine gives the same figures.
  timeout: 600,
  onProgress: ({ step, done, total }) =>
    (done === total || done % 500 === 0) && console.error(`${step}: ${done}/${total ?? 1}`),
};

const plan = planPatch(lexicon, grammar);
const unpruned = planPatch(lexicon, grammar, { minCount: 1 });
const patch = await checkPatch(plan, options);
console.log(`Entries: ${unpruned.added.length} unpruned, ${plan.added.length} without a parser`);
console.log(`New words: ${patch.newWords.length}; plain entries: ${patch.plain.length}`);
console.log(summaryOf(patch).join('\n'));
console.log(patch.check.frames);
for (const { entry, reason } of patch.heldBack) if (reason.includes(': ')) console.log(`  ${entry.id}: ${reason}`);
for (const sentence of patch.check.notGenerated?.values() ?? []) console.log(`  not generated: ${sentence}`);

// Three fifths have a VPC. The others are first those most at risk: with a word that the patch lists or respells.
const all = await modernSentences('judging');
const withVpc = all.filter(({ keys }) => keys.length > 0).slice(0, Math.round(size * 0.6));
const newForms = patch.newWords.flatMap((word) => [
  word,
  ...Object.values(patch.spellings.get(word)?.forms ?? {}).flat(),
]);
const changed = new Set([...newForms, ...patch.irregulars.map(({ form }) => form)]);
const atRisk = ({ text }) =>
  text
    .toLowerCase()
    .split(/\P{L}+/u)
    .some((word) => changed.has(word));
const others = all.filter(({ keys }) => keys.length === 0);
const sample = [...withVpc, ...others.filter(atRisk), ...others.filter((it) => !atRisk(it))].slice(0, size);

const parser = new Parser(await engineFor(program, grammar), grammar, options);
async function outcomes(sentences, withPatch) {
  await parser.compile(withPatch && planEdits(withPatch).edits);
  const texts = sentences.map(({ text }) => text);
  const results = await parser.parse(
    'Parsing the sample',
    texts,
    outcomeReader(grammar.entries, withPatch?.added ?? []),
  );
  return new Map(sentences.map((sentence, index) => [sentence, results[index]]));
}
const before = await outcomes(sample);
const after = await outcomes(sample, patch);
const unprunedIds = new Set(unpruned.added.map(({ entry }) => entryId(entry)));
const winnable = withVpc.filter(({ keys }) => keys.some((key) => unprunedIds.has(key)));
const afterUnpruned = await outcomes(winnable, unpruned);
parser.close();

function judged(sentences, patched) {
  const trials = sentences.map((it) => ({
    sentence: it.text,
    keys: it.keys,
    before: before.get(it),
    after: patched.get(it),
  }));
  const { gained, ...figures } = compare(trials);
  return { ...figures, gained: gained.length };
}
const won = (patched) => judged(winnable, patched).analysed;
console.log(`All sentences, ${sample.filter(atRisk).length} with a changed word:`, judged(sample, after));
console.log('Sentences with a VPC:', judged(withVpc, after));
console.log('VPC analyses where the unpruned patch has an entry:', { patch: won(after), unpruned: won(afterUnpruned) });
