export { type Change, type Detail, type EntryChange, changesBetween } from './changes.js';
export { type Diff, type DiffEntry, type DiffOptions, diffLexicons, failures } from './diff.js';
export { type Frequency } from './frequencies.js';
export { DIFF_FORMATS, type DiffFormat } from './options.js';
export { type RenderDiffOptions, renderDiff } from './render.js';
export { type Shift } from './shifts.js';
export { type NamedLexicon, type Source, readNamedLexicons } from './sources.js';
export { type Table, type TableEntry, tabulateLexicons } from './table.js';
export { type Judgement, type Verdict } from './verdict.js';
