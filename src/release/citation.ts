import { extname } from 'node:path';
import { dump } from 'js-yaml';
import type { Header } from '../lexicon/index.js';
import { CONTENTS, type FileName, type Files, inOrder, sha256 } from './contents.js';
import { type Edition, creditFor } from './edition.js';
import type { Author } from './metadata.js';

/** Which words of a name are the family's cannot be guessed, so only a name with one comma is taken apart. */
function citedAuthor({ name, affiliation, orcid }: Author): object {
  const [, family, given] = /^([^,]+), *([^,]+)$/.exec(name) ?? [];
  return family ? { 'family-names': family.trim(), 'given-names': given, affiliation, orcid } : { name, orcid };
}

/** Citation File Format 1.2.0. */
export function citationCff({
  title,
  authors,
  version,
  date,
  license,
  description,
  doi,
  url,
  keywords,
}: Edition): string {
  const citation = {
    'cff-version': '1.2.0',
    message: 'If you use this lexicon, please cite it as below.',
    type: 'dataset',
    title,
    authors: authors.map(citedAuthor),
    version,
    'date-released': date,
    // The format allows SPDX identifiers only.
    license: license.url && license.id,
    abstract: description,
    doi,
    url,
    keywords,
  };
  return dump(citation, { lineWidth: -1, noRefs: true });
}

/** Data Package 2, describing `files`. */
export function dataPackage(edition: Edition, { corpora }: Header, files: Files): string {
  const { name, title, description, version, date, doi, url, keywords, license, authors } = edition;
  const descriptor = {
    $schema: 'https://datapackage.org/profiles/2.0/datapackage.json',
    name,
    id: doi && `https://doi.org/${doi}`,
    title,
    description,
    version,
    created: `${date}T00:00:00Z`,
    homepage: url,
    keywords,
    licenses: [{ name: license.url && license.id, path: license.url ?? 'LICENSE', title: license.name }],
    contributors: authors.map(({ name, orcid, affiliation }) => {
      return { title: name, path: orcid, organization: affiliation, roles: ['creator'] };
    }),
    sources: corpora.map(({ name }) => {
      const credit = creditFor(edition, name);
      return { title: credit.title ? `${name}: ${credit.title}` : name, path: credit.url };
    }),
    resources: inOrder(files).map(([path, content]) => ({
      name: path.toLowerCase(),
      path,
      format: extname(path).slice(1) || 'txt',
      mediatype: CONTENTS[path as FileName].type,
      encoding: 'utf-8',
      bytes: content.length,
      hash: `sha256:${sha256(content)}`,
    })),
  };
  return `${JSON.stringify(descriptor, null, 2)}\n`;
}
