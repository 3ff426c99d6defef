import semver from 'semver';
import { VpclexError } from '../core/errors.js';
import { counted } from '../core/terminal.js';
import type { EntryChange } from '../diff/changes.js';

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

/** The time of the release. `SOURCE_DATE_EPOCH` stands in for the clock, so that a release can be built again. */
export function releaseTime(): Date {
  const epoch = process.env.SOURCE_DATE_EPOCH;
  if (!epoch) return new Date();
  if (/^\d{1,10}$/.test(epoch)) return new Date(Number(epoch) * 1000);
  throw new VpclexError('usage', `SOURCE_DATE_EPOCH is "${epoch}".`, { hint: 'Set it to whole seconds since 1970.' });
}
