/** Which line breaks of plain text end a sentence, and which only wrap it. */

/** No text is wrapped wider than this. */
const MAX_WRAP_WIDTH = 200;

const FINAL_MARK = /[.?!…]["'’”)\]]*$/;
const LOWER_CASE_START = /^["'‘“([]*\p{Ll}/u;
const BULLET = /^(#{1,6}|[*•-]) /;
/** A line that cannot be the last of its sentence. */
const OPEN_END = /([,;\u00ad–—-]|\b(the|an?|and|or|of|to|his|my|their|[DM]rs?\.|Ms\.|St\.))$/;
/** A word that a title would have capitalised. */
const LOWER_CASE_WORD = /(^|\s)(?!(the|an?|and|or|of|to|in|on|at|for|with)\b)\p{Ll}/u;

/** How long `line` would be with the first word of `next`: wrapping broke the line because that was too long. */
function lengthWithNextWord(line: string, next: string): number {
  const space = next.indexOf(' ');
  return line.length + 1 + (space < 0 ? next.length : space);
}

/**
 * Whether a paragraph ends between two lines, with no blank line to say so. `previous` is the line before them in the
 * same paragraph. It ends after "Prices Go Up" before "The bank raised…", but not after "…and then she handed" before
 * "John the essay".
 */
export function endsParagraph(previous: string | undefined, line: string, next: string): boolean {
  if (BULLET.test(next) || /^#{1,6} /.test(line)) return true;
  if (LOWER_CASE_START.test(next) || OPEN_END.test(line.slice(-8))) return false;
  if (line.length > MAX_WRAP_WIDTH) return true;
  if (lengthWithNextWord(line, next) < 0.6 * Math.max(next.length, previous?.length ?? 0)) return true;
  const isTitle = previous === undefined && !LOWER_CASE_WORD.test(line) && /\p{Lu}.* |\p{Lu}{2}/u.test(line);
  return isTitle && LOWER_CASE_WORD.test(next);
}

const LINES_SAMPLED = 400;
const MIN_BREAKS = 4;

/** Whether no sentence of a text crosses a line break: it has a sentence, an utterance or a paragraph on each line. */
export function isLineByLine(text: string): boolean {
  const lines = text.split('\n', LINES_SAMPLED).map((line) => line.trim());
  const filled = lines.filter((line) => line !== '');
  const breaks = lines.slice(1).flatMap((next, at) => (next === '' || lines[at] === '' ? [] : [[lines[at], next]]));
  if (breaks.length < Math.max(MIN_BREAKS, filled.length / 2)) return false;
  const share = (holds: (line: string, next: string) => boolean): number =>
    breaks.filter(([line, next]) => holds(line, next)).length / breaks.length;
  const isFinal = (line: string): boolean => FINAL_MARK.test(line.slice(-8));
  const runOn = share((line, next) => !isFinal(line) && (LOWER_CASE_START.test(next) || OPEN_END.test(line.slice(-8))));
  if (runOn === 0 && share(isFinal) >= 0.8) return true;
  const width = filled.map(({ length }) => length).sort((a, b) => a - b)[Math.floor(filled.length * 0.9)];
  const isRagged = width > MAX_WRAP_WIDTH || share((line, next) => lengthWithNextWord(line, next) > 0.85 * width) < 0.5;
  // A transcript with no punctuation or capitals runs on everywhere, so only its ragged lines tell.
  return isRagged && (runOn < 0.1 || share((line) => /[.?!,;]/.test(line)) < 0.1);
}
