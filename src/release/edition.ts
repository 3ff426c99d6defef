/** What a release says about itself: its makers' metadata, with the licence's text, the version and the date. */
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { VpclexError } from '../core/errors.js';
import { readTextFile } from '../io/text-file.js';
import type { Author, CorpusCredit, Metadata } from './metadata.js';

export interface License {
  /** The SPDX identifier, or the makers' own name for their licence. */
  readonly id: string;
  readonly name: string;
  /** Only a licence on the SPDX list has one. */
  readonly url?: string;
  readonly text: string;
  /** Whether the Citation File Format knows its identifier. */
  readonly citable?: boolean;
}

let spdxLicenses: readonly License[] | undefined;

/** The build makes this file, with scripts/license-texts.js. */
function readSpdxLicenses(): readonly License[] {
  return JSON.parse(gunzipSync(readFileSync(new URL('licenses.json.gz', import.meta.url))).toString()) as License[];
}

const squeezed = (id: string): string => id.toLowerCase().replace(/[\s-]+/g, '');

/** `year` and `holders` fill the blanks that some licences, such as MIT, have in their copyright line. */
async function licenseOf({ license, licenseFile }: Metadata, year: string, holders: string): Promise<License> {
  const ownText = licenseFile === undefined ? undefined : await readTextFile(licenseFile);
  spdxLicenses ??= readSpdxLicenses();
  const known = spdxLicenses.find(({ id }) => squeezed(id) === squeezed(license));
  if (known === undefined) {
    if (ownText !== undefined) return { id: license, name: license, text: ownText };
    throw new VpclexError('usage', `"${license}" is no SPDX licence identifier.`, {
      hint: 'Name one such as CC-BY-4.0, CC-BY-SA-4.0, CC0-1.0 or MIT, or give your own text with --license-file.',
    });
  }
  const standard = known.text.replace(/^Copyright \(c\) <year> <.*>/im, () => `Copyright (c) ${year} ${holders}`);
  return { ...known, url: `https://spdx.org/licenses/${known.id}.html`, text: ownText ?? `${standard.trimEnd()}\n` };
}

const LONGEST_NAME = 60;

/** All that a release says about itself. */
export interface Edition extends Omit<Metadata, 'authors' | 'license' | 'licenseFile' | 'corpora'> {
  /** The title as a name for files: `vpcs-in-fiction`. */
  readonly name: string;
  readonly version: string;
  /** YYYY-MM-DD, in UTC. */
  readonly date: string;
  readonly authors: readonly Author[];
  readonly license: License;
  readonly credits: ReadonlyMap<string, CorpusCredit>;
}

function nameOf(title: string): string {
  const plain = title.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return (
    plain
      .slice(0, LONGEST_NAME)
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'lexicon'
  );
}

/** Each once. Two people may share a name, so only authors alike in every field are one. */
export function distinct<Item extends object>(items: readonly Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item, Object.keys(item).sort()), item])).values()];
}

export const bylineOf = (authors: readonly Author[]): string => authors.map(({ name }) => name).join('; ');

export async function editionOf(metadata: Metadata, version: string, time: Date): Promise<Edition> {
  const { title, description, doi, url, keywords, corpora = {} } = metadata;
  const date = time.toISOString().slice(0, 10);
  const authors = distinct(metadata.authors.map((author) => (typeof author === 'string' ? { name: author } : author)));
  const license = await licenseOf(metadata, date.slice(0, 4), bylineOf(authors));
  const credits = new Map(Object.entries(corpora));
  return { name: nameOf(title), title, version, date, authors, license, description, doi, url, keywords, credits };
}

/** The time of the release. `SOURCE_DATE_EPOCH` stands in for the clock, so that a release can be built again. */
export function releaseTime(): Date {
  const epoch = process.env.SOURCE_DATE_EPOCH;
  if (!epoch) return new Date();
  if (/^\d{1,10}$/.test(epoch)) return new Date(Number(epoch) * 1000);
  throw new VpclexError('usage', `SOURCE_DATE_EPOCH is "${epoch}".`, { hint: 'Set it to whole seconds since 1970.' });
}
