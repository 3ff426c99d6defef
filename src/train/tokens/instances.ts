import { type Relation, Tag } from '../../core/labels.js';
import type { MethodContext } from '../../identify/baldwin/index.js';
import { likelyLemma, possibleVerbs, type Reference } from '../../identify/network/candidates.js';
import { ERG_VPC, Listing } from '../../identify/network/dictionary.js';
import { type FeatureSet, type Input, inputOf, allVotes, pairsOf } from '../../identify/network/features.js';
import { NETWORK_FRAMES, ORDERS, VERB_TAGS } from '../../identify/network/network.js';
import { type Window, windowsOf } from '../../identify/network/window.js';
import type { Labelled, LabelledVpc } from '../labels/index.js';
import type { Variant } from './variants.js';

/** What is known of one candidate. A value of -1 stands for a target that the source does not give. */
export interface Target {
  readonly particle: number;
  /** -1 if it has none. */
  readonly verb: number;
  /** Probabilities. */
  readonly adjunct: number;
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

const NONE = { verb: -1, adjunct: -1, directional: -1, frame: -1, order: -1, tag: -1 };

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

/** The most that a made-up verb's use is taught as directional, since nothing says that it is a verb of motion. */
const MADE_UP_DIRECTIONALITY = 0.25;

/** The source's own tag for a verb, or else the one that its lemma calls for: *saw* as *saw* is no past tense. */
function verbTag({ sentence }: Labelled, vpc: LabelledVpc, { annotator }: Reference): Tag | undefined {
  if (sentence.tags !== undefined) return sentence.tags[vpc.verbIndex];
  const word = annotator.vocabulary.word(sentence.words[vpc.verbIndex]);
  const fitting = [Tag.VBP, Tag.VBD].filter((tag) => annotator.lemmaAs(word, tag) === vpc.verb);
  return vpc.lemmaGiven && fitting.length === 1 ? fitting[0] : undefined;
}

function targetOf(variant: Variant, { start }: Window, particle: number, reference: Reference): Target | undefined {
  const { labelled, madeUp } = variant;
  if (isLinked(variant, start + particle, reference) === false) return { ...NONE, particle };
  const vpc = labelled.vpcs.find(({ particleIndex }) => particleIndex === start + particle);
  if (vpc === undefined || vpc.verbIndex < start) return undefined;
  const tag = verbTag(labelled, vpc, reference);
  return {
    particle,
    verb: vpc.verbIndex - start,
    adjunct: Number(vpc.adjunct ?? -1),
    directional: Math.min(Number(vpc.directional ?? -1), vpc.verbIndex === madeUp ? MADE_UP_DIRECTIONALITY : 1),
    frame: NETWORK_FRAMES.findIndex((frame) => frame === vpc.frame),
    order: vpc.order !== undefined && vpc.valence === 'transitive' ? ORDERS.indexOf(vpc.order) : -1,
    tag: VERB_TAGS.findIndex((other) => other === tag),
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
    const pairs = pairsOf(featureSet, reference, window, allVotes(window.sentence, context));
    const input = inputOf({ window, words: reference.annotator.words(window.sentence), pairs });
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
