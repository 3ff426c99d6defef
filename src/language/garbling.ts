/** Damage that text often has, and that would otherwise stick to the words beside it. */

/** What Windows-1252 shows for the bytes from 0x80 on. */
const WINDOWS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const TRAILING = `[\x80-\xbf${WINDOWS}]`;

/** A terminal's colour code; or UTF-8 that was once read as Windows-1252: *â€œ* for a quote, *Ã©* for *é*. */
const GARBLING = new RegExp(`\x1b\\[[\\d;?]*[A-Za-z]|â[€\x80](?:${TRAILING}|\ufffd)?|Ã${TRAILING}|Â[\xa0-\xbf]`, 'g');

function restored(garbled: string): string {
  if (garbled.startsWith('\x1b')) return '';
  // The last byte of a closing quote has no character, so it is often lost.
  if (/^â.\ufffd?$/.test(garbled)) return '”';
  const bytes = [...garbled].map((shown) =>
    WINDOWS.includes(shown) ? 0x80 + WINDOWS.indexOf(shown) : shown.charCodeAt(0),
  );
  return Buffer.from(bytes).toString();
}

export interface Mended {
  readonly text: string;
  /** Where each of its UTF-16 units starts and ends in the text as it was. */
  readonly starts: number[];
  readonly ends: number[];
}

/** Undefined where there is nothing to mend. */
export function mended(given: string): Mended | undefined {
  if (!['\x1b', 'â', 'Ã', 'Â'].some((first) => given.includes(first))) return undefined;
  const starts: number[] = [];
  const ends: number[] = [];
  let at = 0;
  const add = (start: number, end: number): void => {
    starts.push(start);
    ends.push(end);
  };
  const keepUpTo = (end: number): void => {
    for (; at < end; at++) add(at, at + 1);
  };
  const text = given.replace(GARBLING, (garbled, index: number) => {
    const character = restored(garbled);
    keepUpTo(index);
    at += garbled.length;
    if (character !== '') add(index, at);
    return character;
  });
  keepUpTo(given.length);
  return { text, starts, ends };
}
