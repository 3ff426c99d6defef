/** Results often get saved inside the corpus's folder. They quote its sentences, which must not be counted again. */
import { closeSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { SHARD_MARK } from '../shard-format.js';
import type { Notify } from '../warnings.js';

function headOf(path: string): string {
  const head = Buffer.alloc(64);
  const descriptor = openSync(path, 'r');
  try {
    return head.toString('latin1', 0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}

export const isShardFile = (path: string): boolean => headOf(path).startsWith(SHARD_MARK);

/** Matches the names of a folder's results. A lexicon may lie among the corpus's own files; a release does not. */
export function ownNamesIn(folder: string, names: readonly string[]): RegExp | undefined {
  if (!names.includes('lexicon.json') || !/^\{\s*"formatVersion"/.test(headOf(join(folder, 'lexicon.json')))) return;
  return names.includes('CITATION.cff') ? /^/ : /^(lexicon\.(json|tsv|tei\.xml|(.*\.)?tdl)|report\.html)$/;
}

const OWN_BEGINNINGS = [
  /^\{"document":.*"verb":.*"verbSpan":/, // tokens
  /^(.*\t)?verb\tparticle\t.*\bvalence\b/, // a table of tokens or entries
  /^.{18,} (tr {2}|intr) {2}.*\[.*\].* {2}.+:\d+\n/, // a concordance
  /^(;.*\n){0,5};.* by vpclex /, // TDL
  /<meta name="generator" content="vpclex|xml:id="generator"[^]{0,99}>vpclex /, // a report, or TEI
];

export function isOwnOutput(text: string): boolean {
  const head = text.slice(0, 1500);
  return OWN_BEGINNINGS.some((beginning) => beginning.test(head));
}

export function notifyOwnOutput(notify: Notify, file: string): void {
  notify('own-output', file, 'Left out, since it is a result of vpclex and no part of the corpus.');
}
