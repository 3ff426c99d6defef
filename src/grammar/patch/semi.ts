import { type Frame, compareText } from '../../core/key.js';
import type { PlainClass } from '../../tdl/index.js';
import type { Synopsis } from '../tables.js';

export type PredicateUse = readonly [predicate: string, use: Frame | PlainClass];

/** The variable types of ARG1, ARG2 and ARG3. The plain verb's object is optional, so it has two readings. */
const ARGUMENTS: Readonly<Record<Frame | PlainClass, readonly string[]>> = {
  intransitive: ['x'],
  transitive: ['xx'],
  pp: ['xx'],
  'np-pp': ['xxx'],
  clause: ['xh'],
  gerund: ['xh'],
  infinitive: ['xh'],
  predicate: ['xh'],
  verb: ['x', 'xx'],
  noun: [''],
  adjective: ['x'],
  adverb: ['e'],
  name: [],
};

/** The variable types that an instance (x), an event (e) and a handle (h) fit. */
const FITS: Readonly<Record<string, string>> = { x: 'xipu', e: 'eiu', h: 'hpu' };

function licenses(synopsis: Synopsis, wanted: string): boolean {
  const given = new Map([...wanted].map((value, index) => [`ARG${index + 1}`, value]));
  return (
    [...given].every(([name, value]) => synopsis.some((it) => it.role === name && FITS[value].includes(it.value))) &&
    synopsis.every(({ role, optional }) => optional || given.has(role))
  );
}

function rolesOf(readings: ReadonlySet<string>): string[][] {
  const both = readings.has('x') && readings.has('xx');
  return [...readings].sort().flatMap((values) => {
    if (both && values === 'xx') return [];
    const roles = [...values].map((value, index) => `ARG${index + 1} ${value}`);
    return [both && values === 'x' ? [...roles, '[ ARG2 x ]'] : roles];
  });
}

/** The SEM-I lines for those uses of predicates that `known` does not license yet. */
export function semiLines(
  uses: Iterable<PredicateUse>,
  known: ReadonlyMap<string, readonly Synopsis[]> = new Map(),
): string[] {
  const missing = new Map<string, Set<string>>();
  for (const [predicate, use] of uses) {
    const name = predicate.replace(/_rel$/, '');
    for (const values of ARGUMENTS[use]) {
      if (known.get(name)?.some((synopsis) => licenses(synopsis, values))) continue;
      missing.set(name, (missing.get(name) ?? new Set<string>()).add(values));
    }
  }
  return [...missing]
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([name, readings]) =>
      rolesOf(readings).map((roles) => `${name} : ${[roles.length > 0 ? 'ARG0 e' : 'ARG0 x', ...roles].join(', ')}.`),
    );
}
