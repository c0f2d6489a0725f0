"""A sheet's prices in a temporary table, so that memory stays flat however long the file is."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count, islice

from sqlite_utils import Database

from caiwen.errors import InputError
from caiwen.ingest import headers
from caiwen.ingest.headers import Column, Measure
from caiwen.ingest.numbers import Numbers, has_multiple, is_blank
from caiwen.ingest.options import Basis, Options
from caiwen.ingest.prices.layout import Layout
from caiwen.ingest.securities import is_marked
from caiwen.ingest.sheets import Sheet
from caiwen.ingest.subjects import naming_column

FIGURES = (
    "open", "high", "low", "close", "adjusted", "previous", "move", "percent", "volume", "amount", "turnover", "rate",
    "value", "floating",
)  # fmt: skip
_CHUNK_ROWS = 250
_NOT_TRADING = {"trading": {"0", "0.0", "停牌", "停牌一天"}, "halted": {"1", "1.0", "true", "是"}}


@dataclass
class Staged:
    """`temp.staged` refers to each distinct security and time, as the file writes them, by its number here."""

    securities: dict[str, int] = field(default_factory=lambda: defaultdict(count().__next__))
    stamps: dict[str, int] = field(default_factory=lambda: defaultdict(count().__next__))
    names: dict[str, str] = field(default_factory=dict)
    flags: set[str] = field(default_factory=set)
    self_scaled: set[Measure] = field(default_factory=set)  # columns whose cells end in 万 or 亿
    rows: int = 0


def stage(db: Database, sheet: Sheet, layout: Layout, options: Options) -> Staged:
    db.execute("DROP TABLE IF EXISTS temp.staged")
    db.execute(f"CREATE TABLE temp.staged (line, security, stamp, idle, {', '.join(FIGURES)})")
    sample = sheet.sample[layout.header_rows :]
    read = [column.at for columns in layout.groups.values() for name, column in columns.items() if name in FIGURES]
    numbers = Numbers((cells[at] for cells in sample for at in read), sheet.separator, options)
    staged = Staged()
    measures: tuple[Measure, ...] = ("volume", "amount")
    for measure in measures:
        if (column := layout.columns.get(measure)) and any(has_multiple(cells[column.at]) for cells in sample):
            staged.self_scaled.add(measure)
    rows = islice(sheet.rows(), layout.header_rows, None)
    while chunk := list(islice(rows, _CHUNK_ROWS)):
        lines, cells = [line for line, _ in chunk], list(zip(*(cells for _, cells in chunk), strict=True))
        for ticker, columns in layout.groups.items():
            values: dict[str, Sequence[object]] = {"line": lines, **_identities(staged, ticker, columns, cells)}
            for name in columns.keys() & FIGURES:
                values[name] = numbers.column(cells[columns[name].at], lines, columns[name].heading)
            marks = ", ".join("?" * len(values))
            db.conn.executemany(
                f"INSERT INTO temp.staged ({', '.join(values)}) VALUES ({marks})", zip(*values.values(), strict=True)
            )
            staged.rows += len(lines)
    return staged


def stated_basis(sheet: Sheet, staged: Staged) -> Basis | None:
    """Whether its prices are adjusted, if a column, its name or its title says."""
    flags, words = headers.section("flags"), headers.section("bases")
    said = (flags.get(flag.strip().removesuffix(".0")) or headers.mentioned(flag, words) for flag in staged.flags)
    if len(flagged := set(filter(None, said))) > 1:
        raise InputError("it mixes adjusted and unadjusted prices; export one kind")
    basis: Basis | None = flagged.pop() if flagged else headers.mentioned(f"{sheet.name} {sheet.title}", words)
    return basis


def _identities(
    staged: Staged, ticker: str, columns: dict[str, Column], cells: list[tuple[str, ...]]
) -> dict[str, Sequence[object]]:
    stamps: Sequence[str] = cells[columns["date"].at]
    if "time" in columns:
        stamps = list(map(_joined, stamps, cells[columns["time"].at]))
    naming = naming_column(columns)
    subjects = cells[naming.at] if naming and not ticker else [ticker] * len(stamps)
    if "name" in columns:
        _note_names(staged, subjects, cells[columns["name"].at])
    if "basis" in columns:
        staged.flags.update(cells[columns["basis"].at])
    found: dict[str, Sequence[object]] = {
        "security": list(map(staged.securities.__getitem__, subjects)),
        "stamp": list(map(staged.stamps.__getitem__, stamps)),
    }
    for name in _NOT_TRADING.keys() & columns.keys():
        found["idle"] = [cell.strip().lower() in _NOT_TRADING[name] for cell in cells[columns[name].at]]
    return found


def _joined(day: str, time: str) -> str:
    """A column of times may hold 935, 09:35, or the whole moment again."""
    time = time.strip()
    if len(time) > 12:
        return time
    if time.isdecimal():
        digits = time.zfill(4 if len(time) <= 4 else 6)
        time = ":".join(digits[at : at + 2] for at in range(0, len(digits), 2))
    return f"{day.strip().removesuffix(' 00:00:00')} {time}"


def _note_names(staged: Staged, subjects: Sequence[str], names: Sequence[str]) -> None:
    for subject, name in dict.fromkeys(zip(subjects, names, strict=True)):
        if not is_blank(name) and (subject not in staged.names or is_marked(staged.names[subject])):
            staged.names[subject] = name
