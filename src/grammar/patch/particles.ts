import { DIALECTS, type Dialect, type NewId, onsetOf, selector } from '../../tdl/index.js';
import { selectorOf, wordOf } from '../entries.js';
import type { Grammar } from '../grammar.js';

export const SELECTOR_SUPERTYPE = 'selected_prep_rel';

/** What a particle needs before verbs can select it. Each part is null where the grammar has it already. */
export interface ParticleSupport {
  readonly particle: string;
  readonly selector: string;
  readonly newType: boolean;
  readonly entry: { readonly id: string; readonly type: string; readonly onset: string | null } | null;
  readonly trigger: { readonly id: string; readonly entry: string } | null;
}

/** The grammar's dialect once it has those of `particles` that it lacks and that can be added. */
export function withParticles({ dialect, typed, types }: Grammar, particles: Iterable<string>): Dialect {
  if (typed && !(types.has(SELECTOR_SUPERTYPE) && types.has(dialect.otherTypes.particle))) return dialect;
  const added = [...particles].filter((word) => /^\p{L}+$/u.test(word)).map((word) => [word, selector(word)] as const);
  return { ...dialect, particles: new Map([...added, ...dialect.particles]) };
}

function definesSelector({ typed, types, entries, dialect }: Grammar, particle: string): boolean {
  const type = selector(particle);
  if (typed || types.has(type)) return types.has(type);
  return (
    DIALECTS[dialect.year].particles.get(particle) === type ||
    entries.some(({ compkey, ocompkey }) => compkey?.text === type || ocompkey?.text === type)
  );
}

/** The types, entries and trigger rules that the grammar lacks for `particles`. */
export function particleSupport(
  grammar: Grammar,
  particles: Iterable<string>,
  newId: NewId,
  onsetSuffix: (particle: string) => string,
): ParticleSupport[] {
  const { dialect, entries, triggers } = grammar;
  const selectable = entries.filter(selectorOf);
  return [...new Set(particles)].sort().flatMap((particle) => {
    const known = dialect.particles.get(particle);
    const onset = dialect.onset ? onsetOf(particle) + onsetSuffix(particle) : null;
    const entry = known ? null : { id: newId(particle, '_prtcl'), type: dialect.otherTypes.particle, onset };
    const ids = selectable.filter((it) => wordOf(it) === particle && selectorOf(it) === known).map(({ id }) => id);
    const silent = triggers && !ids.some((id) => triggers.entries.has(id)) ? ids[0] : undefined;
    const triggered = dialect.year === '2025' ? (entry?.id ?? silent) : undefined;
    const trigger = triggered === undefined ? null : { id: newId(particle, '_sel_rule1'), entry: triggered };
    if (!entry && !trigger) return [];
    const newType = !known && !definesSelector(grammar, particle);
    return [{ particle, selector: known ?? selector(particle), newType, entry, trigger }];
  });
}
