export { type Measure, MEASURES, type RankFormat, type RankSettings } from './options.js';
export { type RankedVerb, rankVerbs } from './rank.js';
