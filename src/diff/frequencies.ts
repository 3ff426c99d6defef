import { entryId } from '../core/key.js';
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
  /** Of `count`, the tokens that only repeat an earlier sentence. */
  readonly repeats?: number;
  readonly perMillion?: number;
  /** Absent where several frames are joined, since they may share documents. */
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

  private known(ids: readonly string[]): (Entry | Omitted)[] {
    return ids.flatMap((id) => this.entries.get(id) ?? this.omitted.get(id) ?? []);
  }

  private documents(keys: readonly Partial<Entry>[]): number | undefined {
    const attested = keys.filter(({ count }) => count);
    return attested.length > 1 ? undefined : attested.length && attested[0].counts?.documents;
  }

  /** The tokens of some keys among the corpus's words, whether or not they made entries. */
  sample(ids: readonly string[]): Sample {
    const keys = this.known(ids);
    const parts = keys.some(({ count, spread }) => count && !spread?.length) ? [] : this.parts.slice();
    let [count, repeats] = [0, 0];
    for (const key of keys) {
      count += key.count ?? 0;
      repeats += key.repeats ?? 0;
      for (const [bucket, tokens] of parts.length > 0 ? (key.spread ?? []) : []) {
        const place = this.places.get(bucket);
        if (place !== undefined) parts[place] = { count: parts[place].count + tokens, total: parts[place].total };
      }
    }
    const oneDocument = this.documents(keys) === 1 && (this.lexicon.header.size?.documents ?? 1) > 1;
    return { count, total: this.words, parts, repeats, oneDocument: oneDocument || this.isLoneDocument };
  }

  /** A group of one document, where the other groups are compared by their documents. */
  private get isLoneDocument(): boolean {
    const { grouping, size } = this.lexicon.header;
    return this.lexicon.header.groups === undefined && grouping?.unit === 'document' && size?.documents === 1;
  }

  frequency(ids: readonly string[], sample: Sample): Frequency {
    const isEntry = ids.some((id) => this.entries.has(id));
    const reason = isEntry ? undefined : (this.known(ids) as Omitted[]).at(0)?.reason;
    const status = isEntry ? 'entry' : reason ? 'omitted' : 'absent';
    if (this.words === 0) return { status, reason };
    return {
      status,
      reason,
      count: sample.count,
      repeats: sample.repeats || undefined,
      perMillion: (sample.count / this.words) * 1e6,
      documents: this.documents(this.known(ids)),
      dispersion: sample.count > 0 && sample.parts.length > 0 ? dispersion(sample.parts) : undefined,
    };
  }

  /** Whether the settings let this key be found at all. If not, a count of 0 says nothing about the corpus. */
  sought({ particle, preposition, directional }: Pick<Entry, 'particle' | 'preposition' | 'directional'>): boolean {
    const { settings } = this.lexicon.header;
    if (!settings || (particle ?? preposition) === undefined) return true;
    if (directional && !settings.directional && this.lexicon.formatVersion === 1) return false;
    return particle === undefined ? settings.frames === 'all' : settings.particles.includes(particle);
  }
}
