"""gensim's online variational Bayes."""

from peer import clock, serve

from gensim.corpora import Dictionary
from gensim.models import LdaModel


def run(job):
    options = job["options"]
    with clock():
        words = Dictionary(job["documents"])
        model = LdaModel(
            [words.doc2bow(document) for document in job["documents"]],
            id2word=words,
            num_topics=options["topicCount"],
            alpha=options["alpha"],
            eta=options["beta"],
            passes=options["iterations"],
            random_state=options["seed"],
            eval_every=None,
        )
    return list(zip(words.values(), model.get_topics().T))


serve(run)
