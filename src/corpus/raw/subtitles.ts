/** SubRip (SRT) and WebVTT subtitles. A cue is what fits on the screen, so sentences run on from one to the next. */
import type { Paragraph } from '../../core/sentence.js';
import type { Format, Section } from '../format.js';
import { Excerpt } from './excerpt.js';

interface Line {
  readonly text: string;
  readonly index: number;
}

interface Cue {
  /** Where its block begins. */
  readonly index: number;
  /** In seconds. */
  readonly start: number;
  readonly end: number;
  readonly lines: Line[];
}

interface SubtitleState {
  /** The cue before the section, which a rolling caption repeats. */
  readonly previous?: Cue;
}

const TIME = String.raw`(?:\d+:)?\d\d?:\d\d(?:[.,:]\d+)?`;
const TIMING = new RegExp(String.raw`^[ \t]*(${TIME})[ \t]*-->[ \t]*(${TIME})`, 'm');

/** A silence of this many seconds ends a sentence that has no stop. */
const PAUSE = 3;
/** No cue that is meant to be read is shown so briefly. */
const FLASH = 0.1;
const MAX_ROLLING_LINES = 4;
/** How far before the end of a section a place to cut it is sought. */
const CUT_REACH = 20_000;

/** Tags, style codes, entities, and sounds in brackets. */
const MARKUP = /<\/?[a-zA-Z\d][^<>]*>|\{[\\a-zA-Z][^{}]*\}|&#?\w+;|\[[^[\]]*\]|\([A-Z][A-Z ]+\)|^\([^()]*\)$|[♪♫]/g;
/** A dash, chevrons or a name in capitals, before the words of another speaker. */
const SPEAKER =
  /^(?:\s|<[^<>]*>|\{[^{}]*\})*(?:(?:[-–—](?!-)|>>+|(?:&gt;){2,})\s*(?:[A-Z][A-Z\d .']+:)?|[A-Z][A-Z\d .']+:(?= |$))/;
const VOICE = /<v[.\s][^<>]*>/;
const SENTENCE_END = /(?<!\.\.|\b[DM]rs?|\bMs|\bSt)[.?!]["'’”]*$/;

function secondsOf(time: string): number {
  const [, clock, fraction = '0'] = /^((?:\d+:){1,2}\d+)(?:[.,:](\d+))?$/.exec(time)!;
  return clock.split(':').reduce((sum, part) => 60 * sum + Number(part), 0) + Number(`0.${fraction}`);
}

/** In WebVTT an empty line ends a cue, and notes and styles may follow. SRT files have stray ones inside their cues. */
function cuesOf(text: string, endsAtEmptyLine: boolean): Cue[] {
  const cues: Cue[] = [];
  let open: Cue | undefined;
  let before: Line = { text: '', index: 0 };
  let index = 0;
  for (const given of text.split('\n')) {
    const line = { text: given.trimEnd(), index };
    const timing = given.includes('-->') ? TIMING.exec(given) : null;
    if (timing !== null) {
      const isNumber = /^\s*\d+$/.test(before.text);
      if (isNumber) open?.lines.pop();
      const named = isNumber || (open === undefined && before.text !== '');
      cues.push(
        (open = {
          index: named ? before.index : index,
          start: secondsOf(timing[1]),
          end: secondsOf(timing[2]),
          lines: [],
        }),
      );
    } else if (line.text !== '') open?.lines.push(line);
    else if (endsAtEmptyLine && /^\r*$/.test(given)) open = undefined;
    before = line;
    index += given.length + 1;
  }
  return cues;
}

const bare = ({ text }: Line): string => text.replace(/<[^<>]*>/g, '').trim();

/** The lines that are new. A rolling caption shows the last lines again above a new one, or alone for an instant. */
function newLines({ start, end, lines }: Cue, previous?: Cue): Line[] {
  if (previous === undefined || start - previous.end > PAUSE) return lines;
  const most = Math.min(previous.lines.length, end - start < FLASH ? lines.length : lines.length - 1);
  for (let repeated = Math.min(most, MAX_ROLLING_LINES); repeated > 0; repeated--) {
    if (previous.lines.slice(-repeated).every((line, at) => bare(line) === bare(lines[at])))
      return lines.slice(repeated);
  }
  return lines;
}

const endsSentence = (cue: Cue): boolean =>
  cue.lines.length > 0 && SENTENCE_END.test(bare(cue.lines.at(-1)!).slice(-10));

async function read(section: Section<SubtitleState>, cues: readonly Cue[]): Promise<Paragraph[]> {
  const { decodeHTML } = await import('entities/decode');
  const excerpt = new Excerpt(section);
  let { previous } = section.state;
  let voice: string | undefined;
  for (const cue of cues) {
    if (previous !== undefined && cue.start - previous.end >= PAUSE) excerpt.endParagraph();
    for (const { text, index } of newLines(cue, previous)) {
      const speaker = SPEAKER.exec(text)?.[0] ?? '';
      const speaking = VOICE.exec(text)?.[0] ?? voice;
      if (speaker !== '' || speaking !== voice) excerpt.endParagraph();
      voice = speaking;
      excerpt.addSpace(index);
      excerpt.addWithout(text.slice(speaker.length), index + speaker.length, MARKUP, (markup) =>
        markup.startsWith('&') ? decodeHTML(markup) : '',
      );
    }
    if (endsSentence(cue)) excerpt.endParagraph();
    previous = cue;
  }
  excerpt.endParagraph();
  return excerpt.paragraphs;
}

function subtitleFormat(name: 'srt' | 'vtt', detect: (sample: string) => boolean): Format<SubtitleState> {
  const cuesIn = (text: string): Cue[] => cuesOf(text, name === 'vtt');
  return {
    name,
    verbatim: true,
    detect,
    start: () => ({}),
    cut(text) {
      const cues = cuesIn(text.slice(-CUT_REACH)).slice(1);
      const next = cues.findLast((_, at) => at > 0 && endsSentence(cues[at - 1])) ?? cues.at(-1);
      return next === undefined ? 0 : Math.max(0, text.length - CUT_REACH) + next.index;
    },
    advance: ({ text }) => ({ previous: cuesIn(text.slice(-CUT_REACH)).at(-1) }),
    read: (section) => read(section, cuesIn(section.text)),
  };
}

export const vtt = subtitleFormat('vtt', (sample) => /^\s*WEBVTT(?!\S)/.test(sample));
export const srt = subtitleFormat('srt', (sample) => TIMING.test(sample.trimStart().slice(0, 400)));
