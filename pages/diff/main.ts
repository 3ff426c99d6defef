import { type Child, byId, element } from '../dom.js';

type Pieces = (string | [string, string])[];

const PAGE = 50;

const { headings, rows, filters, names, examples } = JSON.parse(byId('data').textContent) as {
  headings: { numeric: boolean }[];
  rows: string[][];
  filters: string[][];
  names: string[];
  examples: Pieces[][][];
};
const [search, filter, withExamples, more] = ['search', 'filter', 'with-examples', 'more'].map(byId<HTMLInputElement>);
const table = byId<HTMLTableElement>('entries');

let matches: number[] = [];

function sentence(pieces: Pieces): Child {
  const node = (piece: Pieces[number]): Child =>
    Array.isArray(piece) ? element('mark', { class: piece[1] }, piece[0]) : piece;
  return element('p', {}, ...pieces.map(node));
}

function side(sentences: Pieces[], index: number): Child {
  const content = sentences.length > 0 ? sentences.map(sentence) : [element('p', { class: 'muted' }, 'No examples.')];
  return element('div', {}, element('h3', {}, names[index]), ...content);
}

function entry(index: number): HTMLElement {
  const cells = rows[index].map((text, at) => element('td', { class: headings[at].numeric ? 'number' : '' }, text));
  const body = element('tbody', {}, element('tr', { class: 'entry' }, ...cells));
  if (withExamples.checked && examples[index].some((sentences) => sentences.length > 0)) {
    const sides = element('div', { class: 'sides' }, ...examples[index].map(side));
    body.append(element('tr', {}, element('td', { colSpan: headings.length }, sides)));
  }
  return body;
}

function showMore(): void {
  const shown = table.tBodies.length;
  table.append(...matches.slice(shown, shown + PAGE).map(entry));
  more.hidden = table.tBodies.length === matches.length;
}

/** Each word of the query must begin a word, so that "transitive" does not find "intransitive". */
const wordStarts = (text: string): string[] =>
  text
    .toLowerCase()
    .split(/[\s()]+/)
    .filter(Boolean)
    .map((word) => ` ${word}`);
const searchable = rows.map(([name]) => wordStarts(name).join(''));

function update(): void {
  const query = wordStarts(search.value);
  const exact = rows.findIndex(([name]) => name === search.value);
  const named = (index: number): boolean =>
    exact < 0 ? query.every((word) => searchable[index].includes(word)) : index === exact;
  matches = [...rows.keys()].filter(
    (index) => named(index) && (!filter.value || filters[index].includes(filter.value)),
  );
  byId('found').textContent = `${matches.length.toLocaleString('en')} of ${rows.length.toLocaleString('en')}`;
  table.replaceChildren(table.tHead!);
  showMore();
}

function choose({ target }: Event): void {
  const { name } = (target as SVGElement).dataset;
  if (!name) return;
  search.value = name;
  filter.value = '';
  update();
  byId('explorer').scrollIntoView();
}

for (const name of [...new Set(filters.flat())].sort()) filter.append(new Option(name, name));
for (const control of [search, filter, withExamples]) control.addEventListener('input', update);
more.addEventListener('click', showMore);
document.querySelector('svg')?.addEventListener('click', choose);
update();
