"""Turns of phrase that say two things in one word, or leave one unsaid, written out before a question is cut up."""

import re

_RUN = r"(?:(?:走出|拉出|收出)[过了]?)?(\d{1,2}|[二两三四五六七八九十]{1,3})连"
_LENGTH = r"(?!52)\w+[- ](?:week|month|year)"
_END = r"(?= ?(?:[?.,(]|$))"
_PLACE = r"(?:in|on) [\w ]{1,30}?"
_AND_HOW_MANY = r",? and how many (?:were |are )?"
_HOW_MUCH = r"(?=多少(?:元|钱|点)?(?:[?,。]|$))"
_A_LINE = r"(?:the |its )?(?:(?:[es]?ma|rsi|dif|dea|[kdj])(?![a-z])|\d+[- ]day (?:moving|[es]?ma\b))"
_A_DAY = r"(?:[a-z]{3,9}\.? \d\d?,? \d{4}|\d\d? [a-z]{3,9},? \d{4}|\d{4}-\d\d-\d\d)"

_TWO_IN_ONE = (
    (r"增幅(?:或者?|还是)[降减]幅(?=[是为有]?多[少大])", "增幅"),
    (r"(承诺|计划|质押|担保|合同)?起止(日期|时间|日)", r"\1起始\2和\1截止\2"),
    (
        rf"(\bhow many [^?,]{{0,40}}?listed {_PLACE}){_AND_HOW_MANY}(?:listed )?({_PLACE}){_END}",
        r"\1 and listed \2 respectively",
    ),
    (
        rf"(\bhow many [^?,]{{0,40}}?(?:registered|based) {_PLACE}){_AND_HOW_MANY}in (\w+){_END}",
        r"\1 and \2 respectively",
    ),
    (r"(?<![最高])高低点", "最高价和最低价"),
    (r"两地(?!上市)|两个市场", "A股和港股"),
    (r"\b(?:the two|both) markets\b|\bA[- ]share and Hong Kong\b(?! (?:stock|share))", "A-share and H-share"),
    (r"A/?H股?(?=[溢折]价)", "A股相对H股"),
    (r"\bA(?:-over-|/|-)H (premium|discount)", r"A-share \1 over the H-share"),
    (rf"\bthe name and ([a-z -]{{1,30}}?) of ((?:its|[\w ]{{1,40}}'s) [a-z ]{{1,40}}?){_END}", r"\2 and \2 \1"),
)
_OF_CHARTS = (
    (rf"{_RUN}([阳阴])线?", r"连续\1天收\2"),
    (rf"{_RUN}([涨跌])(?![停幅])", r"连续\1天收\2"),
    (r"连([阳阴])(?=天数|多少|几|最)|(?<=最长)的?连([阳阴])", r"连续收\1\2"),
    (r"(?:boll|布林(?:线|带|通道)?)的?(?:开口|带宽|宽度)(?:有?多[宽大])?", "布林上轨与布林下轨之差"),
    (
        r"bollinger (?:bands?'? ?)?width|width of (?:the |its )?bollinger bands?",
        "difference between the upper band and the lower band",
    ),
    (rf"在([^,?在]{{1,20}}?)的?(?:上方|之上)有?{_HOW_MUCH}", r"比\1高"),
    (rf"在([^,?在]{{1,20}}?)的?(?:下方|之下)有?{_HOW_MUCH}", r"比\1低"),
    (r"\bhow (?:wide|big|large) (is|was)(?= the spread of)", r"what \1"),
    (rf"\bthe spread of ([^?,]{{1,40}}?) over (?={_A_LINE})", r"\1 minus "),
    # A price that was touched is the high or the low within a day, not a close.
    (r"(?:股价|盘中)+最([高低])(?:触及|摸到|去到)[过了]?(?=多少)", r"最\1价是"),
    (rf"(\b(?:high|low)est price\b[^?,]{{0,40}}?) touch(?:ed)?(?= (?:in|during)\b|{_END})", r"\1 reached"),
    # "A one-month high" is a record that was set, and "its 52-week high" is a price.
    (
        rf"\b(?:an?|(?:a )?(?:new|fresh)) ({_LENGTH}) ((?:closing |price |volume |intraday )?(?:high|low))\b",
        r"\1 new \2",
    ),
    (r"(\bwhat(?: was| is| were| are|'s)\b[^?]{0,60}?(?:'s|s'|its|the) )52[- ]week (high|low)\b", r"\1one-year \2"),
)
_UNSAID = (
    (r"([这那])一段(?=[的里内])", r"\1段时间"),
    (r"([以按][^,?]{0,8}?[价值 ])计(?=,)", r"\1计算"),
    (r"(?<![第前十这那])([二三])股东", r"第\1大股东"),
    (r"最老(?=的?(?:是|公司|基金|股票|那|$))", "成立最早"),
    (rf"\boldest(?= (?:company|firm|stock|fund|one)\b|{_END})", "earliest established"),
    (r"(?:^|(?<=[它其股,]))的?首日", "上市首日"),
    (r"\bfirst[- ]day(?= (?:clos|open|turnover|volume|return|gain|high|low))", "on the listing date"),
    (r"\bon its first (?:trading day|day of trading)\b(?! (?:of|in|after))", "on the listing date"),
    (r"\bwhat did (?:it|that) peak at\b", "what was that figure at the highest"),
    (r"\bwhat did (?:it|that) bottom(?: out)? at\b", "what was that figure at the lowest"),
    (r"\bhow far apart (?:were|was|are|is)\b", "what was the difference between"),
    (r"(?:^|(?<=[的,后起年月]))头(?=[\d两三四五六七八九十]{1,3}(?:个|天|名))", "前"),
    (r"([分按](?:产品|地区)[^?]{0,10}?)哪一?[块个项](?=的?(?:毛利|收入|营收|成本|利润))", r"\1哪项业务"),
    (rf"\bwhat does ([^?,]{{1,60}}?) do{_END}", r"what is the principal business of \1"),
    (rf"\b(?:the|its) (industry|sector)'s{_END}", r"that figure for its \1"),
)
# Verbs that would otherwise be cut as a noun or a command: 上市的公司 as 上市公司, "is in" as ISIN.
_VERBS = (
    (r"(同一年|最[早晚新近先后])上市的(?=公司|企业)", r"\1挂牌的"),
    (r"(\bwhen did [^?,]{1,60}?)(?<!shares) (?:first )?list\b", r"\1 get listed"),
    (r"\b(first|last|latest|earliest|most recent) to list\b", r"\1 listed"),
    (r"(?<=holders) account for\b", " make up"),
    (r"\bis in\b(?![- ](?:the )?(?:progress|force|charge))", "is inside"),
    (rf"\ba member of{_END}", "in"),
    (r"\bhow many A[- ]shares of\b", "how many shares"),
)
# Small words that would otherwise be cut as a part of the next one.
_JOINTS = (
    (r"\baverag(?:ing|ed) (?:over |across )?(?:every|all(?: the)?) (?:session|(?:trading )?day)s?\b", "on average"),
    (rf"\bthe ({_A_DAY}) (?:trading )?session\b", r"\1"),
    (r"口径下(?![降滑跌调])", "口径 "),
    (r"\bthe total of\b(?=[^?]*(?:\d{4}\D{1,9}\d{4}|\byears\b))", "the sum of"),
)
_PHRASES = [
    (re.compile(short, re.IGNORECASE), full) for short, full in (*_TWO_IN_ONE, *_OF_CHARTS, *_UNSAID, *_VERBS, *_JOINTS)
]
_ENGLISH = [each for each in _PHRASES if each[0].pattern.isascii()]
_CHINESE = [each for each in _PHRASES if each not in _ENGLISH]
_WORD = re.compile("[A-Za-z]{2}")


def written_out(text: str) -> str:
    for short, full in _ENGLISH if text.isascii() else _PHRASES if _WORD.search(text) else _CHINESE:
        text = short.sub(full, text)
    return text
