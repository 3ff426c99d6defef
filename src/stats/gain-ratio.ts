/** TiMBL's gain ratio for a numeric feature. */

/** How many exemplars share something, and how many of them are positive. */
export interface ClassCounts {
  positives: number;
  total: number;
}

/** TiMBL's default. */
const BINS = 20;

/** `byValue` has the counts for each distinct value of the feature. */
export function gainRatio(byValue: ReadonlyMap<number, ClassCounts>): number {
  const bins = binned([...byValue].sort(([a], [b]) => a - b).map(([, counts]) => counts));
  const all = sumOf(bins);
  let gain = classEntropy(all);
  let splitInformation = 0;
  for (const bin of bins) {
    const share = bin.total / all.total;
    gain -= share * classEntropy(bin);
    splitInformation += information(share);
  }
  return splitInformation > 0 ? Math.max(0, gain) / splitInformation : 0;
}

export function sumOf(groups: readonly ClassCounts[]): ClassCounts {
  const sum = { positives: 0, total: 0 };
  for (const { positives, total } of groups) {
    sum.positives += positives;
    sum.total += total;
  }
  return sum;
}

/** Each bin takes the same number of distinct values, and the first bins one more until none is left over. */
function binned(values: readonly ClassCounts[]): ClassCounts[] {
  const size = Math.floor(values.length / BINS);
  const start = (bin: number): number => bin * size + Math.min(bin, values.length % BINS);
  return Array.from({ length: Math.min(BINS, values.length) }, (_, bin) =>
    sumOf(values.slice(start(bin), start(bin + 1))),
  );
}

const information = (share: number): number => (share > 0 ? -share * Math.log2(share) : 0);

const classEntropy = ({ positives, total }: ClassCounts): number =>
  information(positives / total) + information(1 - positives / total);
