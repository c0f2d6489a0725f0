"""Questions that any database of A-share prices can answer. No two are alike, so no cache has seen one."""

import random
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from caiwen.errors import InputError, QueryError
from caiwen.graph.assistant import Caiwen
from caiwen.graph.files import json_bytes

_SHARES = 60
_A_CONVERSATION = 3
FOLLOW_UPS = ("那{day}呢？", "该公司{day}的收盘价是多少？", "And on {day}?")


class Lookup(NamedTuple):
    key: int
    name: str
    day: str

    @property
    def question(self) -> str:
        return f"{self.name}在{self.day}的收盘价是多少？"

    @property
    def sql(self) -> str:
        day = f"TradingDay BETWEEN '{self.day}' AND '{self.day} 23:59:59'"
        return f"SELECT ClosePrice FROM qt_dailyquote WHERE InnerCode = {self.key} AND {day}"

    def as_turn(self, number: int) -> str:
        """Every third turn names a share, and those between follow it up."""
        follows = number % _A_CONVERSATION
        return FOLLOW_UPS[(number // _A_CONVERSATION + follows) % 3].format(day=self.day) if follows else self.question


def lookups(caiwen: Caiwen, count: int) -> list[Lookup]:
    """Three days of one share, then three of the next."""
    priced = "FROM qt_dailyquote WHERE TurnoverVolume > 0 AND ClosePrice > 0 AND InnerCode ="
    enough = f"(SELECT COUNT(*) {priced} s.InnerCode) >= {_A_CONVERSATION}"
    try:
        shares = caiwen.sql(
            f"SELECT InnerCode, SecuAbbr FROM secumain s WHERE SecuCategory = 1 AND {enough} LIMIT {_SHARES}"
        ).rows
    except QueryError:
        shares = []
    if not shares:
        raise InputError("The benchmarks look up A-shares' daily prices, and this database has none.")
    chance, found = random.Random(0), list[Lookup]()
    for key, name in cycle(shares):
        days = caiwen.sql(f"SELECT SUBSTR(TradingDay, 1, 10) {priced} {key}").rows
        found += [Lookup(int(key or 0), str(name), str(day)) for [day] in chance.sample(days, _A_CONVERSATION)]
        if len(found) >= count:
            break
    return found[:count]


def write_conversations(lookups: list[Lookup], path: Path) -> Path:
    """A question file, whose ids are the lookups' places in the list."""
    turns = [{"id": str(number), "question": each.as_turn(number)} for number, each in enumerate(lookups)]
    starts = range(0, len(turns), _A_CONVERSATION)
    path.write_bytes(json_bytes([{"tid": str(at), "team": turns[at : at + _A_CONVERSATION]} for at in starts]))
    return path
