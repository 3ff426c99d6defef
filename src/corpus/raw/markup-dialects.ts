/** What the elements of a markup language do to its running text. */
export interface Dialect {
  readonly name: string;
  readonly isXml: boolean;
  /** Matches a file from its first element on. */
  readonly root: RegExp;
  /** Matches the start tag of an element that is a document of its own. */
  readonly document?: RegExp;
  /** Elements whose content is no part of the text. */
  readonly skipped: ReadonlySet<string>;
  /** Elements that stand inside a sentence. Any other ends a paragraph. */
  readonly inline: ReadonlySet<string>;
  /** Elements that stand inside a sentence, but not inside a word. */
  readonly spaced: ReadonlySet<string>;
}

const names = (list: string): ReadonlySet<string> => new Set(list.toLowerCase().split(/\s+/));

const HTML_INLINE = `a abbr acronym b bdi bdo big cite code data del dfn em font i ins kbd mark nobr q rb ruby s samp small
  span strike strong sub time tt u var wbr`;

const TEI_INLINE = `abbr add addName anchor bibl c cb choice corr country damage date distinct emph ex expan foreign
  forename g geogName gloss hi lem app m measure mentioned milestone name num orgName orig pb pc persName phr cl placeName
  ptr q quote ref reg roleName rs said seg settlement sic soCalled subst supplied surname term time title unclear`;

export const HTML: Dialect = {
  name: 'html',
  isXml: false,
  root: /^<(html|head|body)[\s>]|^<(p|div|h[1-6]|article|section|main|title|meta|ul|table|span)[\s>][^]*<\/\w+>\s*(<[^]*)?$/i,
  skipped: names('script style title template noscript nav svg math select textarea iframe'),
  inline: names(HTML_INLINE),
  spaced: names('br img sup'),
};

export const TEI: Dialect = {
  name: 'tei',
  isXml: true,
  root: /^<(\w+:)?(TEI|TEI\.2|teiCorpus)[\s>]/,
  document: /<text(\s[^<>]*)?>/g,
  skipped: names('teiHeader facsimile standOff note fw del rdg desc figDesc speaker'),
  inline: names(TEI_INLINE),
  spaced: names('w l lb gap pause vocal kinesic incident shift space'),
};

/** An utterance, in transcripts such as the Spoken BNC2014. A bare `<u>` underlines. */
export const UTTERANCE = /^<u\s+(?:n|who|id)=/;

/** In a TEI `choice`, the readings that give way to a corrected, regular or expanded one. */
export const REJECTED_READINGS = names('sic orig abbr');

export const XML: Dialect = {
  name: 'xml',
  isXml: true,
  root: /^<([\w:.-]+)[\s>][^]*<\/\1>\s*(<|$)|^<[\w:.-]+(\s[^<>]*)?>\s*<\w[^]*<\/[\w:.-]+>/,
  document: /<(text|doc)(\s[^<>]*)?>/g,
  skipped: names('teiHeader header metadata script style trunc'),
  inline: names(`${HTML_INLINE.replace(' s ', ' ')} bold italic emph hi name ref xref unclear foreign`),
  spaced: names('br lb sup w anon pause vocal event shift gap'),
};
