"""Which column of which statement a label such as 减：营业成本(万元) stands for."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from caiwen.catalog.pack import BUILT_IN, Packs, TableSpec
from caiwen.catalog.terms import columns_in
from caiwen.catalog.words import normalise, spellings
from caiwen.ingest import headers

TITLES = {
    "lc_incomestatementall": "income statement",
    "lc_balancesheetall": "balance sheet",
    "lc_cashflowstatementall": "cash flow statement",
}
PER_SHARE = {"BasicEPS", "DilutedEPS"}
_FILES = ("income.yaml", "balance_sheet.yaml", "cash_flow.yaml")
_NUMBERING = re.compile(
    r"^[*\s]*([一二三四五六七八九十]+[、.]|\d+[、.]|\([一二三四五六七八九十\d]+\))?\s*((加|减|其中)\s*:)?"
)
_SUPPLEMENT = "补充资料"
_QUALIFIED = re.compile(r"%|同比|环比|增长|单季|TTM|扣除|扣非|上年|去年|期初|yoy|growth", re.IGNORECASE)
_SOLE_SHARE, _SOLE_ITEMS = 0.8, 10


class Item(NamedTuple):
    table: str
    column: str
    rank: int  # 0 for the item's own name, more for looser words
    local: bool  # it means this only within its own statement


def items_of(labels: Mapping[int, str]) -> dict[int, Item]:
    """Place -> item, for the labels that are known. Of two labels for one item, the closer wins, then the earlier."""
    found = {at: items for at, label in labels.items() if (items := meanings(label))}
    counts = Counter(item.table for items in found.values() for item in items)
    table, count = counts.most_common(1)[0] if counts else ("", 0)
    # A cash flow statement's supplement repeats labels of the other two, with other figures.
    sole = table if count >= max(_SOLE_ITEMS, _SOLE_SHARE * len(found)) else None
    best: dict[tuple[str, str], tuple[int, Item]] = {}
    for at, items in found.items():
        fitting = [each for each in items if each.table == sole or not (sole or each.local)]
        item = min(fitting, key=lambda each: each.rank, default=None)
        if item and (item[:2] not in best or item.rank < best[item[:2]][1].rank):
            best[item[:2]] = at, item
    return dict(sorted(best.values()))


def meanings(label: str) -> list[Item]:
    column = headers.column_of(0, _NUMBERING.sub("", normalise(label)))
    return (
        [] if any(map(_QUALIFIED.search, (*column.remarks, column.other_word))) else _words().get(_key(column.word), [])
    )


def with_companions(table: str, columns: Iterable[str]) -> list[str]:
    """The pack reads some items from either of two columns, and so needs both to exist."""
    terms = _specs()[table].columns
    spelt = {word.lower(): word for column in columns for word in re.findall(r"\w+", terms[column].sql or column)}
    return list(
        dict.fromkeys(spelt[name] for column in columns for name in sorted(columns_in(terms[column].sql or column)))
    )


def _key(word: str) -> str:
    """Older statements say 所支付 and 及 where newer ones say 支付 and 和."""
    return re.sub("所(?=[支收])", "", word).replace("及", "和")


@cache
def _specs() -> dict[str, TableSpec]:
    return Packs(BUILT_IN / name for name in _FILES).pack.tables


@cache
def _words() -> dict[str, list[Item]]:
    found: dict[str, dict[str, Item]] = {}
    for table in TITLES:
        for column, term in _specs()[table].columns.items():
            if not term.unit or not column[0].isupper():  # the others are dates, or are computed
                continue
            own = [column, *spellings(headers.section("items")[table].get(column, ""))]
            for words in (own, spellings(term.zh), spellings(term.en)):
                for at, word in enumerate(words):
                    local = word.startswith("~")
                    item = Item(table, column, 0 if words is own or not at else 1 + local, local)
                    key = _key(headers.key_of(word.removeprefix("~").removeprefix(_SUPPLEMENT)))
                    known = found.setdefault(key, {}).get(table)
                    if "+" not in word and (not known or (item.local, item.rank) < (known.local, known.rank)):
                        found[key][table] = item
    return {key: list(items.values()) for key, items in found.items()}
