import { SCALE, countWords, growingCorpus, parsedSentences, textOfConllu } from './corpora.js';
import { median, projectPath, spacy, vpclex } from './measure.js';
import { extract, oneSentence, rawCorpus, saved, scratch } from './scratch.js';

const ONE_JOB = ['--jobs', '1'];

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

export async function speed(report) {
  await measurePeer(report);
  const { path, words } = rawCorpus(21e6);
  const one = await extract(path, ONE_JOB);
  report.target('raw text to lexicon, × spaCy', report.row('extract, one job', one, words) / report.peerRate, {
    least: 25,
  });
  const two = await extract(path, ['--jobs', '2']);
  report.row('extract, two jobs', two, words);
  report.target('two jobs, × one job', one.seconds / two.seconds, { least: 1.7 });
}

export async function annotated(report) {
  const sentences = parsedSentences();
  const texts = sentences.map(textOfConllu);
  const words = countWords(texts);
  const raw = report.row('raw text', await extract(saved('same.txt', texts.join('\n\n')), ONE_JOB), words);
  const path = saved('same.conllu', `${sentences.join('\n\n')}\n\n`);
  const parsed = report.row('the same sentences as CoNLL-U', await extract(path, ONE_JOB), words);
  report.target('CoNLL-U, × raw text', parsed / raw, { least: 2 });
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
    report.target(`${name}, × spaCy`, report.row(name, await run(), words) / report.peerRate, { least: 10 });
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
}
