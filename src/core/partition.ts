/** `Map.groupBy`, which Node 20 lacks. */
export function partitionBy<Item, Name>(items: Iterable<Item>, nameOf: (item: Item) => Name): Map<Name, Item[]> {
  const parts = new Map<Name, Item[]>();
  for (const item of items) {
    const name = nameOf(item);
    const part = parts.get(name);
    if (part) part.push(item);
    else parts.set(name, [item]);
  }
  return parts;
}
