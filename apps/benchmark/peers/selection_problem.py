"""What the selection drivers share: the problem as a matrix, and the timing of each setting."""

import statistics
import time
from itertools import chain

import numpy as np
from scipy.sparse import csr_matrix


def read_problem(job):
    """A sparse matrix of the chance that each review conveys each point, the points' weights, the reviews' bonuses."""
    reviews = job["reviews"]
    starts = np.cumsum([0, *(len(review["points"]) for review in reviews)])
    points = np.fromiter(chain.from_iterable(review["points"] for review in reviews), np.int32, starts[-1])
    chances = np.fromiter(chain.from_iterable(review["chances"] for review in reviews), np.float32, starts[-1])
    bonuses = np.array([review["bonus"] for review in reviews], np.float32)
    weights = np.array(job["weights"], np.float32)
    held = weights > 0
    columns = (np.cumsum(held) - 1).astype(np.int32)
    return csr_matrix((chances, columns[points], starts), (len(reviews), held.sum())), weights[held], bonuses


def trial(setting, prepare, select, job):
    """Times select(prepare(problem)) up to job["repeats"] times, fewer if it is slow, and gives the medians."""
    whole, search = [], []
    while len(whole) < job["repeats"] and sum(whole) < 1.5:
        start = time.perf_counter()
        prepared = prepare(*read_problem(job))
        ready = time.perf_counter()
        picks = select(prepared)
        end = time.perf_counter()
        whole.append(end - start)
        search.append(end - ready)
    return {
        "setting": setting,
        "seconds": statistics.median(whole),
        "searchSeconds": statistics.median(search),
        "picks": [int(pick) for pick in picks],
    }
