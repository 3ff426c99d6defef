import { Strikethrough, Table, TaskList, parser as commonMark } from '@lezer/markdown';
import { decodeHTML } from 'entities/decode';
import { countLineBreaks } from '../../core/position.js';
import type { Paragraph } from '../../core/sentence.js';
import type { Report, Section } from '../format.js';
import { Excerpt } from './excerpt.js';
import { HTML } from './markup-dialects.js';
import { MAX_PARAGRAPH_LENGTH, findParagraphs } from './paragraphs.js';

const parser = commonMark.configure([
  Table,
  Strikethrough,
  TaskList,
  {
    // Site generators read Markdown inside HTML, so a block of it is a paragraph with tags.
    remove: ['HTMLBlock'],
    // The parser's time grows with the square of a paragraph's length.
    parseBlock: [{ name: 'LongParagraph', endLeaf: (_, __, leaf) => leaf.content.length > MAX_PARAGRAPH_LENGTH }],
  },
]);

/** Takes the place of what is left out before parsing, so that every index holds. It may stand in a link's address. */
const FILLER = '\uffff';
/** Filler, and markup that its writer got wrong: stars that pair with none, and a tag with an unclosed quote. */
const LEFTOVERS = /\uffff+|(?<![\s*])\*+(?![\w*])|(?<![\w*])\*+(?![\s*])|<[a-z]+ [a-z-]+=[^<>]*>/g;

/** Inline code, which is passed over; a template's tags; attributes; footnote marks; and a note's or alert's label. */
const EXTENSIONS =
  /(`+)[^`\n]+\1|\{\{[^]{0,400}?\}\}|\{%[^]{0,1000}?%\}|\{(?::| ?[#.][a-z])[^{}\n]*\}|\[\^[^\]\s]+\]:?|\[![A-Z]+\]|^:::.*/gm;

/** Nodes whose text is running text, but for the nodes inside them. */
const PROSE_BLOCK = /^(?:Paragraph|Task|TableCell|(?:ATX|Setext)Heading\d)$/;
const WRAPPER = /^(?:Emphasis|StrongEmphasis|Strikethrough|Link|Autolink)$/;

/** Code that can be read as a word or two, such as a file's name. */
const PLAIN_CODE = /^[\w./@-]+$/;
/** An indented block is code, unless it is plainly a paragraph that its writer indented. */
const INDENTED_PROSE = /^["“‘]?\p{Lu}[^{}=<>$#\\|*[`]* [^{}=<>$#\\|*[` ]*[.?!]["'’”]?\s*$/u;

type Node = ReturnType<typeof parser.parse>['topNode'];

class MarkdownReader {
  /** The labels that a `[label]: address` line defines. */
  private readonly labels: ReadonlySet<string>;

  constructor(
    private readonly text: string,
    private readonly excerpt: Excerpt,
  ) {
    this.labels = new Set(text.match(/^ {0,3}\[[^\]\n]+\](?=:)/gm)?.map((label) => label.trim().toLowerCase()));
  }

  readBlock(node: Node): void {
    if (PROSE_BLOCK.test(node.name)) this.readInside(node);
    else if (node.name === 'CodeBlock' && INDENTED_PROSE.test(this.textOf(node))) this.readIndented(node);
    else return;
    this.excerpt.endParagraph();
  }

  private readIndented(node: Node): void {
    findParagraphs(this.text, node.from, node.to, (start, end) => {
      this.addText(start, end);
      this.excerpt.endParagraph();
    });
  }

  private readInside(node: Node): void {
    let at = node.from;
    for (let child = node.firstChild; child !== null; child = child.nextSibling) {
      this.addText(at, child.from);
      this.readInline(child, node);
      at = child.to;
      // All that follows a link's text is its address or label.
      if (node.name === 'Link' && this.text[child.from] === ']') return;
    }
    this.addText(at, node.to);
  }

  private readInline(node: Node, parent: Node): void {
    const { name, from, to } = node;
    const { excerpt } = this;
    const text = this.textOf(node);
    if (WRAPPER.test(name)) this.readInside(node);
    else if (name === 'URL' || (name === 'LinkMark' && this.isBracketedText(parent))) this.addText(from, to);
    else if (name === 'Escape') excerpt.add(text[1], from + 1);
    else if (name === 'Entity') excerpt.add(decodeHTML(text), from);
    else if (name === 'HardBreak') excerpt.addSpace(from);
    else if (name === 'HTMLTag') this.readTag(text, from);
    else if (name === 'InlineCode') {
      const code = text.replace(/^`+ ?| ?`+$/g, '');
      // Code may be an object, as in "set `x = 1` up", so a word must stand for it.
      if (PLAIN_CODE.test(code)) excerpt.add(code, from + text.indexOf(code));
      else excerpt.add('CODE', from);
    }
  }

  private readTag(tag: string, index: number): void {
    const name = /\w+/.exec(tag)![0].toLowerCase();
    if (HTML.spaced.has(name)) this.excerpt.addSpace(index);
    else if (!HTML.inline.has(name)) this.excerpt.endParagraph();
  }

  /** The parser takes `[sic]` for a link, whether or not the label is defined. */
  private isBracketedText(node: Node): boolean {
    return (
      node.name === 'Link' &&
      node.lastChild?.name === 'LinkMark' &&
      this.text[node.to - 1] === ']' &&
      !this.labels.has(this.textOf(node).toLowerCase())
    );
  }

  private textOf({ from, to }: Node): string {
    return this.text.slice(from, to);
  }

  private addText(from: number, to: number): void {
    if (from < to) this.excerpt.addWithout(this.text.slice(from, to), from, LEFTOVERS);
  }
}

/** The running text of a section, from index `start` on. `opaque` matches the blocks that hold none. */
export function readMarkdown(section: Section, start: number, opaque: RegExp, report: Report): Paragraph[] {
  const blank = (block: string): string => block.replace(/[^\n]/g, ' ');
  const body = blank(section.text.slice(0, start)) + section.text.slice(start);
  const text = body
    .replace(opaque, (block, ...rest: unknown[]) => {
      const index = rest.find((item) => typeof item === 'number')!;
      if (index + block.length === body.length && !/(?:```|~~~|>|%\})$/.test(block)) {
        const line = section.line + countLineBreaks(body.slice(0, index));
        report({
          kind: 'unclosed-element',
          line,
          message: 'This code or comment hides the rest of the file, since it is never closed.',
        });
      }
      return blank(block);
    })
    .replace(EXTENSIONS, (markup) => (markup.startsWith('`') ? markup : FILLER.repeat(markup.length)))
    // The parser knows only line feeds, and no table whose rule has a space after it.
    .replaceAll('\r', ' ')
    .replace(/\|(?<=[-:] ?\|)( +)$/gm, '$1|');
  const excerpt = new Excerpt(section);
  const reader = new MarkdownReader(text, excerpt);
  parser.parse(text).iterate({
    enter({ node }) {
      reader.readBlock(node);
      return !PROSE_BLOCK.test(node.name);
    },
  });
  return excerpt.paragraphs;
}
