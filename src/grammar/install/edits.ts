/** Where a patch goes in a grammar's files. Every edit only inserts text, so each can be taken back exactly. */
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { VpclexError } from '../../core/errors.js';
import { compareText } from '../../core/key.js';
import { counted } from '../../core/terminal.js';
import type { Patch } from '../patch/patch.js';
import { definitionTexts, entriesText, supportTexts } from '../patch/texts.js';
import { type Role, anchorFor, includedFile, isFile, petTopFor } from '../sources.js';

/** Texts here hold a character for each byte, as Latin-1 does, so that no edit depends on a file's encoding. */
export interface Insertion {
  /** The offset in the file as it was. */
  readonly at: number;
  readonly text: string;
}

export interface Edit {
  /** The path from the grammar's folder. */
  readonly file: string;
  /** Absent for a new file. */
  readonly before?: string;
  /** In the order of their offsets. */
  readonly insertions: readonly Insertion[];
  readonly summary: string;
}

export interface EditOptions {
  /** Puts the entries into the grammar's lexicon file, in alphabetical order, and not into a file of their own. */
  readonly merge?: boolean;
}

export const readBytes = (path: string): string => readFileSync(path, 'latin1');

/** The bytes of a file after an edit. */
export function edited({ before = '', insertions }: Edit): Buffer {
  const pieces = insertions.map(({ at, text }, index) => text + before.slice(at, insertions[index + 1]?.at));
  return Buffer.from(before.slice(0, insertions[0].at) + pieces.join(''), 'latin1');
}

/** A file with any character of UTF-8 is taken for UTF-8, whatever stray bytes it has. */
const isLatin1 = (bytes: string): boolean => /[\x80-\xff]/.test(bytes) && !/[\xc2-\xf4][\x80-\xbf]/.test(bytes);

const escaped = (text: string): string => text.replace(/[^\w/-]/g, '\\$&');

/** The text with its comments blanked out, at the same offsets. TDL and Lisp have the same comments. */
const uncommented = (text: string): string =>
  text.replace(/"(?:[^"\\\n]|\\.)*"|;.*|#\|[^]*?\|#/g, (part) => (part[0] === '"' ? part : part.replace(/./g, ' ')));

const atEnd = (source: string, text: string): Insertion => ({
  at: source.length,
  text: /[^\n]$/.test(source) ? `\n${text}` : text,
});

function includeAfter(source: string, anchor: string, name: string): Insertion[] {
  const match = new RegExp(`:include\\s*"${escaped(anchor)}"\\s*\\.`, 'i').exec(uncommented(source));
  if (match === null) return [];
  const end = match.index + match[0].length;
  const comment = /^[ \t]*;.*/.exec(source.slice(end))?.[0] ?? '';
  return [{ at: end + comment.length, text: `\n:include "${name}".` }];
}

/** The LKB's loaders take one path or a `(list …)` of paths. */
function lkbPathAfter(source: string, anchor: string, name: string): Insertion[] {
  const code = uncommented(source);
  const paths = new RegExp(`\\(lkb-pathname\\s+\\(parent-directory\\)\\s+"${escaped(anchor)}"\\s*\\)`, 'gi');
  return [...code.matchAll(paths)].flatMap(({ index, 0: path }) => {
    const indent = code.slice(code.lastIndexOf('\n', index) + 1, index).replace(/[^\t]/g, ' ');
    const [at, text] = [index + path.length, `\n${indent}(lkb-pathname (parent-directory) "${name}")`];
    const alone = /\(read-[\w-]+\s*$/i.test(code.slice(0, index));
    return alone
      ? [
          { at: index, text: '(list ' },
          { at, text: `${text})` },
        ]
      : [{ at, text }];
  });
}

/** The LKB reads the table as one string, so the lines go inside its quotation marks. */
function irregularsIn(source: string, lines: string): Insertion[] {
  const closing = /"\s*$/.exec(uncommented(source.replace(/"/, ' ')));
  if (closing === null) return [atEnd(source, lines)];
  return [{ at: closing.index, text: source[closing.index - 1] === '\n' ? lines : `\n${lines}` }];
}

/** Each definition goes before the entry that follows it in the alphabet, and before that entry's comments. */
function mergedInto(source: string, definitions: readonly { id: string; text: string }[]): Insertion[] {
  const starts = [...uncommented(source).matchAll(/^([^\s"]+)\s*:=/gm)].map(({ index, 1: id }) => ({
    at: index,
    id: Buffer.from(id, 'latin1').toString().toLowerCase(),
  }));
  // An entry that is out of order itself shows no place.
  const inOrder = (index: number): boolean =>
    !starts[index + 1] || !starts[index] || starts[index].id <= starts[index + 1].id;
  const anchors = starts
    .filter((_, index) => inOrder(index - 1) && inOrder(index))
    .sort((a, b) => compareText(a.id, b.id));
  let next = 0;
  const insertions = definitions.map(({ id, text }): Insertion => {
    while (next < anchors.length && anchors[next].id < id) next++;
    if (next === anchors.length) return atEnd(source, `\n${text}\n`);
    let { at } = anchors[next];
    while (at > 1) {
      const previous = source.lastIndexOf('\n', at - 2) + 1;
      if (source[previous] !== ';' || source.slice(previous, at).includes('|#')) break;
      at = previous;
    }
    return { at, text: `${text}\n\n` };
  });
  return insertions.sort((a, b) => a.at - b.at);
}

/** Collects the edits to one grammar. */
class Editor {
  readonly edits: Edit[] = [];
  /** What the user has to do by hand. */
  readonly leftOver: string[] = [];

  constructor(private readonly folder: string) {}

  has(file: string): boolean {
    return isFile(join(this.folder, file));
  }

  create(file: string, text: string, summary: string): void {
    const path = join(this.folder, file);
    if (existsSync(path)) {
      throw new VpclexError('output-exists', 'is in the way of the patch.', { file: path, hint: 'Move it away.' });
    }
    this.edits.push({ file, insertions: [{ at: 0, text: Buffer.from(text).toString('latin1') }], summary });
  }

  /** Inserts text with the file's own line ends and encoding. Returns whether `find` found a place. */
  change(file: string, summary: string, find: (source: string) => Insertion[]): boolean {
    const path = join(this.folder, file);
    const before = readBytes(path);
    if (file.startsWith('..') || before.includes('\0')) {
      const problem = file.startsWith('..') ? "is outside the grammar's folder" : 'is compressed or in UTF-16';
      const hint = 'Write the patch with --out, and follow its report.';
      throw new VpclexError('not-installable', `${problem}, so it cannot be edited.`, { file: path, hint });
    }
    const [lineEnd, utf8] = [/\r?\n/.exec(before)?.[0] ?? '\n', !isLatin1(before)];
    const encoded = (text: string): string =>
      utf8 ? Buffer.from(text).toString('latin1') : text.replace(/[^\n -\xff]/gu, '?');
    const insertions = find(before).map(({ at, text }) => ({ at, text: encoded(text).replaceAll('\n', lineEnd) }));
    if (insertions.length > 0) this.edits.push({ file, before, insertions, summary });
    return insertions.length > 0;
  }

  /** PET has a folder of its own, which has a link to each shared file or a copy of it. */
  changeShared(file: string, summary: string, find: (source: string) => Insertion[]): void {
    const twin = join('pet', file);
    const real = (name: string): string => realpathSync(join(this.folder, name));
    this.change(file, summary, find);
    if (this.has(twin) && real(twin) !== real(file)) this.change(twin, summary, find);
  }
}

interface Inclusion {
  /** The new file, without `.tdl`. */
  readonly name: string;
  /** The include that it follows, as written, and that include's file. */
  readonly path: string;
  readonly file: string;
}

/** Makes ACE, PET and the LKB load the new TDL files. */
function include(editor: Editor, top: string, inclusions: readonly Inclusion[]): void {
  const names = inclusions.map(({ name }) => `${name}.tdl`).join(' and ');
  const placed = (file: string, find: (source: string, inclusion: Inclusion) => Insertion[]): boolean =>
    editor.change(file, `loads ${names}`, (source) => {
      const found = inclusions.map((inclusion) => find(source, inclusion));
      return found.every(({ length }) => length > 0) ? found.flat().sort((a, b) => a.at - b.at) : [];
    });
  const inTdl = (source: string, { path, name }: Inclusion): Insertion[] => includeAfter(source, path, name);
  if (!placed(top, inTdl)) throw noPlaceError(top);

  const petTop = petTopFor(top);
  if (editor.has(petTop) && placed(petTop, inTdl)) {
    // PET looks for an include in the folder where it runs, which may be either.
    for (const { name } of inclusions)
      editor.create(`pet/${name}.tdl`, `:include "../${name}".\n`, `loads ${name}.tdl`);
  } else if (editor.has(petTop)) editor.leftOver.push(`Include ${names} in ${petTop}.`);

  const inScript = (source: string, { file, name }: Inclusion): Insertion[] =>
    lkbPathAfter(source, file, `${name}.tdl`);
  if (editor.has('lkb/script') && !placed('lkb/script', inScript)) {
    editor.leftOver.push(`Add ${names} to the lists of files in lkb/script.`);
  }
}

function noPlaceError(top: string): VpclexError {
  return new VpclexError(
    'not-installable',
    'does not include the lexicon and the types, so a patch has no place in it.',
    {
      file: top,
      hint: "Name the grammar's folder or its top file.",
    },
  );
}

/** The edits that put a patch into its grammar, and what is left to do by hand. No file is written. */
export function planEdits(patch: Patch, { merge }: EditOptions = {}): { edits: Edit[]; leftOver: string[] } {
  const { name, grammar, added, irregulars, particles, semi } = patch;
  if (grammar.folder === undefined) throw noPlaceError(grammar.top);
  const { folder } = grammar;
  const editor = new Editor(folder);
  if (added.length === 0) return editor;
  const texts = supportTexts(patch);
  const entryCount =
    added.flatMap((it) => it.definitions).length + patch.plain.length + particles.filter((it) => it.entry).length;
  const entries = counted(entryCount, 'entry', 'entries');
  const typeCount = patch.onsets.length + particles.filter(({ newType }) => newType).length;
  const types = counted(typeCount, 'type');
  const inclusion = (role: Role, stem: string): Inclusion => {
    const anchor = anchorFor(grammar.sources, grammar.top, role);
    const file = anchor && includedFile(anchor);
    if (!file) throw noPlaceError(grammar.top);
    return { name: stem, path: anchor.path, file: relative(folder, file) };
  };

  if (merge) {
    const definitions = [...definitionTexts(patch)];
    editor.changeShared(inclusion('entry', name).file, `${entries} merged in`, (it) => mergedInto(it, definitions));
    const text = texts.types.replace(/^(?:;;;.*\n)+/, '');
    if (typeCount > 0) editor.changeShared(inclusion('type', name).file, `${types} added`, (it) => [atEnd(it, text)]);
  } else {
    editor.create(`${name}.tdl`, [...entriesText(patch)].join(''), entries);
    if (typeCount > 0) editor.create(`${name}-types.tdl`, texts.types, types);
    const forTypes = typeCount > 0 ? [inclusion('type', `${name}-types`)] : [];
    include(editor, basename(grammar.top), [inclusion('entry', name), ...forTypes]);
  }
  if (irregulars.length > 0) {
    const summary = `${counted(irregulars.length, 'line')} added`;
    editor.changeShared('irregs.tab', summary, (source) => irregularsIn(source, texts.irregulars));
  }
  const triggers = particles.filter(({ trigger }) => trigger).length;
  if (triggers > 0 && grammar.triggers) {
    editor.change('trigger.mtr', `${counted(triggers, 'rule')} added`, (it) => [atEnd(it, `\n${texts.triggers}`)]);
  }
  if (semi.length > 0 && grammar.semi) {
    // A merged patch leaves no TDL file of its name, so an earlier one may have taken it here.
    let file = `${name}.smi`;
    for (let number = 2; editor.has(`etc/${file}`); number++) file = `${name}-${number}.smi`;
    editor.create(`etc/${file}`, texts.semi, counted(semi.length, 'synopsis', 'synopses'));
    editor.change(grammar.semi.file, `loads ${file}`, (source) => [atEnd(source, `include: ${file}\n`)]);
  }
  return editor;
}
