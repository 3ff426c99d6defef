/** The learners' memories as they ship: a JSON file for each method, so that a run reads only its own. */
import { readFileSync } from 'node:fs';
import type { Method } from '../extract/token.js';
import { packagePath } from '../package.js';
import type { Exemplar } from './learner.js';

/** The exemplars of one method, by task. */
export type Memory = Readonly<Record<string, readonly Exemplar[]>>;

/** The name of a method's file in the models folder. */
export const memoryFile = (method: Method): string => `exemplars/${method}.json`;

/** An exemplar is stored as `[positives, total, ...features]`. */
export function serialiseMemory(memory: Memory): string {
  const tasks = Object.entries(memory).map(([task, exemplars]) => [
    task,
    exemplars.map(({ positives, total, features }) => [positives, total, ...features]),
  ]);
  return `${JSON.stringify(Object.fromEntries(tasks))}\n`;
}

export function loadMemory(method: Method): Memory {
  const text = readFileSync(packagePath(`models/${memoryFile(method)}`), 'utf8');
  const tasks = Object.entries(JSON.parse(text) as Record<string, number[][]>);
  return Object.fromEntries(
    tasks.map(([task, rows]) => [
      task,
      rows.map((row) => ({ positives: row[0], total: row[1], features: row.slice(2) })),
    ]),
  );
}
