import { isVerb, Tag } from '../../core/labels.js';
import { type Tagged, unannotated } from '../../core/sentence.js';
import { type Annotator, LEMMA_SLOTS } from '../../language/annotator.js';
import { FREQUENT_WORDS, type Vocabulary, type Word } from '../../language/vocabulary.js';
import { pick, type Random } from '../../stats/random.js';
import type { Labelled } from '../labels/index.js';
import { recased } from '../language/noise.js';

/** A labelled sentence as the pipeline would see it: with our own tags, and perhaps with its words changed. */
export interface Variant {
  readonly labelled: Labelled;
  readonly tagged: Tagged;
  /** The index of a verb that was replaced by another word. */
  readonly madeUp?: number;
}

/**
 * How often a verb is replaced, in a sentence with a VPC and in one without. The first is the higher because a new verb
 * before a particle word is more often a VPC than an old one is.
 */
const MADE_UP_SHARE = { positive: 0.25, negative: 0.03 };

export function variantsOf(labelled: Labelled, annotator: Annotator, random: Random): Variant[] {
  const { sentence, source } = labelled;
  const vpcs = labelled.vpcs.filter(({ adjunct }) => !adjunct);
  const tagged = annotator.tag(
    unannotated(
      sentence,
      source === 'silver' || source === 'written' ? recased(sentence.words, random) : sentence.words,
    ),
  );
  const variants: Variant[] = [{ labelled, tagged }];
  const share = vpcs.length > 0 ? MADE_UP_SHARE.positive : MADE_UP_SHARE.negative;
  if (random() >= share * (source === 'silver' ? 1 : 2)) return variants;

  const tags = sentence.tags ?? tagged.tags;
  const mainVerbs = tags.flatMap((tag, i) => (isVerb(tag) && !AUXILIARIES.has(annotator.lemma(tagged, i)) ? [i] : []));
  const verbs = vpcs.length > 0 ? vpcs.map(({ verbIndex }) => verbIndex).filter((i) => isVerb(tags[i])) : mainVerbs;
  if (verbs.length === 0) return variants;
  const madeUp = pick(verbs, random);
  const { vocabulary } = annotator;
  const word = newVerb(vocabulary.word(sentence.words[madeUp]), tags[madeUp], vocabulary, random);
  const changed = {
    ...unannotated(sentence, sentence.words.with(madeUp, word.spelling)),
    features: vocabulary.words(sentence.words).with(madeUp, word),
  };
  return [
    ...variants,
    { labelled, tagged: annotator.tag(changed), madeUp: word.spelling === sentence.words[madeUp] ? undefined : madeUp },
  ];
}

/** Rows of the vocabulary from which nouns are drawn. */
const NOUN_ROWS = { first: 200, count: 9000 };

const NOUN_DRAWS = 500;

/** A small vocabulary may have no fitting noun, and then the word is made up. */
function someNoun(vocabulary: Vocabulary, random: Random): string {
  for (let draw = 0; draw < NOUN_DRAWS; draw++) {
    const row = NOUN_ROWS.first + Math.floor(random() ** 2 * NOUN_ROWS.count);
    const { form, onlyTag } = vocabulary.word(vocabulary.forms[row] ?? '');
    if (onlyTag === Tag.NN && /^[a-z]{3,7}$/.test(form)) return form;
  }
  return madeUpWord(random);
}

/** Words whose tags a verb takes on, to look as if it had been seen only as a noun or an adjective. */
const LOOKALIKES: Partial<Record<Tag, readonly string[]>> = {
  [Tag.VBZ]: ['problems'],
  [Tag.VBG]: ['morning', 'interesting'],
  [Tag.VBD]: ['naked'],
  [Tag.VBN]: ['naked'],
};

/**
 * A verb can be new in four ways: a word with a vector and no more, the same with only a noun's or adjective's tags,
 * a word never seen, or a noun.
 */
function newVerb(old: Word, tag: Tag, vocabulary: Vocabulary, random: Random): Word {
  const draw = random();
  if (draw < 0.33) {
    const lemmas = new Array<string>(LEMMA_SLOTS).fill(madeUpWord(random));
    const { tagClass, onlyTag } =
      draw < 0.18
        ? ({ tagClass: 0, onlyTag: -1 } as const)
        : vocabulary.word(pick(LOOKALIKES[tag] ?? ['problem'], random));
    return { ...old, key: FREQUENT_WORDS + old.cluster, tagClass, onlyTag, lemmas };
  }
  const verb = inflected(draw < 0.78 ? madeUpWord(random) : someNoun(vocabulary, random), tag);
  return vocabulary.word(/^[A-Z]/.test(old.spelling) ? verb[0].toUpperCase() + verb.slice(1) : verb);
}

const AUXILIARIES = new Set(['be', 'have', 'do']);

const ONSETS = 'bl br cr dr fl fr gl gr kw pl pr sk sl sn spl squ str sw thr tw v z'.split(' ');
const VOWELS = 'a e i o u oo ee ar or ur'.split(' ');
const CODAS = 'mp nk nd rp lt sk ft mble ggle ndle ffer nch'.split(' ');

/** A word that English does not have. */
export const madeUpWord = (random: Random): string => pick(ONSETS, random) + pick(VOWELS, random) + pick(CODAS, random);

/** The regular form of a verb that `tag` calls for, but for doubled letters. */
export function inflected(verb: string, tag: Tag): string {
  if (tag === Tag.VBZ) return /(?:[sx]|[cs]h)$/.test(verb) ? `${verb}es` : `${verb}s`;
  if (tag === Tag.VBG) return `${verb.replace(/e$/, '')}ing`;
  return tag === Tag.VBD || tag === Tag.VBN ? `${verb.replace(/e$/, '')}ed` : verb;
}
