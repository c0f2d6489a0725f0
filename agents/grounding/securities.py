"""Which securities a picture names, checked against the database. Between several, or a wrong pair, none is picked."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from rapidfuzz import fuzz

from caiwen.agents.look import Look
from caiwen.catalog.index import Index
from caiwen.catalog.model import Meaning
from caiwen.catalog.words import Label, is_chinese, name_key
from caiwen.errors import InputError
from caiwen.formula import LINES
from caiwen.language.senses import surest
from caiwen.language.tagger import tag
from caiwen.language.tags import Tag

_MOST_LINES = 80
_TICKER = re.compile(
    r"(?<![\d.,])(?:S[HZ] ?)?([\dOoIl]{6}|0\d{4})(?:\.?(?:S[HZS]|HK|BJ))?(?![\d,%A-Za-z]|\.\d| ?[万亿元股手])"
)
_CHART_WORDS = re.compile("|".join(LINES) + "|VOL|KDJ|DIFF|EPS|ROE|PE|PB|TTM|YOY|CNY|USD|RMB|EBIT|LOW|OPEN|MID")
_ALIKE = (
    "己已巳 士土 未末 酒洒 业亚 科料 技枝 药约 帆机 辰展 墨黑 日曰目 人入 大太犬 干千于 天夭 银很 电申"
    " 河何 源原 份分 柏伯 泰秦 免兔 戊戌 治冶 晴睛 茅矛 浆桨 萤莹荧"
)
_FIRM = re.compile(
    r"[一-鿿()]{4,20}有限公司|(?:[A-Z][\w&']+ ){1,4}(?:\((?:[A-Z]+: ?)?(?!USD|CNY|RMB|TTM)[A-Z]{2,5}\)|Inc\b|Corp\b"
    r"|Co\., Ltd\.?)"
)
_NOT_NAMES = re.compile(
    r"股票|证券|代码|简称|名称|日?K线?图?|日线|走势图?|行情|[前后不]复权|\b(?:stock|code|ticker|daily|chart|price"
    r"|symbol|candles?|candlestick|SH|SZ)\b",
    re.IGNORECASE,
)


@dataclass
class Securities:
    found: list[Meaning] = field(default_factory=list)
    chosen: Meaning | None = None
    written: str = ""  # the name and ticker as the picture has them, even if the database lacks them
    doubt: Label | None = None  # why none is chosen
    notes: list[Label] = field(default_factory=list)
    tickers: int = 0  # how many are printed, known or not
    spellings: dict[Meaning, str] = field(default_factory=dict)

    def spelt(self, thing: Meaning) -> str:
        written = next((text for each, text in self.spellings.items() if same(each, thing)), thing.name)
        return thing.name if is_chinese(written) or written == thing.name else f"{written} ({thing.name})"


def tags_of(text: str, index: Index) -> list[Tag]:
    try:
        return tag(text[:300], index)
    except InputError:  # a misread date
        return []


def same(one: Meaning, other: Meaning) -> bool:
    return one[:3] == other[:3]


def is_security(thing: Meaning, index: Index) -> bool:
    return bool(index.catalog.kinds[thing.target].days) or thing.target in ("fund", "index")


def securities_of(look: Look) -> Securities:
    sight, index, result = look.sight, look.resources.index, Securities()
    lines = list(
        dict.fromkeys(
            filter(
                None, [sight.title, " ".join(sight.securities * (sight.reader == "model")), *sight.lines[:_MOST_LINES]]
            )
        )
    )
    names = [(line, *each) for line in lines for each in _names(line, index)]
    codes = [
        (line, match[0], _coded(match[1], index))
        for line in lines
        for match in _TICKER.finditer(line)
        if _is_ticker(match)
    ]
    if not names:
        names = [(line, *each) for line in lines[:4] for each in _misread(line, index)]
        result.notes += [
            Label(f"图中的“{text}”按{things[0].name}理解", f'"{text}" in the picture is taken to be {things[0].name}')
            for _, text, things in names[:1]
        ]
    coded = [thing for _, _, things in codes for thing in things]
    # A name that has listings in two markets means the one whose ticker is printed, or else the home one.
    named = [
        next((each for each in things if any(same(each, other) for other in coded)), things[0])
        for _, _, things in names
    ]
    every = list({each[:3]: each for each in [*named, *(things[0] for _, _, things in codes if things)]}.values())
    result.found = [each for each in every if each.target != "index"] or every  # apps show an index in a corner
    name = next(
        (
            text
            for (_, text, _), thing in zip(names, named, strict=True)
            if any(same(thing, each) for each in result.found)
        ),
        "",
    )
    result.tickers = len({text for _, text, _ in codes})
    result.spellings = {things[0]: _beside(line, text, []) or things[0].name for line, text, things in codes if things}
    result.spellings |= {thing: text for (_, text, _), thing in zip(names, named, strict=True)}
    beside = _beside(codes[0][0], codes[0][1], sight.lines) if codes else ""
    code = codes[0][1] if codes else ""
    result.written = f"{name or beside} ({code})" if (name or beside) and code and name != code else name or code
    if not result.written and (firm := _FIRM.search("\n".join(lines[:4]))):
        result.written = firm[0]
    titled = {each[:3]: each for (line, _, _), each in zip(names, named, strict=True) if line == sight.title}
    named = [each for each in named if any(same(each, other) for other in result.found)]
    one_pair = len({each[:3] for each in named}) <= 1 and len({text for _, text, _ in codes}) == 1
    if one_pair and _disagree(named[:1], code, codes[0][2], beside, look):
        result.doubt = Label(
            f"图中的名称和代码（{result.written}）在数据库中不是同一只证券",
            f"the picture's name and ticker, {result.written}, are not one security in the database",
        )
    elif len(result.found) == 1:
        result.chosen = result.found[0]
    elif len(titled) == 1 and any(same(each, *titled.values()) for each in coded):
        [result.chosen] = titled.values()
    elif result.found:
        listed = [each.name for each in result.found[:5]]
        result.doubt = Label(
            f"图中有多只证券（{'、'.join(listed)}），请说明问的是哪一只",
            f"the picture names several securities ({', '.join(listed)}); please say which one",
        )
    elif result.written:
        result.doubt = Label(
            f"数据库中没有图中的{result.written}", f"the database lacks the picture's security, {result.written}"
        )
    else:
        result.doubt = Label(
            "没有从图中读到数据库里的证券名称或代码", "I read no name or ticker in the picture that the database has"
        )
    return result


def _is_ticker(match: re.Match[str]) -> bool:
    counted = re.search(r"(?:量|额|手|vol\w*|amount)\W*$", match.string[: match.start()], re.IGNORECASE)
    return (
        sum(map(str.isdigit, match[1])) >= (5 if match[0] == match[1] else 3)
        and not counted
        and not re.fullmatch(r"20[012]\d(?:0\d|1[012])", match[1])
    )


def _things(key: str, index: Index) -> list[Meaning]:
    found = index.look_up("names", [key]).get(key, [])
    return [each for each in found if each.type == "thing" and each.via != "partial" and is_security(each, index)]


def _coded(text: str, index: Index) -> list[Meaning]:
    return _things(text.translate(str.maketrans("OoIl", "0011")), index)


def _names(line: str, index: Index) -> Iterator[tuple[str, list[Meaning]]]:
    for each in tags_of(line, index):
        things = [one for one in surest(each) if is_security(one, index)] if each.has("thing") else []
        if (
            not things
            or _CHART_WORDS.fullmatch(each.text.upper())
            or re.search(r"\d{4}", each.text)
            and things[0].via == "ticker"
        ):
            continue
        # Part of a name could be part of another company's, unless it is all but the legal form.
        whole = things[0].via in ("name", "former") or (
            things[0].via == "partial" and len(each.text) > 8 and " " in each.text
        )
        if whole or (things[0].via == "ticker" and each.text.isupper() and len(each.text) > 2):
            yield each.text, sorted(things, key=lambda one: list(index.catalog.kinds).index(one.target))


def _misread(line: str, index: Index) -> Iterator[tuple[str, list[Meaning]]]:
    """Names in which one character was taken for its look-alike."""
    for match in re.finditer(r"(?=([一-鿿]{4}))", line):
        text = match[1]
        for at, character in enumerate(text):
            for other in next((group for group in _ALIKE.split() if character in group), ""):
                if things := _things(text[:at] + other + text[at + 1 :], index):
                    yield text, things


def _beside(line: str, code: str, lines: list[str]) -> str:
    """The name that is written next to a ticker, or over it."""
    before, _, after = (_NOT_NAMES.sub("|", each) for each in line.partition(code))
    over = lines[lines.index(line) - 1] if line in lines[1:] and line.strip() == code else ""
    name = r"[*A-Z]{0,3}[一-鿿]{2,8}[AB]?|[A-Z][A-Za-z&.']+(?: [A-Z][A-Za-z&.']+){0,3}"
    found = (
        re.search(rf"({name})[ (:|·-]*$", before)
        or re.match(rf"[ ):|·-]*({name})", after)
        or re.search(f"({name})", over)
    )
    return found[1] if found else ""


def _disagree(named: list[Meaning], code: str, coded: list[Meaning], beside: str, look: Look) -> bool:
    index = look.resources.index
    if named and coded:
        return named[0].target != "index" and not any(same(named[0], each) for each in coded)
    if named:  # one digit may have been misread
        digits = re.sub(r"\D", "", code)
        near = index.look_up(
            "names", [digits[:at] + digit + digits[at + 1 :] for at in range(len(digits)) for digit in "0123456789"]
        )
        paired = name_key(named[0].name) in name_key(beside) or not is_chinese(beside) and bool(beside)
        return paired and not any(same(named[0], each) for things in near.values() for each in things)
    if not coded or not beside or not any(each.has("unknown") for each in tags_of(beside, index)):
        return False
    if any(same(each, coded[0]) for word in tags_of(beside, index) for each in word.meanings):
        return False
    known = coded[0].name if is_chinese(beside) else look.ask(f"{coded[0].name}的英文名称").text
    return fuzz.partial_ratio(name_key(beside), name_key(known)) < 70
