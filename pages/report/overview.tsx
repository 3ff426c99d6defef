import type { ComponentChildren, VNode } from 'preact';
import { auditText } from '../../src/lexicon/review/audit.js';
import { figure } from '../shared/parts.js';
import { report } from './data.js';
import { type Cluster, entries, clustersOf, verbAddress } from './items.js';
import { BarChart } from './parts.js';

const VERBS_CHARTED = 10;
const SOURCES_LISTED = 12;

function Sources(): VNode {
  const { corpora } = report.header;
  return (
    <>
      {corpora.slice(0, SOURCES_LISTED).map(({ name, bytes, sha256 }) => (
        <div class="source">
          {name}, {figure(bytes)} bytes <code class="muted">SHA-256 {sha256}</code>
        </div>
      ))}
      {corpora.length > SOURCES_LISTED &&
        `And ${figure(corpora.length - SOURCES_LISTED)} more, which lexicon.json lists.`}
    </>
  );
}

function Provenance(): VNode {
  const { release, audit, corpora, size, settings, generator, dictionaries } = report.header;
  const facts: (readonly [string, ComponentChildren])[] = [
    ['Release', release && [release.version, release.date].filter(Boolean).join(', ')],
    ['Audit', audit && auditText(audit)],
    ['Sources', corpora.length > 0 && <Sources />],
    [
      'Sentences',
      size && figure(size.sentences) + (size.skipped ? `, and ${figure(size.skipped)} skipped as malformed` : ''),
    ],
    ['Method', settings && settings.method + (settings.reannotate ? ', on the words alone' : '')],
    ['Frames', settings && `${settings.frames}, ${settings.directional ? 'with' : 'without'} free combinations`],
    ['Thresholds', settings && `count ${settings.minCount}, confidence ${settings.minConfidence}`],
    ['Particles', settings?.particles.join(', ')],
    ['Dictionaries', dictionaries?.map(({ title, license }) => `${title} (${license})`).join('; ')],
    ['Made by', `${generator.name} ${generator.version}${generator.models ? `, models ${generator.models}` : ''}`],
  ];
  return <dl class="facts">{facts.map(([name, fact]) => fact && [<dt>{name}</dt>, <dd>{fact}</dd>])}</dl>;
}

export function Overview(): VNode {
  const by = (field: 'verb' | 'particle' | 'frame'): Cluster[] => clustersOf(entries.value, (entry) => entry[field]);
  return (
    <section id="overview" class="page" aria-label="Overview">
      <div id="particle-chart" class="card">
        <h2>Particles</h2>
        <BarChart clusters={by('particle')} unit="entries" addressOf={(particle) => ({ particle })} />
      </div>
      <div class="column">
        <div id="frame-chart" class="card">
          <h2>Frames</h2>
          <BarChart clusters={by('frame')} unit="entries" addressOf={(frame) => ({ frame })} />
        </div>
        <div id="verb-chart" class="card">
          <h2>Verbs with the most entries</h2>
          <BarChart clusters={by('verb').slice(0, VERBS_CHARTED)} unit="entries" addressOf={verbAddress} />
        </div>
        <div class="card">
          <h2>Provenance</h2>
          <Provenance />
        </div>
      </div>
    </section>
  );
}
