import { isNoun, Relation, Tag } from '../../core/labels.js';
import { both } from '../../neural/features.js';
import { type EncodedWindow, type Pair, reachOf } from './features.js';

const isNominal = (tag: Tag): boolean => isNoun(tag) || tag === Tag.PRP;

/** The first pronoun from `start` on, or the last noun of the first run of nouns. */
function nominalFrom(tags: readonly Tag[], start: number): number {
  let at = start;
  while (at < tags.length && !isNominal(tags[at])) at++;
  while (at + 1 < tags.length && isNoun(tags[at + 1])) at++;
  return at;
}

/** What stands at each place of a window, and -1 beyond its ends. */
class Places {
  constructor(private readonly encoded: EncodedWindow) {}

  private has(at: number): boolean {
    return at >= 0 && at < this.encoded.words.length;
  }

  tag(at: number): number {
    return this.has(at) ? this.encoded.window.sentence.tags[at] : -1;
  }

  chunk(at: number): number {
    return this.has(at) ? this.encoded.window.sentence.chunks[at] : -1;
  }

  relation(at: number): number {
    return this.has(at) ? this.encoded.window.sentence.tree.relations[at] : -1;
  }

  key(at: number): number {
    return this.has(at) ? this.encoded.words[at].key : -1;
  }

  /** The same for all but the commonest words. */
  common(at: number): number {
    return Math.min(this.key(at), 300);
  }

  cluster(at: number): number {
    return this.has(at) ? this.encoded.words[at].cluster : -1;
  }
}

/** Fills `f`, and returns how many there are. */
export function shortcutFeatures(f: Int32Array, encoded: EncodedWindow, pair: Pair): number {
  const at = new Places(encoded);
  let count = 0;
  for (const feature of pair.features) f[count++] = feature;
  count = addNeighbours(f, count, at, pair);
  count = addNouns(f, count, at, encoded.window.sentence.tags, pair);
  return addStructure(f, count, at, encoded, pair);
}

function addNeighbours(f: Int32Array, start: number, at: Places, { verb, particle, hash }: Pair): number {
  let count = start;
  for (let offset = -2; offset <= 1; offset++) f[count++] = at.key(verb + offset);
  for (let offset = -1; offset <= 3; offset++) f[count++] = at.key(particle + offset);
  for (let offset = 1; offset <= 2; offset++) {
    f[count++] = both(at.tag(particle + offset), at.tag(particle + offset + 1));
    f[count++] = at.cluster(particle + offset);
  }
  f[count++] = at.common(verb - 3);
  f[count++] = both(at.tag(verb), at.common(verb - 1));
  f[count++] = both(at.tag(verb - 2), at.tag(verb - 1));
  f[count++] = both(at.tag(verb + 1), at.tag(particle - 1));
  f[count++] = particle - verb > 1 ? both(at.common(particle - 2), at.tag(particle - 1)) : -1;
  f[count++] = both(at.key(particle), at.tag(particle));
  f[count++] = both(hash, at.tag(verb));
  f[count++] = both(hash, at.key(particle + 1));
  return count;
}

/** The nouns around a pair tell whether it is directional. */
function addNouns(f: Int32Array, start: number, at: Places, tags: readonly Tag[], pair: Pair): number {
  let subject = pair.verb - 1;
  while (subject >= 0 && !isNominal(tags[subject])) subject--;
  const first = nominalFrom(tags, pair.verb + 1);
  const between = first < pair.particle ? first : -1;
  let count = start;
  for (const noun of [subject, between, nominalFrom(tags, pair.particle + 1)]) {
    f[count++] = at.key(noun);
    f[count++] = at.cluster(noun);
  }
  f[count++] = both(pair.hash, at.common(subject));
  f[count++] = between < 0 ? -1 : both(pair.hash, at.key(between));
  return count;
}

function addStructure(f: Int32Array, start: number, at: Places, encoded: EncodedWindow, pair: Pair): number {
  const { verb, particle } = pair;
  const { window, words, pairs } = encoded;
  const { heads, relations } = window.sentence.tree;
  let dependents = 0;
  for (let i = 0; i < heads.length; i++)
    if (heads[i] === verb && relations[i] < Relation.acl) dependents |= 1 << relations[i];
  const rival = pairs.find((other) => other.particle === particle && other !== pair);
  let count = start;
  f[count++] = both(at.tag(verb), relations[verb]);
  f[count++] = both(at.relation(particle + 1), at.relation(particle + 2));
  f[count++] = both(relations[particle], reachOf(heads, particle));
  f[count++] = both(at.chunk(particle), at.chunk(particle + 1));
  f[count++] = dependents;
  f[count++] = both(relations[verb], at.tag(heads[verb]));
  f[count++] = at.key(heads[verb]);
  f[count++] = Number(hasWhWord(window.sentence.tags, verb));
  f[count++] = words[verb].tagClass;
  f[count++] = both(Math.min(window.start + verb, 1), words[verb].shape);
  f[count++] = rival ? both(both(Math.min(particle - rival.verb, 8), Number(rival.listed)), at.tag(rival.verb)) : -1;
  f[count++] = rival ? rival.hash : -1;
  return count;
}

/** A question word or relative pronoun before the verb may be its object. */
function hasWhWord(tags: readonly Tag[], verb: number): boolean {
  for (let word = 0; word < verb; word++) if (tags[word] === Tag.WP || tags[word] === Tag.WDT) return true;
  return false;
}
