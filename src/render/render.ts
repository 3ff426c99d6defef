import { checkOptions, oneOf, requireValue, type Rules, STRING } from '../core/options.js';
import { readTextFile } from '../io/text-file.js';
import { WRITE_RULES, type WriteOptions, writeFiles } from '../io/write.js';
import { decidedIds } from '../lexicon/review/record.js';
import { type Lexicon, checkLexicon } from '../lexicon/index.js';
import { THRESHOLD_RULES, type Thresholds, applyThresholds } from '../lexicon/thresholds.js';
import { ERGS, type Erg } from '../tdl/dialect.js';
import { RENDERERS, RENDER_FORMATS, type RenderFormat } from './formats.js';
import type { Template } from './template.js';

export interface RenderOptions extends Thresholds {
  readonly to: RenderFormat;
  /** The ERG whose TDL is written. The default is 2005, as in `lexicon.tdl`, and 2025 for the report. */
  readonly erg?: Erg;
  /** The path of a Handlebars template to use in place of the format's own. */
  readonly template?: string;
}

const RENDERINGS = {
  'lexicon.json': { to: 'json' },
  'lexicon.tdl': { to: 'tdl', erg: '2005' },
  'lexicon.erg-2025.tdl': { to: 'tdl', erg: '2025' },
  'lexicon.tei.xml': { to: 'tei' },
  'report.html': { to: 'html' },
} as const satisfies Record<string, RenderOptions>;

/** The names of the files that `extract` writes. */
export const LEXICON_FILES = Object.keys(RENDERINGS);

const RULES: Rules<RenderOptions> = {
  ...THRESHOLD_RULES,
  to: oneOf(RENDER_FORMATS),
  erg: oneOf(ERGS),
  template: STRING,
};

async function readTemplate(file: string): Promise<Template> {
  return { file, source: await readTextFile(file) };
}

async function renderChecked(lexicon: Lexicon, options: RenderOptions): Promise<string> {
  const { to, erg = to === 'html' ? '2025' : '2005' } = options;
  const template = options.template === undefined ? undefined : await readTemplate(options.template);
  const render = await RENDERERS[to].load();
  return render(lexicon, { erg, template });
}

/** Checks a lexicon and returns one rendering of it. */
export async function renderLexicon(lexicon: Lexicon, options: RenderOptions): Promise<string> {
  requireValue('The option "to"', options?.to, RULES.to);
  checkOptions(options, RULES);
  return renderChecked(applyThresholds(checkLexicon(lexicon), options), options);
}

/** Checks a lexicon and returns the content of each of `LEXICON_FILES`, by name. */
export async function lexiconFiles(lexicon: Lexicon): Promise<Record<string, string>> {
  checkLexicon(lexicon);
  const files: Record<string, string> = {};
  for (const [name, options] of Object.entries(RENDERINGS)) files[name] = await renderChecked(lexicon, options);
  return files;
}

/** Writes all of `LEXICON_FILES` or none, and returns their paths. */
export async function writeLexicon(folder: string, lexicon: Lexicon, options: WriteOptions = {}): Promise<string[]> {
  checkOptions(options, WRITE_RULES);
  checkLexicon(lexicon);
  // Each is made as its turn comes, so that only one is in memory at a time.
  async function* content(rendering: RenderOptions): AsyncIterable<string> {
    yield await renderChecked(lexicon, rendering);
  }
  const files = Object.entries(RENDERINGS).map(([name, rendering]) => [name, content(rendering)] as const);
  return writeFiles(folder, Object.fromEntries(files), { ...options, kind: 'lexicon', decisions: decidedIds(lexicon) });
}
