/** How an entry is used, by whom, and what dictionaries say of its words. */
import type { VNode } from 'preact';
import { positionOf } from '../../../src/core/dates.js';
import { counted } from '../../../src/core/terminal.js';
import type { Found } from '../../../src/lexicon/review/correction.js';
import type { Collocate, Reference, Sketch } from '../../../src/lexicon/types.js';
import { figure, rate } from '../../shared/parts.js';
import { TrendChart } from '../../shared/trend-chart.js';
import { report } from '../data.js';
import { Part } from '../parts.js';

const GROUPS_SHOWN = 12;
const FEWEST_FOR_A_TREND = 3;

const INFLECTION_NAMES: Record<keyof Sketch['inflections'], string> = {
  VB: 'base',
  VBP: 'present',
  VBZ: '-s',
  VBD: 'past',
  VBN: 'participle',
  VBG: '-ing',
};

const percent = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`;

/** A name and a figure, with a bar whose full width is a `share` of 1. */
function Share({ name, share, text }: { name: string; share: number; text: string }): VNode {
  return (
    <div class="bar">
      <span class="name" title={name}>
        {name}
      </span>
      <span class="track transitive">{share > 0 && <span style={{ width: `${100 * share}%` }} />}</span>
      <span class="number">{text}</span>
    </div>
  );
}

function Fact({ name, values }: { name: string; values: readonly VNode[] | undefined }): VNode | null {
  if (!values?.length) return null;
  return (
    <>
      <dt>{name}</dt>
      <dd class="chips">{values}</dd>
    </>
  );
}

const collocate = ({ word, count, score }: Collocate): VNode => (
  <span title={`logDice ${score.toFixed(1)}`}>
    <span class="word">{word}</span> <small class="muted">{figure(count)}</small>
  </span>
);

function shares(counts: readonly (readonly [string, number | undefined])[], tokens: number): VNode[] {
  return counts.flatMap(([name, count]) =>
    count ? (
      <span>
        {name} <small class="muted">{percent(count, tokens)}</small>
      </span>
    ) : (
      []
    ),
  );
}

export function SketchPart({ of: { objects, subjects, sketch, repeats } }: { of: Found }): VNode | null {
  if (!sketch?.tokens) return null;
  const { tokens, inflections, passive, directional, placement = [], sampled } = sketch;
  const forms = Object.entries(INFLECTION_NAMES).map(
    ([tag, name]) => [name, inflections[tag as keyof typeof inflections]] as const,
  );
  const placed = placement.filter(({ split, joined }) => split + joined > 0);
  const lengthName = (object: string): string =>
    object === 'pronoun' ? object : `${object} word${object === '1' ? '' : 's'}`;
  return (
    <Part title={`Sketch of ${sampled ? 'a sample of ' : ''}${counted(tokens, 'token')}`}>
      {repeats ? <p class="muted">It leaves out {counted(repeats, 'token')} in repeated sentences.</p> : null}
      <dl id="sketch" class="facts">
        <Fact name="Objects" values={objects?.map(collocate)} />
        <Fact name="Subjects" values={subjects?.map(collocate)} />
        <Fact name="Forms" values={shares(forms, tokens)} />
        <Fact name="Uses" values={shares(Object.entries({ passive, directional }), tokens)} />
      </dl>
      {placed.length > 0 && (
        <details id="placement" class="shares">
          <summary>How often it is split, by the object’s length</summary>
          {placed.map(({ object, split, joined }) => (
            <Share
              name={lengthName(object)}
              share={split / (split + joined)}
              text={`${percent(split, split + joined)} of ${figure(split + joined)}`}
            />
          ))}
        </details>
      )}
    </Part>
  );
}

const { groups: GROUPS = [], grouping, dictionaries = [] } = report.header;

/** The groups in order, if they are numbers or dates. */
const positions = GROUPS.map(({ name }) => positionOf(name));
const hasAxis = !positions.includes(undefined) && new Set(positions).size >= FEWEST_FOR_A_TREND;

export function GroupsPart({ of: { groups } }: { of: Found }): VNode | null {
  if (!groups || GROUPS.length === 0) return null;
  const all = GROUPS.map(({ name, words }, at) => {
    const count = Object.hasOwn(groups, name) ? groups[name] : 0;
    return { name, words, count, position: positions[at] ?? 0, perMillion: (count / (words || 1)) * 1e6 };
  });
  const highest = all.toSorted((a, b) => b.perMillion - a.perMillion);
  return (
    <Part title={`By ${grouping?.field ?? 'group'}, per million words`}>
      <div id="groups" class="shares">
        {hasAxis ? (
          <TrendChart observations={all.toSorted((a, b) => a.position - b.position)} />
        ) : (
          highest
            .slice(0, GROUPS_SHOWN)
            .map(({ name, count, perMillion }) => (
              <Share
                name={name}
                share={perMillion / highest[0].perMillion}
                text={`${rate(perMillion)} (${figure(count)})`}
              />
            ))
        )}
        <small class="muted">
          {!hasAxis &&
            `${all.length > GROUPS_SHOWN ? `The highest ${GROUPS_SHOWN} of ${figure(all.length)}, with` : 'With'} tokens in brackets. `}
          <code>vpclex diff lexicon.json</code> tests whether{' '}
          {hasAxis ? 'the rate rises or falls' : 'the groups really differ'}.
        </small>
      </div>
    </Part>
  );
}

function Senses({ references }: { references: readonly Reference[] }): VNode {
  return references.some(({ definition }) => definition) ? (
    <ol class="senses">
      {references.map(({ id, definition }) => (
        <li>
          {definition} <small class="muted">{id}</small>
        </li>
      ))}
    </ol>
  ) : (
    <p>{references.map(({ id }) => id).join(', ')}</p>
  );
}

export function ReferencesPart({ of: { references = [] } }: { of: Found }): VNode | null {
  if (references.length === 0) return null;
  const [{ lemma }] = references;
  return (
    <Part title={lemma ? `In dictionaries, under “${lemma}”` : 'In dictionaries'}>
      <div id="references">
        <small class="muted">These are the dictionaries’ senses of the words, which the corpus may not have.</small>
        {dictionaries.map(({ id, title, license, url }) => {
          const own = references.filter(({ dictionary }) => dictionary === id);
          return (
            own.length > 0 && (
              <>
                <p>
                  {url.startsWith('https://') ? (
                    <a href={url} rel="noreferrer">
                      {title}
                    </a>
                  ) : (
                    title
                  )}{' '}
                  <small class="muted">{license}</small>
                </p>
                <Senses references={own} />
              </>
            )
          );
        })}
      </div>
    </Part>
  );
}
