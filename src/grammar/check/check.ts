/** Has a parser try a patch, and holds back what fails. */
import { VpclexError } from '../../core/errors.js';
import { entryId } from '../../core/key.js';
import {
  BOOLEAN,
  FUNCTION,
  type Rules,
  STRING,
  STRINGS,
  checkOptions,
  requireValue,
  wholeFrom,
} from '../../core/options.js';
import { SLOTS, paradigmOf } from '../../english/inflection.js';
import { readTextFile } from '../../io/text-file.js';
import { oneLine } from '../../tdl/index.js';
import { type GrammarEntry, keysOf } from '../entries.js';
import { type EditOptions, planEdits } from '../install/edits.js';
import { examplesOf, particleProbes, pronounLast, verbProbes } from '../patch/frames.js';
import { spelledByRule } from '../patch/irregs.js';
import { type Addition, type Patch, planPatch } from '../patch/plan.js';
import { framesByEntry } from '../patch/suite.js';
import { type Parse, engineFor } from './engines.js';
import { type Check, type Gain, type Outcome, type Trial, compare, isGained, isLost } from './findings.js';
import { Parser, type ParserOptions } from './parser.js';

export interface CheckOptions extends ParserOptions, EditOptions {
  /** More sentences that must not lose their parse. */
  readonly sentences?: readonly string[];
}

const RULES: Rules<CheckOptions> = {
  parser: STRING,
  sentences: STRINGS,
  merge: BOOLEAN,
  timeout: wholeFrom(1),
  maxMemory: wholeFrom(100),
  jobs: wholeFrom(1),
  onProgress: FUNCTION,
};

/** ACE reads a longer line as two, and neither parser could parse it. */
const MAX_SENTENCE_LENGTH = 1000;

/** Parsing time grows steeply with length. */
const EXAMPLES = { perEntry: 2, maxWords: 8 };

/** A frame can have a few readings with the entry, and not every one of them generates every word order. */
const MEANINGS_TRIED = 3;

/** Reduces a parse to what the figures need. */
export function outcomeReader(entries: readonly GrammarEntry[], added: readonly Addition[]): (parse: Parse) => Outcome {
  const keysById = new Map(entries.filter((it) => it.verbType).map((it) => [it.id, keysOf(it).map(entryId)]));
  for (const { entry, definitions } of added) for (const { id } of definitions) keysById.set(id, [entryId(entry)]);
  return ({ readings, limited, seconds }) => ({
    readings: readings.length,
    limited,
    seconds,
    keys: new Set(readings.flatMap((reading) => reading.entries.flatMap((id) => keysById.get(id) ?? []))),
  });
}

const distinct = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)];
const idOf = ({ entry }: Pick<Addition, 'entry'>): string => entryId(entry);

const shortExamples = ({ entry }: Pick<Addition, 'entry'>): string[] =>
  examplesOf(entry, EXAMPLES.maxWords)
    .slice(0, EXAMPLES.perEntry)
    .map(({ text }) => text);

function probesOf({ newWords, spellings, added }: Patch): string[] {
  const particleOf = new Map(added.map(({ entry }) => [entry.verb, entry.particle]));
  return newWords.flatMap((word) =>
    spellings.has(word) ? verbProbes(word, spellings.get(word)!.forms, particleOf.get(word)) : particleProbes(word),
  );
}

/** Finds the entries that can change how a sentence's words are looked up: those of its verbs and new particles. */
function entriesBehind({ added, spellings, newWords }: Patch): (sentence: string) => Addition[] {
  const byForm = new Map<string, Addition[]>();
  for (const addition of added) {
    const { verb, particle = '' } = addition.entry;
    const inflected = SLOTS.flatMap((slot) => [...spellings.get(verb)!.forms[slot], ...spelledByRule(verb, slot)]);
    for (const form of distinct([verb, ...inflected, ...(newWords.includes(particle) ? [particle] : [])])) {
      const last = form.replace(/.*[ -]/, '');
      byForm.set(last, [...(byForm.get(last) ?? []), addition]);
    }
  }
  const lookUp = (word: string): Addition[] =>
    byForm.get(word) ?? byForm.get(word.replace(/^(?:re|pre|mis|co|un|over|out|under)/, '')) ?? [];
  return (sentence) => distinct((sentence.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? []).flatMap(lookUp));
}

/** One check of one patch. Parses are kept from round to round, unless a change in the patch touches their words. */
class Checker {
  private readonly before = new Map<string, Outcome>();
  private readonly after = new Map<string, Outcome>();
  /** For each frame that was parsed, the meanings of the readings that use its entry. */
  private readonly meanings = new Map<string, string[]>();
  private readonly admitted = new Set<string>();
  private readonly refused = new Map<string, string>();
  private readonly laxParticles = new Map<string, string>();
  private readonly frames = { tried: 0, dead: 0, overgenerating: 0 };
  /** The one frame of each entry that the grammar is tried on as it is. */
  private readonly basicFrames = new Map<string, string>();
  private readonly ownSentences: readonly string[];

  constructor(
    private readonly plan: Patch,
    private readonly unpatched: Parser,
    private readonly parser: Parser,
    private readonly options: CheckOptions,
  ) {
    this.ownSentences = distinct((options.sentences ?? []).map(oneLine)).filter(Boolean);
    const long = this.ownSentences.find(({ length }) => length > MAX_SENTENCE_LENGTH);
    if (long !== undefined) {
      const problem = `The sentence "${long.slice(0, 40)}…" has over ${MAX_SENTENCE_LENGTH} characters, the limit.`;
      throw new VpclexError('too-large', problem, { hint: 'Put one sentence on each line.' });
    }
  }

  async run(): Promise<Patch> {
    await this.unpatched.compile();
    let patch = await this.admitPromising();
    await this.parseBefore([...patch.added.flatMap(shortExamples), ...this.ownSentences]);
    this.frames.tried = framesByEntry(patch).size;
    for (;;) {
      await this.parseAfter(patch);
      // Only a probe that has no parse now can have lost one.
      await this.parseBefore(probesOf(patch).filter((it) => this.after.get(it)!.readings === 0));
      await this.findLaxParticles(patch);
      this.judgeFrames(patch);
      this.judgeLosses(patch);
      for (const addition of patch.added) {
        const [gain, id] = [this.gainOf(addition), idOf(addition)];
        if (gain === 'readings') this.admitted.delete(id);
      }
      const next = this.replan();
      if (next.added.length === patch.added.length) break;
      this.forgetTouched(patch, next);
      patch = next;
    }
    return { ...patch, check: await this.findings(patch) };
  }

  private replan(): Patch {
    const { lexicon, grammar, options } = this.plan;
    return planPatch(lexicon, grammar, options, { admitted: this.admitted, refused: this.refused });
  }

  private async parseBefore(sentences: readonly string[]): Promise<void> {
    const missing = distinct(sentences).filter((it) => !this.before.has(it));
    const read = outcomeReader(this.plan.grammar.entries, []);
    await this.unpatched.parse('Parsing without the patch', missing, (parse, index) => {
      this.before.set(missing[index], read(parse));
    });
  }

  /** A rare entry goes on trial if its frame or one of its sentences has no parse yet. */
  private async admitPromising(): Promise<Patch> {
    const rare = this.plan.heldBack.filter(({ weakness }) => weakness === 'rare');
    for (const held of rare) this.admitted.add(idOf(held));
    for (const [id, { good }] of framesByEntry(this.replan())) this.basicFrames.set(id, good[0][0][0]);
    await this.parseBefore([...this.basicFrames.values(), ...rare.flatMap(shortExamples)]);
    for (const held of rare) {
      const sentences = [this.basicFrames.get(idOf(held)) ?? [], shortExamples(held)].flat();
      if (sentences.every((it) => this.before.get(it)!.readings > 0)) this.admitted.delete(idOf(held));
    }
    return this.replan();
  }

  private async parseAfter(patch: Patch): Promise<void> {
    const { added, grammar } = patch;
    await this.parser.compile(planEdits(patch, this.options).edits);
    const framesById = framesByEntry(patch);
    const frames = [...framesById.values()].flatMap(({ good, misordered, starred }) => [
      ...good.flat().map(([it]) => it),
      ...misordered,
      ...starred,
    ]);
    const sources = new Map<string, Addition[]>();
    for (const addition of added) {
      for (const [[sentence]] of framesById.get(idOf(addition))?.good ?? []) {
        sources.set(sentence, [...(sources.get(sentence) ?? []), addition]);
      }
    }
    const all = [...frames, ...added.flatMap(shortExamples), ...probesOf(patch), ...this.ownSentences];
    const missing = distinct(all).filter((it) => !this.after.has(it));
    const read = outcomeReader(grammar.entries, added);
    await this.parser.parse('Parsing with the patch', missing, (parse, index) => {
      const sentence = missing[index];
      this.after.set(sentence, read(parse));
      for (const addition of sources.get(sentence) ?? []) {
        const using = parse.readings.filter(({ entries }) =>
          addition.definitions.some(({ id }) => entries.includes(id)),
        );
        // A slice of a string would keep the whole derivation in memory.
        const meanings = using.slice(0, MEANINGS_TRIED).map(({ meaning = '' }) => Buffer.from(meaning).toString());
        this.meanings.set(`${idOf(addition)} ${sentence}`, meanings);
      }
    });
  }

  /**
   * A grammar may let a particle come before any object, as in "threw away it". That is no fault of a new entry, and
   * it shows in the grammar's own entries for the particle.
   */
  private async findLaxParticles(patch: Patch): Promise<void> {
    const frames = framesByEntry(patch);
    const suspects = patch.added.filter((it) =>
      frames.get(idOf(it))?.misordered.some((sentence) => this.after.get(sentence)!.keys.has(idOf(it))),
    );
    const particles = new Set(suspects.map(({ entry }) => entry.particle));
    const controls = patch.grammar.entries
      .filter(({ verbType }) => verbType?.use === 'written' && verbType.frame === 'transitive')
      .flatMap(keysOf)
      .filter(({ particle }) => particles.delete(particle))
      .map((key) => ({ key, sentence: pronounLast(paradigmOf(key.verb).past[0], key.particle) }));
    await this.parseBefore(controls.map(({ sentence }) => sentence));
    for (const { key, sentence } of controls) {
      if (this.before.get(sentence)!.keys.has(entryId(key))) this.laxParticles.set(key.particle!, sentence);
    }
  }

  private judgeFrames(patch: Patch): void {
    const lax = new Set(patch.added.filter(({ entry }) => this.laxParticles.has(entry.particle ?? '')).map(idOf));
    for (const [id, { good, starred, misordered }] of framesByEntry(patch)) {
      const uses = (sentence: string): boolean => this.after.get(sentence)!.keys.has(id);
      const failed = good.flat().find(([sentence]) => !uses(sentence))?.[0];
      const accepted = [...(lax.has(id) ? [] : misordered), ...starred].find(uses);
      if (failed !== undefined) {
        this.frames.dead++;
        const why = this.after.get(failed)!.limited ? 'the parser hit a limit on its frame' : 'it is dead in its frame';
        this.refused.set(id, `${why}: ${failed}`);
      } else if (accepted !== undefined) {
        this.frames.overgenerating++;
        this.refused.set(id, `it parses a starred frame: ${accepted}`);
      }
    }
  }

  private trialOf(sentence: string, keys: readonly string[] = []): Trial {
    return { sentence, keys, before: this.before.get(sentence)!, after: this.after.get(sentence)! };
  }

  private loses(sentence: string): boolean {
    return this.before.has(sentence) && isLost(this.trialOf(sentence));
  }

  /** An entry takes a parse away only by listing a new word or by turning off a spelling. */
  private judgeLosses(patch: Patch): void {
    const behind = entriesBehind(patch);
    const isNew = ({ entry }: Addition): boolean =>
      [entry.verb, entry.particle].some((it) => patch.newWords.includes(it!));
    const respells = ({ entry }: Addition): boolean => patch.spellings.get(entry.verb)!.lines.length > 0;
    for (const sentence of this.after.keys()) {
      if (!this.loses(sentence)) continue;
      const suspects = behind(sentence);
      const culprits = [suspects.filter(isNew), suspects.filter(respells), suspects].find(({ length }) => length > 0);
      for (const id of (culprits ?? []).map(idOf)) {
        if (!this.refused.has(id)) this.refused.set(id, `it loses a parse: ${sentence}`);
      }
    }
  }

  private gainOf(addition: Addition): Gain {
    const id = idOf(addition);
    const gains = (sentence?: string): boolean =>
      sentence !== undefined && isGained(this.trialOf(sentence)) && this.after.get(sentence)!.keys.has(id);
    if (shortExamples(addition).some(gains)) return 'sentence';
    return gains(this.basicFrames.get(id)) ? 'frame' : 'readings';
  }

  private forgetTouched(patch: Patch, next: Patch): void {
    const kept = new Set(next.added.map(idOf));
    const behind = entriesBehind(patch);
    const hasWords = (sentence: string, { entry }: Addition): boolean =>
      // Without its particle, an entry matters only through what it brings for its verb.
      sentence.toLowerCase().includes(entry.particle ?? '') ||
      patch.spellings.get(entry.verb)!.lines.length !== next.spellings.get(entry.verb)?.lines.length;
    for (const sentence of this.after.keys()) {
      const gone = behind(sentence).filter((it) => !kept.has(idOf(it)));
      if (gone.some((it) => hasWords(sentence, it))) this.after.delete(sentence);
    }
  }

  /** For each entry that does not generate all its frames, one that is missing. */
  private async regenerate(patch: Patch): Promise<Map<string, string>> {
    const letters = (sentence: string): string => sentence.toLowerCase().replace(/[^\p{L}\d]/gu, '');
    let pending = [...framesByEntry(patch)].flatMap(([id, { good }]) =>
      good.map((missing) => ({ id, missing, meanings: this.meanings.get(`${id} ${missing[0][0]}`) ?? [] })),
    );
    for (let attempt = 0; attempt < MEANINGS_TRIED; attempt++) {
      const trying = pending.filter(({ meanings }) => attempt < meanings.length);
      const results = await this.parser.generate(
        'Generating',
        trying.map(({ meanings }) => meanings[attempt]),
      );
      for (const [index, group] of trying.entries()) {
        const generated = new Set(results[index].map(letters));
        group.missing = group.missing.filter((variants) => !variants.some((it) => generated.has(letters(it))));
      }
      pending = pending.filter(({ missing }) => missing.length > 0);
    }
    return new Map(pending.map(({ id, missing }) => [id, missing[0][0]]));
  }

  private async findings(patch: Patch): Promise<Check> {
    const examples = new Map<string, string[]>();
    for (const addition of patch.added) {
      for (const text of shortExamples(addition)) examples.set(text, [...(examples.get(text) ?? []), idOf(addition)]);
    }
    const probes = distinct(probesOf(patch));
    return {
      parser: this.parser.name,
      examples: compare(Array.from(examples, ([sentence, keys]) => this.trialOf(sentence, keys))),
      sentences: compare(this.ownSentences.map((it) => this.trialOf(it))),
      probes: { sentences: probes.length, lost: probes.filter((it) => this.loses(it)) },
      frames: this.frames,
      lax: {
        entries: [...framesByEntry(patch)].filter(([id, { misordered }]) =>
          misordered.some((it) => this.after.get(it)!.keys.has(id)),
        ).length,
        sentences: [...this.laxParticles.values()].sort(),
      },
      notGenerated: this.parser.generates ? await this.regenerate(patch) : undefined,
      gains: new Map(patch.added.map((addition) => [idOf(addition), this.gainOf(addition)])),
    };
  }
}

/** The sentences of a plain test suite, without its comments and its starred items. */
export async function readSentences(file: string): Promise<string[]> {
  return (await readTextFile(file)).split('\n').filter((line) => !/^\s*(?:[;*]|$)/.test(line));
}

/**
 * Compiles a copy of the grammar without and with the patch, and parses with both. Returns the patch without the
 * entries that are dead, parse a starred frame or lose a parse, and with the rare ones that bring a first parse.
 */
export async function checkPatch(patch: Patch, options: CheckOptions): Promise<Patch> {
  checkOptions(options, RULES);
  requireValue('The option "parser"', options.parser, STRING);
  const engine = await engineFor(options.parser, patch.grammar);
  const [unpatched, patched] = [0, 1].map(() => new Parser(engine, patch.grammar, options));
  try {
    return await new Checker(patch, unpatched, patched, options).run();
  } finally {
    unpatched.close();
    patched.close();
  }
}
