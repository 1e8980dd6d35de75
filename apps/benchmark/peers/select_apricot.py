"""apricot's feature-based selection on a sparse matrix: its nearest objective to ours."""

from peer import serve

from apricot import FeatureBasedSelection
from scipy.sparse import csr_matrix
from selection_problem import read_problem, trial


def run(job):
    chances, weights, _ = read_problem(job)
    # Squared, so that under the square root each point counts in proportion to its weight.
    matrix = csr_matrix(chances * weights**2)

    def select(optimizer):
        return FeatureBasedSelection(job["k"], "sqrt", optimizer=optimizer, random_state=1).fit(matrix).ranking

    return [trial(optimizer, lambda: select(optimizer), job) for optimizer in ["naive", "lazy"]]


serve(run)
