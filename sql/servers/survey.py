"""Settles which tables of a server are in use, and which of their text columns hold dates."""

from caiwen.catalog.reader import Schema, Storage
from caiwen.errors import QueryError
from caiwen.sql.dialects.layout import Layout, Table, column_of, declared_schema
from caiwen.sql.introspection import SPARSE_SEARCH_ROWS, is_date_name, mostly_dates
from caiwen.sql.servers.link import Link, Listed


def layout(link: Link, listed: list[Listed], databases: set[str]) -> Layout:
    """Tables go by their bare names. Of two with one name, the one in the database that the URL names first is used."""
    named = [name.lower() for name in link.named()]
    if lacking := set(named) - databases:
        raise link.missing() if len(named) == 1 else link.fault(f"has no {min(lacking)} that this user may read")
    if not listed:
        raise link.fault("is empty: it has no tables that this user may read")
    tables: Layout = {}
    firsts: dict[str, Listed] = {}
    for each in sorted(listed, key=lambda each: named.index(each.home[-1].lower()) if named else 0):
        first = firsts.setdefault(each.table.lower(), each)
        if (first.home, first.table) == (each.home, each.table):
            tables.setdefault(each.table, Table(each.home)).columns[each.column] = column_of(each.declared)
        elif not named or first.home == each.home:
            both = " and ".join(".".join((*one.home, one.table)) for one in (first, each))
            raise link.fault(f"has two tables of one name, {both}; in the URL, name the databases or schemas to use")
    return tables


def schema(link: Link, tables: Layout, seconds: float) -> Schema:
    found: dict[str, dict[str, Storage]] = {}
    for name, columns in declared_schema(tables).items():
        try:
            if not name.startswith("caiwen_"):
                found[name] = {**columns, **dict.fromkeys(_text_dates(link, name, tables[name], seconds), "date")}
        except QueryError:  # a view of a dropped table spoils that table alone
            continue
    return found


def _text_dates(link: Link, name: str, table: Table, seconds: float) -> list[str]:
    texts = [column for column, each in table.columns.items() if each.type == "text" and each.reading != "read other"]
    if not texts:
        return []
    quoted = link.dialect.quoted
    starts = ", ".join(f"SUBSTR({quoted(column)}, 1, 14) AS c{n}" for n, column in enumerate(texts))
    counts = ", ".join(
        f"COUNT(NULLIF(c{n}, '')) AS all{n}, "
        f"COUNT(CASE WHEN c{n} LIKE '____-__-__' OR c{n} LIKE '____-__-_____:' THEN 1 END) AS dates{n}"
        for n in range(len(texts))
    )
    sample = f"SELECT {starts} FROM {'.'.join(map(quoted, (*table.home, name)))} LIMIT {SPARSE_SEARCH_ROWS}"
    [row] = link.stream(f"SELECT {counts} FROM ({sample}) AS s", seconds)
    tallies = zip(texts, map(int, row[::2]), map(int, row[1::2]), strict=True)
    return [column for column, size, dates in tallies if (mostly_dates(dates, size) if size else is_date_name(column))]
