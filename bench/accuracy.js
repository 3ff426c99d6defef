// Measures the lexicon on the labelled samples that no model has learnt from. See docs/model-card.md.
//
//   node bench/accuracy.js [MODELS]
import { join } from 'node:path';
import { valenceId } from '../dist/core/key.js';
import { classify } from '../dist/entries/index.js';
import { analyseAll, evidenceIn } from '../dist/evaluate/analyse.js';
import { readKeyLabels, scoreKeys } from '../dist/evaluate/keys.js';
import { readSamples, textOf } from '../dist/evaluate/samples.js';
import { readUseLabels, UseLabels, useOf } from '../dist/evaluate/uses.js';
import { loadModels } from '../dist/identify/models.js';
import { OWN_LABELS } from '../dist/train/labels/index.js';
import { DATA } from './corpora.js';

const [model] = process.argv.slice(2);
const SETTINGS = { method: 'combined', directional: false, minCount: 1, minConfidence: 0.5 };
const shown = (value) => value.toFixed(3);

const lexiconOf = (evidence) => classify(evidence, SETTINGS, loadModels(model));

async function scoreSample({ name, keys }, evidence) {
  const labels = await readKeyLabels(keys);
  const { precision, recall, f, calibration, entries } = scoreKeys(lexiconOf(evidence), labels);
  const clear = evidence.keys.filter(({ bestConfidence }) => bestConfidence >= 900).map(({ key }) => key);
  console.log(`${name}: ${evidence.size.words} words, ${labels.size} labelled keys
  precision ${shown(precision)}, recall ${shown(recall)}, F ${shown(f)}, calibration error ${shown(calibration)}
  false entries: ${entries.free} free, ${entries.wrong} wrong
  F of keeping every key with a token at 0.9: ${shown(scoreKeys({ entries: clear }, labels).f)}`);
}

/** Each tenth of the text makes a lexicon, whose entries the whole text should have too. */
function scoreTenths(passages, evidence) {
  const whole = new Set(lexiconOf(evidence).entries.map(valenceId));
  const size = Math.ceil(passages.length / 10);
  const ids = Array.from({ length: 10 }, (_, i) => passages.slice(i * size, (i + 1) * size)).flatMap((tenth) => [
    ...new Set(lexiconOf(evidenceIn(tenth, { model })).entries.map(valenceId)),
  ]);
  console.log(
    `  entries of a tenth that the whole loses: ${shown(ids.filter((id) => !whole.has(id)).length / ids.length)}`,
  );
}

async function scoreDirections(passages) {
  const uses = new UseLabels(await readUseLabels(join(OWN_LABELS, 'test-uses.tsv')));
  const analyses = analyseAll(
    passages.filter((passage) => uses.near(passage).length > 0),
    'combined',
    { model },
  ).flat();
  const pairs = analyses.flatMap(({ sentence, tokens }) =>
    uses.in(sentence).flatMap(({ particleIndex, label }) => {
      const token = tokens.find((each) => each.particleIndex === particleIndex);
      return /^[AX?]$/.test(label) ? [] : [[useOf(label).directional, token?.directional]];
    }),
  );
  const share = (test) => shown(pairs.filter(test).length / pairs.length);
  console.log(`  "directional" right on ${pairs.length} tokens of motion verbs: ${share(([gold, ours]) => gold === ours)}
  (not found, and so counted wrong: ${share(([, ours]) => ours === undefined)}; always saying no: ${share(([gold]) => !gold)})`);
}

for (const sample of (await readSamples(OWN_LABELS)).filter(({ role }) => role === 'test')) {
  const passages = await textOf(DATA, sample);
  const evidence = evidenceIn(passages, { model });
  await scoreSample(sample, evidence);
  if (sample.name !== 'modern-test') continue;
  scoreTenths(passages, evidence);
  await scoreDirections(passages);
}
