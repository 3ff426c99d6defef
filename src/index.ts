/** The library's public names. docs/library.md shows them in use. */
export { formatRanking, type Measure, type RankedVerb } from './collocation/index.js';
export { describeWarning, type Warning } from './corpus/index.js';
export {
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
export { VpclexError } from './errors.js';
export { PARTICLES } from './extract/particles.js';
export { type Frame, FRAMES, type Key, type Method, METHODS, type Valence } from './extract/token.js';
export {
  type Grammar,
  importGrammar,
  parseTdl,
  type Patch,
  type PatchOptions,
  planPatch,
  readGrammar,
  validateTdl,
  writePatch,
} from './grammar/index.js';
export {
  applyReview,
  checkLexicon,
  type Entry,
  entryId,
  type Example,
  type Header,
  type Lexicon,
  type Omitted,
  readLexicon,
} from './lexicon/index.js';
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
export { type AdaptOptions, train } from './training/adapt.js';
export { evaluate, type EvaluateOptions, type Evaluation } from './training/evaluation/index.js';
export { validateFile } from './validate.js';
