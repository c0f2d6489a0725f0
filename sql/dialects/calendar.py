"""Date functions whose modifiers, units or patterns must be read to be translated."""

import re

from caiwen.sql.dialects.dialect import DATES, Dialect, Sql, whole
from caiwen.sql.runtime import dates
from caiwen.sql.vocabulary import words

_STEPS = {
    "YEAR": ("months", 12),
    "QUARTER": ("months", 3),
    "MONTH": ("months", 1),
    "WEEK": ("days", 7),
    "DAY": ("days", 1),
    "HOUR": ("seconds", 3600),
    "MINUTE": ("seconds", 60),
    "SECOND": ("seconds", 1),
}
_SECONDS_IN_A_DAY = 86_400
_FROM_STRFTIME = {"Y": "Y", "m": "m", "d": "d", "H": "H", "M": "i", "S": "s", "j": "j", "w": "w", "%": "%"}
_TO_CHAR = dict(
    pair.split("=")
    for pair in words("""
        Y=YYYY y=YY m=MM c=FMMM M=FMMonth b=Mon d=DD e=FMDD j=DDD D=FMDDth W=FMDay a=Dy v=IW x=IYYY
        H=HH24 k=FMHH24 h=HH12 I=HH12 l=FMHH12 i=MI s=SS S=SS f=US p=AM T=HH24:MI:SS %=%""")
)


def function(dialect: Dialect, name: str, arguments: list[Sql]) -> Sql | None:
    match name, arguments:
        case "DATE" | "DATETIME", [value, *modifiers]:
            return dialect.convert(_modified(dialect, value, modifiers), "day" if name == "DATE" else "time")
        case "JULIANDAY", [value, *modifiers]:
            return dialect.call(name, _modified(dialect, value, modifiers))
        case "TIME", [value, *modifiers]:
            return _formatted(dialect, "format date", _modified(dialect, value, modifiers), "%T")
        case "STRFTIME", [Sql(literal=str(pattern)), value, *modifiers]:
            if not set(re.findall("%(.?)", pattern)) <= set(_FROM_STRFTIME):
                raise dialect.lacks(f"STRFTIME('{pattern}')")
            pattern = re.sub("%(.)", lambda part: f"%{_FROM_STRFTIME[part[1]]}", pattern)
            return _formatted(dialect, "format date", _modified(dialect, value, modifiers), pattern)
        case "MYSQL_DATE_FORMAT", [value, Sql(literal=str(pattern))]:
            return _formatted(dialect, "format date", value, pattern)
        case "MYSQL_STR_TO_DATE", [value, Sql(literal=str(pattern))]:
            if value.literal is not None:
                day = dates.FUNCTIONS["STR_TO_DATE"](value.literal, pattern)
                parsed = dialect.call("null time") if day is None else dialect.string(str(day))
            else:
                parsed = _formatted(dialect, "parse date", value, pattern)
            return dialect.convert(parsed, "time" if dates.shows_time(pattern) else "day")
        case "MYSQL_PADDED_DATE", [value] if value.type != "real":
            return value if value.type in DATES or value.literal else dialect.convert(value, "time")
        case "MYSQL_SHORTEST_SPELLING", [value]:
            return dialect.call("strip", value, dialect.string("( 00:00)?:00([.]0*)?$"))
        case "MYSQL_LONGEST_SPELLING", [value]:
            return dialect.call("joined", dialect.call("part", value, whole(1), whole(19)), dialect.string(".999999"))
        case "MYSQL_DATE_ADD", [value, amount, Sql(literal=str(unit))] if unit in _STEPS:
            moved = _moved(dialect, value, dialect.convert(amount, "int"), unit)
            if value.type == "text" and value.literal is None:  # spelt like the others of its column
                size = len("2020-01-01 00:00:00" if unit in dates.CLOCK_UNITS else "2020-01-01")
                rest = dialect.call("part", value, whole(size + 1))
                return dialect.call("joined", dialect.call("part", moved, whole(1), whole(size)), rest)
            is_day = value.type == "day" or (value.literal is not None and not dates.has_time(value.literal))
            return dialect.convert(moved, "day") if is_day and unit not in dates.CLOCK_UNITS else moved
        case "MYSQL_TIMESTAMPDIFF", [Sql(literal=str(unit)), start, end] if unit in _STEPS:
            step, size = _STEPS[unit]
            span = dialect.call("months between" if step == "months" else "seconds between", start, end)
            return dialect.call("whole quotient", span, whole(size * (_SECONDS_IN_A_DAY if step == "days" else 1)))
    return None


def _modified(dialect: Dialect, value: Sql, modifiers: list[Sql]) -> Sql:
    if value.type in ("int", "real") and not (value.literal and dates.moment(value.literal)):
        raise dialect.lacks("A number in place of a date")
    if value.literal == "now":
        value = dialect.call("now")
    for modifier in modifiers:
        said = (modifier.literal or "").lower().strip()
        shift = re.fullmatch(r"([-+]?\d+) +(year|month|day|hour|minute|second)s?", said)
        if shift and shift[2] in ("year", "month"):
            # SQLite carries 31 February into March, where the servers stop at the month's end.
            days = Sql(f"{dialect.call('MYSQL_DAY', value):o} - 1", "int", tight=False)
            first = dialect.call("add days", value, Sql(f"-{days:o}", "int", tight=False))
            value = dialect.call("add days", _moved(dialect, first, whole(int(shift[1])), shift[2].upper()), days)
        elif shift:
            value = _moved(dialect, value, whole(int(shift[1])), shift[2].upper())
        elif said.startswith("start of "):
            value = dialect.call(said, value)
        elif said != "localtime":
            raise dialect.lacks(f"The date modifier {modifier}")
    return value


def _moved(dialect: Dialect, value: Sql, amount: Sql, unit: str) -> Sql:
    step, size = _STEPS[unit]
    return dialect.call(f"add {step}", value, amount if size == 1 else Sql(f"{size} * {amount:o}", "int", tight=False))


def _formatted(dialect: Dialect, entry: str, value: Sql, pattern: str) -> Sql:
    def spelt(part: re.Match[str]) -> str:
        if part[1] is None:
            return '"' + re.sub(r'(["\\])', r"\\\1", part[0]) + '"'
        if part[1] not in _TO_CHAR:
            raise dialect.lacks(f"The date format {part[0]}")
        return _TO_CHAR[part[1]]

    if dialect.name == "postgresql":
        pattern = re.sub(r"%(.)|[^%\- :/]+", spelt, pattern)
    return dialect.call(entry, value, dialect.string(pattern))
