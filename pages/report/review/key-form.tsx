/** The form for a key that is added, or that another is corrected to. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { FRAMES, type Key, PARTICLES, entryId, keyName, keyOf, takesPreposition } from '../../../src/core/key.js';
import { IRREGULAR_VERBS } from '../../../src/english/irregular-verbs.js';
import { tidyWord } from '../../../src/lexicon/review/decision.js';
import { destinationOf } from '../../../src/lexicon/review/outcome.js';
import { keyProblem } from '../../../src/lexicon/rules.js';
import { FRAME_NOTES } from '../../../src/render/display.js';
import { formsOf } from '../../shared/search.js';
import { report } from '../data.js';
import { type Item, REASONS, items } from '../items.js';
import { decisions } from './storage.js';

const WORDS = ['verb', 'particle', 'preposition'] as const;

/** "sauté", "o'er" and "double-check", but not "123" or "!!". */
const WORD = /^\p{L}[\p{L}\p{M}]*(?:['-][\p{L}\p{M}]+)*$/u;

/** Why the key cannot be taken. Words that `original` has are the corpus's own, and pass. */
function refusal(key: Key, original?: Item): string | undefined {
  if (!key.verb) return 'Give a verb.';
  if (key.verb !== original?.verb && key.verb.includes(' '))
    return 'The verb is one word. Its particle has a field of its own.';
  const odd = WORDS.map((field) => key[field] !== original?.[field] && key[field]).find(
    (word) => word && !WORD.test(word),
  );
  if (odd) return `“${odd}” is not one word of letters.`;
  const problem = keyProblem(key);
  if (problem) return `That cannot be: ${problem}.`;
  if (!original)
    return items.value.get(entryId(key))?.status === 'entry' ? `${keyName(key)} is an entry already.` : undefined;
  if (entryId(key) === original.id) return 'That is the key which it has now.';
  const corrected = new Map(decisions.value).set(original.id, { ...original, correction: key });
  return destinationOf(original, corrected)
    ? undefined
    : `${keyName(key)} has been corrected to this entry. Undecide that first.`;
}

/** What may be a slip, and so must be confirmed. */
function doubts(key: Key, original?: Item): string[] {
  const { verb, particle } = key;
  const entries = [...items.value.values()].filter(({ status }) => status === 'entry');
  const verbs = new Set([...entries.map((entry) => entry.verb), ...IRREGULAR_VERBS]);
  const found: string[] = [];
  if (verb !== original?.verb && !verbs.has(verb)) {
    const lemma = [...verbs].find((other) => formsOf(other, report.forms).includes(verb));
    if (lemma) found.push(`“${verb}” is a form of “${lemma}”, and an entry has the plain verb.`);
    else if (/[aeiouy].*(?:[^e]ed|ing|[^su]s)$/.test(verb))
      found.push(`“${verb}” looks inflected, and an entry has the plain verb.`);
  }
  const particles = report.header.settings?.particles ?? [];
  if (particle && particle !== original?.particle && ![...PARTICLES, ...particles].includes(particle)) {
    found.push(`“${particle}” is not a known particle.`);
  }
  const { status } = items.value.get(entryId(key)) ?? {};
  if (status === 'rejected' || status === 'corrected') {
    const effect = original ? 'These tokens will go the same way.' : 'Adding it overturns that.';
    found.push(`${keyName(key)} is no entry, since ${REASONS[status]}. ${effect}`);
  }
  return found;
}

interface Props {
  /** The item that is being corrected. */
  readonly original?: Item;
  readonly onKey: (key: Key) => void;
  readonly onCancel?: () => void;
}

export function KeyForm({ original, onKey, onCancel }: Props): VNode {
  const [draft, setDraft] = useState<Key>(original ? keyOf(original) : { verb: '', frame: 'transitive' });
  const [objection, setObjection] = useState<{ text: string; final: boolean }>();
  const form = useRef<HTMLFormElement>(null);
  const focusVerb = (): void => form.current?.querySelector('input')?.focus();
  useLayoutEffect(() => original && focusVerb(), []);

  const word = (text?: string): string => tidyWord(text?.replace(/\p{Cf}/gu, '').replaceAll('’', "'"));
  const key = keyOf({
    verb: word(draft.verb),
    particle: word(draft.particle),
    frame: draft.frame,
    preposition: takesPreposition(draft.frame) ? word(draft.preposition) : undefined,
  });
  const edit = (field: keyof Key, value: string): void => {
    setDraft((before) => ({ ...before, [field]: value }));
    setObjection(undefined);
  };
  const take = (): void => {
    onKey(key);
    if (original) return;
    edit('verb', '');
    focusVerb();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const refused = refusal(key, original);
    const text = refused ?? doubts(key, original).join(' ');
    if (text) setObjection({ text, final: refused !== undefined });
    else take();
  };
  const input = (field: (typeof WORDS)[number], label: string, disabled = false): VNode => (
    <label>
      {label}
      <input
        name={field}
        value={disabled ? '' : (draft[field] ?? '')}
        disabled={disabled}
        autocapitalize="none"
        spellcheck={false}
        onInput={({ currentTarget }) => edit(field, currentTarget.value)}
      />
    </label>
  );
  const action = original ? 'Correct' : 'Add';
  return (
    <form id={original ? 'correction' : 'add'} ref={form} autocomplete="off" onSubmit={submit}>
      <div class="fields">
        {input('verb', 'Verb')}
        {input('particle', 'Particle')}
        <label>
          Frame
          <select name="frame" value={draft.frame} onInput={({ currentTarget }) => edit('frame', currentTarget.value)}>
            {FRAMES.map((frame) => (
              <option>{frame}</option>
            ))}
          </select>
        </label>
        {input('preposition', 'Preposition', !takesPreposition(draft.frame))}
        <div class="buttons">
          <button class="primary">{action}</button>
          {onCancel && (
            <button type="button" onClick={onCancel}>
              Cancel
            </button>
          )}
        </div>
      </div>
      <p class="muted">This frame has {FRAME_NOTES[draft.frame].gloss}.</p>
      {objection && (
        <p class="warning" role="alert">
          {objection.text}{' '}
          {!objection.final && (
            <button type="button" class="small" onClick={take}>
              {action} anyway
            </button>
          )}
        </p>
      )}
    </form>
  );
}
