"""The English grammar of time."""

from caiwen.language.numbers import ENGLISH_COUNT, ENGLISH_ORDINAL
from caiwen.language.time import rules
from caiwen.language.time.moments import (
    Between,
    Current,
    DayOfMonth,
    DaysOn,
    End,
    Fixed,
    Given,
    Moment,
    MonthsOn,
    Opening,
    Part,
    Report,
    Same,
    SameDate,
    SameYears,
    Spoken,
    TradingDay,
    YearsOn,
)
from caiwen.language.time.rules import (
    ANNUAL_REPORT,
    INTERIM_REPORT,
    THE_MONTH,
    WHOLE_YEAR,
    Affix,
    Atom,
    Match,
    always,
    count,
    follows,
    nth,
    of_period,
    open_range,
    precedes,
    unchanged,
)
from caiwen.language.time.span import MONTH_NAMES, Grain, is_quarter_end
from caiwen.language.time.windows import Around, Window

_MONTHS = {name[:3].lower(): number for number, name in enumerate(MONTH_NAMES, 1)}
_MONTH = "(" + "|".join(name.lower() for name in MONTH_NAMES) + "|sept|" + "|".join(_MONTHS) + ")"
_DAY = r"(\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"((?:19|20)\d\d)"
# Two digits are a year only where they count nothing: "30 Jun 21", but not "30 Jun 20-day average".
_SHORT_YEAR = (
    r"([012]\d)(?![-.,:]\d|%|-[a-z]| (?:trading|day|week|month|year|stock|share|compan|fund|yuan|time|percent"
    r"|[mb]illion|larg|big|high|low|small|most|best|worst)(?!\w* (?:price|capital|count)))"
)
_CLAUSE_END = r"(?= ?(?:[,.?;:)](?!\d)|$))"
_N = f"({ENGLISH_COUNT})"
_UNIT = "((?:trading |business |calendar )?day|session|week|month|quarter|year)"
_DAYS = "((?:trading |business |calendar )?day|session|week)s?"
_PERIOD = "(day|month|quarter|year|yr)"
_GRAINS: dict[str, Grain] = {
    "day": "day",
    "week": "range",
    "month": "month",
    "quarter": "quarter",
    "year": "year",
    "yr": "year",
}
_REPORT = "(?:financial )?(?:report|results|statements)"
_OF_PERIOD = r"(?! (?:of|in) (?:the |that |this |last )?(?:\d|fy|[qh]\d|year|month|quarter|first|second|third|fourth))"
_NO_CLAUSE = r"(?! (?:of|when|with|that|on which|in which|after|before)\b)"
_BOTH_SIDES = "before and after|either side(?: of)?|around"
_SHIFTS = {"previous": -1, "prev": -1, "prior": -1, "preceding": -1, "next": 1, "following": 1}


def _unit(word: str, bare_day: str = "c") -> str:
    if word.startswith(("trading", "business", "session")):
        return "d"
    return bare_day if word == "day" else word[0]


def _date(month: str, day: str, year: str | None) -> Moment:
    number = _MONTHS[month[:3]]
    return rules.day(year, number, int(day)) if year else rules.month_day(number, int(day))


def _days(match: Match) -> Moment:
    return Between(_date(match[1], match[2], match[4]), _date(match[1], match[3], match[4]))


def _lone_day(match: Match) -> Moment | None:
    """ "The 7th" is a place in a ranking, unless a word beside it makes it a day."""
    led = follows(match, r"\b(?:on|as of|as at|typo|wrong (?:date|day))[,:]? (?:i meant? )?")
    ends = precedes(match, rf"{_CLAUSE_END}| (?:instead|then|was|were|did|and on|vs)\b")
    return DayOfMonth(THE_MONTH, int(match[1])) if (match[2] or led and ends) and 0 < int(match[1]) <= 31 else None


def _month(match: Match) -> Moment | None:
    """May is also a verb, and Jan a name, so three letters need a year or a preposition."""
    dated = precedes(match, r"[ ,.-]{1,2}(?:of )?(?:19|20)\d\d| (?:to|through) |-" + _MONTH)
    led = follows(match, r"\b(?:in|of|from|to|since|before|after|until|through|during|between|for|end)[ -]|[a-z]-")
    listed = follows(match, rf"{_MONTH},? (?:and |or |vs )?")
    return nth("month", _MONTHS[match[1][:3]]) if len(match[1]) > 3 or dated or led or listed else None


def _short_year(match: Match) -> Moment | None:
    return None if follows(match, r"\b(?:\d+|one|two) in ") else rules.year(match[1])


def _numbered(match: Match) -> Moment | None:
    grain: Grain = "half" if match[2] == "half" else "quarter"
    last = 2 if grain == "half" else 4
    index = last if match[1] in ("last", "final") else count(match[1])
    return nth(grain, index, report=bool(match[3])) if index <= last else None


def _adjective_window(match: Match) -> Window | None:
    return rules.window(count(match[1]), _unit(match[2], bare_day="d"))


def _around(number: str, unit: str, side: str) -> Around | None:
    days = count(number) * (7 if unit == "week" else 1)
    both = side not in ("before", "prior to", "after", "following", "next")
    earlier = side in ("before", "prior to")
    return Around(days * (both or earlier), days * (both or not earlier), _unit(unit) == "d") if days else None


def _months_on(match: Match) -> Moment | None:
    if follows(match, r"\bon "):  # "up on a year before" is a comparison, and moves the talk to no other time
        return None
    months = count(match[1]) * {"month": 1, "quarter": 3, "year": 12}[match[2]]
    months *= -1 if match[3] in ("earlier", "before") else 1
    return None if not months else MonthsOn(months) if months % 12 else YearsOn(months // 12)


def _later(match: Match) -> Moment | None:
    number = count(match[1]) * (1 if match[3] == "later" else -1)
    if not number:
        return None
    if match[2] == "year":
        return YearsOn(number)
    if match[2] == "week":
        return DaysOn(7 * number, False)
    return DaysOn(number, _unit(match[2]) == "d")


ATOMS: tuple[Atom, ...] = (
    (rf"{_MONTH}\.? {_DAY} ?(?:-|–|to) ?{_DAY}(?:,? {_YEAR})?", _days),
    (rf"{_MONTH}\.? (?:the )?{_DAY}(?![%.]\d|%)(?:(?:, ?| ){_YEAR})?", lambda m: _date(m[1], m[2], m[3])),
    (
        rf"(?<!top ){_DAY} ?(?:-|–|to) ?{_DAY} {_MONTH}(?:,? {_YEAR})?",
        lambda m: Between(_date(m[3], m[1], m[4]), _date(m[3], m[2], m[4])) if int(m[1]) < int(m[2]) else None,
    ),
    (rf"(?<!top ){_DAY}[ -]?{_MONTH}[ -]?['’]?{_SHORT_YEAR}", lambda m: _date(m[2], m[1], m[3])),
    (rf"(?<!top )(?:the )?{_DAY}(?: of |[ -])?{_MONTH}(?:,?[ -]?{_YEAR})?", lambda m: _date(m[2], m[1], m[3])),
    (rf"{_MONTH} ?['’](\d\d)", lambda m: Given(rules.year(m[2]), nth("month", _MONTHS[m[1][:3]]))),
    (_MONTH, _month),
    (r"the (\d\d?)(?:st|nd|rd|th)( of (?:that|the same|the) month)?", _lone_day),
    (r"(?:(?<= ['’])|(?<=end-)|(?<=end of ))([12]\d)(?![-.,]\d|[-%'’]| (?:trading|day|week|month|year))", _short_year),
    (rf"(?<=\bin )(1[5-9]|2\d)(?:{_CLAUSE_END}|(?= (?:after|before|was|were|did|had|compared|vs)\b))", _short_year),
    (r"(1[5-9]|2\d)-year(?= (?:semi-?)?annual report)", _short_year),
    (
        rf"(?:the )?(?:fiscal|financial)(?: year)?(?: of)? {_YEAR}|{_YEAR} (?:fiscal|financial) year",
        lambda m: Report(rules.year(m[1] or m[2])),
    ),
    (rf"(?:the )?(?:(?:calendar )?year (?:of )?|calendar ){_YEAR}", lambda m: rules.year(m[1])),
    (rf"mid[ -]{_YEAR}", lambda m: Given(rules.year(m[1]), End(nth("half", 1)))),
    (rf"(?:the )?half[ -]year {_YEAR}", lambda m: Given(rules.year(m[1]), INTERIM_REPORT)),
    (r"(?:the )?first (?:two|2) quarters", always(nth("half", 1))),
    (r"(?:the )?first (?:three|3) quarters", always(Part("quarter", 1, 9))),
    (rf"(?:the )?first {_N} months", lambda m: rules.first_months(count(m[1]))),
    (
        (
            rf"(?:the )?(first|second|third|fourth|1st|2nd|3rd|4th|(?:last|final)(?= \w+ of))[ -](quarter|half)(?:ly)?"
            rf"(?: of the year)?( {_REPORT})?"
        ),
        _numbered,
    ),
    (rf"(?:semi-? ?annual|half[ -]year(?:ly)?|interim|mid-?year) (?:{_REPORT}|period)", always(INTERIM_REPORT)),
    (r"(?:annual|yearly) (?:financial )?(?:report|results)", always(ANNUAL_REPORT)),
    (r"year[ -]end|end[ -]of[ -](?:the )?year(?! \d)", always(End(WHOLE_YEAR))),
    (
        (
            r"(?:the )?(year|quarter|month|week)[ -]to[ -]date|([yqmw])td"
            r"|(?:so far this|since the (?:start|beginning) of (?:the|this)) (year|quarter|month|week)"
            r"|this (year|quarter|month|week) (?:so far|to date)"
        ),
        lambda m: Window(f"{m[m.lastindex or 0][0]}td"),
    ),
    (r"(?:start|beginning) of the year(?! \d)", always(Opening(WHOLE_YEAR))),
    (r"(?:the )?(?:full|whole|entire)[ -]year|all year(?: long| round)?(?![ -]end)", always(WHOLE_YEAR)),
    (r"the (?:full|whole|entire) month(?! of)|all month(?![ -]end)", always(THE_MONTH)),
    (r"(?<!each )(?<!every )(?:month[ -]end|end of (?:the )?month(?! of))", always(End(THE_MONTH))),
    (rf"the {_PERIOD}(?=['’]s )", lambda m: Spoken(_GRAINS[m[1]])),
    (r"(?<=since )then", always(Spoken("day"))),
    (r"(?<=from )(?:there|then)(?= (?:to|until|till|through) )", always(Spoken("day"))),
    (r"since (?:its |their |the )?(?:listing|ipo|inception)|since it (?:was )?listed", always(Window("all"))),
    (r"(?:the )?(?:past|last|recent|nearly) half(?: a |[ -])year", always(Window("6m"))),
    (
        rf"(?:the )?(?:past|last|trailing|(?:most )?recent) {_N}[ -]{_UNIT}s?",
        lambda m: rules.window(count(m[1]), _unit(m[2])),
    ),
    (
        rf"(?:(?:the )?(?:past|trailing)|the (?:last|recent)|nearly (?:a|one)) (week|month|quarter|year){_OF_PERIOD}",
        lambda m: Window.of(1, m[1][0]),
    ),
    (
        rf"(?:within |the ){{1,2}}{_N} {_DAYS} ({_BOTH_SIDES}|before|prior to|after|following)",
        lambda m: _around(m[1], m[2], m[3]),
    ),
    (
        rf"the {_N} {_UNIT}s (?:(?:leading )?up to|to|through)(?= (?:\d|(?:the )?end|{_MONTH}))",
        lambda m: rules.window(count(m[1]), _unit(m[2])),
    ),
    (rf"(?<=% )(?:over|in) {_N} {_UNIT}s", lambda m: rules.window(count(m[1]), _unit(m[2]))),
    (rf"the (day|week) ({_BOTH_SIDES})", lambda m: _around("1", m[1], m[2])),
    (r"the (week) (before|after|following)(?= (?:its|the|each|their)\b)", lambda m: _around("1", m[1], m[2])),
    (rf"{_N} {_DAYS} ({_BOTH_SIDES})", lambda m: _around(m[1], m[2], m[3])),
    (rf"(?:the )?(next|following) {_N} {_DAYS}", lambda m: _around(m[2], m[3], m[1])),
    (rf"(a|{ENGLISH_COUNT}) ((?:trading )?day|session|week|year)s? (later|earlier)", _later),
    (rf"(a|{ENGLISH_COUNT}) (month|quarter|year)s? (later|earlier|(?:on|before){_CLAUSE_END})", _months_on),
    (
        rf"(a|{ENGLISH_COUNT}) {_PERIOD}s? ago",
        lambda m: Current(_GRAINS[m[2]], -count(m[1])) if m[2] != "day" else None,
    ),
    (rf"within (a|{ENGLISH_COUNT}) {_UNIT}s?(?! of)", lambda m: rules.window(count(m[1]), _unit(m[2]))),
    (rf"{_N}-((?:trading-)?day|week|month|year)(?!-old)", _adjective_window),
    (r"(52) (week)", _adjective_window),
    (
        (
            r"(?:the )?same (?:period|time|quarter) (?:(?:of|in) )?"
            r"(?:last year|the (?:previous|prior) year|a year (?:ago|earlier))|(?:the )?(?:year-ago|prior-year) period"
            r"|last year(?:'s)? same period"
        ),
        always(Same(-1)),
    ),
    (r"today", always(Current("day"))),
    (r"yesterday", always(Current("day", -1))),
    (rf"(this|last) (week|month|quarter|year|yr){_OF_PERIOD}", lambda m: Current(_GRAINS[m[2]], -(m[1] == "last"))),
    (rf"(?:that same|that|(?:the )?same) (?:trading |fiscal )?{_PERIOD}", lambda m: Spoken(_GRAINS[m[1]])),
    (r"(?:that|this|(?:the )?same) date", always(SameDate())),
    (rf"this day|(?:(?<=for )|(?<=on ))the day{_NO_CLAUSE}", always(Spoken("day"))),
    (r"(?:the )?current year", always(Spoken("year"))),
    (
        rf"(?:for|in|during|over|throughout) the (year|quarter|month)(?![ -](?:end|to|\d)|['’]s){_NO_CLAUSE}",
        lambda m: Spoken(_GRAINS[m[1]]),
    ),
    (
        r"at (?:that|this) (?:time point|point in time|point|time|moment)|at the time(?! of)|back then",
        always(End(Same())),
    ),
    (r"(?:these|those|the same) years", always(SameYears())),
    (r"(?:(?:the )?same|that|this) (?:period|stretch|span|time ?frame)", always(Same())),
    (r"(?:(?:the )?same|that|this) (?:report|reporting period)|the reporting period(?! end)", always(Report(Same()))),
    (
        r"(?:the )?(previous|prior|preceding|next|following) (?:trading day|session)(?! (?:after|before) (?!that))",
        lambda m: DaysOn(_SHIFTS[m[1]]),
    ),
    (
        rf"(?:the )?(previous|prev|prior|preceding|next|following)[ -](?:fiscal )?{_PERIOD}",
        lambda m: Spoken(_GRAINS[m[2]], _SHIFTS[m[1]]),
    ),
    (
        r"(?:the |^|(?<=^and ))(trading day|day|month|quarter|year) (before|after)(?: that(?! \w)|(?= ?(?:[,.?;)]|$)))",
        lambda m: _beside(m[1], m[2]),
    ),
)


def _beside(unit: str, side: str, number: int = 1) -> Moment:
    offset = number if side == "after" else -number
    return DaysOn(offset) if unit == "trading day" else Spoken(_GRAINS[unit], offset)


def _from_day(match: Match, moment: Moment) -> Moment | None:
    if moment.size() != "day" or not count(match[1]):
        return None
    return Given(moment, _beside(match[2], match[3], count(match[1])))


def _trading_day(match: Match, moment: Moment) -> Moment | None:
    position = -1 if match[1] in ("last", "final") else count(match[1])
    return TradingDay(moment, position) if position and moment.size() != "day" else None


def _last_month(match: Match, moment: Moment) -> Moment | None:
    return Given(moment, nth("month", 1 if match[1] == "first" else 12)) if moment.size() == "year" else None


def _period_ended(match: Match, moment: Moment) -> Moment | None:
    """A period or year that "ended" on a date is the report for that date."""
    whole_year = isinstance(moment, Fixed) and (moment.span.end.month, moment.span.end.day) == (12, 31)
    return Report(moment) if match[1] == "period" or whole_year else None


def _months_ended(match: Match, moment: Moment) -> Moment | None:
    """Only the months since January make a report."""
    end = moment.span.end if isinstance(moment, Fixed) else None
    return Report(moment) if end and is_quarter_end(end) and end.month == count(match[1]) else None


SUFFIXES: tuple[Affix, ...] = (
    (r" (?:quarterly )?(?:financial )?report(?:ing period)?\b", lambda _, moment: Report(moment)),
    (
        r" (?:annual|fiscal)(?: reporting)? period\b| (?:annual )?financial statements\b",
        lambda _, moment: Report(moment) if moment.size() == "year" else None,
    ),
    (
        (
            r" (?:interims?|half[ -]year|semi-?annual)\b"
            r"(?! (?:cash |dividend|payout|distribution|report|result|period|statement|financial))"
        ),
        lambda _, moment: Given(moment, INTERIM_REPORT) if moment.size() == "year" else None,
    ),
    (r" as a whole\b", unchanged),
    (r"[ -](?:(?:quarter|month)[ -])?end\b(?! of)", of_period(End)),
)
PREFIXES: tuple[Affix, ...] = (
    (r"\b(?:the )?(?:end(?: of |[ -])|(?:last|final) day of )(?:the )?", lambda _, moment: End(moment)),
    (r"\b(?:the )?(?:start|beginning) of (?:the )?", of_period(Opening)),
    (rf"\b(?:the )?(last|final|{ENGLISH_ORDINAL}) (?:trading day|session) (?:of|in) (?:the )?", _trading_day),
    (r"\b(?:the )?(first|last|final) month of ", _last_month),
    (
        rf"\b(?:the )?(?:next |previous |last |({ENGLISH_ORDINAL}) )?(trading day|(?<=the )day) (before|after) ",
        _from_day,
    ),
    (r"\b(?:the )?(?:reporting |fiscal )?(period|year) end(?:ed|ing)(?: on)? ", _period_ended),
    (r"\b(?:the )?(three|six|nine|3|6|9|twelve|12) months end(?:ed|ing)(?: on)? ", _months_ended),
    (r"\b(?:the month|all|the whole) of ", unchanged),
)
OUTER_SUFFIXES: tuple[Affix, ...] = (
    (r" (?:onwards?|(?:or|and) later|to date|(?:to|until) now)\b", open_range(later=True, inclusive=True)),
    (r" (?:or|and) earlier\b", open_range(later=False, inclusive=True)),
)
OUTER_PREFIXES: tuple[Affix, ...] = (
    (r"\bas (?:of|at) (?:the )?", lambda _, moment: End(moment)),
    (r"\b(?:by|at) (?:the )?", lambda m, moment: moment if precedes(m, "(?:the )?(?:year-)?end") else None),
    (r"\b(?:(?:on|in) or before|no later than|up (?:to|until)|until) ", open_range(later=False, inclusive=True)),
    (r"\b(?:(?:on|in) or after|no earlier than|since) ", open_range(later=True, inclusive=True)),
    (r"\b(?:before |prior to |earlier than |pre-)", open_range(later=False, inclusive=False)),
    (r"\b(?:after |later than |post-)", open_range(later=True, inclusive=False)),
)
LEAD = r"\b(?:during|throughout|within|over)(?: the)?(?: period(?: of)?)? "
RANGE_LEAD = r"\b(?:the period )?(?:from|between) (?:the )?"
TRAIL = r" period\b"
