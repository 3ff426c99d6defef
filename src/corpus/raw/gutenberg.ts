/** Project Gutenberg wraps each book in a header and a licence, and marks where the book starts and ends. */
import { Cursor } from '../../core/position.js';
import type { Report, Section } from '../format.js';

/** Where a file's text stands: in a marked book, outside one, or, if undefined, before any marker. */
export type Zone = 'book' | 'boilerplate' | undefined;

const MARKER = new RegExp(
  [
    String.raw`\*{3} ?(?:(?<start>START)|END) OF (?:THE|THIS) (?:COPYRIGHTED )?PROJECT GUTENBERG(?:[^*]{0,300}\*{3}|[^<\n]*)`,
    // Until about 2003 the licence came first, and the end had no stars.
    String.raw`(?<smallPrint>\*END\*? ?THE SMALL PRINT[^<\n]*)`,
    String.raw`(?<plainEnd>End of (?:the |this )?Project Gutenberg(?:['’]s| E-?(?:text|book))[^<\n]*)`,
  ].join('|'),
  'gim',
);

/** A header and a licence together are half as long. */
const MAX_BOILERPLATE_LENGTH = 50_000;

/** A marker begins its line, or in HTML its element. */
function markersIn(text: string, zone: Zone): RegExpExecArray[] {
  if (zone === undefined && !text.includes('***') && !text.includes('*END')) return [];
  const beginsLine = ({ index }: RegExpExecArray): boolean =>
    /(?:^|[\n>])\ufeff?[ \t]*$/.test(text.slice(Math.max(0, index - 80), index));
  return [...text.matchAll(MARKER)].filter(beginsLine);
}

/** A plain "End of…" line ends only a book that has begun. Corpora made from stripped books have many left in them. */
function zoneAfter({ groups = {} }: RegExpExecArray, zone: Zone): Zone {
  if (groups.start !== undefined || groups.smallPrint !== undefined) return 'book';
  return groups.plainEnd !== undefined && zone === undefined ? undefined : 'boilerplate';
}

export function zoneAtStart(sample: string): Zone {
  const [first] = markersIn(sample, undefined);
  return first !== undefined && zoneAfter(first, undefined) === 'book' ? 'boilerplate' : undefined;
}

export const zoneAtEnd = (text: string, zone: Zone): Zone =>
  markersIn(text, zone).reduce((before, marker) => zoneAfter(marker, before), zone);

/** The bounds of all that is not boilerplate. Says that the rest is left out. */
export function bookStretches({ text, line }: Section, zone: Zone, report: Report): [start: number, end: number][] {
  const stretches: [number, number][] = [];
  let start = 0;
  for (const marker of markersIn(text, zone)) {
    const next = zoneAfter(marker, zone);
    if (next === undefined) continue;
    if (zone !== 'boilerplate') stretches.push([start, marker.index]);
    start = marker.index + marker[0].length;
    zone = next;
  }
  if (zone !== 'boilerplate') stretches.push([start, text.length]);

  const cursor = new Cursor(text, line, 0);
  let from = 0;
  for (const [start, end] of [...stretches, [text.length, text.length]]) {
    if (start - from > MAX_BOILERPLATE_LENGTH) {
      const message =
        "Much text lies outside Project Gutenberg's markers here, and is left out. To read it, remove them.";
      report({ kind: 'after-end-marker', line: cursor.moveTo(from).line, message, skipped: false });
    } else if (start > from) {
      const message = "The text outside Project Gutenberg's START and END markers is left out.";
      report({ kind: 'outside-book', line: cursor.moveTo(from).line, message, skipped: false });
    }
    from = end;
  }
  return stretches;
}
