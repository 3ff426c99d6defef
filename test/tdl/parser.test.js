import assert from 'node:assert/strict';
import fc from 'fast-check';
import { VpclexError } from '../../dist/core/errors.js';
import { TDL_LIMITS, parseTdl } from '../../dist/tdl/parser.js';
import { termsAt } from '../../dist/tdl/syntax.js';
import { SEEDED } from '../support/lexicon.js';

const parse = (text, errors) => parseTdl(text, 'g.tdl', errors);
const type = (text) => ({ kind: 'type', text });

const name = fc.stringMatching(/^[a-zå*_-][a-z0-9*+_-]{0,5}$/);
const text = fc.string({ unit: fc.constantFrom(...'a "\\;#|.<>[]é') });
const { conjunction } = fc.letrec((tie) => ({
  conjunction: fc.array(tie('term'), { minLength: 1, maxLength: 2 }),
  term: fc.oneof(
    { maxDepth: 3 },
    fc.record({ kind: fc.constantFrom('type', 'coreference'), text: name }),
    fc.record({ kind: fc.constant('string'), text }),
    fc.record({ kind: fc.constant('structure'), features: fc.array(tie('feature'), { maxLength: 3 }) }),
    fc.record({
      kind: fc.constantFrom('list', 'difference-list'),
      items: fc.array(tie('conjunction'), { maxLength: 2 }),
    }),
    fc.record({
      kind: fc.constant('list'),
      items: fc.array(tie('conjunction'), { minLength: 1, maxLength: 2 }),
      rest: fc.oneof(fc.constant('open'), tie('conjunction')),
    }),
  ),
  feature: fc.record({
    path: fc.array(
      name.map((it) => it.toUpperCase()),
      { minLength: 1, maxLength: 3 },
    ),
    value: tie('conjunction'),
  }),
}));

const between = (groups, mark) => groups.flatMap((group, index) => (index > 0 ? [mark, ...group] : group));
const tokensOf = (terms) => between(terms.map(termTokens), '&');

function termTokens({ kind, text, features, items, rest }) {
  if (kind === 'type') return [text];
  if (kind === 'coreference') return [`#${text}`];
  if (kind === 'string') return [`"${text.replace(/["\\]/g, '\\$&')}"`];
  if (features)
    return [
      '[',
      ...between(
        features.map(({ path, value }) => [path.join('.'), ...tokensOf(value)]),
        ',',
      ),
      ']',
    ];
  const tail = rest === 'open' ? [',', '...'] : rest ? ['.', ...tokensOf(rest)] : [];
  return [kind === 'list' ? '<' : '<!', ...between(items.map(tokensOf), ','), ...tail, kind === 'list' ? '>' : '!>'];
}

describe('TDL parser', () => {
  it('reads back any definition, whatever space and comments part its tokens', () => {
    const gap = fc.constantFrom(' ', '\n', '\t', ' ; a := "b.\n', ' #| c := "\n d. |# ');
    const property = fc.property(name, conjunction, fc.infiniteStream(gap), (id, body, gaps) => {
      const source = [id, ':=', ...tokensOf(body), '.'].map((token) => token + gaps.next().value).join('');
      assert.deepEqual(parse(source), [{ kind: 'definition', id, body: structuredClone(body), line: 1 }]);
    });
    fc.assert(property, SEEDED);
  });

  it('ends on any text, with statements or with errors on lines that exist', () => {
    const piece = fc.constantFrom(
      ...'a := :+ & [ ] < > <! !> . , " """ \\ #| |# #x ; ^ $ % \' :begin :type :include'.split(' '),
      ' ',
      '\n',
    );
    const property = fc.property(fc.string({ unit: piece, maxLength: 30 }), (source) => {
      const errors = [];
      parse(source, errors);
      for (const { line } of errors) assert.ok(line >= 1 && line <= source.split('\n').length);
      if (errors.length > 0) assert.throws(() => parse(source), { message: errors[0].message });
    });
    fc.assert(property, { ...SEEDED, numRuns: 1000 });
  });

  it('reads environments, includes, addenda and docstrings, in any letter case', () => {
    const source = `:BEGIN :instance :status Lex-Entry.\n:include "more".\nA :+ """only "words" \\""" here""".\nb :< C.
      d := """before""" e & """among""" f """after""".\n:end :instance.`;
    assert.deepEqual(parse(source), [
      { kind: 'begin', environment: 'instance', status: 'lex-entry', line: 1 },
      { kind: 'include', path: 'more', line: 2 },
      { kind: 'addendum', id: 'a', body: [], line: 3 },
      { kind: 'definition', id: 'b', body: [type('c')], line: 4 },
      { kind: 'definition', id: 'd', body: [type('e'), type('f')], line: 5 },
      { kind: 'end', environment: 'instance', line: 6 },
    ]);
  });

  it('passes over spelling rules, and reads regular expressions and quoted symbols', () => {
    const source = `%(letter-set (!p ab;"\\)[.))\nr :=\n%suffix (!p !p\\)) (* ;s)\nrule & [ A ^[a;"]\\$+$, B 'x ].`;
    const [{ body, line }] = parse(source);
    assert.equal(line, 2);
    assert.deepEqual(termsAt(body, ['A']), [{ kind: 'regex', text: '^[a;"]\\$+$' }]);
    assert.deepEqual(termsAt(body, ['B']), [{ kind: 'string', text: 'x' }]);
  });

  it('finds a value however its path is bracketed', () => {
    for (const body of ['[ A.B.C x ]', '[ a [ B.c x ] ]', 't & [ A.D y ] & [ A.B u & [ C x ] ]']) {
      assert.deepEqual(termsAt(parse(`e := ${body}.`)[0].body, ['A', 'B', 'C']), [type('x')]);
    }
  });

  for (const [source, line, message] of [
    ['a := b &\n [ C d ]\n\ne := f.', 2, /"a" has no final dot/],
    ['a := b.\nc := d\n\n', 2, /"c" has no final dot/],
    ["\no'er := b.", 2, /identifier cannot hold '/],
    ['a := [ B "c ].\nd := "e".', 1, /string does not end/],
    ['a := b.\n#| c\n\n', 2, /comment never ends/],
    ['a := b\n""" c.\n', 2, /docstring never ends/],
    ['a := [ B c\n D e ].', 2, /Expected "," or "]", but found "D"/],
    ['a := [ B < c,\n\n', 1, /the file ends/],
    [':inclued "x".', 1, /no directive/],
  ]) {
    it(`locates ${message.source}`, () => {
      assert.throws(() => parse(source), { name: 'VpclexError', file: 'g.tdl', line, message });
    });
  }

  it('goes on after errors, and loses no sound definition', () => {
    const errors = [];
    const statements = parse("a := b\nc := d.\nit's := e.\n] f.\ng := [ H.\ni := j.\n", errors);
    assert.deepEqual(errors.map(({ line }) => line).slice(0, 2), [1, 3]);
    assert.ok(errors.every((error) => error instanceof VpclexError));
    assert.deepEqual(
      statements.map(({ id }) => id),
      ['c', 'i'],
    );
  });

  it('refuses size, nesting and errors past its limits', () => {
    assert.throws(() => parse(' '.repeat(TDL_LIMITS.characters + 1)), /more than 50 million/);
    const nested = (depth) => `a := ${'[ B '.repeat(depth)}c${' ]'.repeat(depth)}.`;
    assert.equal(parse(nested(TDL_LIMITS.depth)).length, 1);
    assert.throws(() => parse(nested(100_000)), /nested more than 200 deep/);
    assert.throws(() => parse('a := .\n'.repeat(500), []), /g\.tdl:1: .*More than 100 syntax errors/);
  });
});
