import assert from 'node:assert/strict';
import { Thread } from '../../dist/workers/thread.js';

const threadThat = (reaction) => {
  const code = `import { parentPort } from 'node:worker_threads'; parentPort.on('message', () => { ${reaction} });`;
  return new Thread(new URL(`data:text/javascript,${encodeURIComponent(code)}`));
};

describe('a worker that dies', () => {
  for (const reaction of ['process.exit(0)', 'throw new Error("out of luck")']) {
    it(`fails every request, past and future: ${reaction}`, async () => {
      const thread = threadThat(reaction);
      const stopped = { name: 'VpclexError', code: 'worker-stopped' };
      await Promise.all([assert.rejects(thread.ask(1), stopped), assert.rejects(thread.ask(2), stopped)]);
      await assert.rejects(thread.ask(3), stopped);
    });
  }
});
