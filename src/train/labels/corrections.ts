/** Model-labelled corrections to the silver data, made where spaCy's labels and our classifier's differed. */
import { packagePath } from '../../core/package.js';
import { readTextFile } from '../../io/text-file.js';
import type { Annotator } from '../../language/annotator.js';
import { hashText } from '../../neural/features.js';
import type { Labelled, LabelledVpc } from './labelled.js';
import { markedVpc } from './markup.js';

interface Correction {
  /** Offsets in the sentence's text. */
  readonly verb: number;
  readonly particle: number;
  /** As in training/sentences; or `D` for directional, `X` for no particle, and `?` for undecided. */
  readonly label: string;
}

/** By the hash of a sentence's text, since the text itself is not ours to keep. */
export type Corrections = Map<number, Correction[]>;

export async function readCorrections(): Promise<Corrections> {
  const corrections: Corrections = new Map();
  const text = await readTextFile(packagePath('training/corrections.tsv'));
  for (const [, hash, verb, particle, label] of text.matchAll(/^(\d+)\t(\d+)\t(\d+)\t(\S)$/gm)) {
    const earlier = corrections.get(Number(hash)) ?? [];
    corrections.set(Number(hash), [...earlier, { verb: Number(verb), particle: Number(particle), label }]);
  }
  return corrections;
}

export function corrected(labelled: Labelled, corrections: Corrections, annotator: Annotator): Labelled {
  const { sentence } = labelled;
  let result = labelled;
  for (const { verb, particle, label } of corrections.get(hashText(sentence.text)) ?? []) {
    const [verbIndex, particleIndex] = [verb, particle].map((offset) => sentence.starts.indexOf(offset));
    if (verbIndex < 0 || particleIndex < 0) continue;
    const old = result.vpcs.find((vpc) => vpc.particleIndex === particleIndex);
    const vpcs: LabelledVpc[] = result.vpcs.filter((vpc) => vpc !== old);
    const unsure = result.unsure.filter((index) => index !== particleIndex);
    const words = {
      verb: annotator.lemma(sentence, verbIndex),
      particle: sentence.words[particleIndex].toLowerCase(),
      verbIndex,
      particleIndex,
    };
    if (label === '?') unsure.push(particleIndex);
    else if (label === 'D')
      vpcs.push({
        ...words,
        valence: null,
        ...(old?.verbIndex === verbIndex && old),
        use: 'directional',
        fromTree: undefined,
      });
    else if (label !== 'X') {
      const vpc = markedVpc(words, label, sentence);
      vpcs.push({ ...vpc, order: vpc.order ?? (old?.frame === vpc.frame ? old?.order : undefined) });
    }
    result = { source: 'corrected', sentence, vpcs, unsure };
  }
  return result;
}
