"""A table's columns as a pack's terms."""

import re

from caiwen.catalog.guessing.headers import Lenders, header, knowledge, worded
from caiwen.catalog.guessing.samples import Column, Sample
from caiwen.catalog.guessing.shapes import Layout
from caiwen.catalog.guessing.writing import Entry
from caiwen.catalog.pack import Over
from caiwen.catalog.spelling import literal
from caiwen.catalog.terms import columns_in
from caiwen.catalog.words import is_chinese, word_key


class Terms:
    """`lenders` is given for things `like` a built-in kind. With `modest`, no stored value is a word by itself."""

    def __init__(
        self, sample: Sample, layout: Layout, lenders: Lenders | None, like: str | None, *, modest: bool
    ) -> None:
        self.like = like
        self.sample, self.layout, self.lenders, self.modest = sample, layout, lenders, modest
        self._borrowed: dict[str, str] = {}  # a built-in term -> the SQL of the column that is it

    def entry(self, column: Column, *, names_a_thing: bool) -> Entry:
        text = column.header.text
        twins = [each for each in self.sample.columns if word_key(each.header.text) == word_key(text)]
        if len(twins) > 1:
            text = f"{text} {column.header.written_unit}".strip()
        short = text.removesuffix("名称") if column.is_text and len(text) > 4 else text
        entry = Entry(worded(text, short))
        if len(twins) == 1 and (like := self._like(column)):
            entry["like"] = like
        if column.is_date:
            self._date(column, entry)
        elif column.is_measure:
            self._measure(column, entry)
        elif column.numbers and column.storage == "number":
            entry["unit"] = "id"
        elif column.is_text or column.is_key or column.numbers:
            entry["type"] = "text"
            if not names_a_thing and not column.numbers:
                brief = all(len(str(value)) < 3 for value in column.values) and not is_chinese(str(column.values))
                entry["values"] = "local" if self.modest or brief else "global"
                classes = len(column.values) < self.sample.size and not column.header.says("name", "key", "version")
                entry |= {"groups": True} if classes and self.layout.shape in ("event", "list") else {}
        elif column.storage == "number" and column.values or _mostly_numbers(column):
            return Entry({}, "numbers mixed with text, so left without words")
        return entry

    def prices(self, columns: dict[str, Entry]) -> dict[str, str]:
        """The columns that are like those that indicators are computed from."""
        tables = self.lenders.pack.tables if self.lenders and self.layout.shape == "daily" else {}
        parts = {f"{name}.{key}": part for name, table in tables.items() for part, key in table.prices or ()}
        found = {parts[entry["like"]]: name for name, entry in columns.items() if entry.get("like") in parts}
        return found if "close" in found else {}

    def derived(self) -> tuple[dict[str, Entry], dict[str, Entry]]:
        """The columns, then the conditions, that follow from those borrowed."""
        columns, conditions = dict[str, Entry](), dict[str, Entry]()
        for table, keys in knowledge()["derived"].items() if self.lenders and self.layout.shape == "daily" else ():
            assert self.lenders
            own = {id.partition(".")[2].lower(): sql for id, sql in self._borrowed.items() if id.startswith(table)}
            for key in (key for key in keys if f"{table}.{key}" not in self._borrowed and not self.sample.column(key)):
                lender = self.lenders.term(f"{table}.{key}")
                sql = (lender.sql or "").replace("{window}", lender.windows.get("1d", ""))
                if columns_in(sql) <= own.keys():
                    parts = re.split(r"(\w+)", sql)
                    entry = Entry(like=f"{table}.{key}", sql="".join(own.get(part.lower(), part) for part in parts))
                    entry |= {name: value for name in ("unit", "over") if (value := getattr(lender, name))}
                    (conditions if key in self.lenders.pack.tables[table].conditions else columns)[key] = entry
        return columns, conditions

    def _like(self, column: Column) -> str | None:
        like = self.lenders and self.lenders.find(column.header.text, self.layout.shape, self.like)
        if not self.lenders or not like or like in self._borrowed:
            return None
        lender = self.lenders.term(like)
        if column.is_measure != bool(
            lender.unit or lender.over or self.lenders.pack.tables[like.partition(".")[0]].over
        ):
            return None
        if lender.note:  # its words mean something narrower there
            return None
        self._borrowed[like] = column.sql
        return like

    def _date(self, column: Column, entry: Entry) -> None:
        timing = column in (self.layout.time, self.layout.until)
        if column.form == "YYYY" and not timing:
            entry["unit"] = "id"
            return
        entry |= {"stored": column.form} if column.form else {} if column.storage == "date" else {"type": "date"}
        verb = column.header.without("dated")
        if (
            len(verb) > 1
            and verb != column.header.text.lower()
            and "like" not in entry
            and column is not self.layout.time
        ):
            past = verb if verb.endswith("ed") else f"{verb.removesuffix('e')}ed"
            entry["verbs"] = [verb, ""] if is_chinese(verb) else ["", past]

    def _measure(self, column: Column, entry: Entry) -> None:
        said, sql = column.header, _as_number(column)
        lender = self.lenders.term(entry["like"]) if self.lenders and "like" in entry else None
        priced = lender is not None and self.layout.shape == "daily" and lender.unit == "money" and lender.over != "sum"
        if priced and min(column.numbers) == 0:
            sql = f"NULLIF({sql}, 0)"
            entry.why.append("0 is taken as no trade")
        if said.scale != 1:
            sql = f"({sql} * {said.scale})"
        if sql != column.sql or column.storage != "number":
            entry |= {"sql": sql, "type": "number"}
        if lender:
            self._borrowed[entry["like"]] = sql
        marked = any(str(value).strip().endswith("%") for value in column.values)
        if unit := "percent" if marked else said.unit:
            entry["unit"] = unit
        elif said.says("percent") and 5 < max(map(abs, column.numbers)) <= 100.5:
            entry["unit"] = "percent"
            entry.why.append("percent, by its range")
        elif said.written_unit:
            zh, en = (f"，已乘以{said.scale}", f", and multiplied by {said.scale}") if said.scale != 1 else ("", "")
            entry["note"] = [
                f"{said.text}以{said.written_unit}存储{zh}",
                f"{said.text} is stored in {said.written_unit}{en}",
            ]
        elif said.says("rate") and max(map(abs, column.numbers)) <= 1:
            entry.why.append("unit: fraction or percent?")
        if over := self._over(column, lender.over if lender else None, entry.get("unit")):
            entry["over"] = over

    def _over(self, column: Column, borrowed: Over | None, unit: str | None) -> Over | None:
        said, layout = column.header, self.layout
        flows = said.says("flow") and not said.says("level", "rate") and unit != "percent"
        flows = flows and not header(self.sample.name).says("level")  # a quantity, in a table of holdings
        if layout.shape == "daily" and borrowed:
            return borrowed if borrowed != "return" or unit == "percent" else None
        if layout.shape == "period":
            return "ytd" if column in layout.cumulative or (flows and (layout.cumulative or layout.yearly)) else None
        if layout.shape == "list" and not layout.yearly:
            return "last" if said.says("holding") and not said.says("rate") else None

        return "sum" if flows and layout.shape in ("daily", "event", "list") and column not in layout.doubtful else None


def _as_number(column: Column) -> str:
    texts = [value for value in column.values if isinstance(value, str)]
    sql = column.sql
    if not texts and not column.blanks:
        return sql
    for blank in column.blanks:
        sql = f"NULLIF({sql}, {literal(blank)})"
    for mark in ",%":
        sql = f"REPLACE({sql}, '{mark}', '')" if any(mark in text for text in texts) else sql
    return f"CAST({sql} AS REAL)" if "" in column.blanks else f"CAST(NULLIF({sql}, '') AS REAL)"


def _mostly_numbers(column: Column) -> bool:
    return 2 * sum(bool(re.fullmatch(r"[-\d.,%]+", str(value))) for value in column.values) > len(column.values)
