import { VpclexError } from '../core/errors.js';
import { annotatedFormats } from './annotated/index.js';
import type { Format, LayoutOptions } from './format.js';
import { jsonLines } from './raw/json-lines.js';
import { html, tei, xml } from './raw/markup.js';
import { lines, text } from './raw/plain.js';
import { csv, tsv } from './raw/table.js';
import { shardFormat } from './shard-format.js';

export interface FormatOptions extends LayoutOptions {
  /** The format of every file. By default each file's is found from its content. */
  readonly from?: string;
}

/** In the order in which they are tried. `text` takes whatever is left. */
const FORMATS: readonly Format[] = [jsonLines, ...annotatedFormats, tei, html, xml, tsv, csv, lines, text];
const RAW_FORMATS = FORMATS.filter((format) => !annotatedFormats.includes(format));

export const formatNames: readonly string[] = FORMATS.map(({ name }) => name);

export function formatNamed(name: string): Format {
  const format = name === shardFormat.name ? shardFormat : FORMATS.find((format) => format.name === name);
  if (format !== undefined) return format;
  throw new VpclexError('usage', `There is no input format called "${name}".`, {
    hint: `Choose from ${formatNames.join(', ')}.`,
  });
}

const GLANCE = 400;
const isBareProse = (stretch: string): boolean => !/[\t<|_/]|\([A-Z]/.test(stretch) && /( [a-z]+){4}/.test(stretch);

/** The format of a file that begins with `sample`. `from` overrides what the content shows, except for a shard. */
export function formatOf(sample: string, file: string, options: FormatOptions = {}): Format {
  if (shardFormat.detect(sample, file)) return shardFormat;
  if (options.from !== undefined) return formatNamed(options.from);
  // Trying every annotated format would double the cost of opening a folder of small texts.
  const isProse = isBareProse(sample.slice(0, GLANCE)) && isBareProse(sample.slice(-GLANCE));
  return (isProse ? RAW_FORMATS : FORMATS).find((format) => format.detect(sample, file, options))!;
}
