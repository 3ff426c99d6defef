import type { Format } from '../format.js';
import { Cursor } from '../position.js';
import type { Paragraph } from '../sentence.js';
import { beginsWithBoilerplate, bookStretches, endsInBoilerplate } from './gutenberg.js';
import { isLineByLine } from './line-breaks.js';
import { cutBefore, findParagraphs } from './paragraphs.js';

interface PlainState {
  readonly inBoilerplate: boolean;
}

/** A header and a licence together are half as long. */
const MAX_BOILERPLATE_LENGTH = 50_000;

function afterLastBlankLine(text: string): number {
  return Math.max(text.lastIndexOf('\n\n'), text.includes('\r') ? text.lastIndexOf('\n\r\n') : -1) + 1;
}

function plainFormat(name: string, lineByLine: boolean, detect: Format['detect']): Format<PlainState> {
  return {
    name,
    verbatim: true,
    detect,
    start: (sample) => ({ inBoilerplate: beginsWithBoilerplate(sample) }),
    cut: (text) => (lineByLine ? text.lastIndexOf('\n') + 1 : afterLastBlankLine(text)) || cutBefore(text, text.length),
    advance: ({ text, state }) => ({ inBoilerplate: endsInBoilerplate(text, state.inBoilerplate) }),

    read({ file, line, offset, text, state }, report) {
      const paragraphs: Paragraph[] = [];
      const cursor = new Cursor(text, line, offset);
      let readTo = 0;
      for (const [from, to] of bookStretches(text, state.inBoilerplate)) {
        findParagraphs(text, from, to, lineByLine, (start, end) => {
          const { line, offset } = cursor.moveTo(start);
          paragraphs.push({ place: { file, document: file, line, offset }, text: text.slice(start, end) });
        });
        readTo = to;
      }
      if (text.length - readTo > MAX_BOILERPLATE_LENGTH) {
        const message =
          'Much text follows a Project Gutenberg END marker, and is left out. To read it, remove the marker.';
        report({ kind: 'after-end-marker', line: cursor.moveTo(readTo).line, message, skipped: false });
      }
      return paragraphs;
    },
  };
}

/** Paragraphs, hard-wrapped or not. */
export const text = plainFormat('text', false, () => true);

/** Text in which every line break ends a sentence. */
export const lines = plainFormat('lines', true, isLineByLine);
