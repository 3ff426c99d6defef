title: English verb-particle constructions in six corpora
authors:
  - The vpclex project
license: CC-BY-SA-4.0
description: >-
  Verb-particle constructions with their valence and frames, extracted automatically from 21 million words of fiction,
  dialogue, non-fiction, speeches, meetings and news. No person has reviewed the entries.
keywords: [phrasal verbs, verb-particle constructions, valence, English]
corpora:
  dialogue.txt.gz: { title: 'CRD3 (Rameshkumar and Bailey)', license: CC-BY-SA-4.0 }
  fiction.txt.gz: { title: 50 Standard Ebooks titles, license: CC0-1.0 }
  meetings.txt.gz: { title: 'The AMI and ICSI meetings, through QMSum', license: CC-BY-4.0 }
  news.txt.gz: { title: Wikinews, license: CC-BY-2.5 }
  nonfiction.txt.gz: { title: Non-fiction from the Open American National Corpus, license: Unrestricted }
  speeches.txt.gz: { title: US presidential speeches, license: Public domain }
