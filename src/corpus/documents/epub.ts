import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { Readable } from 'node:stream';
import { text as textOf } from 'node:stream/consumers';
import { Parser } from 'htmlparser2';
import { Bytes } from '../../io/bytes.js';
import { decode } from '../../io/decode.js';
import type { Notify } from '../warnings.js';
import { type Text, paragraphsOfHtml, unreadable } from './document.js';
import type { Parts } from './package.js';

type Attributes = Partial<Record<string, string>>;

/** The attributes of each element of a name, whatever its namespace. */
function elements(xml: string, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  const onopentag = (name: string, attributes: Attributes): void => {
    if (name.replace(/^.*:/, '') === wanted) found.push(attributes);
  };
  new Parser({ onopentag }, { xmlMode: true }).end(xml);
  return found;
}

/** A note's number, or the number of a page in print, may stand inside a sentence. */
const MARK =
  /<(a|span)\s[^<>]*(?:epub:type|role)=["'][^"'<>]*(?:noteref|backlink|pagebreak)[^<>]*(?<!\/)>.{0,99}?<\/\1>/gs;

/** The chapters in their order of reading, without the table of contents. */
export async function readEpub(parts: Parts, file: string, notify: Notify): Promise<Text> {
  const read = (name = ''): Promise<string> => {
    const part = parts.get(name);
    if (part === undefined) throw new Error(`it lacks its part "${name}"`);
    return textOf(decode(new Bytes(Readable.from([part])), `${file}/${name}`));
  };
  const root = elements(await read('META-INF/container.xml'), 'rootfile')[0]?.['full-path'] ?? '';
  const contents = await read(root);
  const items = new Map(elements(contents, 'item').map((item) => [item.id, item]));
  const chapters = elements(contents, 'itemref').flatMap(({ idref }) => {
    const { href = '', properties = '', 'media-type': type = '' } = items.get(idref) ?? {};
    return type.includes('html') && !/\bnav\b/.test(properties) ? posix.join(root, '..', unescape(href)) : [];
  });
  // Fonts are often encrypted in a book that is not.
  const encryption = parts.get('META-INF/encryption.xml')?.toString() ?? '';
  const locked = new Set(elements(encryption, 'CipherReference').map(({ URI = '' }) => unescape(URI)));
  if (chapters.some((name) => locked.has(name))) {
    throw unreadable(file, 'is a book that is locked against copying (DRM).', 'Get a copy that is not.');
  }
  let book = '';
  for (const name of new Set(chapters)) book += `${(await read(name)).replace(MARK, '')}\n`;
  return paragraphsOfHtml(book, file, notify);
}
