"""apricot's feature-based selection on a sparse matrix: its nearest objective to ours."""

from peer import serve

from apricot import FeatureBasedSelection
from selection_problem import trial


def prepare(chances, weights, _):
    # Squared, so that under the square root each point counts in proportion to its weight.
    return chances.multiply(weights**2).tocsr().astype(float)


def run(job):
    def select(matrix, optimizer):
        return FeatureBasedSelection(job["k"], "sqrt", optimizer=optimizer, random_state=1).fit(matrix).ranking

    return [trial(name, prepare, lambda matrix: select(matrix, name), job) for name in ["naive", "lazy"]]


serve(run)
