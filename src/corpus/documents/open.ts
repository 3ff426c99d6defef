import { Readable } from 'node:stream';
import { VpclexError } from '../../core/errors.js';
import { Bytes } from '../../io/bytes.js';
import { fileError } from '../../io/write.js';
import type { Member, UnpackListener } from '../files/unpack.js';
import { type Text, tooLarge, unreadable, wholeFile } from './document.js';
import type { Container, DocumentFormat } from './formats.js';
import { readPackage } from './package.js';

/** The part by which each kind of package is known, and the most megabytes of XML that its reader may be given. */
const PACKAGES = [
  { format: 'docx', part: /^word\/document\w*\.xml$/, megabytes: 50 },
  { format: 'xlsx', part: /^xl\/workbook\.xml$/, megabytes: 400 },
  { format: 'epub', part: /^META-INF\/container\.xml$/, megabytes: 100 },
] as const;

async function openPackage(member: Member, { notify }: UnpackListener): Promise<[DocumentFormat, Text[]]> {
  const { file } = member;
  const zip = await readPackage(member);
  const kind = PACKAGES.find(({ part }) => zip.names.some((name) => part.test(name)));
  if (kind === undefined) throw unreadable(file, 'is a document of a kind that cannot be read.', SAVE_AS);
  const parts = await zip.textParts(kind.megabytes * 1e6);
  if (parts === undefined) throw tooLarge(file, `unpacks to over ${kind.megabytes} MB, without its pictures.`);
  switch (kind.format) {
    case 'docx':
      return ['docx', [await (await import('./docx.js')).readDocx(parts, file, notify)]];
    case 'epub':
      return ['epub', [await (await import('./epub.js')).readEpub(parts, file, notify)]];
    case 'xlsx':
      return ['xlsx', await (await import('./xlsx.js')).readXlsx(parts, file)];
  }
}

const SAVE_AS = 'Save it as DOCX, XLSX, EPUB or text.';

async function open(container: Container, member: Member, listener: UnpackListener): Promise<[DocumentFormat, Text[]]> {
  if (container === 'package') return openPackage(member, listener);
  if (container === 'parquet') return ['parquet', [(await import('./parquet.js')).readParquet(member, listener)]];
  return ['pdf', [await (await import('./pdf.js')).readPdf(await wholeFile(member), member.file, listener.notify)]];
}

/** Whatever a library throws at a file, the user gets the file's name and no trace. */
function worded(error: unknown, file: string): unknown {
  const known = fileError(error, file);
  if (known instanceof VpclexError) return known;
  const reason = String((error as Error | undefined)?.message ?? error).split('\n')[0];
  const problem = `cannot be opened, and may be truncated or damaged (${reason.replace(/\.$/, '').slice(0, 120)}).`;
  return new VpclexError('damaged', problem, { file, hint: 'Fetch it, or save it, again.', cause: error });
}

async function* encoded({ pieces }: Text, file: string): AsyncGenerator<Buffer> {
  try {
    for await (const piece of pieces) yield Buffer.from(piece);
  } catch (error) {
    throw worded(error, file);
  }
}

/** A document's text, as files in UTF-8: one, or one for each sheet of a workbook that has several. */
export async function* openDocument(
  container: Container,
  member: Member,
  listener: UnpackListener,
): AsyncGenerator<Member> {
  const { file, layers } = member;
  let format: DocumentFormat, texts: Text[];
  try {
    [format, texts] = await open(container, member, listener);
  } catch (error) {
    // Only who reads the text knows whether a file that is no corpus is an error, or one of a folder's to pass over.
    const failing = new Readable({ read: () => failing.destroy(worded(error, file) as Error) });
    yield { file, layers, bytes: new Bytes(failing) };
    return;
  }
  for (const text of texts) {
    const place = texts.length > 1 ? { file: `${file}/${text.name}`, layers: [...layers, 'zip'] } : { file, layers };
    const bytes = new Bytes(encoded(text, file));
    try {
      yield { ...place, bytes, readAs: { from: format, encoding: 'utf-8' } };
    } finally {
      await bytes.close();
    }
  }
}
