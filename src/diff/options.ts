export const DIFF_FORMATS = ['text', 'json', 'tsv', 'markdown', 'html'] as const;
export type DiffFormat = (typeof DIFF_FORMATS)[number];

export const DEFAULT_SIGNIFICANCE = 0.05;

const ENDINGS = { json: /\.json$/i, tsv: /\.tsv$/i, markdown: /\.(md|markdown)$/i, html: /\.html?$/i };

/** The format that a file's name asks for. */
export function diffFormatOfName(name: string): DiffFormat {
  return DIFF_FORMATS.find((format) => format !== 'text' && ENDINGS[format].test(name)) ?? 'text';
}
