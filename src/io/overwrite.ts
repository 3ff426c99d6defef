/**
 * The one rule for what a run may replace: vpclex's own output of the same kind, and then never a review decision, or
 * an edit to a lexicon's or a patch's files. Anything else needs `force`.
 */
import { existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { VpclexError } from '../core/errors.js';
import { counted, firstFew } from '../core/terminal.js';
import { sha256, sha256OfFile } from './hash.js';
import { type Written, readManifest } from './manifest.js';
import { type OutputKind, outputKindOfFile } from './output-kind.js';

/** What a run is about to write. */
export interface Replacement {
  readonly kind: OutputKind;
  readonly force?: boolean;
  /** The ids of the keys that a review has decided on in the new content. */
  readonly decisions?: readonly string[];
  /** The paths of the review files that this run applied. */
  readonly reviews?: readonly string[];
}

/** Each file's state at one moment, by its absolute path. */
export type Snapshot = ReadonlyMap<string, string | undefined>;

/** Whether files of this kind are worked on by hand, and so are recorded in their folder's manifest. */
export const isEditable = (kind: OutputKind): boolean => kind === 'lexicon' || kind === 'patch';

const NOUNS: Readonly<Record<OutputKind, string>> = {
  tokens: 'a list of tokens',
  shard: 'a shard',
  ranking: 'a ranking',
  lexicon: 'a lexicon',
  patch: 'a patch',
  diff: 'a comparison',
  frequencies: 'a frequency list',
  placement: 'a table of word order',
  evaluation: 'an evaluation',
  model: 'a model',
  release: 'a release',
  grammar: 'a grammar',
};

export function refusal(file: string, problem: string, first = 'Choose another --out'): VpclexError {
  return new VpclexError('output-exists', problem, { file, hint: `${first}, or replace it with --force.` });
}

/** A browser saves review.tsv again as `review (1).tsv`. */
export const reviewName = (path: string): string => basename(path).replace(/ ?\(\d+\)(?=\.\w+$)/, '');

/**
 * A later version of a review withdraws a decision by leaving it out. A review under another name that has only
 * other decisions is no later version, and neither is no review at all.
 */
function lostDecisions(earlier: Written, { decisions = [], reviews = [] }: Replacement): string[] {
  const kept = new Set(decisions);
  const lost = (earlier.decisions ?? []).filter((id) => !kept.has(id));
  const sameName = reviews.some((path) => earlier.reviews?.includes(reviewName(path)));
  const unrelated = !sameName && kept.size > 0 && lost.length === earlier.decisions?.length;
  return reviews.length === 0 || unrelated ? lost : [];
}

function checkRecorded(path: string, checksum: string, earlier: Written, next: Replacement): void {
  if (earlier.kind !== next.kind) throw refusal(path, `is part of ${NOUNS[earlier.kind]}, not ${NOUNS[next.kind]}.`);
  if (sha256OfFile(path) !== checksum) throw refusal(path, 'has been edited since vpclex wrote it.');
  const lost = lostDecisions(earlier, next);
  if (lost.length === 0) return;
  const some = firstFew(lost);
  const problem = `was made with ${counted(lost.length, 'review decision')} that this run would lose (${some}).`;
  throw refusal(path, problem, `Give --review ${earlier.reviews?.join(' --review ') || 'the file that holds them'}`);
}

function checkUnrecorded(path: string, { kind }: Replacement): void {
  const found = outputKindOfFile(path);
  if (found === undefined) throw refusal(path, `exists, and is not ${NOUNS[kind]} that vpclex wrote.`);
  if (found !== kind) throw refusal(path, `is ${NOUNS[found]}, not ${NOUNS[kind]}.`);
  if (isEditable(kind)) {
    throw refusal(path, 'may hold edits or decisions: it is a copy, or from a version that kept no checksums.');
  }
}

/** Throws unless the rule lets `next` replace these files of `folder`. Each name has its content, if that is known. */
export function checkReplacement(folder: string, files: ReadonlyMap<string, unknown>, next: Replacement): void {
  if (next.force) return;
  const manifest = readManifest(folder);
  for (const [name, content] of files) {
    const path = join(folder, name);
    if (statSync(path).size === 0) continue;
    const earlier = manifest.find((run) => Object.hasOwn(run.files, name));
    try {
      if (earlier !== undefined && (isEditable(next.kind) || outputKindOfFile(path) !== next.kind)) {
        checkRecorded(path, earlier.files[name], earlier, next);
      } else {
        checkUnrecorded(path, next);
      }
    } catch (error) {
      // With the same bytes there is nothing to lose.
      if (!holds(path, content)) throw error;
    }
  }
}

function holds(path: string, content: unknown): boolean {
  const known =
    typeof content === 'function' ? (content as () => Iterable<string>)() : typeof content === 'string' && [content];
  return known && sha256(known) === sha256OfFile(path);
}

function stateOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const status = statSync(path, { bigint: true });
  return `${status.ino} ${status.size} ${status.mtimeNs}`;
}

export const snapshotOf = (paths: readonly string[]): Snapshot =>
  new Map(paths.map((path) => [resolve(path), stateOf(path)]));

/** Throws if `draft` would replace what has come since the snapshot. Nobody has seen that, so `force` does not apply. */
export function checkUnchanged(path: string, draft: string, snapshot: Snapshot): void {
  const state = stateOf(path);
  if (state === undefined || state === snapshot.get(resolve(path))) return;
  if (statSync(path).size === statSync(draft).size && sha256OfFile(path) === sha256OfFile(draft)) return;
  throw new VpclexError('output-changed', 'was written by something else during this run, and is left as it is.', {
    file: path,
    hint: 'Give each run an --out of its own.',
  });
}
