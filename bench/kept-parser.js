// A parser that keeps its answers in the temporary folder, so that a long run which stops can go on where it was.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { partitionBy } from '../dist/core/partition.js';
import { MEANINGS_TRIED } from '../dist/grammar/check/generation.js';
import { Parser } from '../dist/grammar/check/parser.js';
import { sha256 } from '../dist/io/hash.js';

export const KEPT_FOLDER = join(tmpdir(), 'vpclex-bench-answers');

export class KeptParser extends Parser {
  #grammar;
  #ownIds;
  #vpcIds;
  #file;
  #answers;
  /** The edits that are still to be compiled. No compiler runs until an answer is missing. */
  #uncompiled;

  constructor(engine, grammar, options) {
    super(engine, grammar, options);
    this.#grammar = grammar.sources.files.map((file) => sha256(readFileSync(file)));
    this.#ownIds = new Set(grammar.sources.definitions.map(({ id }) => id));
    this.#vpcIds = new Set(grammar.entries.filter(({ verbType }) => verbType).map(({ id }) => id));
  }

  async compile(edits = []) {
    mkdirSync(KEPT_FOLDER, { recursive: true });
    this.#uncompiled = edits;
    this.#file = join(KEPT_FOLDER, `${sha256(JSON.stringify([this.name, this.#grammar, edits]))}.jsonl`);
    const lines = existsSync(this.#file) ? readFileSync(this.#file, 'utf8').split('\n').slice(0, -1) : [];
    this.#answers = new Map(lines.map((line) => JSON.parse(line)));
  }

  async parse(step, sentences, keep) {
    const missing = await this.#missing(sentences);
    await super.parse(step, missing, (parse, index) => this.#save(missing[index], this.#packed(parse)));
    return sentences.map((sentence, index) => keep(unpacked(this.#answers.get(sentence)), index));
  }

  async generate(step, meanings, keep) {
    const missing = await this.#missing(meanings);
    await super.generate(step, missing, (sentences, index) => this.#save(missing[index], sentences));
    return meanings.map((meaning, index) => keep(this.#answers.get(meaning), index));
  }

  async #missing(questions) {
    const missing = [...new Set(questions)].filter((question) => !this.#answers.has(question));
    if (missing.length > 0 && this.#uncompiled) {
      await super.compile(this.#uncompiled);
      this.#uncompiled = undefined;
    }
    return missing;
  }

  #save(question, answer) {
    const line = JSON.stringify([question, answer]);
    appendFileSync(this.#file, `${line}\n`);
    // The answer itself may hold slices of the parser's whole output.
    this.#answers.set(question, JSON.parse(line)[1]);
  }

  /** Readings count as alike if they have the same VPCs and the same entries of the patch. */
  #packed({ readings, ...rest }) {
    const isNew = (id) => !this.#ownIds.has(id);
    const telling = ({ entries }) => entries.filter((id) => isNew(id) || this.#vpcIds.has(id));
    const kinds = Array.from(partitionBy(readings, (it) => telling(it).join(' ')).values(), (alike) => {
      const entries = telling(alike[0]);
      const meanings = entries.some(isNew) ? alike.slice(0, MEANINGS_TRIED).map(({ meaning }) => meaning) : [];
      return { entries, count: alike.length, meanings };
    });
    return { ...rest, kinds };
  }
}

const unpacked = ({ kinds, ...rest }) => ({
  ...rest,
  readings: kinds.flatMap(({ entries, count, meanings }) =>
    Array.from({ length: count }, (_, index) => ({ entries, meaning: meanings[index] ?? undefined })),
  ),
});
