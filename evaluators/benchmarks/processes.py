"""The time and memory of a whole command. Needs Linux."""

import json
import subprocess
import sys
from collections.abc import Mapping
from typing import NamedTuple

from caiwen.errors import CaiwenError

CAIWEN = ("-m", "caiwen")

# A child's peak memory starts at its parent's, so a small process stands between the command and this large one.
_GO_BETWEEN = """
import resource, subprocess, sys, time
started = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
print([time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024])
sys.exit(status)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost_of(*arguments: object, environment: Mapping[str, str] | None = None) -> Cost:
    """Of running Python with these arguments."""
    command = [sys.executable, "-c", _GO_BETWEEN, sys.executable, *map(str, arguments)]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if done.returncode:
        raise CaiwenError("A command of the benchmark failed. " + done.stderr.strip().rpartition("\n")[2])
    return Cost(*json.loads(done.stdout))
