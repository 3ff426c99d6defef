import type { Lexicon } from '../lexicon/types.js';
import type { Erg } from '../tdl/dialect.js';
import type { Template } from './template.js';

/** The text comes a piece at a time, since a large lexicon's would not fit in memory beside it. */
type Render = (lexicon: Lexicon, options: { erg: Erg; template?: Template }) => Iterable<string>;

interface Renderer {
  /** Each format has libraries of its own, which a run that does not write it should not wait for. */
  readonly load: () => Promise<Render>;
}

/** For a format that is not made from a template: a user's own template takes the place of the whole. */
async function replaceable(render: (lexicon: Lexicon) => Iterable<string>, html = false): Promise<Render> {
  const [{ compileTemplate }, { templateData }] = await Promise.all([
    import('./template.js'),
    import('./template-data.js'),
  ]);
  return (lexicon, { template }) =>
    template ? [compileTemplate(template, { html })(templateData(lexicon))] : render(lexicon);
}

export const RENDERERS = {
  tdl: { load: async () => (await import('./tdl.js')).renderTdl },
  json: { load: async () => replaceable((await import('../lexicon/json.js')).renderJson) },
  tei: { load: async () => replaceable((await import('./tei.js')).renderTei, true) },
  tsv: { load: async () => replaceable((await import('./tsv.js')).renderTsv) },
  html: { load: async () => (await import('./report.js')).renderReport },
} as const satisfies Record<string, Renderer>;

export type RenderFormat = keyof typeof RENDERERS;
export const RENDER_FORMATS = Object.keys(RENDERERS) as RenderFormat[];
