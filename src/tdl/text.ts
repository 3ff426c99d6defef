/** The characters that end an identifier, as the inside of a character class. */
export const NOT_IN_IDENTIFIER = String.raw`\s!"#$%&'(),./:;<=>[\]^|`;

/** Some tools refuse what TDL allows, so names that we make keep to letters, digits, `+`, `-` and `_`. */
export const tdlName = (text: string): string => text.replace(/[^\p{L}\p{N}+_-]+/gu, '_');

/** A run of white space and controls. A lone space is left out, since replacing each would be slow. */
const NOT_ONE_SPACE = /(?! [^\s\p{Cc}])[\s\p{Cc}]+/gu;

/** The text on one line, with no control character. */
export const oneLine = (text: string): string => text.replace(NOT_ONE_SPACE, ' ').trim();

/** A quoted string. */
export const tdlString = (text: string): string => `"${oneLine(text).replace(/["\\]/g, '\\$&')}"`;

/** Text to follow a `;`. Scripts that strip docstrings and block comments ignore the `;`, so their marks are parted. */
export const tdlComment = (text: string): string => oneLine(text).replace(/"(?="")|#(?=\|)|\|(?=#)/g, '$& ');

/** Makes a free identifier. A `numbered` one always ends in a number, and any other only where it has to. */
export type NewId = (stem: string, suffix?: string, numbered?: boolean) => string;

/** Hands out identifiers that differ from each other and from `taken`, in TDL's sense, which ignores letter case. */
export function identifierPool(taken: Iterable<string> = []): NewId {
  const used = new Set(taken);
  return (stem, suffix = '_vpc', numbered = false) => {
    const base = tdlName(`${stem}${suffix}`).toLowerCase();
    let id = numbered ? `${base}1` : base;
    for (let number = 2; used.has(id); number++) id = `${base}${number}`;
    used.add(id);
    return id;
  };
}
