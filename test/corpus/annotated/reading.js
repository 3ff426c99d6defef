import assert from 'node:assert/strict';
import { Tag } from '../../../dist/core/labels.js';
import { annotatedFormats } from '../../../dist/corpus/annotated/index.js';

export const detected = (text) => annotatedFormats.find((format) => format.detect(text, 'file'));

/** Reads a text in the format that its content shows, which must be `name`. With `size`, it is cut into sections. */
export async function read(name, text, { size = Infinity, ...options } = {}) {
  const format = detected(text);
  assert.equal(format?.name, name);
  const [sentences, problems] = [[], []];
  let state = format.start(text, 'file', options);
  for (let at = 0, line = 1, reach = size; at < text.length;) {
    const length = at + reach >= text.length ? text.length - at : format.cut(text.slice(at, at + reach), state);
    reach = length === 0 ? reach + size : size;
    if (length === 0) continue;
    const section = { file: 'file', line, offset: at, text: text.slice(at, at + length), state };
    sentences.push(...(await format.read(section, ({ kind, line }) => problems.push(`${kind}:${line}`))));
    state = format.advance?.(section) ?? state;
    line += section.text.split('\n').length - 1;
    at += length;
  }
  return { sentences, problems, first: sentences[0], texts: sentences.map((sentence) => sentence.text) };
}

export const tagsOf = ({ tags }) => tags.map((tag) => Tag[tag]).join(' ');
