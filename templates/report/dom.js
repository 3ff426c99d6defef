export const byId = (id) => document.getElementById(id);

const present = (value) => value !== undefined && value !== null && value !== false;

/** Sets an element's children. Strings become text nodes, so a corpus can never bring in markup. */
export function fill(parent, ...children) {
  parent.replaceChildren();
  for (const child of children.flat(Infinity)) if (present(child)) parent.append(child);
  return parent;
}

/** `element('a.bar', { href, onclick }, ...children)` */
export function element(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split('.');
  const made = document.createElement(tag);
  if (classes.length > 0) made.className = classes.join(' ');
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') made[name] = value;
    else if (present(value)) made.setAttribute(name, value);
  }
  return fill(made, children);
}

const NUMBER = new Intl.NumberFormat('en', { maximumFractionDigits: 3 });

export const figure = (value) => (value === undefined ? '–' : NUMBER.format(value));

/** A row of large figures, from names and values. Absent values are left out. */
export function figures(values) {
  const known = Object.entries(values).filter(([, value]) => value !== undefined);
  const label = (name, value) => (value === 1 ? name.replace(/ies$/, 'y').replace(/s$/, '') : name);
  const cell = ([name, value]) =>
    element('div', {}, element('dt', {}, label(name, value)), element('dd', {}, figure(value)));
  return known.length > 0 && element('dl.figures', {}, known.map(cell));
}

export const tableRow = (cells) =>
  element(
    'tr',
    {},
    cells.map((cell) => element('td', {}, cell)),
  );

export function table(headings, rows) {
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
