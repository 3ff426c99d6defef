import { basename, dirname, resolve, sep } from 'node:path';
import { counted } from '../core/terminal.js';
import { type Header, type Lexicon, readLexicon } from '../lexicon/index.js';
import { repeatsWarning } from '../lexicon/repeats.js';
import type { Frequencies } from './frequencies.js';

const MOST_WARNINGS = 4;

/** A lexicon, with what the output calls it. */
export interface NamedLexicon {
  readonly name: string;
  readonly lexicon: Lexicon;
}

/** What a comparison says of each lexicon as a whole. */
export interface Source {
  readonly name: string;
  readonly entries: number;
  /** Absent where the lexicon has no counts. */
  readonly words?: number;
  readonly documents?: number;
  /** What the spread is measured on. Absent where it could not be measured. */
  readonly spread?: 'document' | 'block';
}

/** `fiction` for `out/fiction.json`, `out/fiction/lexicon.json` or `fiction-lexicon`, with more of the path where needed. */
function shortNames(paths: readonly string[]): string[] {
  const steps = paths.map((path) => {
    const full = resolve(path);
    return (basename(full) === 'lexicon.json' ? dirname(full) : full)
      .replace(/(-lexicon)?(\.json(\.\w+)?)?$/, '')
      .split(sep);
  });
  for (const length of [1, 2]) {
    const names = steps.map((path) => path.slice(-length).join('/'));
    if (new Set(names).size === names.length) return names;
  }
  return steps.map((path, index) => `${path.at(-1)} (${index + 1})`);
}

/** Reads lexicons, and names each after its file or folder. */
export async function readNamedLexicons(paths: readonly string[]): Promise<NamedLexicon[]> {
  const lexicons: NamedLexicon[] = [];
  for (const [index, name] of shortNames(paths).entries()) {
    lexicons.push({ name, lexicon: await readLexicon(paths[index]) });
  }
  return lexicons;
}

export function sourceOf(name: string, { lexicon, words, parts }: Frequencies): Source {
  const { size, spread } = lexicon.header;
  const source = { name, entries: lexicon.entries.length };
  if (words === 0) return source;
  return { ...source, words, documents: size?.documents, spread: parts.length > 0 ? spread?.unit : undefined };
}

/** All that decides what is found, besides the corpus. */
function conditionsOf({ generator, settings }: Header): Record<string, string | number | boolean | undefined> {
  const particles = settings?.particles.toSorted().join();
  return { version: generator.version, models: generator.models, ...settings, particles };
}

function conditionWarnings(headers: readonly Header[]): string[] {
  const conditions = headers.filter(({ settings }) => settings).map(conditionsOf);
  const differences = Object.keys(conditions[0] ?? {}).flatMap((name) => {
    const values = conditions.map((condition) => condition[name] ?? 'none');
    if (new Set(values).size === 1) return [];
    return name === 'particles' ? name : `${name} (${values.join(', ')})`;
  });
  if (differences.length === 0) return [];
  const list = differences.join('; ');
  return [`The lexicons were made with different settings or models: ${list}. A difference may come from that alone.`];
}

function sourceWarning(name: string, { lexicon, words, parts }: Frequencies): string | undefined {
  if (words === 0) return `${name} has no counts, so only entries are compared, and not frequencies.`;
  if (parts.length === 0 && lexicon.header.grouping?.unit === 'document' && lexicon.header.size?.documents === 1) {
    return `${name} has one document, and no finding may rest on one document.`;
  }
  if (parts.length === 0) {
    return `${name} is too small to show how its tokens are spread, so one repetitive passage could make a finding.`;
  }
  const { spread, size } = lexicon.header;
  if (spread?.unit === 'document' && size && parts.some(({ total }) => total > 0.9 * words)) {
    const documents = counted(size.documents, 'document');
    return `Of the ${documents} of ${name}, one holds nearly all the words, and no finding may rest on one document.`;
  }
  return undefined;
}

/** Whatever should make a reader doubt the comparison. */
export function warningsFor(names: readonly string[], sides: readonly Frequencies[]): string[] {
  const doubts = sides.flatMap((side, index) => sourceWarning(names[index], side) ?? []);
  const more = doubts.splice(MOST_WARNINGS).length;
  return [
    ...conditionWarnings(sides.map(({ lexicon }) => lexicon.header)),
    ...doubts,
    ...(more > 0 ? [`The like holds of ${counted(more, 'other')}.`] : []),
    ...[repeatsWarning(sides.flatMap(({ lexicon }) => lexicon.entries)) ?? []].flat(),
  ];
}
