"""What the selection drivers share: the problem as a matrix, and the timing of each setting."""

import statistics
import time

import numpy as np


def read_problem(job):
    """The chance that each review conveys each point, the points' weights and the reviews' bonuses."""
    weights = np.array(job["weights"])
    chances = np.zeros((len(job["reviews"]), len(weights)), dtype=np.float32)
    for row, review in zip(chances, job["reviews"]):
        row[review["points"]] = review["chances"]
    bonuses = np.array([review["bonus"] for review in job["reviews"]])
    held = weights > 0
    return np.ascontiguousarray(chances[:, held]), weights[held], bonuses


def trial(setting, select, job):
    """Calls select up to job["repeats"] times, fewer if it is slow, and gives the median time."""
    times = []
    while len(times) < job["repeats"] and sum(times) < 2:
        start = time.perf_counter()
        picks = select()
        times.append(time.perf_counter() - start)
    return {"setting": setting, "seconds": statistics.median(times), "picks": [int(pick) for pick in picks]}
