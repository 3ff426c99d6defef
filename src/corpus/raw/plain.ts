import { Cursor } from '../../core/position.js';
import type { Paragraph } from '../../core/sentence.js';
import type { Format } from '../format.js';
import { type Zone, bookStretches, zoneAtEnd, zoneAtStart } from './gutenberg.js';
import { type BreakRule, everyBreak } from './line-breaks.js';
import { cutBefore, findParagraphs } from './paragraphs.js';

function afterLastBlankLine(text: string): number {
  return Math.max(text.lastIndexOf('\n\n'), text.includes('\r') ? text.lastIndexOf('\n\r\n') : -1) + 1;
}

function plainFormat(name: string, rule?: BreakRule): Format<Zone> {
  return {
    name,
    verbatim: true,
    detect: () => rule === undefined,
    prose: (sample) => sample,
    start: zoneAtStart,
    cut: (text) => (rule ? text.lastIndexOf('\n') + 1 : afterLastBlankLine(text)) || cutBefore(text, text.length),
    advance: ({ text, state }) => zoneAtEnd(text, state),

    read(section, report) {
      const { file, line, offset, text, state } = section;
      const paragraphs: Paragraph[] = [];
      const cursor = new Cursor(text, line, offset);
      const add = (start: number, end: number): void => {
        const { line, offset } = cursor.moveTo(start);
        paragraphs.push({ place: { file, document: file, line, offset }, text: text.slice(start, end) });
      };
      for (const [from, to] of bookStretches(section, state, report)) findParagraphs(text, from, to, add, rule);
      return paragraphs;
    },
  };
}

/** Paragraphs, hard-wrapped or not, or a sentence a line. */
export const text = plainFormat('text');

/** Text in which every line break ends a sentence, whatever it looks like. Only `--from` chooses it. */
export const lines = plainFormat('lines', everyBreak);
