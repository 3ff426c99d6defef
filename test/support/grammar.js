import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, scratch } from './project.js';

export const MINIATURE = join(root, 'examples/grammar');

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
