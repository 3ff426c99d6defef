import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { countLineBreaks } from '../../core/position.js';
import type { Paragraph } from '../../core/sentence.js';
import type { Report, Section } from '../format.js';
import { Excerpt } from './excerpt.js';
import { type Zone, bookStretches } from './gutenberg.js';
import { type Dialect, REJECTED_READINGS, UTTERANCE } from './markup-dialects.js';

/** A printed book's page number, which may stand inside a sentence. */
const PAGE_NUMBER = /\sclass=["']?(?:[^"'>]* )?page-?(?:num|no|number)\b/i;

/** Gathers the text between tags into paragraphs. It keeps no tree, so a section may begin anywhere in one. */
class TextGatherer {
  /** The element whose content is being passed over. */
  skipping?: { readonly name: string; readonly index: number; depth: number };
  private inChoice = false;
  private afterLineBreak = false;
  private insideWord = false;

  constructor(
    private readonly excerpt: Excerpt,
    private readonly dialect: Dialect,
  ) {}

  addText(given: string, index: number): void {
    const text = this.insideWord ? given.trimStart() : given;
    if (this.skipping !== undefined || text === '') return;
    this.excerpt.add(text, index + given.length - text.length);
    this.afterLineBreak &&= text.trim() === '';
    this.insideWord = false;
  }

  open(name: string, index: number, tag: string): void {
    const { excerpt, dialect } = this;
    if (this.skipping !== undefined) {
      if (name === this.skipping.name) this.skipping.depth++;
    } else if (
      dialect.skipped.has(name) ||
      (this.inChoice && REJECTED_READINGS.has(name)) ||
      (dialect.inline.has(name) && PAGE_NUMBER.test(tag))
    ) {
      this.skipping = { name, index, depth: 1 };
    } else if (/\sbreak=["']no/.test(tag)) {
      // TEI's way to say that a line or page ends inside a word.
      excerpt.trimLast(/[-\u00ad]$/);
      this.insideWord = true;
    } else if (dialect.spaced.has(name) && !(name === 'br' && this.afterLineBreak)) {
      excerpt.addSpace(index);
      // The Spoken BNC2014 has this for a name, which may be an object: "rang <anon/> up".
      if (name === 'anon') excerpt.add('Anon', index);
      this.afterLineBreak = name === 'br';
    } else if (!dialect.inline.has(name) || UTTERANCE.test(tag)) {
      excerpt.endParagraph();
    }
    if (name === 'choice') this.inChoice = true;
  }

  close(name: string): void {
    if (name === 'choice') this.inChoice = false;
    if (this.skipping === undefined) {
      if (!this.dialect.inline.has(name) && !this.dialect.spaced.has(name)) this.excerpt.endParagraph();
    } else if (name === this.skipping.name && --this.skipping.depth === 0) {
      this.skipping = undefined;
    }
  }
}

const ignore = (): void => undefined;

/** The text with spaces for all that lies outside the stretches, so that every index holds. */
function blankedOutside(text: string, stretches: readonly (readonly [number, number])[]): string {
  return stretches.reduce((kept, [start, end]) => kept.padEnd(start) + text.slice(start, end), '');
}

/** The running text of a section of HTML or XML. Where the file is `cutShort`, so is its last paragraph. */
export function readMarkup(
  section: Section<{ readonly zone: Zone }>,
  dialect: Dialect,
  { documentAt, cutShort }: { documentAt: (index: number) => string; cutShort: boolean },
  report: Report,
): Paragraph[] {
  const book = blankedOutside(section.text, bookStretches(section, section.state.zone, report));
  // The tokenizer would end a document type at the first of its own declarations.
  const text = book.replace(/<!DOCTYPE[^>[]*\[[^]*?\]\s*>/, (doctype) => ' '.repeat(doctype.length));
  const excerpt = new Excerpt(section, documentAt);
  const gatherer = new TextGatherer(excerpt, dialect);
  const nameAt = (start: number, end: number): string => text.slice(start, end).replace(/^\w+:/, '').toLowerCase();
  let name = '';
  let tagStart = 0;
  const callbacks: TokenizerCallbacks = {
    ontext: (start, end) => gatherer.addText(text.slice(start, end), start),
    ontextentity: (codePoint, end) => gatherer.addText(String.fromCodePoint(codePoint), text.lastIndexOf('&', end - 1)),
    oncdata: (start, end, closing) => gatherer.addText(text.slice(start, end - closing), start),
    onopentagname(start, end) {
      name = nameAt(start, end);
      tagStart = start - 1;
    },
    onopentagend: (end) => gatherer.open(name, tagStart, text.slice(tagStart, end)),
    onselfclosingtag(end) {
      callbacks.onopentagend(end);
      gatherer.close(name);
    },
    onclosetag: (start, end) => gatherer.close(nameAt(start, end)),
    // XML is read as HTML's foreign content: `title` is an ordinary element there, yet `&mdash;` needs no DTD.
    isInForeignContext: () => dialect.isXml,
    onattribdata: ignore,
    onattribentity: ignore,
    onattribend: ignore,
    onattribname: ignore,
    oncomment: ignore,
    ondeclaration: ignore,
    onprocessinginstruction: ignore,
    onend: ignore,
  };
  const tokenizer = new Tokenizer({ recognizeSelfClosing: true }, callbacks);
  tokenizer.write(text);
  tokenizer.end();
  if (!cutShort) excerpt.endParagraph();
  if (gatherer.skipping !== undefined) {
    const line = section.line + countLineBreaks(section.text.slice(0, gatherer.skipping.index));
    report({
      kind: 'unclosed-element',
      line,
      message: `This <${gatherer.skipping.name}> hides the rest of the file, since it is never closed.`,
    });
  }
  return excerpt.paragraphs;
}
