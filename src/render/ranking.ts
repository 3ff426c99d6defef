import { RANK_FORMATS, type RankFormat } from '../collocation/options.js';
import type { RankedVerb } from '../collocation/rank.js';
import { oneOf, requireValue } from '../core/options.js';
import { aligned, grouped } from '../core/terminal.js';
import type { Example } from '../lexicon/types.js';
import { spreadsheetTsv } from './tsv.js';

/** Code points of an example that the table shows, and how many of them may precede the verb. */
const EXCERPT = { length: 56, before: 12 };

function excerpt({ text, verbSpan }: Example): string {
  const points = [...text];
  const start = points.lastIndexOf(' ', Math.max(verbSpan[0] - EXCERPT.before, 0)) + 1;
  const end = start + EXCERPT.length;
  const shown = points.slice(start, end).join('');
  return (start > 0 ? '… ' : '') + (end < points.length ? shown.replace(/\s+\S*$/, ' …') : shown);
}

function table(verbs: readonly RankedVerb[]): string {
  const headings = ['rank', 'verb', 'count', 'score', 'type', 'valence', 'example'].map((text) => ({
    text,
    numeric: ['rank', 'count', 'score'].includes(text),
  }));
  const rows = verbs.map(({ verb, particles, count, score, type, valence, example }, i) => [
    String(i + 1),
    [verb, ...particles].join(' '),
    grouped(count),
    score.toFixed(2),
    type,
    valence,
    example === undefined ? '' : excerpt(example),
  ]);
  return `${aligned({ headings, rows }).join('\n')}\n`;
}

function tsv(verbs: readonly RankedVerb[]): string {
  const rows = verbs.map(({ verb, particles, count, lambda, sigma, score, type, valence, example }) => {
    const figures = [lambda, sigma, score].map((figure) => Number(figure.toFixed(4)));
    return [verb, particles.join(' '), count, ...figures, type, valence, example?.text];
  });
  return spreadsheetTsv([
    ['verb', 'particles', 'count', 'lambda', 'sigma', 'score', 'type', 'valence', 'example'],
    ...rows,
  ]);
}

const jsonl = (verbs: readonly RankedVerb[]): string => verbs.map((verb) => `${JSON.stringify(verb)}\n`).join('');

export function formatRanking(verbs: readonly RankedVerb[], format: RankFormat): string {
  requireValue('The format', format, oneOf(RANK_FORMATS));
  return { table, tsv, jsonl }[format](verbs);
}
