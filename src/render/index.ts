export { type ExamplePart, exampleParts } from './example.js';
export { RENDER_FORMATS, type RenderFormat } from './formats.js';
export { LEXICON_FILES, type RenderOptions, lexiconFiles, renderLexicon, writeLexicon } from './render.js';
export { ERGS, type Erg } from '../tdl/dialect.js';
