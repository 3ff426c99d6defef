/** The full-text files of COCA, COHA, NOW and their kin: a text on each line, after its id. */
import type { Format } from '../format.js';
import { Excerpt } from './excerpt.js';

export const TEXT_ID = /^(?:@@|##)(\d+)(?!\S)/m;
/** The id, a paragraph or heading mark, or a speaker's name. */
const BREAK = /^(?:@@|##)\d+|<[ph]>|(?<!\S)(?:#(?!\S)|@!\S*|@\([^()\s]*\)?)/gm;
/** For reasons of copyright, ten words in every 200 are replaced by these. */
export const BLANK = /@(?:\s@){4,}/;
const SENTENCE = /[^]*?(?: [.?!]+(?: ["')](?= ["A-Z@]|\s*$))?(?!\S)|$)/g;

/** A sentence with a blank in it is left out whole, since the blank may hide an object or a particle. */
function addWithoutBlanks(text: string, index: number, excerpt: Excerpt): void {
  for (const { 0: sentence, index: at } of text.matchAll(SENTENCE)) {
    if (BLANK.test(sentence)) excerpt.endParagraph();
    else excerpt.add(sentence, index + at);
  }
  excerpt.endParagraph();
}

export const coca: Format<undefined> = {
  name: 'coca',
  verbatim: true,
  detect: (sample) => /^(?:textID\ttext\s)?\s*(?:@@\d+[ \xa0]|##\d{4,}[ \xa0].*\s[.,]\s)/.test(sample),
  start: () => undefined,
  cut: (text) => Math.max(text.lastIndexOf('\n@@'), text.lastIndexOf('\n##')) + 1,

  read(section) {
    const { text, file } = section;
    let document = file;
    const excerpt = new Excerpt(section, () => document);
    let from = Math.max(0, text.search(TEXT_ID));
    for (const { 0: mark, index } of text.matchAll(BREAK)) {
      addWithoutBlanks(text.slice(from, index), from, excerpt);
      document = TEXT_ID.exec(mark)?.[1] ?? document;
      from = index + mark.length;
    }
    addWithoutBlanks(text.slice(from), from, excerpt);
    return excerpt.paragraphs;
  },
};
