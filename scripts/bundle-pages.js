// Bundles each page's script into dist/pages/, with the licences of the libraries that it then holds.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

function licencesOf({ inputs }) {
  const folders = Object.keys(inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const licence = (folder) => readFileSync(`${folder}/LICENSE`, 'utf8').replace(/\s+/g, ' ').trim();
  return [...new Set(folders)]
    .sort()
    .map((folder) => `// ${folder.split('node_modules/').at(-1)}: ${licence(folder)}\n`);
}

mkdirSync('dist/pages', { recursive: true });
for (const page of ['report', 'diff']) {
  const { outputFiles, metafile } = await build({
    entryPoints: [`pages/${page}/main.tsx`],
    bundle: true,
    minify: true,
    lineLimit: 500,
    format: 'esm',
    target: 'es2022',
    alias: {
      'csv-parse/sync': 'csv-parse/browser/esm/sync',
      'csv-stringify/sync': 'csv-stringify/browser/esm/sync',
    },
    metafile: true,
    write: false,
  });
  writeFileSync(`dist/pages/${page}.js`, outputFiles[0].text + licencesOf(metafile).join(''));
}
