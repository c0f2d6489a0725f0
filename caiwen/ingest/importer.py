"""Finds the files, hands each to its reader, and keeps the result whole or not at all."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from sqlite_utils import Database

from caiwen.catalog.pack import Packs, pack_files
from caiwen.errors import InputError
from caiwen.ingest import headers
from caiwen.ingest.codes import parse_code
from caiwen.ingest.database import changing, is_a_fault_of_the_file
from caiwen.ingest.options import Options
from caiwen.ingest.outcome import Outcome, Read
from caiwen.ingest.own_tables import import_database, is_sqlite
from caiwen.ingest.plain import import_table
from caiwen.ingest.prices import import_prices
from caiwen.ingest.prices.timing import bar_option
from caiwen.ingest.securities import Securities, UnknownCode
from caiwen.ingest.sheets import SUFFIXES, Sheet, is_delimited, open_sheets
from caiwen.ingest.statements import import_statements
from caiwen.ingest.stock_lists import import_stock_list

_REPORTS = {".pdf", ".md", ".markdown", ".jsonl"}
_UNKNOWN = "it is not a CSV, Excel, SQLite, PDF, text or Markdown file"


@dataclass(frozen=True)
class Imported:
    outcomes: list[Outcome]
    written: bool


def import_paths(
    paths: Iterable[Path], database: Path, options: Options, tell: Callable[[Outcome], None] = lambda outcome: None
) -> Imported:
    """One refused file leaves the database as it was, unless `options.keep_going`."""
    _check(options)
    named = list(paths)
    files, outcomes = _files(named, database), []
    with changing(database) as change:
        for outcome in _import_files(change.db, files, set(named), options):
            outcomes.append(outcome)
            tell(outcome)
        statuses = {each.status for each in outcomes}
        change.keep = "imported" in statuses and ("refused" not in statuses or options.keep_going)
        if change.keep and all(name.startswith(("caiwen_", "sqlite_")) for name in change.db.table_names()):
            Securities(change.db).ensure("share")  # reports alone would pass for an empty database
    return Imported(outcomes, change.keep)


def _check(options: Options) -> None:
    headers.unit_option(options.volume_unit, "volume")
    headers.unit_option(options.amount_unit, "amount")
    bar_option(options.bar)
    if options.code is not None:
        try:
            parse_code(options.code, options.market)
        except InputError as error:
            raise InputError(f"--code cannot be used: {error}.") from None


def _files(paths: list[Path], database: Path) -> list[Path]:
    found: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise InputError(f"There is no file or folder called {path}.")
        if path.resolve() == database.resolve():
            raise InputError(f"{path} is the database itself.")
        for file in _within(path) if path.is_dir() else [path]:
            found.setdefault(file.resolve(), file)
    for ending in ("", "-wal", "-shm", "-journal"):
        found.pop(Path(f"{database.resolve()}{ending}"), None)
    if not found:
        raise InputError(f"There are no files in {', '.join(map(str, paths))}.")
    return list(found.values())


def _within(folder: Path) -> Iterator[Path]:
    """Without hidden files, or those that Excel and macOS leave about."""
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not any(
            part.startswith((".", "~$", "__MACOSX")) for part in path.relative_to(folder).parts
        ):
            yield path


def _import_files(db: Database, files: list[Path], named: set[Path], options: Options) -> Iterator[Outcome]:
    """A file that names a security and gives no code waits, since a later file may supply it."""
    waiting = []
    for path in files:
        try:
            yield _import_file(db, path, options, was_named=path in named)
        except UnknownCode:
            waiting.append(path)
    for path in waiting:
        try:
            yield _import_file(db, path, options, was_named=path in named)
        except UnknownCode as error:
            yield Outcome(path, "refused", str(error))


def _import_file(db: Database, path: Path, options: Options, was_named: bool) -> Outcome:
    try:
        with db.atomic():
            return _read(db, path, options) or Outcome(path, "refused" if was_named else "skipped", _UNKNOWN)
    except UnknownCode:
        raise
    except InputError as error:
        return Outcome(path, "refused", str(error))
    except UnicodeError:
        return Outcome(path, "refused", "it is damaged, or holds text that is not in its own encoding")
    except MemoryError:
        return Outcome(path, "refused", "there is not enough memory to read it; split it")
    except OSError as error:
        return Outcome(path, "refused", f"it cannot be read: {error.strerror}")
    except sqlite3.Error as error:
        if is_a_fault_of_the_file(error) and not is_sqlite(path):
            raise
        return Outcome(path, "refused", f"it cannot be stored: {error}")


def _read(db: Database, path: Path, options: Options) -> Outcome | None:
    suffix = path.suffix.lower()
    if not path.is_file():
        return None
    if is_sqlite(path):
        return _outcome(path, [import_database(db, path, options)])
    if suffix in SUFFIXES and (suffix != ".txt" or is_delimited(path)):
        with open_sheets(path, options.header) as sheets:
            if not sheets:
                raise InputError("it is empty")
            return _outcome(path, [_read_sheet(db, each, len(sheets), options) for each in sheets])
    if suffix in _REPORTS or suffix == ".txt":
        from caiwen.ingest.reports import import_report

        return import_report(db, path, options)
    return None


def _outcome(path: Path, reads: list[Read]) -> Outcome:
    return Outcome(
        path,
        "imported" if any(each.changed for each in reads) else "unchanged",
        "; ".join(each.summary for each in reads),
        sum(each.rows for each in reads),
        [note for each in reads for note in each.notes],
    )


def _read_sheet(db: Database, sheet: Sheet, among: int, options: Options) -> Read:
    # A file that is named after one of the pack's tables is an export of that table.
    as_is = options.as_is or sheet.name.lower() in _packed_tables()
    readers = () if as_is else (import_prices, import_statements, import_stock_list)
    try:
        read = next(filter(None, (each(db, sheet, options) for each in readers)), None) or import_table(
            db, sheet, options
        )
    except InputError as error:
        if among > 1:
            error.args = (f"in {sheet.name}, {error}",)
        raise
    return read._replace(notes=read.notes + sheet.notes())


@cache
def _packed_tables() -> set[str]:
    return {name.lower() for name, table in Packs(pack_files(None)).pack.tables.items() if not table.view}
