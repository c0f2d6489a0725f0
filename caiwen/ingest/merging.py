"""Adding a file's rows to a table without mixing in any that disagree with what is stored."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlite_utils import Database

from caiwen.catalog.spelling import quoted
from caiwen.ingest.database import columns_of

INCOMING = "temp.incoming"


class Disagreement(NamedTuple):
    key: int
    time: str
    column: str
    stored: Any
    given: Any
    rows: int  # of this thing, that disagree


@dataclass(frozen=True)
class Merged:
    added: int = 0
    completed: int = 0  # stored rows whose blanks the file filled
    known: int = 0

    def __add__(self, other: "Merged") -> "Merged":
        return Merged(self.added + other.added, self.completed + other.completed, self.known + other.known)

    @property
    def changed(self) -> bool:
        return bool(self.added or self.completed)

    def notes(self) -> list[str]:
        counts = {"Already stored": self.known, "Stored rows completed or replaced": self.completed}
        return [f"{what}: {count:,}." for what, count in counts.items() if count]


@dataclass(frozen=True)
class Target:
    """A table whose row is told by `keys`, the thing's first, and by `time`. `INCOMING` has the same columns."""

    table: str
    keys: tuple[str, ...]
    time: str
    columns: Mapping[str, str]  # the other columns, with their SQL types

    def prepare(self, db: Database) -> None:
        """Make the table or widen it, and an empty `INCOMING`."""
        identity = {key: "TEXT" if key == "Bar" else "INTEGER" for key in self.keys} | {self.time: "TEXT"}
        declared = ", ".join(f"{quoted(name)} {type}" for name, type in {**identity, **self.columns}.items())
        if not (stored := columns_of(db, self.table)):
            db.execute(f"CREATE TABLE {self.table} ({declared})")
            db.table(self.table).create_index([self.keys[0], self.time, *self.keys[1:]], unique=True)
            db.table(self.table).create_index([self.time])
            db.execute("INSERT OR IGNORE INTO caiwen_tables VALUES (?)", [self.table])
        for name, type in {**identity, **self.columns}.items():
            if stored and name.lower() not in stored:
                db.execute(f"ALTER TABLE {self.table} ADD COLUMN {quoted(name)} {type}")
        db.execute(f"DROP TABLE IF EXISTS {INCOMING}")
        db.execute(f"CREATE TABLE {INCOMING} ({declared})")

    def disagreements(self, db: Database, tolerances: Mapping[str, str]) -> list[Disagreement]:
        """Each thing's latest row that differs by more than a tolerance, which is SQL over the `new` and `old` rows."""
        names = list(tolerances)
        which = " ".join(
            f"WHEN ABS(new.{quoted(name)} - old.{quoted(name)}) > {tolerances[name]} THEN {at}"
            for at, name in enumerate(names)
        )
        pairs = ", ".join(f"old.{quoted(name)}, new.{quoted(name)}" for name in names)
        found = db.execute(
            f"""SELECT new.{self.keys[0]}, MAX(new.{self.time}), CASE {which} END, COUNT(*), {pairs}
                FROM {INCOMING} AS new CROSS JOIN {self.table} AS old ON {self._same}
                WHERE CASE {which} END IS NOT NULL GROUP BY 1"""
        )
        return [
            Disagreement(key, time, names[at], values[2 * at], values[2 * at + 1], rows)
            for key, time, at, rows, *values in found
        ]

    def merge(self, db: Database, overwrite: bool = False) -> Merged:
        names = [quoted(name) for name in self.columns]
        first, second = ("new", "old") if overwrite else ("old", "new")
        merged = {name: f"COALESCE({first}.{name}, {second}.{name})" for name in names}
        stored = f"{INCOMING} AS new CROSS JOIN {self.table} AS old ON {self._same}"
        gains = " OR ".join(f"old.{name} IS NOT {value}" for name, value in merged.items())
        [(known,)] = db.execute(f"SELECT COUNT(*) FROM {stored}")
        completed = 0
        if known:
            completed = db.execute(
                f"""UPDATE {self.table} SET {", ".join(f"{name} = whole.{name}" for name in names)}
                    FROM (SELECT old.rowid AS at, {", ".join(f"{value} AS {name}" for name, value in merged.items())}
                          FROM {stored} WHERE {gains}) AS whole WHERE {self.table}.rowid = whole.at"""
            ).rowcount
        every = ", ".join([*self.keys, self.time, *names])
        absent = f"WHERE NOT EXISTS (SELECT 1 FROM {self.table} AS old WHERE {self._same})" if known else ""
        added = db.execute(
            f"INSERT INTO {self.table} ({every}) SELECT {every} FROM {INCOMING} AS new {absent}"
        ).rowcount
        return Merged(added, completed, known - completed)

    @property
    def _same(self) -> str:
        """A vendor's table may store a day with a time after it, and ~ sorts after any such time."""
        keys = " AND ".join(f"old.{key} = new.{key}" for key in self.keys)
        return f"{keys} AND old.{self.time} BETWEEN new.{self.time} AND new.{self.time} || '~'"
