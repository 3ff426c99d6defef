/** Has a parser try a patch, and holds back what fails. */
import {
  BOOLEAN,
  FUNCTION,
  type Rules,
  STRING,
  STRINGS,
  checkOptions,
  requireValue,
  wholeFrom,
} from '../../core/options.js';
import type { EditOptions } from '../install/edits.js';
import type { Patch } from '../patch/patch.js';
import { Checker } from './checker.js';
import { engineFor } from './engines.js';
import { Parser, type ParserOptions } from './parser.js';
import { ownSentences } from './sentences.js';

export interface CheckOptions extends ParserOptions, EditOptions {
  /** More sentences that must not lose their parse. */
  readonly sentences?: readonly string[];
}

const RULES: Rules<CheckOptions> = {
  parser: STRING,
  sentences: STRINGS,
  merge: BOOLEAN,
  timeout: wholeFrom(1),
  maxMemory: wholeFrom(100),
  jobs: wholeFrom(1),
  onProgress: FUNCTION,
};

/**
 * Compiles a copy of the grammar without and with the patch, and parses with both. Returns the patch without the
 * entries that are dead, parse a starred frame or lose a parse, and with the weak ones that bring a first parse.
 */
export async function checkPatch(patch: Patch, options: CheckOptions): Promise<Patch> {
  checkOptions(options, RULES);
  requireValue('The option "parser"', options.parser, STRING);
  const sentences = ownSentences(options.sentences);
  const engine = await engineFor(options.parser, patch.grammar);
  const [unpatched, patched] = [0, 1].map(() => new Parser(engine, patch.grammar, options));
  try {
    return await new Checker(patch, unpatched, patched, sentences, options).run();
  } finally {
    unpatched.close();
    patched.close();
  }
}
