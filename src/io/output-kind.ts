/** Tells vpclex's results from other files, by how they begin. It knows those of every released version. */
import { closeSync, openSync, readSync } from 'node:fs';

/** What a command writes, in whichever format. Each rendering of a lexicon is of the kind `lexicon`. */
export type OutputKind =
  | 'tokens'
  | 'shard'
  | 'ranking'
  | 'lexicon'
  | 'patch'
  | 'diff'
  | 'frequencies'
  | 'placement'
  | 'evaluation'
  | 'model'
  | 'release'
  | 'grammar';

const HEAD_LENGTH = 8192;

/** The first match decides. A user's file that matched would be overwritten, so each asks for much. */
const BEGINNINGS: readonly (readonly [OutputKind, RegExp])[] = [
  ['shard', /^vpclex-shard \d/],
  ['model', /^vpclex-model \d/],

  ['tokens', /^\{"document":.*"verb":.*"valence":.*"verbSpan":\[/],
  ['tokens', /^# global\.columns = .*\n# source_sent_id = \. \. vpclex-1\n/],
  ['tokens', /^document\tverb\tparticle\tpreposition\tvalence\tframe\torder\t.*\tverbStart\t/],
  ['tokens', /^.{18,} (tr {2}|intr) {2}.*\[.*\].* {2}.+:\d+\n/],

  ['ranking', /^\{"verb":.*"particles":\[.*"lambda":.*"sigma":/],
  ['ranking', /^verb\tparticles\tcount\tlambda\tsigma\tscore\t/],
  ['ranking', /^ *rank +verb +count +score +type +valence\b/],

  ['frequencies', /^(\| | +)?rank(\t| \| | +)(name\tverb\t|VPC[ |]+count[ |]+\/M)/],
  ['frequencies', /^\{\n {2}"words": \d+,\n {2}"tokens": \d+,\n {2}"by": /],
  ['placement', /^(\| | +)?object[\t |]+split[\t |]+joined[\t |]+(share|split share)/],
  ['placement', /^\{\n {2}"tokens": \d+,\n {2}"entries": \[\n {4}\{"object":/],

  ['diff', /^\{\n {2}"(a": \{|lexicons": \[\n {4}\{)\n +"name": .*\n +"entries": \d/],
  ['diff', /^verb\tparticle\tpreposition\tframe\tvalence\t(change\tdetails|typicalOf)\t/],
  ['diff', /^(# .*\n\n)?(.*[:,] [\d,]+ entr(y|ies)(, no counts| from [\d,]+ words? in [\d,]+ documents?).*\n){2}/],
  ['diff', /^<!doctype html>\n(.*\n){0,9}<meta name="generator" content="vpclex diff/],
  // The page of 0.1.0 named no generator.
  ['diff', /^<!doctype html>\n(.*\n){5}<title>.*<\/title>\n<style>:root \{\n.*\n {2}--paper: #f7f5f0;\n/],

  ['evaluation', /^\S+, [\d,]+ gold records? +P +R +F +gold\n/],
  ['evaluation', /^\{\n {2}"method": "\S+",\n {2}"records": \d+,\n {2}"(token|calibration|types)/],
  ['evaluation', /^(sentences +[01]\.\d{3}\n)?words +[01]\.\d{3}\n(\w+ +[01]\.\d{3}\n)+$/],
  ['evaluation', /^\{\n( {2}"sentences": [\d.]+,\n)? {2}"words": [\d.]+,\n[^}]*"headsAndRelations": /],

  ['patch', /^# Patch for .*\n\nThe grammar is in the dialect of /],
  ['patch', /^verb\tparticle\tpreposition\tframe\tcount\tconfidence\taction\t/],
  ['patch', /^;;; For the English Resource Grammar of \d+: the (entries that one copy|types by which verbs)/],
  ['patch', /^;;; Rules that let the generator use these particles\./],

  ['lexicon', /^\{\s*"formatVersion": ?\d+,\s*"header"/],
  ['lexicon', /^id\tverb\tparticle\tpreposition\tframe\tvalence\t/],
  ['lexicon', /^(;.*\n){0,5};.* by vpclex /],
  ['lexicon', /^<[^]*(<meta name="generator" content="vpclex |xml:id="generator"[^]{0,99}>vpclex )/],
];

/** The kind of result that a text is, or the beginning of one. Undefined for anything else. */
export function outputKindOf(text: string): OutputKind | undefined {
  const head = text.slice(0, HEAD_LENGTH);
  return BEGINNINGS.find(([, beginning]) => beginning.test(head))?.[0];
}

export function outputKindOfFile(path: string): OutputKind | undefined {
  const head = Buffer.alloc(HEAD_LENGTH);
  const descriptor = openSync(path, 'r');
  try {
    return outputKindOf(head.toString('utf8', 0, readSync(descriptor, head)));
  } finally {
    closeSync(descriptor);
  }
}
