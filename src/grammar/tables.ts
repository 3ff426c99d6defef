import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { VpclexError } from '../core/errors.js';
import { termsAt } from '../tdl/syntax.js';
import { type Located, isFile, loadSources, readGrammarFile } from './sources.js';

/** For each stem, its forms under each rule. Rules are in upper case. */
export type Irregulars = ReadonlyMap<string, ReadonlyMap<string, readonly string[]>>;

/** One reading of a predicate: its roles but ARG0, each with its variable type. */
export type Synopsis = readonly { readonly role: string; readonly value: string; readonly optional: boolean }[];

export interface Triggers {
  readonly ids: ReadonlySet<string>;
  /** The identifiers of the entries that some rule triggers. */
  readonly entries: ReadonlySet<string>;
}

/** `irregs.tab`: lines of form, rule and stem between two quotation marks. */
export async function readIrregulars(file: string): Promise<Irregulars> {
  const stems = new Map<string, Map<string, string[]>>();
  for (const [index, line] of (await readGrammarFile(file)).split('\n').entries()) {
    const fields = line.replace(/^\s*(?:;.*|")|"\s*$/g, '').match(/\S+/g);
    if (fields === null) continue;
    if (fields.length < 3) {
      throw new VpclexError('irregs', 'Expected a form, a rule and a stem.', {
        file,
        line: index + 1,
        hint: 'Mend the line.',
      });
    }
    const [form, rule, stem] = [fields[0].toLowerCase(), fields[1].toUpperCase(), fields[2].toLowerCase()];
    const rules = stems.get(stem) ?? new Map<string, string[]>();
    stems.set(stem, rules.set(rule, [...(rules.get(rule) ?? []), form]));
  }
  return stems;
}

/** What the ERG has called each of its spelling rules for verbs, from 2003 on. */
const RULE_NAMES = {
  past: /^(?:V_PST_OLR|PAST[_-]V(?:ERB)?(?:_ORULE|_IRULE|_INFL_RULE)?)$/,
  participle: /^(?:V_PSP_OLR|PSP[_-]V(?:ERB)?(?:_ORULE|_IRULE|_INFL_RULE)?)$/,
  gerund: /^(?:V_PRP_OLR|PRP[_-]V(?:ERB)?(?:_ORULE|_IRULE|_INFL_RULE)?)$/,
  thirdPerson: /^(?:V_3S-FIN_OLR|THIRD_SG_FIN[_-]V(?:ERB)?(?:_ORULE|_IRULE|_INFL_RULE)?)$/,
  passive: /^(?:V_PAS_ODLR|PASSIVE_ORULE)$/,
  particlePassive: /^V_PAS-PRT-T_ODLR$/,
  prepositionPassive: /^(?:V_PAS-P_ODLR|PREP_PASSIVE_ORULE)$/,
  particlePrepositionPassive: /^V_PAS-P-P_ODLR$/,
} as const;

export type SpellingRule = keyof typeof RULE_NAMES;

/** One grammar's names for those of the rules that it has. */
export type RuleNames = Readonly<Partial<Record<SpellingRule, string>>>;

/** The table's own names come first, since a compiler may be set to add a suffix to them. */
export function ruleNamesIn(irregulars: Irregulars, definitions: readonly Located[]): RuleNames {
  const names = [
    ...new Set([...irregulars.values()].flatMap((rules) => [...rules.keys()])),
    ...definitions.filter(({ role }) => role === 'instance').map(({ id }) => id.toUpperCase()),
  ];
  const rules = Object.entries(RULE_NAMES).map(([rule, shape]) => [rule, names.find((name) => shape.test(name))]);
  return Object.fromEntries(rules) as RuleNames;
}

const ROLE = /(\[\s*)?\b(ARG[1-9])\s+([a-z])/g;

/** The synopses of a SEM-I and of the files that it includes. */
export async function readSemi(top: string): Promise<Map<string, Synopsis[]>> {
  const predicates = new Map<string, Synopsis[]>();
  const files = new Set([realpathSync(top)]);
  for (const file of files) {
    for (const [index, line] of (await readGrammarFile(file)).split('\n').entries()) {
      const included = /^\s*include:\s*(\S+)/.exec(line)?.[1];
      if (included !== undefined) {
        const path = join(dirname(file), included);
        const place = { file, line: index + 1, hint: 'Restore the file, or remove this line.' };
        if (!isFile(path))
          throw new VpclexError('missing-include', `The included file "${included}" is not there.`, place);
        files.add(realpathSync(path));
      }
      const [, predicate, roles] = /^\s*(_[^\s:]+)(?:\s[^:]*)?:(.*)/.exec(line) ?? [];
      if (predicate === undefined) continue;
      const synopsis = [...roles.matchAll(ROLE)].map(([, bracket, role, value]) => ({
        role,
        value,
        optional: !!bracket,
      }));
      predicates.set(predicate.toLowerCase(), [...(predicates.get(predicate.toLowerCase()) ?? []), synopsis]);
    }
  }
  return predicates;
}

/** `trigger.mtr`: the rules that put words with no meaning of their own into the generator's chart. */
export async function readTriggers(file: string): Promise<Triggers> {
  const { definitions } = await loadSources([file]);
  const triggered = definitions.flatMap(({ body }) => termsAt(body, ['FLAGS', 'TRIGGER']));
  return {
    ids: new Set(definitions.map(({ id }) => id)),
    entries: new Set(triggered.flatMap((term) => (term.kind === 'string' ? [term.text.toLowerCase()] : []))),
  };
}

/** What `Version.lsp` calls the release, if the file is there: `ERG (2025)`. */
export async function readVersion(file: string): Promise<string | undefined> {
  return isFile(file) ? /\*grammar-version\*\s+"([^"]*)"/.exec(await readGrammarFile(file))?.[1] : undefined;
}
