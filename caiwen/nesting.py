"""How far a parsed JSON or YAML document reaches. Code that walks one may recurse once it has passed this."""

from collections.abc import Iterator
from itertools import chain
from typing import Any


def level_sizes(document: Any) -> Iterator[int]:
    """The number of values at each depth, told before they are visited: YAML's aliases can multiply without end."""
    level = [document]
    while holders := [each for each in level if isinstance(each, dict | list)]:
        yield sum(map(len, holders))
        level = list(chain.from_iterable(each.values() if isinstance(each, dict) else each for each in holders))
