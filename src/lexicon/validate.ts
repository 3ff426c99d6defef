import { VpclexError } from '../errors.js';
import { ruleFaults } from './rules.js';
import { type Fault, schemaFaults } from './schema.js';
import { type Entry, FORMAT_VERSION, type Lexicon, type Omitted } from './types.js';

/** The entries and omitted keys that are sound enough for the rules to be tried on them. */
function* soundItems(lexicon: Partial<Lexicon>, faults: readonly Fault[]): Iterable<[string, Entry | Omitted]> {
  const unsound = new Set(faults.map(({ path }) => path.split('/', 3).join('/')));
  for (const list of ['entries', 'omitted'] as const) {
    if (unsound.has(`/${list}`)) continue;
    for (const [index, item] of (lexicon[list] ?? []).entries()) {
      const path = `/${list}/${index}`;
      if (!unsound.has(path)) yield [path, item];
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
