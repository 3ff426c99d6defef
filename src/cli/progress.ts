import { SingleBar } from 'cli-progress';

/** A bar on standard error, where that is a terminal. It leaves the terminal's modes alone, so Ctrl-C is harmless. */
export class ProgressBar {
  private bar?: SingleBar;
  private done = 0;
  private readonly began = performance.now();

  /** A run shorter than `patience`, in milliseconds, shows no bar. */
  constructor(private readonly patience = 500) {}

  /** Shows only the label where the total is unknown. A count that starts again gets a new bar. */
  update(label: string, done: number, total?: number): void {
    if (!process.stderr.isTTY || performance.now() - this.began < this.patience) return;
    if (done < this.done || this.bar?.getTotal() !== (total ?? 1)) this.stop();
    this.done = done;
    if (this.bar === undefined) {
      const format = total === undefined ? '{label}' : '{bar} {percentage}%  {label}  {eta_formatted} left';
      const look = { barsize: 24, barCompleteChar: '█', barIncompleteChar: '░', linewrap: true };
      this.bar = new SingleBar({ format, ...look, clearOnComplete: true, etaBuffer: 200 });
      this.bar.start(total ?? 1, done, { label });
    }
    this.bar.update(done, { label });
  }

  stop(): void {
    this.bar?.stop();
    this.bar = undefined;
  }
}
