import { setFlagsFromString } from 'node:v8';

/**
 * For long stretches of work that never call `limitGarbage`: while the process has more than `bytes`, its heap grows by
 * only `percent` between collections.
 */
export function slowHeapGrowth(bytes: number, percent: number): void {
  setInterval(() => {
    setFlagsFromString(`--heap-growing-percent=${process.memoryUsage.rss() > bytes ? percent : 100}`);
  }, 500).unref();
}
