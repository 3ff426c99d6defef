/** The lexicon as the page was given it. */
import { entryId } from '../../src/core/key.js';
import type { ReportData, ReportDetails } from '../../src/render/report-data.js';
import { elementOf } from '../shared/parts.js';

export const report = JSON.parse(elementOf('data').textContent) as ReportData;

/** A release's page is for readers: it takes no decisions, and leaves the browser's storage alone. */
export const isRelease = report.header.release !== undefined;

export const given = new Map(report.items.map((item, line) => [entryId(item), { ...item, line }]));

let lines: string[] | undefined;
const parsed: ReportDetails[] = [];

/** Examples and evidence stay as text until they are wanted, which keeps a large report quick to open. */
export function detailsOf(id: string): ReportDetails {
  const line = given.get(id)?.line;
  if (line === undefined) return {};
  lines ??= elementOf('details').textContent.split('\n');
  return (parsed[line] ??= JSON.parse(lines[line]) as ReportDetails);
}

export const hasExamples = elementOf('details').textContent.includes('"verbSpan":');
