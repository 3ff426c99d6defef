export * from './dialect.js';
export * from './entry.js';
export * from './onset.js';
export * from './text.js';
export * from './verb-types.js';
