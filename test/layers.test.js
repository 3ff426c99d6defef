import assert from 'node:assert/strict';
import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ESLint } from 'eslint';
import { writeFolder } from './support/corpus-formats.js';
import { root, scratch } from './support/project.js';

const source = (name, from, other) =>
  `import { ${other} } from '${from}';\n\nexport const ${name} = (): number => ${other}();\n`;

const FILES = {
  'src/core/low.ts': 'export const low = (): number => 1;\n',
  'src/render/high.ts': source('high', '../core/low.js', 'low'),
  'src/stats/upward.ts': source('upward', '../render/high.js', 'high'),
  'src/io/hen.ts': source('hen', './egg.js', 'egg'),
  'src/io/egg.ts': source('egg', './hen.js', 'hen'),
};

describe("ESLint, with the project's settings", () => {
  let broken;

  before(async function () {
    this.timeout(180_000);
    const cwd = scratch();
    for (const name of ['eslint.config.js', 'tsconfig.json', 'package.json']) cpSync(join(root, name), join(cwd, name));
    symlinkSync(join(root, 'node_modules'), join(cwd, 'node_modules'));
    writeFolder(cwd, FILES);
    const results = await new ESLint({ cwd }).lintFiles('src');
    broken = (name) =>
      results
        .find(({ filePath }) => filePath.endsWith(name))
        .messages.filter(({ severity }) => severity === 2)
        .map(({ ruleId }) => ruleId);
  });

  it('passes an import from a layer below', () => assert.deepEqual(broken('high.ts'), []));
  it('fails an import from a layer above', () =>
    assert.deepEqual(broken('upward.ts'), ['import-x/no-restricted-paths']));
  it('fails a cycle', () => assert.deepEqual(broken('hen.ts'), ['import-x/no-cycle']));
});
