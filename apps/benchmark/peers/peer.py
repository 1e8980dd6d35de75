"""What every driver shares. A driver imports this first, then its library, and ends with serve(run)."""

import json
import os
import re
import resource
import sys
import time
from contextlib import contextmanager

# The exit code that src/harness/peer.ts reads as "not installed".
ABSENT = 3

spent = {"seconds": 0.0, "cpuSeconds": 0.0}


def absent_if_not_installed(kind, error, traceback):
    if issubclass(kind, ImportError):
        os._exit(ABSENT)
    sys.__excepthook__(kind, error, traceback)


sys.excepthook = absent_if_not_installed


@contextmanager
def clock():
    """Times a block. Blocks add up; imports and JSON stay outside them."""
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    spent["seconds"] += time.perf_counter() - wall
    spent["cpuSeconds"] += time.process_time() - cpu


def peak_megabytes():
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    # Linux's getrusage would count the memory of the process that started this one.
    with open("/proc/self/status") as status:
        return int(re.search(r"VmHWM:\s*(\d+)", status.read())[1]) / 2**10


def serve(run):
    """Calls run with the JSON on standard input, and prints its result as the last line of output."""
    result = run(json.load(sys.stdin.buffer))
    measured = {"result": result, **spent, "peakMegabytes": peak_megabytes()}
    print("\n" + json.dumps(measured, default=lambda array: array.tolist()))
