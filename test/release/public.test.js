import assert from 'node:assert/strict';
import { publicLexicon } from '../../dist/release/public.js';
import { entry, example, key, lexiconOf, sampleLexicon, saved } from '../support/lexicon.js';
import { release, textsIn } from '../support/release.js';

describe('what a release gives away', () => {
  const quoted = {
    ...example('The informant «handed» it «in».'),
    corpus: 'C:\\private\\jane-roe.txt',
    document: '/private/case-17',
  };
  const omitted = (words, frame) => ({ ...key(words, frame), count: 1, examples: [quoted], reason: 'confidence' });
  const use = (forms) => ({ forms, plain: 1, noun: 0 });
  const entries = ['hand in', 'secret.name up', 'take off'].map((words) =>
    entry(words, 'transitive', { count: 1, examples: [quoted] }),
  );
  const lexicon = lexiconOf(entries, {
    omitted: [
      omitted('hand in', 'intransitive'),
      omitted('hand in secretly', 'pp'),
      omitted('secret@example.org in', 'transitive'),
    ],
    verbs: {
      hand: use({ VBD: { handed: 1, 'handed-secret': 1 }, VBG: { secreting: 1 } }),
      take: use({ VBD: { took: 1 }, VBG: { taking: 1 } }),
      'secret.name': use({ VB: { 'secret.name': 1 } }),
      'secret@example.org': use({}),
    },
  });
  lexicon.header = { ...lexicon.header, corpora: [{ name: 'jane-roe.txt', bytes: 1, sha256: 'a'.repeat(64) }] };
  const review = saved(
    'review.tsv',
    'verb\tparticle\tframe\tdecision\nsecret.name\tup\ttransitive\treject\nsecret\tout\ttransitive\treject\n',
  );
  const everything = async (options) =>
    Object.values(textsIn((await release({ review, ...options }, lexicon)).folder)).join();

  it('is by default no sentence, file, document or word that is not its own', async () => {
    assert.doesNotMatch(await everything(), /informant|jane|case-17|private[/\\]|vpclex-test|secret/);
  });

  it('is with examples their sentences, and no more', async () => {
    const text = await everything({ withExamples: true });
    assert.match(text, /"text":"The informant handed it in\.".*"corpus":"1 file","document":"document 1"/);
    assert.doesNotMatch(text, /jane|case-17|private[/\\]|vpclex-test|secret/);
  });

  it('is the counts of omitted keys and verb forms that are made of its own words', async () => {
    const { omitted, verbs } = (await release({ review }, lexicon)).lexicon;
    assert.deepEqual(omitted, [
      { verb: 'hand', particle: 'in', frame: 'intransitive', count: 1, reason: 'confidence' },
    ]);
    assert.deepEqual(verbs, { hand: use({ VBD: { handed: 1 } }), take: lexicon.verbs.take });
  });

  it('is only the title of a corpus that has one', async () => {
    const text = await everything({ withExamples: true, corpora: { 'jane-roe.txt': { title: 'Interviews' } } });
    assert.match(text, /"corpus":"Interviews"/);
    assert.doesNotMatch(text, /jane/);
  });

  it('is one sum for the files that the metadata does not name', async () => {
    const corpora = [...'0123456789ab'].map((mark) => ({ name: `case-${mark}`, bytes: 2, sha256: mark.repeat(64) }));
    const credits = { 'case-b': {}, '*': { license: 'CC0-1.0' } };
    const many = { ...lexicon, header: { ...lexicon.header, corpora } };
    const { folder, warnings } = await release({ corpora: credits }, many);
    const texts = textsIn(folder);
    assert.deepEqual(new Set(String(Object.values(texts)).match(/case-\w\b/g)), new Set(['case-b']));
    assert.match(texts['README.md'], /\| 11 files \| 22 \| `650cf5b8cf51\w+` \| CC0-1\.0 \|/);
    assert.deepEqual(warnings, []);
  });

  it('is no field that is not on its list, at any depth', () => {
    const added = (name, value) => {
      const isRecord = value?.constructor === Object && !['verbs', 'forms', 'VB', 'VBD'].includes(name);
      return isRecord && !/tagger|chunk|parser|combined/.test(name) ? { ...value, later: 'secret' } : value;
    };
    const edition = { authors: [], license: {}, credits: new Map() };
    const grown = JSON.parse(JSON.stringify(sampleLexicon(), added));
    assert.equal(grown.entries.find(({ counts }) => counts).counts.later, 'secret');
    assert.deepEqual(publicLexicon(grown, edition, true), publicLexicon(sampleLexicon(), edition, true));
  });
});
