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

/** Makes a rendering's text, in pieces, each time that it is called. */
type Rendering = () => Iterable<string>;

/** For a lexicon that has been checked. */
export async function renderingOf(lexicon: Lexicon, options: RenderOptions): Promise<Rendering> {
  const { to, erg = to === 'html' ? '2025' : '2005' } = options;
  const template = options.template === undefined ? undefined : await readTemplate(options.template);
  const render = await RENDERERS[to].load();
  const kept = applyThresholds(lexicon, options);
  return () => render(kept, { erg, template });
}

const textOf = (rendering: Rendering): string => [...rendering()].join('');

/** Checks a lexicon and returns one rendering of it. */
export async function renderLexicon(lexicon: Lexicon, options: RenderOptions): Promise<string> {
  requireValue('The option "to"', options?.to, RULES.to);
  checkOptions(options, RULES);
  return textOf(await renderingOf(checkLexicon(lexicon), options));
}

async function eachFile<Content>(
  lexicon: Lexicon,
  contentOf: (rendering: Rendering) => Content,
): Promise<Record<string, Content>> {
  checkLexicon(lexicon);
  const files: Record<string, Content> = {};
  for (const [name, options] of Object.entries(RENDERINGS))
    files[name] = contentOf(await renderingOf(lexicon, options));
  return files;
}

/** Checks a lexicon and returns the content of each of `LEXICON_FILES`, by name. */
export const lexiconFiles = (lexicon: Lexicon): Promise<Record<string, string>> => eachFile(lexicon, textOf);

/** Writes all of `LEXICON_FILES` or none, and returns their paths. */
export async function writeLexicon(folder: string, lexicon: Lexicon, options: WriteOptions = {}): Promise<string[]> {
  checkOptions(options, WRITE_RULES);
  const files = await eachFile(lexicon, (rendering) => rendering);
  return writeFiles(folder, files, { ...options, kind: 'lexicon', decisions: decidedIds(lexicon) });
}
