/** The fields that a file gives outside its records: front matter, attributes and comments. */
import { Cursor } from '../core/position.js';
import type { Fields } from '../core/sentence.js';
import type { Mark } from './format.js';
import { frontMatterOf } from './raw/markdown.js';
import type { FormatSection } from './sections.js';

const TAG = /<(\/?)([\w:.-]+)((?:\s+[\w:.-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'))*)\s*(\/?)>/g;
const ATTRIBUTE = /([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
/** Words and punctuation, whose attributes are annotation. */
const WORD_ELEMENT = /^(?:w|c|pc|mw|g)$/;
const COMMENT = /^# *(?:(newdoc)\b.*|(?:meta::)?([\w:.-]+) *= *(.*\S).*)$|^$/gm;
/** Comments that describe one sentence. Any other holds until the next document. */
const OF_SENTENCE = /^(?:sent_id|text|speaker|addressee|s_type)$/;
const ASSIGNMENT = /^([\w-]+) *[:=] *["']?(.*?)["']?\s*$/gm;

async function frontMatter(text: string): Promise<Fields> {
  const source = frontMatterOf(text)?.source ?? '';
  const { FAILSAFE_SCHEMA, YAMLException, load } = await import('js-yaml');
  try {
    const parsed = load(source, { schema: FAILSAFE_SCHEMA, json: true });
    if (typeof parsed === 'object' && parsed !== null) return parsed as Fields;
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
  }
  // TOML, or YAML with a stray colon in a title.
  return Object.fromEntries([...source.matchAll(ASSIGNMENT)].map(([, name, value]) => [name, value]));
}

function attributesOf(source: string, decode: (text: string) => string): [string, string][] {
  return [...source.matchAll(ATTRIBUTE)].map(([, name, double, single]) => [name, decode(double ?? single)]);
}

/** Follows the sections of a corpus in their order, since a field that one opens may hold in the next. */
export class Marker {
  /** Each has the fields of those before it too. */
  private open: { readonly element: string; readonly fields: Fields }[] = [];

  private get fields(): Fields {
    return this.open.at(-1)?.fields ?? {};
  }

  async marksOf(section: FormatSection): Promise<Mark[]> {
    const { format, text, line, offset } = section;
    if (offset === 0) this.open = format === 'markdown' ? [{ element: '', fields: await frontMatter(text) }] : [];
    const cursor = new Cursor(text, line, offset);
    const marks: Mark[] = [{ line, offset, fields: this.fields }];
    const mark = (index: number): void => {
      const place = cursor.moveTo(index);
      marks.push({ line: place.line, offset: place.offset, fields: this.fields });
    };
    if (format === 'conllu') this.readComments(text, mark);
    else if (/^(?:xml|tei|bnc|vertical|html)$/.test(format)) await this.readTags(text, format === 'html', mark);
    return marks;
  }

  private readComments(text: string, mark: (index: number) => void): void {
    for (const { 0: whole, 1: newDocument, 2: name, 3: value, index } of text.matchAll(COMMENT)) {
      const kept = Object.entries(this.fields).filter(([field]) => !newDocument && (whole !== '' || !OF_SENTENCE.test(field)));
      this.open = [{ element: '', fields: Object.fromEntries(name === undefined ? kept : [...kept, [name, value]]) }];
      mark(index);
    }
  }

  /** An attribute goes by its own name, where the innermost wins, and as `element.attribute`. A page has only `<meta>`. */
  private async readTags(text: string, isPage: boolean, mark: (index: number) => void): Promise<void> {
    const { DomUtils, parseDocument } = await import('htmlparser2');
    const decode = (value: string): string => (value.includes('&') ? DomUtils.textContent(parseDocument(value)) : value);
    for (const { 1: closing, 2: element, 3: source, 4: empty, index } of text.matchAll(TAG)) {
      const before = this.fields;
      if (isPage) {
        const { name, property, content } = Object.fromEntries(element === 'meta' ? attributesOf(source, decode) : []);
        if (content !== undefined) this.open = [{ element, fields: { ...before, [name ?? property]: content } }];
      } else if (WORD_ELEMENT.test(element) || empty) continue;
      else {
        const same = this.open.findLastIndex((other) => other.element === element);
        // Vertical files often leave their end tags out, and there no element holds another of its name.
        const ends = closing || (text[index - 1] === '\n' && /^(?:text|doc|s|p|u)$/.test(element) && source !== '');
        if (same >= 0 && ends) this.open.length = same;
        const own = attributesOf(source, decode).flatMap(([name, value]) => [[name, value], [`${element}.${name}`, value]]);
        if (!closing) this.open.push({ element, fields: own.length > 0 ? { ...this.fields, ...(Object.fromEntries(own) as Fields) } : this.fields });
      }
      if (this.fields !== before) mark(index);
    }
  }
}
