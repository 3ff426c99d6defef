import { SingleBar } from 'cli-progress';
import { counted } from '../core/terminal.js';
import type { Progress } from '../pipeline/options.js';

/** A run shorter than this, in milliseconds, shows no bar. */
const PATIENCE = 500;

/** A bar on standard error, where that is a terminal. It leaves the terminal's modes alone, so Ctrl-C is harmless. */
export class ProgressBar {
  private bar?: SingleBar;
  private readonly began = performance.now();

  update({ words, bytes, totalBytes }: Progress): void {
    if (!process.stderr.isTTY || performance.now() - this.began < PATIENCE) return;
    const payload = { words: counted(words, 'word') };
    if (this.bar === undefined) {
      const format = totalBytes === undefined ? '{words}' : '{bar} {percentage}%  {words}  {eta_formatted} left';
      const look = { barsize: 24, barCompleteChar: '█', barIncompleteChar: '░', linewrap: true };
      this.bar = new SingleBar({ format, ...look, clearOnComplete: true, etaBuffer: 200 });
      this.bar.start(totalBytes ?? 1, bytes, payload);
    }
    this.bar.update(bytes, payload);
  }

  stop(): void {
    this.bar?.stop();
    this.bar = undefined;
  }
}
