import assert from 'node:assert/strict';
import { readContent } from '../support/corpus.js';
import { ENCODERS, LINE_ENDINGS, RAW_WRITERS } from '../support/corpus-formats.js';

const TEXTS = [
  'The baker’s apprentice handed in her notice, and then she walked out of the café for good.',
  '"Carry on," said the captain, "and write it all down."',
  '“We’ll sort it out,” they told Zoë & her brother.',
  'Prices went up by 3% < 5%; nobody cheered.',
  'They gave the piano away.',
];

describe('the same text', () => {
  for (const [format, write] of Object.entries(RAW_WRITERS)) {
    it(`gives the same passages as ${format}, in every encoding and line ending`, async () => {
      for (const [encoding, encode] of Object.entries(ENCODERS)) {
        for (const [ending, characters] of Object.entries(LINE_ENDINGS)) {
          const { texts, warnings } = await readContent(encode(write(TEXTS).replaceAll('\n', characters)));
          assert.deepEqual({ texts, warnings }, { texts: TEXTS, warnings: [] }, `${encoding}, ${ending}`);
        }
      }
    });

    it(`loses nothing as ${format} where it is cut into batches`, async () => {
      const many = Array.from({ length: 9000 }, (_, index) => `${index} ${TEXTS[index % TEXTS.length]}`);
      const content = write(many).replaceAll('\n', '\r\n');
      const { texts, batches, passages } = await readContent(content);
      assert.ok(batches > 1);
      assert.deepEqual(texts, many);
      const lines = content.split('\n');
      assert.ok(
        passages.every(({ place }, index) =>
          lines
            .slice(place.line - 1, place.line + (format === 'json' ? 2 : 0))
            .join()
            .includes(`${index} `),
        ),
      );
    });
  }
});
