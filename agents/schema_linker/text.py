"""The schema as the writer reads it."""

import re
from collections.abc import Iterator

from caiwen.agents.schema_linker.evidence import Evidence
from caiwen.agents.schema_linker.layout import Column
from caiwen.answer import Cell
from caiwen.catalog.model import Table, Term
from caiwen.catalog.spelling import literal
from caiwen.formula import LINES, line
from caiwen.sql.compiler import compile_field

_SHAPES = {
    "profile": "one row each",
    "daily": "a row a day, by {time}",
    "period": "a row a report period, by {time}",
    "list": "several rows a report period, by {time}",
    "state": "in force from {time}: take the last row up to a date",
    "spell": "a stay from {time} to {until} (NULL while open)",
    "event": "events, by {time}",
    "reference": "",
}
_OVER = {"last": "never summed over time", "ytd": "year to date", "return": "compounds", "sum": "adds up"}
_UNITS = {"wan_yuan": "10k yuan", "wan_money": "10k money", "wan_shares": "10k shares", "percent": "%", "id": ""}
_NAMED = 0.45  # evidence from which a column is described in full
_FEW_CODES, _MANY_CODES = 4, 12
_LONGEST_VALUE = 20
_MOST_DEFINITIONS = 12
_LONGEST_VIEW = 450
_LONGEST_ABOUT = 600

_INDICATORS = (
    "INDICATOR('formula', 'table', key, day) computes from all of a thing's prices, so filter days freely. Formulas: "
    f"{' '.join(map(str, map(line, LINES)))}, with any periods; C O H L V; REF(x, days); RETURN(from, to), in percent, "
    "by trading days from that day; and, as 1 or 0, CROSS(a, b) (a rises through b), NEAR_CROSS(a, b), a > b, x AND y; "
    "STREAK(x), the days in a row."
)
_NARROW = re.compile("[\0-\u2e7f]+")


def tokens(text: str) -> int:
    """An estimate: 0.7 of a token for a Chinese character, 0.3 for any other."""
    wide = len(_NARROW.sub("", text))
    return round(0.7 * wide + 0.3 * (len(text) - wide))


def title(table: Table) -> str:
    label = table.label("zh")
    return table.id if label.lower() == table.id else f"{table.id} {label}"


def described(evidence: Evidence, table: Table, columns: list[Column], shown: set[str], *, brief: bool) -> str:
    """`shown` are all the tables in the text. A brief table is there only for its keys and names."""
    facts = [_SHAPES[table.shape].format(time=table.time, until=table.until)]
    if table.covers and table.shape != "spell":
        facts.append(f"data {table.covers[0]} to {table.covers[1]}")
    lines = [f"## {title(table)}" + (f" ({'; '.join(facts)})" if facts[0] else "")]
    lines += [table.about[:_LONGEST_ABOUT]] if table.about and not brief else []
    if keys := "; ".join(dict.fromkeys(_keys(evidence, table))):
        lines.append(f"Keys: {keys}")
    if table.defaults:
        filters = (_bracketed(_qualified(each.sql, table.id)) for each in table.defaults)
        lines.append("Unless asked otherwise: " + " AND ".join(filters))
    lines.append("; ".join(_column(evidence, column, shown) for column in columns))
    return "\n".join(lines)


def _qualified(sql: str, table: str) -> str:
    """A pack writes the row's own columns bare, and inside a subquery they would then mean the inner table's."""
    return compile_field(table, sql) if "select" in sql.lower() else sql


def _bracketed(sql: str) -> str:
    return f"({sql})" if " or " in sql.lower() else sql


def _keys(evidence: Evidence, table: Table) -> Iterator[str]:
    catalog = evidence.layout.catalog
    for name, link in table.links.items():
        kind = catalog.kinds[name]
        if kind.table == table.id:
            yield from [f"{kind.label('en')}: {kind.where}"] if kind.where else []
        elif not catalog.tables[kind.table].view:
            where = f" where {link.where}" if link.where else ""
            yield f"{' or '.join(link.columns)} = {kind.table}.{link.master}{where}"


def _column(evidence: Evidence, column: Column, shown: set[str]) -> str:
    term, table = column.term, evidence.layout.tables[column.table]
    named = evidence.columns.get(column, 0) >= _NAMED
    notes = [_unit(evidence, term)] if term.type == "number" else []
    notes += [_OVER.get(term.over, "")] if named and term.type == "number" and term.unit not in (None, "id") else []
    notes += [f"use {term.sql}"] if named and term.packed and term.sql != term.key else []
    if not any(column.name in link.columns for link in table.links.values()):
        notes += [f"= {each.id}" for each in column.joins if each.table in shown]
    if term.codes:
        notes.append(_codes(evidence, column, _MANY_CODES if named else _FEW_CODES))
    elif named and term.type == "text":
        notes.append(_examples(evidence, column))
    name = column.name if column.name.isidentifier() else f"`{column.name}`"
    said = ", ".join(filter(None, notes))
    return f"{name} {column.label}".rstrip() + (f" [{said}]" if said else "")


def _unit(evidence: Evidence, term: Term) -> str:
    unit = _UNITS.get(term.unit or "", term.unit or "")
    catalog = evidence.layout.catalog
    kind = next(iter(catalog.tables[term.table].links), None) if term.table else None
    return unit.replace("money", catalog.kinds[kind].currency("en")) if kind else unit


def _codes(evidence: Evidence, column: Column, most: int) -> str:
    """Those that the question names, then all of a short list or the commonest of a long one."""
    codes = column.term.codes
    common = list(codes) if len(codes) <= most else evidence.layout.common_values(column) or list(codes)
    named = list(evidence.values.get(column.term, ()))
    listed = [code for code in dict.fromkeys([*named, *common]) if code in codes]
    said = [literal(code) + ("" if code == codes[code]("zh") else f" {codes[code]('zh')}") for code in listed[:most]]
    return "|".join(said) + ("|…" if len(codes) > len(said) else "")


def _examples(evidence: Evidence, column: Column) -> str:
    values = evidence.layout.common_values(column)
    short = [each for each in values if _is_short(each)]
    if not short or len(short) < len(values) / 2:
        return ""
    return "e.g. " + "|".join(map(literal, short[: 6 if len(values) <= _MANY_CODES else 1]))


def _is_short(cell: Cell) -> bool:
    return isinstance(cell, str) and 0 < len(cell) <= _LONGEST_VALUE and cell.isprintable()


def definitions(evidence: Evidence, shown: set[str]) -> list[str]:
    """What the question's words mean in SQL, where that is more than a column."""
    layout, lines = evidence.layout, list[str]()
    for term in sorted(evidence.terms, key=lambda each: -evidence.terms[each]):
        if shown.issuperset(layout.of_term(term).tables):
            lines += _defined(evidence, term)
    operands = (table for term in evidence.terms if not term.table for table in layout.catalog.tables_of(term))
    for view in dict.fromkeys([*evidence.views, *operands]):
        sql = " ".join((view.view or "").split())
        if sql and len(sql) <= _LONGEST_VIEW and shown.issuperset(layout.of_table(view).tables):
            lines.append(f"{view.id} is not stored; to use it, write WITH {view.id} AS ({sql})")
    computed = any("INDICATOR(" in each for each in lines)
    return list(dict.fromkeys([_INDICATORS, *lines] if computed else lines))[:_MOST_DEFINITIONS]


def _defined(evidence: Evidence, term: Term) -> Iterator[str]:
    label = term.label("zh")
    unit = f" [{unit}]" if (unit := _unit(evidence, term)) else ""
    for value, words in evidence.values.get(term, {}).items():
        test = f"LIKE {literal(f'%{value}%')}" if term.listed else f"= {literal(value)}"
        yield f'"{words}" in {term.table}: {term.sql} {test}'
    if not term.table:
        yield f"{label}{unit} = {_formula(evidence, term)}"
    elif term.type == "flag" or term.where or not evidence.layout.named(term.table, term.key):
        where = f" where {term.where}" if term.where else ""
        yield from [f"{label}{unit} in {term.table}: {_qualified(term.sql, term.table)}{where}"] if term.sql else []
    for window in (each for each in dict.fromkeys(evidence.windows) if each in term.windows):
        yield f"{label} over {window} in {term.table}: {term.windows[window]}, on the window's last day"


def _formula(evidence: Evidence, term: Term) -> str:
    def operand(match: re.Match[str]) -> str:
        name, opening = term.operands[int(match[1])]
        inner = evidence.layout.catalog.term(name)
        if not inner.table:
            said = f"({_formula(evidence, inner)})"
        elif inner.sql.isidentifier() and not inner.where:
            said = f"{inner.table}.{inner.sql}"
        else:
            said = f"({inner.sql} of {inner.table}{f' where {inner.where}' if inner.where else ''})"
        return f"({said} at the end of the year before)" if opening else said

    return re.sub(r":v(\d+)", operand, term.sql)
