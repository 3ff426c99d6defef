import { type Dictionary, ERG_VPC, Listing } from '../../extract/combined/dictionary.js';
import type { Labelled, LabelledVpc } from '../labelled.js';

/** Particles that make new VPCs freely, as against words like *abroad* that seldom do. */
const PRODUCTIVE = new Set('up out off down in on away over around through along back apart aside round'.split(' '));
const TO_AND_FRO = /^(?:back and forth|up and down|over and over|round and round|in and out|backwards? and forwards?)$/;

/**
 * How likely a labelled use is to be a free adverb rather than a particle. No source marks that reliably: treebanks
 * follow habit, and the ERG calls whatever it lacks an adverb. So a pair that no dictionary lists is not taken for
 * directional on that ground alone, which would teach the classifier to find only what is known.
 */
export function directionalTarget({ source, sentence }: Labelled, vpc: LabelledVpc, dictionary: Dictionary): number {
  if (vpc.use === 'directional') return 1;
  const fromTree = source === 'silver' || source === 'masc';
  if (vpc.use === 'particle' && !fromTree) return 0;
  const phrase = (start: number): string => sentence.words.slice(start, start + 3).join(' ').toLowerCase();
  if (TO_AND_FRO.test(phrase(vpc.particleIndex)) || TO_AND_FRO.test(phrase(vpc.particleIndex - 2))) return 0.9;

  const listing = dictionary.listing(vpc.verb, vpc.particle);
  const inErg = (listing & (ERG_VPC | Listing.ErgToday)) !== 0;
  const listed = inErg ? 0 : listing !== 0 ? 1 : 2;
  const motion = dictionary.isMotion(vpc.verb);
  // The ERG's treebankers had this entry to hand and passed it over.
  if (source === 'erg' && inErg) return 0.8;
  if (vpc.use === 'particle') return (motion ? [0.2, 0.5, 0.85] : [0.02, 0.04, 0.08])[listed];
  if (motion) return [0.55, 0.8, 0.97][listed];
  return [0.2, 0.35, PRODUCTIVE.has(vpc.particle) ? 0.5 : 0.85][listed];
}
