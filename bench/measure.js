import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';

export const projectPath = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Runs a Python script, and reports as usage.js does. */
const PYTHON_USAGE = `
import json, os, resource, runpy, sys
sys.argv = sys.argv[1:]
runpy.run_path(sys.argv[0], run_name="__main__")
used = resource.getrusage(resource.RUSAGE_SELF)
status = "/proc/self/status"
peak = int(open(status).read().split("VmHWM:")[1].split()[0]) * 1024 if os.path.exists(status) else used.ru_maxrss
os.write(3, json.dumps({"cpu": used.ru_utime + used.ru_stime, "megabytes": peak / 1e6}).encode())`;

/** Seconds on the clock, CPU seconds and peak memory of one process, start to finish. `input` is streamed to it. */
async function measure(program, args, { input, env } = {}) {
  const began = performance.now();
  const child = spawn(program, args, { env, stdio: [input ? 'pipe' : 'ignore', 'ignore', 'pipe', 'pipe'] });
  // If the process fails, its own message says more than the broken pipe does.
  const fed = input && pipeline(input, child.stdin).catch((error) => assertBrokenPipe(error));
  const [[code], messages, usage] = await Promise.all([
    once(child, 'close'),
    text(child.stderr),
    text(child.stdio[3]),
    fed,
  ]);
  if (code !== 0) throw new Error(`${args.slice(2).join(' ')} failed:\n${messages}`);
  return { seconds: (performance.now() - began) / 1000, ...JSON.parse(usage) };
}

function assertBrokenPipe(error) {
  if (error.code !== 'EPIPE' && error.code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
}

export const node = (script, args, options) =>
  measure(process.execPath, ['--import', new URL('usage.js', import.meta.url).href, script, ...args], options);

export const vpclex = (args, options) => node(projectPath('bin/run.js'), args, options);

export function spacy(python, script, corpus) {
  // Threads that only wait for each other would count against spaCy's CPU time.
  const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
  return measure(python, ['-c', PYTHON_USAGE, script, 'en_core_web_sm', corpus], { env });
}

/** The middle one of several runs, by the clock. */
export async function median(times, run) {
  const runs = [];
  while (runs.length < times) runs.push(await run());
  return runs.sort((a, b) => a.seconds - b.seconds)[times >> 1];
}
