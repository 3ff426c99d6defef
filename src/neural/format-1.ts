/** Files of model format 1 do not describe their parts. All were made by one release, whose parts were these. */
const PARTS = {
  splitter: { features: 'splitter-1', bits: 13, width: 32, classes: 2 },
  tagger: { features: 'tagger-1', bits: 16, width: 64, classes: 45 },
  chunker: { features: 'chunker-1', bits: 15, width: 32, classes: 10 },
  parser: { features: 'parser-1', bits: 16, width: 96, classes: 47 },
  gate: { features: 'gate-1', bits: 15, width: 32, classes: 2 },
  network: {
    features: 'network-1',
    bits: 14,
    inputWidth: 96,
    stateWidth: 64,
    hiddenWidth: 96,
    outputs: { link: 1, directional: 1, frame: 6, order: 4, tag: 6 },
  },
};

/** A tensor's name, its size in bytes, and its scale. */
export type TensorRow = readonly [string, number, number];

/** The contents line of format 2 that a file of format 1 implies. */
export function fromFormat1(tensors: readonly TensorRow[]): {
  parts: Record<string, { features: string }>;
  tensors: readonly TensorRow[];
} {
  const isPresent = (part: string): boolean =>
    tensors.some(([name]) => name === (part === 'network' ? 'pairs' : `${part}.table`));
  return { parts: Object.fromEntries(Object.entries(PARTS).filter(([part]) => isPresent(part))), tensors };
}
