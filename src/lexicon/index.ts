export { lexiconJson, readLexicon } from './json.js';
export { compareKeys, compareText, entryId, headword, headwordId, keyName, keyOf } from './key.js';
export { type Fault, schemaFaults } from './schema.js';
export * from './types.js';
export { checkLexicon, faultText, lexiconFaults } from './validate.js';
