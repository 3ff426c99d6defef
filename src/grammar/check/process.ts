/** Runs a parser's programs, none of which may outlive its time limit or this process. */
import { type ChildProcess, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { onExit } from 'signal-exit';

export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  readonly folder?: string;
}

/** ACE reads its input and its grammar by the locale. */
const LOCALE = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';

export interface Answer {
  readonly lines: readonly string[];
  /** False where the program ended, or was stopped, before its answer did. */
  readonly whole: boolean;
}

/** A program that answers one input at a time. After a crash or a timeout, the next question starts it again. */
export class Conversation {
  private running?: { child: ChildProcess; lines: AsyncIterator<string>; closed: Promise<number | null> };

  /** `startSeconds` is added to the limit of a question that has to start the program. */
  constructor(
    private readonly command: Command,
    private readonly startSeconds = 0,
  ) {}

  private start(): NonNullable<typeof this.running> {
    const { program, args, folder } = this.command;
    // Parsers put results on one stream and notes on the other, and only one pipe keeps them in order.
    const child = spawn('/bin/sh', ['-c', 'exec "$0" "$@" 2>&1', program, ...args], {
      cwd: folder,
      env: { ...process.env, LC_ALL: LOCALE },
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    const unwatch = onExit(() => void child.kill('SIGKILL'));
    // A program that has ended takes no input. That shows as the end of its output.
    child.stdin.on('error', () => undefined);
    const closed = new Promise<number | null>((resolve) => {
      child.on('exit', resolve).on('error', () => resolve(null));
    }).finally(unwatch);
    return { child, lines: createInterface({ input: child.stdout })[Symbol.asyncIterator](), closed };
  }

  /** Sends the input, and reads until `isWhole` says of the lines so far that they are the answer. */
  async ask(input: string, seconds: number, isWhole: (lines: readonly string[]) => boolean): Promise<Answer> {
    const limit = seconds + (this.running ? 0 : this.startSeconds);
    const { child, lines: output } = (this.running ??= this.start());
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<void>((resolve) => (timer = setTimeout(resolve, limit * 1000)));
    const lines: string[] = [];
    const read = async (): Promise<boolean> => {
      for (let next = await output.next(); !next.done; next = await output.next()) {
        lines.push(next.value);
        if (isWhole(lines)) return true;
      }
      return false;
    };
    if (input === '') child.stdin!.end();
    else child.stdin!.write(input);
    const whole = await Promise.race([read(), late]).finally(() => clearTimeout(timer));
    if (whole === undefined || (!whole && input !== '')) await this.stop();
    return { lines, whole: whole === true };
  }

  /** Ends the program if it is running, and returns its exit code, or null if it had to be killed. */
  async stop({ kill = true } = {}): Promise<number | null> {
    if (this.running === undefined) return null;
    const { child, closed } = this.running;
    this.running = undefined;
    if (kill) child.kill('SIGKILL');
    const code = await closed;
    child.stdout!.destroy();
    return code;
  }
}

/** Runs a program to its end, with no input. */
export async function run(
  command: Command,
  seconds: number,
): Promise<{ succeeded: boolean; lines: readonly string[] }> {
  const conversation = new Conversation(command);
  const { lines } = await conversation.ask('', seconds, () => false);
  return { succeeded: (await conversation.stop({ kill: false })) === 0, lines };
}
