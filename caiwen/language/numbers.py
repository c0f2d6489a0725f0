"""Numbers in digits or in Chinese or English words, with their magnitudes and units."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache
from typing import Literal

Unit = Literal["yuan", "shares", "people", "times", "days", "months", "years", "multiple", "points"]


@dataclass(frozen=True)
class Number:
    """`value` is as spoken: 10% is 10. All money has the unit "yuan"; `currency` names a foreign one."""

    value: float
    percent: bool = False
    unit: Unit | None = None
    currency: str | None = None


_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"〇": 0, "两": 2}
_PLACES = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}
_ONES = "zero|one|two|three|four|five|six|seven|eight|nine"
_TEENS = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_ORDINALS = (
    "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|thirteenth|fourteenth"
    "|fifteenth|sixteenth|seventeenth|eighteenth|nineteenth|twentieth"
)
_WORDS = {
    **{word: value for value, word in enumerate(f"{_ONES}|{_TEENS}".split("|"))},
    **{word: value * 10 for value, word in enumerate(_TENS.split("|"), 2)},
    **{word: value for value, word in enumerate(_ORDINALS.split("|"), 1)},
}
_MAGNITUDES = {
    "hundred": 100,
    "thousand": 10**3,
    "million": 10**6,
    "billion": 10**9,
    "trillion": 10**12,
    "k": 10**3,
    "m": 10**6,
    "w": 10**4,
    "mn": 10**6,
    "mil": 10**6,
    "mln": 10**6,
    "bln": 10**9,
    "trn": 10**12,
    "b": 10**9,
    "bn": 10**9,
    "tn": 10**12,
}
_LONGEST = 40

# Patterns for what `to_int` reads, for other grammars to build on.
CHINESE_COUNT = r"(?:\d{1,3}|[一二两三四五六七八九十][零一二两三四五六七八九十百]{0,4})"
ENGLISH_WORD = rf"(?:(?:{_TENS})(?:[ -](?:{_ONES}))?|{_TEENS}|{_ONES})"
ENGLISH_COUNT = rf"(?:\d{{1,3}}|{ENGLISH_WORD})"
ENGLISH_ORDINAL = rf"(?:\d{{1,3}}(?:st|nd|rd|th)|{_ORDINALS})"

_EN_MAGNITUDE = "(?:hundred|thousand|million|billion|trillion)"
_ARABIC = r"(?:\d{1,3}(?:,\d{3}){1,6}(?!\d)|\d{1,20})(?:\.\d{1,12})?"
_ZH = "零〇一二两三四五六七八九十百千万亿"
_HOW_OFTEN = {"once": Decimal(1), "twice": Decimal(2)}
_NUMBER = rf"""
    (?P<sign>[-−+]|负(?=[\d{_ZH}])|\b(?:minus|negative)\ )?
    (?P<money>(?:\bhk|\bus)?\$|¥|\b(?:rmb|cny|usd|hkd)\ ?|人民币)?
    (?:(?P<parts>[{_ZH}]{{1,4}}|\d{{1,3}})分之(?P<inner_sign>[-负])?)?
    (?:
        (?P<digits>{_ARABIC}|(?<![\w.])\.\d{{1,12}})
        (?P<scale>\ ?(?:个(?=亿))?[十百千万亿]{{1,3}}(?:\d{{1,4}}[十百千万]{{1,2}})?(?!分)
            |(?:[ -]?{_EN_MAGNITUDE}){{1,2}}|(?:\ ?(?:bl?n|ml?n|mil|tr?n)|[kmbw])(?![a-z\d]))?
      | (?P<chinese>[{_ZH}]{{1,20}}(?:个亿|点[零一二三四五六七八九]{{1,6}}[百千万亿]{{0,2}})?)
      | \b(?P<english>(?:{ENGLISH_WORD}|a(?=\ {_EN_MAGNITUDE}))
            (?:\ {_EN_MAGNITUDE}(?:\ (?:and\ )?{ENGLISH_WORD})?){{0,4}}|twice|(?:(?<=than\ )|(?<=least\ ))once)\b
    )
"""
_UNITS: tuple[tuple[str, bool, Unit | None], ...] = (
    (r"个?百分点|个点|(?:percentage points?|ppts?|pp)\b", True, "points"),
    (r"%|(?:percent|per cent|pct)\b", True, None),
    (r"点|points?\b", False, "points"),
    (r"[美港][元币金]|元(?:人民币)?|块钱?|人民币|(?:yuan|rmb|cny|usd|hkd|(?:us |hk )?dollars?)\b", False, "yuan"),
    (r"股(?![东票价本权息])|shares?\b", False, "shares"),
    (r"个?人(?![均员])|(?:people|persons?)\b", False, "people"),
    (r"倍|x(?![a-z])|fold\b|times(?= (?:the|its|their|that|as|of|\w{2,8}er than|more)\b)", False, "multiple"),
    (r"次|times\b", False, "times"),
    (r"个?(?:交易|自然)日|[天日]|(?:trading |calendar )?days?\b", False, "days"),
    (r"个月|months?\b", False, "months"),
    (r"年|years?\b", False, "years"),
)
_BASIS_POINTS = r" ?(?:个?基点|个?bps?(?![a-z])|basis points?\b)"
_VAGUE_AFTER = r"几|[多余][十百千万亿]|分(?![钱红别])|舍五入|(?<=舍五)入|\.(?:sh|sz|hk|bj|of)\b|\.?\d"


@cache
def _compiled(pattern: str, flags: int = 0) -> re.Pattern[str]:
    return re.compile(pattern, flags)


def to_int(text: str) -> int | None:
    """The whole number that `text` spells, as a count or an ordinal; None if it is anything else."""
    text = text.strip().removeprefix("第")
    if not 0 < len(text) <= _LONGEST:
        return None
    if digits := re.fullmatch(r"(\d+)(?:st|nd|rd|th)?", text):
        return int(digits[1])
    value = _english(text) if text.isascii() else _chinese(text)
    return int(value) if value is not None and value == int(value) else None


def find_numbers(text: str) -> list[tuple[int, int, Number]]:
    """Each number in normalised, lower-case text, as (start, end, number)."""
    found: list[tuple[int, int, Number]] = []
    for match in _compiled(_NUMBER, re.VERBOSE).finditer(text):
        start = match.start()
        joined = bool(found) and found[-1][1] == start or _is_word_character(text[start - 1 : start])
        hyphen = match["sign"] in ("-", "+") and joined
        if not (read := _read(match, signed=not hyphen)):
            continue
        start += hyphen
        if found and found[-1][1] > start:
            continue
        if found and re.fullmatch(r" ?(?:[-~到至]|to|and) ?|[和与]", text[found[-1][1] : start]):
            found[-1] = _share_unit(text, found[-1], match, read[1])
        found.append((start, *read))
    return found


def _read(match: re.Match[str], signed: bool) -> tuple[int, Number] | None:
    text, end = match.string, match.end()
    value = _value(match)
    if value is None or _compiled(_VAGUE_AFTER).match(text, end):
        return None
    percent, unit = False, None
    if tail := _unit_pattern().match(text, end):
        _, percent, unit = _UNITS[(tail.lastindex or 1) - 1]
        end = tail.end()
    elif match["chinese"] and value <= 10 and re.match("成(?![交立本分份长功员为])", text[end : end + 2]):
        value, percent, end = value * 10, True, end + 1
    elif tail := _compiled(_BASIS_POINTS).match(text, end):
        value, percent, unit, end = value / 100, True, "points", tail.end()
    elif match["english"] in _HOW_OFTEN:
        unit = "multiple" if re.match(r" (?:the|its|as|that)\b", text[end : end + 6]) else "times"
    elif match["digits"] and _is_word_character(text[end : end + 1]):
        return None
    if match["parts"]:
        whole = _chinese(match["parts"])
        if not whole:
            return None
        value, percent = value * 100 / whole, True
    elif _is_not_a_quantity(match, percent or unit in ("multiple", "yuan")):
        return None
    if match["inner_sign"] or signed and match["sign"] not in (None, "+"):
        value = -value
    if match["money"]:
        unit = "yuan"
    return end, Number(float(value), percent, unit, _currency(text[match.start() : end]) if unit == "yuan" else None)


@cache
def _unit_pattern() -> re.Pattern[str]:
    return re.compile("[ -]?(?:" + "|".join(f"({pattern})" for pattern, _, _ in _UNITS) + ")")


def _value(match: re.Match[str]) -> Decimal | None:
    if match["english"]:
        return _HOW_OFTEN.get(match["english"]) or _english(match["english"])
    if match["chinese"]:
        return _chinese(match["chinese"].replace("个", ""))
    digits, scale = match["digits"].replace(",", ""), (match["scale"] or "").strip(" -个")
    if not scale.isascii():
        return _chinese(digits + scale)
    value = Decimal(digits)
    for word in re.findall(f"{_EN_MAGNITUDE}|[a-z]+", scale):
        value *= _MAGNITUDES[word]
    return value


def _is_not_a_quantity(match: re.Match[str], measured: bool) -> bool:
    """Codes, parts of words, articles and the units of a question all look like numbers."""
    before = match.string[max(0, match.start() - 4) : match.start()]
    if digits := match["digits"]:
        attached = not (match["sign"] or match["money"]) and re.search(r"(?:[a-z\d]|\d\.)$", before)
        return bool(attached and not before.endswith("top") or re.match(r"0\d", digits))
    words = match["chinese"] or match["english"]
    if words in ("一", "one"):
        return not measured
    if words in ("零", "〇"):
        return not before.endswith(("于", "为", "是", "过"))
    if words[0] in _PLACES and re.search(r"(?:多少|[几数\d]|单位[:为是]?) ?$", before):
        return True
    if words == "千万":
        return match.string.startswith(("不", "别", "要"), match.end())
    return words in ("百", "千") or words[0] in "万亿" and words != "万亿"


def _is_word_character(character: str) -> bool:
    return character.isascii() and character.isalnum()


def _currency(words: str) -> str | None:
    if re.search("港|hk", words):
        return "HKD"
    return "USD" if re.search(r"美|\$|usd|dollar", words) else None


def _share_unit(text: str, low: tuple[int, int, Number], match: re.Match[str], high: Number) -> tuple[int, int, Number]:
    """In "10到20亿元", the magnitude and unit written once belong to both ends."""
    start, end, number = low
    written = match["digits"] and float(match["digits"].replace(",", ""))
    if number.unit or number.percent or not written:
        return low
    if not text[end - 1].isdigit():
        return start, end, replace(high, value=number.value) if high.unit else number
    if number.value >= written:
        return low
    return start, end, replace(high, value=number.value * round(abs(high.value) / written))


def _english(text: str) -> Decimal | None:
    total = group = 0
    for word in re.split(r"[ -]", re.sub("^a ", "one ", text).replace(" and ", " ")):
        if word in _WORDS and (group % 100 == 0 or group % 10 == 0 and group % 100 >= 20 and _WORDS[word] < 10):
            group += _WORDS[word]
        elif word == "hundred" and group:
            group *= 100
        elif word in _MAGNITUDES and len(word) > 2 and group:
            total, group = total + group * _MAGNITUDES[word], 0
        else:
            return None
    return Decimal(total + group)


def _chinese(text: str) -> Decimal | None:
    """Reads 一百零五, 1.5万亿, 1亿2000万 and the spoken 一万五. Digits in a row, as in 三五, are no quantity."""
    if not text:
        return None
    if re.fullmatch(r"\d*\.?\d+", text):
        return Decimal(text)
    if decimal := re.fullmatch("(.+)点([零一二三四五六七八九]+)(.*)", text):
        whole = _chinese(decimal[1])
        fraction = "".join(str(_DIGITS[digit]) for digit in decimal[2])
        return None if whole is None else _chinese(f"{int(whole)}.{fraction}{decimal[3]}")
    for place in "亿万千百十":
        high, found, low = text.rpartition(place)
        if not found:
            continue
        times = _chinese(high) if high else Decimal(1)
        rest = _chinese(low.lstrip("零〇")) if low else Decimal(0)
        if times is None or rest is None or rest >= _PLACES[place] or place in high:
            return None
        if low in _DIGITS:
            rest *= _PLACES[place] // 10
        return times * _PLACES[place] + rest
    return Decimal(_DIGITS[text]) if text in _DIGITS else None
