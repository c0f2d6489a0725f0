"""A pack's named pieces of SQL and its dated tables of rules, written out as plain SQL for one database."""

import re
from contextlib import suppress

from sqlglot import exp

from caiwen.catalog.pack import Pack, Pair, PartSpec, RuleSpec, RulesSpec, TermSpec
from caiwen.catalog.reader import Reader
from caiwen.catalog.spelling import quoted
from caiwen.catalog.terms import Unserved, parsed
from caiwen.errors import QueryError

_MENTION = re.compile(r"\{(\w+)(?:@(\w+))?\}")


class Parts:
    def __init__(self, pack: Pack, reader: Reader) -> None:
        self.pack, self.reader = pack, reader
        self._found: dict[str, bool] = {}

    def filled(self, entry: TermSpec, table: str) -> TermSpec:
        """The entry with every part written out, and the notes of those parts after its own."""
        if not entry.sql or "{" not in entry.sql:
            return entry
        notes = [entry.note] if entry.note else []
        sql = self._written(entry.sql, table, notes, ())
        if sql == entry.sql:
            return entry
        if "{" not in sql:  # SQLite parses only so many brackets deep
            sql = _with_few_brackets(sql)
        said = list(dict.fromkeys(notes))
        note = ("；".join(each[0] for each in said), ". ".join(each[1] for each in said)) if said else None
        return entry.model_copy(update={"sql": sql, "note": note})

    def _written(self, sql: str, table: str, notes: list[Pair], within: tuple[str, ...]) -> str:
        def part(mention: re.Match[str]) -> str:
            name, row = mention.groups()
            if name == "table":
                return quoted(table)
            if name in within:
                raise ValueError(f"the part {name} is defined by itself")
            if name in self.pack.rules:
                inner = self._case(self.pack.rules[name])
            elif name in self.pack.parts:
                if (choice := self._choice(name)) is None:
                    raise Unserved(f"the database has nothing for the part {name}")
                inner = self._with_found(choice)
                notes.extend(filter(None, [choice.note]))
            else:
                return mention[0]
            inner = self._written(inner, table, notes, (*within, name))
            return f"({_of_row(inner, row) if row else inner})"

        return _MENTION.sub(part, sql)

    def _choice(self, name: str) -> PartSpec | None:
        return next((each for each in self.pack.parts[name] if not each.needs or self._finds(each.needs)), None)

    def _with_found(self, choice: PartSpec) -> str:
        """The values are written in, since questions cannot read the importer's own tables."""
        if not choice.needs or "{found}" not in choice.sql:
            return choice.sql
        values = (exp.convert(row[0]).sql(dialect="sqlite") for row in self.reader.scan(choice.needs))
        return choice.sql.replace("{found}", ", ".join(values))

    def _finds(self, select: str) -> bool:
        if select not in self._found:
            self._found[select] = False
            with suppress(QueryError):
                self._found[select] = bool(list(self.reader.scan(f"{select} LIMIT 1")))
        return self._found[select]

    def _case(self, rules: RulesSpec) -> str:
        """The last row that fits wins, so that a row in a user's pack overrides the built-in ones."""
        if unknown := {name for row in rules.rows.values() for name in row.when} - self.pack.parts.keys():
            raise ValueError(f"there is no part {min(unknown)}")
        rows = [row for row in reversed(rules.rows.values()) if all(map(self._choice, row.when))]
        return f"CASE {' '.join(_branch(row, rules.day) for row in rows)} END" if rows else "NULL"


def _branch(row: RuleSpec, day: str) -> str:
    tests = [f"{day} >= '{row.since}'"] if row.since else []
    tests += [f"{day} < '{row.before}'"] if row.before else []
    tests += [f"{{{name}}}" for name in row.when]
    return f"WHEN {' AND '.join(tests) or 'TRUE'} THEN {'NULL' if row.value is None else f'{row.value:g}'}"


def _of_row(sql: str, row: str) -> str:
    tree = parsed(sql)
    for column in tree.find_all(exp.Column):
        if not column.table:
            column.set("table", exp.to_identifier(row))
    return tree.sql(dialect="sqlite")


def _with_few_brackets(sql: str) -> str:
    tree = parsed(sql)
    for each in reversed(list(tree.find_all(exp.Paren, exp.Subquery))):
        inner = each.this
        alone = not isinstance(inner, exp.Binary | exp.Unary | exp.Predicate | exp.Select) or isinstance(
            inner, exp.Paren
        )
        chained = isinstance(inner, exp.And) and isinstance(each.parent, exp.And)
        if each.parent and not each.alias and (alone or chained) and not isinstance(each.parent, exp.In):
            each.replace(inner)
    return tree.sql(dialect="sqlite")
