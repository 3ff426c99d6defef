/** The entry point of a worker thread. A request is a batch, or nothing to ask for what the task still holds. */
import { on } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { Batch } from '../corpus/index.js';
import { loadModels, type SharedModels } from '../identify/models.js';
import { fileError } from '../io/write.js';
import { type Task, type TaskName, type TaskSetup, startTask } from './tasks.js';
import { type Reply, failureOf } from './thread.js';

const port = parentPort as MessagePort;
const { name, setup, shared } = workerData as { name: TaskName; setup: TaskSetup; shared: SharedModels };

/** Sending a tally costs in step with its types, so it is sent seldom: just often enough to keep a worker small. */
const MAX_TALLY_BYTES = 14e6;

function start(): Task {
  loadModels(setup.model).adopt(shared);
  return startTask(name, setup, MAX_TALLY_BYTES);
}

let task;
for await (const [batch] of on(port, 'message') as AsyncIterable<[Batch | undefined]>) {
  try {
    task ??= start();
    port.postMessage({ result: batch === undefined ? task.finish() : await task.run(batch) } satisfies Reply);
  } catch (error) {
    port.postMessage(failureOf(fileError(error)) satisfies Reply);
  }
}
