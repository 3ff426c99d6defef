/** Markdown: CommonMark, with GitHub's tables and the front matter and template tags of site generators. */
import { type Format, hasExtension } from '../format.js';
import { cutBefore } from './paragraphs.js';

export const MARKDOWN_EXTENSIONS = 'md|markdown|mdown|mkd|mdx|rmd|qmd';

/** YAML between `---` lines, or TOML between `+++` lines, at the top of a file. */
const FRONT_MATTER =
  /^\s*(---|\+\+\+)[ \t\r]*\n(?=\s*(?:#.*\s+)*["']?[\w -]+["']? *[:=]|\1)([^]*?)^(?:\1|\.\.\.)[ \t\r]*$/my;

/** A file's front matter, unparsed, and the index at which its text begins. */
export function frontMatterOf(text: string): { readonly source: string; readonly end: number } | undefined {
  FRONT_MATTER.lastIndex = 0;
  const match = FRONT_MATTER.exec(text);
  return match === null ? undefined : { source: match[2], end: match[0].length };
}

const SIGNS = [/^#{1,6} \S/m, /\]\((?:https?:|[./#])/, /^```/m, /(?<![*\w])\*\*\w[^*\n]*\*\*(?!\*)/];

function detect(sample: string, file: string): boolean {
  if (frontMatterOf(sample) !== undefined) return true;
  // Plain text from the web has a little Markdown in it, but its line breaks and indents mean something else.
  const head = sample.slice(0, 4000);
  return !hasExtension(file, 'txt') && SIGNS.filter((sign) => sign.test(head)).length >= 2;
}

/** Fenced code, comments, and elements that hold no prose. Each may have blank lines inside it. */
const OPAQUE_BLOCK =
  /^[ \t]*(?:(?<fence>`{3,}(?=[^`\n]*$)|~{3,})[^]*?(?:^[ \t]*\k<fence>|(?![^]))|<!--[^]*?(?:-->|(?![^]))|<(?<element>script|style|pre|svg|iframe)\b[^]*?(?:<\/\k<element>>|(?![^]))|\{%-? *(?<tag>highlight|comment)\b[^]*?(?:end\k<tag> *-?%\}|(?![^])))/gm;

/** Before the last block that is not indented, and so is no part of a list above it. */
function cut(text: string): number {
  const open = [...text.matchAll(OPAQUE_BLOCK)].map(({ 0: block, index }) => [index, index + block.length]);
  const isFree = (at: number): boolean => !open.some(([start, end]) => start < at && at <= end);
  for (const boundary of [/\n\r*\n(?=\S)/g, /\n(?=\S)/g]) {
    const at = Array.from(text.matchAll(boundary), ({ 0: match, index }) => index + match.length).findLast(isFree);
    if (at !== undefined) return at;
  }
  return open.length === 0 ? cutBefore(text, text.length) : 0;
}

export const markdown: Format<undefined> = {
  name: 'markdown',
  verbatim: true,
  detect,
  start: () => undefined,
  cut,
  async read(section, report) {
    const { readMarkdown } = await import('./markdown-text.js');
    const start = section.offset === 0 ? (frontMatterOf(section.text)?.end ?? 0) : 0;
    return readMarkdown(section, start, OPAQUE_BLOCK, report);
  },
};
