import type { Format } from '../format.js';
import { bnc } from './bnc.js';
import { conll2000 } from './conll2000.js';
import { conllu } from './conllu.js';
import { penn } from './penn.js';
import { rasp } from './rasp.js';
import { tagged } from './tagged.js';
import { vertical } from './vertical.js';

export { conllu, penn };
export { readSentences } from './sections.js';

/** In the order in which they are tried on a file. */
export const annotatedFormats: readonly Format[] = [conllu, bnc, rasp, penn, conll2000, vertical, tagged];
