"""The syntax and the functions that a statement may use. Everything else is refused."""

from collections.abc import Collection

from rapidfuzz import fuzz, process
from sqlglot import exp

from caiwen import formula
from caiwen.errors import QueryError
from caiwen.sql import functions

AGGREGATES: dict[str, type[exp.Func]] = {
    "AVG": exp.Avg,
    "COUNT": exp.Count,
    "MAX": exp.Max,
    "MEDIAN": exp.Median,
    "MIN": exp.Min,
    "STD": exp.StddevPop,
    "STDDEV": exp.StddevPop,
    "STDDEV_POP": exp.StddevPop,
    "STDDEV_SAMP": exp.StddevSamp,
    "SUM": exp.Sum,
    "VARIANCE": exp.VariancePop,
    "VAR_POP": exp.VariancePop,
    "VAR_SAMP": exp.Variance,
}
OTHER_AGGREGATES = {"GROUP_CONCAT", "JSON_GROUP_ARRAY", "JSON_GROUP_OBJECT", "MYSQL_GROUP_CONCAT", "TOTAL"}
TABLE_FUNCTIONS = {"JSON_EACH", "JSON_TREE"}


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


SQLITE_NUMERIC = words("""
    ABS ACOS ASIN ATAN ATAN2 CEIL CEILING COS CUME_DIST DEGREES DENSE_RANK EXP FLOOR INDICATOR INSTR JSON_ARRAY_LENGTH
    JSON_VALID JULIANDAY LENGTH LN LOG LOG10 LOG2 MOD NTILE PERCENT_RANK PI POW POWER RADIANS RANDOM RANK ROUND
    ROW_NUMBER SIGN SIN SQRT TAN TOTAL TRUNC UNICODE UNIXEPOCH""")
SQLITE_TEXTUAL = words("""
    CHAR FORMAT GROUP_CONCAT HEX LOWER LTRIM PRINTF QUOTE REPLACE RTRIM STRFTIME SUBSTR SUBSTRING TIME TRIM TYPEOF
    UPPER""")
SQLITE_FUNCTIONS = words("""
    COALESCE DATE DATETIME FIRST_VALUE GLOB IFNULL IIF JSON JSON_ARRAY JSON_EXTRACT JSON_OBJECT JSON_TYPE LAG LAST_VALUE
    LEAD LIKE LIKELY MAX MIN NTH_VALUE NULLIF UNLIKELY
    """).union(SQLITE_NUMERIC, SQLITE_TEXTUAL, OTHER_AGGREGATES, TABLE_FUNCTIONS, functions.SCALARS)

_SYNTAX = words("""
    Add Alias All And Anonymous Any Between BitwiseAnd BitwiseLeftShift BitwiseNot BitwiseOr BitwiseRightShift Boolean
    Case Cast Collate Column CTE CurrentDate CurrentTime CurrentTimestamp DataType DataTypeParam Distinct Div DPipe EQ
    Escape Except Exists Extract Filter From Glob Group GroupConcat GT GTE Having HexString Identifier If ILike In
    IndexTableHint IntDiv Intersect Interval Is Join JSONExtract JSONExtractScalar JSONPath JSONPathKey JSONPathRoot
    JSONPathSubscript Like Limit Literal LT LTE Mod Mul National Neg NEQ Not Null NullSafeEQ NullSafeNEQ Offset Or Order
    Ordered Paren Pos RegexpLike Select Star Sub Subquery Table TableAlias Trim Tuple Union Values Var Where Window
    WindowSpec With Xor""") | {kind.__name__ for kind in AGGREGATES.values()}

_NO_VARIABLES = "Variables and parameters are not supported; write the value, or use a window function such as LAG()."
_NO_SUBTOTALS = "ROLLUP and CUBE are not supported; add the totals with UNION ALL."
_SYNTAX_ADVICE = {
    "BitwiseXor": "The ^ operator is not supported; for a power write POWER(x, y).",
    "Cube": _NO_SUBTOTALS,
    "Fetch": "FETCH is not supported; write LIMIT.",
    "Into": "SELECT ... INTO writes, and only a query that reads data can run.",
    "Lateral": "LATERAL is not supported; use a correlated subquery or a window function.",
    "Lock": "A query cannot lock rows; remove FOR UPDATE or FOR SHARE.",
    "Parameter": _NO_VARIABLES,
    "Placeholder": _NO_VARIABLES,
    "PropertyEQ": _NO_VARIABLES,
    "Qualify": "QUALIFY is not supported; filter the window function in an outer query.",
    "Rollup": _NO_SUBTOTALS,
    "SessionParameter": _NO_VARIABLES,
}
_FUNCTION_ADVICE = {
    "DATEADD": "DATE_ADD(d, INTERVAL n DAY)",
    "DATEPART": "YEAR(d), MONTH(d) or DAY(d)",
    "DATE_TRUNC": "DATE_FORMAT(d, '%Y-%m-01')",
    "FROM_UNIXTIME": "DATETIME(n, 'unixepoch')",
    "GETDATE": "NOW()",
    "LEN": "CHAR_LENGTH(s)",
    "NVL": "IFNULL(x, y)",
    "PERCENTILE_CONT": "MEDIAN(x) or PERCENT_RANK()",
    "STRING_AGG": "GROUP_CONCAT(x SEPARATOR ',')",
    "TO_CHAR": "DATE_FORMAT(d, format)",
    "TO_DATE": "STR_TO_DATE(s, format)",
    "UNIX_TIMESTAMP": "TIMESTAMPDIFF(SECOND, a, b)",
}


def function_name(node: exp.Expr | None) -> str:
    """The upper-case name of a scalar call, and "" for any other node."""
    return node.name.upper() if isinstance(node, exp.Anonymous) else ""


def is_aggregate(node: exp.Expr) -> bool:
    """Whether the node folds a group into one value. The same call with OVER does not."""
    if not isinstance(node, exp.AggFunc) and function_name(node) not in OTHER_AGGREGATES:
        return False
    call = node.parent if isinstance(node.parent, exp.Filter) else node
    return not (isinstance(call.parent, exp.Window) and call.arg_key == "this")


def check_syntax(tree: exp.Expr) -> None:
    for node in tree.walk():
        kind = type(node).__name__
        if kind not in _SYNTAX:
            shown = node.sql(dialect="mysql")[:60].strip() or kind
            raise QueryError(_SYNTAX_ADVICE.get(kind, f"'{shown}' is not supported; write a plain SELECT without it."))


def check_functions(tree: exp.Expr, allowed: Collection[str]) -> None:
    for call in tree.find_all(exp.Anonymous):
        name = call.name.upper()
        if name in _FUNCTION_ADVICE:
            raise QueryError(f"The function {name}() is not available; write {_FUNCTION_ADVICE[name]}.")
        if name == "INDICATOR":
            _check_indicator(call)
        if name not in allowed:
            public = sorted(each for each in (*allowed, *AGGREGATES) if not each.startswith("MYSQL_"))
            raise QueryError(f"The function {name}() is not available{did_you_mean(name, public)}")


def _check_indicator(call: exp.Anonymous) -> None:
    if len(call.expressions) != 4 or not all(each.is_string for each in call.expressions[:2]):
        raise QueryError("Write INDICATOR('formula', 'table of prices', key, day), with the first two in quotes.")
    formula.parse(call.expressions[0].name)


def did_you_mean(name: str, known: Collection[str]) -> str:
    """The end of a sentence: the closest names as a question, or else a full stop."""
    close = process.extract(name, list(known), scorer=fuzz.ratio, processor=str.lower, score_cutoff=65, limit=3)
    names = [each for each, score, _ in close if score >= close[0][1] - 10]
    return f"; did you mean {' or '.join(names)}?" if names else "."
