import { join } from 'node:path';
import { writeFolder } from '../test/support/corpus-formats.js';
import {
  SCALE,
  countWords,
  growingCorpus,
  paragraphs,
  parsedSentences,
  textOfConllu,
  unseenParagraphs,
} from './corpora.js';
import { median, node, projectPath, spacy, vpclex } from './measure.js';
import { extract, oneSentence, rawCorpus, saved, scratch } from './scratch.js';

const ONE_JOB = ['--jobs', '1'];
const RELEASE = process.env.VPCLEX_BENCH_RELEASE;

/** spaCy's start-up is taken off its time. vpclex's is not. */
async function measurePeer(report) {
  const python = process.env.VPCLEX_BENCH_PYTHON;
  if (python === undefined || report.peerRate !== undefined) return;
  const script = process.env.VPCLEX_BENCH_PEER ?? projectPath('../shared/tools/spacy-peer');
  const { path, words } = rawCorpus(150_000);
  // The first start fills the file cache.
  await spacy(python, script, oneSentence());
  const idle = await spacy(python, script, oneSentence());
  const run = await spacy(python, script, path);
  const net = { ...run, seconds: run.seconds - idle.seconds, cpu: run.cpu - idle.cpu };
  report.peerRate = report.row('spaCy en_core_web_sm', net, words, `less ${idle.cpu.toFixed(1)} s of start-up`);
}

/** Words, and the least ratio to spaCy. */
const SIZES = [
  [0.7e6, 25],
  [3e6, 45],
  [21e6, 60],
];

/** Another copy of vpclex runs at the same time as this one, so that both meet the same load. */
async function compareRelease(report, path, words) {
  const args = ['extract', path, '--out', scratch('released'), '--force', ...ONE_JOB];
  const [ours, theirs] = await Promise.all([extract(path, ONE_JOB), node(join(RELEASE, 'bin/run.js'), args)]);
  report.row('extract, beside the release', ours, words);
  report.row('the release', theirs, words);
  report.target('CPU time, × the release', ours.cpu / theirs.cpu, { most: 1.1 });
}

export async function speed(report) {
  await measurePeer(report);
  const unseen = await unseenParagraphs();
  const onUnseen = await extract(saved('unseen.txt', unseen.join('\n\n')), ONE_JOB);
  report.row('extract, one job', onUnseen, countWords(unseen), 'text that no model has learnt from');
  let one;
  for (const [size, least] of SIZES) {
    const { path, words } = rawCorpus(size);
    one = await extract(path, ONE_JOB);
    report.target(`${size / 1e6}M words, × spaCy`, report.row('extract, one job', one, words) / report.peerRate, {
      least,
    });
  }
  const { path, words } = rawCorpus(21e6);
  const two = await extract(path, ['--jobs', '2']);
  report.row('extract, two jobs', two, words);
  report.target('two jobs, × one job', one.seconds / two.seconds, { least: 1.8 });
  if (RELEASE !== undefined) await compareRelease(report, path, words);
}

const throughLibrary = (jobs, args, options) =>
  node(projectPath('bench/library.js'), [scratch('lexicon'), String(jobs), ...args], options);

export async function library(report) {
  const { path, words } = rawCorpus(3e6);
  const [command, call] = [
    await median(3, () => extract(path, ONE_JOB)),
    await median(3, () => throughLibrary(1, [path])),
  ];
  report.row('the command line', command, words, 'median of 3');
  report.row('the library', call, words, 'median of 3');
  report.target('library, × CPU time of the command', call.cpu / command.cpu, { most: 1.05 });

  const texts = paragraphs().slice(0, 100_000 * SCALE);
  const size = countWords(texts);
  const lines = saved('texts.txt', texts.join('\n'));
  report.row(`${texts.length} texts from memory`, await throughLibrary(1, [lines, 'lines']), size);
  const folder = writeFolder(scratch('texts'), Object.fromEntries(texts.map((text, i) => [`${i}.txt`, text])));
  report.row('the same as a file each', await extract(folder, ONE_JOB), size);
}

export async function annotated(report) {
  const sentences = parsedSentences();
  const texts = sentences.map(textOfConllu);
  const words = countWords(texts);
  const raw = report.row('raw text', await extract(saved('same.txt', texts.join('\n\n')), ONE_JOB), words);
  const path = saved('same.conllu', `${sentences.join('\n\n')}\n\n`);
  const parsed = report.row('the same sentences as CoNLL-U', await extract(path, ONE_JOB), words);
  report.target('CoNLL-U, × raw text', parsed / raw, { least: 1.35 });
}

export async function start(report) {
  const run = await median(5, () => extract(oneSentence()));
  report.row('extract, one sentence', run, undefined, 'median of 5');
  report.row(
    'identify, one sentence',
    await median(5, () => vpclex(['identify', oneSentence()])),
    undefined,
    'median of 5',
  );
  report.target('one sentence to lexicon, seconds', run.seconds, { most: 1 });
}

export async function frames(report) {
  await measurePeer(report);
  const { path, words } = rawCorpus(3e6);
  const runs = {
    rank: () => vpclex(['rank', path, '--out', scratch('ranks'), ...ONE_JOB]),
    'extract --frames all': () => extract(path, ['--frames', 'all', ...ONE_JOB]),
  };
  for (const [name, run] of Object.entries(runs)) {
    report.target(`${name}, × spaCy`, report.row(name, await run(), words) / report.peerRate, { least: 20 });
  }
}

export async function scale(report) {
  const runs = [];
  for (const words of [20e6 * SCALE, 200e6 * SCALE]) {
    runs.push(await extract('-', ['--jobs', '2'], { input: growingCorpus(words) }));
    report.row('extract from a pipe, two jobs', runs.at(-1), words, `${words / 200} documents`);
  }
  report.target('200 million words, peak MB', runs[1].megabytes, { most: 1000 });
  report.target('200 million words, × time of 20 million', runs[1].seconds / runs[0].seconds, { most: 11 });
  const call = await throughLibrary(2, ['-'], { input: growingCorpus(200e6 * SCALE) });
  report.row('the same through the library', call, 200e6 * SCALE);
  report.target('the same through the library, peak MB', call.megabytes, { most: 1000 });
}
