/** The pieces that several views of the report share. */
import type { ComponentChildren, VNode } from 'preact';
import { FRAME_VALENCE, type Key, type Valence, headword, keyName } from '../../src/core/key.js';
import { counted } from '../../src/core/terminal.js';
import type { Decision, Example } from '../../src/lexicon/types.js';
import { exampleParts } from '../../src/render/display.js';
import { type Address, hrefOf } from '../shared/address.js';
import { CopyButton, MarkedText, figure } from '../shared/parts.js';
import { type Cluster, type Item, afterVerb, itemAddress, tokensOf } from './items.js';

export const DECISION_NAMES = { accept: 'accepted', reject: 'rejected', correct: 'corrected', add: 'added' };

export const FrameTag = ({ of }: { of: Key }): VNode => (
  <span class={`tag ${FRAME_VALENCE[of.frame]}`}>{of.frame}</span>
);

export const DecisionTag = ({ of: { decision } }: { of: Pick<Decision, 'decision'> }): VNode | null =>
  decision ? <span class={`tag ${decision}`}>{DECISION_NAMES[decision]}</span> : null;

export function DecisionText({ of }: { of: Decision }): VNode {
  const { correction, definition, note, examples, audit } = of;
  const details = [
    correction && `to ${keyName(correction)}`,
    definition && `definition “${definition}”`,
    note && `note “${note}”`,
    examples && counted(examples.length, 'chosen example'),
    audit && `${audit} in the audit`,
  ];
  return (
    <>
      <DecisionTag of={of} /> {details.filter(Boolean).join('; ')}
    </>
  );
}

export const Headword = ({ of }: { of: Key }): VNode => (
  <>
    <mark class="verb">{of.verb}</mark> <mark>{afterVerb(of)}</mark>
  </>
);

export const KeyName = ({ of }: { of: Key }): VNode => (
  <>
    <span class="word">{headword(of)}</span> <FrameTag of={of} />
  </>
);

export const ItemLink = ({ item }: { item: Item }): VNode => (
  <>
    <a class="word" href={hrefOf(itemAddress(item))}>
      {headword(item)}
    </a>{' '}
    <FrameTag of={item} />
  </>
);

export const placeOf = ({ corpus, document, line }: Example): string =>
  `${document.startsWith(corpus) ? '' : `${corpus}, `}${document}, line ${line}`;

export const Quotation = ({ of }: { of: Example }): VNode => (
  <blockquote>
    <MarkedText parts={exampleParts(of)} />
    <cite>{placeOf(of)}</cite>
  </blockquote>
);

export const Command = ({ text, what = 'the command' }: { text: string; what?: string }): VNode => (
  <div class="code">
    {/* A line may not break after a flag's hyphens. */}
    <pre>{text.split(/(--[\w-]+)/).map((part, at) => (at % 2 === 1 ? <span class="flag">{part}</span> : part))}</pre>
    <CopyButton text={text} what={what} />
  </div>
);

/** A row of large figures, from plural names and values. Absent values are left out. */
export function Figures({ of }: { of: Record<string, number | string | undefined> }): VNode | null {
  const known = Object.entries(of).filter(([, value]) => value !== undefined);
  if (known.length === 0) return null;
  return (
    <dl class="figures">
      {known.map(([name, value]) => (
        <div>
          <dt>{value === 1 ? name.replace(/ies$/, 'y').replace(/s$/, '') : name}</dt>
          <dd>{typeof value === 'string' ? value : figure(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A part of an entry under its heading. */
export const Part = ({ title, children }: { title: string; children: ComponentChildren }): VNode => (
  <>
    <h3>{title}</h3>
    {children}
  </>
);

/** Not "transitive" and "intransitive", which name two of the frames as well. */
const VALENCE_NAMES: readonly (readonly [Valence, string])[] = [
  ['transitive', 'with an object'],
  ['intransitive', 'with no object'],
];

const MEASURES = { entries: (cluster: readonly Item[]) => cluster.length, tokens: tokensOf };

interface BarChartProps {
  readonly clusters: readonly Cluster[];
  readonly unit: keyof typeof MEASURES;
  readonly addressOf: (...cluster: Cluster) => Address;
}

/** A bar for each cluster, divided by valence. Each bar is a link. */
export function BarChart({ clusters, unit, addressOf }: BarChartProps): VNode {
  if (clusters.length === 0) return <p class="muted">Nothing to show.</p>;
  const sizeOf = MEASURES[unit];
  const largest = Math.max(1, ...clusters.map(([, cluster]) => sizeOf(cluster)));
  const bar = ([name, cluster]: Cluster): VNode => {
    const shares = VALENCE_NAMES.map(([valence, words]) => {
      return { valence, words, size: sizeOf(cluster.filter(({ frame }) => FRAME_VALENCE[frame] === valence)) };
    }).filter(({ size }) => size > 0);
    const title = `${name}: ${shares.map(({ size, words }) => `${figure(size)} ${words}`).join(', ')}`;
    return (
      <a class="bar" href={hrefOf(addressOf(name, cluster))} title={title}>
        <span class="word">{name}</span>
        <span class="track">
          {shares.map(({ valence, size }) => (
            <span class={valence} style={{ width: `${(100 * size) / largest}%` }} />
          ))}
        </span>
        <span class="number">{figure(sizeOf(cluster))}</span>
      </a>
    );
  };
  return (
    <>
      <p class="muted chips">
        Number of {unit}
        {VALENCE_NAMES.map(([valence, words]) => (
          <span class={`tag ${valence}`}>{words}</span>
        ))}
      </p>
      {clusters.map(bar)}
    </>
  );
}
