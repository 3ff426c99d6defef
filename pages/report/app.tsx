/** The frame around the views: the bar that leads to them, warnings, and the notice of what was last done. */
import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { address, hrefOf } from '../shared/address.js';
import { figure } from '../shared/parts.js';
import { hasExamples, isRelease } from './data.js';
import { EntriesView } from './entries/entries-view.js';
import { Overview } from './overview.js';
import { done, notice, once, redo, reviewing, save, undo } from './review/actions.js';
import { AuditView } from './review/audit-view.js';
import { ReviewView } from './review/review-view.js';
import { decisions, outdated, storageFails, unsavedCount } from './review/storage.js';
import { VerbView } from './verb-view.js';

const NOTICE_SECONDS = 10;

const VIEWS = [
  { name: undefined, label: 'Entries', View: EntriesView },
  { name: 'verb', label: 'Verbs', View: VerbView },
  { name: 'overview', label: 'Overview', View: Overview },
  ...(isRelease ? [] : [{ name: 'review', label: 'Review', View: ReviewView }]),
  ...(isRelease || !hasExamples ? [] : [{ name: 'audit', label: 'Audit', View: AuditView }]),
];

const currentView = computed(() => VIEWS.find(({ name }) => name === address.value.view) ?? VIEWS[0]);

function ReviewControls(): VNode {
  const unsaved = unsavedCount.value;
  return (
    <div class="buttons">
      {reviewing.value && (
        <button id="undo" disabled={done.value.length === 0} title={done.value.at(-1)?.text} onClick={once(undo)}>
          Undo
        </button>
      )}
      {(reviewing.value || unsaved > 0 || decisions.value.size > 0) && (
        <button id="save" class={unsaved > 0 ? 'primary' : undefined} disabled={outdated.value} onClick={({ detail }) => detail <= 1 && save()}>
          Save{unsaved > 0 && ` (${figure(unsaved)} new)`}
        </button>
      )}
      <button id="mode" onClick={once(() => (reviewing.value = !reviewing.value))}>
        {reviewing.value ? 'Stop reviewing' : 'Start reviewing'}
      </button>
    </div>
  );
}

export function Navigation(): VNode {
  // Coming back from another view finds the list as it was left.
  const list = useRef({});
  if (currentView.value === VIEWS[0]) list.current = { ...address.value, open: undefined };
  return (
    <>
      <div class="views">
        {VIEWS.map((view) => (
          <a
            href={hrefOf(view.name ? { view: view.name } : list.current)}
            aria-current={view === currentView.value ? 'page' : undefined}
          >
            {view.label}
          </a>
        ))}
      </div>
      {!isRelease && <ReviewControls />}
    </>
  );
}

function NoticeBar(): VNode {
  const { text, offer } = notice.value ?? {};
  useEffect(() => {
    // A notice that leads elsewhere is about decisions that might be lost, and waits to be read.
    const timer = offer === 'review' ? undefined : setTimeout(() => (notice.value = undefined), NOTICE_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [notice.value]);
  const dismiss = (): void => (notice.value = undefined);
  return (
    <div id="notice" class={text ? 'shown' : undefined}>
      <span role="status">{text}</span>
      {offer === 'undo' && (
        <button class="small" onClick={once(undo)}>
          Undo
        </button>
      )}
      {offer === 'redo' && (
        <button class="small" onClick={once(redo)}>
          Redo
        </button>
      )}
      {offer === 'review' && (
        <a href={hrefOf({ view: 'review' })} onClick={() => ((reviewing.value = true), dismiss())}>
          Look at them
        </a>
      )}
      {text && (
        <button class="small" aria-label="Dismiss" onClick={dismiss}>
          ×
        </button>
      )}
    </div>
  );
}

export function App(): VNode {
  const { View } = currentView.value;
  return (
    <>
      {storageFails.value && (
        <p id="no-storage" class="warning" role="alert">
          This browser will not keep your decisions. Save them before you close or reload the page.
        </p>
      )}
      {outdated.value && (
        <p id="outdated" class="warning" role="alert">
          This report has been made again, and the new one is open in another tab. Reload this page to go on reviewing.
        </p>
      )}
      <View />
      <NoticeBar />
    </>
  );
}
