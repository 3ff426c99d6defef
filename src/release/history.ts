/** A release as the successor of another: the step in its version number, and its changelog. */
import semver from 'semver';
import { VpclexError } from '../core/errors.js';
import { keyName } from '../core/key.js';
import { counted, grouped } from '../core/terminal.js';
import type { Change, EntryChange } from '../diff/changes.js';
import { markdownText } from '../diff/output/markdown.js';
import { type Lexicon, readLexicon } from '../lexicon/index.js';
import { readRelease } from './files.js';
import type { Edition } from './edition.js';
import { inspectRelease, isRelease } from './validate.js';

export interface Previous {
  readonly lexicon: Lexicon;
  readonly changelog?: string;
}

/** Reads an earlier release from its folder or archive, which must be sound, or from its lexicon alone. */
export async function readPrevious(path: string): Promise<Previous> {
  if (!isRelease(path)) return { lexicon: await readLexicon(path) };
  const files = await readRelease(path);
  const { lexicon, problems } = inspectRelease(files);
  if (!lexicon || problems.length > 0) {
    throw new VpclexError('invalid-release', `is no sound release: ${problems[0].file} ${problems[0].message}`, {
      file: path,
      hint: 'Run `vpclex validate` on it, or name its lexicon.json to go by that alone.',
    });
  }
  return { lexicon, changelog: files.get('CHANGELOG.md')?.toString() };
}

/** What each kind of change asks of the version number, gravest first. */
const STEPS = [
  { change: 'removed', step: 'major', beforeOne: 'minor' },
  { change: 'added', step: 'minor', beforeOne: 'minor' },
] as const;

export function checkVersion(version: string): string {
  const valid = semver.valid(version);
  if (valid !== null) return valid;
  throw new VpclexError('usage', `"${version}" is no version number.`, {
    hint: `Write three numbers, as in ${semver.coerce(version)?.version ?? '1.0.0'}.`,
  });
}

/** Throws unless the step from `previous` to `version` is at least as large as the changes call for. */
export function checkStep(previous: string, version: string, changes: readonly EntryChange[]): void {
  const gravest = STEPS.find(({ change }) => changes.some((entry) => entry.change === change));
  const step = gravest?.[semver.major(previous) === 0 ? 'beforeOne' : 'step'] ?? 'patch';
  const least = semver.inc(previous, step) ?? previous;
  // 2.0.0-rc.1 comes before 2.0.0, but takes the same step.
  const later = semver.gt(version, previous);
  if (later && semver.gte(version.split('-')[0], least)) return;
  const count = changes.filter(({ change }) => change === gravest?.change).length;
  const problem = later
    ? `Since ${previous}, ${counted(count, 'entry was', 'entries were')} ${gravest?.change}, which calls for a new ${step} version.`
    : `Version ${version} does not come after ${previous}.`;
  throw new VpclexError('version', problem, { hint: `Use --version ${least}.` });
}

const TITLE = '# Changelog\n';

/** New counts change nearly every entry, so those are numbered and not listed. */
const isNotable = ({ change, details }: EntryChange): boolean =>
  change !== 'changed' || details.includes('order') || details.includes('review');

function item({ entry, details }: EntryChange): string {
  const note = details.length > 0 ? `: ${details.join(', ').replaceAll('-', ' ')}` : '';
  return `- ${markdownText(keyName(entry))}${note}`;
}

/** This version's changes, above the whole of the earlier changelog. */
export function changelog(
  { version, date }: Edition,
  since: string,
  changes: readonly EntryChange[],
  earlier = '',
): string {
  const those = (kind: Change): EntryChange[] => changes.filter(({ change }) => change === kind);
  const sections = { Removed: those('removed'), Added: those('added'), Changed: those('changed') };
  const figures = Object.entries(sections).map(
    ([heading, { length }]) => `${grouped(length)} ${heading.toLowerCase()}`,
  );
  const blocks = [`## ${version} (${date})`, `Entries since ${markdownText(since)}: ${figures.join(', ')}.`];
  for (const [heading, entries] of Object.entries(sections)) {
    if (entries.length === 0) continue;
    const items = entries.filter(isNotable).map(item);
    const rest = entries.length - items.length;
    if (rest > 0) items.push(`- the evidence for ${counted(rest, 'entry', 'entries')}`);
    blocks.push(`### ${heading}`, items.join('\n'));
  }
  return `${TITLE}\n${blocks.join('\n\n')}\n${earlier.replace(TITLE, '')}`;
}
