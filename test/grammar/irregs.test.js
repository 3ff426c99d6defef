import assert from 'node:assert/strict';
import { spellingOf } from '../../dist/grammar/patch/irregs.js';
import { key } from '../support/lexicon.js';

const RULES = {
  past: 'V_PST_OLR',
  participle: 'V_PSP_OLR',
  gerund: 'V_PRP_OLR',
  thirdPerson: 'V_3S-FIN_OLR',
  passive: 'V_PAS_ODLR',
  particlePassive: 'V_PAS-PRT-T_ODLR',
  particlePrepositionPassive: 'V_PAS-P-P_ODLR',
};

function inflect(words, frame, forms, { listed = {}, known = false } = {}) {
  const keys = [key(words, frame)];
  const { lines, doubtful } = spellingOf(
    {
      verb: keys[0].verb,
      keys,
      forms,
      listed: new Map(Object.entries(listed)),
      known,
    },
    RULES,
  );
  return [
    ...lines.map(({ form, rule }) => `${form} ${rule.replace(/^V_|_OD?LR$/g, '')}`),
    ...doubtful.map((form) => `${form}?`),
  ];
}

const SING = { known: true, listed: { V_PST_OLR: ['sang'], V_PSP_OLR: ['sung'], V_PAS_ODLR: ['sung'] } };
const ROB = { known: true, listed: { V_PST_OLR: ['robbed'], V_PSP_OLR: ['robbed'] } };
const BURN = { known: true, listed: { V_PST_OLR: ['burned'], V_PSP_OLR: ['burned'], V_PAS_ODLR: ['burned'] } };
const OFFER = {
  known: true,
  listed: { V_PST_OLR: ['offered'], V_PSP_OLR: ['offered'], V_PAS_ODLR: ['offered'], V_PRP_OLR: ['offering'] },
};
const allFour = (past, participle = past) => [
  `${past} PST`,
  `${participle} PSP`,
  `${participle} PAS`,
  `${participle} PAS-PRT-T`,
];

describe('irregs.tab lines', () => {
  for (const [what, input, expected] of [
    ['add the particle passive of a listed verb', ['sing out', 'transitive', {}, SING], ['sung PAS-PRT-T']],
    ['add the passives of prepositions', ['sing along to', 'pp', {}, SING], ['sung PAS-P-P']],
    ['add no passive for an intransitive', ['sing out', 'intransitive', {}, SING], []],
    ['add none for a participle that the rules give', ['rob out', 'transitive', {}, ROB], []],
    [
      'ignore mistakes where the verb is listed',
      ['sing out', 'intransitive', { VBD: { sung: 9, singed: 9 } }, SING],
      [],
    ],
    [
      'give a new irregular verb all four',
      ['smite down', 'intransitive', { VBD: { smote: 1 } }],
      allFour('smote', 'smitten'),
    ],
    [
      'leave a prefixed verb that the corpus shows regular',
      ['rewind back', 'transitive', { VBD: { rewinded: 2 } }],
      [],
    ],
    ['follow a prefix', ['redraw in', 'transitive', { VBN: { redrawn: 1 } }], allFour('redrew', 'redrawn')],
    ['do not take "behave" for a kind of "have"', ['behave up', 'transitive', { VBD: { behaved: 3 } }], []],
    ['leave regular verbs alone', ['frob up', 'transitive', { VBD: { frobbed: 2, frobed: 1, frob: 5 } }], []],
    ['take no unchanged form for a past', ['frot up', 'transitive', { VBD: { frot: 9 } }], []],
    [
      'doubt misspellings',
      ['frob up', 'transitive', { VBD: { frobd: 4 }, VBN: { frobbbed: 5 } }],
      ['frobbbed?', 'frobd?'],
    ],
    ['doubt a rare novel form', ['frob up', 'transitive', { VBD: { frub: 2 } }], ['frub?']],
    ['believe a steady novel form', ['frob up', 'transitive', { VBD: { frub: 3 } }], ['frub PST', 'frobbed PST']],
    [
      'stop the rules from doubling an unstressed syllable',
      ['wither away', 'transitive', {}],
      [...allFour('withered'), 'withering PRP'],
    ],
    [
      'give an unstressed verb that is listed the passive that it lacks',
      ['offer up', 'transitive', {}, OFFER],
      ['offered PAS-PRT-T'],
    ],
    ['leave a verb alone whose two spellings the rules both take', ['level up', 'transitive', {}], []],
    [
      'mend spellings that the rules miss',
      ['picnic out', 'transitive', { VBG: { picnicking: 1 } }],
      [...allFour('picnicked'), 'picnicking PRP'],
    ],
    ['add -es after o', ['lasso in', 'transitive', { VBZ: { lassoes: 1 } }], ['lassoes 3S-FIN']],
    [
      'add an attested variant beside the listed one',
      ['burn up', 'transitive', { VBN: { burnt: 1 } }, BURN],
      ['burnt PST', 'burnt PSP', 'burnt PAS', 'burned PAS-PRT-T', 'burnt PAS-PRT-T'],
    ],
    [
      'drop a regular form that is wrong',
      ['sing out', 'transitive', { VBD: { sang: 1 } }, { known: true }],
      allFour('sang', 'sung'),
    ],
    [
      'keep a spelling that the corpus uses and the grammar took',
      ['slay off', 'intransitive', { VBD: { slew: 4, slayed: 2 } }, { known: true, listed: { V_PSP_OLR: ['slain'] } }],
      ['slew PST', 'slayed PST'],
    ],
    [
      'keep a regular form that is in use',
      ['hew down', 'intransitive', { VBN: { hewn: 1 } }, { known: true }],
      ['PSP', 'PAS', 'PAS-PRT-T'].flatMap((rule) => [`hewn ${rule}`, `hewed ${rule}`]),
    ],
  ]) {
    it(what, () => assert.deepEqual(inflect(...input), expected));
  }
});

describe('the spellings for frames', () => {
  it('start with a participle that the grammar takes as a passive', () => {
    const listed = new Map(Object.entries({ V_PSP_OLR: ['fit', 'fitted'], V_PAS_ODLR: ['fitted'] }));
    const verb = { verb: 'fit', keys: [key('fit out', 'transitive')], forms: {}, listed, known: true };
    assert.deepEqual(spellingOf(verb, RULES).forms.participle, ['fitted', 'fit']);
  });
});
