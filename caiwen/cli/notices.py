"""What several commands tell the user."""

from collections.abc import Iterator
from contextlib import contextmanager

from caiwen.cli.terminal import note
from caiwen.errors import DatabaseLocked, ModelStopped

DEMO_NOTICE = "This is the demo market: every company and figure is invented. Use --db for your own database."
UNENCRYPTED = "Tokens and answers travel unencrypted; off a trusted network, put an HTTPS proxy in front."
_RESUMES = "The same command resumes the run."


@contextmanager
def resumable() -> Iterator[None]:
    """Around a run that keeps a journal."""
    try:
        yield
    except KeyboardInterrupt:
        note(f"Stopped. {_RESUMES}", "yellow")
        raise
    except (ModelStopped, DatabaseLocked) as error:
        raise type(error)(f"{error} {_RESUMES}") from None
