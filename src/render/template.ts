import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { VpclexError } from '../core/errors.js';
import { packagePath } from '../core/package.js';
import { grouped } from '../core/terminal.js';
import { exportOf, precompiled, require } from '../io/precompiled.js';
import { exampleParts } from './display.js';

type Engine = typeof import('handlebars');

const runtime = require('handlebars/runtime') as Engine;

/** Helpers are plain functions: they get the template's arguments, and not Handlebars' options object. */
export type Helpers = Readonly<Record<string, (...values: never[]) => unknown>>;

type Fill = (data: object) => string;

export interface Template {
  /** Named in error messages. */
  readonly file: string;
  readonly source: string;
}

export interface TemplateOptions {
  /** Escapes what `{{...}}` inserts for HTML. Otherwise nothing is escaped. */
  readonly html?: boolean;
  readonly helpers?: Helpers;
}

/** A file of the `templates` folder. */
export function shippedTemplate(name: string): Template {
  const file = packagePath(`templates/${name}`);
  return { file, source: readFileSync(file, 'utf8') };
}

/** The script of an HTML page, as the build has bundled it from `pages/`. */
export const pageScript = (page: 'report' | 'diff'): string =>
  readFileSync(packagePath(`dist/pages/${page}.js`), 'utf8');

/** JSON that cannot end the `<script>` element that holds it. */
const scriptJson = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');

const COMMON_HELPERS: Helpers = {
  eq: (a: unknown, b: unknown) => a === b,
  fixed: (value: number | null, digits: number) => value?.toFixed(digits),
  grouped: (value: number | null) => (value === null ? '' : grouped(value)),
  join: (items: readonly unknown[], separator: string) => items.join(separator),
  parts: exampleParts,
  json: (value: unknown) => JSON.stringify(value),
  scriptJson: (value: unknown) => new runtime.SafeString(scriptJson(value)),
};

interface CodeGenerator {
  compiler: unknown;
  appendToBuffer(code: unknown, ...rest: unknown[]): unknown;
}

function templateCode(source: string, html: boolean): string {
  const compiler = (require('handlebars') as Engine).create() as Engine & {
    JavaScriptCompiler: new () => CodeGenerator;
  };
  // Unescaped output is joined with `+`, so that `{{a}}{{b}}` would add two numbers. This makes each piece a string.
  class TextGenerator extends compiler.JavaScriptCompiler {
    override compiler = TextGenerator;

    override appendToBuffer(code: unknown, ...rest: unknown[]): unknown {
      return super.appendToBuffer(['"" + (', code, ')'], ...rest);
    }
  }
  compiler.JavaScriptCompiler = TextGenerator;
  return `module.exports = ${compiler.precompile(source, { strict: true, noEscape: !html }) as string}`;
}

/** Strict mode does not see a misspelt field among a helper's arguments. The last of these is Handlebars' own. */
function requireFields(values: readonly unknown[]): void {
  if (!values.includes(undefined)) return;
  const { name, loc } = values.at(-1) as { name: string; loc: hbs.AST.SourceLocation };
  throw new Error(`"${name}" got a field that does not exist on line ${loc.start.line}`);
}

/**
 * A long list for a shipped template. It leaves a mark in the text, and its items are made only as that is written. So
 * the template may use it once, in a plain `{{#each}}` or inside what it gives to `scriptJson`.
 */
export class LazyList<Source> {
  readonly mark = randomUUID();
  private fill: Fill = scriptJson;
  private separator = ',';

  constructor(
    private readonly sources: readonly Source[],
    private readonly itemOf: (source: Source) => object,
  ) {}

  each(block: Fill): string {
    [this.fill, this.separator] = [block, ''];
    return JSON.stringify(this.mark);
  }

  toJSON(): string[] {
    return [this.mark];
  }

  *texts(): Iterable<string> {
    let before = '';
    for (const source of this.sources) {
      yield before + this.fill(this.itemOf(source));
      before = this.separator;
    }
  }
}

function createEngine(helpers: Helpers): Engine {
  const engine = runtime.create();
  engine.unregisterHelper('log');
  for (const [name, helper] of Object.entries({ ...COMMON_HELPERS, ...helpers })) {
    engine.registerHelper(name, (...values: unknown[]) => {
      requireFields(values);
      values.pop();
      return helper(...(values as never[]));
    });
  }
  const { each } = engine.helpers;
  engine.registerHelper('each', function (this: unknown, ...values: Parameters<typeof each>): unknown {
    requireFields(values);
    const [items, options] = values as unknown[] as [unknown, Handlebars.HelperOptions];
    return items instanceof LazyList ? items.each(options.fn) : each.apply(this, values);
  });
  return engine;
}

function templateError(error: unknown, file: string): VpclexError {
  const { message, lineNumber } = error as Error & { lineNumber?: number };
  const line = lineNumber ?? Number(/ on line (\d+)/.exec(message)?.[1]);
  const problem = message
    .replace(/ on line \d+| - \d+:\d+$/, '')
    .replace(/^(".*") not defined in .*/s, 'there is no field or helper $1');
  return new VpclexError('template', `Bad template: ${problem}.`, {
    file,
    line: line || undefined,
    hint: 'docs/lexicon.md lists the fields and helpers.',
    cause: error,
  });
}

function blaming<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw templateError(error, file);
  }
}

function load({ source }: Template, engine: Engine, html: boolean): Fill {
  const code = precompiled(`${html ? 'markup' : 'text'} ${source}`, () => templateCode(source, html));
  return engine.template(exportOf(code) as TemplateSpecification);
}

/** Compiles a Handlebars template. A field that the data lacks is an error, so give an absent value as null. */
export function compileTemplate(template: Template, { html = false, helpers = {} }: TemplateOptions = {}): Fill {
  const fill = blaming(template.file, () => load(template, createEngine(helpers), html));
  return (data) => blaming(template.file, () => fill(data));
}

/**
 * For a shipped template that is one `{{#often}}` block. Handlebars sets up every helper anew each time that it fills
 * a template, which costs more than a short one does. It does not for a block.
 */
export function compileBlock(template: Template, helpers: Helpers): Fill {
  const engine = createEngine(helpers);
  let block!: Fill;
  engine.registerHelper('often', ({ fn }: Handlebars.HelperOptions) => void (block = fn));
  load(template, engine, false)({});
  return block;
}

/** A filled template, a piece at a time, with the items of `lists` in place of their marks. They come in this order. */
export function* inPieces<Source>(text: string, lists: readonly LazyList<Source>[]): Iterable<string> {
  let rest = text;
  for (const list of lists) {
    const [before, after] = rest.split(JSON.stringify(list.mark));
    yield before;
    yield* list.texts();
    rest = after;
  }
  yield rest;
}
