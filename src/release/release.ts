import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { VpclexError } from '../core/errors.js';
import { BOOLEAN, checkOptions, requireValue, STRING, STRING_OR_STRINGS } from '../core/options.js';
import { packagePath } from '../core/package.js';
import { changesBetween } from '../diff/changes.js';
import { writeFiles } from '../io/write.js';
import { type Lexicon, type ReviewPaths, applyReview } from '../lexicon/index.js';
import { type Thresholds, applyThresholds } from '../lexicon/thresholds.js';
import { lexiconFiles, renderLexicon } from '../render/index.js';
import { citationCff, dataPackage } from './citation.js';
import { type Edition, editionOf, releaseTime } from './edition.js';
import { ARCHIVE_ENDING, type Files, archiveOf, checksums, fileNames } from './files.js';
import { changelog, checkStep, checkVersion, readPrevious } from './history.js';
import { type Metadata, gatherMetadata } from './metadata.js';
import { ALL_OTHERS, type Source, publicLexicon, sourcesOf } from './public.js';
import { type Background, readme } from './readme.js';

/** The fields of `Metadata` overrule those of the `metadata` file. */
export interface ReleaseOptions extends Partial<Metadata>, Thresholds {
  readonly version: string;
  /** The release's folder, which must be new or empty. The archive is written beside it. */
  readonly out: string;
  /** The path of a YAML or JSON file of `Metadata`. */
  readonly metadata?: string;
  /** The path of the release before this one. */
  readonly previous?: string;
  /** The path of a file of review decisions, or of several. */
  readonly review?: ReviewPaths;
  readonly withExamples?: boolean;
}

export interface Released {
  readonly folder: string;
  readonly archive: string;
  readonly lexicon: Lexicon;
  readonly warnings: readonly string[];
}

const NEW_FOLDER = 'Name a new folder with --out.';

function refuseToOverwrite(folder: string, archive: string): void {
  const taken = existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0);
  if (!taken && !existsSync(archive)) return;
  throw new VpclexError('exists', 'already exists, and a release never overwrites anything.', {
    file: taken ? folder : archive,
    hint: NEW_FOLDER,
  });
}

function creditWarnings(edition: Edition, sources: readonly Source[], withExamples: boolean): string[] {
  const names = new Set(sources.flatMap(({ files }) => files));
  const strays = [...edition.credits.keys()].filter((name) => name !== ALL_OTHERS && !names.has(name));
  const warnings = strays.map((name) => `The metadata credits "${name}", but the lexicon has no corpus of that name.`);
  if (withExamples && sources.some(({ credit }) => !credit.license)) {
    warnings.push(
      'The examples quote corpora whose licence the metadata does not state. See that you may publish them.',
    );
  }
  return warnings;
}

async function filesOf(edition: Edition, lexicon: Lexicon, background: Background, history?: string): Promise<Files> {
  const texts = {
    ...(await lexiconFiles(lexicon)),
    'lexicon.erg-2007.tdl': await renderLexicon(lexicon, { to: 'tdl', erg: '2007' }),
    'lexicon.tsv': await renderLexicon(lexicon, { to: 'tsv' }),
    'lexicon.schema.json': readFileSync(packagePath('schemas/lexicon.schema.json'), 'utf8'),
    'README.md': readme(edition, lexicon, background, fileNames(history !== undefined)),
    ...(history !== undefined && { 'CHANGELOG.md': history }),
    LICENSE: edition.license.text,
    'CITATION.cff': citationCff(edition),
  };
  const files = new Map(Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)]));
  files.set('datapackage.json', Buffer.from(dataPackage(edition, background.sources, files)));
  return files.set('SHA256SUMS', Buffer.from(checksums(files)));
}

/** Writes a citable release of a lexicon, as a folder and an archive: both, or after a failure neither. */
export async function writeRelease(source: Lexicon, options: ReleaseOptions): Promise<Released> {
  const { version, out, metadata, previous, review, minCount, minConfidence, withExamples = false, ...given } = options;
  if (out === '-') throw new VpclexError('usage', 'A release cannot go to standard output.', { hint: NEW_FOLDER });
  for (const [name, value] of Object.entries({ version, out })) requireValue(`The option "${name}"`, value, STRING);
  checkOptions(
    { metadata, previous, review, withExamples },
    { metadata: STRING, previous: STRING, review: STRING_OR_STRINGS, withExamples: BOOLEAN },
  );
  const [parent, name] = [dirname(resolve(out)), basename(resolve(out))];
  const archive = join(out, '..', name + ARCHIVE_ENDING);
  refuseToOverwrite(out, archive);
  const time = releaseTime();
  const edition = await editionOf(await gatherMetadata(given, metadata), checkVersion(version), time);

  const reviewed = await applyReview(source, review);
  const lexicon = publicLexicon(applyThresholds(reviewed.lexicon, { minCount, minConfidence }), edition, withExamples);
  const sources = sourcesOf(source.header.corpora, edition);
  const rejected = reviewed.lexicon.omitted?.filter(({ reason }) => reason === 'rejected').length ?? 0;
  const warnings = [...reviewed.warnings, ...creditWarnings(edition, sources, withExamples)];

  let history: string | undefined;
  if (previous !== undefined) {
    const earlier = await readPrevious(previous);
    const since = earlier.lexicon.header.release?.version;
    const changes = changesBetween(earlier.lexicon, lexicon);
    if (since === undefined) warnings.push(`${previous} is no release, so the version number is not checked.`);
    else checkStep(checkVersion(since), edition.version, changes);
    history = changelog(edition, since ?? 'the previous lexicon', changes, earlier.changelog);
  }

  const files = await filesOf(edition, lexicon, { sources, rejected }, history);
  await writeFiles(
    parent,
    {
      ...Object.fromEntries([...files].map(([file, content]) => [join(name, file), content])),
      [name + ARCHIVE_ENDING]: await archiveOf(`${edition.name}-${edition.version}`, files, time),
    },
    { kind: 'release' },
  );
  return { folder: out, archive, lexicon, warnings };
}
