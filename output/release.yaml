title: English verb-particle constructions in ten corpora
authors:
  - The vpclex project
license: CC-BY-SA-4.0
description: >-
  Verb-particle constructions with their valence and frames, extracted automatically from 27 million words of fiction,
  dialogue, non-fiction, speeches, meetings, news, podcasts, chat and blog posts. No person has reviewed the entries.
  In the counts of documents, a podcast's or a chat's turn is one, and so is a blog post or a graded article; each of
  the other six corpora is a single document.
keywords: [phrasal verbs, verb-particle constructions, valence, English]
corpora:
  dialogue.txt.gz: { title: 'CRD3 (Rameshkumar and Bailey)', license: CC-BY-SA-4.0 }
  fiction.txt.gz: { title: 50 Standard Ebooks titles, license: CC0-1.0 }
  meetings.txt.gz: { title: 'The AMI and ICSI meetings, through QMSum', license: CC-BY-4.0 }
  news.txt.gz: { title: Wikinews, license: CC-BY-2.5 }
  nonfiction.txt.gz: { title: Non-fiction from the Open American National Corpus, license: Unrestricted }
  speeches.txt.gz: { title: US presidential speeches, license: Public domain }
  blog.tar.gz: { title: The 18F blog, license: CC0-1.0 }
  # Section 3.5 of this licence leaves the results of an analysis free, so the counts can go out under ours.
  chat.jsonl.gz: { title: 'Topical-Chat (Gopalakrishnan et al.), reshaped', license: CDLA-Sharing-1.0 }
  graded-news.csv.gz: { title: OneStopEnglish (Vajjala and Lučić), license: CC-BY-SA-4.0 }
  podcasts.jsonl.gz: { title: Changelog Media's podcast transcripts, license: CC-BY-SA-4.0 }
