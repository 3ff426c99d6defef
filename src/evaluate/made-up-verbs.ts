/** Putting verbs that no model has seen in place of the gold's own, to measure how well new VPCs are found. */
import { Tag } from '../core/labels.js';
import { countCodePoints } from '../core/position.js';
import type { Annotator } from '../language/annotator.js';
import type { GoldRecord, GoldVpc } from './gold.js';

/** Unlike the made-up verbs of training, on purpose. Each ends in two consonants, so its forms have one lemma. */
const STEMS = ['zl', 'vr', 'gw', 'thw', 'spl', 'dw', 'skr', 'pl', 'shn'].flatMap((onset) =>
  ['orp', 'olt', 'ernt', 'isp', 'ulk', 'arn', 'empt'].map((rime) => onset + rime),
);

const ENDINGS: Partial<Record<Tag, string>> = { [Tag.VBD]: 'ed', [Tag.VBN]: 'ed', [Tag.VBG]: 'ing', [Tag.VBZ]: 's' };

interface Word {
  /** In code points of the record's text. */
  readonly start: number;
  readonly form: string;
  readonly lemma: string;
  readonly tag: Tag;
}

/** A VPC whose verb cannot be found in the text is left out. */
export function withMadeUpVerbs(record: GoldRecord, annotator: Annotator): GoldRecord {
  const words = wordsOf(record, annotator);
  const stems = new Map<Word, string>();
  const characters = [...record.text];
  const vpcs = record.vpcs.flatMap((vpc): GoldVpc[] => {
    const word = findVerb(words, vpc, stems);
    if (!word) return [];
    const stem = stems.get(word) ?? STEMS[(record.line + stems.size) % STEMS.length];
    stems.set(word, stem);
    // Emptied, not removed, so that the other verbs keep their places.
    characters.fill('', word.start, word.start + countCodePoints(word.form));
    characters[word.start] = inCaseOf(word.form, stem + endingOf(word, vpc.verb));
    return [{ verb: stem, particle: vpc.particle, valence: vpc.valence }];
  });
  return { ...record, text: characters.join(''), vpcs };
}

function wordsOf({ id, line, text }: GoldRecord, annotator: Annotator): Word[] {
  return annotator.sentences({ place: { file: '', document: id, line, offset: 0 }, text }).flatMap((sentence) =>
    annotator.tag(sentence).tags.map((tag, index) => ({
      start: sentence.place.offset + countCodePoints(sentence.text.slice(0, sentence.starts[index])),
      form: sentence.text.slice(sentence.starts[index], sentence.ends[index]),
      lemma: annotator.lemma(sentence, index),
      tag,
    })),
  );
}

/** With no span, a verb not yet taken comes first: "gave up and gave in" has two, "switch it on and off" one. */
function findVerb(words: readonly Word[], { verb, verbSpan }: GoldVpc, taken: Map<Word, string>): Word | undefined {
  if (verbSpan) return words.find(({ start }) => start === verbSpan[0]);
  const matches = words.filter(({ form, lemma }) => lemma === verb || form.toLowerCase() === verb);
  return matches.find((word) => !taken.has(word)) ?? matches[0];
}

/** The form decides where it can; only the tag can tell the tense of *put*. */
function endingOf({ form, tag }: Word, lemma: string): string {
  const lower = form.toLowerCase();
  if (lower === lemma) return ENDINGS[tag] === 'ed' ? 'ed' : '';
  return /in[g'’]?$/.test(lower) ? 'ing' : /[^a]s$/.test(lower) ? 's' : 'ed';
}

function inCaseOf(model: string, word: string): string {
  if (model === model.toUpperCase()) return word.toUpperCase();
  return model[0] === model[0].toUpperCase() ? word[0].toUpperCase() + word.slice(1) : word;
}
