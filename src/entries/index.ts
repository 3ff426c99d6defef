export { classify, DEFAULT_MIN_CONFIDENCE, type Classification, type ClassifySettings } from './classify.js';
export { memoryFile, serialiseMemory, type Memory } from './exemplars.js';
export { byEntryType, pairVector, ENTRY_TYPES, type EntryType } from './features.js';
export { Learner, type Exemplar } from './learner.js';
