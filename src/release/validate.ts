import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../io/hash.js';
import { type Lexicon, faultText, lexiconFaults } from '../lexicon/index.js';
import { ARCHIVE_ENDING, type FileName, type Files, fileNames, readRelease } from './files.js';
import { parseYaml } from './metadata.js';

export interface ReleaseProblem {
  readonly file: string;
  readonly message: string;
}

type Report = (file: string, message: string) => void;
type Fields = Partial<Record<string, unknown>>;

const SIGNS_OF_A_RELEASE: readonly FileName[] = ['SHA256SUMS', 'datapackage.json', 'lexicon.schema.json'];

/** Whether a path is meant as a release's archive or folder, however damaged. */
export function isRelease(path: string): boolean {
  return path.endsWith(ARCHIVE_ENDING) || SIGNS_OF_A_RELEASE.some((name) => existsSync(join(path, name)));
}

function checkSums(sums: string, digests: ReadonlyMap<string, string>, report: Report): void {
  const listed = new Set(['SHA256SUMS']);
  for (const [index, line] of sums.split(/\r?\n/).entries()) {
    const [, digest, name] = /^([\da-f]{64}) [ *](.+)$/.exec(line) ?? [];
    listed.add(name);
    if (line === '') continue;
    if (!name) report('SHA256SUMS', `has no checksum and name on line ${index + 1}.`);
    else if (!digests.has(name)) report(name, 'is missing.');
    else if (digests.get(name) !== digest) report(name, 'does not match its checksum in SHA256SUMS.');
  }
  for (const name of digests.keys()) {
    // File managers and version control leave hidden files behind.
    if (!listed.has(name) && !name.startsWith('.')) report(name, 'is not listed in SHA256SUMS.');
  }
}

function checkResources(resources: unknown, files: Files, digests: ReadonlyMap<string, string>, report: Report): void {
  if (!Array.isArray(resources)) return report('datapackage.json', 'has no list of resources.');
  for (const resource of resources as (Fields | null)[]) {
    const name = String(resource?.path);
    if (!files.has(name)) report(name, 'is missing.');
    else if (resource?.hash !== `sha256:${digests.get(name)}` || resource.bytes !== files.get(name)?.length) {
      report(name, 'does not match its size and checksum in datapackage.json.');
    }
  }
}

/** The fields of a JSON or YAML file. A file that is missing has been reported already. */
function fieldsOf(files: Files, name: FileName, parse: (text: string) => unknown, report: Report): Fields | undefined {
  const content = files.get(name);
  try {
    return content && (Object(parse(content.toString())) as Fields);
  } catch (error) {
    report(name, `cannot be read: ${(error as Error).message.split('\n')[0].replace(/\.$/, '')}.`);
    return undefined;
  }
}

/**
 * Checks that the files are all there, unchanged and in agreement. Returns the lexicon too, if that is valid.
 * @internal Its declaration would make users of the library need Node's types.
 */
export function inspectRelease(files: Files): { lexicon?: Lexicon; problems: ReleaseProblem[] } {
  const problems = new Map<string, ReleaseProblem>();
  const report: Report = (file, message) => problems.set(`${file} ${message}`, { file, message });
  for (const name of fileNames(false)) if (!files.has(name)) report(name, 'is missing.');

  const digests = new Map([...files].map(([name, content]) => [name, sha256(content)]));
  const sums = files.get('SHA256SUMS');
  if (sums) checkSums(sums.toString(), digests, report);
  const descriptor = fieldsOf(files, 'datapackage.json', JSON.parse, report);
  if (descriptor) checkResources(descriptor.resources, files, digests, report);

  const citation = fieldsOf(files, 'CITATION.cff', parseYaml, report);
  for (const field of ['cff-version', 'message', 'authors']) {
    if (citation && !citation[field]) report('CITATION.cff', `lacks the field "${field}".`);
  }

  const data = fieldsOf(files, 'lexicon.json', JSON.parse, report);
  const faults = data ? lexiconFaults(data) : [];
  for (const fault of faults) report('lexicon.json', faultText(fault));
  const lexicon = faults.length === 0 ? (data as Lexicon | undefined) : undefined;
  const release = lexicon?.header.release;
  if (lexicon && !release) report('lexicon.json', 'names no release in its header.');
  for (const [name, fields] of Object.entries({ 'CITATION.cff': citation, 'datapackage.json': descriptor })) {
    for (const field of ['title', 'version'] as const) {
      if (!release || !fields || fields[field] === release[field]) continue;
      report(name, `has the ${field} ${JSON.stringify(fields[field])}, but lexicon.json has "${release[field]}".`);
    }
  }
  return { lexicon, problems: [...problems.values()] };
}

/** Every problem of a release's folder or archive. */
export async function validateRelease(path: string): Promise<ReleaseProblem[]> {
  const { problems } = inspectRelease(await readRelease(path));
  return problems.map(({ file, message }) => ({ file: join(path, file), message }));
}
