/** Which line breaks of plain text end a sentence, and which only wrap it. */

/** No text is wrapped wider than this. */
const MAX_WRAP_WIDTH = 200;
const USUAL_WRAP_WIDTH = 80;

const FINAL_MARK = /[.?!…]["'’”)\]]*$/;
const LOWER_CASE_START = /^["'‘“([]*\p{Ll}/u;
const MARKED_HEADING = /^#{1,6} /;
const BULLET = /^[*•-] /;
/** Words that have a capital only at the start of a sentence. */
const OPENING_WORD = /^["'‘“]?(The|An?|It|He|She|We|They|You|This|There|When|In|On|At|After|My|His|Her|Our)[ '’]/;
/** A line that cannot be the last of its sentence. */
const OPEN_END = /([,;\u00ad–—-]|\b(the|an?|and|or|of|to|his|my|their|[DM]rs?\.|Ms\.|St\.))$/;
/** A word that a title would have capitalised. */
const LOWER_CASE_WORD = /(^|\s)(?!(the|an?|and|or|of|to|in|on|at|for|with)\b)\p{Ll}/u;

/** How long `line` would be with the first word of `next`: wrapping broke the line because that was too long. */
function lengthWithNextWord(line: string, next: string): number {
  const space = next.indexOf(' ');
  return line.length + 1 + (space < 0 ? next.length : space);
}

const isFinal = (line: string): boolean => FINAL_MARK.test(line.slice(-4));
const runsOn = (line: string, next: string): boolean => LOWER_CASE_START.test(next) || OPEN_END.test(line.slice(-7));

/** Whether a paragraph ends after `lines[at]`. It began at `lines[first]`. */
export type BreakRule = (lines: readonly string[], at: number, first: number) => boolean;

export const everyBreak: BreakRule = () => true;

/** Spares the few wrapped lines among short ones, as in a novel's dialogue. */
function unlessWrappedAt(width: number): BreakRule {
  return (lines, at) => {
    const line = lines[at];
    const next = lines[at + 1];
    return (
      !runsOn(line, next) ||
      line.length > MAX_WRAP_WIDTH ||
      lengthWithNextWord(line, next) < 0.5 * Math.min(width, USUAL_WRAP_WIDTH)
    );
  };
}

/** Ends one after "Prices Go Up" before "The bank raised…", but not after "…and so she handed" before "John the key". */
const whereNotWrapped: BreakRule = (lines, at, first) => {
  const line = lines[at];
  const next = lines[at + 1];
  if (MARKED_HEADING.test(line) || MARKED_HEADING.test(next)) return true;
  if (BULLET.test(next) && (BULLET.test(lines[first]) || line.endsWith(':') || isFinal(line))) return true;
  if (runsOn(line, next)) return false;
  if (line.length > MAX_WRAP_WIDTH) return true;
  const fullness = lengthWithNextWord(line, next) / Math.max(next.length, at > first ? lines[at - 1].length : 0);
  if (fullness < 0.6) return true;
  const isTitle = at === first && !LOWER_CASE_WORD.test(line) && LOWER_CASE_WORD.test(next);
  return isTitle && (fullness < 0.9 || OPENING_WORD.test(next) || line === line.toUpperCase());
};

/** Fewer lines show no pattern. */
const MIN_LINES = 4;

/** The rule that suits a block of trimmed lines: hard-wrapped, or a sentence, utterance or paragraph a line. */
export function breakRuleFor(lines: readonly string[]): BreakRule {
  if (lines.length < MIN_LINES) return whereNotWrapped;
  const share = (holds: (line: string, next: string) => boolean): number => {
    let count = 0;
    for (let at = 1; at < lines.length; at++) if (holds(lines[at - 1], lines[at])) count++;
    return count / (lines.length - 1);
  };
  // Not the longest line: one long address must not make wrapped text seem ragged.
  const width = Uint32Array.from(lines.map(({ length }) => length)).sort()[Math.floor(0.9 * lines.length)];
  if (share(isFinal) >= 0.8) return unlessWrappedAt(width);
  const full = share((line, next) => lengthWithNextWord(line, next) > 0.85 * width);
  if (width <= MAX_WRAP_WIDTH && full >= 0.6) return whereNotWrapped;
  if (share(runsOn) < 0.2) return unlessWrappedAt(width);
  // A transcript with no punctuation or capitals runs on everywhere, so only its ragged lines tell.
  const isPunctuated = isFinal(lines.at(-1)!) || share((line) => /[.?!,;]/.test(line)) >= 0.1;
  return isPunctuated ? whereNotWrapped : everyBreak;
}
