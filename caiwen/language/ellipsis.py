"""A fragment such as "and in 2020?" means the clause before it, with that part changed."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from caiwen.catalog.model import Catalog
from caiwen.language.clauses import are_rivals, is_version
from caiwen.language.tags import Tag, first, is_flag_of_days, owner, terms_named
from caiwen.language.time import Moment, Today, Window
from caiwen.language.time.moments import Spoken

_ADDED = ("growth", "change", "quarterly", "trailing", "than")
_SIZES = ("arithmetic.share", "arithmetic.difference", "arithmetic.higher", "more")
_EMPTY = (
    "filler",
    "ask",
    "be",
    "with",
    "comma",
    "correction",
    "and",
    "each",
    "sum",
    "refer.measure",
    "points",
    "topic",
    "figure",
    "likewise",
)


def is_whole(tags: list[Tag], catalog: Catalog) -> bool:
    """Whether it plainly edits nothing, having a subject matter of its own. The clause before then need not be read."""
    said = [each for each in tags if not each.has(*_EMPTY, "refer.them")]
    if len(said) < 2 or first(tags, "ask.again", "correction", "each", "part"):
        return False
    return any(each.has("term", "noun") and not each.time and not is_version(each, catalog) for each in said)


def completed(tags: list[Tag], earlier: list[Tag], catalog: Catalog) -> list[Tag] | None:
    """The earlier clause edited by this one, or None if this one stands by itself."""
    slots = _slots(catalog)
    said = [each for each in tags if not each.has(*_EMPTY) or (each.has("ask.money") and first(tags, "max", "min"))]
    corrects = bool(first(tags, "correction"))
    if again := _its_figure(tags, said, earlier):
        return again
    if not earlier or not said:
        return None
    if first(said, "latest", "earliest") and first(earlier, "count") and not first(earlier, "latest", "earliest"):
        return None  # "the last one" is among those counted
    if first(tags, "refer.measure") and first(said, "max", "min") and first(earlier, "than"):
        return None  # the peak of the figure, and not of its change
    if first(said, "growth.year", "growth.period"):
        earlier = [each for each in earlier if not each.has("growth.year", "growth.period")]
    if _is_a_price_move(tags) or (
        first(tags, "sum") and first(earlier, "max", "min") and not first(earlier, "sum", "top")
    ):
        return None
    if first(said, "growth", "change"):  # "YoY on both?" points at the measures
        said = [each for each in said if not each.has("refer.them")]
    picked = first(earlier, "max", "min") and first(earlier, "which", "top")
    if picked and first(said, "growth") and not first(earlier, "growth"):
        return None  # the growth of the one picked, not a new ranking by growth
    if (
        picked
        and first(said, "refer.it", "thing")
        and not first(earlier, "thing", "refer", "noun" if first(said, "thing") else "")
    ):
        earlier = (
            [each for each in earlier if not each.has("which", "max", "min", "top", "kind")]
            if _is_one_of_them(said, catalog)
            else earlier
        )
    windows = [each for each in earlier if isinstance(each.time, Window)]
    if (
        len(windows) > 1
        and first(tags, "each")
        and len(terms := [each for each in said if each.has("term")]) == 1
        and not first(said, "time", "thing")
    ):
        return [*(tag for window in windows for tag in (window, Tag("、", "and")))][
            :-1
        ] + terms  # "…and what were the highs, respectively?"
    if swapped := _other_measure(tags, said, earlier, catalog):
        return swapped
    edited = list(earlier)
    filled: set[str] = set()
    for each in said:
        name = next((name for name, fits in slots.items() if fits(each)), None)
        added = each.has(*_ADDED) or (
            each.has(*_SIZES)
            and bool(
                first(said, "growth", "change")
                or (first(said, "than") and first(said, "time") and not first(said, "refer.it", "count"))
            )
        )
        added = added or (each.has("count") and bool(first(earlier, "count")) and not first(said, "kind"))
        if _is_apposed(each, said) and first(said, "thing"):  # 阿里美股呢
            edited.insert(
                edited.index(said[said.index(each) - 1]) + 1 if said[said.index(each) - 1] in edited else 0, each
            )
            continue
        if (
            name is None
            and not added
            and not each.has("refer")
            and (first(tags, "ask.again") or corrects or each.has("part") or (each.has("value") and len(said) == 1))
        ):
            name, slots["like"] = "like", _like(each, corrects, catalog)
            if not any(map(slots["like"], earlier)):
                return None
        if name is None and added:
            edited += [] if each.has("count") else [each]
            filled.add("added")
        elif name is None and not (each.has("refer.this", "refer.it", "verb", "idle") or _is_apposed(each, said)):
            return None
        elif name is None:
            if each.has("verb") and not any(old.key == each.key for old in earlier):
                tables = set(map(owner, each.meanings))
                edited = _replaced(edited, each, partial(_is_verb_of, tables), again=False, keep=False)
        elif name == "version":
            edited = [*(old for old in edited if not (old in earlier and are_rivals(old, each, catalog))), each]
            filled.add(name)
        else:
            edited = _replaced(edited, each, slots[name], again=name in filled, keep=_is_base(each, tags))
            filled.add(name)
    return edited if filled else None


def replayed(tags: list[Tag], asked: Iterable[list[Tag]], catalog: Catalog) -> list[list[Tag]] | None:
    """After several questions in one turn, "and Acme?" asks them all again, from the one that it edits."""
    slots = [fits for fits in _slots(catalog).values() if any(map(fits, tags))]
    if first(tags, "ask.again") and any(is_flag_of_days(each, catalog) for each in tags):
        slots.append(partial(is_flag_of_days, catalog=catalog))
    if not slots or first(tags, *_ADDED) or is_whole(tags, catalog) or len(chain := list(asked)) < 2:
        return None
    holders = [
        at for at, clause in enumerate(chain) if any(fits(each) for fits in slots for each in remembered(clause))
    ]
    start = holders[0] if holders else 0
    edited = completed(tags, chain[start], catalog) if len(holders) < 2 and start < len(chain) - 1 else None
    return [edited, *chain[start + 1 :]] if edited else None


def asks_only_when(tags: list[Tag]) -> bool:
    """ "On which days?" means nothing without the clause before it, so the two are edited together."""
    said = [each for each in tags if not each.has(*_EMPTY, "which", "list", "refer.them")]
    return bool(said) and all(each.has("when", "unit.day") for each in said)


def then_and_change(tags: list[Tag]) -> list[list[Tag]] | None:
    """ "By the year end, how much had it changed?" asks again for that time, and then for the change."""
    said = [each for each in tags if not each.has(*_EMPTY, "count", "refer.it") or each.key == "与"]
    times, words = (
        [each for each in said if each.time],
        [each for each in said if each.has("change", "arithmetic.difference", "arithmetic.share")],
    )
    if (
        len(times) != 1
        or _is_a_price_move(tags)
        or not first(words, "change", "arithmetic.difference")
        or len(said) > len(words) + 1
        or not isinstance(times[0].time, Moment)
    ):
        return None
    return [
        times,
        [replace(each, role="change", detail="") if each.has("arithmetic.difference") else each for each in words],
    ]


def _its_figure(tags: list[Tag], said: list[Tag], earlier: list[Tag]) -> list[Tag] | None:
    """After "which had the most?", a bare "how much?" or "how many?" asks for the figure that it won by."""
    if not (first(earlier, "max", "min") and first(earlier, "which")) or first(tags, "refer", "figure", "sum", "each"):
        return None
    if not said and first(tags, "ask") and not first(tags, "points"):
        return earlier
    most = next((each for each in earlier if each.key in ("most", "fewest", "最多", "最少")), None)
    if most and len(said) == 1 and said[0].has("count") and not said[0].has("count.things"):
        return [replace(each, detail="count") if each is most else each for each in earlier]
    return None


def _is_one_of_them(said: list[Tag], catalog: Catalog) -> bool:
    """After "which company had the most", a company's name asks for its figure; an industry's asks again."""
    main = next(iter(catalog.kinds))
    return bool(first(said, "refer.it")) or any(
        one.target == main for each in said if each.has("thing") for one in each.meanings
    )


def _other_measure(tags: list[Tag], said: list[Tag], earlier: list[Tag], catalog: Catalog) -> list[Tag] | None:
    """After a growth rate, a mean or a comparison, a measure by itself asks for the same of it."""
    old, new = (
        [each for each in side if any(term.type == "number" for term in terms_named(each, catalog))]
        for side in (earlier, said)
    )
    worded = any(each.has("ask") and not each.has("ask.again") for each in tags)
    compared = first(earlier, "than", "arithmetic.difference") and not first(earlier, "which", "kind")
    shaped = compared or first(earlier, "growth", "mean", "median", "position")
    if len(old) == len(new) == len(said) == 1 and not worded and shaped:
        return [new[0] if each is old[0] else each for each in earlier]
    return None


def _is_a_price_move(tags: list[Tag]) -> bool:
    """ "Its % change that day" is the share's own, whatever was asked before."""
    on_a_day = any(each.time == Spoken("day") for each in tags)
    return on_a_day and bool(first(tags, "change") and first(tags, "refer.it")) and not first(tags, "than", "growth")


def _is_verb_of(tables: set[str], tag: Tag) -> bool:
    return tag.has("verb") and bool(tables & set(map(owner, tag.meanings)))


def _is_apposed(tag: Tag, said: list[Tag]) -> bool:
    return tag.has("kind") and bool(first(said[: said.index(tag)][-1:], "thing", "refer.this"))


def _slots(catalog: Catalog) -> dict[str, Callable[[Tag], bool]]:
    return {
        "window": lambda tag: isinstance(tag.time, Window),
        "time": lambda tag: tag.has("now") or (tag.time is not None and not isinstance(tag.time, Window | Today)),
        "thing": lambda tag: tag.has("thing"),
        "version": lambda tag: is_version(tag, catalog),
        "place": lambda tag: tag.has("nth", "top"),
        "extreme": lambda tag: tag.has("max", "min", "latest", "earliest"),
        "fold": lambda tag: tag.has("mean", "median"),
    }


def _like(new: Tag, corrects: bool, catalog: Catalog) -> Callable[[Tag], bool]:
    """Another value of the same column, another first part of the same name, another signal, or a corrected measure."""
    values = {each.target for each in new.meanings if each.type == "value"}

    def like(old: Tag) -> bool:
        if is_flag_of_days(new, catalog) and is_flag_of_days(old, catalog):
            return True
        if new.has("part") or (new.may("part") and old.has("part")):
            return old.may("part") and not any(each.needs for each in old.meanings)
        if values:
            return any(each.type == "value" and each.target in values for each in old.meanings)
        if new.has("noun", "kind"):
            return old.role == new.role
        return corrects and new.has("term") and old.has("term")

    return like


def _is_base(tag: Tag, tags: list[Tag]) -> bool:
    return tag.time is not None and bool(first(tags, "than"))


def _replaced(tags: list[Tag], new: Tag, fits: Callable[[Tag], bool], *, again: bool, keep: bool) -> list[Tag]:
    if keep:
        return [*tags, Tag("比", "than"), new]
    places = [
        at
        for at, each in enumerate(tags)
        if (fits(each) and each not in _moving_bases(tags))
        or (new.has("thing") and not again and each.has("refer.this", "refer.it"))
    ]
    if again and places:
        return [*tags[: places[-1] + 1], Tag("、", "and"), new, *tags[places[-1] + 1 :]]
    if not places:
        extreme = next((at for at, each in enumerate(tags) if each.has("max", "min", "latest")), None)
        at = extreme if new.has("nth", "top") and extreme is not None else 0
        return [*tags[:at], new, *tags[at:]]
    joined = {at for at in range(places[0], places[-1]) if tags[at].has("and")}
    return [
        new if at == places[0] else each
        for at, each in enumerate(tags)
        if at == places[0] or at not in {*places, *joined}
    ]


def _moving_bases(tags: list[Tag]) -> list[Tag]:
    """In "than the year before", the time follows the clause's own, whatever that becomes."""
    return [
        time
        for word, time in pairwise(tags)
        if word.has("than") and isinstance(time.time, Moment) and time.time.relative
    ]


def remembered(tags: list[Tag]) -> list[Tag]:
    """The clause as it is kept. A relative time would move each time that it was read, so the context carries it."""
    bases = _moving_bases(tags)
    return [
        each
        for each in tags
        if not (isinstance(each.time, Moment) and each.time.relative and each not in bases)
        and not each.has("correction", "topic")
    ]
