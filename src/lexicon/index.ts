export { lexiconJson } from './json.js';
export { lexiconPath, readLeanLexicon, readLexicon, readLexiconData } from './read.js';
export { type Fault, schemaFaults } from './schema.js';
export * from './types.js';
export { checkLexicon, faultText, lexiconFaults } from './validate.js';
export { type ReviewPaths, type Reviewed, applyReview, readReview } from './review/index.js';
export { type Review } from './review/file.js';
