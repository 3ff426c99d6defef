// Measures vpclex through its command line. See docs/scaling.md.
//
//   node bench/run.js [SECTION...]
//
// VPCLEX_BENCH_DATA    the reference data, with corpora/, silver/, gold/ and erg/
// VPCLEX_BENCH_PYTHON  a Python that has spaCy and en_core_web_sm; without it there are no ratios to spaCy
// VPCLEX_BENCH_PEER    the script that reads VPCs off spaCy's parse
// VPCLEX_BENCH_RELEASE a built copy of an earlier release, to compare `extract` with
// VPCLEX_BENCH_SCALE   a factor on the size of every input
import { existsSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { commands, lexicons, memory } from './commands.js';
import { DATA, SCALE } from './corpora.js';
import { documents, formats } from './formats.js';
import { page } from './page.js';
import { Report } from './report.js';
import { annotated, frames, library, scale, speed, start } from './speed.js';

const SECTIONS = { speed, library, annotated, start, frames, formats, documents, commands, lexicons, memory, page, scale };

const named = process.argv.slice(2);
const chosen = named.length > 0 ? named : Object.keys(SECTIONS).filter((name) => name !== 'scale');

if (chosen.some((name) => !Object.hasOwn(SECTIONS, name))) {
  console.error(`The sections are ${Object.keys(SECTIONS).join(', ')}. The default is all but scale.`);
  process.exit(2);
}
if (!existsSync(DATA)) {
  console.error(`There is no ${DATA}. Set VPCLEX_BENCH_DATA to the folder of the reference data.`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}`);
if (SCALE !== 1) console.log(`Inputs are ${SCALE} times the size that the targets are meant for.`);
const report = new Report();
for (const name of chosen) {
  report.section(name);
  await SECTIONS[name](report).catch((error) => report.failure(name, error));
}
process.exitCode = report.finish() ? 0 : 1;
