export const DIFF_FORMATS = ['text', 'json', 'tsv', 'markdown', 'html'] as const;
export type DiffFormat = (typeof DIFF_FORMATS)[number];

export const DEFAULT_SIGNIFICANCE = 0.05;

/** What a row stands for: an entry; all frames of the same words; or those of a verb and particle, with any preposition. */
export const UNITS = ['entry', 'headword', 'pair'] as const;
export type Unit = (typeof UNITS)[number];

export const LIST_FORMATS = ['text', 'tsv', 'json', 'markdown'] as const;
export type ListFormat = (typeof LIST_FORMATS)[number];
