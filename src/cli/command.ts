import { Command, Errors } from '@oclif/core';
import { VpclexError } from '../core/errors.js';
import { printable } from '../core/terminal.js';
import { type Content, type OutputOptions, blocksOf, checkFile, fileError, writeFile } from '../io/write.js';
import type { OutputKind } from '../io/output-kind.js';
import { isEditable, snapshotOf } from '../io/overwrite.js';
import { isFile } from './flags.js';

export const EXIT = { failed: 1, usage: 2, difference: 3 } as const;

export interface ResultOptions extends Omit<OutputOptions, 'kind'> {
  /** The content holds colours of its own, and the users' text in it has been through `printable`. */
  readonly styled?: boolean;
}

interface OutputFlags {
  readonly out?: string;
  readonly force?: boolean;
}

type Output = (content: Content, options?: ResultOptions) => Promise<void>;

async function print(content: Content, styled: boolean): Promise<void> {
  // Each write's callback gets the failure; oclif's own listener would throw it where nothing can catch it.
  process.stdout.removeAllListeners('error').on('error', () => undefined);
  for await (const block of blocksOf(content)) {
    const safe = process.stdout.isTTY && !styled && typeof block === 'string' ? printable(block) : block;
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) => {
      process.stdout.write(safe, done);
    });
    // The reader has all that it wants, as with `| head`.
    if (error?.code === 'EPIPE') return;
    if (error) throw fileError(error, 'standard output');
  }
}

/** What all commands share: where results and messages go, and how a failure is told. */
export abstract class BaseCommand extends Command {
  protected override async init(): Promise<void> {
    await super.init();
    // With standard error closed there is nobody left to tell, and the work can still be done.
    process.stderr.on('error', () => undefined);
  }

  /**
   * The way to the file `--out`, or to standard output where that is absent or `-`. Ask for it before the work, so that
   * a file which may not be replaced costs nothing, and one which another run writes meanwhile is noticed.
   */
  protected claim(kind: OutputKind, { out, force }: OutputFlags, { inputs }: ResultOptions = {}): Output {
    if (!isFile(out)) return (content, options) => this.print(content, options?.styled);
    // Whether a rendering would lose decisions is known only with its content.
    const snapshot = isEditable(kind) ? snapshotOf([out]) : checkFile(out, { kind, force, inputs });
    return (content, options) => writeFile(out, content, { inputs, ...options, kind, force, snapshot });
  }

  protected print(content: Content, styled = false): Promise<void> {
    return print(content, styled);
  }

  /** Tells the user something that is no part of the result. */
  protected note(message: string): void {
    process.stderr.write(`${printable(message)}\n`);
  }

  override warn(warning: string | Error): string | Error {
    this.note(`Warning: ${typeof warning === 'string' ? warning : warning.message}`);
    return warning;
  }

  protected override catch(thrown: Error): Promise<void> {
    if (thrown instanceof Errors.ExitError) throw thrown;
    const error = fileError(thrown);
    if (error instanceof VpclexError) {
      this.note(`Error: ${error.message}`);
      process.exitCode = error.code === 'usage' ? EXIT.usage : EXIT.failed;
    } else if (error instanceof Errors.CLIError) {
      const problem = error.message.replace(/\s*See more help with --help$/, '');
      this.note(`Error: ${problem}\nSee "${this.config.bin} ${this.id} --help".`);
      process.exitCode = EXIT.usage;
    } else {
      this.note(`Internal error. Please report it, with this trace:\n${thrown.stack ?? String(thrown)}`);
      process.exitCode = EXIT.failed;
    }
    return Promise.resolve();
  }
}
