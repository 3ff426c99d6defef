// Compiles the schemas, the templates and the XML shapes into dist/. src/io/precompiled.ts says why.
import { readdirSync, rmSync } from 'node:fs';
import { PRECOMPILED, savePrecompiled } from '../dist/io/precompiled.js';
import { schemaFaults } from '../dist/lexicon/schema.js';
import { compileTemplate, shippedTemplate } from '../dist/render/template.js';

rmSync(PRECOMPILED, { force: true });
for (const name of readdirSync('schemas')) schemaFaults(name.replace('.schema.json', ''), {});
for (const name of readdirSync('templates', { recursive: true }).sort()) {
  if (name.endsWith('.hbs')) compileTemplate(shippedTemplate(name), { html: name.endsWith('.html.hbs') });
}
// Its shapes are serialised as it loads.
await import('../dist/render/tei.js');
savePrecompiled();
