/** The groups of a lexicon that was made with `--group-by`, each as a lexicon of its own. */
import { positionOf } from '../core/dates.js';
import { VpclexError } from '../core/errors.js';
import { STRINGS, checkOptions } from '../core/options.js';
import { firstFew } from '../core/terminal.js';
import type { Entry, Group, Lexicon, Omitted } from '../lexicon/types.js';
import { DIFF_RULES, type Diff, type DiffOptions, diffLexicons } from './diff.js';
import type { NamedLexicon } from './sources.js';
import { type Table, tableOf } from './table.js';
import type { Axis } from './trends.js';

const FEWEST_FOR_A_TREND = 3;
const NAMES_SHOWN = 12;

function chosenGroups({ header: { groups } }: Lexicon, names?: readonly string[]): readonly Group[] {
  if (groups === undefined) {
    throw new VpclexError('usage', 'This lexicon has no groups.', {
      hint: 'Name a second lexicon to compare it with, or make it again with --group-by FIELD.',
    });
  }
  const byName = new Map(groups.map((group) => [group.name, group]));
  // A name may have a comma of its own.
  const wanted = names?.flatMap((name) => (byName.has(name) ? name : name.split(',').map((part) => part.trim())));
  return [...new Set(wanted ?? byName.keys())].map((name) => {
    const group = byName.get(name);
    if (group !== undefined) return group;
    const known = firstFew([...byName.keys()], NAMES_SHOWN);
    throw new VpclexError('usage', `This lexicon has no group "${name}".`, { hint: `Choose from ${known}.` });
  });
}

/** The keys that a group has tokens of, with the group's own counts. */
function within<Item extends Entry | Omitted>(items: readonly Item[], name: string): Item[] {
  return items.flatMap((item) => {
    if (!item.groups || !Object.hasOwn(item.groups, name)) return [];
    const { spread, repeats, ...counts } = item.groupDetails?.[name] ?? {};
    const examples = item.examples?.filter(({ group }) => group === name);
    return {
      ...item,
      count: item.groups[name],
      spread,
      repeats,
      examples,
      counts: spread && { passive: 0, ...counts },
    };
  });
}

/** The groups that are named, or else all. */
export function groupLexicons(lexicon: Lexicon, names?: readonly string[]): NamedLexicon[] {
  const { header, entries, omitted = [] } = lexicon;
  return chosenGroups(lexicon, names).map(({ name, words, documents, spread }) => ({
    name,
    lexicon: {
      ...lexicon,
      header: {
        ...header,
        size: { words, documents, sentences: 0, skipped: 0 },
        spread: spread && { unit: header.grouping?.unit ?? 'document', words: spread },
        groups: undefined,
      },
      entries: within(entries, name),
      omitted: within(omitted, name),
    },
  }));
}

function axisOf(field: string, names: readonly string[]): Axis | undefined {
  const positions = names.map(positionOf);
  if (!positions.every((position) => position !== undefined)) return undefined;
  if (new Set(positions).size < FEWEST_FOR_A_TREND) return undefined;
  const unit = names.every((name) => /^[12]\d{3}(?![\d.])/.test(name)) ? 'year' : 'unit';
  return { field, positions: positions.toSorted((a, b) => a - b), unit };
}

/** Compares two groups as two corpora, and more in a table, with trends where they are numbers or dates. */
export function compareGroups(
  lexicon: Lexicon,
  options: DiffOptions & { readonly groups?: readonly string[] } = {},
): { result: Diff | Table; lexicons: NamedLexicon[] } {
  checkOptions(options, { ...DIFF_RULES, groups: STRINGS });
  const { groups, ...rest } = options;
  const lexicons = groupLexicons(lexicon, groups);
  if (lexicons.length < 2) throw new VpclexError('usage', 'A comparison needs two groups or more, but there is one.');
  if (lexicons.length === 2) return { result: diffLexicons(lexicons[0], lexicons[1], rest), lexicons };
  const field = lexicon.header.grouping?.field ?? 'group';
  const axis = axisOf(
    field,
    lexicons.map(({ name }) => name),
  );
  if (axis) lexicons.sort((a, b) => positionOf(a.name)! - positionOf(b.name)!);
  return { result: { ...tableOf(lexicons, rest, axis), field }, lexicons };
}
