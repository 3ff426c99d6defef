import type { Lexicon } from './types.js';

/** A list with an item a line, or an object with a field a line. */
function* lines(value: object): Iterable<string> {
  const isList = Array.isArray(value);
  let before = '\n';
  yield isList ? '[' : '{';
  for (const [name, item] of isList ? value.entries() : Object.entries(value)) {
    if (item === undefined) continue;
    yield before + (isList ? '' : `${JSON.stringify(name)}:`) + JSON.stringify(item);
    before = ',\n';
  }
  yield (before === '\n' ? '' : '\n') + (isList ? ']' : '}');
}

function* sections(fields: Readonly<Record<string, object | undefined>>, before: string): Iterable<string> {
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined) continue;
    yield `${before}\n"${name}":`;
    yield* name === 'review' ? sections({ ...value }, '{') : lines(value);
    before = ',';
  }
  yield '\n}';
}

/** JSON with one entry a line, so that it is compact and yet `grep` and `git diff` work on it. */
export function* renderJson({
  formatVersion,
  header,
  entries,
  omitted,
  unmatched,
  review,
  verbs,
}: Lexicon): Iterable<string> {
  yield* sections({ header, entries, omitted, unmatched, review, verbs }, `{\n"formatVersion":${formatVersion},`);
  yield '\n';
}

export const lexiconJson = (lexicon: Lexicon): string => [...renderJson(lexicon)].join('');
