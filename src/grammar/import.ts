import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { FRAME_VALENCE, type Key, compareKeys, compareText, entryId } from '../core/key.js';
import { checkOptions, oneOf } from '../core/options.js';
import { VERSION } from '../core/package.js';
import { sha256 } from '../io/hash.js';
import {
  type CorpusRecord,
  type Entry,
  FORMAT_VERSION,
  type Lexicon,
  type Sense,
  checkLexicon,
} from '../lexicon/index.js';
import { type GrammarEntry, keysOf } from './entries.js';
import { noEntriesError, sortDefinitions } from './grammar.js';
import { refuseOldKeys } from './learn.js';
import { isFile, loadSources, topFile } from './sources.js';

export interface ImportOptions {
  /** With `all`, prepositional verbs too. */
  readonly frames?: 'vpc' | 'all';
}

export interface Imported {
  readonly lexicon: Lexicon;
  /** Every file that was read. */
  readonly files: readonly string[];
  /** One for each VPC entry that was left out, and each oddity in the files. */
  readonly warnings: readonly string[];
}

function senseOf({ id, type, verbType, orthography, compkey, ocompkey, predicate, onset }: GrammarEntry): Sense {
  return {
    id,
    // A user's own subtype means nothing outside their grammar.
    type: type === verbType?.name2005 ? type : verbType!.name,
    orthography,
    ...(compkey && { compkey: compkey.text }),
    ...(ocompkey && { ocompkey: ocompkey.text }),
    ...(predicate?.text && { predicate: predicate.text }),
    ...(onset && { onset }),
  };
}

function entryOf(key: Key, sources: GrammarEntry[]): Entry {
  const parsing = sources.filter(({ verbType }) => verbType?.use !== 'nearest');
  const splitOnly = parsing.length > 0 && parsing.every(({ verbType }) => verbType?.splitOnly);
  return {
    id: entryId(key),
    ...key,
    valence: FRAME_VALENCE[key.frame],
    ...(splitOnly && { order: 'split-only' }),
    senses: sources.map(senseOf).sort((a, b) => compareText(a.id, b.id)),
  };
}

async function recordOf(file: string): Promise<CorpusRecord> {
  const bytes = await readFile(file);
  return { name: basename(file), bytes: bytes.length, sha256: sha256(bytes) };
}

/** The VPCs of grammar folders or TDL files, as one lexicon with no counts. */
export async function importGrammar(paths: readonly string[], options: ImportOptions = {}): Promise<Imported> {
  checkOptions(options, { frames: oneOf(['vpc', 'all']) });
  const { definitions, files, warnings } = await loadSources(paths.map(topFile));
  const { entries } = sortDefinitions(definitions);
  if (entries.length === 0) throw noEntriesError(files[0]);
  refuseOldKeys(entries);

  const groups = new Map<string, [Key, GrammarEntry[]]>();
  for (const entry of entries) {
    if (!entry.verbType || (!entry.verbType.particle && options.frames !== 'all')) continue;
    const keys = keysOf(entry);
    if (keys.length === 0) {
      warnings.push(`${entry.file}:${entry.line}: "${entry.id}" is left out: its spelling or its keys name no word.`);
    }
    for (const key of keys) {
      if (!groups.has(entryId(key))) groups.set(entryId(key), [key, []]);
      groups.get(entryId(key))![1].push(entry);
    }
  }
  // A pipe cannot be read a second time for its checksum.
  const corpora = await Promise.all([...new Set(entries.map(({ file }) => file))].filter(isFile).map(recordOf));
  const lexicon: Lexicon = {
    formatVersion: FORMAT_VERSION,
    header: { generator: { name: 'vpclex', version: VERSION }, corpora },
    entries: Array.from(groups.values(), (group) => entryOf(...group)).sort(compareKeys),
  };
  return { lexicon: checkLexicon(lexicon), files, warnings };
}
