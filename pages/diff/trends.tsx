/** A small chart for each of the strongest trends, or for those that the search finds, or else for the commonest VPCs. */
import type { VNode } from 'preact';
import type { PageRow } from '../../src/diff/output/page-data.js';
import { hrefOf } from '../shared/address.js';
import { TrendChart } from '../shared/trend-chart.js';
import { addressOfRows, data, found, nameOf } from './data.js';
import { SearchField } from './table.js';

const CHARTS_A_KIND = 6;

const KINDS = { rising: 'Rising', falling: 'Falling', none: 'No trend shown' };

function RowChart({ row: { trend } }: { row: PageRow }): VNode | null {
  if (!trend || !data.axis) return null;
  const observations = data.axis.map((group, at) => ({ ...group, name: data.names[at], count: trend.counts[at] }));
  return <TrendChart observations={observations} fitted={trend.direction && trend.fitted} />;
}

const tokensOf = ({ trend }: PageRow): number => trend!.counts.reduce((sum, count) => sum + count, 0);

export function Trends(): VNode {
  const tested = data.rows.filter((row) => row.trend && (found.value?.has(row) ?? true));
  const trends = tested.filter(({ trend }) => trend!.direction);
  const level = tested.filter(({ trend }) => !trend!.direction).sort((a, b) => tokensOf(b) - tokensOf(a));
  const rows = found.value || trends.length === 0 ? [...trends, ...level] : trends;
  return (
    <>
      <div class="fields">
        <SearchField label="Chart a VPC" />
      </div>
      {rows.length === 0 && <p>Nothing that the search finds has tokens enough.</p>}
      {Object.entries(KINDS).map(([kind, title]) => {
        const own = rows.filter(({ trend }) => (trend!.direction ?? 'none') === kind).slice(0, CHARTS_A_KIND);
        return (
          own.length > 0 && (
            <section class={kind}>
              <h2>{title}</h2>
              <div class="charts">
                {own.map((row) => (
                  <a key={nameOf(row)} href={hrefOf(addressOfRows([row]))}>
                    {nameOf(row)}
                    <RowChart row={row} />
                  </a>
                ))}
              </div>
            </section>
          )
        );
      })}
      <figcaption class="muted">
        A dot is a group, or several neighbours where there are many, and a larger dot has more words. The smooth curve
        of a trend is its fitted rate.
      </figcaption>
    </>
  );
}
