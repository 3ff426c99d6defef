import { VpclexError } from '../core/errors.js';
import { annotatedFormats } from './annotated/index.js';
import { requireProse } from './checks.js';
import { documentFormats } from './documents/formats.js';
import { type Format, type LayoutOptions, hasExtension } from './format.js';
import { coca } from './raw/coca.js';
import { json, jsonLines } from './raw/json.js';
import { MARKDOWN_EXTENSIONS, markdown } from './raw/markdown.js';
import { html, tei, xml } from './raw/markup.js';
import { lines, text } from './raw/plain.js';
import { srt, vtt } from './raw/subtitles.js';
import { csv, tsv } from './raw/table.js';
import { shardFormat } from './shard-format.js';

export interface FormatOptions extends LayoutOptions {
  /** The format of every file. By default each file's is found from its content. */
  readonly from?: string;
}

/** In the order in which they are tried. `text` takes whatever is left. */
const FORMATS: readonly Format[] = [
  json,
  jsonLines,
  vtt,
  srt,
  coca,
  ...annotatedFormats,
  tei,
  html,
  xml,
  tsv,
  csv,
  markdown,
  ...documentFormats,
  lines,
  text,
];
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
  // A Markdown file may begin with HTML, or quote any other format.
  if (hasExtension(file, MARKDOWN_EXTENSIONS)) return markdown;
  // Trying every annotated format would double the cost of opening a folder of small texts.
  const isProse = isBareProse(sample.slice(0, GLANCE)) && isBareProse(sample.slice(-GLANCE));
  const format = (isProse ? RAW_FORMATS : FORMATS).find((format) => format.detect(sample, file, options))!;
  if (!isProse && format.prose) requireProse(format.prose(sample), file, format.name);
  return format;
}
