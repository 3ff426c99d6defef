import { readBatch } from '../corpus/batch.js';
import { withLineFeeds } from '../corpus/files/decode.js';
import { sectionsOf } from '../corpus/sections.js';
import { createAnalyser } from '../extract/analyser.js';
import { type TokenOptions, filterOf } from './identify.js';
import { type LocatedToken, locatedTokens } from './located-token.js';
import { type AnalysisOptions, settingsOf } from './options.js';

/** The name of a string's one document. */
const NAME = 'text';

/** The tokens in a string of plain text, found on this thread. The chunk grammar uses its shipped tables. */
export async function identifyText(
  text: string,
  options: AnalysisOptions & TokenOptions = {},
): Promise<LocatedToken[]> {
  const filter = filterOf(options);
  const analyser = createAnalyser({ ...settingsOf(options), model: options.model });
  const pieces = [withLineFeeds(text)].values();
  const tokens: LocatedToken[] = [];
  for await (const section of sectionsOf({ next: () => Promise.resolve(pieces.next()) }, NAME, { from: 'text' })) {
    const { passages } = await readBatch({ index: 0, strict: false, sections: [section] });
    const analyses = passages.flatMap((passage) => analyser.analyse(passage));
    tokens.push(...analyses.flatMap((analysis) => locatedTokens(analysis, filter)));
  }
  return tokens;
}
