import { oneLine } from '../../tdl/index.js';
import type { Patch } from './plan.js';

/** The columns of the `item` relation of [incr tsdb()]. */
const COLUMNS = {
  'i-id': ':integer :key',
  'i-origin': ':string',
  'i-register': ':string',
  'i-format': ':string',
  'i-difficulty': ':integer',
  'i-category': ':string',
  'i-input': ':string',
  'i-tokens': ':string',
  'i-gloss': ':string',
  'i-translation': ':string',
  'i-wf': ':integer',
  'i-length': ':integer',
  'i-comment': ':string',
  'i-author': ':string',
  'i-date': ':date',
} as const;

type Item = Partial<Record<keyof typeof COLUMNS, string | number>>;

const field = (value: string | number = ''): string =>
  oneLine(String(value)).replaceAll('\\', '\\\\').replaceAll('@', '\\s');

const lines = (texts: readonly string[]): string => texts.map((text) => `${text}\n`).join('');

function itemsOf({ added }: Patch): Item[] {
  const sentences = new Map<string, { origin: string; ids: Set<string> }>();
  for (const { entry, definitions } of added) {
    for (const { text, corpus } of entry.examples ?? []) {
      // In a plain test suite, a leading asterisk marks a sentence as ungrammatical.
      const input = oneLine(text).replace(/^[* ]+/, '');
      const sentence = sentences.get(input) ?? { origin: corpus, ids: new Set() };
      for (const { id } of definitions) sentence.ids.add(id);
      sentences.set(input, sentence);
    }
  }
  return [...sentences].map(([input, { origin, ids }], index) => ({
    'i-id': index + 1,
    'i-origin': origin,
    'i-difficulty': 1,
    'i-input': input,
    'i-wf': 1,
    'i-length': input.split(' ').length,
    'i-comment': [...ids].join(' '),
  }));
}

/** The sentences that attest the new entries, as an [incr tsdb()] skeleton and as plain text. */
export function suiteFiles(patch: Patch): Record<string, string> {
  const items = itemsOf(patch);
  const names = Object.keys(COLUMNS) as (keyof Item)[];
  return {
    'testsuite.txt': lines(items.map((item) => String(item['i-input']))),
    'testsuite/item': lines(items.map((item) => names.map((name) => field(item[name])).join('@'))),
    'testsuite/relations': lines(['item:', ...names.map((name) => `  ${name} ${COLUMNS[name]}`)]),
  };
}
