/** Checks of the options that a program passes. The command line checks its flags itself; JavaScript has only this. */
import { inspect } from 'node:util';
import { VpclexError } from './errors.js';

export interface Rule {
  /** Completes "The option must be …". */
  readonly expected: string;
  readonly accepts: (value: unknown) => boolean;
}

/** A rule for each option, so that the compiler notices a new option that has none. */
export type Rules<Options> = { readonly [Name in keyof Options]-?: Rule };

const ofType = (type: string, expected: string): Rule => ({ expected, accepts: (value) => typeof value === type });

export const STRING = ofType('string', 'a string');
export const BOOLEAN = ofType('boolean', 'true or false');
export const FUNCTION = ofType('function', 'a function');

export const numberFrom = (least: number, most = Infinity): Rule => ({
  expected: `a number from ${least}${most < Infinity ? ` to ${most}` : ''}`,
  accepts: (value) => typeof value === 'number' && value >= least && value <= most,
});

export const PROBABILITY = numberFrom(0, 1);

export const wholeFrom = (least: number): Rule => ({
  expected: `a whole number${least > -Infinity ? ` from ${least}` : ''}`,
  accepts: (value) => Number.isInteger(value) && (value as number) >= least,
});

export const oneOf = (values: readonly unknown[]): Rule => ({
  expected: `one of ${values.map((value) => inspect(value)).join(', ')}`,
  accepts: (value) => values.includes(value),
});

export const arrayOf = (items: string, { accepts }: Pick<Rule, 'accepts'>): Rule => ({
  expected: `an array of ${items}`,
  accepts: (value) => Array.isArray(value) && value.every((item) => accepts(item)),
});

export const STRINGS = arrayOf('strings', STRING);

export const STRING_OR_STRINGS: Rule = {
  expected: 'a string or an array of strings',
  accepts: (value) => STRINGS.accepts([value].flat()),
};

/** A value, short enough for a message. */
export const shown = (value: unknown): string =>
  inspect(value, { depth: 1, maxArrayLength: 4, maxStringLength: 40, breakLength: Infinity });

/** Throws a usage error unless the rule accepts the value. `what` begins the message. */
export function requireValue(what: string, value: unknown, { accepts, expected }: Rule): void {
  if (!accepts(value)) throw new VpclexError('usage', `${what} must be ${expected}, not ${shown(value)}.`);
}

/** Throws a usage error at an option that has no rule, or breaks its rule. `undefined` stands for the default. */
export function checkOptions<Options extends object>(options: Options, rules: Rules<NoInfer<Options>>): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new VpclexError('usage', `The options must be an object, not ${shown(options)}.`);
  }
  const known = new Map<string, Rule>(Object.entries(rules));
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    const rule = known.get(name);
    if (rule === undefined) {
      const hint = `Choose from ${[...known.keys()].sort().join(', ')}.`;
      throw new VpclexError('usage', `There is no option "${name}" here.`, { hint });
    }
    requireValue(`The option "${name}"`, value, rule);
  }
}
