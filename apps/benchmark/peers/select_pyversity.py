"""pyversity's rerankers, with each review's own worth as its relevance and its weighted points as its vector."""

from peer import serve

import numpy as np
from pyversity import diversify
from selection_problem import read_problem, trial


def run(job):
    chances, weights, bonuses = read_problem(job)
    worth = chances @ weights + bonuses
    relevance = (worth / worth.max()).astype(np.float32)
    vectors = (chances * np.sqrt(weights)).astype(np.float32)
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)

    # Its "cover" is left out: it builds the n x n matrix and is far slower.
    settings = {"mmr": {"normalize": False}, "msd": {"normalize": False}, "dpp": {}}
    return [
        trial(
            f"{strategy}, diversity {diversity}",
            lambda: diversify(vectors, relevance, job["k"], strategy, diversity, **more).indices,
            job,
        )
        for strategy, more in settings.items()
        for diversity in [0.2, 0.5, 0.8]
    ]


serve(run)
