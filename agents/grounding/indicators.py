"""The indicators that a picture draws, with their periods."""

import re

from caiwen.errors import QueryError
from caiwen.formula import LINES, Formula, line
from caiwen.pictures.sight import Sight

FAMILIES = {
    "MACD": ("DIF", "DEA", "MACD"),
    "KDJ": ("K", "D", "J"),
    "BOLL": ("BOLL_UPPER", "BOLL", "BOLL_LOWER"),
}
_SINGLE = "EMA|EXPMA|S?MA|RSI|ATR|CCI|WR|OBV|BIAS|PBX"
_NAMED = re.compile(rf"(?<![A-Z])({_SINGLE}|MACD|KDJ|BOLL)(?:[ -]?\(([\d, .]+)\)|[ -]?(\d{{1,3}})(?![\d.]))?(?![A-Z])")
_SPELT = (
    (r"(\d+) ?(?:日|天)(?:移动平)?均?线|(\d+)[ -]?(?:DAY|D) (?:SIMPLE )?(?:MOVING AVERAGE|S?MA|AVERAGE)", r" MA\1\2 "),
    (r"布林[线带]?|BOLLINGER(?: BANDS?)?", "BOLL"),
    (r"(?<=MA)[IL](?=[\dO])", "1"),
    (r"(?<=MA\d)O", "0"),
    (r"(?<![A-Z])MAS(?![A-Z])", "MA5"),
    (r"(?<![A-Z])RS[1L](?=[\d( ])", "RSI"),
    (r"(?<![A-Z])M(?=\d{1,3}:)", "MA"),
)
_OF_VOLUME = re.compile(r"(?:^|  )(?:VOL(?:UME)?|成交量|总手|量)[^一-鿿]*\d.*")


def family_of(formula: Formula) -> str:
    return next((name for name, lines in FAMILIES.items() if formula.name in lines), formula.name)


def spelt(formula: Formula) -> str:
    """As the rules read it."""
    periods = f"({','.join(f'{each:g}' for each in formula.arguments if not isinstance(each, Formula))})"
    family = family_of(formula)
    if family not in FAMILIES:
        return formula.name + (periods.strip("()") if len(formula.arguments) == 1 else "")
    parts = {
        "K": "K值",
        "D": "D值",
        "J": "J值",
        "MACD": "柱状线",
        "BOLL_UPPER": "上轨",
        "BOLL": "中轨",
        "BOLL_LOWER": "下轨",
    }
    return f"{family}{periods}的{parts.get(formula.name, formula.name)}"


def in_full_legend(text: str) -> str:
    """Apps name only the first average, as in "MA5:12.3 10:12.1 20:11.8"."""
    if not (head := re.search(r"(?<![A-Z])MA|均线", text)):
        return text
    return text[: head.end()] + re.sub(r"(?<= )M?(?=\d{1,3}: ?\d+\.\d)", "MA", text[head.end() :])


def lines_drawn(sight: Sight) -> tuple[list[Formula], set[str]]:
    """The lines, and every family that is named, even without its periods."""
    found: list[Formula] = []
    named = set()
    for text in [*sight.indicators, *sight.lines]:
        text = in_full_legend(text).upper()
        for pattern, plain in _SPELT:
            text = re.sub(pattern, plain, text)
        if not re.search("MACD|KDJ|RSI|BOLL", text) and re.search(r"MA\d+[: ]+[\d.]+[万亿MK]|MA\d+[: ]+\d{5}", text):
            text = _OF_VOLUME.sub("", text)
        matches = list(_NAMED.finditer(text))
        if len({each[1] for each in matches}) > 3 and not re.search(r"\d", text):  # an app's menu
            continue
        listed = any(each[2] and "," in each[2] for each in matches)
        for match in matches:
            name = {"SMA": "MA", "EXPMA": "EMA"}.get(match[1], match[1])
            if match[3] and listed and name == "RSI":  # RSI1 and RSI2 number the lines of RSI(6,12)
                continue
            named.add(name)
            found += _lines(
                name,
                [
                    float(each)
                    for each in re.findall(
                        r"\d+(?:\.\d+)?", match[2] or (match[3] if name not in FAMILIES else "") or ""
                    )
                ],
            )
        if re.search(r"\bDIFF?\b", text) and "DEA" in text:
            named.add("MACD")
        if re.search(r"\bK\b.*\bD\b.*\bJ\b", text):
            named.add("KDJ")
    for name in sorted(named - set(map(family_of, found)) - {"MA", "EMA"}):
        found += [line(each) for each in FAMILIES.get(name, (name,))]
    return list(dict.fromkeys(found)), named


def _lines(name: str, periods: list[float]) -> list[Formula]:
    try:
        if name in FAMILIES:
            return [line(each, *periods) for each in FAMILIES[name]] if periods else []
        return [line(name, each) for each in periods] if LINES[name] else []
    except QueryError:  # a misread period
        return []
