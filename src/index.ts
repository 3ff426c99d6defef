/** The library's public names. docs/library.md shows them in use. */
export { formatRanking } from './render/ranking.js';
export { type Measure } from './collocation/options.js';
export { type RankedVerb } from './collocation/rank.js';
export { describeWarning, type Warning } from './corpus/index.js';
export {
  compareGroups,
  frequencyList,
  type FrequencyList,
  placementTable,
  type PlacementTable,
  type Diff,
  type DiffEntry,
  diffLexicons,
  type DiffOptions,
  type NamedLexicon,
  readNamedLexicons,
  renderDiff,
  type Table,
  tabulateLexicons,
} from './diff/index.js';
export { VpclexError } from './core/errors.js';
export { PARTICLES } from './core/key.js';
export { type Frame, FRAMES, type Key, type Valence } from './core/key.js';
export { type Method, METHODS } from './core/token.js';
export {
  checkPatch,
  type CheckOptions,
  type Grammar,
  importGrammar,
  installPatch,
  parseTdl,
  type Patch,
  type PatchOptions,
  planPatch,
  readGrammar,
  undoInstall,
  validateTdl,
  writePatch,
} from './grammar/index.js';
export {
  applyReview,
  checkLexicon,
  type Entry,
  type Example,
  type Header,
  type Lexicon,
  type Omitted,
  readLexicon,
} from './lexicon/index.js';
export { entryId } from './core/key.js';
export {
  count,
  extract,
  type ExtractOptions,
  formatTokens,
  identify,
  type IdentifyOptions,
  identifyText,
  type LocatedToken,
  rank,
  type Ranking,
  type RankOptions,
} from './pipeline/index.js';
export { type Metadata, type ReleaseOptions, validateRelease, writeRelease } from './release/index.js';
export { type Erg, renderLexicon, type RenderOptions, writeLexicon } from './render/index.js';
export { type AdaptOptions, train } from './train/adapt.js';
export {
  evaluate,
  evaluateLexicon,
  type KeyLabel,
  type KeyScores,
  type EvaluateOptions,
  type Evaluation,
} from './evaluate/index.js';
export { validateFile } from './pipeline/validate.js';

// The other types that those functions name, and the parts of a lexicon.
export type { RankFormat } from './collocation/options.js';
export type { ErrorDetails } from './core/errors.js';
export type { Documents, TextDocument } from './corpus/in-memory.js';
export type { InputFormat } from './corpus/index.js';
export type { DiffFormat } from './diff/options.js';
export type { RenderDiffOptions } from './diff/render.js';
export type { Imported, ImportOptions } from './grammar/import.js';
export type { TdlValidation } from './grammar/validate/validate.js';
export type { WriteOptions } from './io/write.js';
export type { RowOptions } from './diff/index.js';
export type { Change, EditOptions, Installed, Rulings } from './grammar/index.js';
export type { Review, Reviewed, ReviewPaths } from './lexicon/index.js';
export type { CorpusRecord, Counts, Decision, Release, Sense, Settings, Size, Span, VerbUse } from './lexicon/types.js';
export type { Counted } from './pipeline/count.js';
export type { TokenOptions } from './pipeline/identify.js';
export type { AnalysisOptions, Inputs, Progress, ReadingOptions } from './pipeline/options.js';
export type { Validation } from './pipeline/validate.js';
export type { Released } from './release/release.js';
export type { ReleaseProblem } from './release/validate.js';
export type { RenderFormat } from './render/formats.js';
export type { TokenFormat } from './render/tokens.js';
export type { Conjunction, Definition, Feature, List, Statement, Term } from './tdl/syntax.js';
export type { Adapted } from './train/adapt.js';
