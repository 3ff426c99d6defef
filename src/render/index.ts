export { RENDER_FORMATS, type RenderFormat } from './formats.js';
export { LEXICON_FILES, type RenderOptions, lexiconFiles, renderLexicon, renderingOf, writeLexicon } from './render.js';
export { ERGS, type Erg } from '../tdl/dialect.js';
