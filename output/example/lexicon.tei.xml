<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0" type="lex-0" xml:lang="en">
  <teiHeader>
    <fileDesc>
      <titleStmt>
        <title>Verb-particle constructions in meeting, news, story</title>
        <respStmt><resp>Generation</resp><name xml:id="generator">vpclex 0.1.0</name></respStmt>
      </titleStmt>
      <editionStmt>
        <edition>Unreleased</edition>
      </editionStmt>
      <extent>
        <measure unit="entries" quantity="133">133 entries</measure>
        <measure unit="senses" quantity="142">142 senses</measure>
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
        <listBibl type="dictionaries">
          <bibl xml:id="oewn"><title>Open English WordNet, derived from Princeton WordNet</title><idno type="URI">https://en-word.net/</idno><note>Licence: CC-BY-4.0</note></bibl>
          <bibl xml:id="propbank"><title>PropBank</title><idno type="URI">https://propbank.github.io/</idno><note>Licence: CC-BY-SA-4.0</note></bibl>
        </listBibl>
      </sourceDesc>
    </fileDesc>
    <encodingDesc>
      <projectDesc>
        <p>Extracted automatically (method: combined; frames: vpc; particles: about, above, abroad, across, adrift, ahead, along, apart, around, aside, astray, away, back, backward, behind, by, down, forth, forward, in, into, off, on, open, out, over, short, through, to, together, under, up, upon, with, without; directional: false; reannotate: false; minCount: 1; minConfidence: 0.5; models: 213766e9-ddb3fad9-adec8f84). 0 frames have been reviewed.</p>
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
        <sense xml:id="back_up.intransitive" resp="#generator" cert="0.899">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">drain</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Engineers set up a spare within the hour, but by then the drains had <seg type="verb">backed</seg> <seg type="particle">up</seg> and Market Street was knee-deep.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00223535-v</ref><note type="definition">establish as valid or genuine</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01481233-v</ref><note type="definition">become or cause to become obstructed</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01698515-v</ref><note type="definition">make a copy of (a computer file) especially for storage in another place as a security copy</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02001712-v</ref><note type="definition">move backwards from a certain position</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02561834-v</ref><note type="definition">give moral or psychological support, aid, or courage to</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">back_up.04</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">back_up.06</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">back_up.08</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">back_up.09</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">back_up.10</ref></xr>
      </entry>
      <entry xml:id="bend_over" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">bend</seg> <seg type="particle">over</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="bend_over.intransitive" resp="#generator" cert="0.758">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>You just <seg type="verb">bend</seg> <seg type="particle">over</seg> and keep up.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">45</citedRange></bibl></cit>
        </sense>
        <note type="unlisted">In none of the dictionaries that the header names.</note>
      </entry>
      <entry xml:id="break_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">break</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
        <sense xml:id="break_down.intransitive" resp="#generator" cert="0.994">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">bus</gram><gram type="collocate" subtype="subject" value="1">pump</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="3">3 documents</usg>
          <cit type="example"><quote>The water came up shortly before dawn on Monday, when a pump at the old tannery <seg type="verb">broke</seg> <seg type="particle">down</seg>.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
          <cit type="example"><quote>The bus <seg type="verb">broke</seg> <seg type="particle">down</seg> and I had to walk up the hill.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">27</citedRange></bibl></cit>
          <cit type="example"><quote>It ran for six minutes and <seg type="verb">broke</seg> <seg type="particle">down</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">27</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00030640-v</ref><note type="definition">collapse due to fatigue, an illness, or a sudden attack</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00209582-v</ref><note type="definition">separate (substances) into constituent elements or parts</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00435327-v</ref><note type="definition">stop operating or functioning</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00645135-v</ref><note type="definition">make a mathematical, chemical, or grammatical analysis of; break down into components or essential features</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01106247-v</ref><note type="definition">make ineffective</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01372791-v</ref><note type="definition">cause to fall or collapse</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01788114-v</ref><note type="definition">lose control of one's emotions</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02045722-v</ref><note type="definition">fall apart</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">break_down.11</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">break_down.12</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">break_down.27</ref></xr>
      </entry>
      <entry xml:id="break_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">break</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="break_off.intransitive" resp="#generator" cert="0.96">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The oil had dried out, and one of the weights had <seg type="verb">broken</seg> <seg type="particle">off</seg> and lay on the floor like a sleeping dog.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">10</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00363458-v</ref><note type="definition">interrupt before its natural or planned end</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02686624-v</ref><note type="definition">put an end to a state or an activity</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-89863093-v</ref><note type="definition">break off a piece from the whole</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">break_off.03</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">break_off.04</ref></xr>
      </entry>
      <entry xml:id="bring_along" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">bring</seg> <seg type="particle">along</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="bring_along.transitive" resp="#generator" cert="0.918">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">parent</gram><gram type="collocate" subtype="subject" value="1">children</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Children always <seg type="verb">bring</seg> their parents <seg type="particle">along</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">57</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">bring_along.04</ref></xr>
      </entry>
      <entry xml:id="bring_back" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">bring</seg> <seg type="particle">back</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="bring_back.transitive" resp="#generator" cert="0.88">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">plan</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She said that an independent engineer would be brought in to look into the failure and carry out a survey of the banks, and she promised to <seg type="verb">bring</seg> the plan for the wall <seg type="particle">back</seg> in the spring.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">19</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00022092-v</ref><note type="definition">call to mind</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02082541-v</ref><note type="definition">bring back to the point of departure</note></xr>
      </entry>
      <entry xml:id="bring_in" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">bring</seg> <seg type="particle">in</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="bring_in.transitive" resp="#generator" cert="0.977">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">engineer</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="passive" source="#corpora" value="1">1 passive</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She said that an independent engineer would be <seg type="verb">brought</seg> <seg type="particle">in</seg> to look into the failure and carry out a survey of the banks, and she promised to bring the plan for the wall back in the spring.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">19</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02082838-v</ref><note type="definition">bring in a new person or object into a familiar environment</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02085030-v</ref><note type="definition">convey</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02252172-v</ref><note type="definition">be sold for a certain price</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02267740-v</ref><note type="definition">submit (a verdict) to a court</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02294200-v</ref><note type="definition">earn on some commercial or business transaction; earn as salary or wages</note></xr>
      </entry>
      <entry xml:id="call_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">call</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="call_off.transitive" resp="#generator" cert="0.98">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">match</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="passive" source="#corpora" value="1">1 passive</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Pupils from the high school carried out wet carpets and piled them up in the square, while the rugby club, whose match had been <seg type="verb">called</seg> <seg type="particle">off</seg>, took on the job of digging out the bowling green.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">11</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01903010-v</ref><note type="definition">give the calls (to the dancers) for a square dance</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02483178-v</ref><note type="definition">postpone indefinitely or annul something that was scheduled</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">call_off.06</ref></xr>
      </entry>
      <entry xml:id="calm_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">calm</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="calm_down.intransitive" resp="#generator" cert="0.982">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>&quot;<seg type="verb">Calm</seg> <seg type="particle">down</seg>,&quot; said her brother.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">31</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00559138-v</ref><note type="definition">become quiet or less intensive</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01767681-v</ref><note type="definition">become quiet or calm, especially after a state of agitation</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01768652-v</ref><note type="definition">make calm or still</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">calm_down.02</ref></xr>
      </entry>
      <entry xml:id="carry_on" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">carry</seg> <seg type="particle">on</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="carry_on.intransitive" resp="#generator" cert="0.987">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>Friday came, and she <seg type="verb">carried</seg> <seg type="particle">on</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">23</citedRange></bibl></cit>
          <cit type="example"><quote>Tom's been held up, so we'll <seg type="verb">carry</seg> <seg type="particle">on</seg> without him.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">3</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00783045-v</ref><note type="definition">continue talking</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02450374-v</ref><note type="definition">direct the course of; manage or control</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02523321-v</ref><note type="definition">misbehave badly; act in a silly or improper way</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02685709-v</ref><note type="definition">keep or maintain in unaltered condition; cause to remain or last</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">carry_on.02</ref></xr>
      </entry>
      <entry xml:id="carry_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">carry</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="carry_out.transitive" resp="#generator" cert="0.988">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">carpet</gram><gram type="collocate" subtype="object" value="1">survey</gram><gram type="collocate" subtype="subject" value="1">pupil</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="2">2 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She said that an independent engineer would be brought in to look into the failure and <seg type="verb">carry</seg> <seg type="particle">out</seg> a survey of the banks, and she promised to bring the plan for the wall back in the spring.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">19</citedRange></bibl></cit>
          <cit type="example"><quote>Pupils from the high school <seg type="verb">carried</seg> <seg type="particle">out</seg> wet carpets and piled them up in the square, while the rugby club, whose match had been called off, took on the job of digging out the bowling green.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">11</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00486949-v</ref><note type="definition">pursue to a conclusion or bring to a successful issue</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01644397-v</ref><note type="definition">put in effect</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">carry_out.03</ref></xr>
      </entry>
      <entry xml:id="clean_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">clean</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="clean_up.intransitive" resp="#generator" cert="0.979">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">trader</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Traders in Ottersby began <seg type="verb">cleaning</seg> <seg type="particle">up</seg> on Tuesday after the River Senn burst its banks, knocked out power to six hundred homes and cut the lower town off for most of a day.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">3</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00040497-v</ref><note type="definition">make oneself clean, presentable or neat</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00276642-v</ref><note type="definition">put (things or places) in order</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02259479-v</ref><note type="definition">finish attending to</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02284160-v</ref><note type="definition">make a big profit; often in a short period of time</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">clean_up.02</ref></xr>
      </entry>
      <entry xml:id="close_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">close</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="close_off.transitive" resp="#generator" cert="0.978">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">bridge</gram><gram type="collocate" subtype="subject" value="1">police</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Police <seg type="verb">closed</seg> <seg type="particle">off</seg> both bridges and turned away drivers who tried to cross.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01480024-v</ref><note type="definition">block off the passage through</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02035671-v</ref><note type="definition">isolate or separate</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02686341-v</ref><note type="definition">stem the flow of</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">close_off.05</ref></xr>
      </entry>
      <entry xml:id="come_along" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">come</seg> <seg type="particle">along</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="come_along.intransitive" resp="#generator" cert="0.954">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">brother</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>&quot;You'll give up by Friday,&quot; said her brother, who had <seg type="verb">come</seg> <seg type="particle">along</seg> to watch.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00249545-v</ref><note type="definition">develop in a positive way</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00426024-v</ref><note type="definition">come into being or existence, or appear on the scene</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">come_along.19</ref></xr>
      </entry>
      <entry xml:id="come_in" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">come</seg> <seg type="particle">in</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="come_in.intransitive" resp="#generator" cert="0.931">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>&quot;We sandbagged the doorway up as fast as we could, but it <seg type="verb">came</seg> <seg type="particle">in</seg> through the floor.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">9</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00661447-v</ref><note type="definition">take a place in a competition; often followed by an ordinal</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00916722-v</ref><note type="definition">to insert between other elements</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02010723-v</ref><note type="definition">be received</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02020375-v</ref><note type="definition">to come or go into</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02673478-v</ref><note type="definition">come into fashion; become fashionable</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">come_in.07</ref></xr>
      </entry>
      <entry xml:id="come_on" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">come</seg> <seg type="particle">on</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="come_on.intransitive" resp="#generator" cert="0.979">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">light</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Lights <seg type="verb">came</seg> <seg type="particle">on</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">48</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00249545-v</ref><note type="definition">develop in a positive way</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00348757-v</ref><note type="definition">occur or become available</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00424655-v</ref><note type="definition">appear or become visible; make a showing</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01529393-v</ref><note type="definition">start running, functioning, or operating</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02057865-v</ref><note type="definition">move towards</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">come_on.08</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">come_on.25</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">come_on.29</ref></xr>
      </entry>
      <entry xml:id="come_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">come</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="come_up.intransitive" resp="#generator" cert="0.821">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">water</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The water <seg type="verb">came</seg> <seg type="particle">up</seg> shortly before dawn on Monday, when a pump at the old tannery broke down.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00340548-v</ref><note type="definition">result or issue</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01384203-v</ref><note type="definition">gather or bring together</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01387406-v</ref><note type="definition">gather (money or other resources) together over time</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01529393-v</ref><note type="definition">start running, functioning, or operating</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01630816-v</ref><note type="definition">bring forth, usually something desirable</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01853188-v</ref><note type="definition">move toward, travel toward something or somebody or approach something or somebody</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01972576-v</ref><note type="definition">move upward</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01974362-v</ref><note type="definition">come up, of celestial bodies</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01994295-v</ref><note type="definition">come to the surface</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02218118-v</ref><note type="definition">get something or somebody for a specific purpose</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02631867-v</ref><note type="definition">originate or come into being</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02727715-v</ref><note type="definition">be mentioned</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">come_up.11</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">come_up.13</ref></xr>
      </entry>
      <entry xml:id="cut_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">cut</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="cut_down.transitive" resp="#generator" cert="0.98">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">scene</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Or we <seg type="verb">cut</seg> the scene <seg type="particle">down</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00430013-v</ref><note type="definition">cut down on; make a reduction in</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01106920-v</ref><note type="definition">intercept (a player)</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01242426-v</ref><note type="definition">cause to come or go down</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01260866-v</ref><note type="definition">cause to fall by or as if by delivering a blow</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01322222-v</ref><note type="definition">cut with a blade or mower</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01325339-v</ref><note type="definition">cut with sweeping strokes; as with an ax or machete</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">cut_down.11</ref></xr>
      </entry>
      <entry xml:id="cut_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">cut</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="cut_off.transitive" resp="#generator" cert="0.977">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">town</gram><gram type="collocate" subtype="subject" value="1">trader</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Traders in Ottersby began cleaning up on Tuesday after the River Senn burst its banks, knocked out power to six hundred homes and <seg type="verb">cut</seg> the lower town <seg type="particle">off</seg> for most of a day.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">3</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00293269-v</ref><note type="definition">cease, stop</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00780320-v</ref><note type="definition">make a break in</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01257256-v</ref><note type="definition">remove surgically</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01262022-v</ref><note type="definition">break or cut a small piece off something, typically with a sharp blow</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01301854-v</ref><note type="definition">remove by or as if by cutting</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01443265-v</ref><note type="definition">cut off and stop</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">cut_off.04</ref></xr>
      </entry>
      <entry xml:id="cut_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">cut</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="cut_out.intransitive" resp="#generator" cert="0.953">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>If you turn on the smoke machine while the urn is heating up, everything <seg type="verb">cuts</seg> <seg type="particle">out</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">31</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00352964-v</ref><note type="definition">cease operating</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00473602-v</ref><note type="definition">delete or remove</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01106920-v</ref><note type="definition">intercept (a player)</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01443265-v</ref><note type="definition">cut off and stop</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01552501-v</ref><note type="definition">strike or cancel by or as if by rubbing or crossing out</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01557581-v</ref><note type="definition">form and create by cutting out</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">cut_out.06</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">cut_out.09</ref></xr>
      </entry>
      <entry xml:id="die_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">die</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="die_down.intransitive" resp="#generator" cert="0.974">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">wind</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The wind had <seg type="verb">died</seg> <seg type="particle">down</seg>, and they could both hear the ticking overhead.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">59</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00224594-v</ref><note type="definition">become progressively weaker</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00242912-v</ref><note type="definition">suffer from a disease that kills shoots</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">die_down.02</ref></xr>
      </entry>
      <entry xml:id="dig_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">dig</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="dig_out.transitive" resp="#generator" cert="0.981">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">green</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Pupils from the high school carried out wet carpets and piled them up in the square, while the rugby club, whose match had been called off, took on the job of <seg type="verb">digging</seg> <seg type="particle">out</seg> the bowling green.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">11</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01313763-v</ref><note type="definition">create by digging</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01314921-v</ref><note type="definition">dig out from underneath earth or snow</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02148219-v</ref><note type="definition">remove, harvest, or recover by digging</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">dig_out.03</ref></xr>
      </entry>
      <entry xml:id="drag_on" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">drag</seg> <seg type="particle">on</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="drag_on.intransitive" resp="#generator" cert="0.978">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Honestly, it does <seg type="verb">drag</seg> <seg type="particle">on</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00342412-v</ref><note type="definition">proceed for an extended period of time</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02711288-v</ref><note type="definition">last unnecessarily long</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">drag_on.02</ref></xr>
      </entry>
      <entry xml:id="draw_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">draw</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="draw_up.transitive" resp="#generator" cert="0.977">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">plan</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="passive" source="#corpora" value="1">1 passive</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>A plan for a flood wall was <seg type="verb">drawn</seg> <seg type="particle">up</seg> eight years ago, but councillors put off a decision three times and finally turned it down as too costly.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">15</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00708633-v</ref><note type="definition">make up plans or basic details for</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01867144-v</ref><note type="definition">come to a halt after driving somewhere</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01867396-v</ref><note type="definition">cause (a vehicle) to stop</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01986700-v</ref><note type="definition">straighten oneself</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02453599-v</ref><note type="definition">form or arrange in order or formation, as of a body of soldiers</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">draw_up.03</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">draw_up.04</ref></xr>
      </entry>
      <entry xml:id="drop_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">drop</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="drop_off.transitive" resp="#generator" cert="0.978">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="subject" value="1">firefighter</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Firefighters picked up eleven residents by boat and <seg type="verb">dropped</seg> them <seg type="particle">off</seg> at the primary school, where the caretaker had turned on the heating and the cook was handing out toast.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">7</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00017275-v</ref><note type="definition">change from a waking to a sleeping state</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00152707-v</ref><note type="definition">fall or diminish</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00204753-v</ref><note type="definition">fall to a lower standard</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01116231-v</ref><note type="definition">retreat</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01492094-v</ref><note type="definition">remove (cargo, people, etc.) from and leave</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">drop_off.03</ref></xr>
      </entry>
      <entry xml:id="drop_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">drop</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="drop_out.intransitive" resp="#generator" cert="0.96">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">half</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The back half of the dragon has <seg type="verb">dropped</seg> <seg type="particle">out</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">37</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01085437-v</ref><note type="definition">give up in the face of defeat of lacking hope; admit defeat</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02388080-v</ref><note type="definition">leave school or an educational program prematurely</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02388316-v</ref><note type="definition">withdraw from established society, especially because of disillusion with conventional values</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">drop_out.04</ref></xr>
      </entry>
      <entry xml:id="dry_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">dry</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="dry_out.intransitive" resp="#generator" cert="0.988">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">oil</gram><gram type="collocate" subtype="subject" value="1">wall</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>The oil had <seg type="verb">dried</seg> <seg type="particle">out</seg>, and one of the weights had broken off and lay on the floor like a sleeping dog.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">10</citedRange></bibl></cit>
          <cit type="example"><quote>Householders are advised to switch off the electricity before going into a flooded room, and to let walls <seg type="verb">dry</seg> <seg type="particle">out</seg> fully before they put up new paper.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00218901-v</ref><note type="definition">remove the moisture from and make dry</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00219829-v</ref><note type="definition">become dry or drier</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02777714-v</ref><note type="definition">become empty of water</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">dry_out.03</ref></xr>
      </entry>
      <entry xml:id="ease_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">ease</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="ease_off.intransitive" resp="#generator" cert="0.972">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">rain</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Forecasters expect the rain to <seg type="verb">ease</seg> <seg type="particle">off</seg> by Thursday, although the river may not go down until the weekend.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00156084-v</ref><note type="definition">reduce pressure or intensity</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00156293-v</ref><note type="definition">become less intense</note></xr>
      </entry>
      <entry xml:id="end_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">end</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
        <sense xml:id="end_up.gerund" resp="#generator" cert="0.994">
          <gramGrp><gram type="valency" ana="#frame.gerund">intransitive</gram><gram type="construction">V Prt VP[ing]</gram><gram type="collocate" subtype="subject" value="1">brother</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="3">3 documents</usg>
          <cit type="example"><quote>Her brother, who hated to be left out, turned up on Saturday with sandwiches and <seg type="verb">ended</seg> <seg type="particle">up</seg> holding the lamp.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">24</citedRange></bibl></cit>
          <cit type="example"><quote>Last time we <seg type="verb">ended</seg> <seg type="particle">up</seg> arguing about what we'd agreed.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">3</citedRange></bibl></cit>
          <cit type="example"><quote>They keep putting things off, and we <seg type="verb">end</seg> <seg type="particle">up</seg> paying.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00353212-v</ref><note type="definition">finally be or do something</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">end_up.03</ref></xr>
      </entry>
      <entry xml:id="fall_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">fall</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="fall_down.intransitive" resp="#generator" cert="0.861">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <usg type="hint">directional</usg>
          <cit type="example"><quote>BETH: We put up the castle on Sunday, and on Monday it <seg type="verb">fell</seg> <seg type="particle">down</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">9</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01988331-v</ref><note type="definition">lose an upright position suddenly</note></xr>
      </entry>
      <entry xml:id="figure_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">figure</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="figure_out.clause" resp="#generator" cert="0.978">
          <gramGrp><gram type="valency" ana="#frame.clause">intransitive</gram><gram type="construction">V Prt S</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Well, I've <seg type="verb">figured</seg> <seg type="particle">out</seg> why the fuse keeps blowing.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">31</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00636568-v</ref><note type="definition">find the solution to (a problem or question) or understand the meaning of</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">figure_out.05</ref></xr>
      </entry>
      <entry xml:id="fill_in" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">fill</seg> <seg type="particle">in</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="fill_in.intransitive" resp="#generator" cert="0.963">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>BETH: You'd only be <seg type="verb">filling</seg> <seg type="particle">in</seg> for three nights.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">45</citedRange></bibl></cit>
        </sense>
        <sense xml:id="fill_in.transitive" resp="#generator" cert="0.956">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">form</gram><gram type="collocate" subtype="subject" value="1">trader</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Traders can <seg type="verb">fill</seg> <seg type="particle">in</seg> a form online or pick one up at the town hall.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00835053-v</ref><note type="definition">supply with information on a specific topic</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01022740-v</ref><note type="definition">write all the required information onto a form</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01699462-v</ref><note type="definition">represent the effect of shade or shadow on</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02263424-v</ref><note type="definition">be a substitute</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">fill_in.05</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">fill_in.07</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">fill_in.08</ref></xr>
      </entry>
      <entry xml:id="fill_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">fill</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="fill_up.intransitive" resp="#generator" cert="0.981">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">friday</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Friday's <seg type="verb">filling</seg> <seg type="particle">up</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">55</citedRange></bibl></cit>
        </sense>
        <sense xml:id="fill_up.transitive" resp="#generator" cert="0.98">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">case</gram><gram type="collocate" subtype="subject" value="1">jackdaws</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Jackdaws had <seg type="verb">filled</seg> the case <seg type="particle">up</seg> with twigs.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">9</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00452793-v</ref><note type="definition">become full</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00453467-v</ref><note type="definition">make full, also in a metaphorical sense</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01206513-v</ref><note type="definition">eat until one is sated</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01425939-v</ref><note type="definition">fill or stop up</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">fill_up.02</ref></xr>
      </entry>
      <entry xml:id="find_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">find</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
        <sense xml:id="find_out.clause" resp="#generator" cert="0.994">
          <gramGrp><gram type="valency" ana="#frame.clause">intransitive</gram><gram type="construction">V Prt S</gram><gram type="collocate" subtype="subject" value="1">farrow</gram><gram type="collocate" subtype="subject" value="1">resident</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="3">3 documents</usg>
          <cit type="example"><quote>Then Odile Farrow retired, moved in next door, and <seg type="verb">found</seg> <seg type="particle">out</seg> that she could not bear it.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
          <cit type="example"><quote>Thursday, we've sold nine, and I <seg type="verb">found</seg> <seg type="particle">out</seg> that six of those are my mother.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">55</citedRange></bibl></cit>
          <cit type="example"><quote>Residents later <seg type="verb">found</seg> <seg type="particle">out</seg> that the money had been spent on a car park, which on Monday was under four feet of water.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">15</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00600349-v</ref><note type="definition">get to know or become aware of, usually accidentally</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00733559-v</ref><note type="definition">trap; especially in an error or in a reprehensible act</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00920843-v</ref><note type="definition">establish after a calculation, investigation, experiment, survey, or study</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00922307-v</ref><note type="definition">find out, learn, or determine with certainty, usually by making an inquiry or other effort</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">find_out.03</ref></xr>
      </entry>
      <entry xml:id="finish_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">finish</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="finish_off.transitive" resp="#generator" cert="0.935">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">costume</gram><gram type="collocate" subtype="subject" value="1">idris</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Beth sorts out the tower, Idris <seg type="verb">finishes</seg> <seg type="particle">off</seg> the costumes, Tom talks to the scouts and tries on the dragon.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">59</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00485823-v</ref><note type="definition">finish a task completely</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">finish_off.05</ref></xr>
      </entry>
      <entry xml:id="fob_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">fob</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="fob_off.transitive" resp="#generator" cert="0.972">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="passive" source="#corpora" value="1">1 passive</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>People here have put up with a great deal, but they will not be <seg type="verb">fobbed</seg> <seg type="particle">off</seg> again.&quot;</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02249208-v</ref><note type="definition">sell as genuine, sell with the intention to deceive</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">fob_off.01</ref></xr>
      </entry>
      <entry xml:id="gaffer_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">gaffer</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="gaffer_up.transitive" resp="#generator" cert="0.726">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>I've <seg type="verb">gaffered</seg> it <seg type="particle">up</seg> for now, but I wouldn't lean on it.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
        </sense>
        <note type="unlisted">In none of the dictionaries that the header names.</note>
      </entry>
      <entry xml:id="get_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">get</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="get_up.intransitive" resp="#generator" cert="0.954">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">quill</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Old Mr Quill, who had been the last stationmaster, <seg type="verb">got</seg> <seg type="particle">up</seg> without a word, put on his cap, and was found on the platform in his pyjamas, looking down the line.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">49</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00018151-v</ref><note type="definition">get up and out of bed</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00018398-v</ref><note type="definition">cause to rise</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00043880-v</ref><note type="definition">put on special clothes to appear particularly appealing and attractive</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00096402-v</ref><note type="definition">develop</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00607178-v</ref><note type="definition">study intensively, as before an exam</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01654986-v</ref><note type="definition">arrange by systematic planning and united effort</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01978076-v</ref><note type="definition">raise from a lower to a higher position</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01987278-v</ref><note type="definition">rise to one's feet</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">get_up.26</ref></xr>
      </entry>
      <entry xml:id="give_away" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">give</seg> <seg type="particle">away</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="give_away.transitive" resp="#generator" cert="0.99">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">mop</gram><gram type="collocate" subtype="object" value="1">seat</gram><gram type="collocate" subtype="subject" value="1">shop</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="2">2 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>And we could <seg type="verb">give</seg> <seg type="particle">away</seg> a few seats to the school, couldn't we?</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">57</citedRange></bibl></cit>
          <cit type="example"><quote>The hardware shop <seg type="verb">gave</seg> <seg type="particle">away</seg> every mop that it had.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">11</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00843665-v</ref><note type="definition">give away information about somebody</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00935783-v</ref><note type="definition">make known to the public information that was previously known only to a few people or that was meant to be kept a secret</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02206637-v</ref><note type="definition">make a gift of</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02298876-v</ref><note type="definition">formally hand over to the bridegroom in marriage; of a bride by her father</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">give_away.02</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">give_away.15</ref></xr>
      </entry>
      <entry xml:id="give_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">give</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="give_out.intransitive" resp="#generator" cert="0.972">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">light</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>They stayed until the light <seg type="verb">gave</seg> <seg type="particle">out</seg>, and then they packed up their tools and walked home along the platform, where the grass had taken over.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">43</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00435327-v</ref><note type="definition">stop operating or functioning</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00561324-v</ref><note type="definition">prove insufficient</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02206426-v</ref><note type="definition">give to several people</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02773266-v</ref><note type="definition">give off, send forth, or discharge; as of light, heat, or radiation, vapor, etc.</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">give_out.05</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">give_out.06</ref></xr>
      </entry>
      <entry xml:id="give_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">give</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="5">5 tokens</usg>
        <sense xml:id="give_up.intransitive" resp="#generator" cert="0.987">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>&quot;You'll <seg type="verb">give</seg> <seg type="particle">up</seg> by Friday,&quot; said her brother, who had come along to watch.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
          <cit type="example"><quote>I did think about <seg type="verb">giving</seg> <seg type="particle">up</seg>.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">9</citedRange></bibl></cit>
          <cit type="example"><quote>Then forty people turned up with buckets, and you can't very well <seg type="verb">give</seg> <seg type="particle">up</seg> in front of forty people.&quot;</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">9</citedRange></bibl></cit>
        </sense>
        <sense xml:id="give_up.transitive" resp="#generator" cert="0.99">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">cigarette</gram><gram type="collocate" subtype="object" value="1">fog</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="2">2 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>MAYA: Ask them, and if they turn us down we'll <seg type="verb">give</seg> <seg type="particle">up</seg> the fog.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">37</citedRange></bibl></cit>
          <cit type="example"><quote>&quot;I <seg type="verb">gave</seg> <seg type="particle">up</seg> cigarettes,&quot; said Odile.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">15</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00614907-v</ref><note type="definition">stop maintaining or insisting on; of ideas or claims</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01085437-v</ref><note type="definition">give up in the face of defeat of lacking hope; admit defeat</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01118003-v</ref><note type="definition">give up or agree to forgo to the power or possession of another</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01199057-v</ref><note type="definition">stop consuming</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02232523-v</ref><note type="definition">give up with the intent of never claiming again</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02240011-v</ref><note type="definition">relinquish possession or control over</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02308311-v</ref><note type="definition">lose (something) or lose the right to (something) by some error, offense, or crime</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02321284-v</ref><note type="definition">part with a possession or right</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02350643-v</ref><note type="definition">give up what is not strictly needed</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02372031-v</ref><note type="definition">leave (a job, post, or position) voluntarily</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02428446-v</ref><note type="definition">allow the other (baseball) team to score</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02686624-v</ref><note type="definition">put an end to a state or an activity</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">give_up.07</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">give_up.08</ref></xr>
      </entry>
      <entry xml:id="go_ahead" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">go</seg> <seg type="particle">ahead</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="go_ahead.intransitive" resp="#generator" cert="0.99">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">fair</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>Saturday's cheese fair will <seg type="verb">go</seg> <seg type="particle">ahead</seg> on the upper field.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">23</citedRange></bibl></cit>
          <cit type="example"><quote>Okay, <seg type="verb">go</seg> <seg type="particle">ahead</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00783350-v</ref><note type="definition">proceed (with a plan of action)</note></xr>
      </entry>
      <entry xml:id="go_along" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">go</seg> <seg type="particle">along</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="go_along.intransitive" resp="#generator" cert="0.962">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>I could run a cable in from the scout hut, if they'll <seg type="verb">go</seg> <seg type="particle">along</seg> with it.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">35</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02076777-v</ref><note type="definition">for time to move forward</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02422308-v</ref><note type="definition">cooperate or pretend to cooperate</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02690747-v</ref><note type="definition">continue a certain state, condition, or activity</note></xr>
      </entry>
      <entry xml:id="go_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">go</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="go_down.intransitive" resp="#generator" cert="0.966">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">river</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Forecasters expect the rain to ease off by Thursday, although the river may not <seg type="verb">go</seg> <seg type="particle">down</seg> until the weekend.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00432779-v</ref><note type="definition">grow smaller</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00435872-v</ref><note type="definition">stop operating</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01102277-v</ref><note type="definition">be defeated</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01207951-v</ref><note type="definition">be ingested</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01974660-v</ref><note type="definition">disappear beyond the horizon</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01974840-v</ref><note type="definition">move downward and lower, but not necessarily all the way</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01993887-v</ref><note type="definition">go under</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02739681-v</ref><note type="definition">be recorded or remembered</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">go_down.27</ref></xr>
      </entry>
      <entry xml:id="go_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">go</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="go_off.intransitive" resp="#generator" cert="0.98">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>It <seg type="verb">went</seg> <seg type="particle">off</seg> at midnight, all twelve strokes, and the whole village woke up.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">47</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00306627-v</ref><note type="definition">burst inward</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00308077-v</ref><note type="definition">be discharged or activated</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00344552-v</ref><note type="definition">happen in a particular manner</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01136664-v</ref><note type="definition">go off or discharge</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01529580-v</ref><note type="definition">stop running, functioning, or operating</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02077642-v</ref><note type="definition">run away; usually includes taking something or somebody along</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">go_off.16</ref></xr>
      </entry>
      <entry xml:id="grow_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">grow</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="grow_up.intransitive" resp="#generator" cert="0.982">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She pointed out that he was seventy-one and might by now have <seg type="verb">grown</seg> <seg type="particle">up</seg>; then she slid the pin in, wound the clock up, and stood back.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">38</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02546044-v</ref><note type="definition">become an adult</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">grow_up.04</ref></xr>
      </entry>
      <entry xml:id="hand_in" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">hand</seg> <seg type="particle">in</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="hand_in.transitive" resp="#generator" cert="0.986">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">receipt</gram><gram type="collocate" subtype="object" value="1">form</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>Those who have lost their records should <seg type="verb">hand</seg> the form <seg type="particle">in</seg> anyway, a spokeswoman said, and the details will be sorted out later.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
          <cit type="example"><quote>Pick up some bolts and <seg type="verb">hand</seg> <seg type="particle">in</seg> the receipt, and I'll pay you back.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">19</citedRange></bibl></cit>
        </sense>
        <note type="unlisted">In none of the dictionaries that the header names.</note>
      </entry>
      <entry xml:id="hand_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">hand</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="hand_out.transitive" resp="#generator" cert="0.966">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">toast</gram><gram type="collocate" subtype="subject" value="1">cook</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>Firefighters picked up eleven residents by boat and dropped them off at the primary school, where the caretaker had turned on the heating and the cook was <seg type="verb">handing</seg> <seg type="particle">out</seg> toast.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">7</citedRange></bibl></cit>
          <cit type="example"><quote>Print off fifty and <seg type="verb">hand</seg> them <seg type="particle">out</seg> at the gate.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">59</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02206426-v</ref><note type="definition">give to several people</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">hand_out.03</ref></xr>
      </entry>
      <entry xml:id="hang_on" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">hang</seg> <seg type="particle">on</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="hang_on.intransitive" resp="#generator" cert="0.981">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote><seg type="verb">Hang</seg> <seg type="particle">on</seg>, my pen's run out.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00351115-v</ref><note type="definition">be persistent, refuse to stop</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00792171-v</ref><note type="definition">hold the phone line open</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01331195-v</ref><note type="definition">fix to; attach</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">hang_on.04</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">hang_on.05</ref></xr>
      </entry>
      <entry xml:id="heat_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">heat</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="heat_up.intransitive" resp="#generator" cert="0.98">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">urn</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>If you turn on the smoke machine while the urn is <seg type="verb">heating</seg> <seg type="particle">up</seg>, everything cuts out.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">31</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00228093-v</ref><note type="definition">make more intense</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00371917-v</ref><note type="definition">make hot or hotter</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00373318-v</ref><note type="definition">gain heat or get hot</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">heat_up.02</ref></xr>
      </entry>
      <entry xml:id="help_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">help</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="help_out.intransitive" resp="#generator" cert="0.975">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She <seg type="verb">helped</seg> <seg type="particle">out</seg> last year.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">49</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02554119-v</ref><note type="definition">be of help, as in a particular situation of need</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">help_out.03</ref></xr>
      </entry>
      <entry xml:id="hold_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">hold</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="hold_out.transitive" resp="#generator" cert="0.86">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">pin</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>He <seg type="verb">held</seg> <seg type="particle">out</seg> a brass pin no longer than a grain of rice.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">33</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00027698-v</ref><note type="definition">thrust or extend out</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01119003-v</ref><note type="definition">stand up or offer resistance to somebody or something</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02624202-v</ref><note type="definition">continue to live and avoid dying</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02647825-v</ref><note type="definition">wait uncompromisingly for something desirable</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02710992-v</ref><note type="definition">last and be usable</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">hold_out.09</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">hold_out.15</ref></xr>
      </entry>
      <entry xml:id="hold_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">hold</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="hold_up.transitive" resp="#generator" cert="0.97">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">tom</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="passive" source="#corpora" value="1">1 passive</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Tom's been <seg type="verb">held</seg> <seg type="particle">up</seg>, so we'll carry on without him.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">3</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00460731-v</ref><note type="definition">cause to be slowed down or delayed</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01219607-v</ref><note type="definition">be the physical support of; carry the weight of</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02146032-v</ref><note type="definition">hold up something as an example; hold up one's achievements for admiration</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02282293-v</ref><note type="definition">rob at gunpoint or by means of some other threat</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02624202-v</ref><note type="definition">continue to live and avoid dying</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02624768-v</ref><note type="definition">resist or withstand wear, criticism, etc.</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02712676-v</ref><note type="definition">resist or confront with resistance</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">hold_up.10</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">hold_up.11</ref></xr>
      </entry>
      <entry xml:id="join_in" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">join</seg> <seg type="particle">in</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="join_in.intransitive" resp="#generator" cert="0.982">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">dog</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Dogs <seg type="verb">joined</seg> <seg type="particle">in</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">48</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">join_in.05</ref></xr>
      </entry>
      <entry xml:id="keep_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">keep</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="keep_up.intransitive" resp="#generator" cert="0.977">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>You just bend over and <seg type="verb">keep</seg> <seg type="particle">up</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">45</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00020442-v</ref><note type="definition">prevent from going to bed at night</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00118572-v</ref><note type="definition">keep informed</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01116393-v</ref><note type="definition">maintain a required pace or level</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02284977-v</ref><note type="definition">keep in safety and protect from harm, decay, loss, or destruction</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02685340-v</ref><note type="definition">lengthen or extend in duration or space</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">keep_up.05</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">keep_up.10</ref></xr>
      </entry>
      <entry xml:id="kick_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">kick</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="kick_off.intransitive" resp="#generator" cert="0.966">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>MAYA: Right, let's <seg type="verb">kick</seg> <seg type="particle">off</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">3</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02400924-v</ref><note type="definition">commence officially</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">kick_off.04</ref></xr>
      </entry>
      <entry xml:id="knock_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">knock</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="knock_out.transitive" resp="#generator" cert="0.979">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">power</gram><gram type="collocate" subtype="subject" value="1">trader</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Traders in Ottersby began cleaning up on Tuesday after the River Senn burst its banks, <seg type="verb">knocked</seg> <seg type="particle">out</seg> power to six hundred homes and cut the lower town off for most of a day.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">3</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00180747-v</ref><note type="definition">destroy or break forcefully</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00452108-v</ref><note type="definition">empty (as of tobacco) by knocking out</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00473357-v</ref><note type="definition">eliminate</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01416742-v</ref><note type="definition">knock unconscious or senseless</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01813947-v</ref><note type="definition">overwhelm with admiration</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">knock_out.03</ref></xr>
      </entry>
      <entry xml:id="last_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">last</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="last_out.transitive" resp="#generator" cert="0.574">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote><seg type="verb">Last</seg> one <seg type="particle">out</seg>, switch off the lights and lock up.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">63</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02625202-v</ref><note type="definition">hang on during a trial of endurance</note></xr>
      </entry>
      <entry xml:id="lay_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">lay</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="lay_out.transitive" resp="#generator" cert="0.979">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">piece</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She took the clock apart and <seg type="verb">laid</seg> the pieces <seg type="particle">out</seg> on a bedsheet.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00408773-v</ref><note type="definition">get ready for a particular purpose or event</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00712869-v</ref><note type="definition">provide a detailed plan or design</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00775012-v</ref><note type="definition">bring forward and present to the mind</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01476839-v</ref><note type="definition">lay out orderly or logically in a line or as if in a line</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02371574-v</ref><note type="definition">spend or invest</note></xr>
      </entry>
      <entry xml:id="leave_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">leave</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="leave_out.transitive" resp="#generator" cert="0.974">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">brother</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="passive" source="#corpora" value="1">1 passive</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Her brother, who hated to be <seg type="verb">left</seg> <seg type="particle">out</seg>, turned up on Saturday with sandwiches and ended up holding the lamp.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">23</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00616690-v</ref><note type="definition">leave undone or leave out</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00617464-v</ref><note type="definition">prevent from being included or considered or accepted</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">leave_out.03</ref></xr>
      </entry>
      <entry xml:id="let_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">let</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="let_out.transitive" resp="#generator" cert="0.98">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">king</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>I need to take in two dresses and <seg type="verb">let</seg> <seg type="particle">out</seg> the king.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00304721-v</ref><note type="definition">make (clothes) larger</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00935783-v</ref><note type="definition">make known to the public information that was previously known only to a few people or that was meant to be kept a secret</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00985856-v</ref><note type="definition">express audibly; utter sounds (not necessarily words)</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01477931-v</ref><note type="definition">bring out of a specific state</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">let_out.06</ref></xr>
      </entry>
      <entry xml:id="lock_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">lock</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="lock_up.intransitive" resp="#generator" cert="0.961">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Last one out, switch off the lights and <seg type="verb">lock</seg> <seg type="particle">up</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">63</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01350360-v</ref><note type="definition">place in a place where something cannot be removed or someone cannot escape</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01351134-v</ref><note type="definition">secure by locking</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">lock_up.03</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">lock_up.04</ref></xr>
      </entry>
      <entry xml:id="look_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">look</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="look_up.intransitive" resp="#generator" cert="0.964">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>What she could not work out by daylight she <seg type="verb">looked</seg> <seg type="particle">up</seg> in the evening, in a manual that the library had been about to throw away.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">19</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00878614-v</ref><note type="definition">seek information from</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">look_up.05</ref></xr>
      </entry>
      <entry xml:id="make_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">make</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="make_up.transitive" resp="#generator" cert="0.981">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">speech</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She had <seg type="verb">made</seg> <seg type="particle">up</seg> a short speech on the way, but he waved it aside and took out his watch.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">52</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00040659-v</ref><note type="definition">apply make-up or cosmetics to one's face to appear prettier</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00276867-v</ref><note type="definition">put in order or neaten</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00766947-v</ref><note type="definition">come to terms</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01637966-v</ref><note type="definition">concoct something artificial or untrue</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01757273-v</ref><note type="definition">devise or compose</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02258264-v</ref><note type="definition">do or give something to somebody in return</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02526396-v</ref><note type="definition">make up work that was missed due to absence at a later point</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02626667-v</ref><note type="definition">form or compose</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02678329-v</ref><note type="definition">adjust for</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">make_up.07</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">make_up.08</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">make_up.09</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">make_up.10</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">make_up.11</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">make_up.16</ref></xr>
      </entry>
      <entry xml:id="mop_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">mop</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="mop_up.intransitive" resp="#generator" cert="0.96">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">volunteer</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Volunteers <seg type="verb">Mop</seg> <seg type="particle">Up</seg> After River Shuts Down Market Street</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">1</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00485823-v</ref><note type="definition">finish a task completely</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01105408-v</ref><note type="definition">defeat thoroughly</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01395993-v</ref><note type="definition">to wash or wipe with or as if with a mop</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">mop_up.02</ref></xr>
      </entry>
      <entry xml:id="move_on" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">move</seg> <seg type="particle">on</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="move_on.intransitive" resp="#generator" cert="0.972">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">hand</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>At eleven minutes past four, for the first time in nineteen years, the minute hand <seg type="verb">moved</seg> <seg type="particle">on</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">40</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01996535-v</ref><note type="definition">move forward, also in the metaphorical sense</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">move_on.08</ref></xr>
      </entry>
      <entry xml:id="open_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">open</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="open_up.intransitive" resp="#generator" cert="0.958">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The bakery, which has borrowed an oven, plans to <seg type="verb">open</seg> <seg type="particle">up</seg> at seven as usual.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">23</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00541016-v</ref><note type="definition">make available</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00541181-v</ref><note type="definition">become available</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01043170-v</ref><note type="definition">talk freely and without inhibition</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01348685-v</ref><note type="definition">cause to open or to become open</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01349486-v</ref><note type="definition">become open</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01648963-v</ref><note type="definition">open up an area or prepare a way</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02431018-v</ref><note type="definition">start to operate or function or cause to start operating or functioning</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">open_up.03</ref></xr>
      </entry>
      <entry xml:id="own_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">own</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="own_up.intransitive" resp="#generator" cert="0.977">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>&quot;If it turns out that we got this wrong, I will <seg type="verb">own</seg> <seg type="particle">up</seg>,&quot; she said.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">19</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00819570-v</ref><note type="definition">admit or acknowledge a wrongdoing or error</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">own_up.02</ref></xr>
      </entry>
      <entry xml:id="pack_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">pack</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="pack_up.transitive" resp="#generator" cert="0.981">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">tool</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>They stayed until the light gave out, and then they <seg type="verb">packed</seg> <seg type="particle">up</seg> their tools and walked home along the platform, where the grass had taken over.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">43</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">pack_up.02</ref></xr>
      </entry>
      <entry xml:id="pass_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">pass</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="pass_out.intransitive" resp="#generator" cert="0.979">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>MAYA: He <seg type="verb">passed</seg> <seg type="particle">out</seg> at the dress rehearsal.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">41</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00023639-v</ref><note type="definition">pass out from weakness, physical or emotional distress due to a loss of blood supply to the brain</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00023861-v</ref><note type="definition">lose consciousness due to a sudden trauma, for example</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02206426-v</ref><note type="definition">give to several people</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">pass_out.10</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">pass_out.11</ref></xr>
      </entry>
      <entry xml:id="pay_back" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">pay</seg> <seg type="particle">back</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="pay_back.transitive" resp="#generator" cert="0.981">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Pick up some bolts and hand in the receipt, and I'll <seg type="verb">pay</seg> you <seg type="particle">back</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">19</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01156413-v</ref><note type="definition">take vengeance on or get even</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02349377-v</ref><note type="definition">act or give recompense in recognition of someone's behavior or actions</note></xr>
      </entry>
      <entry xml:id="pay_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">pay</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="pay_out.transitive" resp="#generator" cert="0.974">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">grant</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The council has set aside £200,000 for repairs and says that it will <seg type="verb">pay</seg> <seg type="particle">out</seg> the first grants this week.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02306463-v</ref><note type="definition">expend, as from a fund</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">pay_out.03</ref></xr>
      </entry>
      <entry xml:id="pick_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">pick</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="5">5 tokens</usg>
        <sense xml:id="pick_up.transitive" resp="#generator" cert="0.995">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">resident</gram><gram type="collocate" subtype="object" value="1">bolt</gram><gram type="collocate" subtype="subject" value="1">firefighter</gram><gram type="collocate" subtype="subject" value="1">trader</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="5">5 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="2">2 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="3">3 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="3">3 documents</usg>
          <cit type="example"><quote>You'd <seg type="verb">pick</seg> it <seg type="particle">up</seg> in no time.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">45</citedRange></bibl></cit>
          <cit type="example"><quote>Traders can fill in a form online or <seg type="verb">pick</seg> one <seg type="particle">up</seg> at the town hall.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
          <cit type="example"><quote>He had <seg type="verb">picked</seg> it <seg type="particle">up</seg> on the first day, put it away in his waistcoat for safety, and forgotten about it.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">33</citedRange></bibl></cit>
          <cit type="example"><quote>Firefighters <seg type="verb">picked</seg> <seg type="particle">up</seg> eleven residents by boat and dropped them off at the primary school, where the caretaker had turned on the heating and the cook was handing out toast.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">7</citedRange></bibl></cit>
          <cit type="example"><quote><seg type="verb">Pick</seg> <seg type="particle">up</seg> some bolts and hand in the receipt, and I'll pay you back.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">19</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00023466-v</ref><note type="definition">gain or regain energy</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00206006-v</ref><note type="definition">improve significantly; go from bad to good</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00514838-v</ref><note type="definition">lift out or reflect from a background</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00600349-v</ref><note type="definition">get to know or become aware of, usually accidentally</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01176110-v</ref><note type="definition">eat by pecking at, like a bird</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01210022-v</ref><note type="definition">take up by hand</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01217701-v</ref><note type="definition">take into custody</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01815703-v</ref><note type="definition">fill with high spirits; fill with optimism</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01960966-v</ref><note type="definition">give a passenger or a hitchhiker a lift</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01980103-v</ref><note type="definition">take and lift upward</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02111702-v</ref><note type="definition">register (perceptual input)</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02122438-v</ref><note type="definition">perceive with the senses quickly, suddenly, or momentarily</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02291886-v</ref><note type="definition">buy casually or spontaneously</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02310566-v</ref><note type="definition">gather or collect</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02360406-v</ref><note type="definition">get in addition, as an increase</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02492152-v</ref><note type="definition">meet someone for sexual purposes</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">pick_up.04</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">pick_up.05</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">pick_up.06</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">pick_up.11</ref></xr>
      </entry>
      <entry xml:id="pile_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">pile</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="pile_up.intransitive" resp="#generator" cert="0.98">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">question</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Questions are already <seg type="verb">piling</seg> <seg type="particle">up</seg>.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">15</citedRange></bibl></cit>
        </sense>
        <sense xml:id="pile_up.transitive" resp="#generator" cert="0.98">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="subject" value="1">pupil</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Pupils from the high school carried out wet carpets and <seg type="verb">piled</seg> them <seg type="particle">up</seg> in the square, while the rugby club, whose match had been called off, took on the job of digging out the bowling green.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">11</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00158612-v</ref><note type="definition">increase in amount by collecting or gathering</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01506930-v</ref><note type="definition">arrange into piles or stacks</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02309962-v</ref><note type="definition">get or gather together</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">pile_up.02</ref></xr>
      </entry>
      <entry xml:id="point_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">point</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
        <sense xml:id="point_out.clause" resp="#generator" cert="0.994">
          <gramGrp><gram type="valency" ana="#frame.clause">intransitive</gram><gram type="construction">V Prt S</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="3">3 documents</usg>
          <cit type="example"><quote>&quot;We <seg type="verb">pointed</seg> <seg type="particle">out</seg> that the pump was wearing out,&quot; said the chair of the traders' association.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
          <cit type="example"><quote>TOM: I'd like to <seg type="verb">point</seg> <seg type="particle">out</seg> that I never said yes.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">61</citedRange></bibl></cit>
          <cit type="example"><quote>She <seg type="verb">pointed</seg> <seg type="particle">out</seg> that he was seventy-one and might by now have grown up; then she slid the pin in, wound the clock up, and stood back.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">37</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00926583-v</ref><note type="definition">point out carefully and clearly</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01015239-v</ref><note type="definition">present and urge reasons in opposition</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01060446-v</ref><note type="definition">make or write a comment on</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">point_out.02</ref></xr>
      </entry>
      <entry xml:id="print_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">print</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="print_off.transitive" resp="#generator" cert="0.923">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote><seg type="verb">Print</seg> <seg type="particle">off</seg> fifty and hand them out at the gate.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">59</citedRange></bibl></cit>
        </sense>
        <note type="unlisted">In none of the dictionaries that the header names.</note>
      </entry>
      <entry xml:id="pump_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">pump</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="pump_out.transitive" resp="#generator" cert="0.958">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">cellar</gram><gram type="collocate" subtype="subject" value="1">volunteer</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>By noon the volunteers had <seg type="verb">pumped</seg> <seg type="particle">out</seg> nine cellars and squeegeed out the library.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">11</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">pump_out.03</ref></xr>
      </entry>
      <entry xml:id="put_away" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">put</seg> <seg type="particle">away</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="put_away.transitive" resp="#generator" cert="0.94">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">watch</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="2">2 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>&quot;No,&quot; he said, and <seg type="verb">put</seg> the watch <seg type="particle">away</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">62</citedRange></bibl></cit>
          <cit type="example"><quote>He had picked it up on the first day, <seg type="verb">put</seg> it <seg type="particle">away</seg> in his waistcoat for safety, and forgotten about it.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">34</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00780930-v</ref><note type="definition">turn away from and put aside, perhaps temporarily</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01175505-v</ref><note type="definition">eat up; usually refers to a considerable quantity of food</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01329815-v</ref><note type="definition">kill gently, as with an injection</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01350360-v</ref><note type="definition">place in a place where something cannot be removed or someone cannot escape</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01618895-v</ref><note type="definition">stop using</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02227100-v</ref><note type="definition">throw or cast away</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02500005-v</ref><note type="definition">lock up or confine, in or as in a jail</note></xr>
      </entry>
      <entry xml:id="put_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">put</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="put_down.transitive" resp="#generator" cert="0.964">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote><seg type="verb">Put</seg> him <seg type="particle">down</seg>, Idris.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">53</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01002259-v</ref><note type="definition">make a record of; set down in permanent form</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01022365-v</ref><note type="definition">put down in writing; of texts, musical compositions, etc.</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01329210-v</ref><note type="definition">put (an animal) to death</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01492094-v</ref><note type="definition">remove (cargo, people, etc.) from and leave</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01503011-v</ref><note type="definition">cause to sit or seat or be in a settled position or place</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01547474-v</ref><note type="definition">put in a horizontal position</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01804404-v</ref><note type="definition">reduce in worth or character, usually verbally</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01985050-v</ref><note type="definition">cause to come to the ground</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">put_down.15</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">put_down.16</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">put_down.17</ref></xr>
      </entry>
      <entry xml:id="put_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">put</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="put_off.transitive" resp="#generator" cert="0.99">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">decision</gram><gram type="collocate" subtype="object" value="1">thing</gram><gram type="collocate" subtype="subject" value="1">councillor</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>They keep <seg type="verb">putting</seg> things <seg type="particle">off</seg>, and we end up paying.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
          <cit type="example"><quote>A plan for a flood wall was drawn up eight years ago, but councillors <seg type="verb">put</seg> <seg type="particle">off</seg> a decision three times and finally turned it down as too costly.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">15</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00811316-v</ref><note type="definition">avoid or try to avoid fulfilling, answering, or performing (duties, questions, or issues)</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01794768-v</ref><note type="definition">cause to feel embarrassment</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01812593-v</ref><note type="definition">cause to feel intense dislike or distaste</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01823354-v</ref><note type="definition">take away the enthusiasm of</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02648898-v</ref><note type="definition">hold back to a later time</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">put_off.06</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">put_off.07</ref></xr>
      </entry>
      <entry xml:id="put_on" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">put</seg> <seg type="particle">on</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="put_on.transitive" resp="#generator" cert="0.987">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">cap</gram><gram type="collocate" subtype="object" value="1">coat</gram><gram type="collocate" subtype="subject" value="1">quill</gram><gram type="collocate" subtype="subject" value="1">odile</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Odile <seg type="verb">put</seg> her coat <seg type="particle">on</seg> and went to apologise.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">52</citedRange></bibl></cit>
          <cit type="example"><quote>Old Mr Quill, who had been the last stationmaster, got up without a word, <seg type="verb">put</seg> <seg type="particle">on</seg> his cap, and was found on the platform in his pyjamas, looking down the line.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">49</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00045868-v</ref><note type="definition">increase (one's body weight)</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00050369-v</ref><note type="definition">put clothing on one's body</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00184656-v</ref><note type="definition">add to something existing</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00184931-v</ref><note type="definition">add to the odometer</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00856586-v</ref><note type="definition">fool or hoax</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01366351-v</ref><note type="definition">coat, cover or smear a surface with</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01652793-v</ref><note type="definition">prepare and supply with the necessary equipment for execution or performance</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01653351-v</ref><note type="definition">carry out (performances)</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01669080-v</ref><note type="definition">put on the stove or ready for cooking</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">put_on.08</ref></xr>
      </entry>
      <entry xml:id="put_together" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">put</seg> <seg type="particle">together</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="put_together.transitive" resp="#generator" cert="0.989">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">clock</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="2">2 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>In the third week they <seg type="verb">put</seg> the clock <seg type="particle">together</seg> again.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">26</citedRange></bibl></cit>
          <cit type="example"><quote>They took it apart, <seg type="verb">put</seg> it <seg type="particle">together</seg>, and it ran for five.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">27</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01660471-v</ref><note type="definition">create by putting components or members together</note></xr>
      </entry>
      <entry xml:id="put_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">put</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
        <sense xml:id="put_up.transitive" resp="#generator" cert="0.99">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">castle</gram><gram type="collocate" subtype="object" value="1">paper</gram><gram type="collocate" subtype="object" value="1">poster</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="2">2 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>BETH: We <seg type="verb">put</seg> <seg type="particle">up</seg> the castle on Sunday, and on Monday it fell down.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">9</citedRange></bibl></cit>
          <cit type="example"><quote>Householders are advised to switch off the electricity before going into a flooded room, and to let walls dry out fully before they <seg type="verb">put</seg> <seg type="particle">up</seg> new paper.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
          <cit type="example"><quote>BETH: I can <seg type="verb">put</seg> some posters <seg type="particle">up</seg> at the station.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">57</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00214220-v</ref><note type="definition">preserve in a can or tin</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00670017-v</ref><note type="definition">put up with something or somebody unpleasant</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00881061-v</ref><note type="definition">propose as a candidate for some honor</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01573231-v</ref><note type="definition">place so as to be noticed</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01665137-v</ref><note type="definition">construct, build, or erect</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02242564-v</ref><note type="definition">provide</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02302532-v</ref><note type="definition">make available for sale at an auction</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02381380-v</ref><note type="definition">mount or put up</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02464596-v</ref><note type="definition">provide someone with accommodation</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">put_up.11</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">put_up.12</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">put_up.13</ref></xr>
        <xr type="related"><ref type="entry" target="#put_up_with">put up with</ref></xr>
      </entry>
      <entry xml:id="put_up_with" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">put</seg> <seg type="particle">up</seg> <seg type="preposition">with</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal-prepositional verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
        <sense xml:id="put_up_with.pp" resp="#generator" cert="0.994">
          <gramGrp><gram type="valency" ana="#frame.pp">intransitive</gram><gram type="construction">V Prt PP[with]</gram><gram type="collocate" subtype="subject" value="1">audience</gram><gram type="collocate" subtype="subject" value="1">people</gram><gram type="collocate" subtype="subject" value="1">odile</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="3">3 documents</usg>
          <cit type="example"><quote>This audience won't <seg type="verb">put</seg> <seg type="particle">up</seg> <seg type="preposition">with</seg> cold tea.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">37</citedRange></bibl></cit>
          <cit type="example"><quote>Odile, who had <seg type="verb">put</seg> <seg type="particle">up</seg> <seg type="preposition">with</seg> a good deal in forty years of teaching, threw down her screwdriver and said a word that woke the jackdaws up.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">28</citedRange></bibl></cit>
          <cit type="example"><quote>People here have <seg type="verb">put</seg> <seg type="particle">up</seg> <seg type="preposition">with</seg> a great deal, but they will not be fobbed off again.&quot;</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00214220-v</ref><note type="definition">preserve in a can or tin</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00670017-v</ref><note type="definition">put up with something or somebody unpleasant</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00881061-v</ref><note type="definition">propose as a candidate for some honor</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01573231-v</ref><note type="definition">place so as to be noticed</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01665137-v</ref><note type="definition">construct, build, or erect</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02242564-v</ref><note type="definition">provide</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02302532-v</ref><note type="definition">make available for sale at an auction</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02381380-v</ref><note type="definition">mount or put up</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02464596-v</ref><note type="definition">provide someone with accommodation</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">put_up.11</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">put_up.12</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">put_up.13</ref></xr>
        <xr type="related"><ref type="entry" target="#put_up">put up</ref></xr>
      </entry>
      <entry xml:id="rule_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">rule</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="rule_out.transitive" resp="#generator" cert="0.903">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="subject" value="1">leader</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The leader of the council <seg type="verb">ruled</seg> <seg type="particle">out</seg> resigning.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">19</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00687320-v</ref><note type="definition">dismiss from consideration or a contest</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01150028-v</ref><note type="definition">include or exclude by determining judicially or in agreement with rules</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02635471-v</ref><note type="definition">make impossible, especially beforehand</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">rule_out.02</ref></xr>
      </entry>
      <entry xml:id="run_in" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">run</seg> <seg type="particle">in</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="run_in.transitive" resp="#generator" cert="0.76">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">cable</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <usg type="hint">directional</usg>
          <cit type="example"><quote>I could <seg type="verb">run</seg> a cable <seg type="particle">in</seg> from the scout hut, if they'll go along with it.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">35</citedRange></bibl></cit>
        </sense>
        <note type="unlisted">In none of the dictionaries that the header names.</note>
      </entry>
      <entry xml:id="run_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">run</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="run_out.intransitive" resp="#generator" cert="0.602">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Hang on, my pen's <seg type="verb">run</seg> <seg type="particle">out</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00099271-v</ref><note type="definition">use up all one's strength and energy and stop working</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00561324-v</ref><note type="definition">prove insufficient</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00562648-v</ref><note type="definition">become used up; be exhausted</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00562791-v</ref><note type="definition">exhaust the supply of</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02014892-v</ref><note type="definition">leave suddenly and as if in a hurry</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02073816-v</ref><note type="definition">flow, run or fall out and become lost</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02075385-v</ref><note type="definition">flow off gradually</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02690607-v</ref><note type="definition">lose validity</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">run_out.05</ref></xr>
      </entry>
      <entry xml:id="sandbag_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">sandbag</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="sandbag_up.transitive" resp="#generator" cert="0.578">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">doorway</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>&quot;We <seg type="verb">sandbagged</seg> the doorway <seg type="particle">up</seg> as fast as we could, but it came in through the floor.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">9</citedRange></bibl></cit>
        </sense>
        <note type="unlisted">In none of the dictionaries that the header names.</note>
      </entry>
      <entry xml:id="scrape_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">scrape</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="scrape_off.transitive" resp="#generator" cert="0.799">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">rust</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She <seg type="verb">scraped</seg> <seg type="particle">off</seg> the rust and toothbrushed the grime out, and whenever her knees seized up she sat down on the top step and drank her tea.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">20</citedRange></bibl></cit>
        </sense>
        <note type="unlisted">In none of the dictionaries that the header names.</note>
      </entry>
      <entry xml:id="seize_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">seize</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="seize_up.intransitive" resp="#generator" cert="0.975">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">knee</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She scraped off the rust and toothbrushed the grime out, and whenever her knees <seg type="verb">seized</seg> <seg type="particle">up</seg> she sat down on the top step and drank her tea.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">seize_up.02</ref></xr>
      </entry>
      <entry xml:id="sell_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">sell</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="sell_out.intransitive" resp="#generator" cert="0.982">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">saturday</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>IDRIS: Saturday has <seg type="verb">sold</seg> <seg type="particle">out</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">55</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00615215-v</ref><note type="definition">abandon one's principles for expedience or financial gain</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02252366-v</ref><note type="definition">sell or get rid of all one's merchandise</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">sell_out.02</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">sell_out.03</ref></xr>
      </entry>
      <entry xml:id="send_in" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">send</seg> <seg type="particle">in</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="send_in.transitive" resp="#generator" cert="0.962">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>&quot;We wrote it down and we <seg type="verb">sent</seg> it <seg type="particle">in</seg>.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01440234-v</ref><note type="definition">mail in; cause to be delivered</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02493817-v</ref><note type="definition">give one's name or calling card to a servant when making a formal visit</note></xr>
      </entry>
      <entry xml:id="set_aside" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">set</seg> <seg type="particle">aside</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="set_aside.transitive" resp="#generator" cert="0.982">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="subject" value="1">council</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The council has <seg type="verb">set</seg> <seg type="particle">aside</seg> £200,000 for repairs and says that it will pay out the first grants this week.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00543748-v</ref><note type="definition">make inoperative or stop</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00726112-v</ref><note type="definition">give or assign a resource to a particular person or cause</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02483910-v</ref><note type="definition">annul (a legal decision)</note></xr>
      </entry>
      <entry xml:id="set_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">set</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="set_off.intransitive" resp="#generator" cert="0.599">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She <seg type="verb">set</seg> <seg type="particle">off</seg> one Monday with a ladder and a flask of tea.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">7</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00307505-v</ref><note type="definition">cause to burst with a violent release of energy</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00350439-v</ref><note type="definition">set in motion or cause to begin</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00515544-v</ref><note type="definition">direct attention to, as if by means of contrast</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00852919-v</ref><note type="definition">provoke or stir up</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01647199-v</ref><note type="definition">put in motion or move to act</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02018017-v</ref><note type="definition">depart for someplace</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02723706-v</ref><note type="definition">make up for</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">set_off.04</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">set_off.05</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">set_off.13</ref></xr>
      </entry>
      <entry xml:id="set_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">set</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="set_up.intransitive" resp="#generator" cert="0.909">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>We <seg type="verb">set</seg> <seg type="particle">up</seg> at five on Thursday, so please turn up on time.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">59</citedRange></bibl></cit>
        </sense>
        <sense xml:id="set_up.transitive" resp="#generator" cert="0.979">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">spare</gram><gram type="collocate" subtype="subject" value="1">engineer</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Engineers <seg type="verb">set</seg> <seg type="particle">up</seg> a spare within the hour, but by then the drains had backed up and Market Street was knee-deep.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00407168-v</ref><note type="definition">make ready or suitable or equip in advance for a particular purpose or for some use, event, etc</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00408773-v</ref><note type="definition">get ready for a particular purpose or event</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00409010-v</ref><note type="definition">equip with sails or masts</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00737576-v</ref><note type="definition">arrange thoughts, ideas, temporal events</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01466592-v</ref><note type="definition">put into a proper or systematic order</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01516758-v</ref><note type="definition">erect and fasten</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01572394-v</ref><note type="definition">set up for use</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01572936-v</ref><note type="definition">place</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01646466-v</ref><note type="definition">produce</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01660471-v</ref><note type="definition">create by putting components or members together</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01665137-v</ref><note type="definition">construct, build, or erect</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01665366-v</ref><note type="definition">begin, or enable someone else to begin, a venture by providing the means, logistics, etc.</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02431950-v</ref><note type="definition">set up or found</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02579184-v</ref><note type="definition">arrange the outcome of by means of deceit</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02584093-v</ref><note type="definition">take or catch as if in a snare or trap</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">set_up.03</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">set_up.15</ref></xr>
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
        <note type="unlisted">In none of the dictionaries that the header names.</note>
      </entry>
      <entry xml:id="shut_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">shut</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="shut_down.intransitive" resp="#generator" cert="0.953">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">railway</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Nobody had wound up the station clock since the railway <seg type="verb">shut</seg> <seg type="particle">down</seg>, and for nineteen years it had been ten past four at Marram Halt.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">3</citedRange></bibl></cit>
        </sense>
        <sense xml:id="shut_down.transitive" resp="#generator" cert="0.892">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">street</gram><gram type="collocate" subtype="subject" value="1">river</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Volunteers Mop Up After River <seg type="verb">Shuts</seg> <seg type="particle">Down</seg> Market Street</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">1</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02431242-v</ref><note type="definition">cease to operate or cause to cease operating</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">shut_down.05</ref></xr>
      </entry>
      <entry xml:id="sit_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">sit</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="sit_down.intransitive" resp="#generator" cert="0.92">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>MAYA: <seg type="verb">Sit</seg> <seg type="particle">down</seg>, you're just in time.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">29</citedRange></bibl></cit>
          <cit type="example"><quote>She scraped off the rust and toothbrushed the grime out, and whenever her knees seized up she <seg type="verb">sat</seg> <seg type="particle">down</seg> on the top step and drank her tea.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01545905-v</ref><note type="definition">be in a position in which one's upper body is largely upright and supported by one's backside</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01546780-v</ref><note type="definition">show to a seat; assign a seat for</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01988916-v</ref><note type="definition">take a seat</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">sit_down.02</ref></xr>
      </entry>
      <entry xml:id="slide_in" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">slide</seg> <seg type="particle">in</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="slide_in.transitive" resp="#generator" cert="0.666">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">pin</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <usg type="hint">directional</usg>
          <cit type="example"><quote>She pointed out that he was seventy-one and might by now have grown up; then she <seg type="verb">slid</seg> the pin <seg type="particle">in</seg>, wound the clock up, and stood back.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">38</citedRange></bibl></cit>
        </sense>
        <note type="unlisted">In none of the dictionaries that the header names.</note>
      </entry>
      <entry xml:id="sort_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">sort</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
        <sense xml:id="sort_out.transitive" resp="#generator" cert="0.993">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">detail</gram><gram type="collocate" subtype="object" value="1">tower</gram><gram type="collocate" subtype="subject" value="1">beth</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="passive" source="#corpora" value="1">1 passive</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="3">3 documents</usg>
          <cit type="example"><quote>&quot;I can <seg type="verb">sort</seg> that <seg type="particle">out</seg> tomorrow.&quot;</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">57</citedRange></bibl></cit>
          <cit type="example"><quote>Those who have lost their records should hand the form in anyway, a spokeswoman said, and the details will be <seg type="verb">sorted</seg> <seg type="particle">out</seg> later.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
          <cit type="example"><quote>Beth <seg type="verb">sorts</seg> <seg type="particle">out</seg> the tower, Idris finishes off the costumes, Tom talks to the scouts and tries on the dragon.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">59</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00622730-v</ref><note type="definition">make free from confusion or ambiguity; make clear</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00656296-v</ref><note type="definition">arrange or order by classes or categories</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02559125-v</ref><note type="definition">punish in order to gain control or enforce obedience</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">sort_out.02</ref></xr>
      </entry>
      <entry xml:id="squeegee_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">squeegee</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="squeegee_out.transitive" resp="#generator" cert="0.86">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">library</gram><gram type="collocate" subtype="subject" value="1">volunteer</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>By noon the volunteers had pumped out nine cellars and <seg type="verb">squeegeed</seg> <seg type="particle">out</seg> the library.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">11</citedRange></bibl></cit>
        </sense>
        <note type="unlisted">In none of the dictionaries that the header names.</note>
      </entry>
      <entry xml:id="stand_back" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">stand</seg> <seg type="particle">back</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="stand_back.intransitive" resp="#generator" cert="0.889">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <usg type="hint">directional</usg>
          <cit type="example"><quote>She pointed out that he was seventy-one and might by now have grown up; then she slid the pin in, wound the clock up, and <seg type="verb">stood</seg> <seg type="particle">back</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">38</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01549415-v</ref><note type="definition">stand away from an object or person</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02661794-v</ref><note type="definition">stay clear of, avoid</note></xr>
      </entry>
      <entry xml:id="stand_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">stand</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="stand_up.intransitive" resp="#generator" cert="0.938">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>BETH: She'll have to <seg type="verb">stand</seg> <seg type="particle">up</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00897237-v</ref><note type="definition">defend against attack or criticism</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01119504-v</ref><note type="definition">refuse to back down; remain solid under criticism or attack</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01548893-v</ref><note type="definition">be standing; be upright</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01549550-v</ref><note type="definition">put into an upright position</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01987278-v</ref><note type="definition">rise to one's feet</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01987611-v</ref><note type="definition">rise up as in fear</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02624768-v</ref><note type="definition">resist or withstand wear, criticism, etc.</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">stand_up.07</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">stand_up.09</ref></xr>
      </entry>
      <entry xml:id="stay_on" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">stay</seg> <seg type="particle">on</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="stay_on.intransitive" resp="#generator" cert="0.978">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">tortoise</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The tortoise is <seg type="verb">staying</seg> <seg type="particle">on</seg> at the school, where it is said to have settled in well.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">23</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02733337-v</ref><note type="definition">continue in a place, position, or situation</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">stay_on.02</ref></xr>
      </entry>
      <entry xml:id="sum_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">sum</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="sum_up.intransitive" resp="#generator" cert="0.976">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Then I'll <seg type="verb">sum</seg> <seg type="particle">up</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">59</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00951320-v</ref><note type="definition">determine the sum of</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01009951-v</ref><note type="definition">give a summary (of)</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02758570-v</ref><note type="definition">be a summary of</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">sum_up.01</ref></xr>
      </entry>
      <entry xml:id="switch_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">switch</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="switch_off.transitive" resp="#generator" cert="0.99">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">electricity</gram><gram type="collocate" subtype="object" value="1">light</gram><gram type="collocate" subtype="subject" value="1">householder</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="2">2 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>Last one out, <seg type="verb">switch</seg> <seg type="particle">off</seg> the lights and lock up.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">63</citedRange></bibl></cit>
          <cit type="example"><quote>Householders are advised to <seg type="verb">switch</seg> <seg type="particle">off</seg> the electricity before going into a flooded room, and to let walls dry out fully before they put up new paper.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01513208-v</ref><note type="definition">cause to stop operating by disengaging a switch</note></xr>
      </entry>
      <entry xml:id="take_along" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">take</seg> <seg type="particle">along</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="take_along.transitive" resp="#generator" cert="0.603">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">tortoise</gram><gram type="collocate" subtype="subject" value="1">crew</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>One man refused to leave until the crew agreed to <seg type="verb">take</seg> his tortoise <seg type="particle">along</seg>.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">7</citedRange></bibl></cit>
        </sense>
        <note type="unlisted">In none of the dictionaries that the header names.</note>
      </entry>
      <entry xml:id="take_apart" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">take</seg> <seg type="particle">apart</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="take_apart.transitive" resp="#generator" cert="0.99">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">clock</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="2">2 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She <seg type="verb">took</seg> the clock <seg type="particle">apart</seg> and laid the pieces out on a bedsheet.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
          <cit type="example"><quote>They <seg type="verb">took</seg> it <seg type="particle">apart</seg>, put it together, and it ran for five.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">27</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00645135-v</ref><note type="definition">make a mathematical, chemical, or grammatical analysis of; break down into components or essential features</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01575341-v</ref><note type="definition">divide into pieces</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01661660-v</ref><note type="definition">take apart into its constituent pieces</note></xr>
      </entry>
      <entry xml:id="take_in" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">take</seg> <seg type="particle">in</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="take_in.transitive" resp="#generator" cert="0.977">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">dress</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>I need to <seg type="verb">take</seg> <seg type="particle">in</seg> two dresses and let out the king.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00304881-v</ref><note type="definition">make (clothes) smaller</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00414120-v</ref><note type="definition">take into one's family</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00603650-v</ref><note type="definition">take up mentally</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00856586-v</ref><note type="definition">fool or hoax</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01159300-v</ref><note type="definition">serve oneself to, or consume regularly</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01200618-v</ref><note type="definition">take up as if with a sponge</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01217350-v</ref><note type="definition">fold up</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01472854-v</ref><note type="definition">express willingness to have in one's home or environs</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01541851-v</ref><note type="definition">take in, also metaphorically</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01543626-v</ref><note type="definition">accept</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02155378-v</ref><note type="definition">see or watch</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02193614-v</ref><note type="definition">hear, usually without the knowledge of the speakers</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02222955-v</ref><note type="definition">call for and obtain payment of</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02294200-v</ref><note type="definition">earn on some commercial or business transaction; earn as salary or wages</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02498233-v</ref><note type="definition">visit for entertainment</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02663091-v</ref><note type="definition">provide with shelter</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02771422-v</ref><note type="definition">suck or take up or in</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">take_in.06</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">take_in.23</ref></xr>
      </entry>
      <entry xml:id="take_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">take</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="take_off.transitive" resp="#generator" cert="0.786">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">coat</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She climbed up the stairs, <seg type="verb">took</seg> <seg type="particle">off</seg> her coat, and looked at the works for a long time.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">8</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00050171-v</ref><note type="definition">remove clothes or shoes</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00173351-v</ref><note type="definition">remove something concrete, as by lifting, pushing, or taking off, or remove something abstract</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00642914-v</ref><note type="definition">make a subtraction</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01329005-v</ref><note type="definition">prove fatal</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01747194-v</ref><note type="definition">mimic or imitate in an amusing or satirical manner</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01868424-v</ref><note type="definition">get started or set in motion, used figuratively</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02018017-v</ref><note type="definition">depart for someplace</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02018405-v</ref><note type="definition">depart from the ground</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02417080-v</ref><note type="definition">take time off from work; stop working temporarily</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">take_off.07</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">take_off.08</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">take_off.18</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">take_off.19</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">take_off.33</ref></xr>
      </entry>
      <entry xml:id="take_on" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">take</seg> <seg type="particle">on</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="take_on.transitive" resp="#generator" cert="0.949">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">job</gram><gram type="collocate" subtype="subject" value="1">club</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Pupils from the high school carried out wet carpets and piled them up in the square, while the rugby club, whose match had been called off, <seg type="verb">took</seg> <seg type="particle">on</seg> the job of digging out the bowling green.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">11</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00525762-v</ref><note type="definition">take on a certain form, attribute, or aspect</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01081873-v</ref><note type="definition">contend against an opponent in a sport, game, or battle</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02241406-v</ref><note type="definition">admit into a group or community</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02386868-v</ref><note type="definition">take on titles, offices, duties, responsibilities</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02575545-v</ref><note type="definition">accept as a challenge</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">take_on.09</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">take_on.21</ref></xr>
      </entry>
      <entry xml:id="take_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">take</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="take_out.transitive" resp="#generator" cert="0.916">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">bolt</gram><gram type="collocate" subtype="object" value="1">watch</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>She had made up a short speech on the way, but he waved it aside and <seg type="verb">took</seg> <seg type="particle">out</seg> his watch.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">53</citedRange></bibl></cit>
          <cit type="example"><quote>It turns out that somebody <seg type="verb">took</seg> the bolts <seg type="particle">out</seg> to fix the tea trolley.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00179456-v</ref><note type="definition">take out or remove</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00617464-v</ref><note type="definition">prevent from being included or considered or accepted</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00678940-v</ref><note type="definition">take out of a literary work in order to cite or copy</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01169274-v</ref><note type="definition">buy and consume food from a restaurant or establishment that sells prepared food</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01353852-v</ref><note type="definition">remove, usually with some force or effort; also used in an abstract sense</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01355093-v</ref><note type="definition">remove something from a container or an enclosed space</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01488139-v</ref><note type="definition">remove from its packing</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01858118-v</ref><note type="definition">take liquid out of a container or well</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01999243-v</ref><note type="definition">bring, take, or pull out of a container or from under a cover</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02244043-v</ref><note type="definition">obtain by legal or official process</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02316367-v</ref><note type="definition">remove (a commodity) from (a supply source)</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02331951-v</ref><note type="definition">purchase prepared food to be eaten at home</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02410046-v</ref><note type="definition">cause to leave</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02492311-v</ref><note type="definition">make a date</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">take_out.11</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">take_out.26</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">take_out.27</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">take_out.28</ref></xr>
      </entry>
      <entry xml:id="take_over" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">take</seg> <seg type="particle">over</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
        <sense xml:id="take_over.intransitive" resp="#generator" cert="0.983">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">grass</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>They stayed until the light gave out, and then they packed up their tools and walked home along the platform, where the grass had <seg type="verb">taken</seg> <seg type="particle">over</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">44</citedRange></bibl></cit>
          <cit type="example"><quote>I need someone to <seg type="verb">take</seg> <seg type="particle">over</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">41</citedRange></bibl></cit>
        </sense>
        <sense xml:id="take_over.transitive" resp="#generator" cert="0.98">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">light</gram><gram type="collocate" subtype="subject" value="1">niece</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>MAYA: My niece can <seg type="verb">take</seg> <seg type="particle">over</seg> the lights.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">49</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02221342-v</ref><note type="definition">take up, as of debts or payments</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02279144-v</ref><note type="definition">take over ownership of; of corporations and companies</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02279327-v</ref><note type="definition">seize and take control without authority and possibly with force; take as one's right or possession</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02306786-v</ref><note type="definition">take on as one's own the expenses or debts of another person</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02351720-v</ref><note type="definition">take up and practice as one's own</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02386868-v</ref><note type="definition">take on titles, offices, duties, responsibilities</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02417305-v</ref><note type="definition">free someone temporarily from his or her obligations</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02601659-v</ref><note type="definition">do over</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">take_over.12</ref></xr>
      </entry>
      <entry xml:id="take_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">take</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="take_up.transitive" resp="#generator" cert="0.98">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">argument</gram><gram type="collocate" subtype="subject" value="1">wheel</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The wheels <seg type="verb">took</seg> <seg type="particle">up</seg> their old argument.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">39</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00349076-v</ref><note type="definition">pursue or resume</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00350937-v</ref><note type="definition">return to a previous location or condition</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00603507-v</ref><note type="definition">adopt</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01200618-v</ref><note type="definition">take up as if with a sponge</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01315031-v</ref><note type="definition">take out or up with or as if with a scoop</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01541851-v</ref><note type="definition">take in, also metaphorically</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01543237-v</ref><note type="definition">take up a liquid or a gas either by adsorption or by absorption</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01543626-v</ref><note type="definition">accept</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01986409-v</ref><note type="definition">occupy or take on</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02351720-v</ref><note type="definition">take up and practice as one's own</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02384670-v</ref><note type="definition">begin work or acting in a certain capacity, office or job</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02597327-v</ref><note type="definition">turn one's interest to</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02655595-v</ref><note type="definition">take up time or space</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">take_up.13</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">take_up.30</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">take_up.31</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">take_up.38</ref></xr>
      </entry>
      <entry xml:id="tell_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">tell</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="tell_off.transitive" resp="#generator" cert="0.963">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>She did not <seg type="verb">tell</seg> him <seg type="particle">off</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">37</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00827309-v</ref><note type="definition">reprimand</note></xr>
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
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00632042-v</ref><note type="definition">reflect deeply on a subject</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">think_over.03</ref></xr>
      </entry>
      <entry xml:id="throw_away" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">throw</seg> <seg type="particle">away</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="throw_away.transitive" resp="#generator" cert="0.99">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">flour</gram><gram type="collocate" subtype="object" value="1">manual</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>I've had to <seg type="verb">throw</seg> <seg type="particle">away</seg> a ton of flour.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">9</citedRange></bibl></cit>
          <cit type="example"><quote>What she could not work out by daylight she looked up in the evening, in a manual that the library had been about to <seg type="verb">throw</seg> <seg type="particle">away</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">20</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01516062-v</ref><note type="definition">to remove</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02227100-v</ref><note type="definition">throw or cast away</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">throw_away.07</ref></xr>
      </entry>
      <entry xml:id="throw_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">throw</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="throw_down.transitive" resp="#generator" cert="0.791">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">screwdriver</gram><gram type="collocate" subtype="subject" value="1">odile</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Odile, who had put up with a good deal in forty years of teaching, <seg type="verb">threw</seg> <seg type="particle">down</seg> her screwdriver and said a word that woke the jackdaws up.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">28</citedRange></bibl></cit>
        </sense>
        <note type="unlisted">In none of the dictionaries that the header names.</note>
      </entry>
      <entry xml:id="try_on" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">try</seg> <seg type="particle">on</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="try_on.transitive" resp="#generator" cert="0.953">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">dragon</gram><gram type="collocate" subtype="subject" value="1">cast</gram><gram type="collocate" subtype="subject" value="1">tom</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>The cast <seg type="verb">tried</seg> them <seg type="particle">on</seg> last night.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
          <cit type="example"><quote>Beth sorts out the tower, Idris finishes off the costumes, Tom talks to the scouts and <seg type="verb">tries</seg> <seg type="particle">on</seg> the dragon.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">59</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00047034-v</ref><note type="definition">put on a garment in order to see whether it fits and looks nice</note></xr>
      </entry>
      <entry xml:id="turn_away" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">turn</seg> <seg type="particle">away</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="turn_away.transitive" resp="#generator" cert="0.968">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">driver</gram><gram type="collocate" subtype="subject" value="1">police</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <usg type="hint">directional</usg>
          <cit type="example"><quote>Police closed off both bridges and <seg type="verb">turned</seg> <seg type="particle">away</seg> drivers who tried to cross.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01912802-v</ref><note type="definition">move so as not face somebody or something</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02038145-v</ref><note type="definition">turn from a straight course, fixed direction, or line of interest</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02038356-v</ref><note type="definition">turn away or aside</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02508565-v</ref><note type="definition">refuse entrance or membership</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">turn_away.04</ref></xr>
      </entry>
      <entry xml:id="turn_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">turn</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="turn_down.transitive" resp="#generator" cert="0.989">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="subject" value="1">councillor</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="2">2 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>MAYA: Ask them, and if they <seg type="verb">turn</seg> us <seg type="particle">down</seg> we'll give up the fog.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">37</citedRange></bibl></cit>
          <cit type="example"><quote>A plan for a flood wall was drawn up eight years ago, but councillors put off a decision three times and finally <seg type="verb">turned</seg> it <seg type="particle">down</seg> as too costly.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">15</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00268741-v</ref><note type="definition">make lower or quieter</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00574017-v</ref><note type="definition">take a downward direction</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00798638-v</ref><note type="definition">reject with contempt</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02242120-v</ref><note type="definition">not accept as true</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02508565-v</ref><note type="definition">refuse entrance or membership</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">turn_down.05</ref></xr>
      </entry>
      <entry xml:id="turn_off" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">turn</seg> <seg type="particle">off</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="turn_off.transitive" resp="#generator" cert="0.965">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">urn</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>BETH: Couldn't we <seg type="verb">turn</seg> the urn <seg type="particle">off</seg> until the interval?</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">33</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01513208-v</ref><note type="definition">cause to stop operating by disengaging a switch</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01812593-v</ref><note type="definition">cause to feel intense dislike or distaste</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01912651-v</ref><note type="definition">make a turn</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">turn_off.07</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">turn_off.08</ref></xr>
      </entry>
      <entry xml:id="turn_on" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">turn</seg> <seg type="particle">on</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="turn_on.transitive" resp="#generator" cert="0.943">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">heating</gram><gram type="collocate" subtype="object" value="1">machine</gram><gram type="collocate" subtype="subject" value="1">caretaker</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="2">2 joined</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>If you <seg type="verb">turn</seg> <seg type="particle">on</seg> the smoke machine while the urn is heating up, everything cuts out.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">31</citedRange></bibl></cit>
          <cit type="example"><quote>Firefighters picked up eleven residents by boat and dropped them off at the primary school, where the caretaker had <seg type="verb">turned</seg> <seg type="particle">on</seg> the heating and the cook was handing out toast.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">7</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00549559-v</ref><note type="definition">become hostile towards</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01203572-v</ref><note type="definition">get high, stoned, or drugged</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01513031-v</ref><note type="definition">cause to operate by flipping a switch</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01766135-v</ref><note type="definition">to evoke sexual feelings</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01766380-v</ref><note type="definition">cause to be agitated, excited, or roused</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02145887-v</ref><note type="definition">produce suddenly or automatically</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02717862-v</ref><note type="definition">be contingent on</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">turn_on.13</ref></xr>
      </entry>
      <entry xml:id="turn_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">turn</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
        <sense xml:id="turn_out.clause" resp="#generator" cert="0.99">
          <gramGrp><gram type="valency" ana="#frame.clause">intransitive</gram><gram type="construction">V Prt S</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>It <seg type="verb">turns</seg> <seg type="particle">out</seg> that somebody took the bolts out to fix the tea trolley.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">13</citedRange></bibl></cit>
          <cit type="example"><quote>&quot;If it <seg type="verb">turns</seg> <seg type="particle">out</seg> that we got this wrong, I will own up,&quot; she said.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">19</citedRange></bibl></cit>
        </sense>
        <sense xml:id="turn_out.infinitive" resp="#generator" cert="0.982">
          <gramGrp><gram type="valency" ana="#frame.infinitive">intransitive</gram><gram type="construction">V Prt VP[to]</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>It <seg type="verb">turned</seg> <seg type="particle">out</seg> to be the only thing that kept the hands from slipping.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">35</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00018151-v</ref><note type="definition">get up and out of bed</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00426475-v</ref><note type="definition">come, usually in answer to an invitation or summons</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01471205-v</ref><note type="definition">put out or expel from a place</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01513208-v</ref><note type="definition">cause to stop operating by disengaging a switch</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01626829-v</ref><note type="definition">produce quickly or regularly, usually with machinery</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01655681-v</ref><note type="definition">bring forth</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02049364-v</ref><note type="definition">turn outward</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02345356-v</ref><note type="definition">outfit or equip, as with accessories</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02434322-v</ref><note type="definition">come and gather for a public event</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02616880-v</ref><note type="definition">result or end</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02639962-v</ref><note type="definition">be shown or be found to be</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02640214-v</ref><note type="definition">prove to be in the result or end</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">turn_out.09</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">turn_out.10</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">turn_out.11</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">turn_out.17</ref></xr>
      </entry>
      <entry xml:id="turn_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">turn</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="4">4 tokens</usg>
        <sense xml:id="turn_up.intransitive" resp="#generator" cert="0.993">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">key</gram><gram type="collocate" subtype="subject" value="1">people</gram><gram type="collocate" subtype="subject" value="1">brother</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="4">4 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="3">3 documents</usg>
          <cit type="example"><quote>We set up at five on Thursday, so please <seg type="verb">turn</seg> <seg type="particle">up</seg> on time.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">59</citedRange></bibl></cit>
          <cit type="example"><quote>Her brother, who hated to be left out, <seg type="verb">turned</seg> <seg type="particle">up</seg> on Saturday with sandwiches and ended up holding the lamp.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">23</citedRange></bibl></cit>
          <cit type="example"><quote>Then forty people <seg type="verb">turned</seg> <seg type="particle">up</seg> with buckets, and you can't very well give up in front of forty people.&quot;</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">9</citedRange></bibl></cit>
          <cit type="example"><quote>The key to the tower <seg type="verb">turned</seg> <seg type="particle">up</seg> under a flowerpot.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">8</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00424655-v</ref><note type="definition">appear or become visible; make a showing</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01280538-v</ref><note type="definition">bend or lay so that one part covers the other</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01316583-v</ref><note type="definition">find by digging in the ground</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02291049-v</ref><note type="definition">discover the location of; determine the place of; find by searching or examining</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02639962-v</ref><note type="definition">be shown or be found to be</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">turn_up.15</ref></xr>
      </entry>
      <entry xml:id="wake_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">wake</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="3">3 tokens</usg>
        <sense xml:id="wake_up.intransitive" resp="#generator" cert="0.99">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">village</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="2">2 documents</usg>
          <cit type="example"><quote>It went off at midnight, all twelve strokes, and the whole village <seg type="verb">woke</seg> <seg type="particle">up</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">47</citedRange></bibl></cit>
          <cit type="example"><quote>&quot;I <seg type="verb">woke</seg> <seg type="particle">up</seg> and my slippers were going past the bed,&quot; said the owner of the bakery, who lives behind the shop.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">9</citedRange></bibl></cit>
        </sense>
        <sense xml:id="wake_up.transitive" resp="#generator" cert="0.98">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">jackdaw</gram><gram type="collocate" subtype="subject" value="1">word</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Odile, who had put up with a good deal in forty years of teaching, threw down her screwdriver and said a word that <seg type="verb">woke</seg> the jackdaws <seg type="particle">up</seg>.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">29</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00018519-v</ref><note type="definition">stop sleeping</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00018806-v</ref><note type="definition">cause to become awake or conscious</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">wake_up.02</ref></xr>
      </entry>
      <entry xml:id="warm_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">warm</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="warm_up.intransitive" resp="#generator" cert="0.978">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">hour</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>TOM: It takes an hour to <seg type="verb">warm</seg> <seg type="particle">up</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">35</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00027057-v</ref><note type="definition">make one's body limber or suppler by stretching, as if to prepare for strenuous physical activity</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00100659-v</ref><note type="definition">cause to do preliminary exercises so as to stretch the muscles</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00373765-v</ref><note type="definition">become more friendly or open</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00373903-v</ref><note type="definition">get warm or warmer</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02449262-v</ref><note type="definition">run until the normal working temperature is reached</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">warm_up.02</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">warm_up.05</ref></xr>
      </entry>
      <entry xml:id="wave_aside" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">wave</seg> <seg type="particle">aside</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="wave_aside.transitive" resp="#generator" cert="0.921">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <usg type="hint">directional</usg>
          <cit type="example"><quote>She had made up a short speech on the way, but he <seg type="verb">waved</seg> it <seg type="particle">aside</seg> and took out his watch.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">53</citedRange></bibl></cit>
        </sense>
        <note type="unlisted">In none of the dictionaries that the header names.</note>
      </entry>
      <entry xml:id="wear_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">wear</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="wear_out.intransitive" resp="#generator" cert="0.971">
          <gramGrp><gram type="valency" ana="#frame.intransitive">intransitive</gram><gram type="construction">V Prt</gram><gram type="collocate" subtype="subject" value="1">pump</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>&quot;We pointed out that the pump was <seg type="verb">wearing</seg> <seg type="particle">out</seg>,&quot; said the chair of the traders' association.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00074774-v</ref><note type="definition">exhaust or get tired through overuse or great strain or stress</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00470295-v</ref><note type="definition">deteriorate through use or stress</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01372011-v</ref><note type="definition">go to pieces</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">wear_out.03</ref></xr>
      </entry>
      <entry xml:id="wind_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">wind</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="wind_up.transitive" resp="#generator" cert="0.985">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="2">clock</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>Nobody had <seg type="verb">wound</seg> <seg type="particle">up</seg> the station clock since the railway shut down, and for nineteen years it had been ten past four at Marram Halt.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">3</citedRange></bibl></cit>
          <cit type="example"><quote>She pointed out that he was seventy-one and might by now have grown up; then she slid the pin in, <seg type="verb">wound</seg> the clock <seg type="particle">up</seg>, and stood back.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">38</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00353212-v</ref><note type="definition">finally be or do something</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01524685-v</ref><note type="definition">coil the spring of (some mechanical device) by turning a stem</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01766135-v</ref><note type="definition">to evoke sexual feelings</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02092246-v</ref><note type="definition">give a preliminary swing to the arm pitching</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">wind_up.02</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">wind_up.03</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">wind_up.05</ref></xr>
      </entry>
      <entry xml:id="work_out" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">work</seg> <seg type="particle">out</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
        <sense xml:id="work_out.transitive" resp="#generator" cert="0.962">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="1">1 token</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>What she could not <seg type="verb">work</seg> <seg type="particle">out</seg> by daylight she looked up in the evening, in a manual that the library had been about to throw away.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">18</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00099475-v</ref><note type="definition">do physical exercise</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00100305-v</ref><note type="definition">give a workout to</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00252156-v</ref><note type="definition">come up with</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00252349-v</ref><note type="definition">work out in detail</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00636568-v</ref><note type="definition">find the solution to (a problem or question) or understand the meaning of</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00638921-v</ref><note type="definition">make a mathematical calculation or computation</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00640247-v</ref><note type="definition">be calculated</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-02617141-v</ref><note type="definition">happen in a certain way, leading to, producing, or resulting in a certain outcome, often well</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">work_out.02</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">work_out.03</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">work_out.05</ref></xr>
      </entry>
      <entry xml:id="write_down" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">write</seg> <seg type="particle">down</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="4">4 tokens</usg>
        <sense xml:id="write_down.transitive" resp="#generator" cert="0.996">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">number</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="4">4 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="2">2 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="2">2 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="3">3 documents</usg>
          <cit type="example"><quote>She <seg type="verb">wrote</seg> <seg type="particle">down</seg> the number of teeth on every wheel.</quote><bibl corresp="#corpus.3"><title>story.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
          <cit type="example"><quote>Can somebody <seg type="verb">write</seg> <seg type="particle">down</seg> what we decide?</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">3</citedRange></bibl></cit>
          <cit type="example"><quote>IDRIS: I'll <seg type="verb">write</seg> it <seg type="particle">down</seg>.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">5</citedRange></bibl></cit>
          <cit type="example"><quote>&quot;We <seg type="verb">wrote</seg> it <seg type="particle">down</seg> and we sent it in.</quote><bibl corresp="#corpus.2"><title>news.txt</title><citedRange unit="line">17</citedRange></bibl></cit>
        </sense>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-00316757-v</ref><note type="definition">reduce the estimated value of something</note></xr>
        <xr type="related" subtype="dictionary" source="#oewn"><ref type="sense">oewn-01022365-v</ref><note type="definition">put down in writing; of texts, musical compositions, etc.</note></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">write_down.03</ref></xr>
        <xr type="related" subtype="dictionary" source="#propbank"><ref type="sense">write_down.04</ref></xr>
      </entry>
      <entry xml:id="zhuzh_up" xml:lang="en" type="mainEntry">
        <form type="lemma"><orth><seg type="verb">zhuzh</seg> <seg type="particle">up</seg></orth></form>
        <gramGrp><gram type="pos" norm="VERB">phrasal verb</gram></gramGrp>
        <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
        <sense xml:id="zhuzh_up.transitive" resp="#generator" cert="0.933">
          <gramGrp><gram type="valency" ana="#frame.transitive">transitive</gram><gram type="construction">V Prt NP</gram><gram type="construction">V NP Prt</gram><gram type="collocate" subtype="object" value="1">throne</gram></gramGrp>
          <usg type="frequency" subtype="absolute" source="#corpora" value="2">2 tokens</usg>
          <usg type="frequency" subtype="joined" source="#corpora" value="1">1 joined</usg>
          <usg type="frequency" subtype="split" source="#corpora" value="1">1 split</usg>
          <usg type="frequency" subtype="documents" source="#corpora" value="1">1 document</usg>
          <cit type="example"><quote>BETH: Can you <seg type="verb">zhuzh</seg> <seg type="particle">up</seg> the throne while you're at it?</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">23</citedRange></bibl></cit>
          <cit type="example"><quote>The dragon's a bit drab, so I thought I'd <seg type="verb">zhuzh</seg> it <seg type="particle">up</seg> with some sequins.</quote><bibl corresp="#corpus.1"><title>meeting.txt</title><citedRange unit="line">21</citedRange></bibl></cit>
        </sense>
        <note type="unlisted">In none of the dictionaries that the header names.</note>
      </entry>
    </body>
  </text>
</TEI>
