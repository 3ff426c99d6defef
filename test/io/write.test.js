import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import * as write from '../../dist/io/write.js';
import { scratch } from '../support/project.js';

const FORCED = { kind: 'tokens', force: true };
const writeFile = (path, content, options) => write.writeFile(path, content, { ...FORCED, ...options });
const writeFiles = (folder, files) => write.writeFiles(folder, files, FORCED);

const contents = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

function* failing() {
  yield 'x'.repeat(200_000);
  throw new Error('the source failed');
}

/** Runs a script that has `writeFiles` and `folder`, through a shell that first runs `setup`. */
function child(folder, script, setup = ':') {
  const files = new URL('../../dist/io/write.js', import.meta.url).href;
  const code = `const write = await import('${files}'); const folder = process.argv[1];
    const writeFiles = (...args) => write.writeFiles(...args, ${JSON.stringify(FORCED)}); ${script}`;
  return spawn('sh', ['-c', `${setup}; exec "$@"`, 'sh', process.execPath, '--input-type=module', '-e', code, folder]);
}

describe('writing files', () => {
  let folder;
  beforeEach(() => {
    folder = scratch();
    writeFileSync(join(folder, 'a'), 'earlier', { mode: 0o600 });
  });

  it('joins pieces of text and bytes in order, and makes missing folders', async () => {
    const long = 'é'.repeat(100_000);
    const [path] = await writeFiles(folder, { 'new/er/b': ['1', Buffer.from('2'), long, '', '3'] });
    assert.equal(readFileSync(path, 'utf8'), `12${long}3`);
  });

  it('changes nothing, and leaves no new folder, when one of a set fails', async () => {
    await assert.rejects(writeFiles(folder, { a: 'later', 'new/b': failing() }), /the source failed/);
    assert.deepEqual(contents(folder), { a: 'earlier' });
  });

  it('changes nothing when one of a set is a folder', async () => {
    mkdirSync(join(folder, 'b'));
    await assert.rejects(writeFiles(folder, { a: 'later', b: 'text' }), { code: 'usage', message: /is a folder/ });
    assert.equal(readFileSync(join(folder, 'a'), 'utf8'), 'earlier');
  });

  it('refuses to replace an input, by whatever name', async () => {
    linkSync(join(folder, 'a'), join(folder, 'hard'));
    symlinkSync('a', join(folder, 'soft'));
    for (const name of ['a', 'hard', 'soft']) {
      await assert.rejects(writeFile(join(folder, name), 'later', { inputs: [join(folder, 'a')] }), /is an input/);
    }
  });

  it('writes through a link, and keeps a private file private', async () => {
    symlinkSync('a', join(folder, 'soft'));
    await writeFile(join(folder, 'soft'), 'later');
    assert.deepEqual(contents(folder), { a: 'later', soft: 'later' });
    assert.ok(lstatSync(join(folder, 'soft')).isSymbolicLink());
    assert.equal(statSync(join(folder, 'a')).mode & 0o777, 0o600);
  });

  it('says in plain words that the disk is full', async function () {
    if (!existsSync('/dev/full')) this.skip();
    await assert.rejects(writeFile('/dev/full', 'text'), { message: /^\/dev\/full: no space left on device\. Free/ });
  });

  it('changes nothing when the system refuses a write half way', async () => {
    const script = `await writeFiles(folder, { a: 'later', b: 'x'.repeat(1e6) }).catch((e) => console.log(e.message))`;
    assert.match(await text(child(folder, script, 'ulimit -f 8').stdout), /b: file too large/);
    assert.deepEqual(contents(folder), { a: 'earlier' });
  });

  for (const signal of ['SIGINT', 'SIGTERM']) {
    it(`changes nothing on ${signal}`, async () => {
      const stalled = `async function* () { console.log('ready'); await new Promise((done) => setTimeout(done, 60000)); }`;
      const writer = child(folder, `await writeFiles(folder, { a: 'later', b: (${stalled})() })`);
      await once(writer.stdout, 'data');
      assert.equal(readdirSync(folder).length, 3);
      writer.kill(signal);
      assert.deepEqual(await once(writer, 'exit'), [null, signal]);
      assert.deepEqual(contents(folder), { a: 'earlier' });
    });
  }
});
