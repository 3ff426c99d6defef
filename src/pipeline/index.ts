export { type Counted, count } from './count.js';
export { type ExtractOptions, extract } from './extract.js';
export { gatherEvidence } from './gather.js';
export { type IdentifyOptions, type TokenOptions, identify } from './identify.js';
export { identifyText } from './identify-text.js';
export type { LocatedToken } from './located-token.js';
export type { AnalysisOptions, Inputs, Progress, ReadingOptions } from './options.js';
export { type Ranking, type RankOptions, rank } from './rank.js';
export { type TokenFormat, formatTokens } from './token-formats.js';
