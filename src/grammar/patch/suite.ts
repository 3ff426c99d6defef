/** A patch's test suite, as plain text and as an [incr tsdb()] profile. */
import { entryId } from '../../core/key.js';
import { shippedTemplate } from '../../render/template.js';
import { oneLine, verbTypeNamed } from '../../tdl/index.js';
import { type Frames, examplesOf, framesOf } from './frames.js';
import type { Patch } from './plan.js';

const EXAMPLES = { perEntry: 2, maxWords: 20 };

/** The frames of each added entry, by its id. An imported entry of a rare type has none. */
export function framesByEntry({ added, spellings }: Patch): Map<string, Frames> {
  const frames = new Map<string, Frames>();
  const verbs = new Set<string>();
  for (const { entry, definitions } of added) {
    if (!definitions.some(({ type }) => verbTypeNamed(type)?.use === 'written')) continue;
    // One entry of a verb is enough to test its spelling.
    frames.set(entryId(entry), framesOf(entry, spellings.get(entry.verb)!, !verbs.has(entry.verb)));
    verbs.add(entry.verb);
  }
  return frames;
}

interface Item {
  readonly input: string;
  readonly origin: string;
  readonly starred: boolean;
  /** The identifiers of the entries that it tests. */
  readonly ids: Set<string>;
}

function itemsOf(patch: Patch): Item[] {
  const items = new Map<string, Item>();
  const frames = framesByEntry(patch);
  for (const { entry, definitions } of patch.added) {
    const add = (input: string, origin: string, starred = false): void => {
      const item = items.get(input) ?? { input, origin, starred, ids: new Set() };
      for (const { id } of definitions) item.ids.add(id);
      items.set(input, item);
    };
    const { good = [], misordered = [], starred = [] } = frames.get(entryId(entry)) ?? {};
    for (const [sentence] of good.flat()) add(sentence, 'frame');
    for (const sentence of [...misordered, ...starred]) add(sentence, 'frame', true);
    for (const { text, corpus } of examplesOf(entry, EXAMPLES.maxWords).slice(0, EXAMPLES.perEntry)) add(text, corpus);
  }
  return [...items.values()];
}

const field = (value: string | number = ''): string =>
  oneLine(String(value)).replaceAll('\\', '\\\\').replaceAll('@', '\\s');

const lines = (texts: readonly string[]): string => texts.map((text) => `${text}\n`).join('');

export function suiteFiles(patch: Patch): Record<string, string> {
  const items = itemsOf(patch);
  const relations = shippedTemplate('patch/relations').source;
  const columns = relations.split('\n\n')[0].match(/\bi-\S+/g)!;
  const rows = items.map(({ input, origin, starred, ids }, index) => {
    const values: Record<string, string | number> = {
      'i-id': index + 1,
      'i-origin': origin,
      'i-difficulty': 1,
      'i-input': input,
      'i-wf': starred ? 0 : 1,
      'i-length': input.split(' ').length,
      'i-comment': [...ids].join(' '),
    };
    return columns.map((name) => field(values[name])).join('@');
  });
  return {
    'testsuite.txt': lines(items.map(({ input, starred }) => (starred ? `*${input}` : input))),
    'testsuite/item': lines(rows),
    'testsuite/relations': relations,
  };
}
