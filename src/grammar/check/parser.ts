/** A parser with a compiled copy of a grammar. The user's own files are only read. */
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { chmod, cp, mkdir, readdir, writeFile } from 'node:fs/promises';
import { availableParallelism, tmpdir, totalmem } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { onExit } from 'signal-exit';
import { VpclexError } from '../../core/errors.js';
import type { Grammar } from '../grammar.js';
import { type Edit, edited } from '../install/edits.js';
import type { Engine, Limits, Parse, Protocol } from './engines.js';
import { type Answer, Conversation, run } from './process.js';

export interface StepProgress {
  readonly step: string;
  readonly done: number;
  /** Absent while compiling. */
  readonly total?: number;
}

export interface ParserOptions extends Partial<Limits> {
  /** The path of ACE, or of PET's `cheap`. */
  readonly parser: string;
  /** How many parser processes run at once. */
  readonly jobs?: number;
  readonly onProgress?: (progress: StepProgress) => void;
}

const DEFAULT_LIMITS: Limits = { timeout: 30, maxMemory: 1500 };
const COMPILE_SECONDS = 1800;
const LOAD_SECONDS = 120;
const MAX_DEFAULT_JOBS = 8;

/** Version control, treebanks and compiled grammars are large, and no compiler reads them. */
const NOT_COPIED = /^(?:\..+|tsdb|.*\.(?:dat|grm))$/;

/** Every ERG parses this. */
const SANITY = 'Abrams arrived.';

const lastWords = (lines: readonly string[]): string =>
  stripVTControlCharacters(
    lines
      .filter((line) => line.trim() !== '')
      .slice(-8)
      .join('\n  '),
  );

export class Parser {
  private readonly workspace = mkdtempSync(join(tmpdir(), 'vpclex-parser-'));
  private readonly folder = join(this.workspace, 'grammar');
  private readonly unwatch = onExit(() => this.close());
  private readonly limits: Limits;
  private readonly jobs: number;

  /** Call `close` when done. */
  constructor(
    private readonly engine: Engine,
    private readonly grammar: Grammar,
    private readonly options: ParserOptions,
  ) {
    const { timeout = DEFAULT_LIMITS.timeout, maxMemory = DEFAULT_LIMITS.maxMemory, jobs } = options;
    this.limits = { timeout, maxMemory };
    const fitting = Math.floor(totalmem() / 2 / (maxMemory * 1e6));
    this.jobs = jobs ?? Math.max(1, Math.min(availableParallelism(), fitting, MAX_DEFAULT_JOBS));
  }

  get name(): string {
    return this.engine.name;
  }

  get generates(): boolean {
    return this.engine.generation !== undefined;
  }

  /** Compiles a fresh copy of the grammar with these edits, for all later questions. */
  async compile(edits: readonly Edit[] = []): Promise<void> {
    const { folder, engine, grammar } = this;
    const which = edits.length > 0 ? 'the patched grammar' : 'the grammar as it is';
    this.options.onProgress?.({ step: `Compiling ${which}`, done: 0 });
    rmSync(folder, { recursive: true, force: true });
    const wanted = (path: string, copy: string): boolean =>
      copy === folder || (!NOT_COPIED.test(basename(path)) && existsSync(path));
    // Links are followed, so that no edit reaches through one to the original.
    await cp(grammar.folder!, folder, { recursive: true, dereference: true, filter: wanted });
    // The copy of a read-only grammar must still take the edits and the compiler's output.
    const folders = (await readdir(folder, { recursive: true, withFileTypes: true })).filter((it) => it.isDirectory());
    for (const path of [folder, ...folders.map((it) => join(it.parentPath, it.name))]) await chmod(path, 0o700);
    for (const edit of edits) {
      const path = join(folder, edit.file);
      await mkdir(dirname(path), { recursive: true });
      rmSync(path, { force: true });
      await writeFile(path, edited(edit));
    }
    const failure = (what: string, lines: readonly string[]): VpclexError =>
      new VpclexError('parser', `${engine.name} ${what} ${which}. Its last words were:\n  ${lastWords(lines)}`, {
        file: grammar.top,
      });
    const { succeeded, lines } = await run(engine.compiler(folder), COMPILE_SECONDS);
    if (!succeeded) throw failure('could not compile', lines);
    // A compiler's exit code proves little, and a grammar that parses nothing would lose nothing.
    const [answer] = await this.askAll(`Loading ${which}`, engine.parsing, [SANITY], (it) => it);
    if (engine.parsing.result(answer.lines).readings.length === 0) {
      throw failure(`could not parse "${SANITY}" with`, answer.lines);
    }
  }

  /** Parses each sentence, and keeps what `keep` makes of its readings, which can take much memory. */
  parse<Kept>(
    step: string,
    sentences: readonly string[],
    keep: (parse: Parse, index: number) => Kept,
  ): Promise<Kept[]> {
    const { parsing } = this.engine;
    return this.askAll(step, parsing, sentences, ({ lines, whole }, index) =>
      keep(whole ? parsing.result(lines) : { readings: [], limited: true, seconds: 0 }, index),
    );
  }

  /** Generates from each meaning, and keeps what `keep` makes of its sentences. */
  generate<Kept>(
    step: string,
    meanings: readonly string[],
    keep: (sentences: string[], index: number) => Kept,
  ): Promise<Kept[]> {
    const generation = this.engine.generation!;
    return this.askAll(step, generation, meanings, ({ lines }, index) => keep(generation.result(lines), index));
  }

  close(): void {
    this.unwatch();
    rmSync(this.workspace, { recursive: true, force: true });
  }

  private async askAll<Kept>(
    step: string,
    protocol: Protocol<unknown>,
    texts: readonly string[],
    keep: (answer: Answer, index: number) => Kept,
  ): Promise<Kept[]> {
    const results: Kept[] = [];
    let [next, done] = [0, 0];
    const work = async (): Promise<void> => {
      const conversation = new Conversation(protocol.command(this.folder, this.limits), LOAD_SECONDS);
      try {
        for (let index = next++; index < texts.length; index = next++) {
          // The parser stops itself at its limit. This is for one that hangs.
          const seconds = 2 * this.limits.timeout + 1;
          const answer = await conversation.ask(protocol.input(texts[index]), seconds, (it) => protocol.isWhole(it));
          results[index] = keep(answer, index);
          this.options.onProgress?.({ step, done: ++done, total: texts.length });
        }
      } finally {
        await conversation.stop();
      }
    };
    await Promise.all(Array.from({ length: this.jobs }, work));
    return results;
  }
}
