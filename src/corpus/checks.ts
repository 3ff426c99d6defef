/** Checks that what is read is what it is taken for. A file in an unknown layout would otherwise give junk in silence. */
import { VpclexError } from '../core/errors.js';
import { isVerb } from '../core/labels.js';
import { type Passage, isSentence } from '../core/sentence.js';
import type { Section } from './format.js';

/** Frequent words that are rare in neighbouring languages, which rules out *a*, *in*, *is*, *on* and *was*. */
const ENGLISH_WORDS = new Set(
  `the and of to that it you he she they we his her their my your this with for from at by not but or be are were been
   have has had would can could what which who there if up out off down over back away about yeah
   said its than one more all when`.split(/\s+/),
);

/** Frequent words of the neighbouring languages, and any word in another script. */
const FOREIGN_WORD =
  /^(der|die|das|und|ist|nicht|ich|ein|sie|le|les|la|de|des|et|une?|est|que|el|los|y|il|che|di|het|een|och|og|não|[^a-zß-ɏ]+)$/;

/** English words of that list are about a third of English prose, and under a tenth of Dutch or Danish. */
const MIN_ENGLISH_SHARE = 0.1;
/** A shorter text can lack them by chance, and needs foreign words to tell against it. */
const SURE_WORDS = 100;
const MIN_FOREIGN_WORDS = 3;
const PASSAGES_SAMPLED = 16;
const CHARACTERS_SAMPLED = 2400;

/** Judges from a sample spread over the passages. */
export function looksEnglish(passages: readonly Passage[]): boolean {
  const taken = Math.min(passages.length, PASSAGES_SAMPLED);
  const sample = Array.from({ length: taken }, (_, index) =>
    passages[Math.floor((index * passages.length) / taken)].text.slice(0, CHARACTERS_SAMPLED / taken),
  );
  // Scripts that put no space between words count a word for every two letters.
  const words =
    sample
      .join(' ')
      .toLowerCase()
      .match(/[a-zß-ɏ]+|[\u0370-\u1fff\u3040-\ud7ff]{1,2}/g) ?? [];
  const english = words.filter((word) => ENGLISH_WORDS.has(word)).length;
  if (english >= MIN_ENGLISH_SHARE * words.length) return true;
  const foreign = words.filter((word) => FOREIGN_WORD.test(word)).length;
  return words.length < SURE_WORDS && foreign < english + MIN_FOREIGN_WORDS;
}

const WORD = String.raw`[^\s\p{L}\p{N}]{0,4}\p{L}+(?:['’.-]\p{L}+){0,4}[^\s\p{L}\p{N}]{0,4}`;
/** Three words in a row, or fewer that end a sentence. */
const RUN_OF_WORDS = new RegExp(
  String.raw`(?<!\S)(?:(?:${WORD} {1,2}){2,}${WORD}|(?:${WORD} )?${WORD}(?<=[.?!]["'’”)]?))(?!\S)`,
  'gu',
);
const COMMON_TAG = /(?<![A-Za-z])(?:NN[SP012]?|V[BV][DZNGP0I]?|DT|JJ|PRP|AT0|NOUN|VERB|DET|ADP)(?![A-Za-z])/g;

/** Prose has over half of its letters and digits in runs of words, even as a transcript of short turns. */
const MIN_SHARE_IN_RUNS = 0.15;
const MAX_SHARE_OF_TAGS = 0.08;
/** Less shows nothing. */
const MIN_CHARACTERS = 60;
const WINDOW = 1500;

/** Layouts that have enough prose in them to pass for it, each with what to do. */
const FOREIGN_LAYOUTS: readonly (readonly [RegExp, string, string])[] = [
  [/^WARC\/\d/, 'is a web archive (WARC or WET).', 'Convert its records to JSON Lines'],
  [/^File type = "ooTextFile/, 'is a Praat TextGrid.', 'Export its tiers as text'],
  [/^\[Script Info\]/, 'holds SubStation Alpha subtitles.', 'Convert it to SRT'],
  [/^@(?:UTF8|Begin)\s/, 'is a CHAT transcript.', 'Export its utterances as text'],
];

const countAlphanumerics = (text: string): number => text.replace(/[^A-Za-z\d]+/g, '').length;

function whyNotProse(text: string): readonly [problem: string, advice: string] | undefined {
  const foreign = FOREIGN_LAYOUTS.find(([start]) => start.test(text));
  if (foreign !== undefined) return [foreign[1], foreign[2]];
  // A book may begin with a table of contents, and end with an index.
  const sample =
    text.length <= 4 * WINDOW
      ? text
      : [0, 1, 2, 3].map((at) => text.slice((at * text.length) >> 2).slice(0, WINDOW)).join('\n');
  const tags = sample.match(COMMON_TAG)?.length ?? 0;
  if (tags >= 3 && tags > MAX_SHARE_OF_TAGS * sample.split(/\s+/).filter((token) => /[A-Za-z]/.test(token)).length) {
    return [
      'has part-of-speech tags, in a layout or tag set that is not known.',
      'For a word on each line with tabs, give --from vertical and --columns; otherwise convert it to CoNLL-U',
    ];
  }
  const size = countAlphanumerics(sample);
  if (
    size < MIN_CHARACTERS ||
    countAlphanumerics(sample.match(RUN_OF_WORDS)?.join('') ?? '') >= MIN_SHARE_IN_RUNS * size
  )
    return undefined;
  return [
    'does not look like prose: hardly any of it is words in a row.',
    'If it is a table or has a word on each line, name its format with --from',
  ];
}

/** Throws unless `text`, from the start of a file that would be read as `format`, looks like prose. */
export function requireProse(text: string, file: string, format: string): void {
  const [problem, advice] = whyNotProse(text) ?? [];
  if (problem === undefined) return;
  throw new VpclexError('not-prose', problem, { file, hint: `${advice}. To read it as it is, give --from ${format}.` });
}

/** Words that show a clause, and so a verb. */
const NEEDS_VERB = /^(?:is|was|were|has|had|did|she|he|we|they)$/i;
/** Even a list of titles has a verb among so many words. */
const MAX_VERBLESS_WORDS = 500;
const MIN_WORDS = 10;

/** Throws if the first sentences of an annotated file can have no verbs, since the wrong columns or tags were read. */
export function requireVerbs(
  passages: readonly Passage[],
  { file, line }: Section,
  format: string,
  usesTags: boolean,
): void {
  const sentences = passages.filter(isSentence);
  const hasLetter = (word: string): boolean => /\p{L}/u.test(word);
  if (
    sentences.some(({ words, tags }) =>
      words.some((word, at) => hasLetter(word) && (!usesTags || tags === undefined || isVerb(tags[at]))),
    )
  )
    return;
  const words = sentences.flatMap((sentence) => sentence.words);
  if (words.length >= MIN_WORDS && !words.some(hasLetter)) {
    const hint = 'Give the order of its columns, as in --columns id,word,lemma,tag, or name its format with --from.';
    throw new VpclexError('no-verbs', `Read as ${format}, its words are all numbers or signs.`, { file, line, hint });
  }
  if (words.length > MAX_VERBLESS_WORDS || words.filter((word) => NEEDS_VERB.test(word)).length >= 2) {
    const hint = 'Give --reannotate to take only its words, or name the columns of a vertical file with --columns.';
    throw new VpclexError('no-verbs', `Read as ${format}, none of its words is tagged as a verb.`, {
      file,
      line,
      hint,
    });
  }
}
