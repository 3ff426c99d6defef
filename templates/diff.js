const PAGE = 50;

const byId = (id) => document.getElementById(id);
const { headings, rows, filters, names, examples } = JSON.parse(byId('data').textContent);
const [search, filter, withExamples, table, more] = ['search', 'filter', 'with-examples', 'entries', 'more'].map(byId);

let matches = [];

/** Strings among the children become text nodes, so nothing from a corpus is ever read as markup. */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function sentence(pieces) {
  const node = (piece) => (Array.isArray(piece) ? element('mark', { className: piece[1] }, piece[0]) : piece);
  return element('p', {}, ...pieces.map(node));
}

function side(sentences, index) {
  const content =
    sentences.length > 0 ? sentences.map(sentence) : [element('p', { className: 'muted' }, 'No examples.')];
  return element('div', {}, element('h3', {}, names[index]), ...content);
}

function entry(index) {
  const cells = rows[index].map((text, at) => element('td', { className: headings[at].numeric ? 'number' : '' }, text));
  const body = element('tbody', {}, element('tr', { className: 'entry' }, ...cells));
  if (withExamples.checked && examples[index].some((sentences) => sentences.length > 0)) {
    const sides = element('div', { className: 'sides' }, ...examples[index].map(side));
    body.append(element('tr', {}, element('td', { colSpan: headings.length }, sides)));
  }
  return body;
}

function showMore() {
  const shown = table.tBodies.length;
  table.append(...matches.slice(shown, shown + PAGE).map(entry));
  more.hidden = table.tBodies.length === matches.length;
}

/** Each word of the query must begin a word, so that "transitive" does not find "intransitive". */
const wordStarts = (text) =>
  text
    .toLowerCase()
    .split(/[\s()]+/)
    .filter(Boolean)
    .map((word) => ` ${word}`);
const searchable = rows.map(([name]) => wordStarts(name).join(''));

function update() {
  const query = wordStarts(search.value);
  const exact = rows.findIndex(([name]) => name === search.value);
  const named = (index) => (exact < 0 ? query.every((word) => searchable[index].includes(word)) : index === exact);
  matches = [...rows.keys()].filter(
    (index) => named(index) && (!filter.value || filters[index].includes(filter.value)),
  );
  byId('found').textContent = `${matches.length.toLocaleString('en')} of ${rows.length.toLocaleString('en')}`;
  table.replaceChildren(table.tHead);
  showMore();
}

function choose({ target }) {
  if (!target.dataset.name) return;
  search.value = target.dataset.name;
  filter.value = '';
  update();
  byId('explorer').scrollIntoView();
}

for (const name of [...new Set(filters.flat())].sort()) filter.append(new Option(name, name));
for (const control of [search, filter, withExamples]) control.addEventListener('input', update);
more.addEventListener('click', showMore);
document.querySelector('svg')?.addEventListener('click', choose);
update();
