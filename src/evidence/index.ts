export * from './evidence.js';
export { evidenceOf } from './summary.js';
export { Tallier } from './tallier.js';
export { type Tally, addTally, emptyTally } from './tally.js';
