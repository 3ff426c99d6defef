import { basename } from 'node:path';
import { compareText } from '../../core/key.js';
import type { Entry, Lexicon, VerbUse } from '../../lexicon/index.js';
import {
  type Dialect,
  type Draft,
  type TdlEntry,
  draftsOf,
  plainEntry,
  predicateOf,
  identifierPool,
  identifierStem,
} from '../../tdl/index.js';
import { type Grammar, uncheckedIn } from '../grammar.js';
import { type IrregularLine, RULES, inflectionOf } from './inflection.js';
import { Inventory } from './inventory.js';
import { type ParticleSupport, particleSupport, withParticles } from './particles.js';
import { type PlainUse, protectionOf } from './protection.js';
import { semiLines } from './semi.js';

export interface PatchOptions {
  /** Gives a verb that the grammar does not know a plain entry even where the corpus attests none. */
  readonly assumePlain?: boolean;
  /** Entries with fewer tokens are held back, unless a review accepted them. */
  readonly minCount?: number;
}

/** What a grammar lacks for a lexicon. Each of the lexicon's entries is covered, added or held back. */
export interface Patch {
  /** The files' common stem: `vpc`, or `vpc2` where the grammar has an earlier patch. */
  readonly name: string;
  readonly lexicon: Lexicon;
  readonly grammar: Grammar;
  readonly covered: readonly Entry[];
  readonly added: readonly { readonly entry: Entry; readonly definitions: readonly TdlEntry[] }[];
  readonly heldBack: readonly { readonly entry: Entry; readonly reason: string }[];
  readonly plain: readonly (PlainUse & { readonly definition: TdlEntry })[];
  readonly particles: readonly ParticleSupport[];
  readonly irregulars: readonly IrregularLine[];
  readonly semi: readonly string[];
  /** What could not be checked or written. */
  readonly unchecked: readonly string[];
}

interface Context {
  readonly lexicon: Lexicon;
  readonly grammar: Grammar;
  readonly inventory: Inventory;
  readonly dialect: Dialect;
  readonly assumePlain: boolean;
  readonly minCount: number;
}

type Verdict =
  'covered' | { readonly obstacle: string } | { readonly drafts: Draft[]; readonly uses: readonly PlainUse[] };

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
  const { lexicon, inventory, dialect, minCount } = context;
  const covering = inventory.covering(entry);
  if (covering.length > 0) {
    const joined = entry.order !== 'split-only' && (entry.counts?.joined ?? 0) > 0;
    if (!joined || !covering.every(({ verbType }) => verbType?.splitOnly)) return 'covered';
    return {
      obstacle: `${covering[0].id} has the split order only; change its type, since a second entry would double that order`,
    };
  }
  if (entry.verb === 'be')
    return { obstacle: 'the grammar lists each form of "be", and would inflect this entry as "bed"' };
  if (!entry.review && entry.directional) return { obstacle: 'it is directional, which the grammar builds by rule' };
  if (!entry.review && (entry.count ?? Infinity) < minCount)
    return { obstacle: `it has fewer than ${minCount} tokens` };
  const senses = inventory.missingSenses(entry);
  const all = draftsOf({ ...entry, senses }, dialect).map((draft) => checkedForTypes(draft, context));
  const drafts = all.filter(({ obstacle }) => obstacle === undefined);
  if (drafts.length === 0) return { obstacle: all[0].obstacle! };
  const protection = protectionOf(entry, useOf(lexicon, entry.verb), context);
  return 'uses' in protection ? { drafts, ...protection } : protection;
}

function irregularsFor(added: readonly Entry[], { lexicon, grammar, inventory }: Context): [IrregularLine[], string[]] {
  const { irregulars } = grammar;
  if (added.length === 0) return [[], []];
  if (irregulars === undefined)
    return [[], ['There is no irregs.tab, so irregular forms and passives were not checked.']];
  if (![...irregulars.values()].some((rules) => rules.has(RULES.past)) && grammar.dialect.year !== '2025') {
    return [
      [],
      [`irregs.tab has older rule names than ${RULES.past}, so irregular forms and passives were not checked.`],
    ];
  }
  const byVerb = new Map<string, Entry[]>();
  // Only the last part of "e-mail" inflects, and it has its own lines.
  for (const entry of added)
    if (/^\p{L}+$/u.test(entry.verb)) byVerb.set(entry.verb, [...(byVerb.get(entry.verb) ?? []), entry]);
  const results = [...byVerb]
    .sort(([a], [b]) => compareText(a, b))
    .map(([verb, keys]) => {
      const [forms, listed] = [useOf(lexicon, verb)?.forms ?? {}, irregulars.get(verb) ?? new Map<string, string[]>()];
      return { verb, ...inflectionOf({ verb, keys, forms, listed, known: inventory.has('verb', verb) }) };
    });
  const doubts = results.flatMap(({ verb, doubtful }) => doubtful.map((form) => `${form} (${verb})`));
  const note = `These past forms may be misspelt or mistagged, and got no line in irregs.tab: ${doubts.join(', ')}.`;
  return [results.flatMap(({ lines }) => lines), doubts.length > 0 ? [note] : []];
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

/** Works out what a grammar lacks for a lexicon. It reads and writes no file. */
export function planPatch(
  lexicon: Lexicon,
  grammar: Grammar,
  { assumePlain = false, minCount = 0 }: PatchOptions = {},
): Patch {
  const inventory = new Inventory(grammar);
  const dialect = withParticles(grammar, new Set(lexicon.entries.flatMap(({ particle }) => particle ?? [])));
  const context = { lexicon, grammar, inventory, dialect, assumePlain, minCount };
  const newId = identifierPool([...grammar.sources.definitions.map(({ id }) => id), ...(grammar.triggers?.ids ?? [])]);

  const covered: Entry[] = [];
  const added: Patch['added'][number][] = [];
  const heldBack: Patch['heldBack'][number][] = [];
  const plainUses = new Map<string, readonly PlainUse[]>();
  for (const entry of lexicon.entries) {
    const verdict = judge(entry, context);
    if (verdict === 'covered') covered.push(entry);
    else if ('obstacle' in verdict) heldBack.push({ entry, reason: verdict.obstacle });
    else {
      const predicate = verdict.drafts.length === 1 ? inventory.sharedPredicate(entry) : undefined;
      const define = (draft: Draft): TdlEntry => ({
        id: newId(identifierStem(entry)),
        ...draft.entry,
        ...(predicate && { predicate }),
      });
      added.push({ entry, definitions: verdict.drafts.map(define) });
      plainUses.set(entry.verb, verdict.uses);
    }
  }

  const plain = [...plainUses.values()].flat().map((use) => {
    const category = use.wordClass[0];
    const predicate = predicateOf(use.word, category, [], dialect);
    const entry = plainEntry(use.word, dialect.otherTypes[use.wordClass], predicate, dialect);
    return { ...use, definition: { id: newId(`${use.word} ${category}`), ...entry } };
  });
  const entries = added.map(({ entry }) => entry);
  const particles = particleSupport(
    grammar,
    entries.flatMap(({ particle }) => particle ?? []),
    newId,
  );
  const [irregulars, doubts] = irregularsFor(entries, context);
  const predicates = [
    ...added.flatMap(({ entry, definitions }) => definitions.map(({ predicate }) => [predicate, entry.frame] as const)),
    ...plain.map(({ definition, wordClass }) => [definition.predicate, wordClass] as const),
  ];
  const semi = dialect.year === '2025' ? semiLines(predicates, grammar.semi?.predicates) : [];
  const unchecked = [...uncheckedIn(grammar), ...doubts, ...(added.length > 0 ? generationNotes(grammar) : [])];
  return {
    name: freeName(grammar),
    lexicon,
    grammar,
    covered,
    added,
    heldBack,
    plain,
    particles,
    irregulars,
    semi,
    unchecked,
  };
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
