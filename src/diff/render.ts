import { BOOLEAN, checkOptions, numberFrom, oneOf } from '../core/options.js';
import type { Diff } from './diff.js';
import { DIFF_FORMATS, type DiffFormat } from './options.js';
import { resultJson, resultRows } from './output/data.js';
import { summaryMarkdown } from './output/markdown.js';
import { summarise } from './output/summary.js';
import { summaryText } from './output/text.js';
import type { NamedLexicon } from './sources.js';
import type { Table } from './table.js';

export interface RenderDiffOptions {
  readonly to?: DiffFormat;
  /** The most rows in each list of a summary. JSON, TSV and the table in the HTML hold every entry. */
  readonly top?: number;
  /** Colours the text, where the terminal and `NO_COLOR` allow it. */
  readonly colour?: boolean;
}

/** Writes out a comparison of `lexicons`, from which the HTML takes its examples. */
export async function renderDiff(
  result: Diff | Table,
  lexicons: readonly NamedLexicon[],
  options: RenderDiffOptions = {},
): Promise<string> {
  checkOptions(options, { to: oneOf(DIFF_FORMATS), top: numberFrom(1), colour: BOOLEAN });
  const { to = 'text', top, colour = false } = options;
  switch (to) {
    case 'text':
      return summaryText(summarise(result, top), colour);
    case 'markdown':
      return summaryMarkdown(summarise(result, top));
    case 'json':
      return resultJson(result);
    case 'tsv':
      return (await import('../render/tsv.js')).spreadsheetTsv(resultRows(result));
    case 'html':
      return (await import('./output/html.js')).resultHtml(result, summarise(result, top), lexicons);
  }
}
