"""One figure tested against a multiple of another: 成交量超过5日均量的两倍."""

from caiwen.language.labels import unit_family, unit_of
from caiwen.language.numbers import Number
from caiwen.language.parsing.draft import Draft, is_quantity, role
from caiwen.language.phrases import Arithmetic, Plain, Test


def read_multiples(draft: Draft) -> None:
    for at, word in draft.tags("compare"):
        own, rest = draft.scan(at, -1, is_quantity, role("be", "with")), draft.items[at + 1 : at + 3]
        times = draft.tag_at(at + 1, "number") or draft.tag_at(at + 2, "number")
        other = next(filter(is_quantity, rest), None)
        if not (times and times.number and times.number.unit == "multiple"):
            continue
        if isinstance(own, Plain) and isinstance(other, Plain) and _alike(own, other):
            draft.swap(word, Test(Arithmetic("ratio", own, other), word.detail, Number(times.number.value)))
            draft.drop(own, other, times)


def _alike(one: Plain, other: Plain) -> bool:
    """A P/E above 20 times is no multiple of the figure that follows it."""
    return unit_of(one) != "multiple" and unit_family(unit_of(one)) == unit_family(unit_of(other))
