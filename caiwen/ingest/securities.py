"""The master tables: one row, and one key, for each security that any file mentions."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlite_utils import Database

from caiwen.catalog.words import is_chinese, normalise
from caiwen.errors import InputError
from caiwen.ingest.codes import Code, Kind, parse_code
from caiwen.ingest.database import columns_of

MASTERS: dict[Kind, str] = {"share": "secumain", "hk": "hk_secumain", "us": "us_secumain", "asset": "assets"}
_COLUMNS = {"InnerCode": int, "CompanyCode": int, "SecuCode": str, "SecuAbbr": str}
_A_SHARE_COLUMNS = {"SecuCategory": int, "SecuMarket": int, "ListedSector": int}
_EXCHANGES = {"SH": 83, "SZ": 90, "BJ": 18}
_BOARDS = {"68": 7, "30": 6}
_DAY_MARK = re.compile(r"^(XD|XR|DR|N|C)(?=[一-鿿])")  # worn for a few days, by a name that is cut to make room


class UnknownCode(InputError):
    """A file gives no code, and no stored security has the name that it gives."""


class Security(NamedTuple):
    kind: Kind
    code: str
    key: int
    company: int


def register(db: Database, code: str, *, name: str | None = None, full_name: str | None = None) -> Security:
    return Securities(db).add(parse_code(code), name, full_name)


def is_marked(name: str) -> bool:
    return bool(_DAY_MARK.match(name))


def tidy(name: str) -> str:
    text = normalise(name).strip()
    return _DAY_MARK.sub("", text.replace(" ", "")) if is_chinese(text) else text


class Securities:
    """It remembers the tables' columns, so make a new one after a rollback."""

    def __init__(self, db: Database) -> None:
        self.db = db
        self.added = 0
        self.changed = False
        self._columns: dict[str, set[str]] = {}
        self._last_key: int | None = None

    def add(self, code: Code, name: str | None = None, full_name: str | None = None, rename: bool = False) -> Security:
        """A second name is kept as one that the security is also found by, unless `rename` puts it first."""
        row = self._stored(code) or self._inserted(code)
        security = Security(code.kind, code.text, row["InnerCode"], row.get("CompanyCode") or row["InnerCode"])
        changes = {"ChiName": normalise(full_name)} if full_name and not row.get("ChiName") else {}
        old, new = row["SecuAbbr"], tidy(name or "")
        if new and new != old:
            if rename or old in (None, code.text):
                changes["SecuAbbr"], new = new, old
            others = (row.get("OtherNames") or "").split("、")
            if new not in (None, code.text, *others):
                changes["OtherNames"] = "、".join(filter(None, [*others, new]))
        self.describe(security, changes)
        return security

    def describe(self, security: Security, facts: Mapping[str, Any]) -> None:
        if facts:
            table = self._master(security.kind, {column: type(value) for column, value in facts.items()})
            changes = ", ".join(f"{column} = :{column}" for column in facts)
            differs = " OR ".join(f"{column} IS NOT :{column}" for column in facts)
            update = f"UPDATE {table} SET {changes} WHERE InnerCode = :key AND ({differs})"
            self.changed |= self.db.execute(update, {**facts, "key": security.key}).rowcount > 0

    def named(self, name: str) -> Code:
        """The one stored security with this short name."""
        found = [
            parse_code(code, "other" if kind == "asset" else None)
            for kind, table in MASTERS.items()
            if self._columns_of(table)
            for (code,) in self.db.execute(f"SELECT SecuCode FROM {table} WHERE SecuAbbr = ?", [tidy(name)])
        ]
        if len(found) != 1:
            raise UnknownCode(f"the code of {name[:40]!r} is not known; give it with --code, or import a stock list")
        return found[0]

    def ensure(self, kind: Kind) -> None:
        self._master(kind, {})

    def _stored(self, code: Code) -> dict[str, Any] | None:
        table = self._master(code.kind, {})
        only_shares = "AND SecuCategory = 1" if code.kind == "share" else ""
        return next(self.db.query(f"SELECT * FROM {table} WHERE SecuCode = ? {only_shares}", [code.text]), None)

    def _inserted(self, code: Code) -> dict[str, Any]:
        key, self.added, self.changed = self._new_key(), self.added + 1, True
        row: dict[str, Any] = {"InnerCode": key, "CompanyCode": key, "SecuCode": code.text, "SecuAbbr": code.text}
        if code.kind == "share":
            board = 8 if code.exchange == "BJ" else _BOARDS.get(code.text[:2], 1)
            row |= {"SecuCategory": 1, "SecuMarket": _EXCHANGES[code.exchange], "ListedSector": board}
        elif code.kind == "asset" and code.exchange and not code.text.startswith("000"):  # 000001 is also a share
            self._master("asset", {"ShortCode": str})
            row["ShortCode"] = code.text[:6]
        marks = ", ".join("?" * len(row))
        self.db.execute(f"INSERT INTO {MASTERS[code.kind]} ({', '.join(row)}) VALUES ({marks})", list(row.values()))
        return row

    def _new_key(self) -> int:
        """Unique across the masters, since they share the table of bars."""
        if self._last_key is None:
            self._last_key = max(
                int(self.db.execute(f"SELECT MAX({column}) FROM {table}").fetchone()[0] or 0)
                for table in MASTERS.values()
                for column in ("InnerCode", "CompanyCode")
                if column.lower() in self._columns_of(table)
            )
        self._last_key += 1
        return self._last_key

    def _master(self, kind: Kind, wanted: Mapping[str, type]) -> str:
        name = MASTERS[kind]
        needed = _COLUMNS | (_A_SHARE_COLUMNS if kind == "share" else {})
        if not self._columns_of(name):
            table = self.db.create_table(name, dict(needed), pk="InnerCode")
            table.create_index(["SecuCode"])
            table.create_index(["CompanyCode"])
        if lacking := [column for column in needed if column.lower() not in self._columns_of(name)]:
            raise InputError(f"the database's own table {name} has no column {lacking[0]}; import into another file")
        for column, storage in wanted.items():
            if column.lower() not in self._columns[name]:
                self.db.table(name).add_column(column, storage)
                self._columns[name].add(column.lower())
        return name

    def _columns_of(self, table: str) -> set[str]:
        if not self._columns.get(table):
            self._columns[table] = columns_of(self.db, table)
        return self._columns[table]
