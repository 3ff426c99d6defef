import { VpclexError } from '../core/errors.js';
import { Scanner, type TokenKind } from './scanner.js';
import type { Conjunction, Definition, Feature, List, Statement, Term } from './syntax.js';

/** For scale, the whole lexicon of 2007 has under 5 million characters. */
export const TDL_LIMITS = { characters: 50_000_000, depth: 200, errors: 100 } as const;

const unquote = (text: string): string => text.slice(1, -1).replace(/\\(.)/g, '$1');

/** An array that grew by `push` keeps spare room, which adds half to the memory that a lexicon takes. */
const trimmed = <Item>(items: Item[]): Item[] => items.slice();

class TdlParser extends Scanner {
  private depth = 0;

  *statements(onError: (error: VpclexError) => void): Generator<Statement> {
    for (let fresh = true; fresh || this.kind !== 'end';) {
      let firstLine = Infinity;
      try {
        if (fresh) this.advance();
        fresh = false;
        firstLine = this.line;
        if (this.at('letter-set')) this.advance();
        else if (!this.at('end')) yield this.statement();
      } catch (error) {
        if (!(error instanceof VpclexError)) throw error;
        onError(error);
        this.skipStatement(firstLine);
        this.depth = 0;
        fresh = true;
      }
    }
  }

  private at(kind: TokenKind): boolean {
    return this.kind === kind;
  }

  private accept(kind: TokenKind): boolean {
    const found = this.at(kind);
    if (found) this.advance();
    return found;
  }

  private expect(kind: TokenKind, wanted = `"${kind}"`): string {
    if (!this.at(kind)) throw this.unexpected(wanted);
    return this.advance();
  }

  private unexpected(wanted: string): VpclexError {
    if (this.text === '"') return this.error('This string does not end on its line.', this.line, 'Close it with ".');
    if (this.at('end')) return this.error(`Expected ${wanted}, but the file ends.`, this.previousLine);
    const found = this.text.length > 40 ? `${this.text.slice(0, 40)}…` : this.text;
    return this.error(`Expected ${wanted}, but found ${JSON.stringify(found)}.`);
  }

  private statement(): Statement {
    if (!this.at('name') && !this.at('keyword')) throw this.unexpected('a definition, such as "name := type."');
    return this.at('name') ? this.definition() : this.directive();
  }

  private directive(): Statement {
    const { line } = this;
    const keyword = this.advance().toLowerCase();
    let statement: Statement;
    if (keyword === ':include') {
      statement = { kind: 'include', path: unquote(this.expect('string', 'a file name in quotes')), line };
    } else if (keyword === ':begin' || keyword === ':end') {
      const environment = this.text.slice(1).toLowerCase();
      if (environment !== 'type' && environment !== 'instance') throw this.unexpected('":type" or ":instance"');
      this.expect('keyword', '":type" or ":instance"');
      statement =
        keyword === ':end'
          ? { kind: 'end', environment, line }
          : { kind: 'begin', environment, status: this.status(), line };
    } else {
      throw this.error(`"${keyword}" is no directive.`, line, 'TDL has :begin, :end and :include.');
    }
    this.finalDot(`The ${keyword} line`);
    return statement;
  }

  private status(): string | undefined {
    if (this.text.toLowerCase() !== ':status') return undefined;
    this.advance();
    return this.expect('name', 'a status, such as "lex-entry"').toLowerCase();
  }

  private definition(): Definition {
    const { line } = this;
    const name = this.advance();
    const kind = this.at(':+') ? 'addendum' : 'definition';
    if (!this.accept(':=') && !this.accept(':+') && !this.accept(':<')) {
      if ((this.at('symbol') || this.at('stray')) && this.line === line) {
        throw this.error(`An identifier cannot hold ${this.text[0]}, as it does after "${name}".`, line, 'Rename it.');
      }
      throw this.unexpected(`":=" after "${name}"`);
    }
    this.accept('affix');
    this.skipDocstrings();
    // An addendum may add a docstring and nothing else.
    const body = kind === 'addendum' && this.at('.') ? [] : this.conjunction();
    this.finalDot(`The definition of "${name}"`);
    return { kind, id: name.toLowerCase(), body, line };
  }

  private finalDot(what: string): void {
    if (this.accept('.')) return;
    if (this.at('end') || (this.line > this.previousLine && (this.at('name') || this.at('keyword')))) {
      throw this.error(`${what} has no final dot.`, this.previousLine, 'Add one.');
    }
    throw this.unexpected('"&" or a final dot');
  }

  private skipDocstrings(): void {
    while (this.depth === 0 && this.at('docstring')) this.advance();
  }

  private conjunction(): Conjunction {
    const terms: Term[] = [];
    do {
      this.skipDocstrings();
      terms.push(this.term());
      this.skipDocstrings();
    } while (this.accept('&'));
    return trimmed(terms);
  }

  private term(): Term {
    switch (this.kind) {
      case 'name':
        return { kind: 'type', text: this.advance().toLowerCase() };
      case 'string':
        return { kind: 'string', text: unquote(this.advance()) };
      case 'symbol':
        return { kind: 'string', text: this.advance().slice(1) };
      case 'regex':
        return { kind: 'regex', text: this.advance() };
      case 'coreference':
        return { kind: 'coreference', text: this.advance().slice(1).toLowerCase() };
      case '[':
      case '<':
      case '<!':
        return this.nested();
      default:
        throw this.unexpected('a type, a string, a list or "["');
    }
  }

  private nested(): Term {
    if (++this.depth > TDL_LIMITS.depth) throw this.error(`Structures are nested more than ${TDL_LIMITS.depth} deep.`);
    const opening = this.advance();
    const term = opening === '[' ? this.structure() : this.list(opening === '<' ? 'list' : 'difference-list');
    this.depth--;
    return term;
  }

  private structure(): Term {
    const features: Feature[] = [];
    if (!this.at(']')) {
      do {
        const path: string[] = [];
        do path.push(this.expect('name', 'a feature').toUpperCase());
        while (this.accept('.'));
        features.push({ path: trimmed(path), value: this.conjunction() });
      } while (this.accept(','));
    }
    this.expect(']', '"," or "]"');
    return { kind: 'structure', features: trimmed(features) };
  }

  private list(kind: List['kind']): List {
    const closing = kind === 'list' ? '>' : '!>';
    const items: Conjunction[] = [];
    let rest: List['rest'];
    if (!this.at(closing)) {
      do {
        if (this.accept('...')) rest = 'open';
        else items.push(this.conjunction());
      } while (!rest && this.accept(','));
      if (!rest && this.accept('.')) rest = this.conjunction();
    }
    this.expect(closing, `"," or "${closing}"`);
    return { kind, items: trimmed(items), ...(rest && { rest }) };
  }
}

/**
 * The statements of one TDL file. A syntax error is thrown; where `errors` is given, it is put there instead, and
 * reading goes on at the next statement.
 */
export function parseTdl(text: string, file: string, errors?: VpclexError[]): Statement[] {
  if (text.length > TDL_LIMITS.characters) {
    throw new VpclexError('too-large', 'The file has more than 50 million characters, the limit for TDL.', { file });
  }
  const onError = (error: VpclexError): void => {
    if (!errors) throw error;
    if (errors.push(error) > TDL_LIMITS.errors) {
      const problem = `${errors[0].problem} More than ${TDL_LIMITS.errors} syntax errors follow.`;
      throw new VpclexError('tdl-syntax', problem, { file, line: errors[0].line, hint: 'Is this file TDL?' });
    }
  };
  return [...new TdlParser(text, file).statements(onError)];
}
