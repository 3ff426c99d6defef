import type { ComponentChildren, VNode } from 'preact';
import { auditText } from '../../src/lexicon/review/audit.js';
import { figure } from '../shared/parts.js';
import { report } from './data.js';
import { type Group, entries, groupsOf, verbAddress } from './items.js';
import { BarChart } from './parts.js';

const VERBS_CHARTED = 10;

function Provenance(): VNode {
  const { release, audit, corpora, size, settings, generator } = report.header;
  const facts: (readonly [string, ComponentChildren])[] = [
    ['Release', release && [release.version, release.date].filter(Boolean).join(', ')],
    ['Audit', audit && auditText(audit)],
    ...corpora.map(({ name, bytes, sha256 }) => {
      const checksum = <code class="muted">SHA-256 {sha256}</code>;
      return [name, [`${figure(bytes)} bytes`, <br />, checksum]] as [string, ComponentChildren];
    }),
    [
      'Sentences',
      size && figure(size.sentences) + (size.skipped ? `, and ${figure(size.skipped)} skipped as malformed` : ''),
    ],
    ['Method', settings && settings.method + (settings.reannotate ? ', on the words alone' : '')],
    ['Frames', settings && `${settings.frames}, ${settings.directional ? 'with' : 'without'} free combinations`],
    ['Thresholds', settings && `count ${settings.minCount}, confidence ${settings.minConfidence}`],
    ['Particles', settings?.particles.join(', ')],
    ['Made by', `${generator.name} ${generator.version}${generator.models ? `, models ${generator.models}` : ''}`],
  ];
  return <dl class="facts">{facts.map(([name, fact]) => fact && [<dt>{name}</dt>, <dd>{fact}</dd>])}</dl>;
}

export function Overview(): VNode {
  const by = (field: 'verb' | 'particle' | 'frame'): Group[] => groupsOf(entries.value, (entry) => entry[field]);
  return (
    <section id="overview" class="page" aria-label="Overview">
      <div id="particle-chart" class="card">
        <h2>Particles</h2>
        <BarChart groups={by('particle')} unit="entries" addressOf={(particle) => ({ particle })} />
      </div>
      <div class="column">
        <div id="frame-chart" class="card">
          <h2>Frames</h2>
          <BarChart groups={by('frame')} unit="entries" addressOf={(frame) => ({ frame })} />
        </div>
        <div id="verb-chart" class="card">
          <h2>Verbs with the most entries</h2>
          <BarChart groups={by('verb').slice(0, VERBS_CHARTED)} unit="entries" addressOf={verbAddress} />
        </div>
        <div class="card">
          <h2>Provenance</h2>
          <Provenance />
        </div>
      </div>
    </section>
  );
}
