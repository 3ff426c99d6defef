import { type Group, type Item, type Line, type Verdict, afterVerb, tokensOf, valenceOf } from './data.js';
import { type Child, element, figure } from '../dom.js';

export const DECISION_NAMES: Record<string, string> = { accept: 'accepted', reject: 'rejected', add: 'added' };

export const frameTag = (item: Item): Child => element(`span.tag.${valenceOf(item)}`, {}, item.frame);

export const decisionTag = (decision: Verdict): Child =>
  decision !== '' && element(`span.tag.${decision}`, {}, DECISION_NAMES[decision]);

export const markedHeadword = (item: Item): Child => [
  element('mark.verb', {}, item.verb),
  ' ',
  element('mark', {}, afterVerb(item)),
];

export function concordanceLine({ parts, place }: Line): Child {
  const words = parts.map((part) => (typeof part === 'string' ? part : element(`mark.${part[0]}`, {}, part[1])));
  return element('blockquote', {}, words, element('cite', {}, place));
}

const VALENCES = ['transitive', 'intransitive'];

const MEASURES = { entries: (group: Item[]) => group.length, tokens: tokensOf };

/** A bar for each pair of name and items, divided by valence. Each bar is a link. */
export function barChart(
  groups: Group[],
  unit: keyof typeof MEASURES,
  addressOfBar: (name: string, group: Item[]) => string,
): Child {
  if (groups.length === 0) return element('p.muted', {}, 'Nothing to show.');
  const sizeOf = MEASURES[unit];
  const largest = Math.max(1, ...groups.map(([, group]) => sizeOf(group)));
  const bars = groups.map(([name, group]) => {
    const sizes = VALENCES.map(
      (valence) => [valence, sizeOf(group.filter((item) => valenceOf(item) === valence))] as const,
    );
    const shares = sizes.filter(([, size]) => size > 0);
    const title = `${name}: ${shares.map(([valence, size]) => `${figure(size)} ${valence}`).join(', ')}`;
    const segment = ([valence, size]: readonly [string, number]): Child =>
      element(`span.${valence}`, { style: `width: ${(100 * size) / largest}%` });
    return element(
      'a.bar',
      { href: addressOfBar(name, group), title, 'aria-label': title },
      element('span.word', {}, name),
      element('span.track', {}, shares.map(segment)),
      element('span.number', {}, figure(sizeOf(group))),
    );
  });
  const legend = VALENCES.map((valence) => [' ', element(`span.tag.${valence}`, {}, valence)]);
  return [element('p.muted', {}, `Number of ${unit}:`, legend), bars];
}
