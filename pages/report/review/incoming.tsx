/** Takes in decisions from a file or another report, after showing what they would change. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { VpclexError } from '../../../src/core/errors.js';
import { entryId } from '../../../src/core/key.js';
import { counted } from '../../../src/core/terminal.js';
import { conflictBetween, joinDecisions, sameDecision } from '../../../src/lexicon/review/decision.js';
import { parseReview } from '../../../src/lexicon/review/file.js';
import type { Decision } from '../../../src/lexicon/types.js';
import { Pager, pageOf } from '../../shared/parts.js';
import { items } from '../items.js';
import { DecisionText, KeyName } from '../parts.js';
import { change, decisionOn, once } from './actions.js';
import { decisionsElsewhere } from './storage.js';

const ROWS_A_PAGE = 50;

interface Offer {
  readonly name: string;
  readonly decisions: readonly Decision[];
  readonly warnings?: readonly string[];
}

/** Spreadsheets save text as UTF-8, as UTF-16 with a mark, or in Windows-1252. */
function textOf(bytes: Uint8Array): string {
  const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8').decode(bytes);
  return (text.includes('\ufffd') ? new TextDecoder('windows-1252').decode(bytes) : text).replace(/\r\n?/g, '\n');
}

/** A review of every entry of a large lexicon is a few megabytes. */
const MOST_MEGABYTES = 50;

async function offerIn(file: File): Promise<Offer> {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new VpclexError('too-large', `has over ${MOST_MEGABYTES} MB, too much for a review.`, { file: file.name });
  }
  const text = textOf(new Uint8Array(await file.arrayBuffer()));
  return { name: file.name, ...parseReview([{ file: file.name, text }]) };
}

function Preview({ offer, onClose }: { offer: Offer; onClose: () => void }): VNode {
  // Every row that does not conflict starts as taken. These are the ids whose boxes have been changed.
  const [flipped, setFlipped] = useState<ReadonlySet<string>>(new Set());
  const [pageNumber, setPageNumber] = useState('');
  const rows = offer.decisions
    .map((theirs) => {
      const [id, ours] = [entryId(theirs), decisionOn(theirs)];
      const conflicts = conflictBetween(ours, theirs) !== undefined;
      return { id, ours, theirs, conflicts, joined: joinDecisions(ours, theirs), taken: conflicts === flipped.has(id) };
    })
    .filter(({ ours, joined }) => !sameDecision(ours, joined))
    .sort((a, b) => Number(b.conflicts) - Number(a.conflicts));
  const taken = rows.filter((row) => row.taken).map(({ joined }) => joined);
  const conflicts = rows.filter((row) => row.conflicts).length;
  const page = pageOf(rows, ROWS_A_PAGE, pageNumber);
  const flip = (id: string): void =>
    setFlipped(new Set(flipped.has(id) ? [...flipped].filter((other) => other !== id) : [...flipped, id]));
  const take = (): void => {
    change(taken, `Took ${counted(taken.length, 'decision')} from ${offer.name}.`);
    onClose();
  };
  return (
    <div id="preview">
      <h3>From {offer.name}</h3>
      {offer.warnings?.map((warning) => (
        <p class="warning">{warning}</p>
      ))}
      <p>
        {rows.length - conflicts} new, {offer.decisions.length - rows.length} the same as yours, and {conflicts} in
        conflict with yours.{conflicts > 0 && ' Yours stay unless you tick theirs.'}
      </p>
      <div class="buttons">
        <button class="primary" disabled={taken.length === 0} onClick={once(take)}>
          Take {counted(taken.length, 'decision')}
        </button>
        <button onClick={onClose}>Cancel</button>
      </div>
      {rows.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>Entry</th>
              <th>Theirs</th>
              <th>Yours</th>
            </tr>
          </thead>
          <tbody>
            {page.rows.map(({ id, ours, theirs, conflicts, taken }) => (
              <tr key={id} class={conflicts ? 'conflict' : undefined}>
                <td>
                  <label>
                    <input type="checkbox" checked={taken} onChange={() => flip(id)} /> <KeyName of={theirs} />
                  </label>
                  {!items.value.has(id) && theirs.decision !== 'add' && (
                    <small class="muted"> not in this lexicon</small>
                  )}
                </td>
                <td>
                  <DecisionText of={theirs} />
                </td>
                <td>
                  <DecisionText of={ours} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Pager {...page} onTurn={setPageNumber} />
    </div>
  );
}

export function Incoming(): VNode {
  const [offer, setOffer] = useState<Offer>();
  const [problem, setProblem] = useState('');
  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      setOffer(await offerIn(file));
      setProblem('');
    } catch (error) {
      setProblem((error as Error).message);
    }
    input.value = '';
  };
  const elsewhere = decisionsElsewhere();
  return (
    <div class="card">
      <h2>Take in other decisions</h2>
      {offer ? (
        <Preview offer={offer} onClose={() => setOffer(undefined)} />
      ) : (
        <>
          <p class="muted">You see what they would change before anything is taken.</p>
          <label class="file">
            Open a review file{' '}
            <input
              id="open"
              type="file"
              accept=".tsv,.csv,.txt"
              onChange={({ currentTarget }) => void open(currentTarget)}
            />
          </label>
          {problem && (
            <p class="warning lines" role="alert">
              {problem}
            </p>
          )}
          {elsewhere.length > 0 && <h3>Held by this browser</h3>}
          {elsewhere.map(({ name, sameCorpora, decisions }) => (
            <p class="elsewhere">
              <span>{name}</span>
              <button
                class="small"
                onClick={() =>
                  setOffer({
                    name,
                    decisions,
                    warnings: sameCorpora ? [] : ['These may have been made on other corpora.'],
                  })
                }
              >
                Look at {counted(decisions.length, 'decision')}
              </button>
            </p>
          ))}
        </>
      )}
    </div>
  );
}
