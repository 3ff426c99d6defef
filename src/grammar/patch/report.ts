import { basename } from 'node:path';
import { compareKeys, keyName } from '../../core/key.js';
import { counted, grouped, printable } from '../../core/terminal.js';
import type { Entry } from '../../lexicon/index.js';
import { compileTemplate, shippedTemplate } from '../../render/template.js';
import { spreadsheetTsv } from '../../render/tsv.js';
import { oneLine } from '../../tdl/index.js';
import type { Include, Role } from '../sources.js';
import type { Patch } from './plan.js';

/** The report is short; `gaps.tsv` has them all. */
const SHOWN_GAPS = 25;

export interface Share {
  readonly total: number;
  readonly before: number;
  readonly after: number;
}

/** How many of the lexicon's tokens and entries the grammar has an entry for, without the patch and with it. */
export function coverageOf({ lexicon, covered, added }: Patch): { readonly tokens: Share; readonly types: Share } {
  const share = (weigh: (entry: Entry) => number): Share => {
    const sum = (entries: readonly Entry[]): number => entries.reduce((total, entry) => total + weigh(entry), 0);
    return {
      total: sum(lexicon.entries),
      before: sum(covered),
      after: sum(covered) + sum(added.map((it) => it.entry)),
    };
  };
  return { tokens: share(({ count = 0 }) => count), types: share(() => 1) };
}

/** Rounded down, so that 100% means all. */
export const percentage = (part: number, total: number): string =>
  `${(Math.floor((1000 * part) / total) / 10).toFixed(1)}%`;

interface Gap {
  readonly entry: Entry;
  readonly action: 'added' | 'held back';
  /** The new identifiers, or the reason. */
  readonly detail: string;
}

function gapsOf({ added, heldBack }: Patch): Gap[] {
  const gaps: Gap[] = [
    ...added.map(({ entry, definitions }): Gap => ({
      entry,
      action: 'added',
      detail: definitions.map(({ id }) => id).join(' '),
    })),
    ...heldBack.map(({ entry, reason }): Gap => ({ entry, action: 'held back', detail: reason })),
  ];
  return gaps.sort((a, b) => (b.entry.count ?? 0) - (a.entry.count ?? 0) || compareKeys(a.entry, b.entry));
}

/** Every entry that the grammar lacks, the commonest first. */
export function gapsTable(patch: Patch): string {
  return spreadsheetTsv([
    ['verb', 'particle', 'preposition', 'frame', 'count', 'confidence', 'action', 'detail', 'example'],
    ...gapsOf(patch).map(
      ({ entry: { verb, particle, preposition, frame, count, confidence, examples }, action, detail }) => [
        ...[verb, particle, preposition, frame, count, confidence],
        ...[action, detail, examples?.[0]?.text],
      ],
    ),
  ]);
}

function heldBackGroups(gaps: readonly Gap[]): { reason: string; count: number; examples: string }[] {
  const byReason = new Map<string, Entry[]>();
  for (const { entry, action, detail } of gaps) {
    if (action !== 'held back') continue;
    if (!byReason.has(detail)) byReason.set(detail, []);
    byReason.get(detail)!.push(entry);
  }
  return [...byReason]
    .map(([reason, entries]) => ({
      reason,
      count: entries.length,
      examples: entries.slice(0, 3).map(keyName).join(', '),
    }))
    .sort((a, b) => b.count - a.count);
}

/** Where a new include goes: after the one that the ERG has for this purpose, or else after the last of its kind. */
function anchorFor({ grammar }: Patch, role: Role, usual: string): { file: string; path: string; line: number | null } {
  const includes = grammar.sources.includes.filter((include) => include.role === role && include.file === grammar.top);
  const include: Include | undefined = includes.find(({ path }) => basename(path, '.tdl') === usual) ?? includes.at(-1);
  return {
    file: include ? basename(include.file) : 'english.tdl',
    path: include?.path ?? usual,
    line: include?.line ?? null,
  };
}

const markdown = (text: string): string => printable(oneLine(text)).replace(/[\\`*<[\]|&]|(?<![\p{L}\d])_/gu, '\\$&');

/** What the patch covers, how to include it, and what it leaves undone. */
export function reportOn(patch: Patch): string {
  const { name, grammar, lexicon, added, plain, particles, irregulars, semi, unchecked } = patch;
  const gaps = gapsOf(patch);
  const groups = heldBackGroups(gaps);
  const shares = Object.entries(coverageOf(patch)).filter(([, { total }]) => total > 0);
  const cell = (part: number, total: number): string => `${grouped(part)} (${percentage(part, total)})`;
  return compileTemplate(shippedTemplate('patch/report.md.hbs'), { helpers: { markdown, counted } })({
    name,
    grammar: { name: basename(grammar.top), year: grammar.dialect.year, entries: grammar.entries.length },
    corpora: lexicon.header.corpora.map((corpus) => corpus.name).join(', '),
    coverage: shares.map(([unit, { total, before, after }]) => ({
      unit,
      total,
      before: cell(before, total),
      after: cell(after, total),
    })),
    added: added.length,
    heldBack: patch.heldBack.length,
    plain: plain.length,
    newVerbs: plain.filter(({ wordClass }) => wordClass === 'verb').length,
    newParticles: particles
      .filter(({ entry }) => entry)
      .map(({ particle }) => particle)
      .join(', '),
    entriesAnchor: anchorFor(patch, 'entry', 'lexicon'),
    typesAnchor: particles.some(({ newType }) => newType) ? anchorFor(patch, 'type', 'fundamentals') : null,
    triggers: particles.some(({ trigger }) => trigger),
    irregulars: irregulars.length,
    semiFile: semi.length > 0 ? (grammar.semi?.file ?? 'etc/erg.smi') : null,
    gaps: gaps
      .slice(0, SHOWN_GAPS)
      .map(({ entry, action }) => ({ name: keyName(entry), count: entry.count ?? null, action })),
    reasons: groups.slice(0, SHOWN_GAPS),
    unchecked,
  });
}
