"""What a dictionary says of each table and column, once its labels and notes have been read."""

from dataclasses import dataclass, field, replace
from os.path import commonprefix

from caiwen.catalog.dictionary.files import Written, WrittenTable
from caiwen.catalog.dictionary.labels import clean_label
from caiwen.catalog.dictionary.notes import OPENING, read_note
from caiwen.catalog.pack import Unit

# Columns are siblings when both their names and their labels start with this many characters in common.
SIBLING_NAME_PREFIX, SIBLING_LABEL_PREFIX = 8, 3


@dataclass(frozen=True)
class ColumnEntry:
    label: str = ""
    unit: Unit | None = None
    codes: dict[int | str, str] = field(default_factory=dict)
    joins: tuple[str, ...] = ()
    """Each is "table.column", and may name a table that the user's database lacks."""
    note: str = ""


@dataclass(frozen=True)
class TableEntry:
    label: str = ""
    database: str = ""
    description: str = ""
    columns: dict[str, ColumnEntry] = field(default_factory=dict)


Dictionary = dict[str, TableEntry]


def interpret(written: Written) -> Dictionary:
    tables_by_label = {table.label: name for name, table in written.items()}
    return {
        name: TableEntry(table.label, table.database, table.description, _columns(table, tables_by_label))
        for name, table in written.items()
    }


def _columns(table: WrittenTable, tables_by_label: dict[str, str]) -> dict[str, ColumnEntry]:
    columns: dict[str, ColumnEntry] = {}
    group_heads = []
    for name, written in table.columns.items():
        note = read_note("" if _misplaced(written.note, name, table) else written.note, name, tables_by_label)
        label, unit = clean_label(written.label, name)
        # Many labels were borrowed from a same-named column elsewhere, whereas a note was written for this one.
        own_label, own_unit = clean_label(note.name, name)
        columns[name] = ColumnEntry(own_label or label, own_unit or unit, note.codes, tuple(note.joins), note.prose)
        if note.codes and not note.name:
            group_heads.append(name)
    for head in group_heads:  # A list that names no column is given once for a whole group.
        for name, column in columns.items():
            if (
                not column.codes
                and len(commonprefix([head, name])) >= SIBLING_NAME_PREFIX
                and len(commonprefix([columns[head].label, column.label])) >= SIBLING_LABEL_PREFIX
            ):
                columns[name] = replace(column, codes=dict(columns[head].codes))
    return columns


def _misplaced(note: str, column: str, table: WrittenTable) -> bool:
    """Whether the note opens with the name of another of the table's columns and never mentions this one."""
    opening = OPENING.match(note)
    if not opening or opening["name"].startswith(("当", "与", "和")) or column in note.lower():
        return False
    return opening["column"].lower() in table.columns
