export { type GrammarEntry } from './entries.js';
export { type Grammar, readGrammar } from './grammar.js';
export { type ImportOptions, type Imported, importGrammar } from './import.js';
export { TDL_LIMITS, parseTdl } from '../tdl/parser.js';
export { type Conjunction, type Definition, type Statement, type Term } from '../tdl/syntax.js';
export { type TdlFault, type TdlValidation, validateTdl } from './validate/validate.js';
export { patchFiles, writePatch } from './patch/files.js';
export { type Patch, type PatchOptions, planPatch } from './patch/plan.js';
export { type Share, coverageOf, percentage } from './patch/report.js';
