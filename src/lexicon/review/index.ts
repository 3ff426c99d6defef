import { entryId, keyName } from '../../core/key.js';
import { counted } from '../../core/terminal.js';
import { readTextFile } from '../../io/text-file.js';
import { withReferences } from '../references.js';
import { type Decision, FORMAT_VERSION, type Lexicon } from '../types.js';
import { FEWEST_JUDGED } from './audit.js';
import { byId } from './decision.js';
import type { Review } from './file.js';
import type { Outcome } from './outcome.js';
import { decisionsOf, unreviewed, withDecisions } from './record.js';

export interface Reviewed {
  readonly lexicon: Lexicon;
  /** What could not be done, with file and line, and what was taken back. */
  readonly warnings: readonly string[];
}

/** The path of a file of decisions, or of several that are to be joined. */
export type ReviewPaths = string | readonly string[];

/** Reads files of decisions. Call it before long work, so that a slip in a file costs nothing. */
export async function readReview(paths: ReviewPaths): Promise<Review> {
  const { parseReview } = await import('./file.js');
  const tables = [];
  for (const file of [paths].flat()) tables.push({ file, text: await readTextFile(file) });
  return parseReview(tables);
}

function faultText(decision: Decision, fault: NonNullable<Outcome['fault']>): string {
  const name = keyName(decision);
  if (fault === 'circular') return `the correction of ${name} leads round in a circle, and is ignored.`;
  if (fault === 'examples') {
    return `an example chosen for ${name} is not among those of this lexicon. Extract it with --examples all.`;
  }
  const hint = decision.decision === 'accept' ? ' Write "add" to make it an entry.' : '';
  return `${decision.decision ? `"${decision.decision}"` : 'the row'} for ${name} matches nothing in this lexicon.${hint}`;
}

function takenBack(earlier: readonly Decision[], { files, decisions }: Review): string[] {
  const kept = byId(decisions);
  const gone = earlier.filter((decision) => !kept.has(entryId(decision)));
  if (gone.length === 0) return [];
  const which = `${keyName(gone[0])}${gone.length > 1 ? ' and others' : ''}`;
  return [
    `${files.join(', ')}: takes back ${counted(gone.length, 'decision')} that the lexicon came with, on ${which}.`,
  ];
}

/** Applies decisions, or the files that hold them, in place of any review that the lexicon has had. */
export async function applyReview(source: Lexicon, given: Review | ReviewPaths | undefined): Promise<Reviewed> {
  if (given === undefined) return { lexicon: source, warnings: [] };
  const review = typeof given === 'object' && 'decisions' in given ? given : await readReview(given);
  if (review.files.length === 0) return { lexicon: source, warnings: [] };
  const { lexicon, outcomes } = withDecisions(unreviewed(source), review.decisions);
  const warnings = [...review.warnings, ...takenBack(decisionsOf(source), review)];
  for (const decision of review.decisions) {
    const own = outcomes.get(entryId(decision))!;
    // A corrected key's choice of examples is met, or not, where its tokens went.
    const fault = own.destination && decision.examples ? outcomes.get(entryId(own.destination))?.fault : own.fault;
    if (fault) warnings.push(`${decision.file}:${decision.line}: ${faultText(decision, fault)}`);
  }
  const audited = review.decisions.find(({ audit }) => audit);
  if (audited && !lexicon.header.audit) {
    const problem = `the audit gives no precision, since it has not judged the first ${FEWEST_JUDGED} entries of this lexicon's sample.`;
    warnings.push(`${audited.file}: ${problem} Go on with it in the report.`);
  }
  // The entries that the review made have not been looked up yet.
  const linked = lexicon.header.dictionaries ? withReferences(lexicon) : lexicon;
  // Format 1 has no place for the record of a review.
  return { lexicon: { ...linked, formatVersion: FORMAT_VERSION }, warnings };
}
