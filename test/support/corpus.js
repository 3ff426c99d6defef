import { join } from 'node:path';
import { mergeWarnings, openCorpus, readBatch } from '../../dist/corpus/index.js';
import { writeFolder } from './corpus-formats.js';
import { scratch } from './project.js';

/** Reads a corpus as the workers do. `texts` are its passages with their white space evened out. */
export async function readCorpus(inputs, options) {
  const corpus = await openCorpus([inputs].flat(), options);
  const formats = new Set();
  const contents = [];
  for await (const batch of corpus) {
    for (const { format } of batch.sections) formats.add(format);
    contents.push(await readBatch(structuredClone(batch)));
  }
  const passages = contents.flatMap((content) => content.passages);
  return {
    corpus,
    passages,
    batches: contents.length,
    format: [...formats].join(),
    texts: passages.map(({ text }) => text.replace(/\s+/g, ' ')),
    documents: passages.map(({ place }) => place.document),
    warnings: mergeWarnings(corpus.warnings, ...contents.map((content) => content.warnings)),
  };
}

export const folderOf = (files) => writeFolder(scratch(), files);

/** The path of a new file. Its default name says nothing of its format. */
export const fileOf = (content, name = 'corpus') => join(folderOf({ [name]: content }), name);

export const readContent = (content, { name, ...options } = {}) => readCorpus(fileOf(content, name), options);

/** Warnings in brief. */
export const kinds = (warnings) => warnings.map(({ kind, line, count }) => [kind, line, count]);
