import { precompiled, require } from '../io/precompiled.js';

/** An element in xmlbuilder2's object notation: `{ gram: { '@type': 'pos', '#': 'verb' } }`. */
export type Shape = Readonly<Record<string, unknown>>;

/** Finished XML, which is inserted as it is. Plain strings are always escaped. */
export interface Markup {
  readonly xml: string;
}

type Value = string | number | Markup;

const REFERENCES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\t': '&#9;',
  '\n': '&#10;',
  '\r': '&#13;',
};

/** Markup, and what XML 1.0 cannot or should not hold: controls, lone surrogates and two non-characters. */
const UNSAFE = /[&<>"\p{Cc}\p{Cs}\ufffe\uffff]/gu;

/** A quicker test, which most text passes. */
const SUSPECT = /[^ !#-%'-;=?-~\xa0-\ud7ff]/;

function xmlOf(value: Value): string {
  if (typeof value === 'object') return value.xml;
  if (typeof value === 'number') return String(value);
  if (!SUSPECT.test(value)) return value;
  return value.replace(UNSAFE, (character) => REFERENCES[character] ?? '\ufffd');
}

/**
 * Serialises a shape once, and returns a function that fills its `{slots}`. A DOM for every entry would cost several
 * times as much, and xmlbuilder2 lets text such as `AT&T;` through unescaped. With `depth`, the shape is indented to
 * stand that deep; leave it out for mixed content, whose text indenting would change.
 */
export function stencil<Slot extends string = never>(
  shape: Shape,
  depth?: number,
): (values: Readonly<Record<Slot, Value>>) => Markup {
  const layout = depth === undefined ? {} : { prettyPrint: true, offset: depth };
  const serialised = (): string => (require('xmlbuilder2') as typeof import('xmlbuilder2')).fragment(shape).end(layout);
  const pieces = precompiled(JSON.stringify([shape, layout]), serialised)
    .trimStart()
    .split(/\{(\w+)\}/);
  return (values) => {
    let xml = pieces[0];
    for (let at = 1; at < pieces.length; at += 2) xml += xmlOf(values[pieces[at] as Slot]) + pieces[at + 1];
    return { xml };
  };
}

/** Text and elements run together. */
export function inline(values: readonly Value[]): Markup {
  let xml = '';
  for (const value of values) xml += xmlOf(value);
  return { xml };
}

const marginOf = (depth: number): string => `\n${'  '.repeat(depth)}`;

/** The children of an element that stands `depth` deep, one a line. Absent ones are left out. */
export function children(depth: number, elements: readonly (Markup | undefined | false)[]): Markup {
  const margin = marginOf(depth);
  let xml = '';
  for (const element of elements) if (element) xml += `${margin}  ${element.xml}`;
  return { xml: xml + margin };
}

/** A document, a piece at a time. `around` puts its argument where `elements` are to stand, as `children` would. */
export function* xmlDocument(
  around: (content: Markup) => Markup,
  depth: number,
  elements: Iterable<Markup>,
): Iterable<string> {
  // No other text can hold this character, since it is escaped.
  const [before, after] = around({ xml: '\0' }).xml.split('\0');
  const margin = marginOf(depth);
  yield `<?xml version="1.0" encoding="UTF-8"?>\n${before}`;
  for (const element of elements) yield `${margin}  ${element.xml}`;
  yield `${margin}${after}\n`;
}
