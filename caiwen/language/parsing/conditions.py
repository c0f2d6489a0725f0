"""From words to conditions: comparisons, sameness, "not" and "or"."""

import re
from dataclasses import replace
from typing import Literal, cast

from caiwen.catalog.model import Term
from caiwen.language.context import Things
from caiwen.language.labels import unit_of
from caiwen.language.numbers import Number
from caiwen.language.parsing.draft import Draft, Item, anything, is_date, is_quantity, role
from caiwen.language.parsing.nearby import daily_term
from caiwen.language.phrases import (
    Benchmark,
    Condition,
    Dated,
    Either,
    Equals,
    Flag,
    Has,
    Measure,
    Member,
    Not,
    Plain,
    Tally,
    Test,
)
from caiwen.language.tags import Tag
from caiwen.language.trouble import NotUnderstood, misplaced, unreferred

_BETWEEN = role("be", "with", "not", "whether", "single", "among", "comma", "kind")
_DEAREST_SHARE = 5000  # yuan; a smaller sum with no measure beside it is a price
_OPPOSITE = {">": "<=", "<": ">=", ">=": "<", "<=": ">", "=": "<>"}


def read_comparisons(draft: Draft) -> None:
    for at, tag in draft.tags("few"):  # "超过10次" counts nothing itself
        bounded = draft.tag_at(at - 1, "compare", "between", "number") or draft.tag_at(at + 1, "bound")
        if bounded and not draft.tag_at(at + 1, "unit.year"):
            draft.swap(tag, replace(tag, role="number", number=Number(tag.count)))
    for at, tag in draft.tags("sign"):
        if not any(map(is_quantity, draft.measures())) or any(isinstance(each, Tally) for each in draft.measures()):
            raise misplaced(tag.text)
        draft.items[at : at + 1] = [replace(tag, role="compare"), Tag("0", "number", number=Number(0))]
    for at, tag in draft.tags("number"):
        _compare_with_number(draft, at, tag)
    for at, tag in draft.tags("compare"):
        other = next(iter(draft.items[at + 1 : at + 2]), None)
        measure = (
            draft.scan(at, -1, _comparable, _BETWEEN)
            or draft.near(at + 1, _comparable, anything)
            or draft.near(at, _comparable, anything)
        )
        _compare_with_other(draft, measure, tag.detail, other, [tag])
    for at, tag in draft.tags("side"):  # 收在均线上方
        if at >= 2 and all(map(is_quantity, draft.items[at - 2 : at])):
            _compare_with_other(draft, draft.items[at - 2], tag.detail, draft.items[at - 1], [tag])
    for at, tag in draft.tags("than"):
        if more := next((each for _, each in draft.tags("more")), None):
            other = next(iter(draft.items[at + 1 : at + 2]), None)
            candidates = [each for each in draft.measures() if _comparable(each) and each is not other]
            _compare_with_other(draft, next(iter(candidates), None), more.detail, other, [tag, more])

    _compare_with_it(draft)


def _compare_with_it(draft: Draft) -> None:
    """ "How many had a higher margin?" compares with the thing in hand."""
    one = draft.context.latest(draft.frame.kind.id, single=True)
    chooses = draft.has("headcount", "which") or any(isinstance(each, Tally) for each in draft.items)
    for at, tag in draft.tags("more") if one and chooses and not draft.frame.named else ():
        assert one
        _compare_with_other(draft, draft.near(at, is_quantity, role("with", "be")), tag.detail, Member(one), [tag])


def _comparable(item: Item | None) -> bool:
    return is_quantity(item) or is_date(item)


def _compare_with_number(draft: Draft, at: int, tag: Tag) -> None:
    assert tag.number
    word = draft.tag_at(at - 1, "compare") or draft.tag_at(at + 1, "bound")
    upper = draft.tag_at(at + 1, "number") or (draft.tag_at(at + 1, "and") and draft.tag_at(at + 2, "number"))
    start = at - 1 if draft.tag_at(at - 1, "compare", "between") else at
    measure = draft.scan(start, -1, is_quantity, _BETWEEN)
    earlier = draft.scan(start, -1, lambda item: isinstance(item, Test), role("and", "or", "comma", "not"))
    following = draft.scan(at, 1, is_quantity, role("bound"))
    if not measure and not following and isinstance(earlier, Test):
        measure = earlier.measure
    measure = measure or following or _implied(draft, tag.number)
    if not (word or upper) and re.fullmatch(r"\d{5,6}", tag.text):
        raise NotUnderstood(f"数据库里没有代码{tag.text}", f"the database has no ticker {tag.text}")
    if not isinstance(measure, Measure) or not (word or upper):
        raise misplaced(tag.text)
    if re.search(r"倍|times|twice|x$", tag.text) and unit_of(measure) not in ("multiple", None):
        raise misplaced(tag.text)  # so many times something else
    single = draft.has("single")
    if upper and not word:
        assert upper.number
        tests = [Test(measure, ">=", _lower_bound(tag, upper), single), Test(measure, "<=", upper.number, single)]
        draft.drop(upper, draft.tag_at(at - 1, "between"), draft.tag_at(at + 1, "and"))
    else:
        assert word
        tests = [Test(measure, word.detail, tag.number, single)]
    at = draft.items.index(tag)
    draft.items[at : at + 1] = tests
    draft.drop(word, measure)


def _lower_bound(lower: Tag, upper: Tag) -> Number:
    """In "between 5 and 12 billion", the scale is said once."""
    assert lower.number and upper.number
    digits = re.match(r"\d+(\.\d+)?(?![\d,])", upper.text)
    if digits and lower.text.replace(".", "").isdigit() and 0 < lower.number.value < float(digits[0]):
        return replace(upper.number, value=lower.number.value * upper.number.value / float(digits[0]))
    return lower.number


def _implied(draft: Draft, number: Number) -> Measure | None:
    """With no measure beside it, a threshold is on the one measure there is, or on the rows' amount."""
    measures = [each for each in draft.measures() if is_quantity(each) and isinstance(each, Plain)]
    ranked = draft.has("max", "min", "top", "nth", "mean", "median")
    if (
        number.unit == "yuan"
        and number.value < _DEAREST_SHARE
        and not any(isinstance(each, Plain) and each.term.unit in ("yuan", "money") for each in measures)
    ):
        return daily_term(draft, "last", "money", "yuan")
    if len(measures) == 1:
        return replace(measures[0]) if ranked else measures[0]
    amounts = [item.table.amount for item in draft.items if isinstance(item, Has) and item.table.amount]
    return Plain(amounts[0]) if amounts else None


def _compare_with_other(
    draft: Draft, measure: Item | None, operator: str, other: Item | None, words: list[Tag]
) -> None:
    if not isinstance(measure, Measure):
        raise misplaced(words[0].text)
    if isinstance(other, Tag) and other.has("benchmark"):
        draft.swap(words[0], Test(measure, operator, _benchmark(draft, other)))
    elif isinstance(other, Member) and other.things.single and other.things.kind == draft.frame.kind.id:
        draft.frame.named = draft.frame.named and any(
            isinstance(each, Member) and each is not other and each.things.kind == other.things.kind
            for each in draft.items
        )
        draft.swap(words[0], Test(measure, operator, other.things))
    elif isinstance(other, Measure) and other is not measure:
        draft.swap(words[0], Test(measure, operator, other))
    else:
        raise misplaced(words[0].text)
    draft.drop(measure, other, *words)


def _benchmark(draft: Draft, tag: Tag) -> Benchmark:
    kind, function = draft.frame.kind, cast(Literal["mean", "median"], tag.detail)
    members = draft.members()
    groups = [each.things for each in members if each.things.kind != kind.id or not each.things.single]
    if tag.key == "named" and isinstance(named := draft.items[draft.items.index(tag) + 1], Member):
        draft.drop(named)
        return Benchmark(function, named.things)
    if tag.key == "all":
        return Benchmark(function)
    if tag.key == "set":
        return Benchmark(function, next(iter(groups), None if draft.has("kind") else draft.context.pool))
    if not (level := next((each.target for each in tag.chosen), kind.peers)):
        raise misplaced(tag.text)
    shared = draft.catalog.term(level)
    return Benchmark(function, next((each for each in groups if each.kind == shared.refers), shared))


def read_sameness(draft: Draft) -> None:
    """ "In the same region as X" and "its peers" choose by X's own value, and leave X out."""
    for at, tag in draft.tags("same", "peers"):
        kind = draft.frame.kind
        shared = draft.near(at, lambda item: isinstance(item, Plain) and item.term.type == "text", anything)
        if tag.has("peers") or shared is None:
            shared = _peer_group(draft, tag)
        members = [item for item in draft.items if isinstance(item, Member) and item.things.kind == kind.id]
        pivot: Things | None = members[0].things if members else draft.context.latest(kind.id, single=True)
        if pivot is None or not pivot.single:
            raise unreferred(tag.text)
        assert isinstance(shared, Plain)
        apart = not draft.has("position", "max", "min", "top", "nth") and not any(
            not isinstance(each, Plain) for each in draft.measures()
        )
        others = draft.take("other")
        apart = not draft.take("itself") and apart
        replacement: list[Item] = [Test(shared, "=", pivot), *([Not(Member(pivot))] if apart or others else [])]
        if not draft.has("kind"):
            replacement.append(Tag(tag.text, "peerage"))
        draft.items[draft.items.index(tag) : draft.items.index(tag) + 1] = replacement
        draft.drop(shared, *([] if draft.has("position") else members[:1]))
        draft.frame.named = draft.frame.named and draft.has("position")


def _peer_group(draft: Draft, tag: Tag) -> Plain:
    kind = draft.frame.kind
    if not kind.peers or not (tag.has("peers") or draft.tag_at(draft.items.index(tag) + 1, "kind")):
        raise misplaced(tag.text)
    return Plain(draft.catalog.term(kind.peers))


def read_logic(draft: Draft) -> None:
    for at, tag in draft.tags("not"):
        leads = tag.key in ("不要", "不算", "不计", "不考虑") and any(map(_is_condition, draft.items[at + 1 : at + 2]))
        step = -1 if tag.has("not.end") and not leads else 1
        if tag.has("not.except") and (closing := draft.scan(at, 1, role("not.end"), anything)):
            draft.drop(closing)
        passed = role("be", "with", "ever", "among", "kind", "not")
        denied = draft.scan(at, step, _is_condition, passed)
        if denied is None and tag.has("not.except"):  # 银行去掉
            step, denied = -1, draft.scan(at, -1, _is_condition, passed)
        if denied is None and draft.frame.wants == "values" and at == len(draft.items) - 1 and draft.has("whether"):
            draft.drop(tag)
        elif _has_left(draft, denied):  # those that have left are not members anyway
            draft.drop(tag, denied)
        elif isinstance(denied, Condition):
            for each in _run(draft, denied, step):
                draft.swap(each, _negated(each))
            draft.drop(tag)
        else:
            raise misplaced(tag.text)
    for at, tag in draft.tags("or", "and"):
        left, right = (draft.items[at + side] if 0 <= at + side < len(draft.items) else None for side in (-1, 1))
        if isinstance(left, Equals) and isinstance(right, Equals) and left.term is right.term:
            draft.swap(left, replace(left, values=left.values + right.values))
            draft.drop(tag, right)
        elif tag.has("or") and _is_a_party(draft, left, right):
            raise misplaced(tag.text)
        elif tag.has("or") and isinstance(left, Condition) and isinstance(right, Condition):
            draft.swap(left, Either((*left.options, right) if isinstance(left, Either) else (left, right)))
            draft.drop(tag, right)
        elif tag.has("or") and left != right and not (isinstance(left, Plain) and isinstance(right, Plain)):
            raise misplaced(tag.text)


def _is_a_party(draft: Draft, one: Item | None, other: Item | None) -> bool:
    """In "the company or a subsidiary", the company is one of an event's parties, and no set to choose from."""
    own = isinstance(one, Member) and one.things.single and one.things.kind == draft.frame.kind.id
    return own and isinstance(other, Equals) and draft.catalog.tables[other.term.table].shape == "event"


def merge_values(draft: Draft) -> None:
    """A column cannot have two values at once, so "lawsuits, arbitration too" means either."""
    seen: dict[Term, Equals] = {}
    for each in [
        item
        for item in draft.items
        if isinstance(item, Equals) and not item.within and not draft.has("whether", "arithmetic")
    ]:
        if earlier := seen.get(each.term):
            draft.drop(each)
            draft.swap(earlier, each := replace(earlier, values=tuple(dict.fromkeys(earlier.values + each.values))))
        seen[each.term] = each
    for value in seen.values():  # nor can a share be on both ChiNext and 中小板, which is a condition on that column
        rivals = [
            each
            for each in draft.items
            if isinstance(each, Flag)
            and each.term.table == value.term.table == draft.frame.kind.table
            and value.term.columns < each.term.columns
            and value.term.codes
        ]
        if rivals and not draft.has("among", "among.next"):
            draft.swap(value, Either((value, *rivals)))
            draft.drop(*rivals)


def _has_left(draft: Draft, item: Item | None) -> bool:
    return (
        isinstance(item, Dated) and item.span is None and draft.catalog.tables[item.term.table].until == item.term.sql
    )


def _is_condition(item: Item) -> bool:
    return isinstance(item, Condition)


def _run(draft: Draft, first: Condition, step: int) -> list[Condition]:
    """ "Not A and B" denies both, if they are names or values alike."""
    run, at = [first], draft.find(first) or 0
    while draft.tag_at(at + step, "and", "or") and 0 <= at + 2 * step < len(draft.items):
        at += 2 * step
        following = draft.items[at]
        if not isinstance(following, Member | Equals) or type(following) is not type(first):
            break
        run.append(following)
    return run


def _negated(condition: Condition) -> Condition:
    if isinstance(condition, Test):
        return replace(condition, operator=_OPPOSITE[condition.operator])
    return condition.inner if isinstance(condition, Not) else Not(condition)
