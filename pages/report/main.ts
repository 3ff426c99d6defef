import { addressOf, flushAddress, readAddress, state } from './address.js';
import { showOverview, showVerb } from './chart-views.js';
import { decidedItems, loadDecisions, saveDecisions } from './decisions.js';
import { byId, figure } from '../dom.js';
import { drawEntries, setUpEntries, showEntries } from './entries-view.js';
import { setUpReview, showReview } from './review-view.js';

const VIEWS: Record<string, () => void> = {
  entries: showEntries,
  verb: showVerb,
  overview: showOverview,
  review: showReview,
};

const currentView = (): string => (state.view && Object.hasOwn(VIEWS, state.view) ? state.view : 'entries');

function showView(): void {
  const [entriesLink] = document.querySelectorAll<HTMLAnchorElement>('nav a');
  // Coming back from another view finds the list as it was left.
  if (currentView() === 'entries') entriesLink.href = addressOf(state);
  readAddress();
  const view = currentView();
  for (const name of Object.keys(VIEWS)) byId(name).hidden = name !== view;
  for (const link of document.querySelectorAll<HTMLAnchorElement>('nav a'))
    link.ariaCurrent = link.dataset.view === view ? 'page' : null;
  VIEWS[view]();
  scrollTo(0, 0);
}

function showDecided(): void {
  const { length } = decidedItems();
  byId('decided').textContent = figure(length);
  byId('decided').hidden = byId<HTMLButtonElement>('save').disabled = length === 0;
}

loadDecisions();
setUpEntries();
setUpReview();
showView();
showDecided();

byId('save').onclick = saveDecisions;
addEventListener('click', flushAddress, { capture: true });
addEventListener('hashchange', showView);
addEventListener('decisions', () => {
  showDecided();
  if (currentView() === 'entries') drawEntries();
  else VIEWS[currentView()]();
});
