"""tomotopy's collapsed Gibbs sampler, in C++ with SIMD."""

from peer import clock, serve

import tomotopy


def run(job):
    options = job["options"]
    with clock():
        model = tomotopy.LDAModel(
            k=options["topicCount"], alpha=options["alpha"], eta=options["beta"], seed=options["seed"]
        )
        # Learning alpha, its default, is slower and scores no better here.
        model.optim_interval = 0
        for document in job["documents"]:
            model.add_doc(document)
        model.train(options["iterations"], workers=job["threads"])
        topics = [model.get_topic_word_dist(topic) for topic in range(model.k)]
    return list(zip(model.used_vocabs, zip(*topics)))


serve(run)
