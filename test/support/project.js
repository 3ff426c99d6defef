import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Runs the real executable. */
export function vpclex(args, options = {}) {
  const settings = { encoding: 'utf8', maxBuffer: 1 << 28, ...options };
  return spawnSync(process.execPath, [join(root, 'bin/run.js'), ...args], settings);
}

const scratchRoot = mkdtempSync(join(tmpdir(), 'vpclex-test-'));
process.on('exit', () => rmSync(scratchRoot, { recursive: true, force: true }));

/** A new empty folder, removed when the tests end. */
export const scratch = () => mkdtempSync(join(scratchRoot, 'case-'));

/** The path of a file in the reference data. Skips the test where the data is absent. */
export function sharedData(test, relative) {
  const path = join(root, '../shared/data', relative);
  if (!existsSync(path)) test.skip();
  return path;
}

/** The path of a program. Skips the test where it is not installed. */
export function program(test, name) {
  const path = spawnSync('which', [name], { encoding: 'utf8' }).stdout?.trim();
  if (!path) test.skip();
  return path;
}
