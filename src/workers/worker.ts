/** The entry point of a worker thread. A request is a batch, or nothing to ask for what the task still holds. */
import { on } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { Batch } from '../corpus/index.js';
import { fileError } from '../io/write.js';
import { type TaskName, type TaskSetup, startTask } from './tasks.js';
import { type Reply, failureOf } from './thread.js';

const port = parentPort as MessagePort;
const { name, setup } = workerData as { name: TaskName; setup: TaskSetup };

let task;
for await (const [batch] of on(port, 'message') as AsyncIterable<[Batch | undefined]>) {
  try {
    task ??= startTask(name, setup);
    port.postMessage({ result: batch === undefined ? task.finish() : await task.run(batch) } satisfies Reply);
  } catch (error) {
    port.postMessage(failureOf(fileError(error)) satisfies Reply);
  }
}
