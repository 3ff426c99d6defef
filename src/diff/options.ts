export const DIFF_FORMATS = ['text', 'json', 'tsv', 'markdown', 'html'] as const;
export type DiffFormat = (typeof DIFF_FORMATS)[number];

export const DEFAULT_SIGNIFICANCE = 0.05;
