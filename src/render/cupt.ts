import { printable } from '../core/terminal.js';
import type { LocatedSentence, LocatedToken } from '../evidence/located-token.js';

const HEADING = '# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC PARSEME:MWE\n';

const oneLine = (text: string): string => printable(text.replace(/\s+/g, ' ').trim());

/** PARSEME's expressions in a token. A directional use is none, and a selected preposition makes one of its own. */
function expressionsOf({ directional, inSentence }: LocatedToken): { category: string; starts: number[] }[] {
  const [verb, particle, preposition] = (['verbSpan', 'particleSpan', 'prepositionSpan'] as const).map((name) =>
    inSentence[name]?.slice(0, 1) ?? [],
  );
  return [
    ...(particle.length > 0 && !directional ? [{ category: 'VPC.full', starts: [...verb, ...particle] }] : []),
    ...(preposition.length > 0 && !directional ? [{ category: 'IAV', starts: [...verb, ...particle, ...preposition] }] : []),
  ];
}

/** Every sentence, in the CoNLL-U Plus format of the PARSEME shared tasks. */
export async function* formatCupt(sentences: AsyncIterable<LocatedSentence>): AsyncGenerator<string> {
  yield HEADING;
  let number = 0;
  for await (const { text, tokens, words = [] } of sentences) {
    const expressions = tokens.flatMap(expressionsOf);
    const lines = words.map(({ form, tag, span: [start, end] }, i) => {
      const codes = expressions.flatMap(({ category, starts }, at) =>
        starts.includes(start) ? `${at + 1}${start === Math.min(...starts) ? `:${category}` : ''}` : [],
      );
      const lemma = tokens.find(({ inSentence }) => inSentence.verbSpan[0] === start)?.verb ?? '_';
      const misc = words[i + 1]?.span[0] === end ? 'SpaceAfter=No' : '_';
      const penn = /^[A-Z$]{2,}$/.test(tag) ? tag : '_';
      return [i + 1, oneLine(form), lemma, '_', penn, '_', '_', '_', '_', misc, codes.join(';') || '*'].join('\t');
    });
    yield `# source_sent_id = . . vpclex-${++number}\n# text = ${oneLine(text)}\n${lines.join('\n')}\n\n`;
  }
}
