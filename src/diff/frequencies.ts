import { type Key, entryId } from '../core/key.js';
import type { Entry, Lexicon, Omitted } from '../lexicon/index.js';
import { type Rate, dispersion } from './statistics.js';
import type { Sample } from './verdict.js';

/** Fewer blocks than this say nothing about spread: leaving one out would be leaving out much of the corpus. */
const FEWEST_BLOCKS = 4;

/** What one lexicon has of one key. The figures are absent where the lexicon has no counts. */
export interface Frequency {
  /** `omitted`: the corpus has tokens, but they made no entry. */
  readonly status: 'entry' | 'omitted' | 'absent';
  readonly reason?: Omitted['reason'];
  readonly count?: number;
  readonly perMillion?: number;
  readonly documents?: number;
  /** Gries's DP. */
  readonly dispersion?: number;
}

/** A lexicon, arranged for looking up keys by their ids. */
export class Frequencies {
  readonly entries: ReadonlyMap<string, Entry>;
  readonly omitted: ReadonlyMap<string, Omitted>;
  /** 0 where the lexicon has no counts. */
  readonly words: number;
  /** The spread buckets that hold any words, with no tokens. There are none where they could not show a spread. */
  readonly parts: readonly Rate[];
  /** The place of each bucket among the parts. */
  private readonly places = new Map<number, number>();

  constructor(readonly lexicon: Lexicon) {
    const { header, entries, omitted = [] } = lexicon;
    this.entries = new Map(entries.map((entry) => [entry.id, entry]));
    this.omitted = new Map(omitted.map((key) => [entryId(key), key]));
    const uncounted = entries.some(({ count, review }) => count === undefined && review === undefined);
    this.words = uncounted ? 0 : (header.size?.words ?? 0);
    const filled = [...(header.spread?.words.entries() ?? [])].filter(([, words]) => words > 0);
    const telling = filled.length >= (header.spread?.unit === 'block' ? FEWEST_BLOCKS : 2) ? filled : [];
    this.parts = telling.map(([, total]) => ({ count: 0, total }));
    telling.forEach(([bucket], place) => this.places.set(bucket, place));
  }

  /** The tokens of a key among the corpus's words, whether or not they made an entry. */
  sample(id: string): Sample {
    const entry = this.entries.get(id);
    const { count = 0, spread = [] } = entry ?? this.omitted.get(id) ?? {};
    const parts = count > 0 && spread.length === 0 ? [] : this.parts.slice();
    for (const [bucket, tokens] of spread) {
      const place = this.places.get(bucket);
      if (place !== undefined) parts[place] = { count: tokens, total: parts[place].total };
    }
    const oneDocument = entry?.counts?.documents === 1 && (this.lexicon.header.size?.documents ?? 1) > 1;
    return { count, total: this.words, parts, oneDocument };
  }

  frequency(id: string, sample: Sample): Frequency {
    const entry = this.entries.get(id);
    const reason = this.omitted.get(id)?.reason;
    const status = entry ? 'entry' : reason ? 'omitted' : 'absent';
    if (this.words === 0) return { status, reason };
    return {
      status,
      reason,
      count: sample.count,
      perMillion: (sample.count / this.words) * 1e6,
      documents: sample.count === 0 ? 0 : entry?.counts?.documents,
      dispersion: sample.count > 0 && sample.parts.length > 0 ? dispersion(sample.parts) : undefined,
    };
  }

  /** Whether the settings let this key be found at all. If not, a count of 0 says nothing about the corpus. */
  sought({ particle, directional }: Key & Pick<Entry, 'directional'>): boolean {
    const { settings } = this.lexicon.header;
    if (!settings) return true;
    if (directional && !settings.directional && this.lexicon.formatVersion === 1) return false;
    return particle === undefined ? settings.frames === 'all' : settings.particles.includes(particle);
  }
}
