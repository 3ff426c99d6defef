"""Write the lower-case word vectors of spaCy's en_core_web_lg (CC0) as text, for `vpclex train --vectors`.

  python training/export-vectors.py > vectors.txt
"""
import re

import spacy

vocab = spacy.load("en_core_web_lg").vocab
for word in sorted(vocab.strings[key] for key in vocab.vectors.key2row):
    if re.fullmatch(r"[a-z]+(-[a-z]+)?|n?'[a-z]+|[a-z.]+\.", word):
        print(word, *(f"{value:.2f}" for value in vocab.get_vector(word)))
