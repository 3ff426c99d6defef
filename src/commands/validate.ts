import { Args, Flags } from '@oclif/core';
import { BaseCommand, EXIT } from '../cli/index.js';
import { counted, printable } from '../core/terminal.js';
import type { Validation } from '../pipeline/validate.js';

function* reportLines(path: string, { valid, description, findings }: Validation): Iterable<string> {
  for (const { file, line, severity, message } of findings) {
    yield `${file}${line === undefined ? '' : `:${line}`}: ${severity === 'warning' ? 'warning: ' : ''}${message}`;
  }
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  if (description)
    yield `${path}: ${valid ? `valid ${description}` : `invalid ${description}, ${counted(errors, 'fault')}`}`;
}

export default class Validate extends BaseCommand {
  static override summary = 'Check lexicons, TDL, review decisions and releases.';

  static override description =
    'A lexicon is checked against its JSON Schema and the rules that a schema cannot state, a .tdl file for the ' +
    'mistakes that compile silently, a .tsv or .csv file as review decisions, and a release for missing, changed or ' +
    'inconsistent files. Each fault is printed with its path or line. The exit code is 1 if any file has one.';

  static override examples = [
    { description: 'A lexicon:', command: '<%= config.bin %> validate lexicon.json' },
    {
      description: 'TDL, against the grammar that is to load it:',
      command: '<%= config.bin %> validate vpc.tdl --grammar erg',
    },
    { description: 'A release:', command: '<%= config.bin %> validate release-1.0.0' },
  ];

  static override strict = false;

  static override args = {
    file: Args.string({
      required: true,
      ignoreStdin: true,
      description: 'Files or folders, or - for a lexicon on standard input.',
    }),
  };

  static override flags = {
    grammar: Flags.string({
      helpValue: 'DIR',
      summary: "The grammar to check TDL against: its folder, or its lexicon's file.",
    }),
  };

  async run(): Promise<void> {
    const { argv, flags } = await this.parse(Validate);
    const { validateFile } = await import('../pipeline/validate.js');
    const grammar =
      flags.grammar === undefined ? undefined : await (await import('../grammar/index.js')).readGrammar(flags.grammar);
    for (const path of argv as string[]) {
      const validation = await validateFile(path, grammar);
      await this.print([...reportLines(path, validation)].map((line) => `${printable(line)}\n`));
      for (const note of validation.unchecked) this.note(note);
      if (!validation.valid) process.exitCode = EXIT.failed;
    }
  }
}
