import type { Sentence } from '../../core/sentence.js';
import type { LabelledVpc } from './labelled.js';

const ASPECTUAL =
  /^(?:(?:keep|go|carry|continue) on|(?:end|wind|finish|land|fetch) up|(?:start|burst|break|bust) out|start off|(?:go|run) (?:around|about|round))$/;
const TAKES_GERUND = /^(?:(?:give|take) up|(?:put|leave|swear|hold|lay) off|take (?:on|over)|(?:rule|cut|try) out)$/;
const ASKS = /^(?:find|figure|work|point|puzzle|reason|turn|suss) out$/;

/**
 * Gerunds and free relatives are noun phrases to the ERG, where a plain object could stand instead. Accepts "gave up
 * smoking" and "doled out what was left"; rejects "kept on talking" and "found out what happened".
 */
export function nominalised(vpc: LabelledVpc, { words }: Sentence): LabelledVpc {
  const name = `${vpc.verb} ${vpc.particle}`;
  const freeRelative =
    vpc.frame === 'clause' && /^what(?:ever)?$|^wh\w+ever$/i.test(words[vpc.particleIndex + 1] ?? '');
  const nominal = vpc.frame === 'gerund' ? !ASPECTUAL.test(name) : freeRelative && !ASKS.test(name);
  if (!nominal) return vpc;
  // A participle after the particle may be an adjunct instead: "woke up screaming".
  if (vpc.frame === 'gerund' && !TAKES_GERUND.test(name))
    return { ...vpc, valence: null, frame: undefined, order: undefined };
  return { ...vpc, valence: 'transitive', frame: 'transitive', order: 'joined' };
}
