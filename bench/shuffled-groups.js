// Deals the groups of a lexicon out to a few random ones, and counts the findings and trends, which are all false.
// Give it a lexicon whose groups are its documents: vpclex extract CORPUS --document FIELD --group-by FIELD
//
//   node bench/shuffled-groups.js LEXICON
import { compareGroups, readLexicon } from '../dist/index.js';
import { increase } from '../dist/stats/counts.js';
import { seeded, shuffled } from '../dist/stats/random.js';

const lexicon = await readLexicon(process.argv[2]);
const total = (items, field) => items.reduce((sum, item) => sum + (item[field] ?? 0), 0);

function dealt(size, random) {
  const order = shuffled(lexicon.header.groups, random);
  const hands = Array.from({ length: size }, (_, hand) => order.filter((_, i) => i % size === hand));
  const groups = hands.map((hand, name) => ({
    name: String(name),
    words: total(hand, 'words'),
    documents: total(hand, 'documents'),
    spread: hand[0].spread.map((_, bucket) => hand.reduce((sum, { spread }) => sum + spread[bucket], 0)),
  }));
  const entries = lexicon.entries.map((entry) => {
    const [counts, groupDetails] = [{}, {}];
    hands.forEach((hand, name) => {
      const details = hand.flatMap((group) => entry.groupDetails[group.name] ?? []);
      const spread = new Map();
      for (const [bucket, tokens] of details.flatMap((detail) => detail.spread)) increase(spread, bucket, tokens);
      if (details.length > 0) counts[name] = total([...spread], 1);
      const sums = ['documents', 'joined', 'split', 'pronouns', 'repeats'].map((field) => [
        field,
        total(details, field),
      ]);
      groupDetails[name] = { ...Object.fromEntries(sums), spread: [...spread] };
    });
    return { ...entry, groups: counts, groupDetails };
  });
  return { ...lexicon, header: { ...lexicon.header, groups }, entries, omitted: [] };
}

const isFound = ({ verdict = '', typicalOf, trend }) =>
  /more|rising|falling/.test(verdict + trend?.verdict) || typicalOf;
for (const size of [2, 5, 10]) {
  const { entries } = compareGroups(dealt(size, seeded(size))).result;
  console.log(`${size} groups: ${entries.filter(isFound).length} of ${entries.length} entries`);
}
