#!/usr/bin/env node
// Speaks as ACE does or, under the names cheap and flop, as PET does. Its "grammar" is a few regular expressions: a
// sentence has one reading by rule, and one more for each patch entry whose verb and particle it has.
// mock.json in the grammar's folder makes it misbehave. Each value there is a regular expression.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';

const [name, args] = [basename(process.argv[1]), process.argv.slice(2)];
const read = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : '');
const quirks = JSON.parse(read('mock.json') || '{}');
const has = (quirk, text) => quirk in quirks && new RegExp(quirks[quirk]).test(text);

function compile() {
  const patch = read('english.tdl').includes('"vpc"') ? read('vpc.tdl') : '';
  if (has('uncompilable', patch)) {
    console.error('tdl: syntax error');
    process.exit(1);
  }
  const shape = /^(\S+) := (v_\S+) &\s+\[ \w+ < "(\w+)" >,\s+SYNSEM \[ LKEYS \[ --COMPKEY _(\w+?)_/gm;
  const entries = [...patch.matchAll(shape)].map(([, id, type, verb, particle]) => ({ id, type, verb, particle }));
  writeFileSync('image', JSON.stringify(entries));
}

/** The entries of each reading. */
function parse(sentence, entries) {
  const patched = entries.length > 0;
  if (patched && has('crashes', sentence)) process.exit(139);
  if (patched && has('hangs', sentence)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  if (patched && has('alwaysLost', sentence)) return [];
  if (has('lost', sentence) && entries.some(({ verb }) => quirks.lost.toLowerCase().includes(verb))) return [];
  const fits = ({ id, verb, particle }) =>
    !has('dead', id) &&
    new RegExp(`\\b${verb}\\w* (.* )?${particle}\\b${has('greedy', id) ? '' : '(?! it)'}`).test(sentence) &&
    !/(.)\1ed\b/.test(sentence.replace(/frobbed|mopped/, ''));
  return [...(has('unparsed', sentence) ? [] : [[]]), ...entries.filter(fits).map(({ id }) => [id])];
}

function answerAsAce(sentence, entries) {
  const readings = parse(sentence, entries);
  if (has('limited', sentence) && entries.length > 0) return console.log('NOTE: hit RAM limit while unpacking\n\n');
  console.error(`NOTE: ${readings.length} readings`);
  console.log(`${readings.length > 0 ? 'SENT' : 'SKIP'}: ${sentence}`);
  for (const ids of readings) {
    console.log(`[ ${sentence} ] ;  (9 root 0.0 0 2 ${ids.map((id) => `(1 ${id} 0.0 0 1 ("word"))`).join(' ')})`);
  }
  console.log('NOTE: tsdb parse:  (:total . 10) (:tcpu . 10)\n\n');
}

function answerAsPet(yy, entries) {
  if (yy.includes('vpclexend')) return console.error('no lexicon entries for:\n\t"vpclexend" []\nid: 2');
  const sentence = [...yy.matchAll(/, 1, "[^"]*" "([^"]*)", 0/g)].map(([, form]) => form).join(' ');
  const readings = parse(sentence, entries);
  console.error(`(1) \`${sentence}' [0] --- ${readings.length} (0.00|0.01s) <7:23> (342.3K) [0.0s]`);
  for (const ids of readings)
    console.error(`derivation[1] (0):${sentence}\n(7 root 0 0 2\n  (5 ${ids[0]}/v_p_le 0 0 1))`);
}

function generate(meaning) {
  const sentence = meaning.slice(2, -2);
  const [, verb, particle] = /^Abrams (\w+) the essay (\w+)/.exec(sentence) ?? [];
  const passive = has('noPassive', sentence) ? [] : [`The essay was ${verb} ${particle} by Abrams.`];
  console.log([sentence, `Abrams ${verb} ${particle} the essay.`, ...passive, 'NOTE: 3 results', ''].join('\n'));
}

if (args[0] === '-V') console.log(`${name === 'ace' ? 'ACE' : name} version mock`);
else if (name === 'flop' || args.includes('-G')) compile();
else {
  const entries = JSON.parse(read('image'));
  const answer = name === 'cheap' ? answerAsPet : args.includes('-e') ? generate : answerAsAce;
  for await (const line of createInterface({ input: process.stdin })) answer(line, entries);
}
