/** A third of an entry's memory is parts that other entries have too. This keeps one copy of each. */

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

const isSmall = (value: unknown): value is number => typeof value === 'number' && value === (value & 0x3fff);

function sameFields(a: Fields, b: Fields): boolean {
  const [names, others] = [Object.keys(a), Object.keys(b)];
  return names.length === others.length && names.every((name, at) => name === others[at] && a[name] === b[name]);
}

function replaceEach(list: unknown, replacement: (item: Fields) => unknown): void {
  if (!Array.isArray(list)) return;
  for (let at = 0; at < list.length; at++) if (isFields(list[at])) list[at] = replacement(list[at] as Fields);
}

/** Changes entries and omitted keys in place. They have not been checked, so any field may be anything. */
export function compactor(): (item: unknown) => void {
  const known = new Map<unknown, unknown>();
  function first<Part>(name: unknown, part: Part): Part {
    if (!known.has(name)) known.set(name, part);
    return known.get(name) as Part;
  }
  const pair = (value: unknown): unknown =>
    Array.isArray(value) && value.length === 2 && isSmall(value[0]) && isSmall(value[1])
      ? first((value[0] << 14) | value[1], value)
      : value;
  const references = new Map<unknown, Fields>();
  function reference(own: Fields): Fields {
    const earlier = references.get(own.id);
    if (earlier && sameFields(earlier, own)) return earlier;
    references.set(own.id, own);
    return own;
  }
  function example(own: Fields): Fields {
    for (const name of ['verbSpan', 'particleSpan', 'prepositionSpan', 'objectSpan'])
      if (name in own) own[name] = pair(own[name]);
    if (typeof own.corpus === 'string') own.corpus = first(own.corpus, own.corpus);
    return own;
  }
  return (item) => {
    if (!isFields(item)) return;
    replaceEach(item.spread, pair);
    replaceEach(item.references, reference);
    replaceEach(item.examples, example);
    for (const detail of Object.values(item.groupDetails ?? {})) if (isFields(detail)) replaceEach(detail.spread, pair);
  };
}

const STATISTICS = ['spread', 'groups', 'groupDetails', 'objects', 'subjects', 'sketch', 'references', 'evidence'];

/** Empties the fields that tell how a key is used and how it was found. `delete` would make the object larger. */
export function dropStatistics(item: unknown): void {
  if (isFields(item)) for (const name of STATISTICS) if (name in item) item[name] = undefined;
}
