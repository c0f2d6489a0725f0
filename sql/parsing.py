"""Text into a tree that holds exactly one query, made only of syntax that we know how to run.

sqlglot's stock dialects reshape calls while parsing, and lose what was written. Here a scalar call stays an
`exp.Anonymous` with its name and arguments. Aggregates, CAST, CASE, EXTRACT and TRIM keep sqlglot's own classes.
"""

# ruff: noqa: RUF012 (sqlglot is configured through class attributes)

import logging
from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate, pairwise
from typing import Any

from sqlglot import exp
from sqlglot.dialects.dialect import Dialect
from sqlglot.dialects.mysql import MySQL
from sqlglot.dialects.sqlite import SQLite
from sqlglot.errors import ParseError, SqlglotError
from sqlglot.parser import Parser
from sqlglot.parsers.mysql import MySQLParser
from sqlglot.parsers.sqlite import SQLiteParser
from sqlglot.tokenizer_core import Token, TokenType

from caiwen import limits
from caiwen.errors import QueryError
from caiwen.sql import vocabulary

WRITTEN = "written"
"""The key in `meta` for the author's text of a selected expression or of a type."""
DOUBLE_QUOTED = "double_quoted"
"""The key in `meta` that marks "this", which is a name if one is in scope, and otherwise a string."""

PIPES_ARE_NOT_OR = "|| joins text here; write OR between conditions."

_QUERY_STARTS = (TokenType.SELECT, TokenType.WITH, TokenType.L_PAREN)
_BEFORE_A_STRING = (TokenType.INTERVAL, TokenType.SEPARATOR, TokenType.ESCAPE, TokenType.DATE)

# sqlglot warns on stderr of things that we refuse in our own words.
logging.getLogger("sqlglot").addHandler(logging.NullHandler())


def _aggregate(name: str, kind: type[exp.Func]) -> Callable[[list[exp.Expr]], exp.Expr]:
    def build(arguments: list[exp.Expr]) -> exp.Expr:
        if len(arguments) == 1 or (kind is exp.Count and not arguments):
            return kind(this=arguments[0] if arguments else exp.Star())
        if len(arguments) > 1 and kind in (exp.Min, exp.Max):  # SQLite's scalar form
            return exp.Anonymous(this=name, expressions=arguments)
        raise QueryError(f"{name}() takes one argument.")

    return build


_CALLS: dict[str, Any] = {name: _aggregate(name, kind) for name, kind in vocabulary.AGGREGATES.items()}


class _CallsAreNotTypes(Parser):
    def _parse_types(self, check_func: bool = False, *args: Any, **kwargs: Any) -> exp.Expr | None:
        # sqlglot would try DATE(...) as a type first, which doubles the time at each level of nesting.
        if check_func and self._next.token_type == TokenType.L_PAREN:
            return None
        return super()._parse_types(check_func, *args, **kwargs)


class _MySqlParser(_CallsAreNotTypes, MySQLParser):
    VALUES_FOLLOWED_BY_PAREN = True
    FUNC_TOKENS = MySQLParser.FUNC_TOKENS - {TokenType.VALUES}
    FUNCTIONS = _CALLS
    FUNCTION_PARSERS = {
        **{name: MySQLParser.FUNCTION_PARSERS[name] for name in ("CAST", "CONVERT", "EXTRACT", "TRIM")},
        "GROUP_CONCAT": lambda self: self._group_concat(),
        "POSITION": lambda self: self._worded("LOCATE", "IN"),
        "SUBSTR": lambda self: self._worded("SUBSTR", "FROM", "FOR"),
        "SUBSTRING": lambda self: self._worded("SUBSTR", "FROM", "FOR"),
        "TIMESTAMPADD": lambda self: self._with_unit("TIMESTAMPADD"),
        "TIMESTAMPDIFF": lambda self: self._with_unit("TIMESTAMPDIFF"),
    }
    NO_PAREN_FUNCTION_PARSERS = {name: MySQLParser.NO_PAREN_FUNCTION_PARSERS[name] for name in ("ANY", "CASE")}
    DISJUNCTION = {TokenType.OR: exp.Or}
    EXPONENT = {**MySQLParser.EXPONENT, TokenType.DPIPE: exp.DPipe}  # binds tightest, as in SQLite

    def _parse_projections(self) -> tuple[list[exp.Expr], None]:
        return self._parse_csv(lambda: self._as_written(self._parse_expression)), None

    def _parse_types(self, *args: Any, **kwargs: Any) -> exp.Expr | None:
        parse_types = super()._parse_types
        return self._as_written(lambda: parse_types(*args, **kwargs))

    def _as_written(self, parse: Callable[[], exp.Expr | None]) -> exp.Expr | None:
        first = self._curr
        node = parse()
        if node:
            node.meta[WRITTEN] = self.sql[first.start : self._prev.end + 1]
        return node

    def _worded(self, name: str, *words: str) -> exp.Expr:
        arguments = self._parse_csv(self._parse_bitwise)
        for word in words:
            if self._match_text_seq(word):
                arguments += self._parse_csv(self._parse_bitwise)
        return exp.Anonymous(this=name, expressions=arguments)

    def _with_unit(self, name: str) -> exp.Expr:
        unit = exp.Literal.string(self._curr.text.upper())
        self._advance()
        self._match(TokenType.COMMA)
        return exp.Anonymous(this=name, expressions=[unit, *self._parse_csv(self._parse_disjunction)])

    def _group_concat(self) -> exp.Expr:
        distinct = self._match(TokenType.DISTINCT)
        values = self._parse_csv(self._parse_disjunction)
        if not values:
            self.raise_error("Expected a value")
        order = self._parse_order()
        separator = self._parse_string() if self._match(TokenType.SEPARATOR) else None
        if len(values) == 2 and values[1].is_string and not separator:  # SQLite's form
            separator = values.pop()
        value: exp.Expr = values[0] if len(values) == 1 else exp.Anonymous(this="CONCAT", expressions=values)
        if distinct:
            value = exp.Distinct(expressions=[value])
        if order:
            order.set("this", value)
        return exp.GroupConcat(this=order or value, separator=separator)


class _SqliteParser(_CallsAreNotTypes, SQLiteParser):
    FUNCTIONS = _CALLS
    FUNCTION_PARSERS = {name: SQLiteParser.FUNCTION_PARSERS[name] for name in ("CAST",)}
    NO_PAREN_FUNCTION_PARSERS = {"CASE": SQLiteParser.NO_PAREN_FUNCTION_PARSERS["CASE"]}


class _Authored(MySQL):
    Parser = _MySqlParser

    class Tokenizer(MySQL.Tokenizer):
        IDENTIFIERS = ["`", ("[", "]")]


class _AuthoredWithoutEscapes(_Authored):
    class Tokenizer(_Authored.Tokenizer):
        STRING_ESCAPES = ["'", '"']
        DROP_UNKNOWN_ESCAPES = False


class _Native(SQLite):
    Parser = _SqliteParser


def parse(statement: str, *, native: bool = False) -> exp.Expression:
    """The tree as written. `native` reads strictly SQLite, as our compiler writes it; otherwise MySQL comes first."""
    if len(statement) > limits.STATEMENT_CHARACTERS:
        raise QueryError(f"The statement is longer than {limits.STATEMENT_CHARACTERS:,} characters.")
    if "\0" in statement or statement != statement.encode(errors="replace").decode():
        raise QueryError("The statement holds a character that is not text.")
    try:
        tree = _read(statement, _Native() if native else _Authored())
    except QueryError:
        if native or "\\'" not in statement:
            raise
        tree = _read(statement, _AuthoredWithoutEscapes())  # SQLite's ESCAPE '\'
    _check_depth(tree)
    vocabulary.check_syntax(tree)
    for membership in list(tree.find_all(exp.In)):
        if isinstance(table := membership.args.get("field"), exp.Column):  # SQLite's `x IN table`
            membership.set("field", None)
            membership.set("query", exp.select("*").from_(exp.Table(this=table.this)).subquery())
    if not native:
        for identifier in tree.find_all(exp.Identifier):
            with suppress(KeyError):
                identifier.meta[DOUBLE_QUOTED] = statement[identifier.meta["start"]] == '"'
    return tree


def _read(statement: str, dialect: Dialect) -> exp.Expression:
    try:
        tokens = _one_statement(dialect.tokenize(statement))
        for before, token in pairwise(tokens):
            quoted = token.token_type == TokenType.STRING and statement[token.start] == '"'
            if quoted and before.token_type not in _BEFORE_A_STRING:
                token.token_type = TokenType.IDENTIFIER
        tree = dialect.parser().parse(tokens, statement)[0]
    except RecursionError:
        raise QueryError("The statement is nested too deeply.") from None
    except ParseError as error:
        where = error.errors[0] if error.errors else {}
        if "recursion depth" in str(where.get("description")):
            raise QueryError("The statement is nested too deeply.") from None
        near = " ".join(f"{where.get('highlight') or ''}{where.get('end_context') or ''}".split())[:40]
        if near.startswith("||"):
            raise QueryError(PIPES_ARE_NOT_OR) from None
        raise QueryError(f"The SQL has a syntax error near '{near}' on line {where.get('line') or 1}.") from None
    except SqlglotError:
        raise QueryError("The SQL has a quote or a comment that is not closed.") from None
    except (AttributeError, IndexError, KeyError, TypeError, ValueError):  # sqlglot trips on some malformed input
        raise QueryError("The SQL has a syntax error.") from None
    if not isinstance(tree, exp.Select | exp.SetOperation | exp.Subquery):
        raise QueryError("Only a query that reads data (SELECT, WITH, UNION) can run.")
    return tree


def _one_statement(tokens: list[Token]) -> list[Token]:
    while tokens and tokens[-1].token_type == TokenType.SEMICOLON:
        tokens.pop()
    if not tokens:
        raise QueryError("The statement is empty.")
    if tokens[0].token_type not in _QUERY_STARTS:
        raise QueryError(f"Only a query that reads data (SELECT, WITH, UNION) can run, not {tokens[0].text[:20]}.")
    if any(token.token_type == TokenType.SEMICOLON for token in tokens):
        raise QueryError("Only one statement can run at a time; combine them with WITH or a subquery.")
    steps = {TokenType.L_PAREN: 1, TokenType.R_PAREN: -1}
    if max(accumulate(steps.get(token.token_type, 0) for token in tokens)) > limits.STATEMENT_PARENTHESES:
        raise QueryError(f"The statement has parentheses nested more than {limits.STATEMENT_PARENTHESES} deep.")
    return tokens


def _check_depth(tree: exp.Expr) -> None:
    level = [tree]
    for _ in range(limits.STATEMENT_DEPTH):
        level = [child for node in level for child in node.iter_expressions()]
        if not level:
            return
    raise QueryError(f"The statement is nested more than {limits.STATEMENT_DEPTH} levels deep.")
