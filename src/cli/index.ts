export * from './command.js';
export * from './flags.js';
