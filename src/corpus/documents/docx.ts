import mammoth from 'mammoth';
import type { Notify } from '../warnings.js';
import { type Text, paragraphsOfHtml } from './document.js';
import { type Parts, repacked } from './package.js';

/** A table of contents repeats the headings, and code is no prose. */
const LEFT_OUT = ["p[style-name^='toc '] => !", "p[style-name='Source Code'] => !"];

/** The links that the library puts between a note and its mark. */
const NOTE_LINK = /<a href="#(foot|end)note-[^>]*>(\[\d+\]|↑)<\/a>/g;

/** The body as it reads with all tracked changes accepted, and then the notes. */
export async function readDocx(parts: Parts, file: string, notify: Notify): Promise<Text> {
  const { value } = await mammoth.convertToHtml(
    { buffer: Buffer.from(await repacked(parts)) },
    {
      styleMap: LEFT_OUT,
      includeEmbeddedStyleMap: false,
      convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
    },
  );
  return paragraphsOfHtml(value.replace(NOTE_LINK, ''), file, notify);
}
