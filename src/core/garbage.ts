import { getHeapStatistics } from 'node:v8';

/** A heap is collected once it has grown by both amounts. A large process gives up more time for less memory. */
const GROWTH = { usual: { share: 0.8, bytes: 80e6 }, large: { share: 0.12, bytes: 20e6 } };
const LARGE_PROCESS_BYTES = 680e6;
const MILLISECONDS_BETWEEN_LOOKS = 50;

/** V8 begins a collection whenever buffers have grown by this much. One that is never touched takes no memory. */
const BUFFER_BYTES = 65 << 20;

let lastLook = 0;
let leastUsed = Infinity;

/**
 * Left to itself, V8 lets garbage grow to three times the live data, which would be most of a large run's memory. Its
 * flags belong to the caller's process, so this only brings collections forward. Long loops call it as they go.
 */
export function limitGarbage(): void {
  const now = performance.now();
  if (now - lastLook < MILLISECONDS_BETWEEN_LOOKS) return;
  lastLook = now;
  const used = getHeapStatistics().used_heap_size;
  leastUsed = Math.min(leastUsed, used);
  const { share, bytes } = process.memoryUsage.rss() < LARGE_PROCESS_BYTES ? GROWTH.usual : GROWTH.large;
  if (used - leastUsed < Math.max(bytes, share * leastUsed)) return;
  leastUsed = used;
  new ArrayBuffer(BUFFER_BYTES);
}
