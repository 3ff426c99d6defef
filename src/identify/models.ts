import { Annotator, loadAnnotator } from '../language/annotator.js';
import { Model } from '../neural/model.js';

export const TOKENS_FILE = 'models/tokens.bin';

export interface Models {
  readonly annotator: Annotator;
  readonly tokens: Model;
  /** Changes whenever a model does. */
  readonly id: string;
}

/** The shipped models, or those in a file that `train` wrote. */
export function loadModels(file?: string): Models {
  const tokens = file === undefined ? Model.shipped(TOKENS_FILE) : Model.read(file);
  const annotator = file === undefined ? loadAnnotator() : new Annotator(tokens);
  return { annotator, tokens, id: `${annotator.model.checksum.slice(0, 8)}-${tokens.checksum.slice(0, 8)}` };
}
