import assert from 'node:assert/strict';
import { join } from 'node:path';
import ts from 'typescript';
import * as library from '../dist/index.js';
import { sampleLexicon } from './support/lexicon.js';
import { root, scratch } from './support/project.js';

/** The project's types that a module does not export, though its functions name them, directly or through an alias. */
function unexportedTypes(entry) {
  const program = ts.createProgram([entry], { module: ts.ModuleKind.NodeNext, types: [], noLib: true });
  const checker = program.getTypeChecker();
  const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))).map(resolved);
  const named = new Set(exported);
  const visit = (node) => {
    const name = node.typeName ?? (ts.isExpressionWithTypeArguments(node) ? node.expression : node.qualifier);
    const symbol = name && checker.getSymbolAtLocation(name);
    const [declaration] = (symbol && resolved(symbol).declarations) ?? [];
    if (
      declaration &&
      !ts.isTypeParameterDeclaration(declaration) &&
      !declaration.getSourceFile().fileName.includes('node_modules')
    ) {
      named.add(resolved(symbol));
    }
    ts.forEachChild(node, visit);
  };
  for (const { declarations } of named) declarations.filter((node) => !ts.isInterfaceDeclaration(node)).forEach(visit);
  return [...named]
    .filter((symbol) => !exported.includes(symbol))
    .map(({ name, declarations }) => `${name} in ${declarations[0].getSourceFile().fileName.slice(root.length)}`);
}

describe("the library's types", () => {
  it('are all exported', () => assert.deepEqual(unexportedTypes(join(root, 'dist/index.d.ts')), []));

  it('would be missed if they were not', () => {
    assert.ok(unexportedTypes(join(root, 'dist/pipeline/count.d.ts')).includes('Inputs in dist/pipeline/options.d.ts'));
  });
});

describe('a wrong option', () => {
  const corpus = join(root, 'examples/corpus');
  const grammar = join(root, 'examples/grammar');
  const named = { name: 'a', lexicon: sampleLexicon() };
  const release = { version: '1.0.0', title: 'VPCs', authors: ['A Group'], license: 'MIT' };
  const CALLS = {
    extract: (options) => library.extract(corpus, options),
    count: (options) => library.count(corpus, options),
    rank: (options) => library.rank(corpus, options),
    identify: (options) => library.identify(corpus, options).next(),
    identifyText: (options) => library.identifyText('We gave up.', options),
    evaluate: (options) => library.evaluate('gold.jsonl', options),
    train: (options) => library.train('gold.jsonl', options),
    renderLexicon: (options) => library.renderLexicon(named.lexicon, { to: 'tdl', ...options }),
    writeLexicon: (options) => library.writeLexicon(scratch(), named.lexicon, options),
    diffLexicons: (options) => library.diffLexicons(named, named, options),
    tabulateLexicons: (options) => library.tabulateLexicons([named, named, named], options),
    renderDiff: (options) => library.renderDiff(library.diffLexicons(named, named), [named, named], options),
    importGrammar: (options) => library.importGrammar([grammar], options),
    writeRelease: (options) =>
      library.writeRelease(named.lexicon, { ...release, out: join(scratch(), 'a'), ...options }),
  };
  const refuses = (name, options, message) =>
    assert.rejects(async () => CALLS[name](options), { name: 'VpclexError', code: 'usage', message });

  for (const name of Object.keys(CALLS)) {
    it(`is named where ${name} does not have it`, () => refuses(name, { mincount: 2 }, /mincount/));
  }

  for (const [name, option, values] of [
    ['extract', 'particles', ['round', ['out of'], [1], null]],
    ['extract', 'minConfidence', ['0.5', NaN, 2]],
    ['extract', 'directional', ['false']],
    ['count', 'jobs', [0, 1.5, '2']],
    ['count', 'onWarning', [true]],
    ['rank', 'minCount', [-1]],
    ['identify', 'verb', [3, [null]]],
    ['identifyText', 'model', [{}]],
    ['evaluate', 'method', ['best']],
    ['train', 'epochs', [0]],
    ['renderLexicon', 'to', [undefined, 'pdf']],
    ['renderLexicon', 'erg', [2025]],
    ['writeLexicon', 'force', ['no']],
    ['diffLexicons', 'significance', [5]],
    ['renderDiff', 'to', ['pdf']],
    ['importGrammar', 'frames', ['some']],
    ['writeRelease', 'out', [undefined]],
    ['writeRelease', 'withExamples', ['no']],
  ]) {
    it(`is refused as the ${option} of ${name}`, async () => {
      for (const value of values) await refuses(name, { [option]: value }, new RegExp(`option "${option}" must be`));
    });
  }

  it('is refused in place of the options', () => refuses('extract', null, /must be an object/));
});
