import { dirname, resolve } from 'node:path';
import { CORE_SCHEMA, type YAMLException, load } from 'js-yaml';
import { VpclexError } from '../core/errors.js';
import { readTextFile } from '../io/text-file.js';
import { faultText, schemaFaults } from '../lexicon/index.js';

export interface Author {
  /** A person is written `Family, Given`. A name with no comma is cited as it stands. */
  readonly name: string;
  readonly affiliation?: string;
  readonly orcid?: string;
}

export interface CorpusCredit {
  readonly title?: string;
  readonly license?: string;
  readonly url?: string;
}

/** As `schemas/release.schema.json` has it. */
export interface Metadata {
  readonly title: string;
  readonly authors: readonly (string | Author)[];
  /** An SPDX identifier, or with `licenseFile` any name. */
  readonly license: string;
  readonly licenseFile?: string;
  readonly description?: string;
  readonly doi?: string;
  readonly url?: string;
  readonly keywords?: readonly string[];
  readonly corpora?: Readonly<Record<string, CorpusCredit>>;
}

const FLAGS = { title: '--title', authors: '--author', license: '--license' } as const;

/** In characters. Credits for ten thousand files take under a quarter of this. */
const LARGEST_METADATA = 1e7;

/** An alias stands for a whole value, which may hold aliases or itself, so a few lines can stand for terabytes. */
function outgrows(data: unknown, limit: number): boolean {
  const pending = [data];
  for (let size = 0; pending.length > 0;) {
    const value = pending.pop();
    const fields = typeof value === 'object' && value !== null ? Object.entries(value) : [];
    for (const [name, field] of fields) {
      size += name.length + (typeof field === 'string' ? field.length : 0) + 16;
      pending.push(field);
    }
    if (size > limit) return true;
  }
  return false;
}

/** Reads YAML, and so JSON too. */
export function parseYaml(text: string, file?: string): unknown {
  const data = loadYaml(text, file);
  if (!outgrows(data, LARGEST_METADATA)) return data;
  throw new VpclexError('too-large', 'is over 10 MB once its aliases are written out.', {
    file,
    hint: 'Take out the aliases (*name) that stand for other aliases.',
  });
}

function loadYaml(text: string, file?: string): unknown {
  try {
    // Text from a web page may have a no-break space where YAML needs a plain one.
    return load(text.replace(/(?<=[:-])\u00a0/g, ' '), { schema: CORE_SCHEMA });
  } catch (cause) {
    const { reason, mark } = cause as Partial<YAMLException>;
    const line = mark && mark.line + 1;
    throw new VpclexError('invalid-metadata', `is neither YAML nor JSON: ${reason}.`, { file, line, cause });
  }
}

async function readMetadata(file: string): Promise<Partial<Metadata>> {
  const data = parseYaml(await readTextFile(file), file);
  if (typeof data !== 'object' || data === null || Array.isArray(data)) {
    throw new VpclexError('invalid-metadata', 'holds no fields.', { file, hint: 'Begin with "title: ...".' });
  }
  const metadata: Partial<Metadata> = data;
  const { licenseFile } = metadata;
  return typeof licenseFile === 'string' ? { ...metadata, licenseFile: resolve(dirname(file), licenseFile) } : metadata;
}

/** Text as it is meant, after pasting: with no space at its ends, and a DOI without its resolver. */
function tidied(fields: object): object {
  const tidy = (name: string, value: unknown): unknown => {
    if (typeof value !== 'string') return value;
    return name === 'doi' ? value.trim().replace(/^(https?:\/\/(dx\.)?doi\.org\/|doi:)/i, '') : value.trim();
  };
  return JSON.parse(JSON.stringify(fields), tidy) as object;
}

/** The file's fields, overruled by those given, and checked. Nothing that is missing is made up. */
export async function gatherMetadata(given: Partial<Metadata>, file?: string): Promise<Metadata> {
  const fromFile = file === undefined ? {} : await readMetadata(file);
  const overruling = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  // The file's licence text belongs to the file's licence.
  const replaced = given.license !== undefined && given.license !== (fromFile.license ?? given.license);
  const metadata = tidied({ ...fromFile, ...(replaced && { licenseFile: undefined }), ...overruling });

  const missing = Object.entries(FLAGS).filter(([field]) => !(field in metadata));
  if (missing.length > 0 && file === undefined) {
    throw new VpclexError('usage', 'A release needs a title, an author and a licence.', {
      hint: `Give ${missing.map(([, flag]) => flag).join(', ')}, or a --metadata file.`,
    });
  }
  const faults = schemaFaults('release', metadata);
  if (faults.length > 0) {
    const inFile = file !== undefined && faults.some(({ path }) => !(path.split('/')[1] in overruling));
    throw new VpclexError(inFile ? 'invalid-metadata' : 'usage', `Bad metadata: ${faults.map(faultText).join('; ')}.`, {
      file: inFile ? file : undefined,
      hint: 'docs/publishing.md lists the fields.',
    });
  }
  return metadata as Metadata;
}
