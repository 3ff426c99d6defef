import type { Model } from '../../neural/model.js';

/** What the dictionaries say of a verb and a particle word, as a set of bits. It is a feature, never a filter. */
export enum Listing {
  ErgIntransitive = 1,
  ErgTransitive = 2,
  /** A VPC with another frame. */
  ErgOther = 4,
  ErgPrepositional = 8,
  /** In today's ERG, as a VPC or as a prepositional verb. */
  ErgToday = 16,
  WordNet = 32,
  PropBank = 64,
  /** In a user's own gold data. */
  User = 128,
  /** In the project's own list of established phrasal verbs, with this valence. */
  Intransitive = 256,
  Transitive = 512,
}

export const ERG_VPC = Listing.ErgIntransitive | Listing.ErgTransitive | Listing.ErgOther;

export interface DictionaryTables {
  readonly listings: Record<string, Record<string, number>>;
  /** Verbs of moving, carrying and looking, with which a particle word is apt to give only a direction. */
  readonly motion: readonly string[];
}

interface ListedPair {
  readonly verb: string;
  readonly particle: string;
}

export class Dictionary {
  private readonly listings: Map<string, Map<string, number>>;
  private readonly motion: Set<string>;

  constructor(readonly tables: DictionaryTables) {
    const verbs = Object.entries(tables.listings);
    this.listings = new Map(verbs.map(([verb, particles]) => [verb, new Map(Object.entries(particles))]));
    this.motion = new Set(tables.motion);
  }

  static of(model: Model): Dictionary {
    return new Dictionary(JSON.parse(model.text('dictionary')) as DictionaryTables);
  }

  listing(verb: string, particle: string): number {
    return this.listings.get(verb)?.get(particle) ?? 0;
  }

  /** Whether any source has the pair as more than a prepositional verb. */
  isEstablished(verb: string, particle: string): boolean {
    return (this.listing(verb, particle) & ~Listing.ErgPrepositional) !== 0;
  }

  pairsIn(source: Listing): ListedPair[] {
    return [...this.listings].flatMap(([verb, particles]) =>
      [...particles].flatMap(([particle, listing]) => (listing & source ? { verb, particle } : [])),
    );
  }

  /** A copy in which `source` lists these pairs too. */
  with(pairs: readonly ListedPair[], source: Listing): Dictionary {
    const listings = new Map([...this.listings].map(([verb, particles]) => [verb, new Map(particles)]));
    for (const { verb, particle } of pairs) {
      const particles = listings.get(verb) ?? new Map<string, number>();
      listings.set(verb, particles.set(particle, (particles.get(particle) ?? 0) | source));
    }
    const verbs = [...listings].map(([verb, particles]) => [verb, Object.fromEntries(particles)] as const);
    return new Dictionary({ ...this.tables, listings: Object.fromEntries(verbs) });
  }

  isMotion(verb: string): boolean {
    return this.motion.has(verb);
  }
}
