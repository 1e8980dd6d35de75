"""pyversity's rerankers, with each review's own worth as its relevance and its weighted points as its vector."""

from peer import serve

import numpy as np
from pyversity import diversify
from selection_problem import trial


def prepare(chances, weights, bonuses):
    worth = chances @ weights + bonuses
    chances.data *= np.sqrt(weights)[chances.indices]
    lengths = np.sqrt(chances.power(2) @ np.ones_like(weights))
    chances.data /= np.repeat(lengths, np.diff(chances.indptr))
    return chances.toarray(), worth / worth.max()


def run(job):
    # Its "cover" is left out: it builds the n x n matrix.
    settings = {"mmr": {"normalize": False}, "msd": {"normalize": False}, "dpp": {}}
    return [
        trial(
            f"{strategy}, diversity {diversity}",
            prepare,
            lambda prepared: diversify(*prepared, job["k"], strategy, diversity, **more).indices,
            job,
        )
        for strategy, more in settings.items()
        for diversity in [0.2, 0.5, 0.8]
    ]


serve(run)
