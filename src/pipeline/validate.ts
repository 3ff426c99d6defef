import { VpclexError } from '../core/errors.js';
import { counted } from '../core/terminal.js';
import type { Grammar } from '../grammar/index.js';
import { type Lexicon, faultText, lexiconFaults, lexiconPath, readLexiconData, readReview } from '../lexicon/index.js';

export interface Finding {
  readonly file: string;
  readonly line?: number;
  readonly severity: 'error' | 'warning';
  readonly message: string;
}

export interface Validation {
  /** Whether no finding is an error. */
  readonly valid: boolean;
  /** What the file was found to be: `lexicon, 12 entries`. Absent where it could not be read. */
  readonly description?: string;
  readonly findings: readonly Finding[];
  /** What could not be checked, and why. */
  readonly unchecked: readonly string[];
}

type Result = Pick<Validation, 'description' | 'findings'> & Partial<Validation>;

const entriesText = (count: number): string => counted(count, 'entry', 'entries');

async function checkLexiconFile(file: string): Promise<Result> {
  const data = await readLexiconData(file);
  const findings = lexiconFaults(data).map((fault): Finding => ({
    file,
    severity: 'error',
    message: faultText(fault),
  }));
  return {
    findings,
    description: findings.length > 0 ? 'lexicon' : `lexicon, ${entriesText((data as Lexicon).entries.length)}`,
  };
}

async function checkByKind(path: string, grammar?: Grammar): Promise<Result> {
  const [extension] = /(?<=\.)\w+(?=(\.(gz|xz|zst))?$)/.exec(path.toLowerCase()) ?? [];
  if (extension === 'json') return checkLexiconFile(path);
  if (extension === 'tsv' || extension === 'csv') {
    return { findings: [], description: `review, ${counted((await readReview(path)).decisions.length, 'decision')}` };
  }
  if (extension === 'xml' || extension === 'html') {
    const hint = 'Name its lexicon.json instead; TEI is checked with jing and the Lex-0 schema.';
    throw new VpclexError('usage', 'is a rendering that vpclex does not check.', { file: path, hint });
  }
  const { isRelease, validateRelease } = await import('../release/index.js');
  if (isRelease(path)) {
    const problems = await validateRelease(path);
    return { findings: problems.map((problem) => ({ ...problem, severity: 'error' })), description: 'release' };
  }
  if (extension === 'tdl' || (grammar && lexiconPath(path) === path)) {
    const { validateTdl } = await import('../grammar/index.js');
    const { entries, faults, unchecked } = await validateTdl(path, grammar);
    return { findings: faults, unchecked, description: `TDL, ${entriesText(entries)}` };
  }
  return checkLexiconFile(lexiconPath(path));
}

/**
 * Checks a lexicon, a release, a review or a file of TDL entries, the last against `grammar` if one is given.
 * A file that cannot be read is a finding like any other.
 */
export async function validateFile(path: string, grammar?: Grammar): Promise<Validation> {
  try {
    const { description, findings, unchecked = [] } = await checkByKind(path, grammar);
    return { valid: findings.every(({ severity }) => severity !== 'error'), description, findings, unchecked };
  } catch (error) {
    if (!(error instanceof VpclexError)) throw error;
    const { file = path, line, problem, hint } = error;
    const message = hint ? `${problem} ${hint}` : problem;
    return { valid: false, findings: [{ file, line, severity: 'error', message }], unchecked: [] };
  }
}
