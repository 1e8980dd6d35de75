"""The usual Python stack for the job: spaCy's tagger, then gensim's LDA over the nouns and word2vec over the lemmas."""

from peer import clock, serve

import en_core_web_sm
from gensim.corpora import Dictionary
from gensim.models import LdaModel, Word2Vec


def run(job):
    with clock():
        nlp = en_core_web_sm.load(exclude=["parser", "ner"])
        lemmas, nouns = [], []
        for doc in nlp.pipe(job["texts"], batch_size=256, n_process=job["cores"]):
            lemmas.append([token.lemma_.lower() for token in doc if not token.is_punct])
            nouns.append([token.lemma_.lower() for token in doc if token.pos_ == "NOUN"])
        words = Dictionary(nouns)
        LdaModel([words.doc2bow(each) for each in nouns if each], id2word=words, num_topics=20, passes=10, eval_every=None)
        Word2Vec(lemmas, vector_size=100, sg=1, epochs=5, workers=job["cores"])
    return sum(map(len, lemmas))


if __name__ == "__main__":
    serve(run)
