/** What a patch's entries need beside themselves: spellings, particles, stand-ins for guesses and SEM-I lines. */
import { partitionBy } from '../../core/partition.js';
import { compareText } from '../../core/key.js';
import type { Entry } from '../../lexicon/index.js';
import {
  type Dialect,
  KEEPS_GUESSES,
  type PlainClass,
  type TdlEntry,
  plainEntry,
  predicateOf,
} from '../../tdl/index.js';
import { type Grammar, uncheckedIn } from '../grammar.js';
import { ruleNamesIn } from '../tables.js';
import { type Spelling, spellingOf } from './irregs.js';
import { type PlainUse, canKeepGuesses, standInsForParticle, standInsForVerb } from './new-words.js';
import { particleSupport } from './particles.js';
import { type Addition, type Patch, type PlainEntry, type Planning, useOf } from './patch.js';
import { type PredicateUse, semiLines } from './semi.js';

/** The letter for each class in predicates, where adverbs count as adjectives, and in identifiers. */
const CATEGORIES = { verb: 'vv', noun: 'nn', adjective: 'aa', adverb: 'ar', name: 'nn' } as const;

/** An old grammar needs about eight of these for each new verb, so each makes its definition only when asked. */
class StandIn implements PlainEntry {
  readonly word: string;
  readonly wordClass: PlainClass;
  readonly tokens: number;
  readonly id: string;
  private readonly dialect: Dialect;

  constructor({ word, wordClass, tokens }: PlainUse, { dialect, ids, newId }: Planning) {
    const [, letter] = CATEGORIES[wordClass];
    [this.word, this.wordClass, this.tokens, this.dialect] = [word, wordClass, tokens, dialect];
    this.id =
      ids === 'erg' ? newId(word, `_${letter}`, true) : newId(`${word} ${wordClass === 'name' ? 'name' : letter}`);
  }

  get definition(): TdlEntry {
    const { id, word, wordClass, dialect } = this;
    const predicate = predicateOf(word, CATEGORIES[wordClass][0], [], dialect);
    const entry = plainEntry(word, dialect.otherTypes[wordClass], predicate, dialect);
    return { id, ...entry, ...(wordClass === 'name' && { carg: word }) };
  }
}

function standInsFor(spellings: Patch['spellings'], newParticles: readonly string[], planning: Planning): PlainEntry[] {
  const standIns: PlainEntry[] = [];
  const words = new Map(Object.keys(CATEGORIES).map((wordClass) => [wordClass, new Set<string>()]));
  const add = (use: PlainUse): void => {
    const taken = words.get(use.wordClass)!;
    if (!taken.has(use.word)) standIns.push(new StandIn(use, planning));
    taken.add(use.word);
  };
  for (const [verb, { forms }] of spellings)
    standInsForVerb(verb, forms, useOf(planning.lexicon, verb), planning).forEach(add);
  for (const particle of newParticles) standInsForParticle(particle, planning).forEach(add);
  return standIns;
}

function* predicatesOf(added: readonly Addition[], plain: readonly PlainEntry[]): Generator<PredicateUse> {
  for (const { entry, definitions } of added) for (const { predicate } of definitions) yield [predicate, entry.frame];
  for (const { definition, wordClass } of plain) yield [definition.predicate, wordClass];
}

/** The spelling of each verb, in alphabetical order, and what to tell the user of it. */
function spellingsFor(
  added: readonly Entry[],
  { lexicon, grammar, inventory }: Planning,
): [Map<string, Spelling>, string[]] {
  const { irregulars, sources } = grammar;
  const rules = irregulars ? ruleNamesIn(irregulars, sources.definitions) : {};
  const byVerb = partitionBy(added, ({ verb }) => verb);
  const spellings = new Map<string, Spelling>();
  for (const [verb, keys] of [...byVerb].sort(([a], [b]) => compareText(a, b))) {
    const [forms, listed] = [useOf(lexicon, verb)?.forms ?? {}, irregulars?.get(verb) ?? new Map<string, string[]>()];
    spellings.set(verb, spellingOf({ verb, keys, forms, listed, known: inventory.has('verb', verb) }, rules));
  }
  if (added.length > 0 && rules.past === undefined) {
    const cause = irregulars ? 'No rule for the past tense was found' : 'There is no irregs.tab';
    return [spellings, [`${cause}, so irregular forms and passives were not checked.`]];
  }
  const doubts = [...spellings].flatMap(([verb, { doubtful }]) => doubtful.map((form) => `${form} (${verb})`));
  const note = `These past forms may be misspelt or mistagged, and got no line in irregs.tab: ${doubts.join(', ')}.`;
  return [spellings, doubts.length > 0 ? [note] : []];
}

function generationNotes({ dialect, semi, triggers }: Grammar): string[] {
  if (dialect.year !== '2025') {
    return [`No SEM-I lines or trigger rules are written for the ERG of ${dialect.year}. Only generation needs them.`];
  }
  return [
    ...(semi ? [] : ['There is no etc/erg.smi, so the SEM-I lines may repeat some that the grammar has.']),
    ...(triggers ? [] : ["There is no trigger.mtr, so the triggers of the grammar's own particles were not checked."]),
  ];
}

export function supportFor(
  added: readonly Addition[],
  planning: Planning,
): Pick<Patch, 'newWords' | 'plain' | 'particles' | 'onsets' | 'spellings' | 'irregulars' | 'semi' | 'unchecked'> {
  const { grammar, inventory, dialect, newId } = planning;
  const entries = added.map(({ entry }) => entry);
  const [spellings, doubts] = spellingsFor(entries, planning);
  const particles = particleSupport(
    grammar,
    entries.flatMap(({ particle }) => particle ?? []),
    newId,
    (particle) => (canKeepGuesses(grammar) && !inventory.lists(particle) ? KEEPS_GUESSES : ''),
  );
  const newParticles = particles.flatMap(({ entry, particle }) =>
    entry && !inventory.lists(particle) ? particle : [],
  );
  const plain = standInsFor(spellings, newParticles, planning);
  const onsets = [...added.flatMap(({ definitions }) => definitions), ...particles.flatMap(({ entry }) => entry ?? [])]
    .flatMap(({ onset }) => onset ?? [])
    .filter((onset) => onset.endsWith(KEEPS_GUESSES) && !grammar.types.has(onset));
  return {
    newWords: [...[...spellings.keys()].filter((verb) => !inventory.has('verb', verb)), ...newParticles],
    plain,
    particles,
    onsets: [...new Set(onsets)].sort(),
    spellings,
    irregulars: [...spellings.values()].flatMap(({ lines }) => lines),
    semi: dialect.year === '2025' ? semiLines(predicatesOf(added, plain), grammar.semi?.predicates) : [],
    unchecked: [...uncheckedIn(grammar), ...doubts, ...(added.length > 0 ? generationNotes(grammar) : [])],
  };
}
