import { VpclexError } from '../core/errors.js';
import { countCodePoints, countLineBreaks } from '../core/position.js';
import { normalised, withLine } from '../io/decode.js';
import type { Format, Section } from './format.js';
import { type FormatOptions, formatOf } from './formats.js';

export interface FormatSection extends Section {
  /** The name of its format. */
  readonly format: string;
}

/** Long enough that sending it to a worker costs little, and short enough that two workers share a small corpus. */
export const SECTION_LENGTH = 1 << 18;

const SAMPLE_LENGTH = 1 << 16;
const MAX_MILLION_CHARACTERS = 128;

/** The text of one file that has been decoded and not yet handed on. */
class Pending {
  text = '';
  /** The line on which `text` begins. */
  line = 1;
  private ended = false;
  private clean = (piece: string): string => piece;

  constructor(private readonly pieces: AsyncIterator<string>) {}

  /** Reads on until there is more than `length`, and says whether there is. */
  async exceeds(length: number): Promise<boolean> {
    while (!this.ended && this.text.length <= length) {
      const next = await this.pieces.next().catch((error: unknown) => {
        throw withLine(error, this.line + countLineBreaks(this.text));
      });
      if (next.done) this.ended = true;
      else this.text += this.clean(next.value);
    }
    return this.text.length > length;
  }

  normalise(): void {
    this.clean = normalised;
    this.text = normalised(this.text);
  }

  async sample(): Promise<string> {
    if (!(await this.exceeds(SAMPLE_LENGTH))) return normalised(this.text);
    const head = this.text.slice(0, SAMPLE_LENGTH);
    return normalised(head.slice(0, head.trimEnd().lastIndexOf('\n') + 1 || undefined));
  }

  /** The next section's text. Cuts are sought in fixed windows, so they do not depend on how the bytes arrived. */
  async take(format: Format, state: unknown): Promise<string | undefined> {
    let length = 0;
    for (let window = SECTION_LENGTH; length === 0; window *= 2) {
      if (window > MAX_MILLION_CHARACTERS * 2 ** 20) return undefined;
      length = (await this.exceeds(window)) ? format.cut(this.text.slice(0, window), state) : Infinity;
    }
    const taken = this.text.slice(0, length);
    this.text = this.text.slice(length);
    this.line += countLineBreaks(taken);
    return taken;
  }
}

/** Finds a file's format, and cuts its text into sections. A blank file has none, nor has one whose start is not admitted. */
export async function* sectionsOf(
  pieces: AsyncIterator<string>,
  file: string,
  options: FormatOptions,
  admits: (sample: string) => boolean = () => true,
): AsyncGenerator<FormatSection> {
  const pending = new Pending(pieces);
  const sample = await pending.sample();
  if (pending.text.length <= SAMPLE_LENGTH && sample.trim() === '') return;
  if (!admits(sample)) return;
  const format = formatOf(sample, file, options);
  if (!format.verbatim) pending.normalise();
  let state = await format.start(sample, file, options);
  let offset = 0;
  for (;;) {
    const { line } = pending;
    const text = await pending.take(format, state);
    if (text === undefined) {
      const problem = `Read as ${format.name}, one record runs on for over ${MAX_MILLION_CHARACTERS} million characters.`;
      const hint = 'Look for an unclosed quote, tag or bracket, or name the right format with --from.';
      throw new VpclexError('too-large', problem, { file, line, hint });
    }
    const last = !(await pending.exceeds(0));
    const section = { format: format.name, file, line, offset, text, state, last };
    yield section;
    if (last) return;
    if (format.advance) state = format.advance(section);
    offset += countCodePoints(text);
  }
}
