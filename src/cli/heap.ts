import { setFlagsFromString } from 'node:v8';

/**
 * V8 lets garbage grow to three times the live data. That saves time, but would be most of a large run's memory. So
 * while the process has more than a step's `bytes`, its heap grows by only `percent` between collections. Steps rise.
 */
export function limitGarbage(...steps: readonly { bytes: number; percent: number }[]): void {
  setInterval(() => {
    const used = process.memoryUsage.rss();
    setFlagsFromString(`--heap-growing-percent=${steps.findLast(({ bytes }) => used > bytes)?.percent ?? 100}`);
  }, 500).unref();
}
