import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  lstatSync,
  readFileSync,
  readdirSync,
  readlinkSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { patchFiles } from '../../dist/grammar/index.js';
import { sha256 } from '../../dist/io/hash.js';
import { program, root, scratch, sharedData } from './project.js';

export const MINIATURE = join(root, 'examples/grammar');

/** The text of each of a patch's files. */
export const patchTexts = (patch) =>
  Object.fromEntries(Object.entries(patchFiles(patch)).map(([name, pieces]) => [name, [...pieces()].join('')]));

/** Replaces the first `from` in a file. */
export function edit(file, from, to) {
  const text = readFileSync(file, 'utf8');
  if (text.replace(from, '\0') === text) throw new Error(`${file} has no ${from}`);
  writeFileSync(
    file,
    text.replace(from, () => to),
  );
}

/** A copy of the miniature grammar, with text added to the end of some of its files. */
export function miniature(additions = {}) {
  const folder = scratch();
  cpSync(MINIATURE, folder, { recursive: true });
  for (const [name, text] of Object.entries(additions)) appendFileSync(join(folder, name), text);
  return folder;
}

/** A correct entry for *hand over* in the dialect of 2025. A part set to null is left out. */
export function tdlEntry(parts = {}) {
  const { id, type, feature, spelling, compkey, predicate, onset } = {
    id: 'hand_over_x',
    type: 'v_p-np_le',
    feature: 'ORTH',
    spelling: '"hand"',
    compkey: '_over_p_sel_rel',
    predicate: '"_hand_v_over_rel"',
    onset: 'con',
    ...parts,
  };
  const features = [
    `${feature} < ${spelling} >`,
    compkey && `SYNSEM.LKEYS.--COMPKEY ${compkey}`,
    predicate && `SYNSEM.LKEYS.KEYREL.PRED ${predicate}`,
    onset && `SYNSEM.PHON.ONSET ${onset}`,
  ];
  return `${id} := ${type} & [ ${features.filter(Boolean).join(', ')} ].\n`;
}

/** The miniature grammar as the ERG of 2007 would have it: with STEM, its rule names, and no way to keep guesses. */
export function oldMiniature(additions) {
  const folder = miniature(additions);
  const rewrite = (name, change) => writeFileSync(join(folder, name), change(readFileSync(join(folder, name), 'utf8')));
  const rules = { pst: 'past_verb', psp: 'psp_verb', prp: 'prp_verb', '3s-fin': 'third_sg_fin_verb', pas: 'passive' };
  const renamed = (text) =>
    text
      .replace(/^.*v_pas-.*\n/gim, '')
      .replace(/v_([\w-]+?)_od?lr/gi, (_, rule) => `${rules[rule.toLowerCase()]}_orule`);
  for (const name of ['lexicon.tdl', 'lexicon-rbst.tdl']) rewrite(name, (text) => text.replaceAll('ORTH', 'STEM'));
  for (const name of ['inflr.tdl', 'irregs.tab']) rewrite(name, renamed);
  rewrite('fundamentals.tdl', (text) => text.replaceAll('con_or_voc', 'known_onset'));
  return folder;
}

/** Everything in a folder: each file's bytes and mode, and each link's target. */
export function stateOf(folder) {
  const state = (path) => {
    const status = lstatSync(path);
    if (status.isSymbolicLink()) return readlinkSync(path);
    return status.isFile() ? `${status.mode} ${sha256(readFileSync(path))}` : 'folder';
  };
  const names = readdirSync(folder, { recursive: true }).sort();
  return Object.fromEntries(names.map((name) => [name, state(join(folder, name))]));
}

/** A fresh copy of one of the reference data's whole grammars. */
export function wholeGrammar(test, name) {
  const [archive, folder] = [sharedData(test, `erg/${name}.tar.xz`), scratch()];
  program(test, 'xz');
  execFileSync('tar', ['xf', archive, '-C', folder]);
  return join(folder, name);
}

/** The path of the mock parser, under the name `ace`, `cheap` or `flop`. The others stand beside it. */
export function mockParser(name) {
  const folder = scratch();
  for (const link of ['ace', 'cheap', 'flop'])
    symlinkSync(join(root, 'test/support/mock-parser.js'), join(folder, link));
  return join(folder, name);
}
