"""BULL's dev questions as caiwen's own inputs: an empty database that no pack describes, its dictionary, and gold."""

import json
import re
import sqlite3
from contextlib import closing

import openpyxl
import sqlglot
from sqlglot import exp

PREFIX = "b_"  # some of its tables have the names of the built-in pack's


def build(folder, target):
    """Writes NAME.db and NAME.xlsx for each database. Returns NAME -> table -> columns, in lower case."""
    schemas = {}
    for info in json.loads((folder / "cn/db_info.json").read_text(encoding="utf-8")):
        book, name = openpyxl.Workbook(), info["db_name"]
        titles, labels = book.active, book.create_sheet()
        titles.append(["表英文", "表中文"])
        labels.append(["table_name", "column_name", "column_description"])
        for table, title in info["table_name"]:
            titles.append([PREFIX + table, title])
        with closing(sqlite3.connect(target / f"{name}.db")) as db:
            for each in info["column_info"]:
                table = each["table"]
                columns = list(zip(each["columns"], each["columnType_sqlite3"], each["column_chiName"], strict=True))[
                    1:
                ]
                lines = [f'"{column}" {type}' for column, type, _ in columns]
                for (parent, key), (child, column) in info["table_rel"]:
                    if child == table and column in each["columns"]:
                        lines.append(f"FOREIGN KEY ({column}) REFERENCES {PREFIX}{parent} ({key})")
                db.execute(f"CREATE TABLE {PREFIX}{table} ({', '.join(lines)})")
                for column, _, label in columns:
                    labels.append([PREFIX + table, column, label])
                schemas.setdefault(name, {})[table.lower()] = {column.lower() for column, _, _ in columns}
        book.save(target / f"{name}.xlsx")
    return schemas


def gold_columns(sql, schema):
    """The table.column names that a query reads."""
    mended = re.sub(r"(?<=[a-z])'(?=[a-z])", "", sql.lower())  # the English gold has 'Xi'an', and a stray quote
    mended = mended if mended.count("'") % 2 == 0 else mended.rstrip("'")
    tree = sqlglot.parse_one(mended, dialect="sqlite", error_level=sqlglot.ErrorLevel.IGNORE)
    tables = [each for each in tree.find_all(exp.Table) if each.name in schema]
    return {
        f"{PREFIX}{table.name}.{column.name}"
        for column in tree.find_all(exp.Column)
        for table in tables
        if column.name in schema[table.name] and column.table in ("", table.alias, table.name)
    }
