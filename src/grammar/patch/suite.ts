/** A patch's test suite, as plain text and as an [incr tsdb()] profile. */
import { partitionBy } from '../../core/partition.js';
import { entryId } from '../../core/key.js';
import { shippedTemplate } from '../../render/template.js';
import { oneLine, verbTypeNamed } from '../../tdl/index.js';
import { type Frames, examplesOf, framesOf } from './frames.js';
import type { Addition, Patch } from './patch.js';

const EXAMPLES = { perEntry: 2, maxWords: 20 };

/** The frames of each added entry, by its id. An imported entry of a rare type has none. */
export function framesByEntry({ added, spellings }: Pick<Patch, 'added' | 'spellings'>): Map<string, Frames> {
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

/** Turns the sentences of each entry into the entries of each sentence. */
export function additionsBySentence(
  added: readonly Addition[],
  sentencesOf: (addition: Addition) => readonly string[],
): Map<string, Addition[]> {
  const found = new Map<string, Addition[]>();
  for (const addition of added) {
    for (const sentence of sentencesOf(addition)) {
      if (found.has(sentence)) found.get(sentence)!.push(addition);
      else found.set(sentence, [addition]);
    }
  }
  return found;
}

interface Item {
  readonly input: string;
  readonly origin: string;
  readonly starred: boolean;
  /** The entries that it tests. */
  readonly additions: readonly Addition[];
}

/** One verb's frames at a time, then its examples, so that a large suite is never in memory whole. */
function* itemsOf({ added, spellings }: Patch): Generator<Item> {
  const examples = (addition: Addition): { text: string; corpus: string }[] =>
    examplesOf(addition.entry, EXAMPLES.maxWords).slice(0, EXAMPLES.perEntry);
  const unlisted = additionsBySentence(added, (addition) => examples(addition).map(({ text }) => text));
  for (const ofVerb of partitionBy(added, ({ entry }) => entry.verb).values()) {
    const frames = framesByEntry({ added: ofVerb, spellings });
    const uses = ofVerb.flatMap((addition) => {
      const { good = [], starred = [] } = frames.get(entryId(addition.entry)) ?? {};
      const inputs = [...good.flat().map(([input]) => input), ...starred];
      return inputs.map((input) => ({ input, addition, starred: starred.includes(input) }));
    });
    for (const [input, same] of partitionBy(uses, (use) => use.input)) {
      // "Bossed about the essay" is starred for a split-only entry, but right for a prepositional verb.
      const starred = same.every((use) => use.starred);
      yield { input, origin: 'frame', starred, additions: same.map((use) => use.addition) };
    }
    for (const { text, corpus } of ofVerb.flatMap(examples)) {
      const additions = unlisted.get(text);
      if (unlisted.delete(text)) yield { input: text, origin: corpus, starred: false, additions: additions! };
    }
  }
}

const field = (value: string | number = ''): string =>
  oneLine(String(value)).replaceAll('\\', '\\\\').replaceAll('@', '\\s');

function* plainLines(patch: Patch): Generator<string> {
  for (const { input, starred } of itemsOf(patch)) yield `${starred ? '*' : ''}${input}\n`;
}

function* profileRows(patch: Patch, relations: string): Generator<string> {
  const columns = relations.split('\n\n')[0].match(/\bi-\S+/g)!;
  let number = 0;
  for (const { input, origin, starred, additions } of itemsOf(patch)) {
    const values: Record<string, string | number> = {
      'i-id': ++number,
      'i-origin': origin,
      'i-difficulty': 1,
      'i-input': input,
      'i-wf': starred ? 0 : 1,
      'i-length': input.split(' ').length,
      'i-comment': [...new Set(additions)].flatMap(({ definitions }) => definitions.map(({ id }) => id)).join(' '),
    };
    yield `${columns.map((name) => field(values[name])).join('@')}\n`;
  }
}

export function suiteFiles(patch: Patch): Record<string, () => Iterable<string>> {
  const relations = shippedTemplate('patch/relations').source;
  return {
    'testsuite.txt': () => plainLines(patch),
    'testsuite/item': () => profileRows(patch, relations),
    'testsuite/relations': () => [relations],
  };
}
