"""Turning a pack's entries for columns, conditions and formulas into terms."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import product

import sqlglot
from sqlglot import exp

from caiwen.answer import Cell
from caiwen.catalog.dictionary import ColumnEntry
from caiwen.catalog.model import Table, Term, Type
from caiwen.catalog.pack import Pair, TableSpec, TermSpec
from caiwen.catalog.reader import Reader
from caiwen.catalog.spelling import iso_date, quoted, sql_name
from caiwen.catalog.words import Label, label_of, spellings
from caiwen.errors import QueryError
from caiwen.formula import call_sql, parse


class Unserved(Exception):
    """The database lacks something that a pack entry needs."""


@cache
def columns_in(sql: str) -> frozenset[str]:
    """The row's own columns that an expression reads. Raises ValueError if it is not SQL."""
    if sql.isidentifier():
        return frozenset({sql.lower()})
    return frozenset(column.name.lower() for column in parsed(sql).find_all(exp.Column) if not column.table)


def require(table: Table, *fragments: str | None) -> frozenset[str]:
    """The columns that the fragments read, all of which the table must have."""
    read = frozenset().union(*(columns_in(fragment) for fragment in fragments if fragment))
    if missing := read - {column.lower() for column in table.columns}:
        raise Unserved(f"{table.id} has no column {min(missing)}")
    return read


def source_of(table: Table) -> str:
    return f"({table.view})" if table.view else quoted(table.id)


def as_sql(table: Table, written: str, spec: TableSpec | None = None) -> str:
    """Where a pack takes a column or SQL, a column's name is written as it is. With `spec`, a date comes out as ISO."""
    stored = {column.lower(): storage for column, storage in table.columns.items()}
    if written.lower() not in stored:
        return written
    # An import rewrites dates as ISO, and the same pack then still serves.
    entry = spec.columns.get(written) if spec and stored[written.lower()] != "date" else None
    return iso_date(sql_name(written), entry.stored if entry else None)


def ordering(order_by: str) -> tuple[tuple[str, bool], ...]:
    ordered = parsed(f"SELECT 1 ORDER BY {order_by}").find_all(exp.Ordered)
    return tuple((each.this.sql(dialect="sqlite"), bool(each.args.get("desc"))) for each in ordered)


def labelled(pair: Pair) -> Label:
    return Label(label_of(pair[0]), label_of(pair[1]))


def families(table: TableSpec) -> Iterator[tuple[str, str, str, TermSpec]]:
    """Each term as (section, key as written, key, entry), one for every filling of its slots."""
    for section, entries in (("columns", table.columns), ("conditions", table.conditions)):
        for written, entry in entries.items():
            slots = [name for name in table.slots if f"{{{name}}}" in written]
            filled = []
            for filling in product(*(table.slots[name].items() for name in slots)):
                key, zh, en, sql = written, entry.zh, entry.en, entry.sql
                for name, (code, (chinese, english)) in zip(slots, filling, strict=True):
                    slot = f"{{{name}}}"
                    key, sql = key.replace(slot, code), sql and sql.replace(slot, code)
                    zh, en = zh.replace(slot, f"({chinese})"), en.replace(slot, f"({english})")
                filled.append((key, entry.model_copy(update={"zh": zh, "en": en, "sql": sql})))
            yield from ((section, written, key, each) for key, each in filled)


def with_indicator(table: Table, owner: TableSpec, entry: TermSpec) -> TermSpec:
    """The entry with its formula written out as SQL."""
    if not entry.indicator:
        return entry
    if not owner.prices:
        raise ValueError("an indicator needs the table's prices")
    if not table.links:
        raise Unserved(f"{table.id} belongs to no kind of thing")
    try:
        formula = parse(entry.indicator)
    except QueryError as error:
        raise ValueError(str(error).rstrip(".")) from None
    sql = call_sql(formula, table.id, next(iter(table.links.values())).columns[0], table.time or "")
    return entry.model_copy(update={"sql": f"{sql} = 1" if formula.is_signal else sql})


def packed_term(table: Table, owner: TableSpec, key: str, entry: TermSpec, flag: bool, reader: Reader) -> Term:
    template = entry.sql or as_sql(table, key, owner)
    stored = {column.lower(): storage for column, storage in table.columns.items()}
    suffixed = {window: key + suffix for window, suffix in owner.windows.items() if (key + suffix).lower() in stored}
    windowed = "{window}" in template
    windows = {
        window: template.replace("{window}", column) if windowed else column
        for window, column in (suffixed | entry.windows).items()
        if column.lower() in stored
    }
    if windowed:
        sql = template.replace("{window}", key) if key.lower() in stored else windows.get(entry.window or "", "")
        if not sql and not windows:
            raise Unserved(f"{table.id} has none of its windows' columns")
    else:
        sql = template
    columns = require(table, sql, entry.where)
    if "select" in sql.lower():
        _try(reader, f"SELECT {sql} FROM {source_of(table)}")
    storage = stored.get(sql.lower()) or stored.get(key.lower(), "number")
    type: Type = "flag" if flag else entry.type or ("text" if storage == "blob" else storage)
    if entry.stored:
        type = "date"
    elif entry.unit and not entry.type and not flag:
        type = "number"  # an empty column's storage cannot be told
    codes: dict[Cell, Label] = {code: labelled(pair) for code, pair in entry.codes.items()}
    if entry.codes_from:
        codes |= _stored_codes(reader, table, sql, entry.codes_from)
    return Term(
        table=table.id,
        key=key,
        sql=sql,
        label=labelled((entry.zh, entry.en)) if entry.zh or entry.en else Label(key, key),
        type="text" if codes or entry.refers else type,
        columns=columns,
        unit=entry.unit,
        over=entry.over or (owner.over if type == "number" else None) or ("sum" if entry.where else "none"),
        where=entry.where,
        codes=codes,
        refers=entry.refers,
        joins=(entry.joins.lower(),) if entry.joins else (),
        windows=windows,
        window=entry.window,
        version=entry.version,
        unrounded=entry.unrounded,
        timeless=entry.timeless,
        listed=entry.listed,
        groups=entry.groups,
        searchable=entry.searchable,
        note=Label(*entry.note) if entry.note else None,
        synonyms=_synonyms(entry),
    )


def shorthand(table: Table, key: str, entry: TermSpec) -> Term:
    """A word that stands for several of the table's terms, which are its operands. It is otherwise like the last."""
    if missing := [each for each in entry.means if each not in table.terms]:
        raise Unserved(f"{table.id} has no term {missing[0]}")
    meant = [table.terms[each] for each in entry.means]
    operands = tuple((each.id, False) for each in meant)
    first, last = meant[0], meant[-1]
    sql, label = last.sql, last.label
    if first.type == "flag":  # for the model, which is shown a term's SQL under its label
        sql = f"CASE WHEN {first.sql} THEN {last.sql} END"
        label = Label(first.label.zh + last.label.zh, f"{first.label.en} {last.label.en}")
    columns = first.columns | last.columns
    return replace(last, key=key, sql=sql, label=label, columns=columns, operands=operands, synonyms=_synonyms(entry))


def plain_term(table: Table, owner: TableSpec, column: str, entry: ColumnEntry | None) -> Term:
    """A column that no pack names, known from the dictionary or by its name alone."""
    storage = table.columns[column]
    codes: dict[Cell, Label] = {code: Label(word, "") for code, word in entry.codes.items()} if entry else {}
    unit = entry.unit if entry else None
    return Term(
        table=table.id,
        key=column,
        sql=sql_name(column),
        label=Label(entry.label if entry and entry.label else column, column),
        type="text" if codes or storage == "blob" else storage,
        columns=frozenset({column.lower()}),
        unit=unit,
        over=owner.over if owner.over and owner.shape == "period" else "none",
        codes=codes,
        joins=entry.joins if entry else (),
        remark=entry.note if entry else "",
        packed=False,
    )


def prices(table: Table, spec: TableSpec) -> dict[str, Term]:
    """The terms that indicators are computed from."""
    if spec.prices is None:
        return {}
    if table.shape != "daily" or [len(link.columns) for link in table.links.values()][:1] != [1]:
        raise ValueError("only a daily table whose rows belong to a thing by one key can have prices")
    if spec.prices.close not in table.terms:
        raise Unserved(f"the table has no term {spec.prices.close}")
    return {part: table.terms[key] for part, key in spec.prices if key in table.terms}


def formula(key: str, entry: TermSpec, known: dict[str, Term]) -> Term:
    """Its SQL is kept with a placeholder for each operand."""
    if not entry.sql:
        raise ValueError("a formula needs sql")
    operands: list[tuple[str, bool]] = []

    def placeholder(node: exp.Expr) -> exp.Expr:
        opening = isinstance(node, exp.Anonymous) and node.name.lower() == "opening"
        column = node.expressions[0] if opening and node.expressions else node
        if isinstance(node, exp.Anonymous) and not opening:
            raise ValueError(f"there is no function {node.name}")
        if not isinstance(column, exp.Column):
            return node
        if (term := known.get(f"{column.table}.{column.name}".lower())) is None:
            raise Unserved(f"there is no term {column.sql()}")
        operands.append((term.id, opening))
        return exp.Placeholder(this=f"v{len(operands) - 1}")

    sql = parsed(entry.sql).transform(placeholder).sql(dialect="sqlite")
    if not operands:
        raise ValueError("a formula must refer to a term, as table.key")
    return Term(
        table="",
        key=key,
        sql=sql,
        label=labelled((entry.zh or key, entry.en or key)),
        type="number",
        unit=entry.unit,
        over=entry.over or "none",
        note=Label(*entry.note) if entry.note else None,
        operands=tuple(operands),
        synonyms=_synonyms(entry),
    )


def _synonyms(entry: TermSpec) -> str:
    return "|".join(spellings(entry.zh)[:30] + spellings(entry.en)[:30]).replace("~", "")


def _stored_codes(reader: Reader, table: Table, sql: str, codes_from: str) -> dict[Cell, Label]:
    """Only the codes in use, since a list of places is far longer than any table needs."""
    try:
        used = {code for (code,) in reader.scan(f"SELECT DISTINCT {sql} FROM {source_of(table)}")}
        rows = [row for row in reader.scan(codes_from) if row[0] in used and row[1]]
    except QueryError:
        return {}
    return {code: Label(str(chinese), str(english[0] or "") if english else "") for code, chinese, *english in rows}


def parsed(sql: str) -> exp.Expr:
    try:
        return sqlglot.parse_one(sql, dialect="sqlite")
    except sqlglot.errors.SqlglotError:
        raise ValueError(f"{sql!r} is not valid SQL") from None


def _try(reader: Reader, statement: str) -> None:
    try:
        reader.columns_of(statement)
    except QueryError as error:
        raise Unserved(str(error)) from None
