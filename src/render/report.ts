import { type Key, compareKeys, entryId, keyOf } from '../core/key.js';
import { counted } from '../core/terminal.js';
import { sha256 } from '../io/hash.js';
import { auditText } from '../lexicon/review/audit.js';
import type { Found } from '../lexicon/review/correction.js';
import { byId } from '../lexicon/review/decision.js';
import { decisionsOf, unreviewed } from '../lexicon/review/record.js';
import type { Entry, Lexicon, Release } from '../lexicon/types.js';
import type { Erg } from '../tdl/index.js';
import { lexiconTitle } from './display.js';
import type { ReportData, ReportDetails, ReportItem } from './report-data.js';
import { entryTdl } from './tdl.js';
import { inflectedForms, templateData } from './template-data.js';
import { LazyList, type Template, compileTemplate, inPieces, pageScript, shippedTemplate } from './template.js';

const STYLES = ['theme.css', 'report/layout.css', 'report/list.css', 'report/parts.css'];

const fingerprint = (value: unknown): string => sha256(JSON.stringify(value)).slice(0, 16);

/** A key as it was before review, if the corpora have it, and its entry after review, if it has one. */
interface Row {
  readonly key: Key;
  readonly found?: Found;
  readonly entry?: Entry;
}

function rowsOf(base: Lexicon, reviewed: Lexicon): Row[] {
  const found: Found[] = [...base.entries, ...(base.omitted ?? [])];
  const own = (key: Found): Entry | undefined => (key.reason ? undefined : (key as Entry));
  const entries = byId(base === reviewed ? [] : reviewed.entries);
  const rows = found.map((key): Row => {
    const id = entries.size > 0 ? entryId(key) : '';
    const entry = entries.get(id) ?? own(key);
    entries.delete(id);
    return { key, found: key, entry };
  });
  for (const entry of entries.values()) rows.push({ key: entry, entry });
  return rows.sort((a, b) => compareKeys(a.key, b.key));
}

function itemOf({ key, found }: Row): ReportItem {
  if (!found) return { ...keyOf(key), reason: 'absent' };
  const { verb, particle, frame, preposition, count, confidence, directional, unlisted, reason } = found;
  return { verb, particle, frame, preposition, count, confidence, directional, unlisted, reason };
}

/** The name of every feature of any method. Each entry then needs only its values, in this order. */
function featureNames({ entries }: Lexicon): string[] {
  const names = new Set<string>();
  for (const { evidence = {} } of entries) {
    for (const features of Object.values(evidence)) for (const name in features) names.add(name);
  }
  return [...names];
}

function detailsOf({ found, entry }: Row, features: readonly string[], erg: Erg): ReportDetails {
  const tdl = entry && entryTdl(entry, erg);
  if (!found) return { tdl };
  const { evidence = {}, spread, groupDetails, senses, ...shown } = found;
  return {
    found: shown,
    evidence: Object.entries(evidence).map(([method, values]) => [
      method,
      features.map((name) => values[name] ?? null),
    ]),
    tdl,
  };
}

function summaryOf({ header: { size }, entries }: Lexicon): string {
  const verbs = new Set(entries.map(({ verb }) => verb)).size;
  const source = size ? `, from ${counted(size.words, 'word')} in ${counted(size.documents, 'document')}` : '';
  return `${counted(entries.length, 'entry', 'entries')} for ${counted(verbs, 'verb')}${source}`;
}

function citationOf({ authors, date, title, version, doi }: Release): string {
  const year = date?.slice(0, 4) ?? 'n.d.';
  return `${authors.join('; ')} (${year}). ${title} (version ${version}) [Data set].${doi ? ` https://doi.org/${doi}` : ''}`;
}

/** One HTML file that needs nothing else. */
export function renderReport(lexicon: Lexicon, { erg, template }: { erg: Erg; template?: Template }): Iterable<string> {
  const { header } = lexicon;
  const { release, audit } = header;
  const decisions = release ? [] : decisionsOf(lexicon);
  const base = decisions.length > 0 ? unreviewed(lexicon) : lexicon;
  const rows = rowsOf(base, lexicon);
  const features = featureNames(base);
  const reportWith = (items: unknown): Record<keyof ReportData, unknown> => ({
    header,
    erg,
    features,
    forms: inflectedForms(lexicon),
    items,
    decisions,
    corporaId: fingerprint(header.corpora.map(({ sha256 }) => sha256).sort()),
    decisionsId: fingerprint(decisions),
  });
  const page = {
    title: lexiconTitle(header),
    summary: (release ? `Version ${release.version}: ` : '') + summaryOf(lexicon),
    citation: release ? citationOf(release) : null,
    precision: audit ? auditText(audit) : null,
    style: STYLES.map((name) => shippedTemplate(name).source).join('\n'),
    script: pageScript('report'),
  };
  const detailed = (row: Row): ReportDetails => detailsOf(row, features, erg);
  const fill = compileTemplate(template ?? shippedTemplate('report.html.hbs'), { html: true });
  if (template) {
    return [
      fill({ ...templateData(lexicon), ...page, report: reportWith(rows.map(itemOf)), details: rows.map(detailed) }),
    ];
  }
  const [items, details] = [new LazyList(rows, itemOf), new LazyList(rows, detailed)];
  return inPieces(fill({ header, ...page, report: reportWith(items), details }), [items, details]);
}
