import { readFileSync } from 'node:fs';
import { VpclexError } from '../core/errors.js';
import { packagePath } from '../core/package.js';
import { grouped } from '../core/terminal.js';
import { exampleParts } from './example.js';
import Handlebars from 'handlebars';

/** Helpers are plain functions: they get the template's arguments, and not Handlebars' options object. */
export type Helpers = Readonly<Record<string, (...values: never[]) => unknown>>;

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

const COMMON_HELPERS: Helpers = {
  eq: (a: unknown, b: unknown) => a === b,
  fixed: (value: number | null, digits: number) => value?.toFixed(digits),
  grouped: (value: number | null) => (value === null ? '' : grouped(value)),
  join: (items: readonly unknown[], separator: string) => items.join(separator),
  parts: exampleParts,
  json: (value: unknown) => JSON.stringify(value),
  /** JSON that cannot end the `<script>` element that holds it. */
  scriptJson: (value: unknown) => new Handlebars.SafeString(JSON.stringify(value).replaceAll('<', '\\u003c')),
};

interface CodeGenerator {
  compiler: unknown;
  appendToBuffer(code: unknown, ...rest: unknown[]): unknown;
}

/** Unescaped output is joined with `+`, so that `{{a}}{{b}}` would add two numbers. This makes each piece a string. */
class TextGenerator
  extends (Handlebars as unknown as { JavaScriptCompiler: new () => CodeGenerator }).JavaScriptCompiler
{
  override compiler = TextGenerator;

  override appendToBuffer(code: unknown, ...rest: unknown[]): unknown {
    return super.appendToBuffer(['"" + (', code, ')'], ...rest);
  }
}

/** Strict mode does not see a misspelt field among a helper's arguments. The last of these is Handlebars' own. */
function requireFields(values: readonly unknown[]): void {
  if (!values.includes(undefined)) return;
  const { name, loc } = values.at(-1) as { name: string; loc: hbs.AST.SourceLocation };
  throw new Error(`"${name}" got a field that does not exist on line ${loc.start.line}`);
}

function createEngine(helpers: Helpers): typeof Handlebars {
  const engine = Object.assign(Handlebars.create(), { JavaScriptCompiler: TextGenerator });
  engine.unregisterHelper('log');
  for (const [name, helper] of Object.entries({ ...COMMON_HELPERS, ...helpers })) {
    engine.registerHelper(name, (...values: unknown[]) => {
      requireFields(values);
      return helper(...(values.slice(0, -1) as never[]));
    });
  }
  const { each } = engine.helpers;
  engine.registerHelper('each', function (this: unknown, ...values: Parameters<typeof each>): unknown {
    requireFields(values);
    return each.apply(this, values);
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

/** Compiles a Handlebars template. A field that the data lacks is an error, so give an absent value as null. */
export function compileTemplate(
  { file, source }: Template,
  { html = false, helpers = {} }: TemplateOptions = {},
): (data: object) => string {
  const fill = createEngine(helpers).compile(source, { strict: true, noEscape: !html });
  return (data) => {
    try {
      return fill(data);
    } catch (error) {
      throw templateError(error, file);
    }
  };
}
