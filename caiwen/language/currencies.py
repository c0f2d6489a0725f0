"""The database has no exchange rates, so figures of two markets are combined only at one that the question gives."""

import re
from collections.abc import Iterator

from caiwen.catalog.model import Catalog
from caiwen.language.context import Figure
from caiwen.language.labels import unit_family
from caiwen.language.numbers import Number
from caiwen.language.tags import Tag, first
from caiwen.language.trouble import NotCovered

_CODES = {"HKD": r"港[元币]|hkd|hk\$|(?:hk|hong kong) dollars?", "USD": r"美[元金]|usd|us\$|us dollars?"}
_FOREIGN = "|".join(_CODES.values())
_YUAN = r"(?:元?人民币|元|yuan|cny|rmb)"
_RATE = r"(\d+\.\d+)"
_STATED = re.compile(
    rf"(?:(?<![\d.])1 ?(?:{_FOREIGN})|(?:{_FOREIGN}) ?1) ?(?:=|兑换?|等于|折合?|合|equals|to)"
    rf" ?{_YUAN}? ?{_RATE} ?{_YUAN}?(?:折算|换算)?"
    rf"|{_RATE} ?{_YUAN} (?:per|to the) (?:{_FOREIGN})"
)


def find_rates(text: str) -> Iterator[tuple[int, int, Tag]]:
    """Each "HKD 1 = CNY 0.83" of lower-case text. The tag's detail is the currency, and its number the yuan for one."""
    for match in _STATED.finditer(text):
        code = next(code for code, words in _CODES.items() if re.search(words, match[0]))
        yield *match.span(), Tag(match[0], "rate", code, number=Number(float(match[1] or match[2])))


def exchange(left: Figure, right: Figure, tags: list[Tag], catalog: Catalog) -> float:
    """What the second figure is multiplied by to be in the currency of the first."""
    kinds = [catalog.kinds.get(each.kind or "") for each in (left, right) if unit_family(each.unit) == "yuan"]
    currencies = [kind.currency.en for kind in kinds if kind]
    if len(set(currencies)) < 2:
        return 1.0
    rate = first(tags, "rate")
    if not (rate and rate.number and rate.number.value) or set(currencies) & _CODES.keys() != {rate.detail}:
        raise NotCovered("数据库里没有汇率，不能换算币种", "the database has no exchange rates")
    return rate.number.value if currencies[1] == rate.detail else 1 / rate.number.value
