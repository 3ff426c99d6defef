import { keyName } from '../core/key.js';
import { counted, grouped } from '../core/terminal.js';
import type { Change, EntryChange } from '../diff/changes.js';
import { markdownText } from '../diff/output/markdown.js';
import type { Edition } from './edition.js';

const TITLE = '# Changelog\n';

/** New counts change nearly every entry, so those are numbered and not listed. */
const isNotable = ({ change, details }: EntryChange): boolean =>
  change !== 'changed' || details.includes('order') || details.includes('review');

function item({ entry, details }: EntryChange): string {
  const note = details.length > 0 ? `: ${details.join(', ').replaceAll('-', ' ')}` : '';
  return `- ${markdownText(keyName(entry))}${note}`;
}

/** This version's changes, above the whole of the earlier changelog. */
export function changelog(
  { version, date }: Edition,
  since: string,
  changes: readonly EntryChange[],
  earlier = '',
): string {
  const those = (kind: Change): EntryChange[] => changes.filter(({ change }) => change === kind);
  const sections = { Removed: those('removed'), Added: those('added'), Changed: those('changed') };
  const figures = Object.entries(sections).map(
    ([heading, { length }]) => `${grouped(length)} ${heading.toLowerCase()}`,
  );
  const blocks = [`## ${version} (${date})`, `Entries since ${markdownText(since)}: ${figures.join(', ')}.`];
  for (const [heading, entries] of Object.entries(sections)) {
    if (entries.length === 0) continue;
    const items = entries.filter(isNotable).map(item);
    const rest = entries.length - items.length;
    if (rest > 0) items.push(`- the evidence for ${counted(rest, 'entry', 'entries')}`);
    blocks.push(`### ${heading}`, items.join('\n'));
  }
  return `${TITLE}\n${blocks.join('\n\n')}\n${earlier.replace(TITLE, '')}`;
}
