/** All that is known of the chosen item. */
import type { VNode } from 'preact';
import { type Key, entryId, keyOf } from '../../../src/core/key.js';
import type { Found } from '../../../src/lexicon/review/correction.js';
import { FRAME_NOTES } from '../../../src/render/display.js';
import type { ReportDetails } from '../../../src/render/report-data.js';
import { address, hrefOf } from '../../shared/address.js';
import { figure } from '../../shared/parts.js';
import { detailsOf, isRelease, report } from '../data.js';
import {
  type Item,
  REASONS,
  commonestFirst,
  entries,
  foundOf,
  clustersOf,
  items,
  outcomes,
  tokensOf,
  verbAddress,
} from '../items.js';
import { Command, DecisionTag, Figures, FrameTag, Headword, ItemLink, Part } from '../parts.js';
import { reviewing } from '../review/actions.js';
import { DecisionButtons, Editor } from '../review/editor.js';
import { Concordance } from './concordance.js';
import { FIRST_LINES } from './filter.js';
import { GroupsPart, ReferencesPart, SketchPart } from './usage.js';

/** Another entry, beside the same list. */
const hrefTo = ({ id }: Item): string => hrefOf({ ...address.value, key: id, ...FIRST_LINES });

const linkTo = (key: Key): VNode => <ItemLink item={items.value.get(entryId(key))!} />;

/** The entries of the same verb and particle. */
function Frames({ item, relatives }: { item: Item; relatives: readonly Item[] }): VNode | null {
  const frames = commonestFirst(
    relatives.filter(
      (other) => other.particle === item.particle && (item.particle ?? other.preposition === item.preposition),
    ),
  );
  if (frames.every(({ id }) => id === item.id)) return null;
  return (
    <ul class="tabs" aria-label="Frames of this headword">
      {frames.map((other) => (
        <li>
          <a href={hrefTo(other)} aria-current={other.id === item.id}>
            {other.frame} {other.preposition && <i>{other.preposition} </i>}
            {other.count !== undefined && <small>{figure(other.count)}</small>}
          </a>
        </li>
      ))}
    </ul>
  );
}

function Standing({ item }: { item: Item }): VNode {
  const { destination, sources = [] } = outcomes.value.get(item.id) ?? {};
  const { status } = item;
  return (
    <>
      {status !== 'entry' && (
        <p class="standing">
          This is no entry, since {REASONS[status]}.{' '}
          {destination && items.value.has(entryId(destination)) ? (
            <>Its tokens are now those of {linkTo(destination)}</>
          ) : (
            !isRelease && 'Accepting it in review makes it one.'
          )}
        </p>
      )}
      {sources.map((source) => (
        <p class="standing">It has the tokens of {linkTo(source)}, which was corrected.</p>
      ))}
    </>
  );
}

/** A column for each method and a row for each feature. */
function Evidence({ of }: { of: ReportDetails['evidence'] }): VNode | null {
  if (!of?.length) return null;
  return (
    <details class="evidence">
      <summary>Evidence of each method</summary>
      <table>
        <thead>
          <tr>
            <th>feature</th>
            {of.map(([method]) => (
              <th>{method}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {report.features.map((name, index) => (
            <tr>
              <td>{name.replace(/[A-Z]/g, ' $&').toLowerCase()}</td>
              {of.map(([, values]) => (
                <td class={values[index] ? undefined : 'muted'}>{values[index] !== null && figure(values[index])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

function Particles({ verb, relatives }: { verb: string; relatives: readonly Item[] }): VNode | null {
  const clusters = clustersOf(relatives, ({ particle, preposition }) => particle ?? preposition, tokensOf);
  if (clusters.length === 0) return null;
  return (
    <Part title={`Particles of “${verb}”`}>
      <div class="chips">
        {clusters.map(([particle, cluster]) => (
          <span>
            <a href={hrefTo(commonestFirst(cluster)[0])}>{particle}</a>{' '}
            {tokensOf(cluster) > 0 && <small class="muted">{figure(tokensOf(cluster))}</small>}
          </span>
        ))}
      </div>
    </Part>
  );
}

export function Detail({ item, onClose }: { item: Item; onClose: () => void }): VNode {
  const { evidence, tdl } = detailsOf(item.id);
  const found = foundOf(item) ?? keyOf(item);
  const { counts, order, definition, note, review, examples = [] }: Found = found;
  const relatives = entries.value.filter(({ verb }) => verb === item.verb);
  const tags = [
    order,
    item.directional && 'free combination',
    item.unlisted && 'in no dictionary',
    isRelease && review && 'checked in review',
  ];
  const { joined, split, passive, documents } = counts ?? {};
  const places = Object.fromEntries(Object.entries({ joined, split, passive, documents }).filter(([, count]) => count));
  return (
    <>
      <div class="heading">
        <button id="close" class="narrow-only" aria-label="Back to the list" onClick={onClose}>
          ←
        </button>
        <h2>
          <Headword of={item} />
        </h2>
        {reviewing.value ? <DecisionButtons item={item} /> : <DecisionTag of={item} />}
      </div>
      {reviewing.value && <Editor item={item} />}
      <Frames item={item} relatives={relatives} />
      <p class="muted about">
        <FrameTag of={item} /> {FRAME_NOTES[item.frame].gloss}{' '}
        {tags.map((tag) => tag && [<span class="tag">{tag}</span>, ' '])}
        <a class="aside" href={hrefOf(verbAddress(item.verb))}>
          All of “{item.verb}”
        </a>
      </p>
      <Standing item={item} />
      {definition && <p class="definition">{definition}</p>}
      {note && <p class="note">{note}</p>}
      <Figures of={{ tokens: item.count, ...places, confidence: item.confidence?.toFixed(2) }} />
      <Concordance item={item} chosen={outcomes.value.get(item.id)?.chosen ? examples : []} />
      <SketchPart of={found} />
      <GroupsPart of={found} />
      <ReferencesPart of={found} />
      <Particles verb={item.verb} relatives={relatives} />
      {tdl && (
        <Part title={`TDL for the ERG of ${report.erg}`}>
          <Command text={tdl} what="the TDL" />
        </Part>
      )}
      <Evidence of={evidence} />
    </>
  );
}
