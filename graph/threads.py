"""One user's conversations, which outlive a process: a checkpoint for each, and their transcripts."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

from caiwen import limits
from caiwen.address import is_url, parse_address
from caiwen.errors import InputError
from caiwen.graph.thread_store import Busy, Held, SqliteStore, ThreadStore
from caiwen.memory.store import folder_of, name_of
from caiwen.memory.transcript import SEPARATOR, Entry, Heading, Recorded
from caiwen.settings import Settings


class NoSuchThread(InputError):
    """Whether nobody has it or another user does: the two look the same."""


class BusyThread(InputError):
    """Another turn has held it for too long."""


class Threads:
    """Every name becomes a key in `_key`, under its owner, so no name reaches another user's thread."""

    def __init__(self, settings: Settings) -> None:
        self._local = SqliteStore(folder_of(settings))
        self._store = _shared_store(settings.conversations, settings) if settings.conversations else self._local
        self._prefix = self._store.prefix

    def of(self, user: str) -> "Threads":
        """The user with no name is whoever runs the command line."""
        theirs = copy(self)
        theirs._prefix = self._store.prefix + (user + SEPARATOR if user else "")
        return theirs

    @contextmanager
    def held(self, thread: str) -> Iterator[Held]:
        try:
            with self._store.held(self._key(thread)) as held:
                yield held
        except Busy:
            raise BusyThread(f"The thread {thread!r} is busy with another question; try again.") from None

    def record_alone(self, entry: Entry) -> None:
        """A turn outside any thread."""
        with self._local.transcript() as transcript:
            transcript.record(None, entry)

    def last(self, thread: str | None) -> Entry:
        store = self._local if thread is None else self._store
        if store.exists() and (thread is None or _is_name(thread)):
            with store.transcript() as transcript:
                if entry := transcript.last(None if thread is None else self._key(thread)):
                    return entry
        raise _missing(thread)

    def headings(self) -> list[Heading]:
        if not self._store.exists():
            return []
        with self._store.transcript() as transcript:
            return transcript.headings(self._prefix, limits.LISTED_THREADS)

    def turns(self, thread: str, most: int = limits.LISTED_TURNS) -> list[Recorded]:
        if self._store.exists() and _is_name(thread):
            with self._store.transcript() as transcript:
                if found := transcript.turns(self._key(thread), most):
                    return found
        raise _missing(thread)

    def turn(self, thread: str, id: int) -> Recorded:
        if self._store.exists() and _is_name(thread) and 0 < id < 2**63:
            with self._store.transcript() as transcript:
                if found := transcript.turn(self._key(thread), id):
                    return found
        raise NoSuchThread(f"The thread {thread!r} has no such turn.")

    def preview(self, thread: str, id: int) -> bytes:
        """Of the picture that came with a turn, as a JPEG."""
        if digest := self.turn(thread, id).entry.picture:
            with self._store.album() as album:
                if found := album.preview(self._key(thread), digest):
                    return found
        raise NoSuchThread("This turn has no picture.")

    def delete(self, thread: str) -> None:
        self.turns(thread, 1)
        with self.held(thread) as held:
            held.checkpointer.delete_thread(held.key)
            held.album.erase(held.key)
            held.transcript.erase(held.key)

    def _key(self, thread: str) -> str:
        check_name(thread)
        return self._prefix + thread


def check_name(thread: str) -> None:
    if not _is_name(thread):
        raise InputError(f"A thread's name is 1 to {limits.THREAD_CHARACTERS} printable characters.")


def _is_name(thread: str) -> bool:
    return bool(thread.strip()) and thread.isprintable() and len(thread) <= limits.THREAD_CHARACTERS


def _missing(thread: str | None) -> NoSuchThread:
    where = "outside a thread" if thread is None else f"in the thread {thread!r}"
    return NoSuchThread(f"No question has been asked of this database {where}.")


def _shared_store(url: str, settings: Settings) -> ThreadStore:
    try:
        address = parse_address(url)
    except InputError:
        address = None
    if not address or address.kind != "postgresql" or len(address.path) != 1:
        raise InputError("Shared conversations need a URL such as postgresql://USER:PASSWORD@HOST:PORT/DATABASE.")
    data = parse_address(settings.db) if settings.db and is_url(settings.db) else None
    if data and (data.kind, data.path[:1]) == (address.kind, address.path):  # one host has many names
        raise InputError("Give the conversations' database another name than that of --db, which users can query.")
    try:
        from caiwen.graph.postgres_store import PostgresStore
    except ImportError:
        raise InputError("Shared conversations need the postgresql extra: pip install '.[postgresql]'") from None
    return PostgresStore(url, name_of(settings))
