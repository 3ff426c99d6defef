import assert from 'node:assert/strict';
import { Tag } from '../../dist/core/labels.js';
import { withComplementFrame } from '../../dist/identify/frames/complement-frame.js';
import { withPreposition } from '../../dist/identify/frames/preposition.js';
import { loadModels } from '../../dist/identify/models.js';

const { isKnownFrame } = loadModels();

/** The frame that a token ends with. The verb is written `form=lemma`, and the particle is tagged RP. */
function frameOf(text, frame, order) {
  const items = text.split(' ').map((item) => /^([^=/]+)(?:=(\w+))?\/(.+)$/.exec(item));
  const sentence = { words: items.map((item) => item[1]), tags: items.map((item) => Tag[item[3]]) };
  const verbIndex = items.findIndex((item) => item[2] !== undefined);
  const particleIndex = sentence.tags.indexOf(Tag.RP);
  const key = { verb: items[verbIndex][2], particle: sentence.words[particleIndex], frame };
  const token = withPreposition(
    sentence,
    withComplementFrame(sentence, { ...key, verbIndex, particleIndex, order }, isKnownFrame),
    isKnownFrame,
  );
  assert.equal(sentence.words[token.prepositionIndex], token.preposition);
  return [token.frame, token.preposition].filter(Boolean).join(' ');
}

describe('further frames of a VPC', () => {
  for (const [text, frame, order, expected] of [
    ['put=put/VB up/RP with/IN noise/NN', 'intransitive', 'other', 'pp with'],
    ['cracked=crack/VBD down/RP hard/RB on/IN crime/NN', 'intransitive', 'other', 'pp on'],
    ['look=look/VB forward/RP to/TO winning/VBG', 'intransitive', 'other', 'pp to'],
    ['zhuzhed=zhuzh/VBD out/RP of/IN it/PRP', 'intransitive', 'other', 'pp of'],
    ['hand=hand/VB it/PRP over/RP to/IN Kim/NNP', 'transitive', 'split', 'np-pp to'],
    ['hand=hand/VB over/RP the/DT old/JJ keys/NNS to/IN Kim/NNP', 'transitive', 'joined', 'np-pp to'],
    ['it/PRP was/VBD handed=hand/VBN over/RP to/IN Kim/NNP', 'transitive', 'passive', 'np-pp to'],
    ['whom/WP it/PRP was/VBD handed=hand/VBN over/RP to/IN ./Stop', 'transitive', 'passive', 'np-pp to'],
    ['noise/NN we/PRP put=put/VBP up/RP with/IN is/VBZ', 'transitive', 'other', 'pp with'],
    ['it/PRP was/VBD done=do/VBN away/RP with/IN ./Stop', 'transitive', 'passive', 'pp with'],
    ['showed=show/VBD up/RP with/IN a/DT friend/NN', 'intransitive', 'other', 'intransitive'],
    ['woke=wake/VBD up/RP in/IN Paris/NNP', 'intransitive', 'other', 'intransitive'],
    ['caught=catch/VBD up/RP on/IN Monday/NNP', 'intransitive', 'other', 'intransitive'],
    ['hand=hand/VB it/PRP over/RP to/TO save/VB us/PRP', 'transitive', 'split', 'transitive'],
    ['put=put/VB it/PRP up/RP with/IN nails/NNS', 'transitive', 'split', 'transitive'],
    ['it/PRP was/VBD put=put/VBN up/RP with/IN nails/NNS', 'transitive', 'passive', 'transitive'],
    ['made=make/VBD up/RP a/DT list/NN of/IN names/NNS', 'transitive', 'joined', 'transitive'],
    ['it/PRP was/VBD zhuzhed=zhuzh/VBN down/RP on/IN ./Stop', 'transitive', 'passive', 'pp on'],
    ['found=find/VBD out/RP what/WP fell/VBD', 'clause', 'other', 'clause'],
    ['yodelled=yodel/VBD out/RP that/IN it/PRP hurt/VBD', 'clause', 'other', 'clause'],
    ['pulled=pull/VBD out/RP what/WP fell/VBD', 'clause', 'other', 'transitive'],
    ['sticking=stick/VBG out/RP that/IN hurt/VBD', 'clause', 'other', 'intransitive'],
    ['kept=keep/VBD on/RP talking/VBG', 'gerund', 'other', 'gerund'],
    ['ran=run/VBD off/RP shouting/VBG', 'gerund', 'other', 'intransitive'],
    ['turned=turn/VBD out/RP to/TO be/VB', 'infinitive', 'other', 'infinitive'],
    ['got=get/VBD out/RP to/TO window/VB', 'infinitive', 'other', 'intransitive'],
    ['ended=end/VBD up/RP very/RB ill/JJ', 'intransitive', 'other', 'predicate'],
    ['ended=end/VBD up/RP dead/JJ', 'transitive', 'joined', 'predicate'],
    ['turned=turn/VBD out/RP cheap/JJ toys/NNS', 'transitive', 'joined', 'transitive'],
    ['woke=wake/VBD up/RP hungry/JJ', 'intransitive', 'other', 'intransitive'],
    ['gave=give/VBD up/RP', 'intransitive', 'other', 'intransitive'],
  ]) {
    it(`${text.replace(/[=/]\S+/g, '')}: ${expected}`, () => assert.equal(frameOf(text, frame, order), expected));
  }
});
