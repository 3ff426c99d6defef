/** Where the models come from: the folder that ships, a folder that `train --data` wrote, or a user's model file. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { VpclexError } from '../core/errors.js';
import { packagePath } from '../core/package.js';
import { fileError } from '../io/write.js';
import { Annotator } from '../language/annotator.js';
import { lemmaTables } from '../language/lemmatiser.js';
import { sha256 } from '../io/hash.js';
import { checksumOf, Model } from '../neural/model.js';
import type { Ratios } from './baldwin/index.js';
import { type KnownFrames, knownFramesIn } from './frames/known-frames.js';
import { Dictionary, Listing } from './network/dictionary.js';

export const SHIPPED_MODELS = packagePath('models');

/** The files of a models folder, besides those that decide entries. */
export const MODEL_FILES = {
  language: 'language.bin',
  tokens: 'tokens.bin',
  ratios: 'ratios.bin',
  frames: 'frames.tsv',
} as const;

/** The names of the files in a models folder, at any depth and in a fixed order. */
export function modelFilesIn(folder: string, within = ''): string[] {
  return readdirSync(join(folder, within), { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.'))
    .flatMap((file) => (file.isDirectory() ? modelFilesIn(folder, `${within}${file.name}/`) : within + file.name))
    .sort();
}

export type SharedModels = Readonly<Record<'language' | 'tokens', SharedArrayBuffer>>;

/** A set of models, each read when it is first needed. */
export class Models {
  private readonly loaded: { language?: Model; tokens?: Model; annotator?: Annotator; ratios?: Ratios; id?: string } =
    {};
  private knownFrames?: KnownFrames;
  private pairs?: Dictionary;
  private knownVerbs?: ReadonlySet<string>;

  /** `file` is a user's model, which stands in for the folder's language and token models. */
  constructor(
    readonly folder: string,
    private readonly file?: string,
  ) {}

  get language(): Model {
    return (this.loaded.language ??= Model.read(this.pathOf('language')));
  }

  get tokens(): Model {
    return (this.loaded.tokens ??= this.file === undefined ? Model.read(this.pathOf('tokens')) : this.language);
  }

  /** The two large files, for workers to `adopt`, so that none needs a copy of its own. */
  get shared(): SharedModels {
    return { language: this.language.bytes!, tokens: this.tokens.bytes! };
  }

  adopt({ language, tokens }: SharedModels): void {
    this.loaded.language = Model.read(this.pathOf('language'), language);
    this.loaded.tokens = Model.read(this.pathOf('tokens'), tokens);
  }

  get annotator(): Annotator {
    return (this.loaded.annotator ??= new Annotator(this.language));
  }

  /** What the folder's dictionary lists, with the pairs of a user's own gold data. */
  get dictionary(): Dictionary {
    if (this.file === undefined) return (this.pairs ??= Dictionary.of(this.tokens));
    return (this.pairs ??= loadModels(this.folder).dictionary.with(
      Dictionary.of(this.tokens).pairsIn(Listing.User),
      Listing.User,
    ));
  }

  /** The lemmas that are known to be verbs. */
  get verbs(): ReadonlySet<string> {
    return (this.knownVerbs ??= new Set(lemmaTables(this.language).verbs));
  }

  get ratios(): Ratios {
    return (this.loaded.ratios ??= new Uint32Array(new Uint8Array(this.read(MODEL_FILES.ratios)).buffer));
  }

  readonly isKnownFrame: KnownFrames = (key) =>
    (this.knownFrames ??= knownFramesIn(this.read(MODEL_FILES.frames).toString()))(key);

  /** Checksums of the language model, of the token model, and of all the folder's other files but its README. */
  get id(): string {
    if (this.loaded.id !== undefined) return this.loaded.id;
    const apart: string[] = [MODEL_FILES.language, MODEL_FILES.tokens, 'README.md'];
    const others = modelFilesIn(this.folder)
      .filter((name) => !apart.includes(name))
      .map((name) => `${name} ${checksumOf(join(this.folder, name))}`);
    const sums = [checksumOf(this.pathOf('language')), checksumOf(this.pathOf('tokens')), sha256(others.join('\n'))];
    return (this.loaded.id = sums.map((sum) => sum.slice(0, 8)).join('-'));
  }

  /** The content of one of the folder's files. */
  read(name: string): Buffer {
    try {
      return readFileSync(join(this.folder, name));
    } catch (error) {
      throw fileError(error);
    }
  }

  private pathOf(model: 'language' | 'tokens'): string {
    return this.file ?? join(this.folder, MODEL_FILES[model]);
  }
}

/** Changes when a file is replaced. */
function stampOf(path: string): string {
  const { ino, size, mtimeMs } = statSync(path);
  return `${resolve(path)} ${ino} ${size} ${mtimeMs}`;
}

function requireModelFiles(folder: string): void {
  const missing = Object.values(MODEL_FILES).find((name) => !statSync(join(folder, name), { throwIfNoEntry: false }));
  if (missing === undefined) return;
  throw new VpclexError('bad-model', `is not a folder of models: it has no ${missing}.`, {
    file: folder,
    hint: 'Give a file or a folder that `vpclex train` wrote.',
  });
}

/** The shipped models and the last of a user's are kept for as long as their files stay the same. */
const kept: Partial<Record<'shipped' | 'own', { stamp: string; models: Models }>> = {};

/** The shipped models, or those in a file or a folder that `train` wrote. */
export function loadModels(path = SHIPPED_MODELS): Models {
  try {
    const [folder, file] = statSync(path).isDirectory() ? [path] : [SHIPPED_MODELS, path];
    requireModelFiles(folder);
    const stamp = [path, ...modelFilesIn(folder).map((name) => join(folder, name))].map(stampOf).join();
    const slot = path === SHIPPED_MODELS ? 'shipped' : 'own';
    if (kept[slot]?.stamp !== stamp) kept[slot] = { stamp, models: new Models(folder, file) };
    return kept[slot].models;
  } catch (error) {
    throw fileError(error, path);
  }
}
