/** The frames that VPCs have in the treebanks and the silver data. */
import { type Key, entryId, headwordId } from '../../core/key.js';
import { Relation } from '../../core/labels.js';
import type { Parsed } from '../../core/sentence.js';
import { hasClearClause } from '../../identify/frames/complement-frame.js';
import { complementsOf, governorOf } from '../../identify/frames/complements.js';
import { increase } from '../../stats/counts.js';

/** Rarer than this, a frame is as likely to be a parsing error. */
const OTHER_FRAME = { count: 3, share: 0.03 };
const JOINED_ORDER = { count: 2, share: 0.02 };

/** `transitive` keys are those seen in the joined order. */
export function attestedKeys(sentences: readonly Parsed[]): Key[] {
  const keys = new Map<string, Key>();
  const counts = new Map<string, number>();
  for (const sentence of sentences) {
    sentence.tree.relations.forEach((relation, at) => {
      const verbIndex = relation === Relation.prt ? governorOf(sentence, at) : -1;
      const verb = sentence.lemmas?.[verbIndex];
      if (verb === undefined) return;
      const { frame, order } = complementsOf(sentence, verbIndex, at);
      const key = { verb, particle: sentence.words[at].toLowerCase(), frame };
      increase(counts, headwordId(key));
      if (frame === 'intransitive' || (frame === 'transitive' && order !== 'joined')) return;
      // The silver data calls a free relative a clause.
      if (frame === 'clause' && !hasClearClause(sentence, at)) return;
      increase(counts, entryId(key));
      keys.set(entryId(key), key);
    });
  }
  return [...keys.values()].filter((key) => {
    const { count, share } = key.frame === 'transitive' ? JOINED_ORDER : OTHER_FRAME;
    return counts.get(entryId(key))! >= Math.max(count, share * counts.get(headwordId(key))!);
  });
}
