import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The parts of src/, from the top down. Each may import only from those after it; docs/architecture.md says why. */
const LAYERS = `commands cli index.ts train evaluate pipeline workers release diff grammar entries render collocation
  evidence tdl lexicon identify language corpus neural english stats io core`.split(/\s+/);

const upwardImports = LAYERS.slice(1).map((layer, above) => ({
  target: `src/${layer}`,
  from: LAYERS.slice(0, above + 1).map((other) => `src/${other}`),
  message: 'Import only from the layers below.',
}));

export default defineConfig(
  { ignores: ['dist', 'output'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  {
    files: ['src/**/*.ts', 'pages/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones: upwardImports }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'no-console': 'error',
    },
  },
  { files: ['kernels/**/*.ts'], extends: [ts.configs.recommended] },
  { files: ['test/**'], languageOptions: { globals: { ...globals.mocha, ...globals.browser } } },
);
