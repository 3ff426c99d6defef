export * from './command.js';
export * from './flags.js';
export * from './output-format.js';
