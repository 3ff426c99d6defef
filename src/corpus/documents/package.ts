/** DOCX, XLSX and EPUB are zip files. Their libraries unpack without limit, so they get only what is unpacked here. */
import { Readable } from 'node:stream';
import { zipEntries } from '../../io/archives.js';
import type { Member } from '../files/unpack.js';
import { wholeFile } from './document.js';

/** A package's files, by name. */
export type Parts = ReadonlyMap<string, Buffer>;

export interface Package {
  readonly names: readonly string[];
  /** The parts that may hold text, or undefined if they come to more than `limit` bytes. */
  textParts(limit: number): Promise<Parts | undefined>;
}

const NO_TEXT = /\/(media|embeddings|pivotCache)\/|\.(png|jpe?g|gif|webp|svg|[ot]tf|woff2?|mp[34]|m4a|bin|odttf)$/i;

export async function readPackage(member: Member): Promise<Package> {
  const { file, path } = member;
  const data = path === undefined ? [await wholeFile(member)] : [];
  const entries = (): ReturnType<typeof zipEntries> => zipEntries(Readable.from(data), file, path);
  const names: string[] = [];
  for await (const { name } of entries()) names.push(name);
  return {
    names,
    async textParts(limit) {
      const parts = new Map<string, Buffer>();
      let size = 0;
      for await (const { name, chunks } of entries()) {
        if (NO_TEXT.test(name)) continue;
        const pieces: Buffer[] = [];
        for await (const chunk of chunks) {
          size += chunk.length;
          if (size > limit) return undefined;
          pieces.push(chunk);
        }
        parts.set(name, Buffer.concat(pieces));
      }
      return parts;
    },
  };
}

/** The parts as a zip file again, with no compression. */
export async function repacked(parts: Parts): Promise<ArrayBuffer> {
  const { zipSync } = await import('fflate');
  return zipSync(Object.fromEntries(parts), { level: 0 }).buffer;
}
