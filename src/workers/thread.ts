import { Worker } from 'node:worker_threads';
import { type ErrorDetails, VpclexError } from '../core/errors.js';

/** A failure as plain data: cloning an Error drops its class and its fields. */
export type Failure = { expected: { code: string; problem: string } & ErrorDetails } | { unexpected: unknown };
export type Reply = { result: unknown } | Failure;

export function failureOf(error: unknown): Failure {
  if (!(error instanceof VpclexError)) return { unexpected: error };
  const { code, problem, file, line, hint } = error;
  return { expected: { code, problem, file, line, hint } };
}

function errorOf(failure: Failure): unknown {
  if ('unexpected' in failure) return failure.unexpected;
  return new VpclexError(failure.expected.code, failure.expected.problem, failure.expected);
}

/** Far more than a worker needs. But from 2 GB up, V8 lets garbage grow to three times the live data. */
const HEAP = { maxOldGenerationSizeMb: 1536, maxYoungGenerationSizeMb: 24 };

/** A worker that answers requests in the order in which they are made. */
export class Thread {
  private readonly worker: Worker;
  private readonly waiting: { resolve: (result: unknown) => void; reject: (error: unknown) => void }[] = [];
  private death?: VpclexError;

  constructor(script: URL, workerData: unknown) {
    // Without `execArgv`, a worker inherits options such as --input-type, and will not start.
    this.worker = new Worker(script, { workerData, execArgv: [], resourceLimits: HEAP });
    this.worker.on('message', (reply: Reply) => this.answer(reply));
    this.worker.on('error', (error) => this.die(error.message, error));
    this.worker.on('exit', (code) => this.die(`exit code ${code}`));
  }

  /** Requests not yet answered. */
  get load(): number {
    return this.waiting.length;
  }

  ask(request: unknown): Promise<unknown> {
    if (this.death !== undefined) return Promise.reject(this.death);
    this.worker.ref();
    this.worker.postMessage(request);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  async stop(): Promise<void> {
    await this.worker.terminate();
  }

  private answer(reply: Reply): void {
    const asker = this.waiting.shift();
    // A caller who drops an iterator half way must not keep the process alive.
    if (this.waiting.length === 0) this.worker.unref();
    if ('result' in reply) asker?.resolve(reply.result);
    else asker?.reject(errorOf(reply));
  }

  private die(reason: string, cause?: Error): void {
    this.death ??= new VpclexError('worker-stopped', `A worker stopped before its work was done (${reason}).`, {
      hint: 'If memory ran out, use fewer --jobs.',
      cause,
    });
    for (const asker of this.waiting.splice(0)) asker.reject(this.death);
  }
}
