import { isVerb } from '../../corpus/labels.js';
import type { Sentence, Tagged } from '../../corpus/sentence.js';
import type { Annotator } from '../../language/annotator.js';
import type { Labelled } from '../labels/index.js';
import { recased } from '../language/disguise.js';
import { madeUpVerb } from '../made-up.js';
import { pick, type Random } from '../random.js';

/** A labelled sentence as the pipeline would see it: with our own tags, and perhaps with its words changed. */
export interface Variant {
  readonly labelled: Labelled;
  readonly tagged: Tagged;
  /** The index of a verb that was replaced by a made-up one. */
  readonly madeUp?: number;
}

/**
 * How often a verb is replaced, in a sentence with a VPC and in one without. The first is the higher because a new verb
 * before a particle word is more often a VPC than an old one is.
 */
const MADE_UP_SHARE = { positive: 0.16, negative: 0.03 };

const bare = ({ place, text, starts, ends }: Sentence, words: readonly string[]): Sentence => ({
  place,
  text,
  words: [...words],
  starts,
  ends,
});

export function variantsOf(labelled: Labelled, annotator: Annotator, random: Random): Variant[] {
  const { sentence, vpcs, source } = labelled;
  const tagged = annotator.tag(
    bare(sentence, source === 'silver' || source === 'written' ? recased(sentence.words, random) : sentence.words),
  );
  const variants: Variant[] = [{ labelled, tagged }];
  const share = vpcs.length > 0 ? MADE_UP_SHARE.positive : MADE_UP_SHARE.negative;
  if (random() >= share * (source === 'silver' ? 1 : 2)) return variants;

  const tags = sentence.tags ?? tagged.tags;
  const mainVerbs = tags.flatMap((tag, i) => (isVerb(tag) && !AUXILIARIES.has(annotator.lemma(tagged, i)) ? [i] : []));
  const verbs = vpcs.length > 0 ? vpcs.map(({ verbIndex }) => verbIndex).filter((i) => isVerb(tags[i])) : mainVerbs;
  if (verbs.length === 0) return variants;
  const madeUp = pick(verbs, random);
  const verb = madeUpVerb(tags[madeUp], random);
  const spelling = /^[A-Z]/.test(sentence.words[madeUp]) ? verb[0].toUpperCase() + verb.slice(1) : verb;
  return [
    ...variants,
    { labelled, tagged: annotator.tag(bare(sentence, sentence.words.with(madeUp, spelling))), madeUp },
  ];
}

const AUXILIARIES = new Set(['be', 'have', 'do']);
