/** Runs the examples in the README and docs/. CONTRIBUTING.md has the rules. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { extract } from '../dist/index.js';
import { ARCHIVERS, COMPRESSORS, writeFolder } from './support/corpus-formats.js';
import { program, root, scratch } from './support/project.js';

const read = (path) => readFileSync(join(root, path), 'utf8');
const PAGES = ['README.md', ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith('.md'),
);
const { commands } = JSON.parse(read('oclif.manifest.json'));

const NOT_RUN = /^(?:#|\/\/) Needs |\bDATA\b|^npm /m;

function blocksOf(page) {
  const text = read(page);
  return [...text.matchAll(/^( *)```(sh|console|js)\n([^]*?)^\1```$/gm)].map(
    ({ 1: indent, 2: language, 3: code, index }) => ({
      place: `${page}:${text.slice(0, index).split('\n').length}`,
      language,
      code: code.replace(new RegExp(`^${indent}`, 'gm'), ''),
    }),
  );
}

/** Small files under the names that the examples use for a reader's own. */
async function standIns() {
  const folder = scratch();
  const [story, news, meeting] = ['story', 'news', 'meeting'].map((name) => read(`examples/corpus/${name}.txt`));
  const jsonLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
  const records = (name, text) => jsonLines(text.split('\n\n').map((text, i) => ({ id: `${name}-${i + 1}`, text })));
  const files = {
    'novels/story.txt': story,
    'news.jsonl': records('news', news),
    'news.jsonl.gz': gzipSync(records('news', news)),
    'january.jsonl': records('january', story),
    'february.jsonl': records('february', news),
    'march.jsonl': records('march', meeting),
    'reviews.csv': 'id,review_body\n1,The strap wore out.\n',
    'turns.txt': 'hang on\nwe sorted it out\n',
    'review.tsv': 'decision\tverb\tparticle\tframe\nadd\tzhuzh\tup\ttransitive\n',
    'gold.jsonl': jsonLines([
      { text: 'Kim handed it in.', vpcs: [{ verb: 'hand', particle: 'in', valence: 'transitive' }] },
    ]),
    'lexicon.json': read('output/example/lexicon.json'),
  };
  writeFolder(folder, files);
  for (const [from, to] of [
    ['examples', 'examples'],
    ['examples/corpus', 'corpus'],
    ['examples/grammar', 'path/to/erg'],
  ]) {
    cpSync(join(root, from), join(folder, to), { recursive: true });
  }
  await extract(join(folder, 'march.jsonl'), { out: join(folder, 'other-lexicon') });
  return folder;
}

/** Stand-ins that take a program to make, and so are made only for a block that names them. */
const PACKED = {
  'bnc.zip': (test) => program(test, 'zip') && ['bnc.zip', ARCHIVERS.zip(join(root, 'examples/corpus'))],
  '.jsonl.zst': (test) =>
    program(test, 'zstd') && ['crawl/2024/part.jsonl.zst', COMPRESSORS.zstd('{"text": "It broke down."}\n')],
};

/** A folder in which vpclex is installed, as a command and as a package. */
function workplace(files) {
  const folder = scratch();
  cpSync(files, folder, { recursive: true });
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  symlinkSync(root, join(folder, 'node_modules/vpclex'));
  symlinkSync(join(root, 'bin/run.js'), join(folder, 'node_modules/.bin/vpclex'));
  const env = { ...process.env, PATH: join(folder, 'node_modules/.bin') + delimiter + process.env.PATH };
  return {
    folder,
    run: (command, ...args) => spawnSync(command, args, { cwd: folder, env, encoding: 'utf8', input: '' }),
  };
}

const tidy = (output) => output.replace(/ +$/gm, '').trimEnd();

/** Whether the output is as shown, where `…` stands for anything. */
function isShown(output, shown) {
  const parts = tidy(shown)
    .split('…')
    .map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(`^${parts.join('[^]*')}$`).test(tidy(output));
}

const succeeds = ({ status, stderr }) => assert.equal(status, 0, stderr);

const RUNNERS = {
  sh: (run, code) => succeeds(run('bash', '-e', '-o', 'pipefail', '-c', code)),
  js: (run, code) => succeeds(run(process.execPath, '--input-type=module', '--eval', code)),
  console(run, code) {
    for (const [, command, shown] of code.matchAll(/^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)/gm)) {
      const { stdout } = run('bash', '-c', `exec 2>&1; ${command}`);
      assert.ok(isShown(stdout, shown), `${command} printed:\n${stdout}`);
    }
  },
};

/** The commands and flags in a block that vpclex does not have. */
function unknownNames(code) {
  return [...code.replaceAll('\\\n', ' ').matchAll(/(?<!#.*)\bvpclex ([a-z]+)([^|#\n]*)/g)].flatMap(
    ([, command, rest]) => {
      if (!(command in commands)) return [command];
      const flags = [...rest.matchAll(/(?<![\w-])--([a-z-]+)/g)].map(([, flag]) => flag);
      return flags.filter(
        (flag) =>
          flag !== 'help' &&
          !(flag.replace(/^no-/, '') in commands[command].flags) &&
          !(flag in commands[command].flags),
      );
    },
  );
}

describe('the examples in the docs', function () {
  this.timeout(180_000);
  let files;
  before(async () => (files = await standIns()));

  for (const page of PAGES) {
    let shared;
    for (const { place, language, code } of blocksOf(page)) {
      if (!NOT_RUN.test(code)) {
        it(`${place} runs`, function () {
          const { folder, run } = (shared ??= workplace(files));
          const packed = Object.entries(PACKED).filter(([name]) => code.includes(name));
          writeFolder(folder, Object.fromEntries(packed.map(([, make]) => make(this))));
          RUNNERS[language](run, code);
        });
      } else if (language !== 'js' && /vpclex [a-z]/.test(code)) {
        it(`${place} names real commands and flags`, () => assert.deepEqual(unknownNames(code), []));
      }
    }
  }

  it('would be caught if they went stale', () => {
    const { run } = workplace(files);
    assert.throws(() => RUNNERS.sh(run, 'vpclex extrude corpus/ | cat\ntrue\n'));
    assert.throws(() => RUNNERS.console(run, '$ echo 0.97\n0.98…\n'));
    assert.throws(() => RUNNERS.js(run, "import { extrude } from 'vpclex';"));
    assert.deepEqual(unknownNames('vpclex extract DATA --out a --fast\nvpclex extrude DATA'), ['fast', 'extrude']);
  });
});
