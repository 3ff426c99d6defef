import { Cursor, countLineBreaks } from '../../core/position.js';
import { type Format, type Section, hasExtension } from '../format.js';
import { type Zone, zoneAtEnd, zoneAtStart } from './gutenberg.js';
import { type Dialect, HTML, TEI, UTTERANCE, XML } from './markup-dialects.js';
import { cutBefore } from './paragraphs.js';

interface MarkupState {
  /** The `<text>` or `<doc>` that is open. */
  readonly document?: string;
  /** The name of the first element, where its end tag must follow. */
  readonly root?: string;
  readonly zone: Zone;
}

/** A declaration, a comment or a document type, any of which may come before the first element. */
const PROLOGUE = /\s*(<\?[^]*?\?>|<!--[^]*?-->|<!DOCTYPE[^>[]*(\[[^]*?\]\s*)?>)/iy;

function fromFirstElement(sample: string): string {
  let end = 0;
  PROLOGUE.lastIndex = 0;
  while (PROLOGUE.test(sample)) end = PROLOGUE.lastIndex;
  return sample.slice(end).trimStart();
}

/** The stretches of `text` that lie outside comments, CDATA and skipped elements. */
function visibleStretches(text: string, { skipped }: Dialect): [start: number, end: number][] {
  const opening = new RegExp(`<!--|<!\\[CDATA\\[|<(${[...skipped].join('|')})(?:\\s[^<>]*)?(?<!/)>`, 'gi');
  const stretches: [number, number][] = [];
  let start = 0;
  for (let found = opening.exec(text); found !== null; found = opening.exec(text)) {
    stretches.push([start, found.index]);
    const closing = new RegExp(found[1] ? `</${found[1]}\\s*>` : found[0] === '<!--' ? '-->' : ']]>', 'gi');
    closing.lastIndex = opening.lastIndex;
    if (!closing.test(text)) return stretches;
    start = opening.lastIndex = closing.lastIndex;
  }
  return [...stretches, [start, text.length]];
}

/** Before the last tag that ends a paragraph; or, in an endless one, where plain text would be cut. */
function lastParagraphEnd(text: string, dialect: Dialect): number {
  const stretches = visibleStretches(text, dialect).reverse();
  const { inline, spaced, skipped } = dialect;
  for (const [start, end] of stretches) {
    for (let at = text.lastIndexOf('<', end - 1); at > start; at = text.lastIndexOf('<', at - 1)) {
      const name = /^<\/?(?:\w+:)?(\w+)[\s/>]/.exec(text.slice(at, at + 40))?.[1].toLowerCase();
      if (name === 'u' && UTTERANCE.test(text.slice(at, at + 40))) return at;
      if (name !== undefined && !inline.has(name) && !spaced.has(name) && !skipped.has(name)) return at;
    }
  }
  const [start, end] = stretches[0];
  if (end < text.length / 2) return 0;
  const cut = Math.max(start, cutBefore(text, end));
  const tag = text.lastIndexOf('<', cut - 1);
  return tag > text.lastIndexOf('>', cut - 1) && /^<[\w/?!]/.test(text.slice(tag, tag + 2)) ? tag : cut;
}

interface DocumentStart {
  readonly index: number;
  readonly document: string;
}

/** The documents that open in a section. One with no id is named after the file and, but for the first, its line. */
function documentsIn({ file, line, text, state }: Section<MarkupState>, dialect: Dialect): DocumentStart[] {
  if (dialect.document === undefined) return [];
  const cursor = new Cursor(text, line, 0);
  return [...text.matchAll(dialect.document)].map(({ 0: tag, index }, nth) => {
    const unnamed = nth === 0 && state.document === undefined ? file : `${file}:${cursor.moveTo(index).line}`;
    return { index, document: /\s(?:xml:)?id=["']([^"']+)/.exec(tag)?.[1] ?? unnamed };
  });
}

/** A page may be a fragment, with no element around it all. */
function rootOf(sample: string, { isXml }: Dialect): string | undefined {
  return (isXml ? /^<([\w:.-]+)(?:\s[^<>]*)?(?<!\/)>/ : /^<(html|body)[\s>]/i).exec(fromFirstElement(sample))?.[1];
}

function lacksEndTag({ text, state: { root } }: Section<MarkupState>): boolean {
  if (root === undefined) return false;
  const tags = text.match(new RegExp(`</?${root}[\\s>]${/^html$/i.test(root) ? '|</body>' : ''}`, 'gi'));
  return tags?.at(-1)?.[1] !== '/';
}

function markupFormat(dialect: Dialect, declares: (sample: string, file: string) => boolean): Format<MarkupState> {
  return {
    name: dialect.name,
    verbatim: true,
    detect: (sample, file) => declares(sample, file) || dialect.root.test(fromFirstElement(sample)),
    start: (sample) => ({ root: rootOf(sample, dialect), zone: zoneAtStart(sample) }),
    cut: (text) => lastParagraphEnd(text, dialect),
    advance: (section) => ({
      ...section.state,
      document: documentsIn(section, dialect).at(-1)?.document ?? section.state.document,
      zone: zoneAtEnd(section.text, section.state.zone),
    }),

    async read(section, report) {
      const { readMarkup } = await import('./markup-text.js');
      const ahead = documentsIn(section, dialect).reverse();
      let document = section.state.document ?? section.file;
      const documentAt = (index: number): string => {
        while (ahead.length > 0 && ahead.at(-1)!.index < index) ({ document } = ahead.pop()!);
        return document;
      };
      const unclosed = section.last === true && lacksEndTag(section);
      // HTML may leave its end tags out.
      const cutShort = unclosed && dialect.isXml;
      if (unclosed) {
        const line = section.line + countLineBreaks(section.text.trimEnd());
        const message = `The file ends before its <${section.state.root}> is closed, so it ${cutShort ? 'is' : 'may be'} cut short.`;
        report({ kind: cutShort ? 'truncated-file' : 'unclosed-page', line, message, skipped: cutShort });
      }
      return readMarkup(section, dialect, { documentAt, cutShort }, report);
    },
  };
}

export const tei = markupFormat(TEI, () => false);

export const html = markupFormat(
  HTML,
  (sample, file) => /^\s*<!DOCTYPE html/i.test(sample) || (hasExtension(file, 'x?html?') && /<[a-z!]/i.test(sample)),
);

/** Any other XML: the text of all its elements. */
export const xml: Format<MarkupState> = {
  ...markupFormat(XML, (sample) => /^\s*<\?xml\s/.test(sample)),
  prose: (sample) =>
    sample.replace(/<(\w*[Hh]eader|metadata)\b[^]*?(<\/\1>|$)/g, '').replace(/\s*(<[^<>]*>\s*)+/g, ' '),
};
