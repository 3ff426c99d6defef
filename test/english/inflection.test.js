import assert from 'node:assert/strict';
import { paradigmOf } from '../../dist/english/inflection.js';

const shown = (verb, counts) =>
  Object.values(paradigmOf(verb, counts))
    .map((forms) => forms.join('/'))
    .join(' ');

describe('paradigmOf', () => {
  for (const [verb, expected, counts] of [
    ['wither', 'withered withered withering withers'],
    ['sweeten', 'sweetened sweetened sweetening sweetens'],
    ['reckon', 'reckoned reckoned reckoning reckons'],
    ['gallop', 'galloped galloped galloping gallops'],
    ['glam', 'glammed glammed glamming glams', { VBD: { glamed: 9 } }],
    ['squat', 'squatted squatted squatting squats'],
    ['rev', 'revved revved revving revs'],
    ['unplug', 'unplugged unplugged unplugging unplugs'],
    ['refer', 'referred referred referring refers'],
    ['control', 'controlled controlled controlling controls'],
    ['level', 'leveled/levelled leveled/levelled leveling/levelling levels'],
    ['dial', 'dialled/dialed dialled/dialed dialling/dialing dials', { VBD: { dialled: 1 } }],
    ['picnic', 'picnicked picnicked picnicking picnics'],
    ['quiz', 'quizzed quizzed quizzing quizzes'],
    ['fix', 'fixed fixed fixing fixes'],
    ['pony', 'ponied ponied ponying ponies'],
    ['tie', 'tied tied tying ties'],
    ['hoe', 'hoed hoed hoeing hoes'],
    ['echo', 'echoed echoed echoing echoes'],
    ['tango', 'tangoed tangoed tangoing tangos'],
    ['wring', 'wrung wrung wringing wrings'],
    ['spoon-feed', 'spoon-fed spoon-fed spoon-feeding spoon-feeds'],
    ['behave', 'behaved behaved behaving behaves'],
    ['redraw', 'redrew redrawn redrawing redraws', { VBN: { redrawn: 1 } }],
  ]) {
    it(`spells ${verb}`, () => assert.equal(shown(verb, counts), expected));
  }
});
