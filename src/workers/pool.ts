import { availableParallelism } from 'node:os';
import type { Batch } from '../corpus/index.js';
import { loadModels } from '../identify/models.js';
import { type FoundBy, type Result, type Task, type TaskName, type TaskSetup, startTask } from './tasks.js';
import { Thread } from './thread.js';

/** Beyond this the one thread that reads and decodes falls behind, while each worker still costs memory. */
const MAX_DEFAULT_JOBS = 8;

/** A corpus of no more batches than this is done before workers would have warmed up. */
const SMALL_CORPUS = 4;

/** Enough that no worker waits for the reader, and few enough that memory stays flat. */
const BATCHES_IN_FLIGHT_PER_JOB = 4;

const WORKER = new URL('worker.js', import.meta.url);

async function* inProcess(name: TaskName, setup: TaskSetup, batches: AsyncIterable<Batch>): AsyncGenerator<unknown> {
  let task: Task | undefined;
  for await (const batch of batches) yield await (task ??= startTask(name, setup, Infinity)).run(batch);
  if (task !== undefined) yield task.finish();
}

/**
 * Not a library's pool, because these workers keep state: each adds up many batches before it sends anything large,
 * and so each must be asked for the rest at the end.
 */
async function* inWorkers(
  name: TaskName,
  setup: TaskSetup,
  batches: AsyncIterable<Batch>,
  jobs: number,
): AsyncGenerator<unknown> {
  const threads: Thread[] = [];
  const inFlight: Promise<unknown>[] = [];
  const last: unknown[] = [];
  const ask = (thread: Thread, batch?: Batch): void => {
    const result = thread.ask(batch);
    // A failure is thrown when its turn comes, so that the first fault in the corpus is the one reported.
    result.catch(() => undefined);
    inFlight.push(result);
  };
  try {
    for await (const batch of batches) {
      if (threads.length < jobs && threads.every(({ load }) => load > 0)) {
        threads.push(new Thread(WORKER, { name, setup, shared: loadModels(setup.model).shared }));
      }
      const idlest = threads.reduce((best, thread) => (thread.load < best.load ? thread : best));
      ask(idlest, batch);
      if (inFlight.length >= jobs * BATCHES_IN_FLIGHT_PER_JOB) yield await inFlight.shift();
    }
    for (const thread of threads) ask(thread);
    while (inFlight.length > threads.length) yield await inFlight.shift();
    for (const result of inFlight.splice(0)) last.push(await result);
  } finally {
    await Promise.all(threads.map((thread) => thread.stop()));
  }
  // These are the largest results, so the workers' memory is freed before they are added up.
  yield* last.splice(0);
}

/** Runs a task over the batches. Yields their results in the corpus's order, and then what each job still holds. */
export async function* runTask<Name extends TaskName>(
  name: Name,
  setup: TaskSetup,
  batches: AsyncIterable<Batch>,
  jobs = Math.min(availableParallelism(), MAX_DEFAULT_JOBS),
): AsyncGenerator<Result<FoundBy<Name>>> {
  const rest = batches[Symbol.asyncIterator]();
  const ahead: Batch[] = [];
  async function* all(): AsyncGenerator<Batch> {
    yield* ahead.splice(0);
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  try {
    while (jobs > 1 && ahead.length <= SMALL_CORPUS) {
      const next = await rest.next();
      if (next.done) break;
      ahead.push(next.value);
    }
    const results = ahead.length > SMALL_CORPUS ? inWorkers(name, setup, all(), jobs) : inProcess(name, setup, all());
    yield* results as AsyncGenerator<Result<FoundBy<Name>>>;
  } finally {
    await rest.return?.();
  }
}
