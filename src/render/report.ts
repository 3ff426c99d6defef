import { createHash } from 'node:crypto';
import { FRAMES, FRAME_VALENCE, type Key, compareKeys, takesPreposition } from '../core/key.js';
import { counted } from '../core/terminal.js';
import type { Decision, Entry, Example, Lexicon, Omitted } from '../lexicon/types.js';
import type { Erg } from '../tdl/index.js';
import { exampleParts } from './example.js';
import { FRAME_NOTES } from './frames.js';
import { entryTdl } from './tdl.js';
import { templateData } from './template-data.js';
import { type Template, compileTemplate, pageScript, shippedTemplate } from './template.js';
import { lexiconTitle } from './title.js';

const STYLES = ['theme.css', 'report/layout.css', 'report/parts.css'];

/** A row of the report's list. */
interface Item extends Key, Pick<Entry, 'count' | 'confidence'> {
  /** Why it is no entry. */
  readonly reason?: Omitted['reason'] | 'absent';
  readonly decision?: Decision['decision'];
  /** Where its details are. */
  readonly line?: number;
}

const DECISIONS = { accepted: 'accept', added: 'add' } as const;

function itemsOf({ entries, omitted = [], unmatched = [] }: Lexicon): Item[] {
  const item = (source: Item | Omitted | Entry, more: Partial<Item>): Item => {
    const { verb, particle, frame, preposition, count, confidence } = source;
    return { verb, particle, frame, preposition, count, confidence, ...more };
  };
  return [
    ...entries.map((entry, line) => item(entry, { line, decision: entry.review && DECISIONS[entry.review] })),
    ...omitted.map((key, index) =>
      item(key, {
        line: entries.length + index,
        reason: key.reason,
        decision: key.reason === 'rejected' ? 'reject' : undefined,
      }),
    ),
    ...unmatched.map((key) => item(key, { reason: 'absent', decision: key.decision })),
  ].sort(compareKeys);
}

function concordanceLine(example: Example): object {
  const { corpus, document, line } = example;
  return {
    parts: exampleParts(example).map(({ text, role }) => (role ? [role, text] : text)),
    place: `${document.startsWith(corpus) ? '' : `${corpus}, `}${document}, line ${line}`,
  };
}

/** The name of every feature of any method. Each entry then needs only its values, in this order. */
function featureNames({ entries }: Lexicon): string[] {
  const names = new Set<string>();
  for (const { evidence = {} } of entries) {
    for (const features of Object.values(evidence)) for (const name in features) names.add(name);
  }
  return [...names];
}

function detailsOf(entry: Entry, erg: Erg, names: readonly string[]): object {
  return {
    counts: entry.counts,
    notes: [entry.order, entry.directional && 'directional'].filter(Boolean),
    examples: entry.examples?.map(concordanceLine),
    evidence: Object.entries(entry.evidence ?? {}).map(([method, features]) => [
      method,
      names.map((name) => features[name]),
    ]),
    tdl: entryTdl(entry, erg),
  };
}

function inflectedForms({ verbs = {} }: Lexicon): Record<string, string[]> {
  return Object.fromEntries(
    Object.entries(verbs).map(([verb, { forms }]) => [verb, [...new Set(Object.values(forms).flatMap(Object.keys))]]),
  );
}

function summaryOf({ header: { size, release }, entries }: Lexicon): string {
  const verbs = new Set(entries.map(({ verb }) => verb)).size;
  const source = size ? `, from ${counted(size.words, 'word')} in ${counted(size.documents, 'document')}` : '';
  const version = release ? `Version ${release.version}: ` : '';
  return `${version}${counted(entries.length, 'entry', 'entries')} for ${counted(verbs, 'verb')}${source}`;
}

/** One HTML file that needs nothing else. */
export function renderReport(lexicon: Lexicon, { erg, template }: { erg: Erg; template?: Template }): string {
  const items = itemsOf(lexicon);
  const features = featureNames(lexicon);
  const frames = FRAMES.map((frame) => {
    const { gloss } = FRAME_NOTES[frame];
    return [frame, { gloss, valence: FRAME_VALENCE[frame], takesPreposition: takesPreposition(frame) }] as const;
  });
  // The browser files decisions under this, so that they return to this lexicon's reports and to no other's.
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([lexicon.header.corpora, items]))
    .digest('hex');
  return compileTemplate(template ?? shippedTemplate('report.html.hbs'), { html: true })({
    ...templateData(lexicon),
    title: lexiconTitle(lexicon.header),
    summary: summaryOf(lexicon),
    style: STYLES.map((name) => shippedTemplate(name).source).join('\n'),
    script: pageScript('report'),
    report: { fingerprint, erg, features, frames: Object.fromEntries(frames), forms: inflectedForms(lexicon), items },
    details: [
      ...lexicon.entries.map((entry) => detailsOf(entry, erg, features)),
      ...(lexicon.omitted ?? []).map(({ examples }) => ({ examples: examples?.map(concordanceLine) })),
    ],
  });
}
