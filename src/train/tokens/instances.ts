import { isVerb, type Relation, type Tag } from '../../core/labels.js';
import type { MethodContext } from '../../identify/baldwin/index.js';
import { governorOf } from '../../identify/frames/complements.js';
import { likelyLemma, possibleVerbs, type Reference } from '../../identify/network/candidates.js';
import { ERG_VPC, Listing } from '../../identify/network/dictionary.js';
import { type FeatureSet, type Input, inputOf, allVotes } from '../../identify/network/features.js';
import { NETWORK_FRAMES, ORDERS, VERB_TAGS } from '../../identify/network/network.js';
import { type Window, windowsOf } from '../../identify/network/window.js';
import type { Labelled, LabelledVpc } from '../labels/index.js';
import { directionalTarget } from './direction.js';
import type { Variant } from './variants.js';

/** What is known of one candidate. An index of -1 stands for a target that the source does not give. */
export interface Target {
  readonly particle: number;
  /** -1 if it has none. */
  readonly verb: number;
  /** False where the verb is only our parser's guess, so that only `directional` is learnt. */
  readonly certain: boolean;
  readonly directional: number;
  readonly frame: number;
  readonly order: number;
  readonly tag: number;
}

export interface Instance {
  readonly source: Labelled['source'];
  readonly input: Input;
  readonly targets: readonly Target[];
  /** The source's own annotation of each word, which the network learns as an auxiliary task. */
  readonly syntax?: {
    readonly tags: readonly Tag[];
    readonly relations: readonly Relation[];
    readonly reaches: readonly number[];
  };
}

const NONE = { verb: -1, certain: true, directional: -1, frame: -1, order: -1, tag: -1 };

/** Whether a candidate has a verb, or undefined if the source cannot say. */
export function isLinked({ labelled, tagged }: Variant, at: number, reference: Reference): boolean | undefined {
  if (labelled.vpcs.some(({ particleIndex }) => particleIndex === at)) return true;
  if (!labelled.unsure.includes(at)) return false;
  if (labelled.sentence.tree === undefined || tagged.words[at + 1] !== 'of') return undefined;
  // Trees do not tell "ran out of milk" from "ran out of the house", so only verbs that never take the particle count.
  const [verb] = possibleVerbs(reference.annotator.words(tagged), tagged.tags, at);
  const listing =
    verb === undefined ? 0 : reference.dictionary.listing(likelyLemma(reference, tagged, verb, 'out'), 'out');
  return listing & Listing.ErgOther && listing & ERG_VPC && verb === at - 1 ? undefined : false;
}

function targetOf(
  variant: Variant,
  { start, sentence }: Window,
  particle: number,
  reference: Reference,
): Target | undefined {
  const { labelled, madeUp } = variant;
  const target = (vpc: LabelledVpc): number => {
    const directional = directionalTarget(labelled, vpc, reference.dictionary);
    // Nothing in the sentence says that a made-up verb is one of motion.
    return vpc.verbIndex === madeUp ? Math.min(directional, 0.4) : directional;
  };
  const linked = isLinked(variant, start + particle, reference);
  if (linked === false) return { ...NONE, particle };
  const vpc = labelled.vpcs.find(({ particleIndex }) => particleIndex === start + particle);
  if (vpc === undefined) {
    const verb = labelled.sentence.tree ? -1 : governorOf(sentence, particle);
    if (verb < 0 || labelled.source === 'user' || labelled.source === 'written') return undefined;
    const words = { verb: reference.annotator.lemma(sentence, verb), particle: sentence.words[particle].toLowerCase() };
    const guess = {
      ...words,
      verbIndex: start + verb,
      particleIndex: start + particle,
      valence: null,
      use: 'adverb',
    } as const;
    return { ...NONE, particle, verb, certain: false, directional: target(guess) };
  }
  if (vpc.verbIndex < start) return undefined;
  const tag = labelled.sentence.tags?.[vpc.verbIndex];
  return {
    particle,
    verb: vpc.verbIndex - start,
    certain: true,
    directional: target(vpc),
    frame: NETWORK_FRAMES.findIndex((frame) => frame === vpc.frame),
    order: vpc.order !== undefined && vpc.valence === 'transitive' ? ORDERS.indexOf(vpc.order) : -1,
    tag: tag !== undefined && isVerb(tag) ? VERB_TAGS.findIndex((other) => other === tag) : -1,
  };
}

export function instancesOf(
  variant: Variant,
  candidates: readonly number[],
  reference: Reference,
  context: MethodContext,
  featureSet: FeatureSet,
): Instance[] {
  const { source, sentence } = variant.labelled;
  return windowsOf(reference.annotator, variant.tagged, candidates).flatMap((window) => {
    const targets = window.candidates.flatMap((particle) => targetOf(variant, window, particle, reference) ?? []);
    if (targets.length === 0) return [];
    const input = inputOf(featureSet, reference, window, allVotes(window.sentence, context));
    const part = <T>(values: readonly T[]): T[] => values.slice(window.start, window.start + input.rows.length);
    const { tags, tree } = sentence;
    const syntax = tags &&
      tree && {
        tags: part(tags),
        relations: part(tree.relations),
        reaches: part(tree.heads.map((head, i) => (head < 0 ? 0 : head - i))),
      };
    return { source, input, targets, syntax };
  });
}
