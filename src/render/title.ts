import type { Header } from '../lexicon/types.js';

const NAMED_IN_TITLE = 3;

/** A release's own title, or one that names what the lexicon was made from. */
export function lexiconTitle({ release, corpora }: Header): string {
  if (release) return release.title;
  const names = corpora.slice(0, NAMED_IN_TITLE).map(({ name }) => name);
  const more = corpora.length > NAMED_IN_TITLE ? ` and ${corpora.length - NAMED_IN_TITLE} more` : '';
  return `Verb-particle constructions${names.length > 0 ? ` in ${names.join(', ')}${more}` : ''}`;
}
