import assert from 'node:assert/strict';
import { PARTICLES } from '../../dist/core/key.js';
import { Chunk, Tag } from '../../dist/core/labels.js';
import {
  addBigrams,
  chunkerVotes,
  chunkGrammarVotes,
  countBigrams,
  ratiosFrom,
  taggerVotes,
} from '../../dist/identify/baldwin/index.js';
import { Bigram, ratio } from '../../dist/identify/baldwin/ratios.js';

/** Reads `[NP the/DT dog/NN] [VP ran/VBD] ./Stop`. */
function chunked(source) {
  const sentence = { words: [], tags: [], chunks: [] };
  for (const [, type, inside, lone] of source.matchAll(/\[(\w+) ([^\]]+)\]|(\S+)/g)) {
    (inside ?? lone).split(' ').forEach((item, index) => {
      const [word, tag] = item.split('/');
      assert.ok(tag in Tag, item);
      sentence.words.push(word);
      sentence.tags.push(Tag[tag]);
      sentence.chunks.push(index > 0 ? Chunk.Inside : Chunk[type ?? 'Outside']);
    });
  }
  return sentence;
}

const lemma = ({ words }, index) => words[index].toLowerCase().replace(/(ed|s)$/, '');

function countsOf(sources) {
  const counts = new Map();
  for (const source of sources) countBigrams(counts, chunked(source), lemma);
  return counts;
}

const BACKGROUND = [
  ...Array(4).fill('[VP handed/VBD] [PRT in/RP] [NP essays/NNS]'),
  ...Array(4).fill('[VP handed/VBD] [NP today/NN]'),
  ...Array(4).fill('[VP flops/VBZ] [NP all/DT day/NN]'),
  ...Array(4).fill('[VP stayed/VBD] [PP in/IN] [NP barns/NNS]'),
  ...Array(9).fill('[NP maps/NNS] [PP of/IN] [NP Peru/NNP] [VP looked/VBD] [PP like/IN] [NP art/NN]'),
];
const context = { particles: new Set(PARTICLES), lemma, ratios: ratiosFrom(countsOf(BACKGROUND)) };

function check(method, cases) {
  for (const [name, source, ...expected] of cases) {
    it(name, () => {
      const sentence = chunked(source);
      const shown = ({ verbIndex, particleIndex, valence, basis }) =>
        `${sentence.words[verbIndex]} ${sentence.words[particleIndex]} ${valence} ${basis}`;
      assert.deepEqual(method(sentence, context).map(shown), expected);
    });
  }
}

describe('the tagger method', () => {
  check(taggerVotes, [
    ['finds a split object', 'stuck/VBD his/PRP$ jaw/NN OUT/RP', 'stuck OUT transitive clear'],
    ['finds a joined object', 'gave/VBD up/RP two/CD old/JJ habits/NNS', 'gave up transitive clear'],
    ['finds no object at the end', 'Kim/NNP gave/VBD up/RP', 'gave up intransitive clear'],
    ['takes a lone adjective for no object', 'grew/VBD old/JJ together/RP', 'grew together intransitive clear'],
    ['allows five words between', 'put/VB a/DT big/JJ old/JJ red/JJ hat/NN on/RP', 'put on transitive clear'],
    ['refuses six', 'put/VB a/DT big/JJ old/JJ red/JJ felt/NN hat/NN on/RP'],
    ['refuses an adverb between', 'walked/VBD slowly/RB off/RP'],
    ['refuses a word that is not a particle', 'came/VBD round/RP'],
    ['refuses a preposition', 'relied/VBD on/IN luck/NN'],
    ['needs a verb', 'hands/NNS up/RP'],
  ]);
});

describe('the chunker method', () => {
  check(chunkerVotes, [
    ['is sure of a split object', '[VP has/VBZ put/VBN] [NP it/PRP] [PRT on/RP] ./Stop', 'put on transitive clear'],
    ['is sure at a clause boundary', '[VP gave/VBD] [PRT up/RP] [SBAR because/IN]', 'gave up intransitive clear'],
    ['guesses at a joined object', '[VP gave/VBD] [PRT up/RP] [NP hope/NN]', 'gave up transitive guess'],
    ['guesses before an adjunct', '[VP gave/VBD] [PRT up/RP] [PP at/IN] [NP six/CD]', 'gave up intransitive guess'],
    [
      'crosses a preposition between nouns, and a modifier',
      '[VP put/VB] [NP cans/NNS] [PP of/IN] [NP soup/NN] [ADVP right/RB] [PRT away/RP]',
      'put away transitive clear',
    ],
    ['refuses a manner adverb', '[VP put/VB] [NP it/PRP] [ADVP quickly/RB] [PRT away/RP]'],
    ['refuses a preposition after the verb', '[VP ran/VBD] [PP with/IN] [NP lights/NNS] [PRT on/RP]'],
    ['refuses six words between', '[VP put/VB] [NP a/DT big/JJ old/JJ red/JJ felt/NN hat/NN] [PRT on/RP]'],
    ['needs a verb', '[NP hands/NNS] [PRT up/RP]'],
  ]);
});

describe('the chunk grammar', () => {
  check(chunkGrammarVotes, [
    ['finds a particle in an adverb chunk', '[VP battled/VBD] [ADVP on/RB] ./Stop', 'battled on intransitive clear'],
    ['finds one in a preposition chunk', '[VP saw/VBD] [NP him/PRP] [PP off/IN] ./Stop', 'saw off transitive clear'],
    ['skips a modifier', '[VP put/VB] [NP it/PRP] [ADVP back/RB] [PRT on/RP]', 'put on transitive clear'],
    ['joins a possessive', "[VP put/VB] [NP Kim/NNP] [NP 's/POS hat/NN] [PRT on/RP]", 'put on transitive clear'],
    [
      'counts a joined pronoun against',
      '[VP relied/VBD] [PP on/IN] [NP him/PRP]',
      'relied on intransitive against',
      'relied on transitive against',
    ],
    ['takes a subject pronoun for a new clause', '[VP give/VB] [PRT up/RP] [NP we/PRP]', 'give up intransitive clear'],
    [
      'counts a manner adverb against',
      '[VP put/VB] [NP it/PRP] [ADVP gently/RB] [PP on/IN] [NP ice/NN]',
      'put on transitive against',
    ],
    ['reads a passive', '[NP it/PRP] [VP was/VBD handed/VBN] [PRT in/RP] ./Stop', 'handed in transitive clear'],
    ['reads a perfect', '[NP it/PRP] [VP has/VBZ turned/VBN] [PRT up/RP] ./Stop', 'turned up intransitive clear'],
    [
      'reads an object relative',
      '[NP forms/NNS] [NP which/WDT] [NP Kim/NNP] [VP handed/VBD] [PRT in/RP]',
      'handed in transitive clear',
    ],
    [
      'reads a subject relative',
      '[NP guests/NNS] [NP who/WP] [VP turned/VBD] [PRT up/RP]',
      'turned up intransitive clear',
    ],
    ['refuses a stranded preposition', '[NP barns/NNS] [NP which/WDT] [NP we/PRP] [VP stayed/VBD] [PP in/IN]'],
    ['refuses the copula', '[VP be/VB] [PRT over/RP] ./Stop'],
    ['refuses a preposition before a gerund', '[VP insisted/VBD] [PP on/IN] [VP leaving/VBG]'],
    ['attaches a noun to the verb', '[VP handed/VBD] [PP in/IN] [NP essays/NNS]', 'handed in transitive guess'],
    ['attaches a noun to the preposition', '[VP slept/VBD] [PRT in/RP] [NP barns/NNS]'],
    [
      'takes a time for no object',
      '[VP flops/VBZ] [PP around/IN] [NP all/DT day/NN]',
      'flops around intransitive guess',
    ],
    [
      'resolves a split object',
      '[VP handed/VBD] [NP forms/NNS] [PP in/IN] [NP today/NN]',
      'handed in transitive guess',
    ],
    ['leaves a phrase after an object alone', '[VP handed/VBD] [NP forms/NNS] [PP in/IN] [NP barns/NNS]'],
    [
      'follows the chunker on unknown words',
      '[VP zhuzhed/VBD] [PRT up/RP] [NP rugs/NNS]',
      'zhuzhed up transitive guess',
    ],
  ]);
});

describe('log-likelihood tables', () => {
  it("hold Dunning's ratio to within 3%, and 0 for a pair never seen", () => {
    // The table [[4, 0], [0, 18]].
    const expected = 2 * (4 * Math.log(22 / 4) + 18 * Math.log(22 / 18));
    assert.ok(Math.abs(ratio(context.ratios, Bigram.PrepositionNoun, 'in', 'barns') / expected - 1) < 0.03);
    assert.equal(ratio(context.ratios, Bigram.VerbNoun, 'in', 'barns'), 0);
    assert.equal(ratio(ratiosFrom(new Map()), Bigram.VerbNoun, 'hand', 'essays'), 0);
  });

  it('are the same from parts added in another order', () => {
    const counts = countsOf(BACKGROUND.slice(10));
    addBigrams(counts, countsOf(BACKGROUND.slice(0, 10)));
    assert.deepEqual(ratiosFrom(counts), context.ratios);
  });
});
