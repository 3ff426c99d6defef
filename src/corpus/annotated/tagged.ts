/** Text in which each word is followed by its tag: `handed/VBD` or `handed_VVD`. */
import { VpclexError } from '../../core/errors.js';
import type { Sentence } from '../../core/sentence.js';
import type { Report, Section } from '../format.js';
import { afterLastMatch, type AnnotatedFormat, mostly } from './sections.js';
import { SentenceBuilder } from './sentence-builder.js';
import { tagSetOf, type TagSetName } from './tag-sets.js';
import { unescapeWord } from './words.js';

interface TaggedState {
  readonly separator: string;
  readonly tagSet: TagSetName;
  /** What ends a sentence besides a full stop. Files with chunk brackets have blank lines within sentences. */
  readonly boundary: 'line' | 'blank line' | 'rule';
}

/** Chunk brackets, rules between paragraphs, XML tags and the sentence marks of CLAWS. */
const MARKUP = /^(?:[[\]^]|={3,}|-{5,}|<[^<>]*>)$/;
const COMMENT = /^\*x\*|^\s*<[^<>]*>\s*$/;
const STOP_TOKEN = /[.?!"'”’][_/]\S+\s*$/;
const WRAPPED_LINE_LENGTH = 100;

const tokensOf = (line: string): string[] =>
  COMMENT.test(line) ? [] : line.split(/[ \t]+/).filter((token) => token !== '' && !MARKUP.test(token));

/** The last separator that has a word before it and a tag after it; TreeTagger's `IN/that` is one tag. */
const separatorAt = (token: string, separator: string): number =>
  token.lastIndexOf(separator, token.length - (token.endsWith('/IN/that') ? 6 : 2));

function layoutOf(sample: string): TaggedState | undefined {
  const lines = sample.split('\n').filter((line) => tokensOf(line).length > 0);
  const tokens = lines.flatMap(tokensOf);
  for (const separator of ['_', '/']) {
    if (!mostly(tokens, (token) => separatorAt(token, separator) > 0, 0.7)) continue;
    const split = tokens.filter((token) => separatorAt(token, separator) > 0);
    const tagSet = tagSetOf(split.map((token) => token.slice(separatorAt(token, separator) + 1)));
    if (tagSet === undefined) continue;
    if (/^\[ /m.test(sample)) return { separator, tagSet, boundary: 'rule' };
    const wrapped =
      lines.every((line) => line.length <= WRAPPED_LINE_LENGTH) &&
      lines.some((line) => STOP_TOKEN.test(line)) &&
      lines.filter((line) => /^[a-z]/.test(line)).length * 4 >= lines.length &&
      !mostly(lines, (line) => STOP_TOKEN.test(line), 0.7);
    return { separator, tagSet, boundary: wrapped ? 'blank line' : 'line' };
  }
  return undefined;
}

function start(sample: string, file: string): TaggedState {
  const state = layoutOf(sample);
  if (state !== undefined) return state;
  throw new VpclexError('unknown-tag-set', 'This is not word/TAG or word_TAG text in a known tag set.', {
    file,
    hint: 'The Penn, TreeTagger, CLAWS, Brown and universal tag sets are known.',
  });
}

function cut(text: string, { boundary }: TaggedState): number {
  const afterLine = boundary === 'line' ? text.lastIndexOf('\n') + 1 : 0;
  return afterLine || afterLastMatch(text, /\s\.[_/]\S+\s+(?=(?:\[ )?[A-Z])/g);
}

function read({ file, text, line: firstLine, state }: Section<TaggedState>, report: Report): Sentence[] {
  const builder = new SentenceBuilder(file, file, state.tagSet, report);
  builder.endsAtStops = true;
  text.split('\n').forEach((content, index) => {
    const line = firstLine + index;
    const tokens = tokensOf(content);
    for (const token of tokens) {
      const at = separatorAt(token, state.separator);
      const word = unescapeWord(at > 0 ? token.slice(0, at) : token);
      builder.add(word, builder.tagOf(word, at > 0 ? token.slice(at + 1) : '', line), line);
    }
    const blank = state.boundary === 'blank line' && tokens.length === 0;
    if (state.boundary === 'line' || blank || content.startsWith('===')) builder.end();
  });
  builder.end();
  return builder.sentences;
}

export const tagged: AnnotatedFormat<TaggedState> = {
  name: 'tagged',
  // Every plain text file is tried, so the first test is a cheap one.
  detect: (sample) => /[_/]\S{1,9}[\s[\]]+\S{1,40}[_/]\S/.test(sample) && layoutOf(sample) !== undefined,
  start,
  cut,
  read,
};
