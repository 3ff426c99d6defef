// Runs `extract` through the library, as a user's program would, with none of the command line's settings.
//
//   node bench/library.js OUT JOBS FILE    a corpus, or - for standard input
//   node bench/library.js OUT JOBS FILE lines    each line of the file, as a document in memory
import { readFileSync } from 'node:fs';
import { extract } from '../dist/index.js';

const [out, jobs, file, lines] = process.argv.slice(2);
const documents = () => readFileSync(file, 'utf8').split('\n').map((text) => ({ text }));
await extract(lines ? documents() : file, { out, jobs: Number(jobs), force: true });
