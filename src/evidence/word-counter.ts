import { Tag, isVerb } from '../core/labels.js';
import type { Tagged } from '../core/sentence.js';
import type { Token } from '../core/token.js';
import type { Annotator } from '../language/annotator.js';
import { WordMemo } from '../language/word-memo.js';
import { increment } from './counter.js';
import { detached } from './quotation.js';
import { type Tally, countName } from './tally.js';

/** How far after a verb a particle word counts as a chance of a VPC. */
const CHANCE_WINDOW = 6;

interface VerbPrints {
  readonly lemma: string;
  readonly verb: number;
  readonly form: number;
}

/** The fingerprints that a word is counted under. */
interface Prints {
  readonly lower: string;
  readonly noun: number;
  readonly adjective: number;
  readonly particle: number | undefined;
  /** By verb tag, for the lemma last met. */
  readonly verbs: (VerbPrints | undefined)[];
}

/** Counts every noun, adjective, verb and particle word, whether or not it is in a token. */
export class WordCounter {
  private readonly prints: WordMemo<Prints>;

  constructor(
    private readonly annotator: Pick<Annotator, 'words' | 'lemma'>,
    particles: ReadonlySet<string>,
  ) {
    this.prints = new WordMemo(({ spelling }): Prints => {
      const lower = spelling.toLowerCase();
      const particle = particles.has(lower) ? countName.particle(lower) : undefined;
      return { lower, noun: countName.noun(lower), adjective: countName.adjective(lower), particle, verbs: [] };
    });
  }

  add(tally: Tally, sentence: Tagged, tokens: readonly Token[]): void {
    const { counts } = tally;
    const { tags } = sentence;
    const words = this.annotator.words(sentence);
    let verb = 0;
    let verbIndex = -CHANCE_WINDOW - 1;
    for (let i = 0; i < words.length; i++) {
      const tag = tags[i];
      const prints = this.prints.of(words[i]);
      if (prints.particle !== undefined) {
        increment(counts, prints.particle);
        if (i - verbIndex <= CHANCE_WINDOW) increment(counts, countName.chance(verb, prints.lower));
      }
      if (tag === Tag.NN || tag === Tag.NNS) {
        increment(counts, prints.noun);
      } else if (tag === Tag.JJ) {
        increment(counts, prints.adjective);
      } else if (isVerb(tag)) {
        verb = addVerb(tally, prints, tag, this.annotator.lemma(sentence, i)).verb;
        verbIndex = i;
        if (hasParticle(tokens, i)) increment(counts, countName.withParticle(verb));
      }
    }
  }
}

function addVerb({ counts, forms }: Tally, { lower, verbs }: Prints, tag: Tag, lemma: string): VerbPrints {
  let prints = verbs[tag - Tag.VB];
  if (prints?.lemma !== lemma) {
    const verb = countName.verb(lemma);
    prints = verbs[tag - Tag.VB] = { lemma, verb, form: countName.form(verb, tag, lower) };
  }
  increment(counts, prints.verb);
  if (increment(counts, prints.form) === 1) forms.add(detached(`${lemma}\t${tag}\t${lower}`));
  return prints;
}

function hasParticle(tokens: readonly Token[], verb: number): boolean {
  for (const { verbIndex, particle, free } of tokens)
    if (verbIndex === verb && particle !== undefined && !free) return true;
  return false;
}
