"""What each result column of a model's or a user's statement is, read from the SQL and the pack."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sqlglot import exp

from caiwen.agents.formatter.sourcing import Ground
from caiwen.agents.resources import Resources
from caiwen.agents.work import Statement
from caiwen.answer import Cell
from caiwen.catalog.model import Catalog, Kind, Term
from caiwen.catalog.words import Label, Language, normalise
from caiwen.sql.binding import Field, origins, outputs_of, stored_columns
from caiwen.sql.parsing import WRITTEN, parse

_LONGEST_LABEL = 60
_MOST_DECIMALS = 15
_SUFFIX = re.compile(r"\s*\(([^()]+)\)$")
_UNIT_WORDS = {
    "percent": "%",
    "points": "百分点|个百分点|percentage points",
    "yuan": "元|yuan",
    "wan_yuan": "万元",
    "shares": "股|shares",
    "wan_shares": "万股",
    "units": "份|units",
    "people": "人|people",
    "accounts": "户|accounts",
    "days": "天|days",
    "months": "月|个月|months",
    "multiple": "倍|x",
}
_UNITS = {word: unit for unit, words in _UNIT_WORDS.items() for word in words.split("|")}
_COUNTERS = ("家", "个", "只", "支", "次", "笔", "条", "times")
_SCALED = re.compile(r"[十百千万亿]|thousand|illion")
_UNNAMED = Label("结果", "result")
_FOLDS = {
    exp.Sum: Label("合计", "total"),
    exp.Avg: Label("平均", "average"),
    exp.Max: Label("最高", "highest"),
    exp.Min: Label("最低", "lowest"),
}
_VERDICTS: dict[Cell, int] = {1: 1, 0: 0, "是": 1, "否": 0, "yes": 1, "no": 0}


@dataclass
class Column:
    label: str
    cells: list[Cell]
    term: Term | None = None  # if the cells are the term's own, as stored
    unit: str | None = None
    decimals: int | None = None  # if the statement rounds it
    verdict: bool = False
    kind: Kind | None = None  # whose currency its money is in


@dataclass(frozen=True)
class _Origin:
    term: Term | None = None
    stored: bool = False
    decimals: int | None = None
    fold: Label | None = None
    counted: bool = False
    condition: bool = False


def columns_of(statement: Statement, resources: Resources, ground: Ground, language: Language) -> list[Column]:
    assert statement.result
    catalog, result = resources.catalog, statement.result
    tree = resources.guard.resolve(parse(statement.written))
    selected = (each for select in tree.find_all(exp.Select) for each in select.expressions)
    unaliased = {each.meta.get(WRITTEN) for each in selected if not isinstance(each, exp.Alias | exp.Column)}
    columns = []
    for at, (name, output) in enumerate(zip(result.columns, outputs_of(tree), strict=True)):
        origin = _origin(output.field, catalog)
        column = Column(
            name, [row[at] for row in result.rows], origin.term if origin.stored else None, decimals=origin.decimals
        )
        column.unit = "count" if origin.counted else origin.term.unit if origin.term else None
        column.kind = _kind(output.field, catalog)
        _read_label(column, origin)
        if name in unaliased or not _is_label(column.label, origin, ground):
            column.label = _own_label(origin, language)
        columns.append(column)
    return columns


def _read_label(column: Column, origin: _Origin) -> None:
    """A label may end in ? for a verdict, or in its unit. The pack's unit outranks the label's."""
    label = " ".join(normalise(column.label).split())
    answers = [cell.lower() if isinstance(cell, str) else cell for cell in column.cells]
    coded = column.term and column.term.codes
    known = {each for each in answers if each is not None}  # an unknown is not a no
    if (label.endswith("?") or origin.condition) and not coded and known and known <= _VERDICTS.keys():
        column.verdict, column.cells = True, [_VERDICTS.get(each) for each in answers]
    label = label.removesuffix("?")
    suffix = _SUFFIX.search(label)
    if suffix and any(isinstance(cell, int | float) for cell in column.cells):
        said = suffix[1].lower()
        if said in (*_UNITS, *_COUNTERS) or (column.unit not in (None, "count") and _SCALED.search(said)):
            label = label[: suffix.start()]
            points = _UNITS.get(said) == "points" and column.unit == "percent" and not origin.stored
            column.unit = "points" if points else column.unit or _UNITS.get(said)
    column.label = label


def _is_label(label: str, origin: _Origin, ground: Ground) -> bool:
    """An alias is a model's words like any other."""
    bare = origin.term and label.lower() == origin.term.key.lower()
    return 0 < len(label) <= _LONGEST_LABEL and not bare and ground.admits(label)


def _own_label(origin: _Origin, language: Language) -> str:
    if origin.counted:
        return Label("数量", "count")(language)
    words = [each(language) for each in (origin.fold, origin.term and origin.term.label) if each]
    return ("" if language == "zh" else " ").join(words) or _UNNAMED(language)


def _origin(start: Field | exp.Expr, catalog: Catalog) -> _Origin:
    """The branches of a UNION must agree, or nothing is known."""
    found = {_of_end(each, catalog) for each in origins(start)}
    return found.pop() if len(found) == 1 else _Origin()


def _of_end(end: Field | exp.Expr, catalog: Catalog) -> _Origin:
    match end:
        case Field(name, table) if table in catalog.tables:
            term = catalog.tables[table].terms.get(name)
            return _Origin(term if term and term.sql.strip('"`') == name else None, stored=True)
        case exp.Subquery():
            return _origin(outputs_of(end.unnest())[0].field, catalog) if outputs_of(end.unnest()) else _Origin()
        case exp.Count():
            return _Origin(counted=True)
        case exp.Anonymous() if end.expressions:
            return _of_call(end.name.upper(), end.expressions, catalog)
        case exp.Max() | exp.Min() | exp.Sum() | exp.Avg():
            inner = _origin(end.this, catalog)
            return _Origin(
                inner.term,
                inner.stored and isinstance(end, exp.Max | exp.Min),
                fold=_FOLDS[type(end)],
                condition=inner.condition and isinstance(end, exp.Max | exp.Min),
            )
        case exp.Case() if len(end.args["ifs"]) == 1 and not end.args.get("default"):  # a pivot
            return _origin(end.args["ifs"][0].args["true"], catalog)
        case exp.Add() | exp.Sub():
            left, right = (_origin(each, catalog).term for each in (end.this, end.expression))
            return _Origin(left if left and right and left.unit == right.unit and left is right else None)
    return _Origin(condition=isinstance(end, exp.Predicate | exp.Connector | exp.Not))


def _of_call(name: str, arguments: list[exp.Expr], catalog: Catalog) -> _Origin:
    inner, last = _origin(arguments[0], catalog), arguments[-1]
    if name == "ROUND":
        places = 0 if len(arguments) == 1 else int(last.name) if isinstance(last, exp.Literal) and last.is_int else None
        return _Origin(inner.term, decimals=None if places is None else min(places, _MOST_DECIMALS), fold=inner.fold)
    if name in ("NULLIF", "DATE") or (name in ("COALESCE", "IFNULL") and isinstance(last, exp.Literal)):
        return inner
    return _Origin(inner.term) if name == "ABS" else _Origin()


def _kind(field: Field, catalog: Catalog) -> Kind | None:
    tables = sorted({name.partition(".")[0] for name in _read_by(field)} & catalog.tables.keys())
    return next((catalog.kinds[kind] for table in tables for kind in catalog.tables[table].links), None)


def _read_by(field: Field) -> Iterator[str]:
    for end in origins(field):
        yield from [f"{end.table}.{end.name}"] if isinstance(end, Field) else stored_columns(end)
