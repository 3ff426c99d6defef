import { setFlagsFromString } from 'node:v8';

/**
 * V8 lets garbage grow to three times the live data. That saves time, but would be most of a large run's memory. So
 * while the process has more than `bytes`, its heap grows by only `percent` between collections.
 */
export function limitGarbage(bytes: number, percent: number): void {
  setInterval(() => {
    setFlagsFromString(`--heap-growing-percent=${process.memoryUsage.rss() > bytes ? percent : 100}`);
  }, 500).unref();
}
