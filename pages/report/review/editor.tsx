/** The controls by which a reviewer decides on the chosen entry. */
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keyName } from '../../../src/core/key.js';
import { elementOf } from '../../shared/parts.js';
import { type Item, foundOf } from '../items.js';
import { annotate, correct, decide, once } from './actions.js';
import { KeyForm } from './key-form.js';

export type Form = 'correction' | 'definition';

/** Which form is open, and for which item. */
const editing = signal<{ form: Form; id: string } | undefined>();

const isOpen = (form: Form, { id }: Item): boolean => editing.value?.form === form && editing.value.id === id;

const canOpen = (form: Form, { status }: Item): boolean =>
  form === 'definition' ? status === 'entry' : status !== 'absent';

export function openForm(form: Form, item: Item): void {
  if (canOpen(form, item)) editing.value = { form, id: item.id };
}

function closeForm(): void {
  editing.value = undefined;
  elementOf('detail').focus();
}

export function DecisionButtons({ item }: { item: Item }): VNode {
  const toggle = (decision: 'accept' | 'reject', label: string, pressed: boolean): VNode => (
    <button
      id={decision}
      class={decision}
      aria-pressed={pressed}
      onClick={once(() => decide(item, pressed ? undefined : decision))}
    >
      {label}
    </button>
  );
  const opener = (form: Form, label: string): VNode => (
    <button
      aria-expanded={isOpen(form, item)}
      disabled={!canOpen(form, item)}
      onClick={once(() => (isOpen(form, item) ? closeForm() : openForm(form, item)))}
    >
      {label}
    </button>
  );
  const added = item.decision === 'add';
  return (
    <div class="buttons">
      {toggle('accept', added ? 'Added' : 'Accept', added || item.decision === 'accept')}
      {toggle('reject', 'Reject', item.decision === 'reject')}
      {opener('correction', 'Correct…')}
      {opener('definition', 'Define…')}
    </div>
  );
}

type Field = 'definition' | 'note';

/** What is typed is kept as soon as its field, the form or the page is left, so that nothing written is lost. */
function DefinitionForm({ item }: { item: Item }): VNode {
  const form = useRef<HTMLFormElement>(null);
  const typed = useRef(new Map<Field, string>()).current;
  const keep = (): void => {
    for (const [field, text] of typed) {
      typed.delete(field);
      annotate(item, { [field]: text }, `${text.trim() ? 'Wrote' : 'Deleted'} the ${field} of ${keyName(item)}.`);
    }
  };
  useLayoutEffect(() => {
    form.current?.querySelector('input')?.focus();
    addEventListener('pagehide', keep);
    return () => {
      removeEventListener('pagehide', keep);
      keep();
    };
  }, []);
  const input = (field: Field, label: string): VNode => (
    <label class="whole">
      {label}
      <input
        name={field}
        value={typed.get(field) ?? foundOf(item)?.[field] ?? ''}
        onInput={({ currentTarget }) => typed.set(field, currentTarget.value)}
        onBlur={keep}
      />
    </label>
  );
  const submit = (event: Event): void => {
    event.preventDefault();
    closeForm();
  };
  return (
    <form id="definition" ref={form} class="fields" autocomplete="off" onSubmit={submit}>
      {input('definition', 'Definition')}
      {input('note', 'Note for readers')}
      <button class="primary">Done</button>
    </form>
  );
}

export function Editor({ item }: { item: Item }): VNode | null {
  const [correcting, defining] = [isOpen('correction', item), isOpen('definition', item)];
  // Left open, it would catch the keys when the list next passed this item.
  useLayoutEffect(() => () => void (editing.value?.id === item.id && (editing.value = undefined)), [item.id]);
  if (!correcting && !defining) return null;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') closeForm();
    event.stopPropagation();
  };
  return (
    <div class="editor" onKeyDown={onKeyDown}>
      {defining ? (
        <DefinitionForm key={item.id} item={item} />
      ) : (
        <KeyForm
          original={item}
          onKey={(key) => {
            correct(item, key);
            closeForm();
          }}
          onCancel={closeForm}
        />
      )}
    </div>
  );
}
