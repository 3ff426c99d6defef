/**
 * Keeps a report's decisions in the browser. They lie in three layers: those that the lexicon came with, changes that
 * have been saved to a file since, and changes that have not.
 */
import { computed, signal } from '@preact/signals';
import { type Frame, entryId, keyOf } from '../../../src/core/key.js';
import { byId, isBlank, sameDecision, tidyDecision } from '../../../src/lexicon/review/decision.js';
import type { Decision } from '../../../src/lexicon/types.js';
import { report } from '../data.js';

/** By entry id. A blank decision takes back the one below it. */
type Layer = Readonly<Record<string, Decision>>;

interface Store {
  readonly title: string;
  /** Which decisions the lexicon came with. */
  readonly decisionsId: string;
  readonly saved: Layer;
  readonly unsaved: Layer;
  /** Saved changes that were missing when the report was made again. They are offered, but do not apply. */
  readonly superseded: readonly Decision[];
}

/** Some browsers give all local files one storage, so each report has its own place in it. */
const PREFIX = 'vpclex-review:';
const SAME_CORPORA = `${PREFIX}${report.corporaId}:`;
const OWN = SAME_CORPORA + location.pathname;

const EMPTY: Store = { title: document.title, decisionsId: report.decisionsId, saved: {}, unsaved: {}, superseded: [] };

const applied = byId(report.decisions);
const store = signal(EMPTY);

export const storageFails = signal(false);

/** Set when this tab's report has been replaced by one with other decisions, which saving from here would drop. */
export const outdated = signal(false);

function withStorage<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(localStorage);
  } catch {
    storageFails.value = true;
    return undefined;
  }
}

/** Version 0.1.0 kept `changes`, from a key's cells to a decision. */
function read(name: string): Store | undefined {
  type Stored = Store & { changes?: Record<string, Decision['decision'] | ''> };
  const stored = withStorage((storage) => JSON.parse(storage.getItem(name) ?? 'null') as Stored | null);
  if (!stored?.changes) return stored ?? undefined;
  const earlier = Object.entries(stored.changes).map(([cells, decision]) => {
    const [verb, particle, frame, preposition] = cells.split('\t');
    return tidyDecision({ verb, particle, frame: frame as Frame, preposition, decision: decision || undefined });
  });
  return { ...EMPTY, title: stored.title, saved: Object.fromEntries(byId(earlier)) };
}

const put = (name: string, value: Store): void =>
  withStorage((storage) => storage.setItem(name, JSON.stringify(value)));

function write(value: Store): void {
  store.value = value;
  put(OWN, value);
}

const otherNames = (prefix: string): string[] =>
  (withStorage((storage) => Object.keys(storage)) ?? []).filter((name) => name.startsWith(prefix) && name !== OWN);

/** Takes up what another tab has written. */
function refresh(): void {
  const stored = storageFails.value ? undefined : read(OWN);
  if (stored?.decisionsId === report.decisionsId) store.value = stored;
  else if (stored) outdated.value = true;
}

const differs = (decision: Decision, other?: Decision): boolean => !sameDecision(decision, other ?? keyOf(decision));

/** Returns how many saved decisions were missing, if the report has been made again since it was last open. */
export function openStorage(): number {
  addEventListener('storage', refresh);
  const stored = read(OWN) ?? EMPTY;
  store.value = stored;
  if (stored.decisionsId === report.decisionsId) return 0;
  // The lexicon has taken in a file, which has the last word on all that was saved.
  const unapplied = (layer: Layer): [string, Decision][] =>
    Object.entries(layer).filter(([id, decision]) => differs(decision, applied.get(id)));
  const superseded = unapplied(stored.saved).flatMap(([id, old]) => (isBlank(old) || stored.unsaved[id] ? [] : old));
  write({ ...EMPTY, unsaved: Object.fromEntries(unapplied(stored.unsaved)), superseded });
  return superseded.length;
}

export const decisions = computed((): ReadonlyMap<string, Decision> => {
  const all = new Map(applied);
  for (const [id, decision] of Object.entries({ ...store.value.saved, ...store.value.unsaved })) {
    if (decision.decision === undefined && isBlank(decision)) all.delete(id);
    else all.set(id, decision);
  }
  return all;
});

export const unsavedCount = computed(() => Object.keys(store.value.unsaved).length);

/** What would put the page back to the decisions that the lexicon came with. */
export const unapplied = computed(() =>
  Object.entries({ ...store.value.saved, ...store.value.unsaved }).flatMap(([id, decision]) =>
    differs(decision, applied.get(id)) ? (applied.get(id) ?? keyOf(decision)) : [],
  ),
);

/** Records decisions, and returns those that they replace. An outdated report records nothing. */
export function record(changes: readonly Decision[]): Decision[] | undefined {
  refresh();
  if (outdated.value) return undefined;
  const replaced = changes.map((change) => decisions.value.get(entryId(change)) ?? keyOf(change));
  const unsaved = { ...store.value.unsaved };
  for (const change of changes) {
    const id = entryId(change);
    if (differs(change, store.value.saved[id] ?? applied.get(id))) unsaved[id] = tidyDecision(change);
    else delete unsaved[id];
  }
  write({ ...store.value, unsaved });
  return replaced;
}

/** The report that a decision was first made in still holds it, and must not bring it back once it is changed here. */
function withdrawElsewhere(changes: Layer): void {
  for (const name of otherNames(SAME_CORPORA)) {
    const other = read(name)!;
    const stale = Object.entries(changes).filter(
      ([id]) => applied.has(id) && other.saved[id] && !differs(other.saved[id], applied.get(id)),
    );
    if (stale.length > 0) put(name, { ...other, saved: { ...other.saved, ...Object.fromEntries(stale) } });
  }
}

export function markSaved(): void {
  const { saved, unsaved } = store.value;
  withdrawElsewhere(unsaved);
  write({ ...store.value, saved: { ...saved, ...unsaved }, unsaved: {} });
}

/** Decisions that the browser holds outside this report. */
export interface Elsewhere {
  readonly name: string;
  readonly sameCorpora: boolean;
  /** Whether they were never saved, and were made on these corpora or at this address. */
  readonly stranded: boolean;
  readonly decisions: readonly Decision[];
}

/** Leaves out what is decided alike here, and what has been taken back here. */
export function decisionsElsewhere(): Elsewhere[] {
  const { saved, unsaved, superseded } = store.value;
  const isNews = (decision: Decision): boolean => {
    const own = unsaved[entryId(decision)] ?? saved[entryId(decision)];
    return !isBlank(decision) && !(own && isBlank(own)) && differs(decision, decisions.value.get(entryId(decision)));
  };
  const others = otherNames(PREFIX).map((name): Elsewhere => {
    const other = read(name) ?? EMPTY;
    const path = name.split(':').slice(2).join(':');
    const sameCorpora = name.startsWith(SAME_CORPORA);
    // An audit's verdict is on one corpus's sentences.
    const held = Object.values({ ...other.saved, ...other.unsaved }).map((decision) =>
      sameCorpora ? decision : tidyDecision({ ...decision, audit: undefined }),
    );
    return {
      name: path ? `${other.title} (${path.replaceAll('%20', ' ')})` : other.title,
      sameCorpora,
      stranded: (sameCorpora || path === location.pathname) && Object.values(other.unsaved).some(isNews),
      decisions: held.filter(isNews),
    };
  });
  const missing = {
    name: 'Saved here, but missing from the file that was applied',
    sameCorpora: true,
    stranded: false,
  };
  return [{ ...missing, decisions: superseded.filter(isNews) }, ...others].filter(
    ({ decisions }) => decisions.length > 0,
  );
}
