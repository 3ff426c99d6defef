/**
 * Broad classes of nouns, each given by some of its members. What a VPC means turns more on the class of its object
 * (*take off* a day, a coat, ten dollars) than on its topic, which is most of what a word's vector holds.
 */
export const NOUN_CLASSES = {
  person: 'people person man woman friend kid folks developer expert staff guy user customer employee team mother',
  time: 'time day week hour minute year month moment night weekend',
  money: 'money cash dollar loan revenue fund cost price income tax bill million',
  thing: 'box bag table chair bottle tool knife wall door car paper book phone trash cable',
  clothing: 'hat coat shirt shoe clothes mask glove jacket boots glasses',
  body: 'head hand leg arm hair foot eye weight body face',
  machine: 'computer server machine device engine alarm light screen system software app website',
  text: 'report article letter message form list story video album record post link information data',
  idea: 'idea point question issue problem topic concept fact argument reason plan',
  activity: 'job work project task role challenge game sport hobby business responsibility skill',
  event: 'show conference party meeting event episode session concert conversation',
  feeling: 'fear anger memory feeling joy pain energy pressure hope frustration',
  amount: 'part half percent majority portion bit rest piece share number space gap',
  place: 'house city room country building road town area land',
  substance: 'water fire food oil blood smoke coffee air dirt',
};

/** Heads, as lemmas, that can only stand for people. */
export const PERSONAL = /^(?:i|you|he|she|we|who|people|(?:some|any|every|no)(?:one|body)|(?!it)\w+sel(?:f|ves))$/;
