/** The table of the frames that particular verbs and VPCs are known to take. */
import type { Key } from '../../core/key.js';

/** Whether the table has a key. */
export type KnownFrames = (key: Key) => boolean;

/** One line of the table. The frame `transitive` there stands for the joined order. */
export const frameLine = ({ verb, particle = '', preposition = '', frame }: Key): string =>
  `${verb}\t${particle}\t${preposition}\t${frame}`;

export function knownFramesIn(table: string): KnownFrames {
  const lines = new Set(table.split(/\r?\n/));
  return (key) => lines.has(frameLine(key));
}
