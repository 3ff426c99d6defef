/** Project Gutenberg wraps each book in a header and a licence, and marks where the book starts and ends. */

const MARKER = /^\ufeff?[ \t]*\*{3} ?(START|END) OF (?:THE|THIS) PROJECT GUTENBERG(?:[^*]{0,300}\*{3}|.*)/gim;

const markersIn = (text: string): RegExpExecArray[] => (text.includes('***') ? [...text.matchAll(MARKER)] : []);
const isStart = (marker: RegExpExecArray): boolean => marker[1].toUpperCase() === 'START';

export function beginsWithBoilerplate(sample: string): boolean {
  const [first] = markersIn(sample);
  return first !== undefined && isStart(first);
}

export function endsInBoilerplate(text: string, beganInBoilerplate: boolean): boolean {
  const last = markersIn(text).at(-1);
  return last === undefined ? beganInBoilerplate : !isStart(last);
}

/** The bounds of all that is not boilerplate. */
export function* bookStretches(text: string, beganInBoilerplate: boolean): Generator<[start: number, end: number]> {
  let start = beganInBoilerplate ? undefined : 0;
  for (const marker of markersIn(text)) {
    if (start !== undefined) yield [start, marker.index];
    start = isStart(marker) ? marker.index + marker[0].length : undefined;
  }
  if (start !== undefined) yield [start, text.length];
}
