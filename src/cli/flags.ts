import { Errors, Flags, type Interfaces } from '@oclif/core';
import { METHODS } from '../core/token.js';
import { UNITS } from '../diff/options.js';

/** A flag whose value is a number from `min` to `max`. */
export const numberFlag = Flags.custom<number, { min: number; max: number }>({
  parse(input, _, { min, max }) {
    const value = input.trim() === '' ? NaN : Number(input);
    if (value >= min && value <= max) return Promise.resolve(value);
    throw new Errors.CLIError(`Expected a number from ${min} to ${max} but received: ${input}`);
  },
});

/** A flag whose value is words with commas between, in any letter case. */
export const wordsFlag = Flags.custom<string[]>({
  helpValue: 'WORD,...',
  parse(input) {
    const words = input.toLowerCase().match(/[^\s,]+/g);
    if (words === null) throw new Errors.CLIError('Expected one or more words');
    return Promise.resolve(words);
  },
});

export function minConfidenceFlag({ summary }: { summary: string }): Interfaces.OptionFlag<number | undefined> {
  return numberFlag({ min: 0, max: 1, helpValue: 'P', summary: `${summary} The default is 0.5.` });
}

/** For commands that start from a lexicon, and can only be stricter than it is. */
export const thresholdFlags = {
  'min-count': Flags.integer({
    min: 1,
    helpValue: 'N',
    summary: 'Leave out entries with fewer tokens, unless a review accepts them.',
  }),
  'min-confidence': numberFlag({
    min: 0,
    max: 1,
    helpValue: 'P',
    summary: 'Leave out entries that are less probable, unless a review accepts them.',
  }),
};

/** What the rows of a comparison or a frequency list are. */
export const rowFlags = {
  by: Flags.option({
    options: UNITS,
    summary:
      'A row for each entry (the default), for each headword with its frames joined, or for each pair of verb and ' +
      'particle, which also joins "pick up on" to "pick up".',
  })(),
  list: Flags.string({
    helpValue: 'FILE',
    summary: 'Only the VPCs in this file, one a line, even those with no tokens.',
  }),
};

export const outFileFlag = Flags.string({
  char: 'o',
  helpValue: 'FILE',
  summary: 'File to write, in place of standard output.',
});

/** Whether `--out` names a file rather than standard output. */
export const isFile = (out?: string): out is string => out !== undefined && out !== '-';

/** `--out` for a folder. Give it `required`, or a `description` of the default. */
export const outFolderFlag = Flags.custom<string>({ char: 'o', helpValue: 'DIR', summary: 'Folder to write into.' });

export const forceFlag = Flags.boolean({
  summary: 'Replace what is at --out, even a file of your own, edits or review decisions.',
});

/** `--to`, to be read with `outputFormat`. */
export function toFlag<const Format extends string>(
  formats: readonly Format[],
): Interfaces.OptionFlag<Format | undefined> {
  const summary = `Output format. The default follows the name of --out, or else is ${formats[0]}.`;
  return Flags.custom<Format>({ options: [...formats], summary })();
}

export const reviewFlag = Flags.string({
  helpValue: 'FILE',
  multiple: true,
  multipleNonGreedy: true,
  summary: 'Decisions as report.html saves them, in place of any earlier review. Repeat it to join several files.',
});

export const methodFlag = Flags.option({
  options: METHODS,
  summary: "How VPCs are found: by one of Baldwin's four methods or, as the default, by all the evidence combined.",
})();

export const modelFlag = Flags.string({
  helpValue: 'PATH',
  summary: 'A model file or folder from "vpclex train", in place of the shipped models.',
});

export const jobsFlag = Flags.integer({
  char: 'j',
  min: 1,
  max: 256,
  helpValue: 'N',
  summary: 'Threads to work with. The default is one a core, up to 8. The result is the same for any number.',
});

export const strictFlag = Flags.boolean({
  helpGroup: 'INPUT',
  summary: 'Stop at malformed input, where the default is to skip it.',
});
