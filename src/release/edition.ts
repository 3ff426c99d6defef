import { type License, licenseOf } from './license.js';
import type { Author, CorpusCredit, Metadata } from './metadata.js';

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

/** The name under which the metadata credits every corpus that it does not name. */
export const ALL_OTHERS = '*';

export const creditFor = ({ credits }: Edition, corpus: string): CorpusCredit =>
  credits.get(corpus) ?? credits.get(ALL_OTHERS) ?? {};

export const bylineOf = (authors: readonly Author[]): string => authors.map(({ name }) => name).join('; ');

export async function editionOf(metadata: Metadata, version: string, time: Date): Promise<Edition> {
  const { title, description, doi, url, keywords, corpora = {} } = metadata;
  const date = time.toISOString().slice(0, 10);
  const authors = metadata.authors.map((author) => (typeof author === 'string' ? { name: author } : author));
  const license = await licenseOf(metadata, date.slice(0, 4), bylineOf(authors));
  const credits = new Map(Object.entries(corpora));
  return { name: nameOf(title), title, version, date, authors, license, description, doi, url, keywords, credits };
}
