import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { compareKeys, keyName, keyOf } from '../../../src/core/key.js';
import { counted } from '../../../src/core/terminal.js';
import { isBlank } from '../../../src/lexicon/review/decision.js';
import type { Outcome } from '../../../src/lexicon/review/outcome.js';
import type { Decision } from '../../../src/lexicon/types.js';
import { address, amend } from '../../shared/address.js';
import { Pager, pageOf } from '../../shared/parts.js';
import { extracted, items, outcomes } from '../items.js';
import { Command, DECISION_NAMES, DecisionText, Figures, ItemLink, KeyName } from '../parts.js';
import { add, change, decisionOn, once, reviewing } from './actions.js';
import { Incoming } from './incoming.js';
import { KeyForm } from './key-form.js';
import { decisions, unapplied } from './storage.js';

const ROWS_A_PAGE = 50;

const FAULTS: Record<NonNullable<Outcome['fault']>, string> = {
  unmatched: 'matches nothing',
  circular: 'leads round in a circle',
  examples: 'an example is missing',
};

/** The audit has a view of its own. */
const withoutVerdict = (decision: Decision): Decision => ({ ...decision, audit: undefined });

function DecisionRow({ id, decision }: { id: string; decision: Decision }): VNode {
  const [item, fault] = [items.value.get(id), outcomes.value.get(id)?.fault];
  const blank = isBlank(withoutVerdict(decision));
  const undecide = (): void =>
    change([{ ...keyOf(decision), audit: decision.audit }], `Undecided ${keyName(decision)}.`);
  return (
    <tr>
      <td>{item ? <ItemLink item={item} /> : <KeyName of={decision} />}</td>
      <td>
        {blank ? <span class="muted">undecided</span> : <DecisionText of={withoutVerdict(decision)} />}
        {fault && <small class="muted"> {FAULTS[fault]}</small>}
      </td>
      <td class="number">
        {reviewing.value && (
          <button class="small" aria-label={`Undecide ${keyName(decision)}`} disabled={blank} onClick={once(undecide)}>
            Undecide
          </button>
        )}
      </td>
    </tr>
  );
}

function Decisions(): VNode {
  // A row stays while this view is open, so that the next one never moves under the pointer.
  const listed = useRef(new Map<string, Decision>()).current;
  for (const [id, decision] of decisions.value) {
    if (!listed.has(id) && !isBlank(withoutVerdict(decision))) listed.set(id, decision);
  }
  const page = pageOf(
    [...listed].sort(([, a], [, b]) => compareKeys(a, b)),
    ROWS_A_PAGE,
    address.value.page,
  );
  const total = (kind: string): number =>
    [...decisions.value.values()].filter(({ decision }) => decision === kind).length;
  const totals = Object.fromEntries(Object.entries(DECISION_NAMES).map(([kind, name]) => [name, total(kind)]));
  const left = extracted.filter(({ id }) => !decisions.value.get(id)?.decision).length;
  return (
    <div id="decisions" class="card">
      <h2>Decisions</h2>
      <Figures of={{ ...totals, left }} />
      {listed.size === 0 ? (
        <p class="muted">None yet. Start reviewing, and then accept, reject or correct entries under Entries.</p>
      ) : (
        <table aria-label="Decisions">
          <tbody>
            {page.rows.map(([id, key]) => (
              <DecisionRow key={id} id={id} decision={decisionOn(key)} />
            ))}
          </tbody>
        </table>
      )}
      <Pager {...page} onTurn={(page) => amend({ page })} />
    </div>
  );
}

function Applying(): VNode {
  const { length } = unapplied.value;
  const discard = (): void => change(unapplied.value, `Discarded ${counted(length, 'change')}.`);
  return (
    <div class="card">
      <h2>Apply them</h2>
      <p>
        <b>Save</b> writes all your decisions to <code>review.tsv</code>, which a spreadsheet can edit too. Give that
        file to <code>extract</code>, <code>render</code>, <code>patch</code> or <code>release</code>:
      </p>
      <Command text="vpclex render lexicon.json --review review.tsv --out reviewed.json" />
      {length > 0 && (
        <p id="unapplied">
          This page shows {counted(length, 'change')} that its lexicon does not have yet.{' '}
          {reviewing.value && (
            <button class="small" onClick={once(discard)}>
              Discard
            </button>
          )}
        </p>
      )}
    </div>
  );
}

export function ReviewView(): VNode {
  return (
    <section id="review" class="page" aria-label="Review">
      <Decisions />
      <div class="column">
        {reviewing.value ? (
          <>
            <div class="card">
              <h2>Add an entry</h2>
              <KeyForm onKey={add} />
            </div>
            <Incoming />
          </>
        ) : (
          <div class="card">
            <h2>Change them</h2>
            <p>Start reviewing to decide on entries, to add one, or to open a review file.</p>
            <button class="primary" onClick={() => (reviewing.value = true)}>
              Start reviewing
            </button>
          </div>
        )}
        <Applying />
      </div>
    </section>
  );
}
