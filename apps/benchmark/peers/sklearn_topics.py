"""scikit-learn's batch variational Bayes."""

from peer import clock, serve

from sklearn.decomposition import LatentDirichletAllocation
from sklearn.feature_extraction.text import CountVectorizer


def run(job):
    options = job["options"]
    with clock():
        words = CountVectorizer(analyzer=list)
        weights = LatentDirichletAllocation(
            n_components=options["topicCount"],
            doc_topic_prior=options["alpha"],
            topic_word_prior=options["beta"],
            max_iter=options["iterations"],
            random_state=options["seed"],
            n_jobs=job["threads"],
        ).fit(words.fit_transform(job["documents"])).components_
    return list(zip(words.get_feature_names_out(), weights.T / weights.sum(axis=1)))


serve(run)
