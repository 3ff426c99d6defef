import { Relation, Tag } from '../../core/labels.js';
import { isParsed, type Parsed } from '../../core/sentence.js';
import type { Random } from '../../stats/random.js';
import type { Labelled } from '../labels/index.js';

/** These are seldom prepositions, so their joined order needs few extra examples. */
const UNAMBIGUOUS = new Set(['out', 'away', 'back', 'together', 'aside', 'apart', 'forward', 'up']);
const LONGEST_OBJECT = 12;

/** The first and last word of a phrase, if it is unbroken and has no punctuation. */
function phraseOf({ tree, tags }: Parsed, head: number): [number, number] | undefined {
  const within = (i: number, steps = 0): boolean =>
    i === head || (i >= 0 && steps < LONGEST_OBJECT && within(tree.heads[i], steps + 1));
  const members = tree.heads.flatMap((_, i) => (within(i) ? [i] : []));
  const [first, last] = [members[0], members.at(-1)!];
  const whole = last - first + 1 === members.length && members.length <= LONGEST_OBJECT;
  return whole && members.every((i) => tags[i] < Tag.Comma) ? [first, last] : undefined;
}

/**
 * The same sentence with a particle on the other side of its object. The sure "thought the offer over" so gives a label to
 * the ambiguous "thought over the offer", and long joined objects give long split ones, which the corpora lack.
 */
export function alternated(labelled: Labelled, random: Random): Labelled[] {
  const { sentence } = labelled;
  const vpc = labelled.vpcs.find(
    ({ order, adjunct }) => adjunct === false && (order === 'joined' || order === 'split'),
  );
  if (vpc === undefined || !isParsed(sentence)) return [];
  const { verbIndex, particleIndex, order, particle } = vpc;
  const { heads, relations } = sentence.tree;
  const object = heads.findIndex((head, i) => head === verbIndex && relations[i] === Relation.obj);
  const phrase = object < 0 || sentence.tags[object] === Tag.PRP ? undefined : phraseOf(sentence, object);
  if (phrase === undefined) return [];
  const [first, last] = phrase;
  const adjacent =
    order === 'split'
      ? first === verbIndex + 1 && last === particleIndex - 1
      : particleIndex === verbIndex + 1 && first === particleIndex + 1;
  const splitShare = UNAMBIGUOUS.has(particle) ? 0.05 : 0.9;
  const joinedShare = last - first >= 4 ? 0.4 : UNAMBIGUOUS.has(particle) ? 0.03 : 0.3;
  if (!adjacent || random() >= (order === 'split' ? splitShare : joinedShare)) return [];

  const target = order === 'split' ? first : last;
  const sources = heads
    .map((_, i) => i)
    .toSpliced(particleIndex, 1)
    .toSpliced(target, 0, particleIndex);
  const moved = (i: number): number => sources.indexOf(i);
  const permuted = <T>(values: readonly T[]): T[] => sources.map((i) => values[i]);
  const { place, text, starts, ends } = sentence;
  const tree = { heads: permuted(heads).map(moved), relations: permuted(relations) };
  return [
    {
      source: labelled.source,
      sentence: { place, text, starts, ends, words: permuted(sentence.words), tags: permuted(sentence.tags), tree },
      vpcs: labelled.vpcs.map((other) => ({
        ...other,
        verbIndex: moved(other.verbIndex),
        particleIndex: moved(other.particleIndex),
        order: other !== vpc ? other.order : order === 'split' ? 'joined' : 'split',
      })),
      unsure: labelled.unsure.map(moved),
    },
  ];
}
