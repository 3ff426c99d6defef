export { type Author, type CorpusCredit, type Metadata } from './metadata.js';
export { type ReleaseOptions, type Released, writeRelease } from './release.js';
export { type ReleaseProblem, isRelease, validateRelease } from './validate.js';
