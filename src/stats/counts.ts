export function increase<K>(counts: Map<K, number>, key: K, by = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + by);
}

/** Counts `value` under `key`. */
export function increaseWithin<K, V>(counts: Map<K, Map<V, number>>, key: K, value: V, by = 1): void {
  if (!counts.has(key)) counts.set(key, new Map());
  increase(counts.get(key)!, value, by);
}

export const total = <K>(counts?: ReadonlyMap<K, number>): number =>
  [...(counts?.values() ?? [])].reduce((sum, count) => sum + count, 0);

/** Most frequent first, and ties in the order they were met. */
export const ranked = <K>(counts: ReadonlyMap<K, number>): [K, number][] => [...counts].sort((a, b) => b[1] - a[1]);
