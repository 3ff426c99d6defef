/**
 * Loading ajv, Handlebars' compiler and xmlbuilder2, and running them on our own schemas, templates and XML shapes,
 * would be a good part of a short run. So the build runs them once, and keeps each result under its source. A source
 * that it has not seen, such as a user's template, is compiled when it is met.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { packagePath } from '../core/package.js';

export const PRECOMPILED = packagePath('dist/precompiled.json');

/** Loads a library at the moment when it turns out to be needed. */
export const require = createRequire(import.meta.url);

let results: Map<string, string> | undefined;

/** What `compile` gives for `source`, which must be all that its result depends on. */
export function precompiled(source: string, compile: () => string): string {
  results ??= new Map(
    existsSync(PRECOMPILED) ? (JSON.parse(readFileSync(PRECOMPILED, 'utf8')) as [string, string][]) : [],
  );
  if (!results.has(source)) results.set(source, compile());
  return results.get(source)!;
}

/** For the build: keeps all that this process has compiled. */
export function savePrecompiled(): void {
  writeFileSync(PRECOMPILED, JSON.stringify([...(results ?? [])]));
}

/** What a compiler's code, in the form of a CommonJS module, exports. */
export function exportOf(code: string): unknown {
  const module = { exports: {} };
  compileFunction(code, ['module', 'require']).call(undefined, module, require);
  return module.exports;
}
