import { Cursor } from '../../core/position.js';
import type { Paragraph } from '../../core/sentence.js';
import type { Format } from '../format.js';
import { beginsWithBoilerplate, bookStretches, endsInBoilerplate } from './gutenberg.js';
import { type BreakRule, everyBreak } from './line-breaks.js';
import { cutBefore, findParagraphs } from './paragraphs.js';

interface PlainState {
  readonly inBoilerplate: boolean;
}

/** A header and a licence together are half as long. */
const MAX_BOILERPLATE_LENGTH = 50_000;

function afterLastBlankLine(text: string): number {
  return Math.max(text.lastIndexOf('\n\n'), text.includes('\r') ? text.lastIndexOf('\n\r\n') : -1) + 1;
}

function plainFormat(name: string, rule?: BreakRule): Format<PlainState> {
  return {
    name,
    verbatim: true,
    detect: () => rule === undefined,
    start: (sample) => ({ inBoilerplate: beginsWithBoilerplate(sample) }),
    cut: (text) => (rule ? text.lastIndexOf('\n') + 1 : afterLastBlankLine(text)) || cutBefore(text, text.length),
    advance: ({ text, state }) => ({ inBoilerplate: endsInBoilerplate(text, state.inBoilerplate) }),

    read({ file, line, offset, text, state }, report) {
      const paragraphs: Paragraph[] = [];
      const cursor = new Cursor(text, line, offset);
      const add = (start: number, end: number): void => {
        const { line, offset } = cursor.moveTo(start);
        paragraphs.push({ place: { file, document: file, line, offset }, text: text.slice(start, end) });
      };
      const stretches = [...bookStretches(text, state.inBoilerplate)];
      for (const [from, to] of stretches) findParagraphs(text, from, to, add, rule);
      const readTo = stretches.at(-1)?.[1] ?? 0;
      if (text.length - readTo > MAX_BOILERPLATE_LENGTH) {
        const message =
          'Much text follows a Project Gutenberg END marker, and is left out. To read it, remove the marker.';
        report({ kind: 'after-end-marker', line: cursor.moveTo(readTo).line, message, skipped: false });
      }
      return paragraphs;
    },
  };
}

/** Paragraphs, hard-wrapped or not, or a sentence a line. */
export const text = plainFormat('text');

/** Text in which every line break ends a sentence, whatever it looks like. Only `--from` chooses it. */
export const lines = plainFormat('lines', everyBreak);
