import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { compareKeys, entryId } from '../dist/core/key.js';
import { DATA, SCALE, coinedWord } from './corpora.js';
import { vpclex } from './measure.js';
import { extract, rawCorpus, saved, scratch } from './scratch.js';

/** The commands that read corpora, gold data or a grammar. */
export async function commands(report) {
  const { path, words } = rawCorpus(700_000);
  const out = ['--out', scratch('result'), '--force'];
  const row = async (name, args, size, note) => report.row(name, await vpclex(args), size, note);
  const overCorpus = (name, note, to = out) => row(name, [...name.split(' '), path, '--jobs', '1', ...to], words, note);
  const toLexicon = ['--out', scratch('lexicon'), '--force'];

  await overCorpus('extract', '', toLexicon);
  await overCorpus('extract --method tagger', 'only tags', toLexicon);
  await overCorpus('extract --method chunker', 'chunks, but does not parse', toLexicon);
  await overCorpus('extract --method chunk-grammar', 'two passes', toLexicon);
  await overCorpus('extract --method parser', 'parses whole sentences', toLexicon);
  for (const format of ['jsonl', 'tsv', 'kwic']) await overCorpus(`identify --to ${format}`);
  await overCorpus('count');
  report.row('extract, from that shard', await extract(scratch('result')));
  await row(
    'evaluate, erg-dev',
    ['evaluate', join(DATA, 'gold/erg-dev.jsonl.gz'), ...out],
    undefined,
    'runs every method',
  );
  await row('import, the ERG of 2007', ['import', join(DATA, 'erg/lexicon-2007.tdl.gz'), ...out]);
}

/** A lexicon of `size` entries: those of a real one, again and again under new verbs. */
export async function largeLexicon(name, words, size) {
  await extract(rawCorpus(words).path);
  const lexicon = JSON.parse(readFileSync(scratch('lexicon/lexicon.json'), 'utf8'));
  const real = lexicon.entries;
  const verbs = { ...lexicon.verbs };
  const entries = Array.from({ length: size }, (_, i) => {
    const entry = real[i % real.length];
    const verb = i < real.length ? entry.verb : coinedWord(Math.floor(i / real.length)) + entry.verb;
    verbs[verb] = lexicon.verbs[entry.verb];
    return { ...entry, verb, id: entryId({ ...entry, verb }) };
  });
  return saved(name, JSON.stringify({ ...lexicon, entries: entries.sort(compareKeys), verbs }));
}

/** Peak memory at ten times the size of the largest lexicon that is to be expected. */
export async function memory(report) {
  const size = Math.ceil(200_000 * SCALE);
  const lexicon = await largeLexicon('huge.json', 1e6, size);
  for (const to of ['tdl', 'json', 'tei', 'tsv', 'html']) {
    const run = await vpclex(['render', lexicon, '--to', to]);
    report.row(`render --to ${to}`, run, undefined, `${size} entries`);
    report.target(`render --to ${to}, MB`, run.megabytes, { most: 800 });
  }
  const grammar = join(DATA, 'erg/lexicon-2007.tdl.gz');
  const run = await vpclex(['patch', lexicon, '--grammar', grammar, '--out', scratch('patch')]);
  report.row('patch', run, undefined, `${size} entries`);
  report.target('patch, MB', run.megabytes, { most: 800 });
}

/** The commands that read a lexicon, at 20,000 entries. */
export async function lexicons(report) {
  const size = Math.ceil(20_000 * SCALE);
  const [a, b] = [await largeLexicon('a.json', 1e6, size), await largeLexicon('b.json', 0.9e6, size)];
  const row = async (name, args, most) => {
    rmSync(scratch('made'), { recursive: true, force: true });
    const run = await vpclex(args);
    report.row(name, run, undefined, `${size} entries`);
    if (most !== undefined) report.target(`${name}, seconds`, run.seconds, { most });
  };
  const out = ['--out', scratch('made/result')];

  await row('validate', ['validate', a]);
  await row('diff', ['diff', a, b, ...out], 2);
  for (const to of ['tdl', 'json', 'tei', 'tsv', 'html'])
    await row(`render --to ${to}`, ['render', a, '--to', to, ...out], 5);
  await row('patch', ['patch', a, '--grammar', join(DATA, 'erg/lexicon-2007.tdl.gz'), ...out]);
  const credits = ['--title', 'Benchmark', '--author', 'vpclex', '--license', 'CC0-1.0'];
  await row('release', ['release', a, '--version', '1.0.0', ...credits, ...out], 15);
}
