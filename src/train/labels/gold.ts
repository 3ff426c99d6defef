import { VpclexError } from '../../core/errors.js';
import { Tag } from '../../core/labels.js';
import type { Sentence } from '../../core/sentence.js';
import type { GoldRecord, GoldVpc } from '../../evaluate/gold.js';
import type { Annotator } from '../../language/annotator.js';
import { mayInflect } from '../../language/lemmatiser.js';
import { bareSentence, isExtra, type Labelled, type LabelledVpc } from './labelled.js';

/** The words of a gold VPC: at its spans, or else the first fitting verb with the next such particle. */
function locate(
  sentence: Sentence,
  vpc: GoldVpc,
  taken: readonly LabelledVpc[],
  annotator: Annotator,
): [number, number] {
  const words = annotator.words(sentence);
  const wordAt = (codePoints: number): number => {
    const at = [...sentence.text].slice(0, codePoints).join('').length;
    return sentence.ends.findIndex((end) => end > at);
  };
  if (vpc.verbSpan && vpc.particleSpan) return [wordAt(vpc.verbSpan[0]), wordAt(vpc.particleSpan[0])];
  const isFree = (i: number): boolean =>
    words[i].form === vpc.particle && !taken.some((other) => other.particleIndex === i);
  // The user's lemma is believed, even where ours is another.
  const fits = (i: number): boolean =>
    [Tag.VB, Tag.VBD].some((tag) => annotator.lemmaAs(words[i], tag) === vpc.verb) ||
    mayInflect(vpc.verb, words[i].form);
  const first = words.findIndex((_, i) => fits(i));
  const particle = words.findIndex((_, i) => i > first && isFree(i));
  return [words.findLastIndex((_, i) => i < particle && fits(i)), particle];
}

export function labelGold(
  source: Labelled['source'],
  record: GoldRecord,
  annotator: Annotator,
  file: string,
): Labelled {
  const sentence = bareSentence(record.text, annotator, file, record.line);
  const words = annotator.words(sentence);
  const vpcs: LabelledVpc[] = [];
  for (const vpc of record.vpcs) {
    const [verbIndex, particleIndex] = locate(sentence, vpc, vpcs, annotator);
    const found = verbIndex >= 0 && verbIndex < particleIndex && words[particleIndex].form === vpc.particle;
    if (!found && source === 'user') {
      const problem = `"${vpc.verb}" followed by "${vpc.particle}" is not in the text.`;
      throw new VpclexError('bad-gold', problem, { file, line: record.line, hint: 'Correct the VPC or its spans.' });
    }
    // The ERG builds "referred to as" with a particle, but it is a prepositional verb.
    if (!found || (source === 'erg' && vpc.particle === 'to' && vpc.verb === 'refer')) continue;
    const { verb, particle, valence, directional } = vpc;
    const use = { valence, frame: valence ?? undefined, adjunct: false, directional };
    vpcs.push({ verb, lemmaGiven: true, particle, verbIndex, particleIndex, ...use });
  }
  const isUnsure = (form: string): boolean => record.unsure.includes(form) || isExtra(form);
  const unsure = words.flatMap(({ form }, i) =>
    isUnsure(form) && !vpcs.some((vpc) => vpc.particleIndex === i) ? [i] : [],
  );
  return { source, sentence, vpcs, unsure };
}
