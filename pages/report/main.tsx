import { effect } from '@preact/signals';
import { type VNode, render } from 'preact';
import { counted } from '../../src/core/terminal.js';
import { followAddress } from '../shared/address.js';
import { App, Navigation } from './app.js';
import { isRelease } from './data.js';
import { prepareSearch } from './entries/filter.js';
import { isTextField } from './keys.js';
import { notice, redo, reviewing, undo } from './review/actions.js';
import { decisionsElsewhere, openStorage, storageFails, unsavedCount } from './review/storage.js';

function startReview(): void {
  const missing = openStorage();
  if (missing > 0) {
    const text = `This report was made again, and lacks ${counted(missing, 'decision')} that you had saved.`;
    notice.value = { text, offer: 'review' };
  } else if (decisionsElsewhere().some(({ stranded }) => stranded)) {
    notice.value = { text: 'This browser holds unsaved decisions from another report like this one.', offer: 'review' };
  }
  effect(() => void document.body.classList.toggle('reviewing', reviewing.value));
  addEventListener('keydown', (event) => {
    const { ctrlKey, metaKey, shiftKey, target } = event;
    const key = event.key.toLowerCase();
    // In a field that has text, they undo the typing.
    if (
      !(ctrlKey || metaKey) ||
      (key !== 'z' && key !== 'y') ||
      (isTextField(target) && (target as HTMLInputElement).value)
    )
      return;
    event.preventDefault();
    (shiftKey || key === 'y' ? redo : undo)();
  });
  addEventListener('beforeunload', (event) => {
    if (storageFails.value && unsavedCount.value > 0) event.preventDefault();
  });
}

function mount(view: VNode, selector: string): void {
  const parent = document.querySelector(selector)!;
  parent.replaceChildren();
  render(view, parent);
}

if (!isRelease) startReview();
followAddress();
mount(<Navigation />, 'nav');
mount(<App />, 'main');
requestAnimationFrame(() => setTimeout(() => prepareSearch(), 100));
