import { basename, join } from 'node:path';
import { partitionBy } from '../../core/partition.js';
import { keyName } from '../../core/key.js';
import { counted, grouped, printable } from '../../core/terminal.js';
import type { Entry } from '../../lexicon/index.js';
import { someNames } from '../../render/display.js';
import { compileTemplate, shippedTemplate } from '../../render/template.js';
import { oneLine } from '../../tdl/index.js';
import type { BeforeAndAfter, Check, Comparison } from '../check/findings.js';
import { type Role, anchorFor, isFile, petTopFor } from '../sources.js';
import { type Gap, gapsOf } from './gaps.js';
import type { Patch } from './patch.js';

/** The report is short; `gaps.tsv` has them all. */
const SHOWN_GAPS = 25;
const SHOWN_SENTENCES = 5;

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
const percentage = (part: number, total: number): string => `${(Math.floor((1000 * part) / total) / 10).toFixed(1)}%`;

const GAIN_NAMES = {
  sentence: 'a first parse for a sentence',
  frame: 'a first parse for its frame',
  readings: 'a better reading',
};

function heldBackGroups(gaps: readonly Gap[]): { reason: string; count: number; examples: string }[] {
  const heldBack = gaps.filter(({ action }) => action === 'held back');
  // After a colon comes the sentence that shows it.
  return [...partitionBy(heldBack, ({ detail }) => detail.split(': ')[0])]
    .map(([reason, entries]) => ({
      reason,
      count: entries.length,
      examples: entries
        .slice(0, 3)
        .map(({ entry }) => keyName(entry))
        .join(', '),
    }))
    .sort((a, b) => b.count - a.count);
}

/** Where a new include goes. For a lone lexicon, that is the place that the ERG usually has. */
function includePlace(
  { grammar }: Patch,
  role: Role,
  usual: string,
): { file: string; path: string; line: number | null } {
  const include = anchorFor(grammar.sources, grammar.top, role);
  return {
    file: include ? basename(include.file) : 'english.tdl',
    path: include?.path ?? usual,
    line: include?.line ?? null,
  };
}

const signed = (text: string): string => (text.startsWith('-') ? text : `+${text}`);
const growth = ({ before, after }: BeforeAndAfter): string =>
  before === 0 ? 'none' : signed(`${(100 * (after / before - 1)).toFixed(1)}%`);

/** The sets of sentences that were parsed, without the empty ones. */
function setsOf({ examples, sentences }: Check): (Comparison & { title: string; about: string })[] {
  return [
    {
      ...examples,
      title: 'Corpus sentences',
      about: 'They are short examples of the added entries, so they change far more than running text will.',
    },
    { ...sentences, title: 'Your sentences', about: 'They are those of `--sentences`.' },
  ].filter((set) => set.sentences > 0);
}

function checkData(check: Check): object {
  const { parser, frames, probes, notGenerated } = check;
  const counts = (name: string, { before, after }: BeforeAndAfter): string[] => [
    name,
    grouped(before),
    grouped(after),
    signed(grouped(after - before)),
  ];
  const amounts = (name: string, pair: BeforeAndAfter): string[] => [
    name,
    pair.before.toFixed(1),
    pair.after.toFixed(1),
    growth(pair),
  ];
  return {
    parser,
    frames,
    probes,
    generates: notGenerated !== undefined,
    notGeneratedCount: notGenerated?.size ?? 0,
    notGenerated: [...(notGenerated?.values() ?? [])].slice(0, SHOWN_GAPS),
    sets: setsOf(check).map((set) => ({
      ...set,
      rows: [
        counts('Sentences that parse', set.parsed),
        ...(set.vpcs > 0
          ? [counts(`VPCs, of ${grouped(set.vpcs)}, that have their own entry in a reading`, set.analysed)]
          : []),
        amounts('Mean readings of the sentences that parse both ways', set.readings),
        amounts('CPU seconds', set.seconds),
      ],
      changes: [
        ...set.lost.map((sentence) => ({ kind: 'Lost', sentence })),
        ...set.gained.slice(0, SHOWN_SENTENCES).map((sentence) => ({ kind: 'Gained, for example', sentence })),
      ],
    })),
  };
}

/** The report's main figures, in a few lines for the terminal. */
export function summaryOf(patch: Patch): string[] {
  const { added, heldBack, covered, check } = patch;
  const shares = Object.entries(coverageOf(patch)).filter(([, { total }]) => total > 0);
  const lines = [
    `${counted(added.length, 'entry', 'entries')} added, ${grouped(heldBack.length)} held back, ${grouped(covered.length)} in the grammar already.`,
    ...shares.map(
      ([unit, { total, before, after }]) =>
        `VPC ${unit} that have an entry: ${percentage(before, total)} before, ${percentage(after, total)} after.`,
    ),
  ];
  if (check === undefined) return [...lines, 'No sentence was parsed. --parser has ACE or PET check the patch.'];
  const { parser, frames, probes, notGenerated } = check;
  const failed = `${grouped(frames.dead + frames.overgenerating)} failed and are held back`;
  const silent = notGenerated ? `, and ${grouped(notGenerated.size)} do not generate them all` : '';
  return [
    ...lines,
    `${parser} parsed the frames of ${counted(frames.tried, 'entry', 'entries')}: ${failed}${silent}.`,
    `Probes of newly listed words: of ${grouped(probes.sentences)}, ${grouped(probes.lost.length)} lose their parse.`,
    ...setsOf(check).map(({ title, sentences, gained, lost, limited, vpcs, analysed, readings, seconds }) => {
      const figures = [
        `${grouped(gained.length)} gain a parse`,
        `${grouped(lost.length)} lose one`,
        limited > 0 && `${grouped(limited)} hit a limit`,
        vpcs > 0 && `VPC analyses ${signed(grouped(analysed.after - analysed.before))}`,
        readings.before > 0 && `readings ${growth(readings)}`,
        seconds.before > 0 && `time ${growth(seconds)}`,
      ];
      return `${title}: of ${grouped(sentences)}, ${figures.filter(Boolean).join(', ')}.`;
    }),
  ];
}

const markdown = (text: string): string => printable(oneLine(text)).replace(/[\\`*<[\]|&]|(?<![\p{L}\d])_/gu, '\\$&');

/** What the patch covers, how to include it, and what it leaves undone. */
export function reportOn(patch: Patch): string {
  const { name, grammar, lexicon, added, plain, particles, irregulars, semi, unchecked } = patch;
  const gaps = gapsOf(patch);
  const newTypes = patch.onsets.length > 0 || particles.some(({ newType }) => newType);
  const petTop = petTopFor(grammar.top);
  const groups = heldBackGroups(gaps);
  const shares = Object.entries(coverageOf(patch)).filter(([, { total }]) => total > 0);
  const cell = (part: number, total: number): string => `${grouped(part)} (${percentage(part, total)})`;
  return compileTemplate(shippedTemplate('patch/report.md.hbs'), { helpers: { markdown, counted } })({
    name,
    grammar: { name: basename(grammar.top), year: grammar.dialect.year, entries: grammar.entries.length },
    corpora: someNames(lexicon.header.corpora.map((corpus) => corpus.name)),
    coverage: shares.map(([unit, { total, before, after }]) => ({
      unit,
      total,
      before: cell(before, total),
      after: cell(after, total),
    })),
    added: added.length,
    heldBack: patch.heldBack.length,
    plain: plain.length,
    newWords: patch.newWords.length,
    check: patch.check ? checkData(patch.check) : null,
    newParticles: particles
      .filter(({ entry }) => entry)
      .map(({ particle }) => particle)
      .join(', '),
    entriesAnchor: includePlace(patch, 'entry', 'lexicon'),
    typesAnchor: newTypes ? includePlace(patch, 'type', 'fundamentals') : null,
    petTop: grammar.folder !== undefined && isFile(join(grammar.folder, petTop)) ? petTop : null,
    triggers: particles.some(({ trigger }) => trigger),
    irregulars: irregulars.length,
    semiFile: semi.length > 0 ? (grammar.semi?.file ?? 'etc/erg.smi') : null,
    gaps: gaps.slice(0, SHOWN_GAPS).map(({ entry, action, gain }) => ({
      name: keyName(entry),
      count: entry.count ?? null,
      action: gain ? `${action}: ${GAIN_NAMES[gain]}` : action,
    })),
    reasons: groups.slice(0, SHOWN_GAPS),
    unchecked,
  });
}
