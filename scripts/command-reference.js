/** Writes docs/commands.md from the commands' own help. */
import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';

const names = readdirSync('src/commands')
  .map((file) => file.replace(/\.ts$/, ''))
  .sort();
const env = { ...process.env, OCLIF_COLUMNS: '116', NO_COLOR: '1', FORCE_COLOR: '0' };
const help = (name) => execFileSync(process.execPath, ['bin/run.js', name, '--help'], { encoding: 'utf8', env }).trim();

writeFileSync(
  'docs/commands.md',
  `# Commands

${names.map((name) => `[${name}](#${name})`).join(' · ')}

This is each command's \`--help\`, gathered by \`npm run docs\`. Results go to \`--out\` or to standard output; progress and
warnings go to standard error. Exit codes: 0 done, 1 failed, 2 wrong usage, 3 a difference that \`--fail-on\` names.

${names.map((name) => `## ${name}\n\n\`\`\`text\n${help(name)}\n\`\`\`\n`).join('\n')}`,
);
