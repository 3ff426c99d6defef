export type Child = Node | string | false | null | undefined | readonly Child[];

export const byId = <Found = HTMLElement>(id: string): Found => document.getElementById(id) as Found;

const present = (value: unknown): boolean => value !== undefined && value !== null && value !== false;

/** Sets an element's children. Strings become text nodes, so a corpus can never bring in markup. */
export function fill(parent: HTMLElement, ...children: Child[]): HTMLElement {
  parent.replaceChildren();
  for (const child of (children as unknown[]).flat(Infinity)) if (present(child)) parent.append(child as Node);
  return parent;
}

/** `element('a.bar', { href, onclick }, ...children)` */
export function element(selector: string, attributes: Record<string, unknown>, ...children: Child[]): HTMLElement {
  const [tag, ...classes] = selector.split('.');
  const made = document.createElement(tag);
  if (classes.length > 0) made.className = classes.join(' ');
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') Object.assign(made, { [name]: value });
    else if (present(value)) made.setAttribute(name, String(value));
  }
  return fill(made, children);
}

const NUMBER = new Intl.NumberFormat('en', { maximumFractionDigits: 3 });

export const figure = (value?: number): string => (value === undefined ? '–' : NUMBER.format(value));

/** A row of large figures, from names and values. Absent values are left out. */
export function figures(values: Record<string, number | undefined>): Child {
  const known = Object.entries(values).filter(([, value]) => value !== undefined);
  const label = (name: string, value?: number): string =>
    value === 1 ? name.replace(/ies$/, 'y').replace(/s$/, '') : name;
  const cell = ([name, value]: [string, number | undefined]): Child =>
    element('div', {}, element('dt', {}, label(name, value)), element('dd', {}, figure(value)));
  return known.length > 0 && element('dl.figures', {}, known.map(cell));
}

export const tableRow = (cells: Child[]): Child =>
  element(
    'tr',
    {},
    cells.map((cell) => element('td', {}, cell)),
  );

export function table(headings: string[], rows: Child[][]): Child {
  const head = element(
    'thead',
    {},
    element(
      'tr',
      {},
      headings.map((name) => element('th', {}, name)),
    ),
  );
  return element('div.scrolls', {}, element('table', {}, head, element('tbody', {}, rows.map(tableRow))));
}
