import { entryId } from '../../core/key.js';
import { type EditOptions, planEdits } from '../install/edits.js';
import type { Addition, HeldBack, Patch } from '../patch/patch.js';
import { planPatch } from '../patch/plan.js';
import { additionsBySentence, framesByEntry } from '../patch/suite.js';
import type { Weakness } from '../patch/weakness.js';
import {
  type Check,
  type Gain,
  type Outcome,
  type Trial,
  compare,
  isGained,
  isLost,
  outcomeReader,
} from './findings.js';
import { Regeneration } from './generation.js';
import type { Parser } from './parser.js';
import { distinct, entriesBehind, probesOf, shortExamples } from './sentences.js';

/** What a weak entry has to bring. A minor frame seldom parses without its entry, so that is no reason to add it. */
const RELEASED_BY: Readonly<Record<Weakness['kind'], readonly Gain[]>> = {
  rare: ['sentence', 'frame'],
  minor: ['sentence'],
};

const idOf = ({ entry }: Pick<Addition, 'entry'>): string => entryId(entry);

const isNew = ({ entry: { verb, particle = '' } }: Addition, { newWords }: Patch): boolean =>
  newWords.includes(verb) || newWords.includes(particle);

const isRespelt = ({ entry }: Addition, { spellings }: Patch): boolean => spellings.get(entry.verb)!.lines.length > 0;

/** One check of one patch. Parses are kept from round to round, unless a change in the patch touches their words. */
export class Checker {
  private readonly before = new Map<string, Outcome>();
  private readonly after = new Map<string, Outcome>();
  private readonly regeneration = new Regeneration();
  /** The weak entries on trial. */
  private readonly admitted = new Map<string, Weakness['kind']>();
  private readonly refused = new Map<string, string>();
  private readonly frames = { tried: 0, dead: 0, overgenerating: 0 };
  /** The first frame of each entry, which tells whether the entry brings a first parse. */
  private readonly basicFrames = new Map<string, string>();

  constructor(
    private readonly plan: Patch,
    private readonly unpatched: Parser,
    private readonly parser: Parser,
    private readonly ownSentences: readonly string[],
    private readonly options: EditOptions,
  ) {}

  async run(): Promise<Patch> {
    await this.unpatched.compile();
    let patch = await this.admitPromising();
    // Of any other verb's frame, the patched grammar's readings show whether it parsed before.
    const frames = patch.added
      .filter((it) => isRespelt(it, patch) || isNew(it, patch))
      .flatMap((it) => this.basicFrame(it));
    await this.parseBefore([...frames, ...patch.added.flatMap(shortExamples), ...this.ownSentences]);
    this.frames.tried = framesByEntry(patch).size;
    for (;;) {
      await this.parseAfter(patch);
      // Only a probe that has no parse now can have lost one.
      await this.parseBefore(probesOf(patch).filter((it) => this.after.get(it)!.readings === 0));
      this.judgeFrames(patch);
      this.judgeLosses(patch);
      this.judgeWeakEntries(patch);
      const next = this.replan();
      if (next.added.length === patch.added.length) break;
      this.forgetTouched(patch, next);
      patch = next;
    }
    return { ...patch, check: await this.findings(patch) };
  }

  private replan(): Patch {
    const { lexicon, grammar, options } = this.plan;
    return planPatch(lexicon, grammar, options, { admitted: new Set(this.admitted.keys()), refused: this.refused });
  }

  private async parseBefore(sentences: readonly string[]): Promise<void> {
    const missing = distinct(sentences).filter((it) => !this.before.has(it));
    const read = outcomeReader(this.plan.grammar.entries, []);
    await this.unpatched.parse('Parsing without the patch', missing, (parse, index) => {
      this.before.set(missing[index], read(parse));
    });
  }

  /** A weak entry goes on trial if a sentence that would release it has no parse yet. */
  private async admitPromising(): Promise<Patch> {
    const weak = this.plan.heldBack.filter(({ weakness }) => weakness);
    for (const held of weak) this.admitted.set(idOf(held), held.weakness!);
    for (const [id, { good }] of framesByEntry(this.replan())) this.basicFrames.set(id, good[0][0][0]);
    const tests = (held: HeldBack): string[] => [
      ...shortExamples(held),
      ...(RELEASED_BY[held.weakness!].includes('frame') ? this.basicFrame(held) : []),
    ];
    await this.parseBefore(weak.flatMap(tests));
    for (const held of weak) {
      if (tests(held).every((it) => this.before.get(it)!.readings > 0)) this.admitted.delete(idOf(held));
    }
    return this.replan();
  }

  private basicFrame(item: Pick<Addition, 'entry'>): string[] {
    return [this.basicFrames.get(idOf(item)) ?? []].flat();
  }

  private async parseAfter(patch: Patch): Promise<void> {
    const { added, grammar } = patch;
    await this.parser.compile(planEdits(patch, this.options).edits);
    const framesById = framesByEntry(patch);
    const frames = [...framesById.values()].flatMap(({ good, starred }) => [
      ...good.flat().map(([it]) => it),
      ...starred,
    ]);
    const sources = additionsBySentence(added, (it) => framesById.get(idOf(it))?.good.map(([[first]]) => first) ?? []);
    const all = [...frames, ...added.flatMap(shortExamples), ...probesOf(patch), ...this.ownSentences];
    const missing = distinct(all).filter((it) => !this.after.has(it));
    const read = outcomeReader(grammar.entries, added);
    await this.parser.parse('Parsing with the patch', missing, (parse, index) => {
      const sentence = missing[index];
      this.after.set(sentence, read(parse));
      for (const addition of sources.get(sentence) ?? []) this.regeneration.remember(addition, sentence, parse);
    });
  }

  private judgeFrames(patch: Patch): void {
    for (const [id, { good, starred }] of framesByEntry(patch)) {
      const uses = (sentence: string): boolean => this.after.get(sentence)!.keys.has(id);
      const failed = good.flat().find(([sentence]) => !uses(sentence))?.[0];
      const accepted = starred.find(uses);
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

  private judgeWeakEntries({ added }: Patch): void {
    for (const addition of added) {
      const weakness = this.admitted.get(idOf(addition));
      if (weakness && !RELEASED_BY[weakness].includes(this.gainOf(addition))) this.admitted.delete(idOf(addition));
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
    for (const sentence of this.after.keys()) {
      if (!this.loses(sentence)) continue;
      const suspects = behind(sentence);
      const culprits = [
        suspects.filter((it) => isNew(it, patch)),
        suspects.filter((it) => isRespelt(it, patch)),
        suspects,
      ].find(({ length }) => length > 0);
      for (const id of (culprits ?? []).map(idOf)) {
        if (!this.refused.has(id)) this.refused.set(id, `it loses a parse: ${sentence}`);
      }
    }
  }

  private gainOf(addition: Addition): Gain {
    const id = idOf(addition);
    const gains = (sentence: string): boolean => {
      const { keys, unaided, limited } = this.after.get(sentence)!;
      if (!keys.has(id)) return false;
      return this.before.has(sentence) ? isGained(this.trialOf(sentence)) : unaided === 0 && !limited;
    };
    if (shortExamples(addition).some(gains)) return 'sentence';
    return this.basicFrame(addition).some(gains) ? 'frame' : 'readings';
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

  private async findings(patch: Patch): Promise<Check> {
    const examples = additionsBySentence(patch.added, shortExamples);
    const probes = distinct(probesOf(patch));
    return {
      parser: this.parser.name,
      examples: compare(Array.from(examples, ([sentence, added]) => this.trialOf(sentence, distinct(added.map(idOf))))),
      sentences: compare(this.ownSentences.map((it) => this.trialOf(it))),
      probes: { sentences: probes.length, lost: probes.filter((it) => this.loses(it)) },
      frames: this.frames,
      notGenerated: this.parser.generates ? await this.regeneration.failures(patch, this.parser) : undefined,
      gains: new Map(patch.added.map((addition) => [idOf(addition), this.gainOf(addition)])),
    };
  }
}
