import assert from 'node:assert/strict';
import { inflectionOf } from '../../dist/grammar/patch/inflection.js';
import { key } from '../support/lexicon.js';

function inflect(words, frame, forms, { listed = {}, known = false } = {}) {
  const keys = [key(words, frame)];
  const { lines, doubtful } = inflectionOf({
    verb: keys[0].verb,
    keys,
    forms,
    listed: new Map(Object.entries(listed)),
    known,
  });
  return [
    ...lines.map(({ form, rule }) => `${form} ${rule.replace(/^V_|_OD?LR$/g, '')}`),
    ...doubtful.map((form) => `${form}?`),
  ];
}

const SING = { known: true, listed: { V_PST_OLR: ['sang'], V_PSP_OLR: ['sung'], V_PAS_ODLR: ['sung'] } };
const ROB = { known: true, listed: { V_PST_OLR: ['robbed'], V_PSP_OLR: ['robbed'] } };
const BURN = { known: true, listed: { V_PST_OLR: ['burned'], V_PSP_OLR: ['burned'], V_PAS_ODLR: ['burned'] } };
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
    ['believe a steady novel form', ['frob up', 'transitive', { VBD: { frub: 3 }, VBN: { frub: 3 } }], allFour('frub')],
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
      'keep the regular form beside a novel one',
      ['frob up', 'intransitive', { VBD: { frub: 3 } }, { known: true }],
      ['frub PST', 'frobbed PST'],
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
