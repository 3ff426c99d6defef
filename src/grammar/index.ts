export type { GrammarEntry } from './entries.js';
export { type Grammar, readGrammar } from './grammar.js';
export { type ImportOptions, type Imported, importGrammar } from './import.js';
export { TDL_LIMITS, parseTdl } from './tdl/parser.js';
export type { Conjunction, Definition, Statement, Term } from './tdl/syntax.js';
export { type TdlFault, type TdlValidation, validateTdl } from './validate/validate.js';
