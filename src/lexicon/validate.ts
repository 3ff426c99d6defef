import { VpclexError } from '../core/errors.js';
import { keyOf } from '../core/key.js';
import { type PlacedItem, ruleFaults } from './rules.js';
import { type Fault, schemaFaults } from './schema.js';
import { FORMAT_VERSION, type Lexicon } from './types.js';

const KEY_FIELD = /^(\/\w+\/\d+)\/(?:verb|particle|frame|preposition)$/;

/** What the rules can be tried on: each item that fits the schema, and of any other its key, if that fits. */
function* soundItems(lexicon: Partial<Lexicon>, faults: readonly Fault[]): Iterable<PlacedItem> {
  const paths = faults.map(({ path }) => path);
  const faulty = new Set(paths.map((path) => path.split('/', 3).join('/')));
  const faultyKeys = new Set(paths.flatMap((path) => KEY_FIELD.exec(path)?.[1] ?? []));
  for (const list of ['entries', 'omitted', 'unmatched'] as const) {
    if (faulty.has(`/${list}`)) continue;
    for (const [index, item] of (lexicon[list] ?? []).entries()) {
      const path = `/${list}/${index}`;
      if (faulty.size === 0 || !faulty.has(path))
        yield { list, index, item: list === 'unmatched' ? keyOf(item) : item };
      else if (item?.verb && item.frame && !faultyKeys.has(path)) yield { list, index, item: keyOf(item) };
    }
  }
}

/** Every fault of a would-be lexicon, by the schema and by the rules that a schema cannot state. */
export function lexiconFaults(data: unknown): Fault[] {
  if (typeof data !== 'object' || data === null || !('formatVersion' in data || 'entries' in data)) {
    return [{ path: '', message: 'is no lexicon: it has neither "formatVersion" nor "entries"' }];
  }
  const { formatVersion } = data as { formatVersion?: unknown };
  if (typeof formatVersion === 'number' && formatVersion > FORMAT_VERSION) {
    const message = `is ${formatVersion}, but this vpclex reads format ${FORMAT_VERSION}; upgrade vpclex to read it`;
    return [{ path: '/formatVersion', message }];
  }
  const faults = schemaFaults('lexicon', data);
  const lexicon = data as Partial<Lexicon>;
  const header = faults.some(({ path }) => path.startsWith('/header')) ? undefined : lexicon.header;
  return faults.concat(ruleFaults(soundItems(lexicon, faults), header));
}

/** `/entries/3/count: must be integer, but is "4"` */
export function faultText({ path, message }: Fault): string {
  return `${path || '/'}: ${message}`;
}

/** Returns the data as a lexicon, or throws with its first fault. */
export function checkLexicon(data: unknown, file?: string): Lexicon {
  const [first, ...others] = lexiconFaults(data);
  if (!first) return data as Lexicon;
  const more = others.length > 0 ? ` (and ${others.length} more)` : '';
  const hint = file !== undefined && more ? 'Run "vpclex validate" on it to see every fault.' : undefined;
  throw new VpclexError('invalid-lexicon', `Invalid lexicon: ${faultText(first)}${more}.`, { file, hint });
}
