/** Adds the model-labelled uses to what a source says of a sentence. */
import type { Sentence } from '../../core/sentence.js';
import { type FoundLabel, type UseLabels, useOf } from '../../evaluate/uses.js';
import { readPassages } from '../../evaluate/analyse.js';
import { isSentence } from '../../core/sentence.js';
import type { Annotator } from '../../language/annotator.js';
import { type Labelled, type LabelledVpc, TRAINED } from './labelled.js';
import { labelledVpc } from './markup.js';

function vpcAt(sentence: Sentence, { verbIndex, particleIndex, label }: FoundLabel, annotator: Annotator): LabelledVpc {
  const verb = annotator.lemma({ ...sentence }, verbIndex);
  const particle = sentence.words[particleIndex].toLowerCase();
  return labelledVpc({ verb, particle, verbIndex, particleIndex }, useOf(label), sentence);
}

/** The label stands in place of whatever a model's tree says of its word. */
function corrected({ sentence, ...labelled }: Labelled, found: FoundLabel, annotator: Annotator): Labelled {
  const old = labelled.vpcs.find(({ particleIndex }) => particleIndex === found.particleIndex);
  const vpcs = labelled.vpcs.filter((vpc) => vpc !== old);
  const unsure = labelled.unsure.filter((index) => index !== found.particleIndex);
  if (found.label === '?') unsure.push(found.particleIndex);
  else if (found.label !== 'X') {
    const vpc = vpcAt(sentence, found, annotator);
    vpcs.push({ ...vpc, order: vpc.order ?? (old?.frame === vpc.frame ? old?.order : undefined) });
  }
  return { source: labelled.source === 'silver' ? 'corrected' : labelled.source, sentence, vpcs, unsure };
}

export function withCorrections(labelled: Labelled, labels: UseLabels, annotator: Annotator): Labelled {
  return labels.in(labelled.sentence).reduce((result, found) => corrected(result, found, annotator), labelled);
}

/** A gold VPC keeps its frame, and learns only whether it is directional. The words that gold leaves open get labels. */
export function withDirections(gold: Labelled, labels: UseLabels, annotator: Annotator): Labelled {
  return labels.in(gold.sentence).reduce((result, found) => {
    const { particleIndex, label } = found;
    if (result.unsure.includes(particleIndex)) return corrected(result, found, annotator);
    if (label === 'X' || label === '?') return result;
    const at = result.vpcs.findIndex((vpc) => vpc.particleIndex === particleIndex);
    // The gold has no VPC here, but the label has: neither is safe to learn.
    if (at < 0) return { ...result, unsure: [...result.unsure, particleIndex] };
    return { ...result, vpcs: result.vpcs.with(at, { ...result.vpcs[at], directional: useOf(label).directional }) };
  }, gold);
}

/** The labelled sentences of a file of raw text. Nothing is known of their other particle words. */
export async function readRawLabelled(
  source: 'corpora' | 'modern',
  file: string,
  labels: UseLabels,
  annotator: Annotator,
): Promise<Labelled[]> {
  return (await readPassages([file]))
    .filter((passage) => labels.near(passage).length > 0)
    .flatMap((passage) => (isSentence(passage) ? passage : annotator.sentences(passage)))
    .flatMap((sentence) => {
      const unsure = annotator.words(sentence).flatMap(({ form }, i) => (TRAINED.has(form) ? i : []));
      const unlabelled: Labelled = { source, sentence, vpcs: [], unsure };
      const labelled = withCorrections(unlabelled, labels, annotator);
      return labelled === unlabelled ? [] : labelled;
    });
}
