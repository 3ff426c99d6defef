/** What a patch's entries need beside themselves: spellings, particles, stand-ins for guesses and SEM-I lines. */
import { groupBy } from '../../core/group-by.js';
import { compareText } from '../../core/key.js';
import type { Entry } from '../../lexicon/index.js';
import { KEEPS_GUESSES, plainEntry, predicateOf } from '../../tdl/index.js';
import { type Grammar, uncheckedIn } from '../grammar.js';
import { ruleNamesIn } from '../tables.js';
import { type Spelling, spellingOf } from './irregs.js';
import { type PlainUse, canKeepGuesses, standInsForParticle, standInsForVerb } from './new-words.js';
import { particleSupport } from './particles.js';
import { type Addition, type Patch, type Planning, useOf } from './patch.js';
import { semiLines } from './semi.js';

/** The letter for each class in predicates, where adverbs count as adjectives, and in identifiers. */
const CATEGORIES = { verb: 'vv', noun: 'nn', adjective: 'aa', adverb: 'ar', name: 'nn' } as const;

function definePlain(use: PlainUse, { dialect, ids, newId }: Planning): Patch['plain'][number] {
  const { word, wordClass } = use;
  const [category, letter] = CATEGORIES[wordClass];
  const entry = plainEntry(word, dialect.otherTypes[wordClass], predicateOf(word, category, [], dialect), dialect);
  const isName = wordClass === 'name';
  const id = ids === 'erg' ? newId(word, `_${letter}`, true) : newId(`${word} ${isName ? 'name' : letter}`);
  return { ...use, definition: { id, ...entry, ...(isName && { carg: word }) } };
}

/** The spelling of each verb, in alphabetical order, and what to tell the user of it. */
function spellingsFor(
  added: readonly Entry[],
  { lexicon, grammar, inventory }: Planning,
): [Map<string, Spelling>, string[]] {
  const { irregulars, sources } = grammar;
  const rules = irregulars ? ruleNamesIn(irregulars, sources.definitions) : {};
  const byVerb = groupBy(added, ({ verb }) => verb);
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
  const { lexicon, grammar, inventory, dialect, newId } = planning;
  const entries = added.map(({ entry }) => entry);
  const [spellings, doubts] = spellingsFor(entries, planning);
  const particles = particleSupport(
    grammar,
    entries.flatMap(({ particle }) => particle ?? []),
    newId,
    (particle) => (canKeepGuesses(grammar) && !inventory.lists(particle) ? KEEPS_GUESSES : ''),
  );
  const newParticles = particles.filter(({ entry, particle }) => entry && !inventory.lists(particle));
  const standIns = [
    ...[...spellings].flatMap(([verb, { forms }]) => standInsForVerb(verb, forms, useOf(lexicon, verb), planning)),
    ...newParticles.flatMap(({ particle }) => standInsForParticle(particle, planning)),
  ];
  const distinct = new Map(standIns.map((use) => [`${use.wordClass} ${use.word}`, use]));
  const plain = Array.from(distinct.values(), (use) => definePlain(use, planning));
  const predicates = [
    ...added.flatMap(({ entry, definitions }) => definitions.map(({ predicate }) => [predicate, entry.frame] as const)),
    ...plain.map(({ definition, wordClass }) => [definition.predicate, wordClass] as const),
  ];
  const onsets = [...added.flatMap(({ definitions }) => definitions), ...particles.flatMap(({ entry }) => entry ?? [])]
    .flatMap(({ onset }) => onset ?? [])
    .filter((onset) => onset.endsWith(KEEPS_GUESSES) && !grammar.types.has(onset));
  return {
    newWords: [
      ...[...spellings.keys()].filter((verb) => !inventory.has('verb', verb)),
      ...newParticles.map(({ particle }) => particle),
    ],
    plain,
    particles,
    onsets: [...new Set(onsets)].sort(),
    spellings,
    irregulars: [...spellings.values()].flatMap(({ lines }) => lines),
    semi: dialect.year === '2025' ? semiLines(predicates, grammar.semi?.predicates) : [],
    unchecked: [...uncheckedIn(grammar), ...doubts, ...(added.length > 0 ? generationNotes(grammar) : [])],
  };
}
