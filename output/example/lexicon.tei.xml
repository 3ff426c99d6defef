<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0" type="lex-0" xml:lang="en">
  <teiHeader>
    <fileDesc>
      <titleStmt>
        <title>Verb-particle constructions in meeting.txt, news.txt, story.txt</title>
        <respStmt><resp>Generation</resp><name xml:id="generator">vpclex 0.1.0</name></respStmt>
      </titleStmt>
      <editionStmt>
        <edition>Unreleased</edition>
      </editionStmt>
      <extent>
        <measure unit="entries" quantity="128">128 entries</measure>
        <measure unit="senses" quantity="136">136 senses</measure>
        <measure unit="corpus-words" quantity="1775">1,775 corpus words</measure>
        <measure unit="corpus-documents" quantity="3">3 corpus documents</measure>
      </extent>
      <publicationStmt>
        <publisher>Unpublished</publisher>
        <availability status="unknown"><p>No licence has been given. Quoted sentences keep that of their corpus.</p></availability>
      </publicationStmt>
      <sourceDesc>
        <listBibl xml:id="corpora" type="corpora">
          <biblStruct xml:id="corpus.1"><monogr><title>meeting.txt</title><idno type="SHA-256">dc8d7fdae93f492ba7f94bb800238a70aaabfa5cceeb9769df742edbae0fe755</idno><imprint><publisher>Not recorded</publisher></imprint><extent><measure unit="bytes" quantity="2953">2953 bytes</measure></extent></monogr></biblStruct>
          <biblStruct xml:id="corpus.2"><monogr><title>news.txt</title><idno type="SHA-256">8370df676b482e097c49b2e40f4b7b632d9dd1d18d6605a56cf360bc8d18979e</idno><imprint><publisher>Not recorded</publisher></imprint><extent><measure unit="bytes" quantity="3104">3104 bytes</measure></extent></monogr></biblStruct>
          <biblStruct xml:id="corpus.3"><monogr><title>story.txt</title><idno type="SHA-256">9f280812b82bea2e523d4076fef0686d1a89aad35f7c9a25da8b01435dd5f529</idno><imprint><publisher>Not recorded</publisher></imprint><extent><measure unit="bytes" quantity="2989">2989 bytes</measure></extent></monogr></biblStruct>
        </listBibl>
      </sourceDesc>
    </fileDesc>
    <encodingDesc>
      <projectDesc>
        <p>Extracted automatically (method: combined; frames: vpc; particles: about, above, abroad, across, adrift, ahead, along, apart, around, aside, astray, away, back, backward, behind, by, down, forth, forward, in, into, off, on, open, out, over, short, through, to, together, under, up, upon, with, without; directional: false; reannotate: false; minCount: 1; minConfidence: 0.5; models: ba6ad9b6-85181af0-aabf1250). 0 frames have been reviewed.</p>
      </projectDesc>
      <editorialDecl>
        <p>Follows TEI Lex-0 0.9.5. Each sense element stands for one valence frame, not for one meaning. Its cert is the probability that the corpora attest the frame, or "high" where a reviewer vouches for it.</p>
      </editorialDecl>
      <classDecl>
        <taxonomy xml:id="frames">
          <category xml:id="frame.intransitive">
            <catDesc>
              <term>intransitive</term>
              <gloss>no object, as in “the guests turned up”</gloss>
            </catDesc>
          </category>
          <category xml:id="frame.transitive">
            <catDesc>
              <term>transitive</term>
              <gloss>a noun phrase object, as in “hand in the essay”</gloss>
            </catDesc>
          </category>
          <category xml:id="frame.pp">
            <catDesc>
              <term>pp</term>
              <gloss>a selected preposition, as in “put up with noise”</gloss>
            </catDesc>
          </category>
          <category xml:id="frame.np-pp">
            <catDesc>
              <term>np-pp</term>
              <gloss>an object and a selected preposition, as in “hand it over to Kim”</gloss>
            </catDesc>
          </category>
          <category xml:id="frame.clause">
            <catDesc>
              <term>clause</term>
              <gloss>a finite clause, as in “find out that it rained”</gloss>
            </catDesc>
          </category>
          <category xml:id="frame.gerund">
            <catDesc>
              <term>gerund</term>
              <gloss>an -ing phrase, as in “keep on talking”</gloss>
            </catDesc>
          </category>
          <category xml:id="frame.infinitive">
            <catDesc>
              <term>infinitive</term>
              <gloss>a to-infinitive, as in “turn out to be late”</gloss>
            </catDesc>
          </category>
          <category xml:id="frame.predicate">
            <catDesc>
              <term>predicate</term>
              <gloss>a predicative phrase, as in “end up ill”</gloss>
            </catDesc>
          </category>
        </taxonomy>
      </classDecl>
    </encodingDesc>
    <profileDesc>
      <langUsage>
        <language ident="en" role="objectLanguage">English</language>
        <language ident="en" role="workingLanguage">English</language>
      </langUsage>
    </profileDesc>
  </teiHeader>
  <text>
    <body>
      <entry xml:id="back_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">back</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="back_up.intransitive" resp="#generator" cert="0.977">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Engineers set up a spare within the hour, but by then the drains had <seg type="verb">backed</seg> <seg type="particle">up</seg> and Market Street was knee-deep.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="bend_over" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">bend</seg> <seg type="particle">over</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="bend_over.intransitive" resp="#generator" cert="0.812">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>You just <seg type="verb">bend</seg> <seg type="particle">over</seg> and keep up.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">45</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="break_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">break</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
        <sense xml:id="break_down.intransitive" resp="#generator" cert="0.995">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="3">3 documents</usg>
          <cit type="example"><quote>The bus <seg type="verb">broke</seg> <seg type="particle">down</seg> and I had to walk up the hill.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">27</citedRange></bibl></cit>
          <cit type="example"><quote>The water came up shortly before dawn on Monday, when a pump at the old tannery <seg type="verb">broke</seg> <seg type="particle">down</seg>.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
          <cit type="example"><quote>It ran for six minutes and <seg type="verb">broke</seg> <seg type="particle">down</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">27</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="break_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">break</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="break_off.intransitive" resp="#generator" cert="0.97">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The oil had dried out, and one of the weights had <seg type="verb">broken</seg> <seg type="particle">off</seg> and lay on the floor like a sleeping dog.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">10</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="bring_back" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">bring</seg> <seg type="particle">back</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="bring_back.transitive" resp="#generator" cert="0.901">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She said that an independent engineer would be brought in to look into the failure and carry out a survey of the banks, and she promised to <seg type="verb">bring</seg> the plan for the wall <seg type="particle">back</seg> in the spring.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">19</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="bring_in" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">bring</seg> <seg type="particle">in</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="bring_in.transitive" resp="#generator" cert="0.975">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="passive" source="#corpora" value="1">1 passive</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She said that an independent engineer would be <seg type="verb">brought</seg> <seg type="particle">in</seg> to look into the failure and carry out a survey of the banks, and she promised to bring the plan for the wall back in the spring.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">19</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="call_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">call</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="call_off.transitive" resp="#generator" cert="0.987">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="passive" source="#corpora" value="1">1 passive</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Pupils from the high school carried out wet carpets and piled them up in the square, while the rugby club, whose match had been <seg type="verb">called</seg> <seg type="particle">off</seg>, took on the job of digging out the bowling green.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">11</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="calm_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">calm</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="calm_down.intransitive" resp="#generator" cert="0.988">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>&quot;<seg type="verb">Calm</seg> <seg type="particle">down</seg>,&quot; said her brother.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">31</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="carry_on" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">carry</seg> <seg type="particle">on</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="carry_on.intransitive" resp="#generator" cert="0.993">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>Tom's been held up, so we'll <seg type="verb">carry</seg> <seg type="particle">on</seg> without him.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">3</citedRange></bibl></cit>
          <cit type="example"><quote>Friday came, and she <seg type="verb">carried</seg> <seg type="particle">on</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">23</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="carry_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">carry</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="carry_out.transitive" resp="#generator" cert="0.994">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="2">2 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She said that an independent engineer would be brought in to look into the failure and <seg type="verb">carry</seg> <seg type="particle">out</seg> a survey of the banks, and she promised to bring the plan for the wall back in the spring.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">19</citedRange></bibl></cit>
          <cit type="example"><quote>Pupils from the high school <seg type="verb">carried</seg> <seg type="particle">out</seg> wet carpets and piled them up in the square, while the rugby club, whose match had been called off, took on the job of digging out the bowling green.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">11</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="clean_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">clean</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="clean_up.intransitive" resp="#generator" cert="0.98">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Traders in Ottersby began <seg type="verb">cleaning</seg> <seg type="particle">up</seg> on Tuesday after the River Senn burst its banks, knocked out power to six hundred homes and cut the lower town off for most of a day.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">3</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="close_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">close</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="close_off.transitive" resp="#generator" cert="0.984">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Police <seg type="verb">closed</seg> <seg type="particle">off</seg> both bridges and turned away drivers who tried to cross.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="come_along" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">come</seg> <seg type="particle">along</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="come_along.intransitive" resp="#generator" cert="0.975">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>&quot;You'll give up by Friday,&quot; said her brother, who had <seg type="verb">come</seg> <seg type="particle">along</seg> to watch.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="come_in" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">come</seg> <seg type="particle">in</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="come_in.intransitive" resp="#generator" cert="0.883">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>&quot;We sandbagged the doorway up as fast as we could, but it <seg type="verb">came</seg> <seg type="particle">in</seg> through the floor.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">9</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="come_on" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">come</seg> <seg type="particle">on</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="come_on.intransitive" resp="#generator" cert="0.986">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Lights <seg type="verb">came</seg> <seg type="particle">on</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">48</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="come_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">come</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="come_up.intransitive" resp="#generator" cert="0.969">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The water <seg type="verb">came</seg> <seg type="particle">up</seg> shortly before dawn on Monday, when a pump at the old tannery broke down.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="cut_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">cut</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="cut_down.transitive" resp="#generator" cert="0.986">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Or we <seg type="verb">cut</seg> the scene <seg type="particle">down</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="cut_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">cut</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="cut_off.transitive" resp="#generator" cert="0.985">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Traders in Ottersby began cleaning up on Tuesday after the River Senn burst its banks, knocked out power to six hundred homes and <seg type="verb">cut</seg> the lower town <seg type="particle">off</seg> for most of a day.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">3</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="cut_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">cut</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="cut_out.intransitive" resp="#generator" cert="0.985">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>If you turn on the smoke machine while the urn is heating up, everything <seg type="verb">cuts</seg> <seg type="particle">out</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">31</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="die_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">die</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="die_down.intransitive" resp="#generator" cert="0.988">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The wind had <seg type="verb">died</seg> <seg type="particle">down</seg>, and they could both hear the ticking overhead.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">59</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="dig_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">dig</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="dig_out.transitive" resp="#generator" cert="0.989">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Pupils from the high school carried out wet carpets and piled them up in the square, while the rugby club, whose match had been called off, took on the job of <seg type="verb">digging</seg> <seg type="particle">out</seg> the bowling green.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">11</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="drag_on" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">drag</seg> <seg type="particle">on</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="drag_on.intransitive" resp="#generator" cert="0.982">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Honestly, it does <seg type="verb">drag</seg> <seg type="particle">on</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="draw_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">draw</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="draw_up.transitive" resp="#generator" cert="0.986">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="passive" source="#corpora" value="1">1 passive</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>A plan for a flood wall was <seg type="verb">drawn</seg> <seg type="particle">up</seg> eight years ago, but councillors put off a decision three times and finally turned it down as too costly.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">15</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="drop_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">drop</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="drop_off.transitive" resp="#generator" cert="0.985">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Firefighters picked up eleven residents by boat and <seg type="verb">dropped</seg> them <seg type="particle">off</seg> at the primary school, where the caretaker had turned on the heating and the cook was handing out toast.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">7</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="drop_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">drop</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="drop_out.intransitive" resp="#generator" cert="0.987">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The back half of the dragon has <seg type="verb">dropped</seg> <seg type="particle">out</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">37</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="dry_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">dry</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="dry_out.intransitive" resp="#generator" cert="0.989">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>The oil had <seg type="verb">dried</seg> <seg type="particle">out</seg>, and one of the weights had broken off and lay on the floor like a sleeping dog.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">10</citedRange></bibl></cit>
          <cit type="example"><quote>Householders are advised to switch off the electricity before going into a flooded room, and to let walls <seg type="verb">dry</seg> <seg type="particle">out</seg> fully before they put up new paper.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="ease_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">ease</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="ease_off.intransitive" resp="#generator" cert="0.968">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Forecasters expect the rain to <seg type="verb">ease</seg> <seg type="particle">off</seg> by Thursday, although the river may not go down until the weekend.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="end_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">end</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
        <sense xml:id="end_up.gerund" resp="#generator" cert="0.995">
          <gramGrp><gram type="valency" ana="#frame.gerund">intransitive</gram><gram type="construction">V Prt VP[ing]</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="3">3 documents</usg>
          <cit type="example"><quote>Last time we <seg type="verb">ended</seg> <seg type="particle">up</seg> arguing about what we'd agreed.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">3</citedRange></bibl></cit>
          <cit type="example"><quote>They keep putting things off, and we <seg type="verb">end</seg> <seg type="particle">up</seg> paying.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
          <cit type="example"><quote>Her brother, who hated to be left out, turned up on Saturday with sandwiches and <seg type="verb">ended</seg> <seg type="particle">up</seg> holding the lamp.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">24</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="fall_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">fall</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="fall_down.intransitive" resp="#generator" cert="0.948">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <usg type="hint">directional</usg>
          <cit type="example"><quote>BETH: We put up the castle on Sunday, and on Monday it <seg type="verb">fell</seg> <seg type="particle">down</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">9</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="figure_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">figure</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="figure_out.clause" resp="#generator" cert="0.989">
          <gramGrp><gram type="valency" ana="#frame.clause">intransitive</gram><gram type="construction">V Prt S</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Well, I've <seg type="verb">figured</seg> <seg type="particle">out</seg> why the fuse keeps blowing.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">31</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="fill_in" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">fill</seg> <seg type="particle">in</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="fill_in.intransitive" resp="#generator" cert="0.984">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>BETH: You'd only be <seg type="verb">filling</seg> <seg type="particle">in</seg> for three nights.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">45</citedRange></bibl></cit>
        </sense>
        <sense xml:id="fill_in.transitive" resp="#generator" cert="0.981">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Traders can <seg type="verb">fill</seg> <seg type="particle">in</seg> a form online or pick one up at the town hall.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="fill_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">fill</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="fill_up.intransitive" resp="#generator" cert="0.986">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Friday's <seg type="verb">filling</seg> <seg type="particle">up</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">55</citedRange></bibl></cit>
        </sense>
        <sense xml:id="fill_up.transitive" resp="#generator" cert="0.986">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Jackdaws had <seg type="verb">filled</seg> the case <seg type="particle">up</seg> with twigs.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">9</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="find_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">find</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
        <sense xml:id="find_out.clause" resp="#generator" cert="0.995">
          <gramGrp><gram type="valency" ana="#frame.clause">intransitive</gram><gram type="construction">V Prt S</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="3">3 documents</usg>
          <cit type="example"><quote>Thursday, we've sold nine, and I <seg type="verb">found</seg> <seg type="particle">out</seg> that six of those are my mother.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">55</citedRange></bibl></cit>
          <cit type="example"><quote>Then Odile Farrow retired, moved in next door, and <seg type="verb">found</seg> <seg type="particle">out</seg> that she could not bear it.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
          <cit type="example"><quote>Residents later <seg type="verb">found</seg> <seg type="particle">out</seg> that the money had been spent on a car park, which on Monday was under four feet of water.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">15</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="finish_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">finish</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="finish_off.transitive" resp="#generator" cert="0.961">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Beth sorts out the tower, Idris <seg type="verb">finishes</seg> <seg type="particle">off</seg> the costumes, Tom talks to the scouts and tries on the dragon.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">59</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="fob_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">fob</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="fob_off.transitive" resp="#generator" cert="0.976">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="passive" source="#corpora" value="1">1 passive</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>People here have put up with a great deal, but they will not be <seg type="verb">fobbed</seg> <seg type="particle">off</seg> again.&quot;</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="gaffer_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">gaffer</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="gaffer_up.transitive" resp="#generator" cert="0.8">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>I've <seg type="verb">gaffered</seg> it <seg type="particle">up</seg> for now, but I wouldn't lean on it.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="get_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">get</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="get_up.intransitive" resp="#generator" cert="0.985">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Old Mr Quill, who had been the last stationmaster, <seg type="verb">got</seg> <seg type="particle">up</seg> without a word, put on his cap, and was found on the platform in his pyjamas, looking down the line.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">49</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="give_away" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">give</seg> <seg type="particle">away</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="give_away.transitive" resp="#generator" cert="0.992">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="2">2 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>The hardware shop <seg type="verb">gave</seg> <seg type="particle">away</seg> every mop that it had.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">11</citedRange></bibl></cit>
          <cit type="example"><quote>And we could <seg type="verb">give</seg> <seg type="particle">away</seg> a few seats to the school, couldn't we?</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">57</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="give_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">give</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="give_out.intransitive" resp="#generator" cert="0.987">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>They stayed until the light <seg type="verb">gave</seg> <seg type="particle">out</seg>, and then they packed up their tools and walked home along the platform, where the grass had taken over.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">43</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="give_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">give</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="5">5 tokens</usg>
        <sense xml:id="give_up.intransitive" resp="#generator" cert="0.993">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>&quot;You'll <seg type="verb">give</seg> <seg type="particle">up</seg> by Friday,&quot; said her brother, who had come along to watch.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
          <cit type="example"><quote>I did think about <seg type="verb">giving</seg> <seg type="particle">up</seg>.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">9</citedRange></bibl></cit>
          <cit type="example"><quote>Then forty people turned up with buckets, and you can't very well <seg type="verb">give</seg> <seg type="particle">up</seg> in front of forty people.&quot;</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">9</citedRange></bibl></cit>
        </sense>
        <sense xml:id="give_up.transitive" resp="#generator" cert="0.99">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="2">2 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>MAYA: Ask them, and if they turn us down we'll <seg type="verb">give</seg> <seg type="particle">up</seg> the fog.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">37</citedRange></bibl></cit>
          <cit type="example"><quote>&quot;I <seg type="verb">gave</seg> <seg type="particle">up</seg> cigarettes,&quot; said Odile.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">15</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="go_ahead" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">go</seg> <seg type="particle">ahead</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="go_ahead.intransitive" resp="#generator" cert="0.993">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>Saturday's cheese fair will <seg type="verb">go</seg> <seg type="particle">ahead</seg> on the upper field.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">23</citedRange></bibl></cit>
          <cit type="example"><quote>Okay, <seg type="verb">go</seg> <seg type="particle">ahead</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="go_along" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">go</seg> <seg type="particle">along</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="go_along.intransitive" resp="#generator" cert="0.967">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>I could run a cable in from the scout hut, if they'll <seg type="verb">go</seg> <seg type="particle">along</seg> with it.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">35</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="go_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">go</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="go_down.intransitive" resp="#generator" cert="0.965">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Forecasters expect the rain to ease off by Thursday, although the river may not <seg type="verb">go</seg> <seg type="particle">down</seg> until the weekend.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="go_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">go</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="go_off.intransitive" resp="#generator" cert="0.979">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>It <seg type="verb">went</seg> <seg type="particle">off</seg> at midnight, all twelve strokes, and the whole village woke up.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">47</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="grow_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">grow</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="grow_up.intransitive" resp="#generator" cert="0.989">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She pointed out that he was seventy-one and might by now have <seg type="verb">grown</seg> <seg type="particle">up</seg>; then she slid the pin in, wound the clock up, and stood back.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">38</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="hand_in" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">hand</seg> <seg type="particle">in</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="hand_in.transitive" resp="#generator" cert="0.978">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Those who have lost their records should <seg type="verb">hand</seg> the form <seg type="particle">in</seg> anyway, a spokeswoman said, and the details will be sorted out later.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="hand_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">hand</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="hand_out.transitive" resp="#generator" cert="0.98">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>Print off fifty and <seg type="verb">hand</seg> them <seg type="particle">out</seg> at the gate.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">59</citedRange></bibl></cit>
          <cit type="example"><quote>Firefighters picked up eleven residents by boat and dropped them off at the primary school, where the caretaker had turned on the heating and the cook was <seg type="verb">handing</seg> <seg type="particle">out</seg> toast.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">7</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="hang_on" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">hang</seg> <seg type="particle">on</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="hang_on.intransitive" resp="#generator" cert="0.988">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote><seg type="verb">Hang</seg> <seg type="particle">on</seg>, my pen's run out.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="heat_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">heat</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="heat_up.intransitive" resp="#generator" cert="0.983">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>If you turn on the smoke machine while the urn is <seg type="verb">heating</seg> <seg type="particle">up</seg>, everything cuts out.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">31</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="help_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">help</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="help_out.intransitive" resp="#generator" cert="0.988">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She <seg type="verb">helped</seg> <seg type="particle">out</seg> last year.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">49</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="hold_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">hold</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="hold_out.transitive" resp="#generator" cert="0.985">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>He <seg type="verb">held</seg> <seg type="particle">out</seg> a brass pin no longer than a grain of rice.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">33</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="hold_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">hold</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="hold_up.transitive" resp="#generator" cert="0.984">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="passive" source="#corpora" value="1">1 passive</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Tom's been <seg type="verb">held</seg> <seg type="particle">up</seg>, so we'll carry on without him.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">3</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="join_in" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">join</seg> <seg type="particle">in</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="join_in.intransitive" resp="#generator" cert="0.984">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Dogs <seg type="verb">joined</seg> <seg type="particle">in</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">48</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="keep_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">keep</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="keep_up.intransitive" resp="#generator" cert="0.988">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>You just bend over and <seg type="verb">keep</seg> <seg type="particle">up</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">45</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="kick_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">kick</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="kick_off.intransitive" resp="#generator" cert="0.986">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>MAYA: Right, let's <seg type="verb">kick</seg> <seg type="particle">off</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">3</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="knock_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">knock</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="knock_out.transitive" resp="#generator" cert="0.987">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Traders in Ottersby began cleaning up on Tuesday after the River Senn burst its banks, <seg type="verb">knocked</seg> <seg type="particle">out</seg> power to six hundred homes and cut the lower town off for most of a day.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">3</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="lay_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">lay</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="lay_out.transitive" resp="#generator" cert="0.985">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She took the clock apart and <seg type="verb">laid</seg> the pieces <seg type="particle">out</seg> on a bedsheet.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="leave_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">leave</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="leave_out.transitive" resp="#generator" cert="0.987">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="passive" source="#corpora" value="1">1 passive</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Her brother, who hated to be <seg type="verb">left</seg> <seg type="particle">out</seg>, turned up on Saturday with sandwiches and ended up holding the lamp.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">23</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="let_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">let</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="let_out.transitive" resp="#generator" cert="0.981">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>I need to take in two dresses and <seg type="verb">let</seg> <seg type="particle">out</seg> the king.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="lock_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">lock</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="lock_up.intransitive" resp="#generator" cert="0.948">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Last one out, switch off the lights and <seg type="verb">lock</seg> <seg type="particle">up</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">63</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="look_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">look</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="look_up.intransitive" resp="#generator" cert="0.985">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>What she could not work out by daylight she <seg type="verb">looked</seg> <seg type="particle">up</seg> in the evening, in a manual that the library had been about to throw away.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">19</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="make_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">make</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="make_up.transitive" resp="#generator" cert="0.986">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She had <seg type="verb">made</seg> <seg type="particle">up</seg> a short speech on the way, but he waved it aside and took out his watch.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">52</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="mop_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">mop</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="mop_up.intransitive" resp="#generator" cert="0.988">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Volunteers <seg type="verb">Mop</seg> <seg type="particle">Up</seg> After River Shuts Down Market Street</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">1</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="move_on" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">move</seg> <seg type="particle">on</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="move_on.intransitive" resp="#generator" cert="0.982">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>At eleven minutes past four, for the first time in nineteen years, the minute hand <seg type="verb">moved</seg> <seg type="particle">on</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">40</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="open_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">open</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="open_up.intransitive" resp="#generator" cert="0.932">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The bakery, which has borrowed an oven, plans to <seg type="verb">open</seg> <seg type="particle">up</seg> at seven as usual.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">23</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="own_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">own</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="own_up.intransitive" resp="#generator" cert="0.975">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>&quot;If it turns out that we got this wrong, I will <seg type="verb">own</seg> <seg type="particle">up</seg>,&quot; she said.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">19</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="pack_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">pack</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="pack_up.transitive" resp="#generator" cert="0.989">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>They stayed until the light gave out, and then they <seg type="verb">packed</seg> <seg type="particle">up</seg> their tools and walked home along the platform, where the grass had taken over.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">43</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="pass_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">pass</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="pass_out.intransitive" resp="#generator" cert="0.985">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>MAYA: He <seg type="verb">passed</seg> <seg type="particle">out</seg> at the dress rehearsal.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">41</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="pay_back" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">pay</seg> <seg type="particle">back</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="pay_back.transitive" resp="#generator" cert="0.985">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Pick up some bolts and hand in the receipt, and I'll <seg type="verb">pay</seg> you <seg type="particle">back</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">19</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="pay_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">pay</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="pay_out.transitive" resp="#generator" cert="0.988">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The council has set aside £200,000 for repairs and says that it will <seg type="verb">pay</seg> <seg type="particle">out</seg> the first grants this week.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="pick_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">pick</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="5">5 tokens</usg>
        <sense xml:id="pick_up.transitive" resp="#generator" cert="0.996">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="5">5 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="2">2 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="3">3 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="3">3 documents</usg>
          <cit type="example"><quote>Traders can fill in a form online or <seg type="verb">pick</seg> one <seg type="particle">up</seg> at the town hall.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
          <cit type="example"><quote>He had <seg type="verb">picked</seg> it <seg type="particle">up</seg> on the first day, put it away in his waistcoat for safety, and forgotten about it.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">33</citedRange></bibl></cit>
          <cit type="example"><quote>You'd <seg type="verb">pick</seg> it <seg type="particle">up</seg> in no time.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">45</citedRange></bibl></cit>
          <cit type="example"><quote>Firefighters <seg type="verb">picked</seg> <seg type="particle">up</seg> eleven residents by boat and dropped them off at the primary school, where the caretaker had turned on the heating and the cook was handing out toast.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">7</citedRange></bibl></cit>
          <cit type="example"><quote><seg type="verb">Pick</seg> <seg type="particle">up</seg> some bolts and hand in the receipt, and I'll pay you back.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">19</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="pile_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">pile</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="pile_up.intransitive" resp="#generator" cert="0.98">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Questions are already <seg type="verb">piling</seg> <seg type="particle">up</seg>.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">15</citedRange></bibl></cit>
        </sense>
        <sense xml:id="pile_up.transitive" resp="#generator" cert="0.968">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Pupils from the high school carried out wet carpets and <seg type="verb">piled</seg> them <seg type="particle">up</seg> in the square, while the rugby club, whose match had been called off, took on the job of digging out the bowling green.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">11</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="point_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">point</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
        <sense xml:id="point_out.clause" resp="#generator" cert="0.995">
          <gramGrp><gram type="valency" ana="#frame.clause">intransitive</gram><gram type="construction">V Prt S</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="3">3 documents</usg>
          <cit type="example"><quote>TOM: I'd like to <seg type="verb">point</seg> <seg type="particle">out</seg> that I never said yes.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">61</citedRange></bibl></cit>
          <cit type="example"><quote>&quot;We <seg type="verb">pointed</seg> <seg type="particle">out</seg> that the pump was wearing out,&quot; said the chair of the traders' association.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
          <cit type="example"><quote>She <seg type="verb">pointed</seg> <seg type="particle">out</seg> that he was seventy-one and might by now have grown up; then she slid the pin in, wound the clock up, and stood back.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">37</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="print_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">print</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="print_off.transitive" resp="#generator" cert="0.743">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote><seg type="verb">Print</seg> <seg type="particle">off</seg> fifty and hand them out at the gate.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">59</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="pump_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">pump</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="pump_out.transitive" resp="#generator" cert="0.98">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>By noon the volunteers had <seg type="verb">pumped</seg> <seg type="particle">out</seg> nine cellars and squeegeed out the library.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">11</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="put_away" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">put</seg> <seg type="particle">away</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="put_away.transitive" resp="#generator" cert="0.969">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="2">2 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>He had picked it up on the first day, <seg type="verb">put</seg> it <seg type="particle">away</seg> in his waistcoat for safety, and forgotten about it.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">34</citedRange></bibl></cit>
          <cit type="example"><quote>&quot;No,&quot; he said, and <seg type="verb">put</seg> the watch <seg type="particle">away</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">62</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="put_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">put</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="put_down.transitive" resp="#generator" cert="0.967">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote><seg type="verb">Put</seg> him <seg type="particle">down</seg>, Idris.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">53</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="put_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">put</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="put_off.transitive" resp="#generator" cert="0.993">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>They keep <seg type="verb">putting</seg> things <seg type="particle">off</seg>, and we end up paying.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
          <cit type="example"><quote>A plan for a flood wall was drawn up eight years ago, but councillors <seg type="verb">put</seg> <seg type="particle">off</seg> a decision three times and finally turned it down as too costly.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">15</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="put_on" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">put</seg> <seg type="particle">on</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="put_on.transitive" resp="#generator" cert="0.989">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Odile <seg type="verb">put</seg> her coat <seg type="particle">on</seg> and went to apologise.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">52</citedRange></bibl></cit>
          <cit type="example"><quote>Old Mr Quill, who had been the last stationmaster, got up without a word, <seg type="verb">put</seg> <seg type="particle">on</seg> his cap, and was found on the platform in his pyjamas, looking down the line.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">49</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="put_together" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">put</seg> <seg type="particle">together</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="put_together.transitive" resp="#generator" cert="0.992">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="2">2 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>They took it apart, <seg type="verb">put</seg> it <seg type="particle">together</seg>, and it ran for five.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">27</citedRange></bibl></cit>
          <cit type="example"><quote>In the third week they <seg type="verb">put</seg> the clock <seg type="particle">together</seg> again.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">26</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="put_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">put</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
        <sense xml:id="put_up.transitive" resp="#generator" cert="0.993">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="2">2 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>BETH: We <seg type="verb">put</seg> <seg type="particle">up</seg> the castle on Sunday, and on Monday it fell down.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">9</citedRange></bibl></cit>
          <cit type="example"><quote>BETH: I can <seg type="verb">put</seg> some posters <seg type="particle">up</seg> at the station.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">57</citedRange></bibl></cit>
          <cit type="example"><quote>Householders are advised to switch off the electricity before going into a flooded room, and to let walls dry out fully before they <seg type="verb">put</seg> <seg type="particle">up</seg> new paper.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="put_up_with" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">put</seg> <seg type="particle">up</seg> <seg type="preposition">with</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal-prepositional verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
        <sense xml:id="put_up_with.pp" resp="#generator" cert="0.992">
          <gramGrp><gram type="valency" ana="#frame.pp">intransitive</gram><gram type="construction">V Prt PP[with]</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="3">3 documents</usg>
          <cit type="example"><quote>This audience won't <seg type="verb">put</seg> <seg type="particle">up</seg> <seg type="preposition">with</seg> cold tea.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">37</citedRange></bibl></cit>
          <cit type="example"><quote>People here have <seg type="verb">put</seg> <seg type="particle">up</seg> <seg type="preposition">with</seg> a great deal, but they will not be fobbed off again.&quot;</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
          <cit type="example"><quote>Odile, who had <seg type="verb">put</seg> <seg type="particle">up</seg> <seg type="preposition">with</seg> a good deal in forty years of teaching, threw down her screwdriver and said a word that woke the jackdaws up.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">28</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="rule_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">rule</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="rule_out.transitive" resp="#generator" cert="0.963">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The leader of the council <seg type="verb">ruled</seg> <seg type="particle">out</seg> resigning.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">19</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="run_in" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">run</seg> <seg type="particle">in</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="run_in.transitive" resp="#generator" cert="0.647">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <usg type="hint">directional</usg>
          <cit type="example"><quote>I could <seg type="verb">run</seg> a cable <seg type="particle">in</seg> from the scout hut, if they'll go along with it.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">35</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="run_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">run</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="run_out.intransitive" resp="#generator" cert="0.926">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Hang on, my pen's <seg type="verb">run</seg> <seg type="particle">out</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="sandbag_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">sandbag</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="sandbag_up.transitive" resp="#generator" cert="0.622">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>&quot;We <seg type="verb">sandbagged</seg> the doorway <seg type="particle">up</seg> as fast as we could, but it came in through the floor.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">9</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="scrape_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">scrape</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="scrape_off.transitive" resp="#generator" cert="0.925">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She <seg type="verb">scraped</seg> <seg type="particle">off</seg> the rust and toothbrushed the grime out, and whenever her knees seized up she sat down on the top step and drank her tea.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">20</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="seize_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">seize</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="seize_up.intransitive" resp="#generator" cert="0.806">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She scraped off the rust and toothbrushed the grime out, and whenever her knees <seg type="verb">seized</seg> <seg type="particle">up</seg> she sat down on the top step and drank her tea.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="sell_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">sell</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="sell_out.intransitive" resp="#generator" cert="0.985">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>IDRIS: Saturday has <seg type="verb">sold</seg> <seg type="particle">out</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">55</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="send_in" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">send</seg> <seg type="particle">in</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="send_in.transitive" resp="#generator" cert="0.955">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>&quot;We wrote it down and we <seg type="verb">sent</seg> it <seg type="particle">in</seg>.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="set_aside" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">set</seg> <seg type="particle">aside</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="set_aside.transitive" resp="#generator" cert="0.988">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The council has <seg type="verb">set</seg> <seg type="particle">aside</seg> £200,000 for repairs and says that it will pay out the first grants this week.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="set_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">set</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="set_off.transitive" resp="#generator" cert="0.982">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She <seg type="verb">set</seg> <seg type="particle">off</seg> one Monday with a ladder and a flask of tea.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">7</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="set_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">set</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="set_up.intransitive" resp="#generator" cert="0.96">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>We <seg type="verb">set</seg> <seg type="particle">up</seg> at five on Thursday, so please turn up on time.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">59</citedRange></bibl></cit>
        </sense>
        <sense xml:id="set_up.transitive" resp="#generator" cert="0.982">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Engineers <seg type="verb">set</seg> <seg type="particle">up</seg> a spare within the hour, but by then the drains had backed up and Market Street was knee-deep.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="settle_in" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">settle</seg> <seg type="particle">in</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="settle_in.intransitive" resp="#generator" cert="0.98">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The tortoise is staying on at the school, where it is said to have <seg type="verb">settled</seg> <seg type="particle">in</seg> well.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">23</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="shut_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">shut</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="shut_down.intransitive" resp="#generator" cert="0.971">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Nobody had wound up the station clock since the railway <seg type="verb">shut</seg> <seg type="particle">down</seg>, and for nineteen years it had been ten past four at Marram Halt.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">3</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="sit_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">sit</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="sit_down.intransitive" resp="#generator" cert="0.742">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>MAYA: <seg type="verb">Sit</seg> <seg type="particle">down</seg>, you're just in time.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">29</citedRange></bibl></cit>
          <cit type="example"><quote>She scraped off the rust and toothbrushed the grime out, and whenever her knees seized up she <seg type="verb">sat</seg> <seg type="particle">down</seg> on the top step and drank her tea.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="sort_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">sort</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
        <sense xml:id="sort_out.transitive" resp="#generator" cert="0.995">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="passive" source="#corpora" value="1">1 passive</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="3">3 documents</usg>
          <cit type="example"><quote>&quot;I can <seg type="verb">sort</seg> that <seg type="particle">out</seg> tomorrow.&quot;</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">57</citedRange></bibl></cit>
          <cit type="example"><quote>Those who have lost their records should hand the form in anyway, a spokeswoman said, and the details will be <seg type="verb">sorted</seg> <seg type="particle">out</seg> later.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
          <cit type="example"><quote>Beth <seg type="verb">sorts</seg> <seg type="particle">out</seg> the tower, Idris finishes off the costumes, Tom talks to the scouts and tries on the dragon.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">59</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="squeegee_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">squeegee</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="squeegee_out.transitive" resp="#generator" cert="0.909">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>By noon the volunteers had pumped out nine cellars and <seg type="verb">squeegeed</seg> <seg type="particle">out</seg> the library.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">11</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="stand_back" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">stand</seg> <seg type="particle">back</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="stand_back.intransitive" resp="#generator" cert="0.955">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <usg type="hint">directional</usg>
          <cit type="example"><quote>She pointed out that he was seventy-one and might by now have grown up; then she slid the pin in, wound the clock up, and <seg type="verb">stood</seg> <seg type="particle">back</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">38</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="stand_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">stand</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="stand_up.intransitive" resp="#generator" cert="0.958">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>BETH: She'll have to <seg type="verb">stand</seg> <seg type="particle">up</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="stay_on" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">stay</seg> <seg type="particle">on</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="stay_on.intransitive" resp="#generator" cert="0.967">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The tortoise is <seg type="verb">staying</seg> <seg type="particle">on</seg> at the school, where it is said to have settled in well.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">23</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="sum_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">sum</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="sum_up.intransitive" resp="#generator" cert="0.988">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Then I'll <seg type="verb">sum</seg> <seg type="particle">up</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">59</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="switch_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">switch</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="switch_off.transitive" resp="#generator" cert="0.993">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="2">2 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>Last one out, <seg type="verb">switch</seg> <seg type="particle">off</seg> the lights and lock up.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">63</citedRange></bibl></cit>
          <cit type="example"><quote>Householders are advised to <seg type="verb">switch</seg> <seg type="particle">off</seg> the electricity before going into a flooded room, and to let walls dry out fully before they put up new paper.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="take_apart" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">take</seg> <seg type="particle">apart</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="take_apart.transitive" resp="#generator" cert="0.988">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="2">2 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>They <seg type="verb">took</seg> it <seg type="particle">apart</seg>, put it together, and it ran for five.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">27</citedRange></bibl></cit>
          <cit type="example"><quote>She <seg type="verb">took</seg> the clock <seg type="particle">apart</seg> and laid the pieces out on a bedsheet.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="take_in" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">take</seg> <seg type="particle">in</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="take_in.transitive" resp="#generator" cert="0.976">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>I need to <seg type="verb">take</seg> <seg type="particle">in</seg> two dresses and let out the king.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="take_on" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">take</seg> <seg type="particle">on</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="take_on.transitive" resp="#generator" cert="0.951">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Pupils from the high school carried out wet carpets and piled them up in the square, while the rugby club, whose match had been called off, <seg type="verb">took</seg> <seg type="particle">on</seg> the job of digging out the bowling green.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">11</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="take_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">take</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="take_out.transitive" resp="#generator" cert="0.887">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>She had made up a short speech on the way, but he waved it aside and <seg type="verb">took</seg> <seg type="particle">out</seg> his watch.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">53</citedRange></bibl></cit>
          <cit type="example"><quote>It turns out that somebody <seg type="verb">took</seg> the bolts <seg type="particle">out</seg> to fix the tea trolley.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="take_over" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">take</seg> <seg type="particle">over</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
        <sense xml:id="take_over.intransitive" resp="#generator" cert="0.887">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>They stayed until the light gave out, and then they packed up their tools and walked home along the platform, where the grass had <seg type="verb">taken</seg> <seg type="particle">over</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">44</citedRange></bibl></cit>
        </sense>
        <sense xml:id="take_over.transitive" resp="#generator" cert="0.987">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>MAYA: My niece can <seg type="verb">take</seg> <seg type="particle">over</seg> the lights.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">49</citedRange></bibl></cit>
          <cit type="example"><quote>I need someone to <seg type="verb">take</seg> <seg type="particle">over</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">41</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="take_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">take</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="take_up.transitive" resp="#generator" cert="0.986">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The wheels <seg type="verb">took</seg> <seg type="particle">up</seg> their old argument.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">39</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="tell_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">tell</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="tell_off.transitive" resp="#generator" cert="0.987">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She did not <seg type="verb">tell</seg> him <seg type="particle">off</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">37</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="think_over" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">think</seg> <seg type="particle">over</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
        <sense xml:id="think_over.transitive" resp="#generator" cert="0.994">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="3">3 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>TOM: I've <seg type="verb">thought</seg> it <seg type="particle">over</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">51</citedRange></bibl></cit>
          <cit type="example"><quote><seg type="verb">Think</seg> it <seg type="particle">over</seg>, Tom.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">49</citedRange></bibl></cit>
          <cit type="example"><quote>He <seg type="verb">thought</seg> it <seg type="particle">over</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">59</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="throw_away" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">throw</seg> <seg type="particle">away</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="throw_away.transitive" resp="#generator" cert="0.991">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>I've had to <seg type="verb">throw</seg> <seg type="particle">away</seg> a ton of flour.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">9</citedRange></bibl></cit>
          <cit type="example"><quote>What she could not work out by daylight she looked up in the evening, in a manual that the library had been about to <seg type="verb">throw</seg> <seg type="particle">away</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">20</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="throw_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">throw</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="throw_down.transitive" resp="#generator" cert="0.972">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Odile, who had put up with a good deal in forty years of teaching, <seg type="verb">threw</seg> <seg type="particle">down</seg> her screwdriver and said a word that woke the jackdaws up.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">28</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="toothbrush_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">toothbrush</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="toothbrush_out.transitive" resp="#generator" cert="0.526">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She scraped off the rust and <seg type="verb">toothbrushed</seg> the grime <seg type="particle">out</seg>, and whenever her knees seized up she sat down on the top step and drank her tea.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">20</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="try_on" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">try</seg> <seg type="particle">on</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="try_on.transitive" resp="#generator" cert="0.987">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The cast <seg type="verb">tried</seg> them <seg type="particle">on</seg> last night.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
          <cit type="example"><quote>Beth sorts out the tower, Idris finishes off the costumes, Tom talks to the scouts and <seg type="verb">tries</seg> <seg type="particle">on</seg> the dragon.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">59</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="turn_away" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">turn</seg> <seg type="particle">away</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="turn_away.transitive" resp="#generator" cert="0.987">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Police closed off both bridges and <seg type="verb">turned</seg> <seg type="particle">away</seg> drivers who tried to cross.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="turn_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">turn</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="turn_down.transitive" resp="#generator" cert="0.993">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="2">2 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>MAYA: Ask them, and if they <seg type="verb">turn</seg> us <seg type="particle">down</seg> we'll give up the fog.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">37</citedRange></bibl></cit>
          <cit type="example"><quote>A plan for a flood wall was drawn up eight years ago, but councillors put off a decision three times and finally <seg type="verb">turned</seg> it <seg type="particle">down</seg> as too costly.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">15</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="turn_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">turn</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="turn_off.transitive" resp="#generator" cert="0.985">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>BETH: Couldn't we <seg type="verb">turn</seg> the urn <seg type="particle">off</seg> until the interval?</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">33</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="turn_on" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">turn</seg> <seg type="particle">on</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="turn_on.transitive" resp="#generator" cert="0.947">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="2">2 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>If you <seg type="verb">turn</seg> <seg type="particle">on</seg> the smoke machine while the urn is heating up, everything cuts out.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">31</citedRange></bibl></cit>
          <cit type="example"><quote>Firefighters picked up eleven residents by boat and dropped them off at the primary school, where the caretaker had <seg type="verb">turned</seg> <seg type="particle">on</seg> the heating and the cook was handing out toast.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">7</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="turn_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">turn</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
        <sense xml:id="turn_out.clause" resp="#generator" cert="0.993">
          <gramGrp><gram type="valency" ana="#frame.clause">intransitive</gram><gram type="construction">V Prt S</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>It <seg type="verb">turns</seg> <seg type="particle">out</seg> that somebody took the bolts out to fix the tea trolley.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
          <cit type="example"><quote>&quot;If it <seg type="verb">turns</seg> <seg type="particle">out</seg> that we got this wrong, I will own up,&quot; she said.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">19</citedRange></bibl></cit>
        </sense>
        <sense xml:id="turn_out.infinitive" resp="#generator" cert="0.99">
          <gramGrp><gram type="valency" ana="#frame.infinitive">intransitive</gram><gram type="construction">V Prt VP[to]</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>It <seg type="verb">turned</seg> <seg type="particle">out</seg> to be the only thing that kept the hands from slipping.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">35</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="turn_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">turn</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="4">4 tokens</usg>
        <sense xml:id="turn_up.intransitive" resp="#generator" cert="0.995">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="4">4 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="3">3 documents</usg>
          <cit type="example"><quote>We set up at five on Thursday, so please <seg type="verb">turn</seg> <seg type="particle">up</seg> on time.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">59</citedRange></bibl></cit>
          <cit type="example"><quote>Then forty people <seg type="verb">turned</seg> <seg type="particle">up</seg> with buckets, and you can't very well give up in front of forty people.&quot;</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">9</citedRange></bibl></cit>
          <cit type="example"><quote>Her brother, who hated to be left out, <seg type="verb">turned</seg> <seg type="particle">up</seg> on Saturday with sandwiches and ended up holding the lamp.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">23</citedRange></bibl></cit>
          <cit type="example"><quote>The key to the tower <seg type="verb">turned</seg> <seg type="particle">up</seg> under a flowerpot.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">8</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="wake_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">wake</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
        <sense xml:id="wake_up.intransitive" resp="#generator" cert="0.993">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>It went off at midnight, all twelve strokes, and the whole village <seg type="verb">woke</seg> <seg type="particle">up</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">47</citedRange></bibl></cit>
          <cit type="example"><quote>&quot;I <seg type="verb">woke</seg> <seg type="particle">up</seg> and my slippers were going past the bed,&quot; said the owner of the bakery, who lives behind the shop.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">9</citedRange></bibl></cit>
        </sense>
        <sense xml:id="wake_up.transitive" resp="#generator" cert="0.967">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Odile, who had put up with a good deal in forty years of teaching, threw down her screwdriver and said a word that <seg type="verb">woke</seg> the jackdaws <seg type="particle">up</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">29</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="warm_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">warm</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="warm_up.intransitive" resp="#generator" cert="0.98">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>TOM: It takes an hour to <seg type="verb">warm</seg> <seg type="particle">up</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">35</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="wear_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">wear</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="wear_out.intransitive" resp="#generator" cert="0.947">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>&quot;We pointed out that the pump was <seg type="verb">wearing</seg> <seg type="particle">out</seg>,&quot; said the chair of the traders' association.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="wind_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">wind</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="wind_up.transitive" resp="#generator" cert="0.99">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Nobody had <seg type="verb">wound</seg> <seg type="particle">up</seg> the station clock since the railway shut down, and for nineteen years it had been ten past four at Marram Halt.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">3</citedRange></bibl></cit>
          <cit type="example"><quote>She pointed out that he was seventy-one and might by now have grown up; then she slid the pin in, <seg type="verb">wound</seg> the clock <seg type="particle">up</seg>, and stood back.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">38</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="work_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">work</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="work_out.transitive" resp="#generator" cert="0.832">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>What she could not <seg type="verb">work</seg> <seg type="particle">out</seg> by daylight she looked up in the evening, in a manual that the library had been about to throw away.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">18</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="write_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">write</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="4">4 tokens</usg>
        <sense xml:id="write_down.transitive" resp="#generator" cert="0.996">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="4">4 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="2">2 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="2">2 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="3">3 documents</usg>
          <cit type="example"><quote>&quot;We <seg type="verb">wrote</seg> it <seg type="particle">down</seg> and we sent it in.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
          <cit type="example"><quote>She <seg type="verb">wrote</seg> <seg type="particle">down</seg> the number of teeth on every wheel.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
          <cit type="example"><quote>Can somebody <seg type="verb">write</seg> <seg type="particle">down</seg> what we decide?</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">3</citedRange></bibl></cit>
          <cit type="example"><quote>IDRIS: I'll <seg type="verb">write</seg> it <seg type="particle">down</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
        </sense>
      </entry>
      <entry xml:id="zhuzh_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">zhuzh</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="zhuzh_up.transitive" resp="#generator" cert="0.958">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The dragon's a bit drab, so I thought I'd <seg type="verb">zhuzh</seg> it <seg type="particle">up</seg> with some sequins.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
          <cit type="example"><quote>BETH: Can you <seg type="verb">zhuzh</seg> <seg type="particle">up</seg> the throne while you're at it?</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">23</citedRange></bibl></cit>
        </sense>
      </entry>
    </body>
  </text>
</TEI>
