export { type Counted, count } from './count.js';
export { type ExtractOptions, extract } from './extract.js';
export { gatherEvidence } from './gather.js';
export { type IdentifyOptions, type TokenOptions, identify } from './identify.js';
export { identifyText } from './identify.js';
export { type LocatedToken } from '../evidence/located-token.js';
export { type AnalysisOptions, type Inputs, type Progress, type ReadingOptions } from './options.js';
export { type Ranking, type RankOptions, rank } from './rank.js';
export { type TokenFormat, formatTokens } from '../render/tokens.js';
