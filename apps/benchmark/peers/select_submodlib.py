"""submodlib's probabilistic set cover, which is the same objective as ours."""

from peer import serve

import numpy as np
from selection_problem import trial
from submodlib import ProbabilisticSetCoverFunction

# A point this heavy that every review has a slight chance of conveying adds up like the bonuses.
BONUS_WEIGHT = 20


def prepare(chances, weights, bonuses):
    rows = np.column_stack([chances.toarray(), bonuses / BONUS_WEIGHT]).tolist()
    return ProbabilisticSetCoverFunction(len(rows), rows, len(weights) + 1, [*weights.tolist(), BONUS_WEIGHT])


def run(job):
    def select(function, optimizer):
        return [pick for pick, _ in function.maximize(job["k"], optimizer=optimizer, show_progress=False)]

    optimizers = ["LazyGreedy", "StochasticGreedy", "LazierThanLazyGreedy"]
    return [trial(name, prepare, lambda function: select(function, name), job) for name in optimizers]


serve(run)
