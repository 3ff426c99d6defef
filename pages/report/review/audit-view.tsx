/** Deals a random sample of the extracted entries, to be judged one by one. */
import { computed, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { entryId, keyName } from '../../../src/core/key.js';
import { counted } from '../../../src/core/terminal.js';
import { FEWEST_JUDGED, auditFrom, auditOrder, auditText, verdictsOn } from '../../../src/lexicon/review/audit.js';
import { FRAME_NOTES } from '../../../src/render/display.js';
import { detailsOf, report } from '../data.js';
import { extracted, items } from '../items.js';
import { useKeys } from '../keys.js';
import { FrameTag, Headword, ItemLink, Quotation } from '../parts.js';
import { change, decisionOn, once, reviewing } from './actions.js';
import { decisions } from './storage.js';

/** Entries are dealt so many at a time. */
const HAND = 50;
const EXAMPLES_SHOWN = 5;

const order = computed(() => auditOrder({ header: report.header, entries: extracted }));
const verdicts = computed(() => verdictsOn(order.value, decisions.value));

const handsAskedFor = signal(1);
const dealt = computed(() =>
  Math.min(extracted.length, HAND * Math.max(handsAskedFor.value, Math.ceil(verdicts.value.length / HAND))),
);
const current = computed(() => (verdicts.value.length < dealt.value ? order.value[verdicts.value.length] : undefined));

function judge(audit: 'right' | 'wrong'): void {
  const item = current.value;
  if (item) change([{ ...decisionOn(item), audit }], `Judged ${keyName(item)} ${audit}.`);
}

/** Shows no confidence and no decision, which would sway the verdict. */
function Hand(): VNode {
  const [item, judged] = [current.value, verdicts.value.length];
  if (!item) {
    const more = Math.min(HAND, extracted.length - judged);
    return (
      <>
        <h2>{counted(judged, 'entry is', 'entries are')} judged</h2>
        {more > 0 && (
          <p>
            <button onClick={() => (handsAskedFor.value = judged / HAND + 1)}>Deal {more} more</button> for a narrower
            interval.
          </p>
        )}
      </>
    );
  }
  if (!reviewing.value) {
    return (
      <>
        <h2>A sample of {dealt.value}</h2>
        <p>
          <button class="primary" onClick={() => (reviewing.value = true)}>
            {judged > 0 ? 'Go on with the audit' : 'Start the audit'}
          </button>
        </p>
      </>
    );
  }
  return (
    <>
      <label class="muted progress">
        Entry {judged + 1} of {dealt.value} <progress value={judged} max={dealt.value} />
      </label>
      <div class="buttons">
        <button id="right" class="accept" onClick={once(() => judge('right'))}>
          Right <kbd class="wide-only">y</kbd>
        </button>
        <button id="wrong" class="reject" onClick={once(() => judge('wrong'))}>
          Wrong <kbd class="wide-only">n</kbd>
        </button>
      </div>
      <div class="heading">
        <h2>
          <Headword of={item} />
        </h2>
      </div>
      <p class="muted">
        <FrameTag of={item} /> {FRAME_NOTES[item.frame].gloss}
      </p>
      {detailsOf(item.id)
        .found?.examples?.slice(0, EXAMPLES_SHOWN)
        .map((example) => (
          <Quotation of={example} />
        ))}
    </>
  );
}

function Result(): VNode {
  const audit = auditFrom(verdicts.value, extracted.length);
  const wrong = verdicts.value.filter((verdict) => verdict.audit === 'wrong');
  const open = wrong.filter(({ decision }) => !decision);
  const reject = (): void =>
    change(
      open.map((verdict) => ({ ...verdict, decision: 'reject' })),
      `Rejected ${counted(open.length, 'entry', 'entries')} that the audit found wrong.`,
    );
  return (
    <div class="card">
      <h2>Result</h2>
      <p id="precision">
        {audit
          ? auditText(audit)
          : `There is none until ${Math.min(FEWEST_JUDGED, extracted.length)} entries are judged.`}
      </p>
      <p class="muted">
        The verdicts are saved with your decisions, and a release that is made with them states this result.
      </p>
      {wrong.length > 0 && <h3>Judged wrong</h3>}
      <div class="chips">
        {wrong.map((verdict) => (
          <span>
            <ItemLink item={items.value.get(entryId(verdict))!} />
          </span>
        ))}
      </div>
      {reviewing.value && open.length > 0 && (
        <p>
          <button onClick={once(reject)}>Reject {counted(open.length, 'entry', 'entries')}</button>
        </p>
      )}
    </div>
  );
}

export function AuditView(): VNode {
  useKeys(({ key, repeat }) => {
    if (!reviewing.value || repeat) return undefined;
    return key === 'y' ? () => judge('right') : key === 'n' ? () => judge('wrong') : undefined;
  });
  return (
    <section id="audit" class="page" aria-label="Audit">
      <div class="card">
        <Hand />
      </div>
      <div class="column">
        <div class="card">
          <h2>How good is this lexicon?</h2>
          <p>
            An audit deals the extracted entries in a random order. An entry is <b>right</b> if one of its sentences has
            this verb, particle and frame, and is more than a free combination of a verb and a direction, such as{' '}
            <i>peer down</i>. Otherwise it is <b>wrong</b>. None can be skipped, since that would flatter the result.
          </p>
        </div>
        <Result />
      </div>
    </section>
  );
}
