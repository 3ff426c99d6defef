// Checks that Spark and one local run give the same entries, by both ways of feeding the executors.
//
//   SPARK_SUBMIT=spark-submit node examples/spark/compare.js FILE.jsonl...
//
// Each record needs an `id`. Spark runs in local-cluster mode: two executor processes, on the loopback interface.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { extract } from '../../dist/pipeline/index.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const corpus = process.argv.slice(2).map((path) => resolve(path));
const scratch = mkdtempSync(join(tmpdir(), 'vpclex-spark-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

async function onSpark(name, options) {
  const out = join(scratch, name);
  const cluster = ['--master', 'local-cluster[2,1,1024]', '--conf', 'spark.ui.enabled=false'];
  const job = [
    here('count.py'),
    '--partitions',
    '4',
    '--vpclex',
    `"${process.execPath}" "${here('../../bin/run.js')}"`,
  ];
  execFileSync(process.env.SPARK_SUBMIT ?? 'spark-submit', [...cluster, ...job, ...options, out, ...corpus], {
    cwd: scratch,
    env: { ...process.env, SPARK_LOCAL_IP: '127.0.0.1', SPARK_LOCAL_HOSTNAME: 'localhost' },
    stdio: 'inherit',
  });
  return extract(join(out, 'part-*'));
}

/** Records that come through a pipe have no file and no line of their own. */
const placeless = (entries) =>
  entries.map((entry) => ({ ...entry, examples: entry.examples.map((one) => ({ ...one, corpus: '', line: 0 })) }));

const local = await extract(corpus);
assert.ok(local.entries.length > 0, 'the corpus has no entries to compare');

const byFile = await onSpark('files', []);
assert.deepEqual(byFile, local);
console.log(`By file: the same lexicon, of ${local.entries.length} entries from ${local.header.size.words} words.`);

const byRecord = await onSpark('records', ['--records']);
assert.deepEqual(placeless(byRecord.entries), placeless(local.entries));
console.log("By record: the same entries, but for their examples' file and line.");
