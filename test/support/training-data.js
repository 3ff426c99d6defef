/** A data folder for `train --data`, with every kind of file that it reads and a few dozen sentences in each. */
import { folderOf } from './corpus.js';

const SUBJECTS = ['She', 'He', 'We', 'They', 'You'];
const NOUNS = ['form', 'box', 'letter', 'plan', 'map', 'list'];

/** Each has its past tense, its lemma, and the word that follows. */
const TRANSITIVES = [
  ['picked', 'pick', 'up'],
  ['handed', 'hand', 'in'],
  ['sorted', 'sort', 'out'],
];
const INTRANSITIVES = [
  ['showed', 'show', 'up'],
  ['passed', 'pass', 'out'],
];
const PREPOSITIONALS = [
  ['relied', 'rely', 'on'],
  ['believed', 'believe', 'in'],
];

/** A sentence in each notation. A word is its form, its tag, its head, its relation, and perhaps its lemma. */
function sentence(subject, [past, verb], rest, brackets, markup, vpcs) {
  const words = [[subject, 'PRP', 2, 'nsubj'], [past, 'VBD', 0, 'root', verb], ...rest, ['.', '.', 2, 'punct']];
  const text = words
    .map(([form]) => form)
    .join(' ')
    .replace(' .', '.');
  const rows = words.map(([form, tag, head, relation, lemma = form.toLowerCase()], i) =>
    [i + 1, form, lemma, '_', tag, '_', head, relation, '_', '_'].join('\t'),
  );
  return {
    text: `${text}\n`,
    conllu: `# text = ${text}\n${rows.join('\n')}\n`,
    penn: `( (S (NP-SBJ (PRP ${subject})) (VP (VBD ${past}) ${brackets}) (. .)))`,
    markup: `${subject} ${markup}.`,
    gold: JSON.stringify({ text, vpcs }),
  };
}

function transitive(subject, words, noun) {
  const [past, verb, particle] = words;
  const rest = [
    ['the', 'DT', 4, 'det'],
    [noun, 'NN', 2, 'obj'],
    [particle, 'RP', 2, 'compound:prt'],
  ];
  const brackets = `(NP (DT the) (NN ${noun})) (PRT (RP ${particle}))`;
  return sentence(subject, words, rest, brackets, `[${past}] the ${noun} {${particle}:T}`, [
    { verb, particle, valence: 'transitive' },
  ]);
}

function intransitive(subject, words) {
  const [past, verb, particle] = words;
  return sentence(
    subject,
    words,
    [[particle, 'RP', 2, 'compound:prt']],
    `(PRT (RP ${particle}))`,
    `[${past}] {${particle}:I}`,
    [{ verb, particle, valence: 'intransitive' }],
  );
}

function prepositional(subject, words, noun) {
  const [past, , preposition] = words;
  const rest = [
    [preposition, 'IN', 5, 'case'],
    ['the', 'DT', 5, 'det'],
    [noun, 'NN', 2, 'obl'],
  ];
  return sentence(
    subject,
    words,
    rest,
    `(PP (IN ${preposition}) (NP (DT the) (NN ${noun})))`,
    `${past} ${preposition} the ${noun}`,
    [],
  );
}

const SENTENCES = SUBJECTS.flatMap((subject) => [
  ...INTRANSITIVES.map((words) => intransitive(subject, words)),
  ...NOUNS.flatMap((noun) => [
    ...TRANSITIVES.map((words) => transitive(subject, words, noun)),
    ...PREPOSITIONALS.map((words) => prepositional(subject, words, noun)),
  ]),
]);

const all = (notation) => `${SENTENCES.map((each) => each[notation]).join('\n')}\n`;

const KEYS = [
  ...TRANSITIVES.map(([, verb, particle]) => `${verb}\t${particle}\ttransitive\ttrue`),
  ...INTRANSITIVES.map(([, verb, particle]) => `${verb}\t${particle}\tintransitive\ttrue`),
];

const FILES = {
  'corpora/tiny.txt': all('text'),
  'treebanks/tiny-train.conllu': all('conllu'),
  'treebanks/masc/tiny.mrg': all('penn'),
  'silver/tiny.conllu': all('conllu'),
  'gold/erg-train.jsonl': all('gold'),
  'gold/ud-train.jsonl': all('gold'),
  'modern/tiny.txt': all('text'),
  'labels/sentences/tiny.txt': all('markup'),
  'labels/uses/tiny.tsv': 'file\tline\tverb\tparticle\tlabel\ntiny.txt\t1\t4\t11\tI\n',
  'labels/established.tsv': 'verb\tparticle\tvalence\nhand\tin\ttransitive\n',
  'labels/motion-verbs.txt': 'pass\n',
  'labels/samples.tsv': 'name\trole\tfiles\tfrom\tto\ntiny\ttuning\tmodern/*\t0\t1\n',
  'labels/keys/tiny.tsv': `verb\tparticle\tvalence\tlabel\n${KEYS.join('\n')}\n`,
  'dictionaries/oewn.tsv': 'verb\tparticles\npick\tup\n',
  'dictionaries/propbank.tsv': 'verb\tparticles\nshow\tup\n',
  'dictionaries/oewn-senses.tsv': 'id\twords\nnon-verb\tup\n',
  'erg/irregs-2025.tab': 'relied V_PST_OLR rely\n',
  'erg/surface-2025.smi': '  _hand_v_in : ARG0 e.\n  _sort_v_out : ARG0 e.\n  _pass_v_out : ARG0 e.\n',
  'erg/predicates-2025.tsv': 'pred\tlemma\tsense\tparticle_or_prep\n_hand_v_in\thand\tin\tin\n',
  'erg/vpc-entries-2007.tsv': 'id\tlexical_type\torth\tparticle\npick_up_v1\tv_p-np_le\tpick\tup\n',
  'erg/lexicon-2007.tdl': `; commented_v1 := v_pp_e_le & [ STEM < "commented" >, SYNSEM.LKEYS.--COMPKEY _on_p_sel_rel ].
rely_v1 := v_pp_e_le &
 [ SYNSEM.LKEYS [ KEYREL.PRED "_rely_v_on_rel", --COMPKEY _on_p_sel_rel ], STEM < "rely" > ].
`,
};

/** Writes the folder, and returns its path. Its `labels` stands in for training/. */
export const trainingData = () => folderOf(FILES);
