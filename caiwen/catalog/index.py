"""The catalog and its words, cached in one SQLite file outside the user's database."""

import hashlib
import json
import os
import pickle
import sqlite3
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Literal

from filelock import FileLock

from caiwen.catalog.model import Catalog, Meaning
from caiwen.catalog.pack import Packs, pack_files
from caiwen.catalog.reader import Reader
from caiwen.errors import InputError, PackError, QueryError

Space = Literal["words", "names"]


class Index:
    """`catalog`, and what each key can mean. Safe to share between threads."""

    def __init__(self, path: Path, rebuild: Callable[[], None]) -> None:
        self._path, self._rebuild = path.resolve(), rebuild
        self._db = self._connect()
        self._lock = threading.Lock()
        try:
            [(self.stamp, blob)] = self._db.execute("SELECT stamp, catalog FROM about")
            self.catalog: Catalog = pickle.loads(blob)
        except Exception:
            self._db.close()
            raise

    def look_up(self, space: Space, keys: Iterable[str]) -> dict[str, list[Meaning]]:
        statement = f"SELECT s.key, meanings FROM json_each(?) AS asked CROSS JOIN {space} AS s ON s.key = asked.value"
        rows = sorted(self._rows(statement, [json.dumps(list(keys), ensure_ascii=False)]))
        return {key: list(_meanings(meanings)) for key, meanings in rows}

    def things_beginning(self, key: str, most: int) -> list[tuple[str, Meaning]]:
        """The first names that begin with a key, each with a thing that it can mean."""
        statement = """SELECT key, meanings FROM names WHERE key >= ? AND key < ? AND meanings LIKE '%["thing"%'"""
        rows = self._rows(f"{statement} LIMIT ?", [key, key + "\U0010ffff", most])
        meant = ((name, each) for name, meanings in rows for each in _meanings(meanings))
        return [(name, each) for name, each in meant if each.type == "thing"]

    def close(self) -> None:
        self._db.close()

    def _connect(self) -> sqlite3.Connection:
        """An index is replaced whole and never edited, so reading it needs no lock."""
        db = sqlite3.connect(f"{self._path.as_uri()}?immutable=1&mode=ro", uri=True, check_same_thread=False)
        with suppress(sqlite3.DatabaseError):  # a damaged file is met at the first read
            db.execute("PRAGMA cache_size = -20000")
        return db

    def _rows(self, statement: str, values: list[object]) -> list[tuple[str, str]]:
        with self._lock:
            try:
                return self._db.execute(statement, values).fetchall()
            except sqlite3.DatabaseError:  # damage to a page that opening did not read
                self._db.close()
                self._rebuild()
                self._db = self._connect()
                return self._db.execute(statement, values).fetchall()


def open_index(reader: Reader, *, name: str, cache: Path, dictionary: Path | None, pack: Path | None) -> Index:
    """The cached index of the database called `name`, rebuilt if it is stale or damaged."""
    if dictionary and not dictionary.is_file():
        raise InputError(f"The dictionary {dictionary} does not exist.")
    packs = pack_files(pack)
    code = sorted([*Path(__file__).parent.rglob("*.py"), *Path(__file__).parent.glob("guessing/*.yaml")])
    sources = [*packs, *code, *([dictionary] if dictionary else [])]
    stamp = _digest([reader.fingerprint(), *((file, file.stat().st_size, file.stat().st_mtime_ns) for file in sources)])
    path = cache / "index" / f"{_digest([name, dictionary, pack, Path(__file__).parent])}.db"
    write = partial(_write, path, stamp, reader, packs, dictionary, guess=not (pack or dictionary))

    def rebuild() -> None:
        with _writing(path, cache):
            write()

    if index := _current(path, stamp, rebuild):
        return index
    with _writing(path, cache):
        if index := _current(path, stamp, rebuild):  # another process built it while this one waited
            return index
        write()
    return Index(path, rebuild)


@contextmanager
def _writing(path: Path, cache: Path) -> Iterator[None]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            try:
                yield
            finally:
                path.with_suffix(".draft").unlink(missing_ok=True)  # on a full disk, it holds the last of the room
    except (OSError, sqlite3.OperationalError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"The index cannot be written under {cache} ({reason}); set CAIWEN_CACHE.") from None


def _current(path: Path, stamp: str, rebuild: Callable[[], None]) -> Index | None:
    try:
        index = Index(path, rebuild)
    except Exception:  # noqa: BLE001 - missing, damaged, or pickled by other code: all are cured by rebuilding
        return None
    if index.stamp == stamp:
        return index
    index.close()
    return None


def _write(path: Path, stamp: str, reader: Reader, files: list[Path], dictionary: Path | None, *, guess: bool) -> None:
    from caiwen.catalog.build import build_catalog
    from caiwen.catalog.dictionary import read_dictionary
    from caiwen.catalog.guessing import guessed_packs
    from caiwen.catalog.names import names
    from caiwen.catalog.vocabulary import vocabulary

    packs = Packs(files)
    described = read_dictionary(dictionary) if dictionary else {}
    catalog = build_catalog(reader, packs, described)
    named: Iterable[tuple[str, Meaning]] = names(catalog, packs.pack, reader)
    try:
        if guess and (guessed := guessed_packs(reader, catalog, packs, files)):
            wider = build_catalog(reader, guessed, described)
            catalog, packs, named = wider, guessed, list(names(wider, guessed.pack, reader))
    except (PackError, QueryError) as error:  # nobody asked for the guess, so it must not keep the database shut
        catalog.skipped.append(f"the guessed pack: {error}")
    spaces = {"words": vocabulary(catalog, packs.pack, described), "names": named}
    draft = path.with_suffix(".draft")
    draft.unlink(missing_ok=True)
    with closing(sqlite3.connect(draft)) as db, db:
        db.execute("PRAGMA journal_mode = OFF")  # the file is put in place only when complete
        db.execute("CREATE TABLE about (stamp TEXT, catalog BLOB)")
        db.execute("INSERT INTO about VALUES (?, ?)", [stamp, pickle.dumps(catalog)])
        for space, entries in spaces.items():
            grouped: dict[str, dict[Meaning, None]] = defaultdict(dict)
            for key, meaning in entries:
                grouped[key][meaning] = None
            rows = ((key, json.dumps(list(grouped[key]), ensure_ascii=False)) for key in sorted(grouped) if key)
            db.execute(f"CREATE TABLE {space} (key TEXT PRIMARY KEY, meanings TEXT) WITHOUT ROWID")
            db.executemany(f"INSERT INTO {space} VALUES (?, ?)", rows)
    os.replace(draft, path)


@lru_cache(maxsize=4_096)  # a conversation keeps to the same few words
def _meanings(stored: str) -> tuple[Meaning, ...]:
    return tuple(each._replace(needs=tuple(each.needs)) for each in map(Meaning._make, json.loads(stored)))


def _digest(parts: list[object]) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]
