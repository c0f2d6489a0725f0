"""What a user's pack serves, and what it leaves out or gets wrong."""

from collections.abc import Iterator

from caiwen import limits
from caiwen.catalog.guessing import undescribed
from caiwen.catalog.model import Catalog, Link, Table
from caiwen.catalog.pack import BUILT_IN, Packs
from caiwen.catalog.reader import Reader
from caiwen.catalog.terms import source_of
from caiwen.errors import QueryError

_MOST_NAMED = 12


def served(catalog: Catalog, packs: Packs) -> Iterator[str]:
    for kind in catalog.kinds.values():
        if _is_own(packs, "kinds", kind.id):
            yield f"kind {kind.id}: the {kind.key} of {kind.table}"
    own = dict(_own_tables(catalog, packs))
    for name, table in own.items():
        if table.shape != "reference":
            whose = f" of {' and '.join(table.links)}" if table.links else ""
            span = ", {} to {}".format(*table.covers) if table.covers else ""
            worded = sum(bool(each.synonyms) for each in table.terms.values())
            yield f"table {name}: {table.shape}{whose}{span}; terms with words: {worded}"
    yield from (f"formula {name}" for name in catalog.formulas if _is_own(packs, "formulas", name))
    if others := sum(
        name.lower() in catalog.tables and not spec.view for name, spec in packs.pack.tables.items() if name not in own
    ):
        yield f"tables of the built-in pack: {others}"


def skipped(catalog: Catalog, packs: Packs) -> Iterator[str]:
    for name, table in _own_tables(catalog, packs):
        spec = packs.pack.tables[name]
        if table.shape == "reference":
            yield f"table {name}: its shape is reference, which only a model reads"
            continue
        for kind in spec.of.keys() - table.links.keys():
            if _is_own(packs, "tables", name, "of", kind):
                yield f"table {name}: the link to {kind}, whose master table or column is missing"
        used = " ".join([table.time or "", *(column for link in table.links.values() for column in link.columns)])
        names = {source.partition(".")[2] for kind in packs.pack.kinds.values() for source in kind.names}
        silent = [
            key for key, term in table.terms.items() if not term.synonyms and term.sql not in used and key not in names
        ]
        if silent:
            yield f"table {name}: no words for {_listed(silent)}"
    if tables := undescribed(catalog, packs.pack):
        yield f"no pack describes {_listed(tables)}; add -o FILE to write a starting pack for them"


def faults(catalog: Catalog, packs: Packs, reader: Reader) -> Iterator[str]:
    """What only the rows can show: SQL that does not run, and a shape that would give wrong figures."""
    for name, table in _own_tables(catalog, packs):
        for key, term in table.terms.items():
            if term.sql and term.sql != key and (term.packed or term.synonyms):
                try:
                    reader.columns_of(f"SELECT {term.sql} AS v FROM {source_of(table)} AS t")
                except QueryError as error:
                    yield f"tables.{name}: {key} does not run: {error}"
        if table.time and not table.covers and list(reader.scan(f"SELECT 1 FROM {source_of(table)} AS t LIMIT 1")):
            yield f"tables.{name}: its time is not stored as YYYY-MM-DD; give that column's form with `stored`"
        elif _repeats(table, reader):
            yield f"tables.{name}: shape {table.shape} means one row, but rows repeat; add `defaults` or `choose`"
        for kind, link in table.links.items():
            master = catalog.tables[catalog.kinds[kind].table]
            if _is_own(packs, "kinds", kind) and _strays(table, link, master, reader):
                yield f"tables.{name}: {master.id} lacks the {kind} of some rows, so counts miss them"


def _strays(table: Table, link: Link, master: Table, reader: Reader) -> bool:
    """A view is taken to hold the things that its author wanted."""
    if master is table or master.view or len(link.columns) > 1:
        return False
    linked = f"{source_of(table)} AS t WHERE {link.where or 'TRUE'}"
    rows = f"SELECT {link.columns[0]} AS k FROM {linked} LIMIT {limits.CHECKED_ROWS}"
    keys = f"SELECT {link.master} FROM {source_of(master)} AS m WHERE {link.master} IS NOT NULL"
    return bool(list(reader.scan(f"SELECT 1 FROM ({rows}) AS s WHERE k NOT IN ({keys}) LIMIT 1")))


def _repeats(table: Table, reader: Reader) -> bool:
    link = next(iter(table.links.values()), None)
    if table.shape not in ("profile", "daily", "period") or not link or table.prefer:
        return False
    keys = [link.columns[0], *(term.sql for term in table.choose)]
    keys += [f"SUBSTR({table.time}, 1, 10)"] if table.time and table.shape != "profile" else []
    where = " AND ".join([f"{keys[0]} IS NOT NULL", *(f"({each.sql})" for each in table.defaults)])
    listed = ", ".join(f"{key} AS c{n}" for n, key in enumerate(keys))
    rows = f"SELECT {listed} FROM {source_of(table)} AS t WHERE {where} LIMIT {limits.CHECKED_ROWS}"
    grouped = ", ".join(f"c{n}" for n in range(len(keys)))
    return bool(list(reader.scan(f"SELECT 1 FROM ({rows}) AS s GROUP BY {grouped} HAVING COUNT(*) > 1 LIMIT 1")))


def _own_tables(catalog: Catalog, packs: Packs) -> Iterator[tuple[str, Table]]:
    for name in packs.pack.tables:
        if _is_own(packs, "tables", name) and name.lower() in catalog.tables:
            yield name, catalog.tables[name.lower()]


def _is_own(packs: Packs, *key: str) -> bool:
    return BUILT_IN not in packs.origin(key).parents


def _listed(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more
