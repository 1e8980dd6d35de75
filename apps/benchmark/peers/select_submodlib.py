"""submodlib's probabilistic set cover, which is the same objective as ours."""

from peer import serve

import numpy as np
from selection_problem import read_problem, trial
from submodlib import ProbabilisticSetCoverFunction

# A point this heavy that every review has a slight chance of conveying adds up like the bonuses.
BONUS_WEIGHT = 20


def run(job):
    chances, weights, bonuses = read_problem(job)
    rows = np.column_stack([chances, bonuses / BONUS_WEIGHT]).tolist()
    weights = [*weights, BONUS_WEIGHT]

    def select(optimizer):
        function = ProbabilisticSetCoverFunction(len(rows), rows, len(weights), weights)
        return [pick for pick, _ in function.maximize(job["k"], optimizer=optimizer, show_progress=False)]

    optimizers = ["LazyGreedy", "StochasticGreedy", "LazierThanLazyGreedy"]
    return [trial(optimizer, lambda: select(optimizer), job) for optimizer in optimizers]


serve(run)
