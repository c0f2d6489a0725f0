"""The words and patterns of asking, which are the same for every database."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from caiwen.catalog.words import atoms, label_of, normalise, spellings
from caiwen.language.currencies import find_rates
from caiwen.language.numbers import Number, find_numbers, to_int
from caiwen.language.style import find_styles
from caiwen.language.tags import Tag
from caiwen.language.time import find_times
from caiwen.yaml_files import read_yaml

_ZH = r"\d{1,4}|[一二两三四五六七八九十百]{1,4}"
_EN = r"\d{1,4}|two|three|four|five|six|seven|eight|nine|ten|twenty"
_ORDINAL = r"\d{1,3}(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth"
_PLACES = (
    ("top", "", rf"(?:排名|排在|排)?前({_ZH})(?:大|名|位|家|只|支|个|笔|条|次)?|\btop[ -]?({_EN})\b"),
    ("top", "min", rf"(?:排名)?(?:后|倒数)({_ZH})(?:名|位|家|只|支|个)|\bbottom[ -]({_EN})\b"),
    ("nth", "", rf"(?:排名|排在|排)?第({_ZH})(?:大|高|多|名|位)?|\b({_ORDINAL})\b|(?:\bnumber |#)({_EN})\b"),
    ("nth", "min", rf"倒数第({_ZH})(?:名|位)?|第({_ZH})(?:低|小|少)"),
    (
        "few",
        "",
        rf"(?<![\d.])(?!一(?![一-十]))({_ZH})(?:家|只|支|个|名|位|笔|条|次|期|项)|(?<![\s<>=(][-−])\b({_EN})\b(?![.,%]\d|%)",
    ),
    ("stop", "", r"(?:^|(?<=[\s?。;:]))\(?([1-9])[.)、](?!\d)"),  # the number of a listed question
)
_HOLDING = (
    r"(?:如果|假如|假设|若)?(?:有?一[位名个])?(?:投资者|投资人|我)?(?:全年)?(?:一直|都)?(?:手里有|持有|(?<=我)有)了?"
    r"(\d[\d,.]*)(万?)[份股](?:的话)?"
    r"|\b(?:if (?:an investor|someone|they|i) (?:held|holds?|had|own(?:ed|s)?)|holding|with) "
    r"(\d[\d,]*)() (?:units|shares)"
    r"(?: all year)?"
)


@cache
def _lexicon() -> list[tuple[str, list[str]]]:
    files = (Path(__file__).with_name(name) for name in ("filler.yaml", "grammar.yaml"))
    return [entry for file in files for entry in read_yaml(file).items()]


@cache
def roles() -> dict[str, tuple[str, str]]:
    """Phrase -> its role and the role's detail. Particles count here: "of which" is not "which"."""
    return {
        "".join(atom.stem or atom.exact for atom in atoms(normalise(phrase))): role.partition(".")[::2]
        for role, pair in _lexicon()
        for phrase in spellings("|".join(pair))
    }


def word_for(role: str, *, english: bool) -> str:
    """A word that has this role wherever it stands."""
    return label_of(dict(_lexicon())[role][english])


def patterns(text: str) -> Iterator[tuple[int, int, float, Tag]]:
    """Times, numbers, formats and places in a ranking, each as (start, end, cost, tag). They may overlap."""
    lowered = "".join(each.lower()[0] for each in text)
    for start, end, time in find_times(lowered):
        yield start, end, 0.9, Tag(text[start:end], "time", time=time)
    for start, end, number in find_numbers(lowered):
        yield start, end, 1.1, Tag(text[start:end], "number", number=number)
    for start, end, style, standing in find_styles(lowered):
        yield start, end, 0.5, Tag(text[start:end], "style", "standing" if standing else "", style=style)
    for start, end, rate in find_rates(lowered):
        yield start, end, 0.5, rate
    for match in re.finditer(_HOLDING, lowered):
        with suppress(ValueError):
            held = float((match[1] or match[3]).replace(",", "")) * (1e4 if match[2] else 1)
            if not match[0][0].isdigit() and re.search("分红|派|股息|红利|dividend|distribution|拿", lowered):
                yield *match.span(), 0.5, Tag(text[match.start() : match.end()], "holding", number=Number(held))
    for role, detail, pattern in _PLACES:
        for match in re.finditer(pattern, lowered):
            if count := to_int(next(filter(None, match.groups()))):
                cost = 0.8 if role == "stop" else 1.05
                yield *match.span(), cost, Tag(text[match.start() : match.end()], role, detail, count=count)
