"""Putting the catalog together from the database, the packs and the dictionary."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date

from caiwen.answer import Cell
from caiwen.catalog import terms
from caiwen.catalog.dictionary import Dictionary
from caiwen.catalog.model import Catalog, Default, Kind, Link, Table, Term
from caiwen.catalog.pack import BUILT_IN, GUESSED, KindSpec, LinkSpec, Packs, TableSpec
from caiwen.catalog.parts import Parts
from caiwen.catalog.reader import Reader, Storage
from caiwen.catalog.spelling import sql_name
from caiwen.catalog.terms import Unserved, as_sql, labelled, require, source_of
from caiwen.catalog.words import Label, spellings
from caiwen.errors import QueryError

_QUARTER_ENDS = {(3, 31), (6, 30), (9, 30), (12, 31)}
_WELL_FILLED = 0.2  # of the fullest period's rows


def build_catalog(reader: Reader, packs: Packs, dictionary: Dictionary) -> Catalog:
    return _Builder(reader, packs, dictionary).build()


class _Builder:
    def __init__(self, reader: Reader, packs: Packs, dictionary: Dictionary) -> None:
        self.reader, self.packs, self.dictionary = reader, packs, dictionary
        self.catalog = Catalog(reader.schema(), {}, {}, {}, [])
        self.stored = {name.lower(): dict(columns) for name, columns in self.catalog.schema.items()}
        self.imported = _imported(reader)
        self.parts = Parts(packs.pack, reader)

    def build(self) -> Catalog:
        catalog, pack = self.catalog, self.packs.pack
        for name, spec in pack.tables.items():
            with self._entry("tables", name):
                catalog.tables[name.lower()] = self._table(name, spec)
        for name in self.stored.keys() - catalog.tables.keys():
            catalog.tables[name] = self._table(name, TableSpec())
        for name, kind in sorted(pack.kinds.items(), key=lambda item: -item[1].priority):
            with self._entry("kinds", name):
                catalog.kinds[name] = self._kind(name, kind)
        for table in catalog.tables.values():
            table.links = {kind: link for kind, link in table.links.items() if self._joins(kind, link)}
            table.headcount = (
                next((term.id for term in self._all_terms() if term.id == table.headcount), None)
                if table.headcount
                else None
            )
            for term in table.terms.values():
                term.refers = term.refers if term.refers in catalog.kinds else None
        known = {term.id.lower(): term for term in self._all_terms()}
        for name, entry in pack.formulas.items():
            with self._entry("formulas", name):
                catalog.formulas[name] = known[f".{name}".lower()] = terms.formula(name, entry, known)
        for owner, column, other, key in self.reader.foreign_keys():
            if linked := known.get(f"{owner}.{column}".lower()):
                linked.joins += (f"{other}.{key}".lower(),)
        return catalog

    @contextmanager
    def _entry(self, *key: str) -> Iterator[None]:
        """The built-in pack may describe more than a database has; a user's own entry must fit theirs."""
        try:
            yield
        except Unserved as lack:
            if BUILT_IN not in self.packs.origin(key).parents:
                raise self.packs.mistake(key, str(lack).rstrip(".")) from None
            self.catalog.skipped.append(f"{'.'.join(key)}: {lack}")
        except ValueError as error:
            raise self.packs.mistake(key, str(error)) from None

    def _table(self, name: str, spec: TableSpec) -> Table:
        entry = self.dictionary.get(name.lower())
        label = labelled((spec.zh, spec.en))
        table = Table(
            id=name.lower(),
            label=Label(label.zh or (entry.label if entry else "") or name, label.en or name),
            columns=self._columns(name, spec),
            about=spec.about or (entry.description[:120] if entry else ""),
            shape=spec.shape,
            view=spec.view,
            imported=name.lower() in self.imported,
            guessed=self.packs.origin(("tables", name, "shape")) == GUESSED and name in self.packs.pack.tables,
            priority=spec.priority,
            headcount=spec.headcount,
            part_of=spec.part_of and spec.part_of.lower(),
        )
        spellings(f"{spec.zh}|{spec.en}")
        if spec.shape not in ("profile", "reference") and not spec.time:
            raise ValueError(f"a table of shape {spec.shape} needs a time")
        table.time, table.until = (each and as_sql(table, each, spec) for each in (spec.time, spec.until))
        require(table, table.time, table.until)
        self._rules(table, name, spec)
        self._terms(table, name, spec)
        self._coverage(table)
        return table

    def _columns(self, name: str, spec: TableSpec) -> dict[str, Storage]:
        if not spec.view:
            if name.lower() not in self.stored:
                raise Unserved(f"the database has no table {name}")
            return self.stored[name.lower()]
        try:
            columns = self.reader.columns_of(spec.view)
        except QueryError as error:
            raise Unserved(str(error)) from None
        sources = [columns for table, columns in self.stored.items() if table in spec.view.lower()]
        storage = {column: kind for source in sources for column, kind in source.items()}
        return {column: storage.get(column, "text") for column in columns}

    def _rules(self, table: Table, name: str, spec: TableSpec) -> None:
        for kind, written in spec.of.items():
            with self._entry("tables", name, "of", kind):
                if kind not in self.packs.pack.kinds:
                    raise ValueError("there is no such kind")
                link = written if isinstance(written, LinkSpec) else LinkSpec(key=written)
                own, _, master = link.key.partition("=")
                columns = tuple(as_sql(table, each) for each in own.split("|"))
                require(table, *columns)
                table.links[kind] = Link(columns, sql_name(master or own), link.where, require(table, link.where))
        for default in spec.defaults:
            with self._entry("tables", name, "defaults"):
                lifted_by = require(table, default.sql) | {column.lower() for column in default.unless}
                table.defaults += (Default(default.sql, Label(*default.say) if default.say else None, lifted_by),)
        with self._entry("tables", name, "prefer"):
            order = terms.ordering(spec.prefer) if spec.prefer else ()
            require(table, *(sql for sql, _ in order))
            table.prefer = order
        with self._entry("tables", name, "distinct"):
            table.distinct = spec.distinct and as_sql(table, spec.distinct)
            require(table, table.distinct)

    def _terms(self, table: Table, name: str, spec: TableSpec) -> None:
        for section, written, key, entry in terms.families(spec):
            # Families are often irregular, so a member that is missing is no mistake.
            with self._entry("tables", name, section, written), suppress(*([Unserved] if key != written else [])):
                if entry.failing and entry.failing.lower() in self.stored:
                    continue
                entry = terms.with_indicator(table, spec, entry)
                if section == "conditions" and not (entry.sql or entry.means):
                    raise ValueError("a condition needs sql")
                if entry.refers and entry.refers not in self.packs.pack.kinds:
                    raise ValueError(f"there is no such kind as {entry.refers}")
                entry = self.parts.filled(entry, table.id)
                if entry.means:
                    term = terms.shorthand(table, key, entry)
                else:
                    term = terms.packed_term(table, spec, key, entry, section == "conditions", self.reader)
                if earlier := table.terms.get(key):
                    term = replace(earlier, synonyms=f"{earlier.synonyms}|{term.synonyms}")
                table.terms[key] = replace(term, packed=False) if table.guessed else term
        described = self.dictionary[table.id].columns if table.id in self.dictionary else {}
        packed = {key.lower(): term for key, term in table.terms.items()}
        for column in table.columns:
            plain = terms.plain_term(table, spec, column, described.get(column.lower()))
            if (known := packed.get(column.lower())) is None:
                table.terms[column] = plain
            elif known.type != "flag" and not known.refers:
                known.codes, known.remark = plain.codes | known.codes, plain.remark
                known.joins = known.joins or plain.joins
                known.type = "text" if known.codes else known.type
        for key in ("name", "amount", "party"):
            with self._entry("tables", name, key):
                if (wanted := getattr(spec, key)) and wanted not in table.terms:
                    raise Unserved(f"the table has no term {wanted}")
        table.name, table.amount = table.terms.get(spec.name or ""), table.terms.get(spec.amount or "")
        with self._entry("tables", name, "choose"):
            if missing := set(spec.choose) - table.terms.keys():
                raise Unserved(f"the table has no term {min(missing)}")
            table.choose = tuple(table.terms[key] for key in spec.choose)
        table.party = table.terms.get(spec.party or "")
        table.show = tuple(table.terms[key] for key in spec.show if key in table.terms)
        with self._entry("tables", name, "prices"):
            table.prices = terms.prices(table, spec)

    def _coverage(self, table: Table) -> None:
        if not table.time:
            return
        source, time = source_of(table), table.time
        if table.shape == "spell":  # a standard that began late covers less than its table does
            source += f" WHERE {' AND '.join(f'({each.sql})' for each in table.defaults) or 'TRUE'}"
        days = source if table.shape == "spell" else _dates(table)
        [ends] = self.reader.scan(f"SELECT (SELECT MIN({time}) FROM {days}), (SELECT MAX({time}) FROM {days})")
        first, last = map(_day, ends)
        table.covers = (first, last) if first and last else None
        if table.shape in ("period", "list", "event"):
            counted = self.reader.scan(f"SELECT SUBSTR({time}, 1, 10), COUNT(*) FROM {source} GROUP BY 1")
            rows = {day: int(count or 0) for cell, count in counted if (day := _day(cell))}
            # Imported files cover whichever companies and periods the user wanted.
            enough = 0 if table.imported else _WELL_FILLED * max(rows.values(), default=0)
            filled = [day for day, count in rows.items() if count >= enough and (day.month, day.day) in _QUARTER_ENDS]
            if table.shape != "event" or 2 * sum(map(rows.__getitem__, filled)) > sum(rows.values()):
                table.periods = tuple(sorted(filled))

    def _kind(self, name: str, spec: KindSpec) -> Kind:
        master, described = self.catalog.tables.get(spec.table.lower()), self.packs.pack.tables.get(spec.table)
        if master is None or (described and described.view and not master.view):  # a stored table of the view's name
            raise Unserved(f"the database has no table {spec.table}")
        key, shown = as_sql(master, spec.key), as_sql(master, spec.name)
        require(master, key, shown, spec.where)
        days = self.catalog.tables.get((spec.days or "").lower())
        cells = self.reader.scan(f"SELECT DISTINCT {days.time} FROM {_dates(days)}") if days and days.time else []
        return Kind(
            id=name,
            label=labelled((spec.zh or name, spec.en or name)),
            table=master.id,
            where=spec.where,
            key=key,
            name=shown,
            full_name=sql_name(spec.full_name) if spec.full_name and spec.full_name in master.columns else shown,
            days=days.id if days else None,
            currency=Label(*spec.currency),
            priority=spec.priority,
            peers=next((term.id for term in self._all_terms() if term.id == spec.peers), None),
            staff=next((term.id for term in self._all_terms() if term.id == spec.staff), None),
            trading_days=tuple(sorted({day for (cell,) in cells if (day := _day(cell))})),
        )

    def _all_terms(self) -> Iterator[Term]:
        return (term for table in self.catalog.tables.values() for term in table.terms.values())

    def _joins(self, kind: str, link: Link) -> bool:
        found = self.catalog.kinds.get(kind)
        columns = self.catalog.tables[found.table].columns if found else ()
        return link.master.lower() in (sql_name(column).lower() for column in columns)


def _imported(reader: Reader) -> set[Cell]:
    try:
        return {name for (name,) in reader.scan("SELECT name FROM caiwen_tables")}
    except QueryError:  # there has been no import
        return set()


def _dates(table: Table) -> str:
    """Where the time must be worked out, only the distinct dates, which are far fewer than the rows."""
    read = terms.columns_in(table.time or "")
    columns = [sql_name(column) for column in table.columns if column.lower() in read]
    if "(" not in (table.time or "") or not columns:
        return source_of(table)
    return f"(SELECT DISTINCT {', '.join(columns)} FROM {source_of(table)}) AS dates"


def _day(cell: Cell) -> date | None:
    try:
        return date.fromisoformat(str(cell)[:10])
    except ValueError:
        return None
