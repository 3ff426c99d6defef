import { type Dictionary, ERG_VPC, Listing } from '../../identify/network/dictionary.js';
import type { Labelled, LabelledVpc } from '../labels/index.js';

/** Particles that make new VPCs freely, as against words like *abroad* that seldom do. */
const PRODUCTIVE = new Set('away around about along back apart aside round'.split(' '));
/** Treebanks readily call these particles, so it means something when they do not. */
const OFTEN_TAGGED = new Set('up out off down in on over through'.split(' '));
/** These name a state, as *keep it closed* does; *throw it open* and *cut it short* are VPCs. */
const STATE = /^(?:keep|leave|stay|remain|stand|lie|hang|hold|have|find|seem|look) (?:open|short)$/;
const MODIFIER = /^(?:right|straight|clean|completely|totally|entirely|well)$/;
const OWN_PHRASE =
  /^(?:(?:along|together) with|\w+ t?here|out loud|in between|ahead of|apart from|aside from|(?:right|straight) away|(?:all|right) along|(?:later|early) on)$/;
const TO_AND_FRO = /^(?:back and forth|up and down|over and over|round and round|backwards? and forwards?)$/;

/**
 * How likely a labelled use is to be a free adverb rather than a particle. No source marks that reliably: treebanks
 * follow habit, and the ERG calls whatever it lacks an adverb. So a pair that no dictionary lists is not taken for
 * directional on that ground alone, or the classifier would learn to find only what is known.
 */
export function directionalTarget({ source, sentence }: Labelled, vpc: LabelledVpc, dictionary: Dictionary): number {
  if (vpc.use === 'directional') return 0.9;
  if (vpc.use === 'particle' && !vpc.fromTree) return source === 'corrected' ? 0.1 : 0;
  const phrase = (start: number): string =>
    sentence.words
      .slice(start, start + 3)
      .join(' ')
      .toLowerCase();
  if (TO_AND_FRO.test(phrase(vpc.particleIndex)) || TO_AND_FRO.test(phrase(vpc.particleIndex - 2))) return 0.9;

  const following = sentence.words
    .slice(vpc.particleIndex, vpc.particleIndex + 2)
    .join(' ')
    .toLowerCase();
  if (vpc.use === 'adverb' && OWN_PHRASE.test(following)) return 0.95;

  const preceding = sentence.words
    .slice(vpc.particleIndex - 1, vpc.particleIndex + 1)
    .join(' ')
    .toLowerCase();
  if (vpc.use === 'adverb' && OWN_PHRASE.test(preceding)) return 0.95;
  if (vpc.use === 'adverb' && STATE.test(`${vpc.verb} ${vpc.particle}`)) return 0.95;

  const listing = dictionary.listing(vpc.verb, vpc.particle);
  const motion = dictionary.isMotion(vpc.verb);
  // "looked over at him" is not the listed "look it over".
  const otherValence =
    motion && vpc.valence === 'intransitive' && (listing & ERG_VPC) === Number(Listing.ErgTransitive);
  const inErg = (listing & (ERG_VPC | Listing.ErgToday)) !== 0 && !otherValence;
  const listed = inErg ? 0 : listing !== 0 ? 1 : 2;
  // Treebanks call any modified particle an adverb: "came right out".
  const modified = vpc.particleIndex > vpc.verbIndex + 1 && MODIFIER.test(sentence.words[vpc.particleIndex - 1]);
  if (modified && inErg) return 0.25;
  // The ERG's treebankers had this entry to hand and passed it over.
  if (source === 'erg' && inErg) return 0.8;
  if (vpc.use === 'particle') return (motion ? [0.12, 0.45, 0.85] : [0.02, 0.04, 0.08])[listed];
  if (OFTEN_TAGGED.has(vpc.particle)) return (motion ? [0.7, 0.9, 0.97] : [0.5, 0.6, 0.8])[listed];
  if (motion) return [0.35, 0.75, 0.97][listed];
  return [0.12, 0.35, PRODUCTIVE.has(vpc.particle) ? 0.55 : 0.85][listed];
}
