import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readVerbList } from '../../dist/diff/index.js';
import { scratch } from '../support/project.js';

function listIn(text) {
  const file = join(scratch(), 'list.txt');
  writeFileSync(file, text);
  return readVerbList(file);
}

describe('a list of VPCs', () => {
  const FORMS = {
    'one a line': 'pick up\r\n\r\ngive in\r\n',
    'numbered, with comments': '# Week 1, verbs\n1. pick up # collect\n- give in\n',
    'on one line': 'pick up, give in\n',
    'under a title and a heading': 'Syllabus 2024\n\nPhrasal verbs\npick up\ngive in\n',
    'with glosses': 'pick up,"collect, fetch"\ngive in,yield\n',
    'in two columns with no heading': 'pick,up\ngive,in\n',
    'in a named column that is not the first':
      'Syllabus;;\n#;Meaning;Phrasal verb\n1;"fetch; get";pick up\n;;\n2;yield;give in\n',
    'with numbers after a hash': 'no,vpc\n# Week 1\n#1,pick up\n#REF!,give in\n',
    'in columns of verb and particle': 'level\tparticle\tverb\nbasic\tup\tpick\nhard\tin\tgive\n',
  };
  for (const [form, text] of Object.entries(FORMS)) {
    it(`is read ${form}`, async () => assert.deepEqual(await listIn(text), ['pick up', 'give in']));
  }

  it('has composed accents', async () => assert.deepEqual(await listIn('saute\u0301 up'), ['sauté up']));

  it('names the line that has none', async () => {
    await assert.rejects(listIn('vpc,level\npick up,1\n,2\n'), { line: 3, message: /no VPC on this line/ });
    await assert.rejects(listIn('vpc\n'), { message: /lists no VPC/ });
  });
});
