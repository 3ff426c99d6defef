import type { Lexicon } from './types.js';

const block = (open: string, lines: readonly string[], close: string): string =>
  lines.length === 0 ? open + close : `${open}\n${lines.join(',\n')}\n${close}`;

const list = (items: readonly unknown[]): string =>
  block(
    '[',
    items.map((item) => JSON.stringify(item)),
    ']',
  );

const record = (fields: object): string =>
  block(
    '{',
    Object.entries(fields)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `${JSON.stringify(name)}:${JSON.stringify(value)}`),
    '}',
  );

/** JSON with one entry a line, so that it is compact and yet `grep` and `git diff` work on it. */
export function lexiconJson({ formatVersion, header, entries, omitted, unmatched, review, verbs }: Lexicon): string {
  const fields = [`"formatVersion":${formatVersion}`, `"header":${record(header)}`, `"entries":${list(entries)}`];
  if (omitted) fields.push(`"omitted":${list(omitted)}`);
  if (unmatched) fields.push(`"unmatched":${list(unmatched)}`);
  if (review) {
    const lists = Object.entries(review).map(([name, items]) => `"${name}":${list(items as unknown[])}`);
    fields.push(`"review":${block('{', lists, '}')}`);
  }
  if (verbs) fields.push(`"verbs":${record(verbs)}`);
  return `${block('{', fields, '}')}\n`;
}
