import { Cursor } from '../../core/position.js';
import type { Format, Section } from '../format.js';
import { hasExtension } from './fields.js';
import { type Dialect, HTML, TEI, XML } from './markup-dialects.js';
import { cutBefore } from './paragraphs.js';

interface MarkupState {
  /** The `<text>` or `<doc>` that is open. */
  readonly document?: string;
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

function markupFormat(dialect: Dialect, declares: (sample: string, file: string) => boolean): Format<MarkupState> {
  return {
    name: dialect.name,
    verbatim: true,
    detect: (sample, file) => declares(sample, file) || dialect.root.test(fromFirstElement(sample)),
    start: () => ({}),
    cut: (text) => lastParagraphEnd(text, dialect),
    advance: (section) => ({ document: documentsIn(section, dialect).at(-1)?.document ?? section.state.document }),

    async read(section, report) {
      const { readMarkup } = await import('./markup-text.js');
      const ahead = documentsIn(section, dialect).reverse();
      let document = section.state.document ?? section.file;
      const documentAt = (index: number): string => {
        while (ahead.length > 0 && ahead.at(-1)!.index < index) ({ document } = ahead.pop()!);
        return document;
      };
      return readMarkup(section, dialect, documentAt, report);
    },
  };
}

export const tei = markupFormat(TEI, () => false);

export const html = markupFormat(
  HTML,
  (sample, file) => /^\s*<!DOCTYPE html/i.test(sample) || (hasExtension(file, 'x?html?') && /<[a-z!]/i.test(sample)),
);

/** Any other XML: the text of all its elements. */
export const xml = markupFormat(XML, (sample) => /^\s*<\?xml\s/.test(sample));
