import { basename } from 'node:path';
import { compareText, entryId, headword } from '../../core/key.js';
import { BOOLEAN, type Rules, checkOptions, oneOf, wholeFrom } from '../../core/options.js';
import type { Entry, Lexicon, VerbUse } from '../../lexicon/index.js';
import {
  type Dialect,
  type Draft,
  KEEPS_GUESSES,
  type NewId,
  type TdlEntry,
  draftsOf,
  identifierPool,
  identifierStem,
  plainEntry,
  predicateOf,
} from '../../tdl/index.js';
import type { Check } from '../check/findings.js';
import { type Grammar, uncheckedIn } from '../grammar.js';
import { ruleNamesIn } from '../tables.js';
import { Inventory } from './inventory.js';
import { type IrregularLine, type Spelling, spellingOf } from './irregs.js';
import { type PlainUse, canKeepGuesses, obstacleToNewVerb, standInsForParticle, standInsForVerb } from './new-words.js';
import { type ParticleSupport, particleSupport, withParticles } from './particles.js';
import { semiLines } from './semi.js';
import { type Weakness, weaknessIn } from './weakness.js';

export interface PatchOptions {
  /** Where a new verb needs a plain entry, gives it one even if the corpus attests none. */
  readonly assumePlain?: boolean;
  /** Entries with fewer tokens are held back, unless a review accepted them. It replaces the rules for weak entries. */
  readonly minCount?: number;
  /** `vpc` gives `hand_in_tr_vpc`, and `erg` gives `hand_in_v1`. */
  readonly ids?: 'vpc' | 'erg';
}

const RULES: Rules<PatchOptions> = { assumePlain: BOOLEAN, minCount: wholeFrom(0), ids: oneOf(['vpc', 'erg']) };

/** What a parser has decided on entries, by their ids. */
export interface Verdicts {
  /** Weak entries that are added all the same. */
  readonly admitted?: ReadonlySet<string>;
  /** Entries that are held back, with the reason. */
  readonly refused?: ReadonlyMap<string, string>;
}

export interface Addition {
  readonly entry: Entry;
  readonly definitions: readonly TdlEntry[];
}

export interface HeldBack {
  readonly entry: Entry;
  readonly reason: string;
  /** Set where the entry would work, but seems to bring too little. */
  readonly weakness?: Weakness['kind'];
}

/** What a grammar lacks for a lexicon. Each of the lexicon's entries is covered, added or held back. */
export interface Patch {
  /** The files' common stem: `vpc`, or `vpc2` where the grammar has an earlier patch. */
  readonly name: string;
  readonly lexicon: Lexicon;
  readonly grammar: Grammar;
  readonly options: PatchOptions;
  readonly covered: readonly Entry[];
  readonly added: readonly Addition[];
  readonly heldBack: readonly HeldBack[];
  /** The verbs and particles that the grammar could only guess at. */
  readonly newWords: readonly string[];
  readonly plain: readonly (PlainUse & { readonly definition: TdlEntry })[];
  readonly particles: readonly ParticleSupport[];
  /** The onset types that are used, and that the grammar lacks. */
  readonly onsets: readonly string[];
  /** For each verb that has a new entry. */
  readonly spellings: ReadonlyMap<string, Spelling>;
  readonly irregulars: readonly IrregularLine[];
  readonly semi: readonly string[];
  /** What could not be checked or written. */
  readonly unchecked: readonly string[];
  /** What a parser found, if one was run. */
  readonly check?: Check;
}

interface Context extends Verdicts {
  readonly lexicon: Lexicon;
  readonly grammar: Grammar;
  readonly inventory: Inventory;
  readonly dialect: Dialect;
  readonly assumePlain: boolean;
  readonly minCount?: number;
  readonly ids: PatchOptions['ids'];
  readonly newId: NewId;
  readonly weaknessOf: (entry: Entry) => Weakness | undefined;
}

type Verdict = 'covered' | Omit<HeldBack, 'entry'> | { readonly drafts: Draft[] };

const useOf = ({ verbs = {} }: Lexicon, verb: string): VerbUse | undefined =>
  Object.hasOwn(verbs, verb) ? verbs[verb] : undefined;

/** An imported entry brings its own key for its preposition, which this grammar may not define. */
function checkedForTypes(draft: Draft, { grammar, dialect }: Context): Draft {
  if (draft.obstacle !== undefined || !grammar.typed) return draft;
  const selectors = [...dialect.particles.values()];
  const lacking = [draft.entry.compkey, draft.entry.ocompkey].find(
    (key) => key && !grammar.types.has(key) && !selectors.includes(key),
  );
  return lacking ? { ...draft, obstacle: `this grammar has no type ${lacking}` } : draft;
}

function judge(entry: Entry, context: Context): Verdict {
  const { lexicon, inventory, dialect, minCount, admitted, refused } = context;
  const covering = inventory.covering(entry);
  if (covering.length > 0) {
    const joined = entry.order !== 'split-only' && (entry.counts?.joined ?? 0) > 0;
    if (!joined || !covering.every(({ verbType }) => verbType?.splitOnly)) return 'covered';
    return {
      reason: `${covering[0].id} has the split order only; change its type, since a second entry would double that order`,
    };
  }
  if (entry.verb === 'be')
    return { reason: 'the grammar lists each form of "be", and would inflect this entry as "bed"' };
  if (!entry.review && entry.directional) return { reason: 'it is directional, which the grammar builds by rule' };
  if (!entry.review && (entry.count ?? Infinity) < (minCount ?? 0)) {
    return { reason: `it has fewer than ${minCount} tokens` };
  }
  const senses = inventory.missingSenses(entry);
  const all = draftsOf({ ...entry, senses }, dialect).map((draft) => checkedForTypes(draft, context));
  const drafts = all.filter(({ obstacle }) => obstacle === undefined);
  if (drafts.length === 0) return { reason: all[0].obstacle! };
  const use = useOf(lexicon, entry.verb);
  const reason = obstacleToNewVerb(entry, use, context) ?? refused?.get(entryId(entry));
  if (reason !== undefined) return { reason };
  const exempt = entry.review !== undefined || minCount !== undefined || admitted?.has(entryId(entry));
  const weakness = exempt ? undefined : context.weaknessOf(entry);
  return weakness ? { reason: weakness.reason, weakness: weakness.kind } : { drafts };
}

function define(entry: Entry, drafts: readonly Draft[], { grammar, inventory, ids, newId }: Context): TdlEntry[] {
  const predicate = drafts.length === 1 ? inventory.sharedPredicate(entry) : undefined;
  const keepsGuesses = canKeepGuesses(grammar) && !inventory.neverGuesses(entry.verb);
  return drafts.map((draft) => ({
    id: ids === 'erg' ? newId(headword(entry), '_v', true) : newId(identifierStem(entry)),
    ...draft.entry,
    ...(predicate && { predicate }),
    ...(keepsGuesses && { onset: draft.entry.onset + KEEPS_GUESSES }),
  }));
}

/** The letter for each class in predicates, where adverbs count as adjectives, and in identifiers. */
const CATEGORIES = { verb: 'vv', noun: 'nn', adjective: 'aa', adverb: 'ar', name: 'nn' } as const;

function definePlain(use: PlainUse, { dialect, ids, newId }: Context): Patch['plain'][number] {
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
  { lexicon, grammar, inventory }: Context,
): [Map<string, Spelling>, string[]] {
  const { irregulars, sources } = grammar;
  const rules = irregulars ? ruleNamesIn(irregulars, sources.definitions) : {};
  const byVerb = new Map<string, Entry[]>();
  for (const entry of added) byVerb.set(entry.verb, [...(byVerb.get(entry.verb) ?? []), entry]);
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

/** A second patch must not be saved over the first. */
function freeName({ sources }: Grammar): string {
  const names = sources.files.map((file) =>
    basename(file)
      .replace(/(-types)?\.tdl$/, '')
      .toLowerCase(),
  );
  return identifierPool(names)('vpc', '');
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

/** All that the added entries need beside themselves. */
function supportFor(
  added: readonly Addition[],
  context: Context,
): Pick<Patch, 'newWords' | 'plain' | 'particles' | 'onsets' | 'spellings' | 'irregulars' | 'semi' | 'unchecked'> {
  const { lexicon, grammar, inventory, dialect, newId } = context;
  const entries = added.map(({ entry }) => entry);
  const [spellings, doubts] = spellingsFor(entries, context);
  const particles = particleSupport(
    grammar,
    entries.flatMap(({ particle }) => particle ?? []),
    newId,
    (particle) => (canKeepGuesses(grammar) && !inventory.lists(particle) ? KEEPS_GUESSES : ''),
  );
  const newParticles = particles.filter(({ entry, particle }) => entry && !inventory.lists(particle));
  const standIns = [
    ...[...spellings].flatMap(([verb, { forms }]) => standInsForVerb(verb, forms, useOf(lexicon, verb), context)),
    ...newParticles.flatMap(({ particle }) => standInsForParticle(particle, context)),
  ];
  const distinct = new Map(standIns.map((use) => [`${use.wordClass} ${use.word}`, use]));
  const plain = Array.from(distinct.values(), (use) => definePlain(use, context));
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

/** Works out what a grammar lacks for a lexicon. It reads and writes no file. */
export function planPatch(lexicon: Lexicon, grammar: Grammar, options: PatchOptions = {}, verdicts?: Verdicts): Patch {
  checkOptions(options, RULES);
  const context: Context = {
    ...verdicts,
    lexicon,
    grammar,
    inventory: new Inventory(grammar),
    dialect: withParticles(grammar, new Set(lexicon.entries.flatMap(({ particle }) => particle ?? []))),
    assumePlain: options.assumePlain ?? false,
    minCount: options.minCount,
    ids: options.ids,
    weaknessOf: weaknessIn(lexicon),
    newId: identifierPool([...grammar.sources.definitions.map(({ id }) => id), ...(grammar.triggers?.ids ?? [])]),
  };
  const covered: Entry[] = [];
  const added: Addition[] = [];
  const heldBack: HeldBack[] = [];
  for (const entry of lexicon.entries) {
    const verdict = judge(entry, context);
    if (verdict === 'covered') covered.push(entry);
    else if ('reason' in verdict) heldBack.push({ entry, ...verdict });
    else added.push({ entry, definitions: define(entry, verdict.drafts, context) });
  }
  return {
    name: freeName(grammar),
    lexicon,
    grammar,
    options,
    covered,
    added,
    heldBack,
    ...supportFor(added, context),
  };
}
