import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FRAMES, FRAME_VALENCE, compareKeys, entryId, keyOf, takesPreposition } from '../../dist/core/key.js';
import { scratch } from './project.js';
import fc from 'fast-check';

/** `key('put up with', 'pp')`; an underscore stands for no particle: `key('rely _ on', 'pp')`. */
export function key(words, frame) {
  const [verb, particle, preposition] = words.split(' ');
  return keyOf({ verb, particle: particle === '_' ? undefined : particle, preposition, frame });
}

export const entryOf = (key, fields) => ({ id: entryId(key), ...key, valence: FRAME_VALENCE[key.frame], ...fields });

export const entry = (words, frame, fields) => entryOf(key(words, frame), fields);

/** An example whose verb, particle and preposition are marked: `She «handed» it «in».` */
export function example(marked, roles = ['verb', 'particle', 'preposition']) {
  const made = { text: '', corpus: 'tales.txt', document: 'tales.txt', line: 7 };
  marked.split(/[«»]/).forEach((piece, index) => {
    const start = [...made.text].length;
    if (index % 2) made[`${roles[(index - 1) / 2]}Span`] = [start, start + [...piece].length];
    made.text += piece;
  });
  return made;
}

const bareHeader = { generator: { name: 'vpclex', version: '0.1.0' }, corpora: [] };

export const lexiconOf = (entries, fields) => ({
  formatVersion: 1,
  header: bareHeader,
  entries: entries.toSorted(compareKeys),
  ...fields,
});

export const HOSTILE = `</script><img src=x onerror="window.hacked=1"><!-- <script> AT&T; &amp; ]]> {{title}} {id} $& 😀`;

/** A small lexicon with every frame and every field. Each call makes a new one. */
export function sampleLexicon() {
  const counted = (count, confidence, ...sentences) => ({
    count,
    confidence,
    examples: sentences.map((text) => example(text)),
  });
  const entries = [
    entry('hand in', 'transitive', {
      ...counted(12, 0.98, 'She «handed» it «in» late.', `${HOSTILE} «hand» «in» the keys`),
      counts: { joined: 7, split: 3, passive: 2, documents: 2 },
      spread: [
        [0, 5],
        [1, 7],
      ],
      evidence: { tagger: { transitive: 11 }, chunker: { mutualInformation: 4.25 } },
    }),
    entry('hand over to', 'np-pp', counted(3, 0.7, 'They «handed» him «over» «to» the guards.')),
    entry('take off', 'intransitive', counted(40, 0.99, 'The heron «took» «off».')),
    entry('take off', 'transitive', counted(25, 0.95, '«Take» your boots «off».')),
    entry('boss about', 'transitive', { ...counted(9, 0.9), order: 'split-only' }),
    entry('carry out', 'transitive', { ...counted(30, 0.97), order: 'joined-only' }),
    entry('peer down', 'intransitive', { ...counted(1, 0.55), directional: true }),
    entry('put up with', 'pp', counted(8, 0.92, 'We «put» «up» «with» the damp.')),
    entry('rely _ on', 'pp', {
      count: 6,
      confidence: 0.8,
      examples: [example('I «rely» «on» luck.', ['verb', 'preposition'])],
    }),
    entry('find out', 'clause', counted(5, 0.85)),
    entry('keep on', 'gerund', counted(4, 0.75)),
    entry('turn out', 'infinitive', counted(7, 0.88)),
    entry('end up', 'predicate', counted(2, 0.6)),
  ];
  return lexiconOf(entries, {
    header: {
      generator: { name: 'vpclex', version: '0.1.0', models: 'abc123' },
      corpora: [{ name: 'tales.txt', bytes: 54321, sha256: 'a'.repeat(64) }],
      size: { words: 10000, sentences: 800, documents: 2, skipped: 0 },
      settings: {
        method: 'combined',
        frames: 'all',
        particles: ['in', 'off'],
        directional: true,
        reannotate: false,
        minCount: 1,
        minConfidence: 0.5,
      },
      spread: { unit: 'document', words: [4000, 6000] },
    },
    omitted: [{ ...key('zhuzh up', 'transitive'), count: 1, spread: [[1, 1]], confidence: 0.4, reason: 'confidence' }],
    verbs: { take: { forms: { VB: { take: 20 }, VBD: { took: 45 } }, plain: 100, noun: 1 } },
  });
}

/** Writes text, bytes or JSON to a new file, and returns its path. */
export function saved(name, content) {
  const path = join(scratch(), name);
  writeFileSync(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return path;
}

const awkward = fc.constantFrom(...`ab1-_.'"=,;&<>é😀`, 'u0027', 'a b');
const word = fc.string({ unit: awkward, minLength: 1, maxLength: 3 });

/** Valid keys, drawn from few and awkward characters so that near misses are common. */
export const anyKey = fc
  .record({ verb: word, particle: word, preposition: word, frame: fc.constantFrom(...FRAMES), bare: fc.boolean() })
  .map(({ bare, ...key }) =>
    keyOf(
      takesPreposition(key.frame)
        ? { ...key, particle: bare ? undefined : key.particle }
        : { ...key, preposition: undefined },
    ),
  );

export const anyText = fc.string({
  unit: fc.oneof(
    fc.string({ unit: 'binary', maxLength: 1 }),
    fc.constantFrom(...'&<>"\t\r\n\0=', '&amp;', '&#1;', '{id}', '\ud800 '),
  ),
});

export const SEEDED = { seed: 2005, numRuns: 200 };
