"""The command line, run in a child process under a cap on memory and on processor time."""

import multiprocessing
import os
import resource
import sys
from pathlib import Path

from caiwen.cli import main
from tests.support.command_line import Outcome

MEMORY_BYTES = 1_000_000_000
PROCESSOR_SECONDS = 20

_CHILDREN = multiprocessing.get_context("forkserver")  # so that the imports are paid for once
_CHILDREN.set_forkserver_preload(["caiwen.cli", "caiwen.graph.assistant", "caiwen.ingest.importer", "pytest"])


def capped(*arguments):
    """Its status is negative if a cap ended it."""
    child = _CHILDREN.Process(target=_run, args=([*map(str, arguments)], Path.cwd(), dict(os.environ)))
    child.start()
    child.join()
    return Outcome(child.exitcode, *(Path(name).read_text(encoding="utf-8") for name in ("stdout", "stderr")))


def _run(arguments, folder, environment):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment, OPENBLAS_NUM_THREADS="1")
    for number, name in enumerate(("stdout", "stderr"), 1):
        os.dup2(os.open(name, os.O_WRONLY | os.O_CREAT | os.O_TRUNC), number)
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (PROCESSOR_SECONDS, PROCESSOR_SECONDS))
    sys.argv = ["caiwen", *arguments]
    main()
