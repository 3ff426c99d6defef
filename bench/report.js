const HEADINGS = ['words', 'seconds', 'CPU s', 'words/CPU s', '× spaCy', 'peak MB'];

const whole = (number) => Math.round(number).toLocaleString('en');
const line = (name, cells, note = '') =>
  console.log(`${name.padEnd(40)}${cells.map((cell) => cell.padStart(13)).join('')}  ${note}`.trimEnd());

/** Prints each run as it ends, and the targets together at the end. */
export class Report {
  /** spaCy's words per CPU second, once measured. */
  peerRate;
  #targets = [];

  section(name) {
    console.log();
    line(name.toUpperCase(), HEADINGS);
  }

  /** Returns the words per CPU second. */
  row(name, { seconds, cpu, megabytes }, words, note) {
    const rate = words / cpu;
    const ratio = words && this.peerRate ? (rate / this.peerRate).toFixed(1) : '';
    const [size, speed] = words ? [whole(words), whole(rate)] : ['', ''];
    line(name, [size, seconds.toFixed(2), cpu.toFixed(2), speed, ratio, whole(megabytes)], note);
    return rate;
  }

  /** `value` is NaN where it could not be measured. */
  target(name, value, { least, most }) {
    const met = least === undefined ? value <= most : value >= least;
    const verdict = Number.isNaN(value) ? 'not measured' : met ? 'met' : 'MISSED';
    this.#targets.push({ name, value, bound: least === undefined ? `≤ ${most}` : `≥ ${least}`, verdict });
  }

  failure(section, error) {
    console.error(error.message);
    this.#targets.push({ name: `the section ${section} runs`, value: NaN, bound: '', verdict: 'MISSED' });
  }

  /** Returns whether no target was missed. */
  finish() {
    if (this.#targets.length > 0) line('\nTARGETS'.padEnd(41), ['measured', 'target']);
    for (const { name, value, bound, verdict } of this.#targets) {
      line(name, [Number.isNaN(value) ? '' : value.toFixed(2), bound], verdict);
    }
    return this.#targets.every(({ verdict }) => verdict !== 'MISSED');
  }
}
