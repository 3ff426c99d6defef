import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { Cursor, type Shift, countCodePoints } from '../../core/position.js';
import type { Paragraph } from '../../core/sentence.js';
import type { Report, Section } from '../format.js';
import { type Dialect, REJECTED_READINGS } from './markup-dialects.js';
import { addParagraph } from './paragraphs.js';

/** A run of a paragraph's text, and the index in the markup at which it stands. */
interface Run {
  readonly text: string;
  readonly index: number;
}

/** Gathers the text between tags into paragraphs. It keeps no tree, so a section may begin anywhere in one. */
class TextGatherer {
  readonly paragraphs: Paragraph[] = [];
  /** The element whose content is being passed over. */
  skipping?: { readonly name: string; readonly index: number; depth: number };
  readonly cursor: Cursor;
  private runs: Run[] = [];
  private inChoice = false;
  private afterLineBreak = false;
  private insideWord = false;

  constructor(
    private readonly section: Section,
    private readonly dialect: Dialect,
    private readonly documentAt: (index: number) => string,
  ) {
    this.cursor = new Cursor(section.text, section.line, section.offset);
  }

  addText(given: string, index: number): void {
    if (this.skipping !== undefined) return;
    const text = this.insideWord || this.runs.length === 0 ? given.trimStart() : given;
    if (text === '') return;
    this.runs.push({ text, index: index + given.length - text.length });
    this.afterLineBreak &&= text.trim() === '';
    this.insideWord = false;
  }

  open(name: string, index: number, tag: string): void {
    if (this.skipping !== undefined) {
      if (name === this.skipping.name) this.skipping.depth++;
    } else if (this.dialect.skipped.has(name) || (this.inChoice && REJECTED_READINGS.has(name))) {
      this.skipping = { name, index, depth: 1 };
    } else if (/\sbreak=["']no/.test(tag)) {
      // TEI's way to say that a line or page ends inside a word.
      const last = this.runs.pop();
      if (last !== undefined) this.runs.push({ ...last, text: last.text.trimEnd().replace(/[-\u00ad]$/, '') });
      this.insideWord = true;
    } else if (this.dialect.spaced.has(name) && !(name === 'br' && this.afterLineBreak)) {
      if (/\S/.test(this.runs.at(-1)?.text.at(-1) ?? '')) this.addText(' ', index);
      this.afterLineBreak = name === 'br';
    } else if (!this.dialect.inline.has(name)) {
      this.endParagraph();
    }
    if (name === 'choice') this.inChoice = true;
  }

  close(name: string): void {
    if (name === 'choice') this.inChoice = false;
    if (this.skipping === undefined) {
      if (!this.dialect.inline.has(name) && !this.dialect.spaced.has(name)) this.endParagraph();
    } else if (name === this.skipping.name && --this.skipping.depth === 0) {
      this.skipping = undefined;
    }
  }

  endParagraph(): void {
    const { runs } = this;
    if (runs.length === 0) return;
    this.runs = [];
    const whole = runs.map(({ text }) => text).join('');
    let run = 0;
    let runStart = 0;
    addParagraph(whole, 0, whole.length, (start, end) => {
      while (runStart + runs[run].text.length <= start) runStart += runs[run++].text.length;
      const index = runs[run].index + start - runStart;
      const { line, offset } = this.cursor.moveTo(index);
      const shifts: Shift[] = [];
      let from = offset - countCodePoints(whole.slice(runStart, start));
      while (runStart + runs[run].text.length < end) {
        from += countCodePoints(runs[run].text);
        runStart += runs[run++].text.length;
        shifts.push({ from, by: this.cursor.moveTo(runs[run].index).offset - from });
      }
      const place = { file: this.section.file, document: this.documentAt(index), line, offset, shifts };
      this.paragraphs.push({ place, text: whole.slice(start, end) });
    });
  }
}

const ignore = (): void => undefined;

/** The running text of a section of HTML or XML. */
export function readMarkup(
  section: Section,
  dialect: Dialect,
  documentAt: (index: number) => string,
  report: Report,
): Paragraph[] {
  // The tokenizer would end a document type at the first of its own declarations.
  const text = section.text.replace(/<!DOCTYPE[^>[]*\[[^]*?\]\s*>/, (doctype) => ' '.repeat(doctype.length));
  const gatherer = new TextGatherer(section, dialect, documentAt);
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
  gatherer.endParagraph();
  if (gatherer.skipping !== undefined) {
    const { line } = gatherer.cursor.moveTo(gatherer.skipping.index);
    report({
      kind: 'unclosed-element',
      line,
      message: `This <${gatherer.skipping.name}> hides the rest of the file, since it is never closed.`,
    });
  }
  return gatherer.paragraphs;
}
