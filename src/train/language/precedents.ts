/** Finds the contexts in which the tagger, the chunker and the parser all but always choose alike, on raw text. */
import { isSentence, type Passage } from '../../core/sentence.js';
import { countOf, emptyCounter, increment } from '../../evidence/counter.js';
import type { Annotator } from '../../language/annotator.js';
import { CHUNKER, chunkWords } from '../../language/chunker.js';
import { PARSER, parseWords } from '../../language/parser.js';
import { TAGGER, tagWords } from '../../language/tagger.js';
import { Arena } from '../../neural/kernels.js';
import { storedLayers } from '../../neural/layers.js';
import type { Model } from '../../neural/model.js';
import { contextHash, type Precedents, precedentsName, PrecedentTable } from '../../neural/precedents.js';
import { Scorer, type ScorerShape, scorerShape } from '../../neural/scorer.js';

/** The most that a context's choices may differ from its precedent, counting half an exception that was not seen. */
const MOST_EXCEPTIONS = 0.01;
const HASHES = 2 ** 32;

/** Has no precedent to give, but notes each context that it is asked about. */
class Recorder implements Precedents {
  readonly scorer: Scorer;
  /** By class and context. */
  private readonly counts = emptyCounter();
  private readonly asked: number[] = [];

  constructor(model: Model, shape: ScorerShape) {
    this.scorer = new Scorer(storedLayers(model, new Arena(model.megabytes + 1)), scorerShape(model, shape), this);
  }

  of(kind: number, context: number): number {
    this.asked.push(contextHash(kind, context) >>> 0);
    return -1;
  }

  /** Counts the scorer's choice in the contexts that led to it. */
  readonly record = (): number => {
    const { best } = this.scorer;
    while (this.asked.length > 0) increment(this.counts, best * HASHES + this.asked.pop()!);
    return best;
  };

  save(model: Model): void {
    const { slots } = this.counts;
    const totals = emptyCounter();
    const common: { hash: number; label: number; count: number }[] = [];
    for (let slot = 0; slot < slots.length; slot += 2) {
      const [hash, count] = [slots[slot] % HASHES, slots[slot + 1]];
      if (count > 0) increment(totals, hash, count);
      if (count * MOST_EXCEPTIONS >= 0.5) common.push({ hash, label: Math.floor(slots[slot] / HASHES), count });
    }
    const table = new PrecedentTable();
    for (const { hash, label, count } of common.sort((a, b) => b.count - a.count || a.hash - b.hash)) {
      const total = countOf(totals, hash);
      if (total - count + 0.5 <= MOST_EXCEPTIONS * total) table.add(hash, label);
    }
    model.set(precedentsName(this.scorer.shape.name), table.slots);
  }
}

/** The language model with new precedents. */
export function trainPrecedents(annotator: Annotator, passages: Iterable<Passage>): Model {
  const model = annotator.model.with();
  const recorders = [TAGGER, CHUNKER, PARSER].map((shape) => new Recorder(model, shape));
  const [tagger, chunker, parser] = recorders;
  for (const passage of passages) {
    for (const sentence of isSentence(passage) ? [passage] : annotator.sentences(passage)) {
      const words = annotator.words(sentence);
      const tags = tagWords(tagger.scorer, words, annotator.vocabulary.edge, tagger.record);
      chunkWords(chunker.scorer, words, tags, chunker.record);
      parseWords(parser.scorer, words, tags, parser.record);
    }
  }
  for (const recorder of recorders) recorder.save(model);
  return model;
}
