"""Instructions on how to present an answer: rounding, date format, units, names and verdicts."""

import re
from collections.abc import Callable
from functools import cache
from typing import Literal

from pydantic import BaseModel, ConfigDict

from caiwen.language.numbers import ENGLISH_COUNT, to_int


class Style(BaseModel):
    """How the user wants an answer written. None means that they did not say."""

    model_config = ConfigDict(frozen=True)

    decimals: int | None = None
    date_format: str | None = None
    scale: float | None = None
    scale_of: Literal["money", "shares"] | None = None
    percent: bool | None = None
    signed: bool | None = None
    names: Literal["short", "full"] | None = None
    verdict: tuple[str, str] | None = None

    def over(self, other: "Style") -> "Style":
        """This style, with `other` filling in whatever it leaves unsaid."""
        own = self.model_dump(exclude_none=True)
        if self.scale is not None:
            own["scale_of"] = self.scale_of
        return other.model_copy(update=own)


_Match = re.Match[str]
_MOST_DECIMALS = 15
_REACH = 70
_JOINS = " ,、和且"
_CLAUSE_START = r"(?:(?<![^,;:.?!。、(\[\s]))"
_CLAUSE_END = r"(?= ?(?:[,;.?!。)\]]|$))"
_BESIDE = r"(?:(?<=[,?] )|(?<=\())"
_AN_AMOUNT_BEFORE = r"(?:\d ?(?:[kmb]|[mb]n|[mb]illion)|yuan|rmb|shares|\b(?:sorry|no|typo|oops|actually|wait)), $"

_PLACES = r"(\d{1,2}|[零一二两三四五六七八九十]) ?位"
_KEEP = r"(?:保留|精确|精准|四舍五入|留|取)(?:到|至|为)?"
_AT_MOST = "(?:不超过|最多)"
_POINT = "小数点?(?:之?后面?|以后)?的?"
_SAY = "(?:回答|回复|答复|输出|返回|给出|显示|表示|展示|呈现|作答)"
_WRITE = "(?:写[成作为]|改[成为用]|(?:显示|表示|输出)[成为])"
_NAME = r"(?:公司|股票|证券|a股|中文|名称|的){0,3}(简称|缩写|全称|全名)"
_ZH_SCALE = r"(万亿|十亿|千万|百万|[千万亿])"
_ZH_UNIT = rf"(?=[万十千百亿元股]){_ZH_SCALE}?(元(?:人民币)?|股)?"
_SCALES = {
    "千": 1e3,
    "万": 1e4,
    "百万": 1e6,
    "千万": 1e7,
    "亿": 1e8,
    "十亿": 1e9,
    "万亿": 1e12,
    "ten": 10,
    "hundred": 100,
    "thousand": 1e3,
    "million": 1e6,
    "billion": 1e9,
    "trillion": 1e12,
    "k": 1e3,
    "m": 1e6,
    "mn": 1e6,
    "b": 1e9,
    "bn": 1e9,
}
_EN_SCALE = (
    r"((?:(?:tens?|(?:one |a )?hundreds?|100?)(?: of)?[ -])?(?:thousand|million|billion|trillion|mn|bn)s?"
    r"|10{0,2}(?:mn|bn|[kmb])|1(?:,?0){3,9}s?)"
)
_EN_UNIT = r"(yuan|rmb|cny|shares)"
_EN_ROUND = (
    r"(?:round(?:ed|ing)?(?: it| off| (?:the|all) \w+)?|accurate|correct|precise|keep(?:ing)?|kept|retain(?:ing|ed)?)"
)
_EN_SUBJECT = r"(?:dates?|amounts|figures|numbers|values|percentages|ratios|answers?|results?)"
_EN_SAY = r"(?:answer|reply|respond|output)"
_EN_NAME = (
    r"(?:(?:the|their|its) )?(?:(?:chinese|company|stock|name) ){0,2}"
    r"(abbreviations?|(?:short|abbreviated|full) (?:chinese |company )?names?)"
)
_DATE = r"(?:xxxx|yyyy)( ?[-/.年] ?|)(?:xx|mm)(?:( ?[-/.月] ?|)(xx|dd)( ?日)?|( ?月))?"

_STANDING = (
    rf"(?:以下|接下来|今后|从现在(?:开始|起)|(?:{_CLAUSE_START}|请)(?:[以之往]后|后[面续]|下面|往下))"
    r"(?:的|所有|全部|问题|回答|答案|结果){0,3},?"
    r"|\b(?:from now on|from here on(?: out)?|going forward|always"
    rf"|for (?:all )?(?:the )?following(?: questions| answers)?),? "
)
# What an instruction is about (金额, the date) belongs to it only at the start of a clause or after a verb.
_LEAD = (
    rf"(?P<standing>{_STANDING})?"
    rf"(?P<subject>(?:{_CLAUSE_START}|(?<=以下|今后|下面|后面|后续|以后|之后|往后|下来|往下)|(?<=[面下续来]的))"
    r"(?:所有|全部)?的?(?:金额|时间|日期|数值|数字|数据|比例|比率|百分[比数](?=都|一律|统一))"
    rf"|(?:{_CLAUSE_START}(?<![a-z] )all (?:the )?|(?<=\()|^(?=\w+s )){_EN_SUBJECT} )?"
    r"(?:请|并且?|(?<![成首])都|(?<![平人日月年户])均|一律|统一"
    rf"|全部(?=都|[用以按]|{_KEEP})|{_WRITE}|记得|给我|帮我|只需|需要|结果|答案|四舍五入,?|{_SAY}(?:时间|日期|时)?"
    r"|使用|采用|按照|(?<![费信作占])用|(?<![所可])以|按| ){0,8}"
    r"(?:\b(?:please|and|just|with (?:the )?(?:amounts?|results?|figures?|values?)"
    r"|(?:provide|give|answer|reply|respond|show|express|format|write|put|display"
    r"|(?<![a-z] )(?:state|report|quote))(?: me)?"
    rf"(?: (?:it|them|everything|(?:all )?(?:the )?(?:{_EN_SUBJECT}|time)))?) ){{0,4}}\Z"
)
_TRAIL = (
    rf"(?: ?(?:来|进行)?{_SAY}(?:给?我)?)?(?:即可|就行|就好|就可以)?[哦吧]?"
    r"(?P<standing>,? (?:from now on|from here on(?: out)?|going forward|from here(?! \w)))?(?:,? please\b)?"
)


def _decimals(match: _Match) -> Style | None:
    places = to_int(match[1])
    return Style(decimals=places) if places is not None and places <= _MOST_DECIMALS else None


def _step(match: _Match) -> Style:
    return Style(decimals=len(match[1]) - len("0."))


def _percent_decimals(match: _Match) -> Style | None:
    style = _decimals(match)
    return style and style.over(Style(percent=True))


def _date_format(match: _Match) -> Style:
    after_year, after_month, day, after_day, month_only = (part.strip() for part in match.groups(""))
    return Style(date_format=f"%Y{after_year}%m{after_month}{'%d' if day else ''}{after_day}{month_only}")


def _day_first_format(match: _Match) -> Style:
    return Style(date_format=match[2].join((f"%{match[1][0]}", f"%{match[3][0]}", "%Y")))


def _scale(match: _Match) -> Style | None:
    words, unit = match[1] or "", match[2]
    if not (words or unit):
        return None
    scale = 1.0
    for word in re.findall(r"\d+|[^ \d-]+", words.replace(",", "")):
        scale *= int(word) if word.isdigit() else _SCALES.get(word.removesuffix("s"), 1)
    if unit is None:
        return Style(scale=scale)
    return Style(scale=scale, scale_of="shares" if unit in ("股", "shares") else "money")


def _unit_alone(match: _Match) -> Style | None:
    before = match.string[max(0, match.start() - _REACH) : match.start()]
    return None if re.search(_AN_AMOUNT_BEFORE, before) else _scale(match)


def _yuan_scale(match: _Match) -> Style:
    return Style(scale=_SCALES[match[1].removesuffix("s")], scale_of="money")


def _names(match: _Match) -> Style:
    return Style(names="full" if match[1].startswith(("全", "full")) else "short")


def _fixed(style: Style) -> Callable[[_Match], Style]:
    return lambda _: style


_RULES: tuple[tuple[str, Callable[[_Match], Style | None]], ...] = (
    (rf"保留百分[比数](?:到|至)?{_POINT}{_PLACES}(?:小数)?", _percent_decimals),
    (rf"(?:{_KEEP})?{_PLACES}小数的百分[比数]", _percent_decimals),
    (rf"百分[比数] ?{_PLACES}(?:小数)?{_CLAUSE_END}", _percent_decimals),
    (rf"(?:(?<=,)|(?<=,[万亿])|(?<=,[万亿]元)) ?{_PLACES}{_CLAUSE_END}", _decimals),
    (rf"{_AT_MOST}?(?:{_KEEP})?{_AT_MOST}?{_POINT}(?:{_KEEP})?{_AT_MOST}?第? ?{_PLACES}(?:小数|数字)?", _decimals),
    (rf"{_AT_MOST}?(?:{_KEEP})?{_AT_MOST}? ?(?<![\d十]){_PLACES}有?效?小数点?", _decimals),
    (rf"(?:保留|精确到|留) ?{_PLACES}{_CLAUSE_END}", _decimals),
    (rf"(?:{_KEEP}|\b{_EN_ROUND} to (?:the nearest )?)(0\.0{{0,8}}1)(?![\d%万亿])(?:元| yuan\b)?", _step),
    (rf"{_KEEP}(?:百分位|分{_CLAUSE_END})", _fixed(Style(decimals=2))),
    (
        rf"(?:精确|四舍五入)[到至]元|\b(?:{_EN_ROUND} )?to the nearest yuan\b",
        _fixed(Style(decimals=0, scale=1, scale_of="money")),
    ),
    (r"年-月-日的?(?:格式|形式)|\b(?:in |as |use )?iso (?:date )?format\b", _fixed(Style(date_format="%Y-%m-%d"))),
    (rf"取整数?(?![个体年])|{_KEEP}(?:整数位?|个位数?)|不(?:要|保留|带)小数", _fixed(Style(decimals=0))),
    (
        (
            rf"\b(?:{_EN_ROUND} )?(?:(?:to|with|at|using|use) )?(?:at most |up to )?({ENGLISH_COUNT})"
            r"[ -]?(?:decimal(?: places?| points?| digits?|s)?|dp|d\.p\.|digits? after the decimal point)(?![a-z])"
        ),
        _decimals,
    ),
    (
        rf"\b(?:{_EN_ROUND} (?:to )?|to |as )(?:the nearest |an? )(?:whole number|integer)\b|\bno decimals\b",
        _fixed(Style(decimals=0)),
    ),
    (
        (
            r"(?:格式(?:为|是|:|用)? ?|\b(?:(?:in|with|using|use|as) )?(?:the )?(?:(?:date )?format(?: of|:)? \(?)?)?"
            rf"(?<![a-z]){_DATE}(?![a-z])(?: ?(?:的|这种|这样的)?(?:日期)?(?:格式|形式)| format\b)?"
        ),
        _date_format,
    ),
    (
        r"(?:\b(?:in|with|using|as) )?(?:the )?(?:format )?(?<![a-z])(dd|mm)([-/.])(mm|dd)\2yyyy(?: format\b)?",
        _day_first_format,
    ),
    (rf"单位 ?(?::|为|是|用)? ?(?:人民币)?{_ZH_UNIT}", _scale),
    (rf"(?<![\d.一二两三四五六七八九十百千万亿美港欧日]){_ZH_UNIT}(?:为|作为?)单位", _scale),
    (
        rf"(?:换算[成为]|折[算合][成为]?|[换折]成|[用以按]){_ZH_UNIT}(?:计算?|来?[算说]{_CLAUSE_END}|(?={_SAY})|{_CLAUSE_END})",
        _scale,
    ),
    (rf"\({_ZH_UNIT}\)", _scale),
    (
        rf"(?:(?<=[,(?])|{_WRITE})(?<![\d万亿元股],)(?=[万亿]|[百千]万?元|元){_ZH_UNIT}(?=[,;。)]|$|[两\d]位|保留)",
        _scale,
    ),
    (rf"(?:(?<=多少)|(?<=几))(?:个(?=亿))?(?!股){_ZH_UNIT}", _scale),
    (
        (
            rf"\b(?:in units? of|units?:|in) ?(?:(?:rmb|cny) ?)?"
            rf"{_EN_SCALE}(?:(?: of)? {_EN_UNIT}\b|(?: units)?(?:{_CLAUSE_END}|(?= to \w+ decimal)))"
        ),
        _scale,
    ),
    # A unit alone ("market cap? 100m yuan, 2 dp"), unless it could be the next in a list of amounts.
    (rf"{_BESIDE}{_EN_SCALE}(?: of)? {_EN_UNIT}(?= ?(?:[,;.)]|$))", _unit_alone),
    (rf"(?:{_BESIDE}|\bin )(?:rmb|cny) ?(mn?|bn|millions?|billions?){_CLAUSE_END}", _yuan_scale),
    (rf"\b(?:in units? of |units?: ?|in )(){_EN_UNIT}\b(?<!in shares)", _scale),
    (rf"(?:(?<=how many )|(?<=\()){_EN_SCALE}(?: of)? {_EN_UNIT}\b", _scale),
    (r"\(()(yuan|rmb|cny)\)", _scale),
    (
        (
            rf"(?:百分[比数号]|(?<=[以用])%)的?(?:形式|格式|(?={_SAY}))|(?<!不)[带加]上?百分号"
            rf"|(?:[用以给]|换算?[成为]|{_WRITE}|{_CLAUSE_START})百分[比数](?:{_CLAUSE_END}|(?={_KEEP}))"
            rf"|\(%\)|单位 ?[:为]? ?%|(?:(?<=[,(用])|{_BESIDE})%(?:{_CLAUSE_END}|(?={_SAY}))"
            rf"|{_BESIDE}percent(?:age)?(?= ?\)|, (?:to )?{ENGLISH_COUNT} ?(?:decimal|dp))"
        ),
        _fixed(Style(percent=True)),
    ),
    (
        (
            r"\b(?:expressed |shown )?(?:in|as)(?: a)? (?:%|(?:percent(?:ages?)?"
            r"|pct)\b)(?: terms| form(?:at)?)?(?! of\b| point)"
        ),
        _fixed(Style(percent=True)),
    ),
    (
        (
            r"(?:保留|带上?|标明|注明|显示)(?:正负符?号|符号)"
            r"|(?<=[(,])(?:下降|下跌|减少|折价|流出|亏损)(?:记?为|用|以|取)负[数值号]?(?:表示)?(?=[,;)])"
            r"|(?<=[(,;]) ?negative (?:for|if|means) (?:an? )?(?:discount|fall|decline|decrease|drop|loss|outflow)\b"
            r"|\b(?:retain(?:ing)?|keep(?:ing)?|with|includ(?:e|ing)) (?:the |its |a )?"
            r"(?:(?:positive|plus) (?:or|and) (?:negative|minus) |\+/- ?)?signs?\b"
        ),
        _fixed(Style(signed=True)),
    ),
    (
        rf"(?:回答|回复|作答|(?<![曾使])用|{_CLAUSE_START}(?:只要|使用|只[给写])){_NAME}(?:{_CLAUSE_END}|(?={_SAY}|即可|就))",
        _names,
    ),
    (rf"(?<=以){_NAME}(?={_SAY})", _names),
    (rf"{_CLAUSE_START}{_NAME}(?=即可|就行|就好|就可以)", _names),
    (rf"\({_NAME}\)", _names),
    (rf"\b(?:{_EN_SAY} (?:with|using|in)|use|using) {_EN_NAME}(?: only)?\b", _names),
    (rf"(?<=\()(?:please )?(?:give|list|show|state) {_EN_NAME}(?: only)?{_CLAUSE_END}", _names),
    (rf"\b(?:give|show) {_EN_NAME}(?: only)?(?=,? (?:from now on|from here|going forward))", _names),
    (rf"\b{_EN_NAME} (?:only|will do|(?:is|are) (?:sufficient|enough|fine))\b", _names),
    (r"\((?:(?:security|stock|chinese) )?(abbreviat(?:ed|ions?)|short names?|full names?)(?: in chinese)?\)", _names),
    (r"""["“']?是["”']? ?(?:或者?|还是|/|、) ?["“']?(?:否|不是)["”']?""", _fixed(Style(verdict=("是", "否")))),
    (
        rf"""(?:\b{_EN_SAY} (?:with )?)?["“']?\byes["”']?(?: or | ?/ ?)["“']?no\b["”']?""",
        _fixed(Style(verdict=("Yes", "No"))),
    ),
)
_CHOICE = r"""["“']?([a-z\d]{1,5}|[是否有无对错])(?![a-z\d])["”']?"""
_CHOICES = (
    (
        rf"(?:如果|假如|若|{_CLAUSE_START})([^,;.?!。()\s]{{1,20}}?),?([则就请]{{0,2}}(?:回答|输出|回复|答) ?){_CHOICE}"
        rf"[,;。 ]{{0,2}}(?:如果|若)?([^,;.?!。()\s]{{1,20}}?),?[则就请]{{0,2}}(?:回答|输出|回复|答) ?{_CHOICE}"
    ),
    (
        rf"\bif ([^,;.?!()]{{1,50}}?),? ((?:please )?(?:{_EN_SAY}|say) (?:with )?){_CHOICE}"
        rf"[,;.]? (?:and |or )?(?:if )?([^,;.?!()]{{1,50}}?),? (?:please )?(?:(?:{_EN_SAY}|say) (?:with )?){_CHOICE}"
    ),
)
_NEGATIVE = r"[不没未否无]|反之|\b(?:not?|otherwise|else)\b|n't"
# Every instruction holds one of these, and most questions hold none.
_CUE = (
    r"[位整答元万亿千%]|小数|百分|符号|正负|负|negative|简称|缩写|全[称名]|输出|回复|\(股|否|不是|xx|yy|decimal|d\.?p|digit|whole|integer|unit"
    r"|yuan|rmb|cny|illion|thousand|[mb]n|000|1[0kmb]|percent|pct|sign|精确|保留|年-月|iso |0\.0*1"
    r"|abbrev|short|full|yes|if "
)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern)


def find_styles(text: str) -> list[tuple[int, int, Style, bool]]:
    """Each instruction in normalised, lower-case text, as (start, end, style, whether it holds for later turns)."""
    if not _compiled(_CUE).search(text):
        return []
    cores = _disjoint(_choices(text) + _instructions(text))
    found: list[tuple[int, int, Style, bool]] = []
    for index, (start, end, style) in enumerate(cores):
        floor = found[-1][1] if found else 0
        ceiling = cores[index + 1][0] if index + 1 < len(cores) else len(text)
        lead = _compiled(_LEAD).search(text, max(floor, start - _REACH), start)
        trail = _compiled(_TRAIL).match(text, end, ceiling)
        assert lead and trail  # both patterns can match nothing
        start, end = lead.start(), trail.end()
        start += len(lead[0]) - len(lead[0].lstrip())
        if text.count("(", start, end) > text.count(")", start, end) and text.startswith(")", end, ceiling):
            end += 1
        continues = bool(found) and found[-1][3] and not text[floor:start].strip(_JOINS)
        general = _is_general(lead, text, start) and _ends_sentence(text, end, cores[index + 1 :])
        found.append((start, end, style, bool(lead["standing"] or trail["standing"] or continues or general)))
    return found


def _is_general(lead: _Match, text: str, start: int) -> bool:
    """日期都写成… opens a sentence and speaks of all. After a question, a bare 都 only means "both"."""
    before = text[:start].rstrip()
    if before and before[-1] not in ".。?!;":
        return False
    return bool(re.search(r"一律|统一|所有|全部|\b(?:all|everything)\b", lead[0])) or (
        "都" in lead[0] and bool(lead["subject"] or not before)
    )


def _ends_sentence(text: str, end: int, later: list[tuple[int, int, Style]]) -> bool:
    """Nothing but further instructions lies between `end` and the full stop."""
    for start, next_end, _ in later:
        if not text[end:start].strip(_JOINS):
            end = next_end
    trail = _compiled(_TRAIL).match(text, end)
    return text[trail.end() if trail else end :].lstrip()[:1] in ".。!;"


def _instructions(text: str) -> list[tuple[int, int, Style]]:
    return [
        (match.start(), match.end(), style)
        for pattern, build in _RULES
        for match in _compiled(pattern).finditer(text)
        if (style := build(match))
    ]


def _choices(text: str) -> list[tuple[int, int, Style]]:
    """Two answers to choose between, one for a condition and one for its denial."""
    found = []
    for pattern in _CHOICES:
        for match in _compiled(pattern).finditer(text):
            condition, _, first, alternative, second = match.groups()
            denied, alternative_denied = (bool(re.search(_NEGATIVE, part)) for part in (condition, alternative))
            if denied == alternative_denied:
                continue
            yes, no = (second, first) if denied else (first, second)
            # A condition that the question has not already stated is the question, and must stay to be read.
            stated = re.sub(
                rf"{_NEGATIVE}|[是有了]|的话|\b(?:it|is|was|so|yes|true|does|did|has)\b", "", condition
            ).strip()
            repeated = stated in text[max(0, match.start() - 4 * _REACH) : match.start()]
            if repeated or not denied:
                start = match.start() if repeated else match.start(2)
                found.append((start, match.end(), Style(verdict=(yes.capitalize(), no.capitalize()))))
    return found


def _disjoint(finds: list[tuple[int, int, Style]]) -> list[tuple[int, int, Style]]:
    kept: list[tuple[int, int, Style]] = []
    for find in sorted(finds, key=lambda find: (find[0], -find[1])):
        if not kept or find[0] >= kept[-1][1]:
            kept.append(find)
    return kept
