/** Type names and coreferences are in lower case and features in upper case, since TDL ignores the difference. */
export type Term =
  | { readonly kind: 'type' | 'string' | 'regex' | 'coreference'; readonly text: string }
  | { readonly kind: 'structure'; readonly features: readonly Feature[] }
  | List;

export interface List {
  readonly kind: 'list' | 'difference-list';
  readonly items: readonly Conjunction[];
  /** What follows the items: anything, after `...`, or a value, after a dot. */
  readonly rest?: 'open' | Conjunction;
}

/** Terms joined by `&`. */
export type Conjunction = readonly Term[];

export interface Feature {
  readonly path: readonly string[];
  readonly value: Conjunction;
}

export interface Definition {
  readonly kind: 'definition' | 'addendum';
  readonly id: string;
  readonly body: Conjunction;
  readonly line: number;
}

export type Statement =
  | Definition
  | { readonly kind: 'include'; readonly path: string; readonly line: number }
  | {
      readonly kind: 'begin';
      readonly environment: 'type' | 'instance';
      readonly status?: string;
      readonly line: number;
    }
  | { readonly kind: 'end'; readonly environment: 'type' | 'instance'; readonly line: number };

/** The names of the types that stand in a conjunction. */
export const typesIn = (value: Conjunction): string[] =>
  value.flatMap((term) => (term.kind === 'type' ? [term.text] : []));

function collect(value: Conjunction, path: readonly string[], from: number, found: Term[]): Term[] {
  for (const term of value) {
    if (from === path.length) found.push(term);
    else if (term.kind === 'structure') {
      for (const feature of term.features) {
        if (feature.path.every((name, index) => name === path[from + index])) {
          collect(feature.value, path, from + feature.path.length, found);
        }
      }
    }
  }
  return found;
}

/** The terms at a path, whether it is written `A.B x` or `A [ B x ]`. */
export const termsAt = (value: Conjunction, path: readonly string[]): Term[] => collect(value, path, 0, []);

/** Each value of a feature in a conjunction, after its whole path, so that bracketing makes no difference. */
export function constraintsOf(value: Conjunction, path: readonly string[] = []): string[] {
  return value.flatMap((term) => {
    if (term.kind === 'structure') return term.features.flatMap((it) => constraintsOf(it.value, [...path, ...it.path]));
    return path.length > 0 ? [`${path.join('.')} ${JSON.stringify(term)}`] : [];
  });
}
