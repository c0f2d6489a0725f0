"""The Chinese grammar of time.

Chinese has no spaces, so most guards here keep a time word from being cut out of its neighbours:
the 年报 in 年报酬, the 同期 in 合同期限.
"""

from caiwen.language.numbers import CHINESE_COUNT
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
    SameYears,
    Spoken,
    TradingDay,
    YearsOn,
)
from caiwen.language.time.rules import (
    ANNUAL_REPORT,
    INTERIM_REPORT,
    LIKELY_YEAR,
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
from caiwen.language.time.windows import Around, Window

_NUMERALS = str.maketrans("〇零○一二三四五六七八九", "000123456789")
_START = r"(?<![一二两三四五六七八九十百千])(?!(?<=\d)\d)(?<!\d\.)"
_N = rf" ?({CHINESE_COUNT}) ?"
_SMALL = r"(\d\d?|[一二三]?十[一二三四五六七八九]?|[一二三四五六七八九])"
_MONTH = rf"{_SMALL} ?月份?"
_COUNTED = (
    r"\.\d|\d|[a-z]| ?(?:[%个只支家名位强次笔条天周月年季日号倍元块万亿千百点连板派送转手份人档类种项多余]"
    r"|成(?!交)|大(?![单宗])|股(?![价东本票])|以[上下])|[-~到至]\d+[个只支家名倍元%]"
)
# The 日 may be left off (3月31), unless the digits count something (3月10大股东).
_DAY_WORD = "日(?!均?线(?![呈为是]?(?:多头|空头|排列)))"  # 30日均线 is an average, but no one average has an alignment
_IS_DAY = rf"(?= ?[\d一二三四五六七八九十]{{1,3}} ?(?:{_DAY_WORD}|号)|(?:0?[1-9]|[12]\d|3[01])(?!{_COUNTED}))"
_DAY = rf"{_IS_DAY} ?{_SMALL}(?: ?[日号])?"
_TO = " ?[-~—–至到] ?"
_PAO = r"报(?![酬道价表出收送废批名告喜])"
_REPORT = rf"(?:报告(?![了过])(?:期间?)?|{_PAO})"
_END = "(?:末(?![位尾])|底(?![层部价]))"
_OPENING = "初(?![始步级])"
_EVERY = "(?<![每各历哪逐某几])(?<![每各历哪逐某几][年一个])"
_UNIT = "(个?交易日|个?自然日|个?星期|个?季度|个?月|[日天周季年])"
_UNITS = {"交易日": "d", "日": "d", "自然日": "c", "天": "c", "星期": "w", "周": "w", "月": "m", "年": "y"}
_DAYS = "(个?交易日|个?自然日|[日天])"
_INSIDE = "(?:[之以]内|内(?![部蒙容地资盘幕控在]))"
_SINCE = rf"(?:以来|来(?![自源看说过访了的]|调研)|来(?=的)|{_INSIDE})"
_DURATION = (
    r"(?:[近满超第每]|(?<=[长高多已未期限间龄市立职有史续营])达|过去|超过|连续|持续|累计|不足|不到|至少|[大小多少高低]于"
    r"|期限[为是]?|期[为是]|为期|上市|成立|任职|持有|未来)了? ?"
)
_PART_OF_YEAR = (
    rf" ?的?(?:[度底末初]|{_PAO}|[年中][报末底度]|全年|[上下]?半年|第?[一二三四1-4]季|前三季|{_SMALL} ?月|[qh]\d)"
)
_NAMES_PERIOD = r"全年|[上下]半年|半年报|中报|财年|[一二三四]季[度报末]|前三季|[底末](?![位尾层部价])"
_WINDOW_USE = rf"{_SINCE}|的?(?:新[高低]|最[高低大]|平?均|涨|跌|收益|回报|总|累计|区间|成交|换手|波动|振幅|[高低]点)"
_EVENT = r"(?=上市|成立|发行|注册|设立|退市|[的,。?;)]|$)"


def _unit(word: str) -> str:
    return _UNITS.get(word.removeprefix("个"), "q")


def _short_year(match: Match) -> Moment | None:
    """20年 is the year 2020, unless the words around it make it twenty years."""
    number = int(match[1])
    if 35 < number < 80:
        return None
    if not match[0].endswith("度") and not precedes(match, _PART_OF_YEAR):
        if number == 10 or 30 <= number < 90 or follows(match, _DURATION):
            return None
        if precedes(match, r"期(?![间末])|以[上下内]|来|新[高低]|国债|历史|多(?!少)|[之以]?[前后]" + _EVENT):
            return None
    return rules.year(match[1])


def _date(match: Match) -> Moment:
    digits = match[1].translate(_NUMERALS)
    if match[3]:
        return rules.day(digits, count(match[2]), count(match[3]))
    return Fixed(nth("month", count(match[2])).of(rules.year_number(digits)))


def _dotted_date(match: Match) -> Moment | None:
    """2021年6/30 and 2021年0630 are dates. 2021年6.30 may be a figure, unless it ends a quarter or has its 日."""
    sure = "." not in match[0] or match[0][-1] in "日号" or match[0].endswith(("3.31", "6.30", "9.30", "12.31"))
    return rules.day(match[1], int(match[2]), int(match[3])) if sure and not precedes(match, "年") else None


def _quarters(match: Match) -> Moment | None:
    first, last = count(match[1]), count(match[2])
    if first >= last:
        return None
    return rules.first_months(3 * last) if first == 1 else Between(nth("quarter", first), nth("quarter", last))


def _counted_years(match: Match) -> Moment | None:
    """In 19到21三个年度 the count says again what the ends say."""
    first, last = (rules.year_number(digits) for digits in (match[1], match[2]))
    return Between(rules.year(match[1]), rules.year(match[2])) if last - first + 1 == count(match[3]) else None


def _lone_day(match: Match) -> Moment | None:
    """7号 is a day where it stands free. After other words it numbers a product or a document."""
    free = follows(match, r"^|[ ,。?;、:在是那从到至和与及比成看]|截止")
    return DayOfMonth(THE_MONTH, count(match[1])) if free and 0 < count(match[1]) <= 31 else None


def _month(match: Match) -> Moment | None:
    number = count(match[1])
    if match[2]:
        return rules.month_day(number, count(match[2]))
    if follows(match, "连续|持续|[满这那同]") or number > 12 and not follows(match, "年 ?"):
        return None
    return nth("month", number)


def _months(match: Match) -> Moment:
    return Between(nth("month", count(match[1])), nth("month", count(match[2])))


def _trailing(match: Match) -> Window | None:
    number, unit = count(match[1]), _unit(match[2])
    if match[3] and unit == "y":
        return rules.window(number * 12 + 6, "m")
    return None if match[3] else rules.window(number, unit)


def _bare_window(match: Match) -> Window | None:
    """A length with no 近 is a window only where it qualifies a measure: 52周最高, 5日均线."""
    unit = _unit(match[2])
    if follows(match, rf"{_DURATION}|[哪这那同某前后上下]") or match[2] in ("月", "季", "季度"):
        return None
    names_a_date = follows(match, r"月\d\d?[日号][、和与及,]") or precedes(
        match, "呢|当天|[那这]天|的?[开收]盘价?[^均]?$"
    )
    if match[2] == "日" and names_a_date:
        return None
    days = unit == "d" and match[1] != "一" and not precedes(match, "以[上下]|[之以]?[前后]")
    if not (days or precedes(match, _WINDOW_USE)) or unit == "c" and match[1] == "一":
        return None
    return rules.window(count(match[1]), unit)


def _around(match: Match) -> Around | None:
    number, side = count(match[2]), match[1]
    trading = _unit(match[3]) == "d" and match[3] != "日"
    number *= 7 if match[3] == "周" else 1
    return Around(number * ("前" in side), number * ("后" in side), trading) if number else None


def _from_before_to_after(match: Match) -> Around | None:
    before, after = count(match[1]), count(match[3])
    return Around(before, after, match[2] != "日") if before and after else None


def _days_on(number: str | None, side: str, unit: str = "交易日") -> Moment | None:
    return DaysOn(count(number) * (-1 if side in "前上" else 1), "交易" in unit) if count(number) else None


def _years_on(match: Match) -> Moment | None:
    number = count(match[1])
    if not 0 < number < 10 or follows(match, _DURATION):
        return None
    return YearsOn(number if match[2] == "后" else -number)


def _months_on(match: Match) -> Moment | None:
    months = count(match[1]) * (1 if match[2] == "月" else 3) if match[1] else 6
    if not months or follows(match, rf"{_DURATION}|[年上下解禁牌]"):
        return None
    return MonthsOn(months if match[3] == "后" else -months)


ATOMS: tuple[Atom, ...] = (
    (rf"(?<![附接将临])(?:回看|回溯)?(?:最?近|过去的?){_N}{_UNIT}(半)?", _trailing),
    (r"(?:回看)?(?:(?:最?近|过去的?)半年|(?<![上下])半年(?=内|以?来|新[高低]))", always(Window("6m"))),
    (r"(?:最?近|过去的?)半个?月", always(Window("15c"))),
    (rf"(?:回看|回溯){_N}{_UNIT}(半)?", _trailing),
    (r"(?:今年|本年度?)(?:以来|至今|迄今)|(?:今年|本)?年初(?:至今|以来|到今天|迄今)", always(Window("ytd"))),
    (r"本季度?(?:以来|至今)|季初至今", always(Window("qtd"))),
    (r"(?:本月|这个月|月初)(?:以来|至今)", always(Window("mtd"))),
    (r"(?:本周|这周)(?:以来|至今)", always(Window("wtd"))),
    (r"自?(?:上市|成立|设立|有史)(?:以来|至今)", always(Window("all"))),
    (rf"{_START}((?:19|20)?\d\d|[一二][〇零○九][〇零○一二三四五六七八九]{{2}}) ?年 ?{_MONTH}(?:{_DAY})?", _date),
    (rf"{_START}({LIKELY_YEAR})(\d\d?)月(?:{_DAY})?", _date),
    (
        rf"{_START}((?:20)?[012]\d)年?{_TO}((?:20)?[012]\d)年? ?[这那共]?([两三四五六七八九十])个?(?:年度?|财年)",
        _counted_years,
    ),
    (rf"{_START}((?:19|20)\d\d|[12]\d) ?(?:财年|财政年度|会计年度)", lambda m: Report(rules.year(m[1]))),
    (rf"{_START}((?:19|20)\d\d)年?自然年度?", lambda m: rules.year(m[1])),
    (
        rf"{_START}((?:19|20)?\d\d)年 ?(0[1-9]|1[0-2]|[1-9](?=[./]))[./]?(0[1-9]|[12]\d|3[01])(?!{_COUNTED})[日号]?",
        _dotted_date,
    ),
    (
        rf"{_START}((?:19|20)\d\d|[一二][〇零○九][〇零○一二三四五六七八九]{{2}}) ?年度?",
        lambda m: rules.year(m[1].translate(_NUMERALS)),
    ),
    (rf"{_START}(\d\d) ?年度?", _short_year),
    (rf"{_START}(1[1-9]|2\d)(?=(?:[-~至到、和与及][12]\d){{1,4}}年(?![期以]))", _short_year),
    (rf"{_START}(?<![前第a-z])(1[1-9]|2\d)(?= ?(?:{_NAMES_PERIOD}))", lambda m: rules.year(m[1])),
    (rf"{_START}{_SMALL}{_TO}{_MONTH}", _months),
    (rf"{_START}{_EVERY}{_MONTH}(?:{_DAY})?", _month),
    (rf"{_START}{_SMALL}(?:号(?![文线楼店院令]|公告|基金|产品|私募|信托|计划|资管|准则)|日(?=[当那这]天))", _lone_day),
    (rf"{_START}第?([一二三1-3]){_TO}第?([二三四2-4])季度", _quarters),
    (r"(?<=年)元月份?", always(nth("month", 1))),
    (r"(?<![以目当之])前 ?[三3] ?个?季度?", always(Part("quarter", 1, 9))),
    (
        rf"{_START}{_EVERY}(?<!连续)第? ?([一二三四1-4]) ?季度?的?(?:季度?|财务?)?{_REPORT}",
        lambda m: nth("quarter", count(m[1]), report=True),
    ),
    (
        rf"{_START}{_EVERY}(?<!连续)(?:第([一二三四1-4])个?季度?|([一二三四1-4]) ?季(?:度|(?=末)))",
        lambda m: nth("quarter", count(m[1] or m[2])),
    ),
    (rf"半年度?(?:财务?)?{_REPORT}|中期(?:财务)?报告|(?<![其集告报])中{_PAO}", always(INTERIM_REPORT)),
    (r"([上下])半年度?", lambda m: nth("half", 1 if m[1] == "上" else 2)),
    (rf"半年度|半年(?={_END})", always(nth("half", 1))),
    (rf"{_EVERY}(?:年度(?:财务)?报告|年度?财报|年{_PAO})", always(ANNUAL_REPORT)),
    (rf"{_EVERY}年(?:{_END}|终(?![止奖]))", always(End(WHOLE_YEAR))),
    (rf"{_EVERY}年{_OPENING}", always(Opening(WHOLE_YEAR))),
    (r"(?<![安健齐])全年度?|(?<![调完一])整个?年度?(?![化报])", always(WHOLE_YEAR)),
    (r"(?<![安健齐调完一])(?:全|整个?)月(?![度均线])", always(THE_MONTH)),
    (rf"{_EVERY}(?<![\d个])月{_END}", always(End(THE_MONTH))),
    (r"(?:上一?年度?|去年|前一年)的?同一?时?期", always(Same(-1))),
    (r"今[天日]", always(Current("day"))),
    (r"昨[天日]", always(Current("day", -1))),
    (r"(?<![目当之以提])前天", always(Current("day", -2))),
    (r"今年|(?<![成股资基样])本年度?", always(Current("year"))),
    (r"(?<![过减除失])去年", always(Current("year", -1))),
    (r"(?<![最较重巨扩加])大前年", always(Current("year", -3))),
    (r"(?<![目当之以提此])前年(?![度化])", always(Current("year", -2))),
    (r"(?<![说证表])明年", always(Current("year", 1))),
    (r"(?<![成股资基])本月", always(Current("month"))),
    (r"(?<![以加])上个?月", always(Current("month", -1))),
    (r"(?<![成股资基])本季度?", always(Current("quarter"))),
    (r"(?<![以加])上个?季度?", always(Current("quarter", -1))),
    (r"(?<![成股资基])本周(?![期转一二三四五])", always(Current("range"))),
    (r"(?<![以加])上周(?![期转一二三四五])", always(Current("range", -1))),
    (
        r"(?<![相应])当[天日]|[那这]一?天|[那这]一日|同一[天日]|(?<![合不])同日|该日(?:期)?|[该那这当]个?交易日",
        always(Spoken("day")),
    ),
    (r"(?<![相应])当时|(?<![因如])此时|那时候?|[这那该]一?个?时间?点|[这那]个时候|同一时间?点", always(End(Same()))),
    (r"(?:(?<![相应])当|[那该]一?|这一|同一|(?<![合不])同)年度?(?![化龄限])|[这那]个年度", always(Spoken("year"))),
    (r"(?:当|该|同一?|[那这]一?)个?月", lambda m: Current("month") if m[0] == "这个月" else Spoken("month")),
    (r"(?:当|该|同一|[那这]一?)个?季度?", always(Spoken("quarter"))),
    (
        r"(?<![合不])同期|(?<![相应])当期(?![损所])|同一时?期(?![货权限])|[这那]段时间|(?<![尤极])其间|在?此期间|(?:该|这一?|同一)期间",
        always(Same()),
    ),
    (r"[这那][些几]年(?![度报份化])", always(SameYears())),
    (r"(?:[这那该]一?份|该|同一份)(?:报告|财报)(?:期)?|(?:本|该|此|这个|同一)报告期", always(Report(Same()))),
    (rf"{_EVERY}(?<![新近上前下])报告期(?=[内末])", always(Report(Same()))),
    (r"(?:(?<![以加])上一?个?|前一个?)年度?", always(Spoken("year", -1))),
    (r"(?<![每几一这那首历本\d两三少])次年|下一个?年度?|下年度|后一年|第二年|翌年", always(Spoken("year", 1))),
    (r"[上前]一个?季度?", always(Spoken("quarter", -1))),
    (r"下一?个?季度", always(Spoken("quarter", 1))),
    (r"[上前]一个?月", always(Spoken("month", -1))),
    (r"次月|下一?个月", always(Spoken("month", 1))),
    (
        r"(?<![每几一这那首历本\d两三少])次日(?![期均])|翌日|(?:(?<![最前])之?后的?)?第二天|(?<![间相])隔[天日](?![期均])|(?<![最前])[后下]一[天日](?!内)",
        always(Spoken("day", 1)),
    ),
    (r"(?<=上市|复牌|发行|成立)后?的?(?:首日|第一天|首个交易日)", always(Spoken("day"))),
    (r"[前上]一[天日](?!内)", always(Spoken("day", -1))),
    (r"(?<![最前以])之?([上前下后])[一1]?个?交易日(?!内)", lambda m: _days_on(None, m[1])),
    (r"第[二2]个交易日|次一?个?交易日", always(DaysOn(1))),
    (rf"[之以]?([前后])的?第{_N}个交易日", lambda m: _days_on(m[2], m[1])),
    (r"最后一个交易日", always(TradingDay(Same(), -1))),
    (rf"前{_N}(个?交易日|[日天])(?:到|至|~)后{_N}(?:个?交易日|[日天])", _from_before_to_after),
    (rf"(?<![最目当])[之以随]?(前后|前|后)各?的?{_N}(个?交易日|个?自然日|[日天周])(?!均?线)", _around),
    (rf"{_START}({CHINESE_COUNT}) ?{_DAYS}[之以]?([前后])(?![十\d复])", lambda m: _days_on(m[1], m[3], m[2])),
    (rf"{_START}(?:({CHINESE_COUNT})个(月|季度)|半年)[之以]?([前后])(?![十\d一二三五复])", _months_on),
    (rf"{_START}([1-9一二两三四五六七八九])年[之以]?([前后])", _years_on),
    (rf"{_START}({CHINESE_COUNT}) ?{_UNIT}", _bare_window),
)


def _report(match: Match, moment: Moment) -> Moment | None:
    if match[0].endswith("报") and "财" not in match[0] and "季" not in match[0] and not follows(match, "[年季度]"):
        return None
    return None if "季" in match[0] and moment.size() == "year" else Report(moment)


def _trading_day(match: Match, moment: Moment) -> Moment | None:
    position = -count(match[2]) if match[1] else -1 if "最后" in match[0] else count(match[2])
    return TradingDay(moment, position) if position and moment.size() != "day" else None


def _trading_days(match: Match, moment: Moment) -> Moment | None:
    number = count(match[2])
    if moment.size() == "day" or number < 2:
        return None
    first, last = (1, number) if match[1] == "前" else (-number, -1)
    return Between(TradingDay(moment, first), TradingDay(moment, last))


def _some_months(match: Match, moment: Moment) -> Moment | None:
    months = count(match[2]) * (1 if match[3] == "个月" else 3)
    part = rules.last_months(months) if match[1] == "最后" else rules.first_months(months)
    return Given(moment, part) if part and moment.size() == "year" else None


def _midyear(match: Match, moment: Moment) -> Moment | None:
    part = INTERIM_REPORT if match[0] == "中期" else End(nth("half", 1))
    return Given(moment, part) if moment.size() == "year" else None


def _that_day(match: Match, moment: Moment) -> Moment | None:
    """Across a comma, 当日 repeats a date only if that is all the sentence has said so far."""
    apart = match[0].startswith(",") and not follows(match, r"(?:^|[。?;!]) ?在?[-\d/. 年月日号]+")
    return moment if moment.size() == "day" and not apart else None


def _to_day(match: Match, moment: Moment) -> Moment | None:
    return Between(moment, DayOfMonth(moment, count(match[1]))) if moment.size() == "day" else None


# These bind before a range does: 2020年末至2021年末.
SUFFIXES: tuple[Affix, ...] = (
    (rf" ?的?(?:定期|财务?|季度?)?{_REPORT}", _report),
    (r"(?<=[年度])的?(?:年度)?(?:财务|会计)报表", lambda _, moment: Report(moment)),
    (r"(?<=年)的?(?:年度|整年|一整年|当年|[这那]一整?年)(?!财?务?报)", unchanged),
    (r"(?<=年)(?:的?年中(?=[的,。?时]|$)|中期(?![票借债]|财?务?报告|分[红配]|股[息利]|利润分配|派))", _midyear),
    (r"(?<=[月份])(?:全|一?整个?|当|[这那]一?个)月(?![度均线])", unchanged),
    (rf"(?<=年)的?([前头]|最后){_N}(个月|个?季度(?!报))", _some_months),
    (rf"(?<=月){_DAY}", lambda m, moment: DayOfMonth(moment, count(m[1]))),
    (rf"{_TO}{_SMALL}[日号]", _to_day),
    (rf" ?的?(?:(倒数)?第{_N}个|首个|最后[一1]?个)交易日", _trading_day),
    (rf"的?(前|最后){_N}个交易日", _trading_days),
    (rf" ?的?(?:[月期]|季度?)?{_END}|的?最后一[天日]", lambda _, moment: End(moment)),
    (rf"[月期]?{_OPENING}", of_period(Opening)),
    (r"的?第一天", of_period(Opening)),
    (r",? ?的?(?:当[天日]|[这那]一?天|全天)", _that_day),
)
OUTER_SUFFIXES: tuple[Affix, ...] = (
    (r" ?(?:及|或)(?:[之以]|其)?前|\(含\)[之以]?前", open_range(later=False, inclusive=True)),
    (
        r" ?(?:(?:及|或)(?:[之以]|其)?后|\(含\)[之以]?后|以来|至今|迄今|到今天|起(?![诉始止草]))",
        open_range(later=True, inclusive=True),
    ),
    (rf" ?(?:[之以]前|前{_EVENT})(?!的?第?{_N}{_DAYS})", open_range(later=False, inclusive=False)),
    (rf" ?(?:[之以]后|后{_EVENT})(?!的?第?{_N}{_DAYS})", open_range(later=True, inclusive=False)),
    (r"为止|止(?![损盈跌步])", lambda _, moment: moment if moment.size() == "range" else End(moment)),
)
OUTER_PREFIXES: tuple[Affix, ...] = (
    (r"截[至止到][至到于]? ?", lambda _, moment: End(moment)),
    (r"(?<![不得])早于 ?", open_range(later=False, inclusive=False)),
    (r"(?<![不得])晚于 ?", open_range(later=True, inclusive=False)),
    (r"不早于 ?", open_range(later=True, inclusive=True)),
    (r"不晚于 ?", open_range(later=False, inclusive=True)),
)
LEAD = r"(?<![现所存正潜实内旨])在(?:整个)? ?|(?<!调)整个 ?"
RANGE_LEAD = r"(?:自从|从|(?<![来各独])自) ?"
TRAIL = rf" ?(?:的?期间(?!费)|之间|间(?![接隔])|{_SINCE}|(?<=[告报])[中里](?=[,的 ]))"
