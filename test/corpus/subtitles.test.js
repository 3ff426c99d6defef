import assert from 'node:assert/strict';
import { lineInFile, spanInDocument } from '../../dist/core/position.js';
import { readContent } from '../support/corpus.js';

const clock = (seconds) => new Date(1000 * seconds).toISOString().slice(11, 23);
const cue = ([start, end, text]) => `${clock(start)} --> ${clock(end)}\n${text}\n\n`;
const vtt = (...cues) => `WEBVTT\n\nNOTE log in\n\n${cues.map(cue).join('')}`;
const srt = (...texts) =>
  texts.map((text, at) => `${at + 1}\n${cue([at, at + 1, text]).replaceAll(/\.(?=\d{3})/g, ',')}`).join('');

describe('subtitles', () => {
  const CASES = {
    'a sentence over two cues': [
      srt('We put\nthe fire', 'out at last.', 'Good.'),
      ['We put the fire out at last.', 'Good.'],
    ],
    'styles and sounds': [
      srt('{\\an8}<i>We set</i> [thunder]off.', '(SIGHS)', '♪ Row on. ♪'),
      ['We set off.', 'Row on.'],
    ],
    speakers: [srt('- Shall we go\n- Up here', 'ANN: Come in'), ['Shall we go', 'Up here', 'Come in']],
    'a line that is really said twice': [srt('Go on.', 'Go on.'), ['Go on.', 'Go on.']],
    'a number that is said': [srt('We counted to\n20', 'and gave up.'), ['We counted to 20 and gave up.']],
    'voices and entities': [vtt([0, 1, '<v Ann>we go'], [1, 2, '<v Bob>up &amp; down']), ['we go', 'up & down']],
    'a long pause': [vtt([0, 1, 'we go'], [9, 10, 'up here']), ['we go', 'up here']],
    'rolling captions': [
      vtt(
        [0, 2, ' \nwe<00:00:01.000><c> put</c>'],
        [2, 2.01, 'we put\n '],
        [2.01, 4, 'we put\nit out'],
        [4, 6, 'we put\nit out\nat last'],
      ),
      ['we put it out at last'],
    ],
  };
  for (const [name, [content, expected]] of Object.entries(CASES)) {
    it(`reads ${name}`, async () => {
      assert.deepEqual((await readContent(content)).texts, expected);
    });
  }

  it('traces a word back to its place and line in the file', async () => {
    const content = srt('😀 We put it', '<i>out</i>.');
    const [{ place, text }] = (await readContent(content)).passages;
    const at = text.indexOf('out');
    assert.equal([...content].slice(...spanInDocument(place, text, at, at + 3)).join(''), 'out');
    assert.equal(lineInFile(place, text, at), 7);
  });

  it('repeats no rolling line where it is cut into batches', async () => {
    const lines = Array.from({ length: 12_000 }, (_, at) => `and on ${at}`);
    const { texts, batches } = await readContent(
      vtt(...lines.map((line, at) => [at, at + 1, `${lines[at - 1] ?? ' '}\n${line}`])),
    );
    assert.deepEqual([texts.join(' '), batches > 1], [lines.join(' '), true]);
  });
});
