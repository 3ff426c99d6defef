import { extname } from 'node:path';
import { VpclexError } from '../core/errors.js';

/** The endings that ask for each format of `--to`. A new format needs a line here. */
const ENDINGS: Readonly<Record<string, readonly string[]>> = {
  json: ['.json'],
  jsonl: ['.jsonl', '.ndjson'],
  tsv: ['.tsv', '.tab'],
  csv: ['.csv'],
  cupt: ['.cupt'],
  tdl: ['.tdl'],
  tei: ['.xml', '.tei'],
  html: ['.html', '.htm'],
  markdown: ['.md', '.markdown'],
  text: ['.txt', '.text'],
  table: ['.txt', '.text'],
  kwic: ['.txt', '.text', '.kwic'],
};

/** Files that no program would open as text, whatever `--to` says. */
const BINARY = /^\.(gz|tgz|bz2|xz|zst|zip|tar|xlsx?|ods|docx?|odt|pdf|parquet|sqlite)$/;

/** Not the `.2024` of a date, nor the random letters of a temporary file. */
const ENDING = /^\.[a-z][a-z\d]{0,7}$/;

const endingsOf = (format: string): readonly string[] => ENDINGS[format] ?? [];

function cannot(out: string, ending: string, hint: string): VpclexError {
  return new VpclexError('usage', `this command cannot write a ${ending} file.`, { file: out, hint });
}

export function formatOfName<Format extends string>(
  name: string | undefined,
  formats: readonly Format[],
): Format | undefined {
  return formats.find((format) => endingsOf(format).includes(extname(name ?? '').toLowerCase()));
}

/** `--to`, or else the one of `formats` that the name given to `--out` asks for. With neither, it is the first. */
export function outputFormat<Format extends string>(
  { to, out = '' }: { readonly to?: Format; readonly out?: string },
  formats: readonly Format[],
): Format {
  const ending = extname(out).toLowerCase();
  if (!BINARY.test(ending) && (to !== undefined || !ENDING.test(ending))) return to ?? formats[0];
  const named = formatOfName(out, formats);
  if (named !== undefined) return named;
  const choices = formats.flatMap((format) => endingsOf(format).slice(0, 1)).join(', ');
  throw cannot(out, ending, `End the name in one of ${choices}${BINARY.test(ending) ? '' : ', or give --to'}.`);
}

/** For a command that has one format, usually named `usual`: any name will do, but that of another format. */
export function requireName(out: string | undefined, usual: string): void {
  const ending = extname(out ?? '').toLowerCase();
  const taken = BINARY.test(ending) || Object.values(ENDINGS).flat().includes(ending);
  if (out !== undefined && taken && ending !== usual) throw cannot(out, ending, `End the name in ${usual}.`);
}
