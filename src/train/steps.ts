/** The steps of a full training, in order. Each reads what the ones before it wrote. */
export const STEPS = [
  'language',
  'ratios',
  'tokens',
  'precedents',
  'shortcut',
  'frames',
  'entries',
  'exemplars',
] as const;
export type Step = (typeof STEPS)[number];

export type TrainingLog = (message: string) => void;
