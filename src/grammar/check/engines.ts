/** How to talk to ACE and to PET. */
import { readFileSync, readdirSync } from 'node:fs';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { VpclexError } from '../../core/errors.js';
import type { Grammar } from '../grammar.js';
import { isFile } from '../sources.js';
import { type Command, run } from './process.js';

export interface Limits {
  /** Seconds for one sentence. */
  readonly timeout: number;
  /** Megabytes for one sentence. */
  readonly maxMemory: number;
}

export interface Reading {
  /** The identifiers of its lexical entries. */
  readonly entries: readonly string[];
  /** Its MRS, where the parser can generate from one. */
  readonly meaning?: string;
}

export interface Parse {
  readonly readings: readonly Reading[];
  /** The parser hit a limit or crashed, so readings may be missing. */
  readonly limited: boolean;
  /** CPU time, as the parser gives it. */
  readonly seconds: number;
}

/** One kind of question to a parser. */
export interface Protocol<Result> {
  command(folder: string, limits: Limits): Command;
  input(text: string): string;
  isWhole(lines: readonly string[]): boolean;
  result(lines: readonly string[]): Result;
}

export interface Engine {
  /** `ACE 0.9.34`. */
  readonly name: string;
  /** Compiles the copy of the grammar in `folder`. */
  compiler(folder: string): Command;
  readonly parsing: Protocol<Parse>;
  /** From a meaning to its sentences. */
  readonly generation?: Protocol<string[]>;
}

const CLITIC = /(?<=\p{L})(’(?:s|d|m|ll|re|ve))\b/giu;
const IMAGE = 'vpclex.dat';

/** ACE's own tokeniser leaves this as it is, and a build that has none needs it: `I did n’t give up .` */
export const aceTokens = (sentence: string): string =>
  sentence
    .replaceAll("'", '’')
    .replace(CLITIC, ' $1')
    .replace(/(?<=\p{L})n’t\b/giu, ' $&')
    .replace(/[,;:?!](?= |$)|\.$|(?<=\p{L})-(?=\p{L})/gu, ' $& ')
    .replace(/ +/g, ' ')
    .trim()
    // ACE takes a line that starts with this for markup, and does not answer it.
    .replace(/^<DOC/, '< DOC');

/** Of the files in `ace`, the one that compiles this top file. */
function aceConfig({ folder, top }: Grammar): string {
  const names = isFile(join(folder!, 'ace/config.tdl')) ? readdirSync(join(folder!, 'ace')).sort() : [];
  const compilesTop = (name: string): boolean => {
    const path = /^\s*grammar-top\s*:=\s*"([^"]+)"/m.exec(readFileSync(join(folder!, 'ace', name), 'utf8'))?.[1];
    return path !== undefined && resolve(folder!, 'ace', path) === resolve(top);
  };
  const name = ['config.tdl', ...names].find((it) => names.includes(it) && it.endsWith('.tdl') && compilesTop(it));
  if (name !== undefined) return join('ace', name);
  throw new VpclexError('parser', `has no ace/config.tdl for ${basename(top)}, which ACE needs.`, {
    file: folder,
    hint: 'Name a whole checkout of the grammar. For an ERG before 2009, use PET.',
  });
}

function ace(program: string, version: string, grammar: Grammar): Engine {
  const config = aceConfig(grammar);
  const command = (folder: string, { timeout, maxMemory }: Limits, mode: string): Command => ({
    program,
    folder,
    args: [
      ...['-g', IMAGE, mode, `--timeout=${timeout}`],
      ...[`--max-chart-megabytes=${Math.ceil(maxMemory * 0.8)}`, `--max-unpack-megabytes=${maxMemory}`],
    ],
  });
  const reading = (line: string): Reading => {
    const end = line.indexOf('] ; ') + 1;
    // In a derivation, a lexical entry is the node just above a token.
    const entries = line.slice(end).matchAll(/\(\d+ (\S+) \S+ \d+ \d+ \("/g);
    return { meaning: line.slice(0, end), entries: Array.from(entries, ([, id]) => id.toLowerCase()) };
  };
  return {
    name: `ACE ${version}`,
    compiler: (folder) => ({ program, folder, args: ['-g', config, '-G', IMAGE] }),
    parsing: {
      command: (folder, limits) => command(folder, limits, '--tsdb-notes'),
      input: (sentence) => `${aceTokens(sentence)}\n`,
      isWhole: (lines) => lines.at(-1) === '' && lines.at(-2) === '',
      result(lines) {
        const notes = lines.filter((line) => line.startsWith('NOTE: ')).join('\n');
        return {
          readings: lines.filter((line) => line.startsWith('[')).map(reading),
          limited: /^NOTE: (?:cancelling|out of time|terminating search|hit RAM limit|couldn't allocate)/m.test(notes),
          seconds: Number(/\(:tcpu \. (\d+)\)/.exec(notes)?.[1] ?? 0) / 1000,
        };
      },
    },
    generation: {
      command: (folder, limits) => command(folder, limits, '-e'),
      input: (meaning) => `${meaning}\n`,
      isWhole: (lines) => lines.at(-1) === '',
      result: (lines) => lines.filter((line) => !/^(?:NOTE|WARNING|ERROR):|^$/.test(line)),
    },
  };
}

/** PET guesses at a word by its tags. These are all that a tagger might give a word of this shape. */
function possibleTags(token: string, initial: boolean): string[] {
  const word = token.replace(/[^\p{L}\d]+$/u, '');
  const name = /^\p{Lu}/u.test(word) ? ['NNP'] : [];
  if (name.length > 0 && !initial) return name;
  if (word.endsWith('ed')) return [...name, 'VBD', 'VBN', 'JJ'];
  if (word.endsWith('ing')) return [...name, 'VBG', 'JJ', 'NN'];
  if (word.endsWith('ly')) return [...name, 'RB', 'JJ'];
  return [...name, ...(/[^s]s$/.test(word) ? ['NNS', 'VBZ'] : ['NN', 'JJ', 'VB', 'VBP'])];
}

/** Tagged tokens in the YY format. The old grammars keep punctuation and "n't" on their word. */
export function petTokens(sentence: string, { hyphen }: Pick<Grammar['dialect'], 'hyphen'>): string {
  const tokens = sentence
    .replaceAll("'", '’')
    .replace(CLITIC, ' $1')
    .replaceAll('’', "'")
    .replace(/(?<=\p{L})-(?=\p{L})/gu, hyphen === 'apart' ? ' - ' : '- ')
    .split(' ');
  const yy = tokens.map((token, index) => {
    const tags = possibleTags(token, index === 0).map((tag) => `"${tag}" 0.5`);
    const forms = `${JSON.stringify(token.toLowerCase())} ${JSON.stringify(token)}`;
    return `(${index + 1}, ${index}, ${index + 1}, 1, ${forms}, 0, "null", ${tags.join(' ')})`;
  });
  return yy.join(' ');
}

/** PET does not mark the end of an answer, so each sentence is followed by this word, which it says it lacks. */
const END = 'vpclexend';

function pet(cheap: string, flop: string, version: string, { top, dialect }: Grammar): Engine {
  if (dialect.orthography === 'ORTH') {
    const hint = 'Give the path of ACE.';
    throw new VpclexError('parser', 'needs a tagger under PET, so only ACE can check it.', { file: top, hint });
  }
  const name = basename(top, '.tdl');
  return {
    name: `PET ${version}`,
    compiler: (folder) => ({ program: flop, folder, args: [name] }),
    parsing: {
      command: (folder, { timeout, maxMemory }) => ({
        program: cheap,
        folder,
        args: [
          ...['-tok=yy', '-default-les', '-packing', '-verbose=3', '-sm=null'],
          ...[`-timeout=${timeout}`, `-memlimit=${maxMemory}`, `${name}.grm`],
        ],
      }),
      input: (sentence) => `${petTokens(sentence, dialect)}\n(1, 0, 1, 1, "${END}", 0, "null")\n`,
      isWhole: (lines) => lines.at(-1)!.startsWith(`\t"${END}"`),
      result(lines) {
        const text = lines.join('\n');
        const entriesOf = (derivation: string): string[] =>
          Array.from(derivation.matchAll(/\(\d+ ([^\s"/]+)\/\S+ /g), ([, id]) => id.toLowerCase());
        const [, ...derivations] = text.split(/^derivation\[/m);
        return {
          readings: derivations.map((derivation) => ({ entries: entriesOf(derivation) })),
          // The sentence is quoted too, and may have these words.
          limited: /^(?:[a-z ]+ limit exhausted|timed out) \(\d+ /m.test(text),
          seconds: Number(/^\(\d+\) `.* --- \*?\d+ \(.*\|([\d.]+)s\)/m.exec(text)?.[1] ?? 0),
        };
      },
    },
  };
}

const onPath = (name: string): string[] => (process.env.PATH ?? '').split(delimiter).map((it) => resolve(it, name));

/** Asks a program what it is. PET is two programs, and either may be named. */
export async function engineFor(path: string, grammar: Grammar): Promise<Engine> {
  const hint = "Give the path of ACE's program ace, or of PET's cheap.";
  const program = [...(path.includes('/') ? [] : onPath(path)), resolve(path)].find(isFile);
  if (program === undefined) throw new VpclexError('parser', 'There is no such program.', { file: path, hint });
  if (grammar.folder === undefined) {
    const problem = 'is a lone lexicon, which no parser can compile.';
    throw new VpclexError('parser', problem, { file: grammar.top, hint: "Name the grammar's folder." });
  }
  const { lines } = await run({ program, args: ['-V'] }, 20);
  const [, name, version] = /^(ACE|cheap|flop) version (\S+)/m.exec(lines.join('\n')) ?? [];
  if (name === undefined) {
    const said = lines.length > 0 ? ` It said: ${lines[0].slice(0, 200)}` : '';
    throw new VpclexError('parser', `is neither ACE nor PET.${said}`, { file: path, hint });
  }
  if (name === 'ACE') return ace(program, version, grammar);
  const wanted = name === 'cheap' ? 'flop' : 'cheap';
  const folder = dirname(program);
  const other = [join(folder, wanted), join(folder, '..', wanted, wanted), ...onPath(wanted)].find(isFile);
  if (other === undefined) {
    const problem = `is PET's ${name}, but its ${wanted} was not found.`;
    throw new VpclexError('parser', problem, { file: path, hint: 'Put both in one folder, or on the PATH.' });
  }
  return name === 'cheap' ? pet(program, other, version, grammar) : pet(other, program, version, grammar);
}
