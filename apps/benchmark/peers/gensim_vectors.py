"""gensim's skip-gram, from a file: its fastest mode, in which no thread waits for Python."""

from peer import clock, serve

from tempfile import NamedTemporaryFile

from gensim.models import Word2Vec


def run(job):
    options = job["options"]
    with NamedTemporaryFile("w", encoding="utf8") as file:
        file.writelines(" ".join(sentence) + "\n" for sentence in job["sentences"])
        file.flush()
        with clock():
            model = Word2Vec(
                corpus_file=file.name,
                sg=1,
                negative=5,
                vector_size=options["dimensions"],
                window=options["window"],
                epochs=options["epochs"],
                min_count=options["minCount"],
                seed=options["seed"],
                workers=job["threads"],
            )
    return [model.wv[word] for word in job["words"]]


serve(run)
