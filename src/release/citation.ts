import { extname } from 'node:path';
import { dump } from 'js-yaml';
import { sha256 } from '../io/hash.js';
import { CONTENTS, type FileName, type Files, inOrder } from './files.js';
import { type Edition, distinct } from './edition.js';
import type { Author } from './metadata.js';
import type { Source } from './public.js';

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
    authors: distinct(authors.map(citedAuthor)),
    version,
    'date-released': date,
    ...(license.citable ? { license: license.id } : { 'license-url': license.url }),
    abstract: description,
    doi,
    url,
    keywords,
  };
  return dump(citation, { lineWidth: -1, noRefs: true });
}

/** Called `json`, these are taken by Frictionless for descriptions of tables, by a field and by name, and found invalid. */
const JSON_FORMATS: Partial<Record<FileName, string>> = {
  'lexicon.json': 'vpclex',
  'lexicon.schema.json': 'jsonschema',
};

/** Data Package 2, describing `files`. */
export function dataPackage(edition: Edition, sources: readonly Source[], files: Files): string {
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
    // A licence's name here may not hold the plus of GPL-2.0+.
    licenses: [
      { name: license.url && /^[\w.-]+$/.exec(license.id)?.[0], path: license.url ?? 'LICENSE', title: license.name },
    ],
    contributors: authors.map(({ name, orcid, affiliation }) => {
      return { title: name, path: orcid, organization: affiliation, roles: ['creator'] };
    }),
    sources: sources.map(({ name, credit }) => ({ title: name, path: credit.url })),
    resources: inOrder(files).map(([path, content]) => ({
      name: path.toLowerCase(),
      path,
      format: JSON_FORMATS[path as FileName] ?? (extname(path).slice(1) || 'txt'),
      mediatype: CONTENTS[path as FileName].type,
      encoding: 'utf-8',
      bytes: content.length,
      hash: `sha256:${sha256(content)}`,
    })),
  };
  return `${JSON.stringify(descriptor, null, 2)}\n`;
}
