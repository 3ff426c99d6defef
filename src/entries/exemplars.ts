/** The learners' memories as they ship: a JSON file for each method, so that a run reads only its own. */
import type { PaperMethod } from '../core/token.js';
import type { Models } from '../identify/models.js';
import type { Exemplar } from './learner.js';

/** The exemplars of one method, by entry type. */
export type Memory = Readonly<Record<string, readonly Exemplar[]>>;

/** The name of a method's file in the models folder. */
export const memoryFile = (method: PaperMethod): string => `exemplars/${method}.json`;

/** An exemplar is stored as `[positives, total, ...features]`. */
export function serialiseMemory(memory: Memory): string {
  const entryTypes = Object.entries(memory).map(([entryType, exemplars]) => [
    entryType,
    exemplars.map(({ positives, total, features }) => [positives, total, ...features]),
  ]);
  return `${JSON.stringify(Object.fromEntries(entryTypes))}\n`;
}

export function loadMemory(method: PaperMethod, models: Models): Memory {
  const text = models.read(memoryFile(method)).toString();
  const entryTypes = Object.entries(JSON.parse(text) as Record<string, number[][]>);
  return Object.fromEntries(
    entryTypes.map(([entryType, rows]) => [
      entryType,
      rows.map((row) => ({ positives: row[0], total: row[1], features: row.slice(2) })),
    ]),
  );
}
