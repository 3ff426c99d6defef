export { type Batch, type BatchContent, readBatch } from './batch.js';
export { type Corpus, type CorpusOptions, type InputFormat, type Source, openCorpus, requireText } from './corpus.js';
export { formatNames } from './formats.js';
export { SHARD_MARK, shardFormat } from './shard-format.js';
export { type Warning, describeWarning, mergeWarnings } from './warnings.js';
