/** An entry's sentences: to read, to page and sort through where there are many, and to choose among. */
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { compareText, keyName } from '../../../src/core/key.js';
import { counted } from '../../../src/core/terminal.js';
import type { Example } from '../../../src/lexicon/types.js';
import { type ExamplePart, exampleParts } from '../../../src/render/display.js';
import { address, amend } from '../../shared/address.js';
import { CopyButton, MarkedText, Pager, figure, pageOf } from '../../shared/parts.js';
import { folded } from '../../shared/search.js';
import { isRelease, report } from '../data.js';
import { type Item, examplesOf, foundOf, isFree } from '../items.js';
import { Command, Part, Quotation, placeOf } from '../parts.js';
import { annotate, reviewing } from '../review/actions.js';

const LINES_A_PAGE = 20;

/** Fewer are read at a glance, and need no sorting. */
const FEWEST_SORTED = 8;

const CORPORA_NAMED = 3;

/** What stands before the verb, and the verb with all that follows. */
function sides(example: Example): [ExamplePart[], ExamplePart[]] {
  const parts = exampleParts(example);
  const verb = parts.findIndex(({ role }) => role === 'verb');
  return [parts.slice(0, verb), parts.slice(verb)];
}

const wordsIn = (parts: readonly ExamplePart[]): string[] =>
  folded(parts.map(({ text }) => text).join('')).match(/[\p{L}\p{N}']+|[.,;:!?]/gu) ?? [];

/** Each order's label, and the text that a line is sorted by. Those with `aligned` line the verbs up. */
const ORDERS = new Map<string, { label: string; textOf: (example: Example) => string; aligned?: true }>([
  ['', { label: 'best first', textOf: () => '' }],
  ['left', { label: 'words before', textOf: (line) => wordsIn(sides(line)[0]).reverse().join(' '), aligned: true }],
  ['right', { label: 'words after', textOf: (line) => wordsIn(sides(line)[1].slice(1)).join(' '), aligned: true }],
  ['form', { label: 'verb form', textOf: (line) => wordsIn(sides(line)[1]).join(' '), aligned: true }],
  [
    'place',
    { label: 'place', textOf: ({ corpus, document, line }) => `${corpus}\n${document}\n${String(line).padStart(12)}` },
  ],
]);

const shellWord = (word: string): string => (/^[\w./+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

function commandFor(item: Item): string {
  const { verb, particle } = item;
  const { corpora, settings } = report.header;
  const names =
    corpora.length > 0 && corpora.length <= CORPORA_NAMED
      ? corpora.map(({ name }) => name.replace(/^-/, './-'))
      : ['CORPUS'];
  const options = [
    '--verb',
    verb,
    ...(particle ? ['--particle', particle] : []),
    ...(settings?.frames === 'all' ? ['--frames', 'all'] : []),
    ...(settings && settings.method !== 'combined' ? ['--method', settings.method] : []),
    ...(isFree(item) ? ['--directional'] : []),
  ];
  return ['vpclex', 'identify', ...names, ...options, '--to', 'kwic'].map(shellWord).join(' ');
}

function Aligned({ of }: { of: Example }): VNode {
  const [left, right] = sides(of);
  return (
    <blockquote class="aligned" title={`${of.text}\n${placeOf(of)}`}>
      <span>
        <span>
          <MarkedText parts={left} />
        </span>
      </span>
      <span>
        <MarkedText parts={right} />
      </span>
    </blockquote>
  );
}

function Controls(): VNode {
  const { lines = '', containing = '' } = address.value;
  return (
    <div class="fields">
      <label>
        Sort by
        <select
          name="lines"
          value={lines}
          onInput={({ currentTarget }) => amend({ lines: currentTarget.value, page: undefined })}
        >
          {[...ORDERS].map(([value, { label }]) => (
            <option value={value}>{label}</option>
          ))}
        </select>
      </label>
      <label class="wide">
        Only lines with
        <input
          name="containing"
          type="search"
          value={containing}
          autocapitalize="none"
          onInput={({ currentTarget }) => amend({ containing: currentTarget.value, page: undefined })}
        />
      </label>
    </div>
  );
}

/** `chosen` are the examples that the lexicon will keep, where a review has chosen any. */
export function Concordance({ item, chosen }: { item: Item; chosen: readonly Example[] }): VNode | null {
  const all = examplesOf(item);
  const { lines = '', containing = '', page: pageNumber } = address.value;
  const { textOf, aligned } = ORDERS.get(lines) ?? ORDERS.get('')!;
  const sorted = useMemo(
    () =>
      all
        .map((example) => ({ example, by: textOf(example), text: folded(example.text) }))
        .sort((a, b) => compareText(a.by, b.by)),
    [all, textOf],
  );
  if (all.length === 0) return null;
  const sought = folded(containing).trim();
  const found = sorted.filter(({ text }) => text.includes(sought)).map(({ example }) => example);
  const page = pageOf(found, LINES_A_PAGE, pageNumber);
  const { count = all.length } = foundOf(item) ?? {};

  const toggle = (example: Example): void => {
    const others = chosen.filter(({ text }) => text !== example.text);
    const kept = others.length < chosen.length ? others : [...chosen, example];
    const text =
      kept.length > 0
        ? `Chose ${counted(kept.length, 'example')} for ${keyName(item)}.`
        : `Chose no example for ${keyName(item)}, so it keeps all.`;
    annotate(item, { examples: kept.map(({ text }) => text) }, text);
  };
  const line = (example: Example, Text = Quotation): VNode => (
    <li>
      {reviewing.value && item.status === 'entry' && (
        <input
          type="checkbox"
          aria-label="Choose this example"
          title="Choose this example"
          checked={chosen.some(({ text }) => text === example.text)}
          onChange={() => toggle(example)}
        />
      )}
      <Text of={example} />
      <CopyButton text={example.text} what="this example" />
    </li>
  );
  const chosenLines = chosen.length > 0 && (
    <Part title={`Chosen for the lexicon: ${chosen.length}`}>
      <ul id="chosen" class="lines">
        {chosen.map((example) => line(example))}
      </ul>
    </Part>
  );
  // While they are being chosen they stand below, so that no box moves under the pointer.
  return (
    <>
      {!reviewing.value && chosenLines}
      <Part
        title={`Concordance: ${all.length < count ? `${figure(all.length)} of` : count > 1 ? 'all' : ''} ${counted(count, 'line')}`}
      >
        {all.length >= FEWEST_SORTED && <Controls />}
        {sought && (
          <p class="muted" role="status">
            {counted(found.length, 'line has', 'lines have')} that.
          </p>
        )}
        <ul id="concordance" class="lines">
          {page.rows.map((example) => line(example, aligned ? Aligned : Quotation))}
        </ul>
        <Pager {...page} onTurn={(page) => amend({ page })} />
        {all.length < count && !isRelease && (
          <>
            <p class="muted">
              For the rest, extract with <code class="flag">--examples all</code>, or list the lines of all its frames:
            </p>
            <Command text={commandFor(item)} />
          </>
        )}
      </Part>
      {reviewing.value && chosenLines}
    </>
  );
}
