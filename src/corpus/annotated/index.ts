import type { Format } from '../format.js';
import { conllu } from './conllu.js';
import { penn } from './penn.js';

export { conllu, penn };
export { readSentences } from './sections.js';

/** In the order in which they are tried on a file. */
export const annotatedFormats: readonly Format[] = [conllu, penn];
