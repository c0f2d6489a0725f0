"""Rewrites a correction's SQL for other things and periods.

Every literal must be accounted for: it names a thing or a period of the question, or it cannot depend on them. One that
its author may have looked up (the company's industry, the day of its peak) would give the old answer a new name.
"""

import math
import re
from dataclasses import dataclass
from decimal import Decimal

from sqlglot import exp

from caiwen.agents.planner.redating import DATE, Redater, Uncertain
from caiwen.agents.resources import Resources
from caiwen.answer import Cell
from caiwen.catalog.model import Kind
from caiwen.catalog.terms import source_of
from caiwen.catalog.words import name_key
from caiwen.language.tags import Tag
from caiwen.memory.corrections import Lesson, Particulars
from caiwen.sql.guard import parse, stored_column, stored_columns

__all__ = ["Uncertain", "rebound"]

_DAYS_IN_A_YEAR = (252, 365)
_LARGEST_PLAIN_CODE = 999  # longer codes are of places and industries


@dataclass(eq=False)
class _Swap:
    """A thing of the saved question, and the one in its place: their master rows, by lower-case column."""

    kind: Kind
    old: dict[str, Cell]
    new: dict[str, Cell]
    used: bool = False


def rebound(lesson: Lesson, asked: Particulars, tags: list[Tag], resources: Resources) -> tuple[list[str], list[str]]:
    """The statements for the question `asked`, and the tables that they read. Raises Uncertain."""
    trees = [resources.guard.resolve(parse(each)) for each in lesson.sql]
    names = dict.fromkeys(each.name.lower() for tree in trees for each in tree.find_all(exp.Table))
    tables = [resources.catalog.tables[name] for name in names if name in resources.catalog.tables]
    dated = any(DATE.fullmatch(each.name) for tree in trees for each in tree.find_all(exp.Literal))
    dates = Redater(lesson.particulars, asked, tables, dated)
    statements = lesson.sql
    if dates.moves or lesson.particulars.things != asked.things:
        statements = _Rebinder(lesson.particulars, asked, tags, dates, resources).rewrite(lesson.sql, trees)
    return statements, [table.id for table in tables]


class _Rebinder:
    def __init__(self, old: Particulars, new: Particulars, tags: list[Tag], dates: Redater, resources: Resources):
        self._resources, self._catalog, self._dates = resources, resources.catalog, dates
        pairs = dict.fromkeys(zip(old.things, new.things, strict=True))
        self._swaps = [self._swap(kind, before, after) for (kind, before), (_, after) in pairs]
        self._words = name_key(" ".join(new.wording))
        self._values = {str(each.value) for tag in tags for each in tag.meanings if each.type == "value"}
        self._numbers = [tag.number.value for tag in tags if tag.number] + [tag.count for tag in tags if tag.count]
        self._looked_up: set[str] = set()

    def rewrite(self, statements: list[str], trees: list[exp.Expression]) -> list[str]:
        rewritten = []
        for text, tree in zip(statements, trees, strict=True):
            aliases = {each.alias for each in tree.find_all(exp.Alias)}
            edits: list[tuple[exp.Expression, str | None]] = [
                *((each, self._literal(each)) for each in tree.find_all(exp.Literal)),
                *((each, self._alias(each)) for each in tree.find_all(exp.Identifier) if each.name in aliases),
            ]
            rewritten.append(_spliced(text, [(node, new) for node, new in edits if new is not None]))
            if len(rewritten) < len(statements):  # a later statement may quote this one's rows
                rows = self._resources.engine.run(self._resources.guard.translate(text)).rows
                self._looked_up |= {str(cell).removesuffix(".0") for row in rows for cell in row}
        self._dates.check_all_moved()
        if any(swap.old != swap.new and not swap.used for swap in self._swaps):
            raise Uncertain
        return rewritten

    def _swap(self, kind_id: str, before: Cell, after: Cell) -> _Swap:
        if not (kind := self._catalog.kinds.get(kind_id)):
            raise Uncertain
        return _Swap(kind, self._master_row(kind, before), self._master_row(kind, after))

    def _master_row(self, kind: Kind, key: Cell) -> dict[str, Cell]:
        source, value = source_of(self._catalog.tables[kind.table]), exp.convert(key).sql("sqlite")
        found = self._resources.engine.run(f"SELECT * FROM {source} WHERE {kind.key} = {value}")
        if len(found.rows) != 1:
            raise Uncertain
        return dict(zip(map(str.lower, found.columns), found.rows[0], strict=True))

    def _literal(self, literal: exp.Literal) -> str | None:
        """Its new text, or None if it stays."""
        column = _compared_column(literal)
        if column and (replacement := self._thing(literal.name, *column)) is not None:
            return exp.convert(replacement).sql("mysql")
        if DATE.fullmatch(literal.name) and (literal.is_string or not self._is_said(literal.name)):
            moved = self._dates.moved(literal.name)
            return f"'{moved}'" if literal.is_string else moved
        constant = self._is_fixed_text(literal) if literal.is_string else self._is_fixed_number(literal, column)
        if not constant or literal.name in self._looked_up:
            raise Uncertain
        return None

    def _thing(self, text: str, table_id: str, column: str) -> Cell:
        """What stands for `text` in this column, if `text` identifies a thing of the question."""
        found: set[Cell] = set()
        named = self._resources.index.look_up("names", [name_key(text)]).get(name_key(text), [])
        for swap in self._swaps:
            master = self._key_for(table_id, column, swap.kind)
            names_it = any(each[:3] == ("thing", swap.kind.id, swap.old[swap.kind.key.lower()]) for each in named)
            if (master or names_it) and str(swap.old.get(master or column)) == text:
                found.add(swap.new[master or column])
                swap.used = True
        holds_keys = any(self._key_for(table_id, column, kind) for kind in self._catalog.kinds.values())
        if len(found) > 1 or None in found or (holds_keys and not found):
            raise Uncertain
        return found.pop() if found else None

    def _key_for(self, table_id: str, column: str, kind: Kind) -> str | None:
        """The column of the kind's master row that this column repeats, if it holds keys of the kind."""
        links = {each.id: each.links[kind.id] for each in self._catalog.tables.values() if kind.id in each.links}
        keys = {kind.key.lower(), *(link.master.lower() for link in links.values())}
        if table_id == kind.table and column in keys:
            return column
        link = links.get(table_id)
        return link.master.lower() if link and column in map(str.lower, link.columns) else None

    def _is_fixed_text(self, literal: exp.Literal) -> bool:
        text, test = literal.name, literal.find_ancestor(exp.Predicate, exp.Select)
        if name_key(text) in self._words or text in self._values:
            return True
        if not isinstance(test, exp.Predicate) or re.fullmatch(r"(%\w|[-/: ])+", text):  # a label, or a date's format
            return not self._names_a_swap(text) and not re.search(r"\d{4}", text)
        return any(f"'{text}'" in self._pack_sql(each.partition(".")[0]) for each in stored_columns(test))

    def _is_fixed_number(self, literal: exp.Literal, column: tuple[str, str] | None) -> bool:
        text, value = literal.name, Decimal(literal.name)
        if self._is_said(text) or value in _DAYS_IN_A_YEAR:
            return True
        if column:
            is_default = re.search(rf"\b{re.escape(text)}\b", self._pack_sql(column[0]))
            return bool(is_default) or (text.isdigit() and value <= _LARGEST_PLAIN_CODE)
        return len(value.normalize().as_tuple().digits) <= 2  # a weight or a scale, not a figure copied from the data

    def _is_said(self, number: str) -> bool:
        """Whether the question has this number, perhaps in another unit."""
        scaled = (abs(each) * 10.0**power for each in self._numbers for power in (0, -2, -4, -8))
        return number in self._values or any(math.isclose(float(number), each) for each in scaled)

    def _pack_sql(self, table_id: str) -> str:
        table = self._catalog.tables.get(table_id.lower())
        terms = [f"{term.sql} {term.where}" for term in table.terms.values()] if table else []
        return " ".join([*terms, *(each.sql for each in (table.defaults if table else ()))])

    def _alias(self, alias: exp.Identifier) -> str | None:
        if self._names_a_swap(alias.name):
            raise Uncertain
        name = re.sub(r"(?<!\d)(19|20)\d\d(?!\d)", lambda year: self._dates.relabelled(year[0]), alias.name)
        return exp.to_identifier(name, quoted=True).sql("mysql") if name != alias.name else None

    def _names_a_swap(self, text: str) -> bool:
        names = (str(swap.old.get(swap.kind.name.lower())) for swap in self._swaps if swap.old != swap.new)
        return any(name[:2] in text for name in names)


def _compared_column(literal: exp.Literal) -> tuple[str, str] | None:
    """The table and column, in lower case, that the literal is tested to equal."""
    test = literal.parent
    if not isinstance(test, exp.EQ | exp.NEQ | exp.In):
        return None
    stored = stored_column(test.expression if literal is test.this and test.expression else test.this)
    table, _, column = (stored or "").lower().partition(".")
    return (table, column) if stored else None


def _spliced(text: str, edits: list[tuple[exp.Expression, str]]) -> str:
    """Editing the text, rather than printing the tree, leaves the rest exactly as its author wrote it."""
    if any("start" not in node.meta for node, _ in edits):
        raise Uncertain
    for start, end, new in sorted({(node.meta["start"], node.meta["end"], new) for node, new in edits}, reverse=True):
        text = text[:start] + new + text[end + 1 :]
    return text
