import { createHash } from 'node:crypto';
import { compareKeys, entryId, keyOf } from '../core/key.js';
import { counted } from '../core/terminal.js';
import { auditText } from '../lexicon/review/audit.js';
import type { Found } from '../lexicon/review/correction.js';
import { byId } from '../lexicon/review/decision.js';
import { asEntry } from '../lexicon/review/outcome.js';
import { decisionsOf, unreviewed } from '../lexicon/review/record.js';
import type { Lexicon, Release } from '../lexicon/types.js';
import type { Erg } from '../tdl/index.js';
import type { ReportData, ReportDetails, ReportItem } from './report-data.js';
import { entryTdl } from './tdl.js';
import { inflectedForms, templateData } from './template-data.js';
import { type Template, compileTemplate, pageScript, shippedTemplate } from './template.js';
import { lexiconTitle } from './title.js';

const STYLES = ['theme.css', 'report/layout.css', 'report/list.css', 'report/parts.css'];

const fingerprint = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

function itemOf(found: Found): ReportItem {
  const { count, confidence, directional, unlisted, reason } = found;
  return { ...keyOf(found), count, confidence, directional, unlisted, reason };
}

/** The name of every feature of any method. Each entry then needs only its values, in this order. */
function featureNames({ entries }: Lexicon): string[] {
  const names = new Set<string>();
  for (const { evidence = {} } of entries) {
    for (const features of Object.values(evidence)) for (const name in features) names.add(name);
  }
  return [...names];
}

function detailsOf(found: Found | undefined, features: readonly string[]): ReportDetails {
  if (!found) return {};
  return {
    found: { ...found, evidence: undefined, spread: undefined, groupDetails: undefined, senses: undefined },
    evidence: Object.entries(found.evidence ?? {}).map(([method, values]) => [
      method,
      features.map((name) => values[name] ?? null),
    ]),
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
export function renderReport(lexicon: Lexicon, { erg, template }: { erg: Erg; template?: Template }): string {
  const { header } = lexicon;
  const { release, audit } = header;
  const [base, decisions] = release ? [lexicon, []] : [unreviewed(lexicon), decisionsOf(lexicon)];
  const found = byId<Found>([...base.entries, ...(base.omitted ?? [])]);
  const entries = byId(lexicon.entries);
  const made = lexicon.entries.filter(({ id }) => !found.has(id));
  const items = [
    ...[...found.values()].map(itemOf),
    ...made.map((entry): ReportItem => ({ ...keyOf(entry), reason: 'absent' })),
  ].sort(compareKeys);
  const features = featureNames(base);
  const report: ReportData = {
    header,
    erg,
    features,
    forms: inflectedForms(lexicon),
    items,
    decisions,
    corporaId: fingerprint(header.corpora.map(({ sha256 }) => sha256).sort()),
    decisionsId: fingerprint(decisions),
  };
  return compileTemplate(template ?? shippedTemplate('report.html.hbs'), { html: true })({
    ...templateData(lexicon),
    title: lexiconTitle(header),
    summary: (release ? `Version ${release.version}: ` : '') + summaryOf(lexicon),
    citation: release ? citationOf(release) : null,
    precision: audit ? auditText(audit) : null,
    style: STYLES.map((name) => shippedTemplate(name).source).join('\n'),
    script: pageScript('report'),
    report,
    details: items.map((item): ReportDetails => {
      const own = found.get(entryId(item));
      const entry = entries.get(entryId(item)) ?? (item.reason ? undefined : asEntry(own!));
      return { ...detailsOf(own, features), tdl: entry && entryTdl(entry, erg) };
    }),
  });
}
