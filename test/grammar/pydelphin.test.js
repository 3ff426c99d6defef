import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { installPatch, planPatch, readGrammar, renderLexicon, writePatch } from '../../dist/index.js';
import { miniature, oldMiniature } from '../support/grammar.js';
import { entry, example, lexiconOf, saved } from '../support/lexicon.js';
import { scratch } from '../support/project.js';

/** Runs Python that has PyDelphin, and returns the JSON that it prints. Skips the test where there is none. */
function pydelphin(test, code, ...args) {
  const python = process.env.VPCLEX_TEST_PYTHON ?? 'python3';
  if (spawnSync(python, ['-c', 'import delphin.tdl']).status !== 0) test.skip();
  const script = `import json, sys\nfrom delphin import commands, itsdb, semi, tdl\n${code}`;
  const { status, stdout, stderr } = spawnSync(python, ['-c', script, ...args], { encoding: 'utf8' });
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

const IDENTIFIERS = `print(json.dumps([it.identifier for path in sys.argv[1:]
  for event, it, _ in tdl.iterparse(path) if event == 'TypeDefinition']))`;

const LEXICON = lexiconOf([
  entry('frob up', 'intransitive', { examples: [example('He said """ #| and «frobbed» «up».')] }),
  entry('set aside', 'transitive', { examples: [example('“I «set» it «aside».')] }),
]);

describe('PyDelphin', function () {
  this.timeout(120_000);
  let [folder, out] = [];
  before(async () => {
    [folder, out] = [miniature(), scratch()];
    const patch = planPatch(LEXICON, await readGrammar(folder));
    await writePatch(patch, out);
    await installPatch(patch);
  });

  it("reads a patch's TDL, a rendered lexicon, and plain entries", async function () {
    const old = scratch();
    await writePatch(planPatch(LEXICON, await readGrammar(oldMiniature()), { assumePlain: true }), old);
    const files = ['vpc.tdl', 'vpc-types.tdl', 'vpc-trigger.mtr'].map((name) => `${out}/${name}`);
    const rendered = saved('lexicon.tdl', await renderLexicon(LEXICON, { to: 'tdl', erg: '2025' }));
    assert.deepEqual(pydelphin(this, IDENTIFIERS, ...files, rendered), [
      ...['aside_prtcl', 'frob_up_intr_vpc', 'set_aside_tr_vpc', 'con_keep_unk', 'voc_keep_unk', '_aside_p_sel_rel'],
      ...['aside_sel_rule1', 'frob_up_intr_vpc', 'set_aside_tr_vpc'],
    ]);
    assert.ok(pydelphin(this, IDENTIFIERS, `${old}/vpc.tdl`).includes('frob_name_vpc'));
  });

  it('loads the installed SEM-I', function () {
    const code = `found = semi.load(sys.argv[1]).find_synopsis('_set_v_aside', 'exx')
print(json.dumps([role.name for role in found]))`;
    assert.deepEqual(pydelphin(this, code, `${folder}/etc/erg.smi`), ['ARG0', 'ARG1', 'ARG2']);
  });

  it('processes the profile as it is, and makes the same items from the plain suite', function () {
    const code = `from delphin.interface import Processor, Response
class Echo(Processor):
    task = 'parse'
    def process_item(self, datum, keys=None):
        return Response(input=datum, keys=keys, run={'run-id': 0}, results=[{'result-id': 0, 'mrs': datum}])
itsdb.TestSuite(sys.argv[1]).process(Echo())
suite = itsdb.TestSuite(sys.argv[1])
commands.mkprof(sys.argv[3], source=sys.argv[2], schema=sys.argv[1] + '/relations', quiet=True)
items = lambda it: [[row['i-wf'], row['i-input']] for row in it['item']]
print(json.dumps([items(suite), items(itsdb.TestSuite(sys.argv[3])), len(suite['result'])]))`;
    const [items, plain, results] = pydelphin(this, code, `${out}/testsuite`, `${out}/testsuite.txt`, scratch());
    assert.deepEqual([plain, results], [items, 7]);
    assert.deepEqual(items.slice(-2), [
      [0, 'Abrams set aside it.'],
      [1, 'I set it aside.'],
    ]);
  });
});
