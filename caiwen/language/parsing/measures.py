"""From words to measures: terms and folds. Each rule serves every term."""

import re
from dataclasses import replace
from datetime import date
from functools import reduce
from typing import cast

from caiwen.catalog.model import Term
from caiwen.catalog.words import Label
from caiwen.language.labels import unit_of
from caiwen.language.numbers import Number
from caiwen.language.parsing.draft import Draft, Item, anything, is_quantity, role
from caiwen.language.parsing.nearby import LIGHT, coordinated, daily_term, is_operand, is_price, own_amount
from caiwen.language.periods import is_moment
from caiwen.language.phrases import (
    Arithmetic,
    Condition,
    Equals,
    Flag,
    Folded,
    Folding,
    Growth,
    Has,
    Measure,
    Plain,
    Tally,
    Test,
)
from caiwen.language.tags import Tag
from caiwen.language.trouble import NotUnderstood, misplaced

_BESIDE_DRAWDOWN = role("be", "with", "ask", "max", "time")
_FOLDS: dict[str, Folding] = {"sum": "sum", "mean": "mean", "median": "median", "deviation": "deviation"}


def read_worth(draft: Draft) -> None:
    """With a price and a number of shares beside it, 市值 is their product and not the company's."""
    terms = [(tag, draft.term(tag)) for _, tag in draft.tags("term")]
    word = next((tag for tag, _ in terms if tag.otherwise == ("arithmetic", "worth")), None) or next(
        (tag for _, tag in draft.tags("arithmetic.worth")), None
    )
    shares = [(tag, term) for tag, term in terms if term.unit == "shares"]
    prices = [(tag, term) for tag, term in terms if is_price(draft, Plain(term))]
    events = [term for _, term in terms if term.table and draft.catalog.tables[term.table].shape == "event"]
    if (
        word
        and prices
        and events
        and not draft.has("and")
        and (not shares or any(each.type == "date" for each in events))
    ):
        raise misplaced(word.text)  # it is the worth of an event's shares, on a day or of a number that is not given
    if word and prices and not draft.has("and") and any(term.unit == "wan_shares" for _, term in terms):
        raise misplaced(word.text)
    if word and len(shares) == len(prices) == 1 and not draft.has("and"):
        draft.swap(word, Arithmetic("product", Plain(shares[0][1]), Plain(prices[0][1])))
        draft.drop(shares[0][0], prices[0][0])


def read_terms(draft: Draft) -> None:
    for at, tag in draft.tags("term", "noun"):
        if (
            tag.has("noun")
            and not (tag.text.endswith("s") and draft.has("distinct"))
            and (head := draft.tag_at(at + 1, "noun"))
            and draft.catalog.tables[head.chosen[0].target].shape == "event"
        ):
            draft.drop(tag)  # in "shareholder transfers", the first noun only describes the second
        elif tag.has("noun"):
            draft.swap(tag, Has(draft.catalog.tables[tag.chosen[0].target], tag.text))
        elif (term := draft.term(tag)).version:
            draft.frame.versions.append(term)
            draft.drop(tag)
        else:
            item: Item = Flag(term) if term.type == "flag" else Plain(term)
            repeats = item in draft.items and not draft.has("time", "max", "min", "mean")
            draft.drop(tag) if repeats else draft.swap(tag, item)
    for price in draft.measures():  # in 收盘上涨, the price only says what rose
        flag = draft.scan(
            draft.find(price) or 0, 1, lambda item: isinstance(item, Flag), role("whether", "be", "not", "ever", "time")
        )
        if (
            isinstance(price, Plain)
            and isinstance(flag, Flag)
            and flag.term.table
            and is_price(draft, price)
            and draft.catalog.tables[flag.term.table].shape == "daily"
            and (draft.has("count.days") or not draft.has("and"))
        ):
            draft.drop(price)
    for holder in draft.measures():  # in "had shareholders who sold", the shareholders are not asked for
        at = draft.find(holder) or 0
        if (
            isinstance(holder, Plain)
            and holder.term.type == "text"
            and draft.tag_at(at - 1, "with")
            and draft.tag_at(at + 1, "with")
        ):
            draft.drop(holder)
    for at, tag in draft.tags("value"):
        term, values = draft.term(tag), tuple(each.value for each in tag.chosen)
        about = draft.near(
            at, lambda item: isinstance(item, Plain), role("be", "not", "whether", "compare.=", "with"), -1
        )
        if isinstance(about, Plain) and about.term.searchable and about.term is not term:
            term, values = about.term, (tag.text,)
        named = [item for item in draft.items if isinstance(item, Plain) and item.term is term]
        draft.swap(tag, Equals(term, values, term.listed or term.searchable))
        draft.drop(*(named if not draft.has("which", "each") or about in named else ()))


def read_holding(draft: Draft) -> None:
    """What a holding was paid is the payment for each ten units, scaled."""
    for _, tag in draft.tags("holding"):
        rates = [
            (each, per)
            for each in draft.measures()
            if isinstance(each, Plain) and (per := re.search(r"每(\d*)[股份]", each.term.label.zh))
        ]
        if len(rates) != 1 or not tag.number or len(draft.measures()) > 1:
            raise misplaced(tag.text)
        (rate, per), held = rates[0], tag.number.value
        term, count = rate.term, f"{held:.15g}"
        label = Label(
            f"持有{count}{per[0][-1]}所得（按{term.label.zh}）", f"payment on {count} held (at the {term.label('en')})"
        )
        scaled = replace(
            term,
            key=f"{term.key}_held",
            sql=f"ROUND(({term.sql}) * {held / int(per[1] or 1)!r}, 6)",
            label=label,
            over="sum",
        )
        draft.swap(rate, Plain(scaled))
        draft.drop(tag)


def read_directions(draft: Draft) -> None:
    """In "on how many days was there a net inflow", a signed figure stands for its being positive."""
    counts = draft.has("count.days", "count.things") or (draft.has("count") and draft.has("kind", "unit.day"))
    asks = counts or (draft.has("whether") and not draft.has("than", "change", "max", "min"))
    for plain in [each for each in draft.measures() if isinstance(each, Plain) and is_signed(draft, each.term)]:
        at = draft.find(plain) or 0
        days = draft.tag_at(at + 1, "unit.day") or any(
            isinstance(each, Has) and not each.table.links for each in draft.items[at + 1 : at + 2]
        )
        folded = draft.near(at, role("mean", "sum", "median", "max", "min", "arithmetic", "change"), role("be", "with"))
        if (
            (asks or days)
            and not is_operand(draft, plain)
            and not folded
            and not draft.has("compare", "sign", "run", "more")
        ):
            draft.swap(plain, Test(plain, ">", Number(0), each_row=draft.has("count.days") or bool(days)))
            draft.drop(draft.tag_at(at + 1, "unit.day") if not counts else None)


def read_period_moves(draft: Draft) -> None:
    """Of a year, "rose" is about the year's return, not about there being a day that rose."""
    span, change = draft.frame.span or draft.context.period, daily_term(draft, "return", "percent")
    if (
        change is None
        or is_moment(span)
        or draft.has(
            "count.days", "count.times", "when", "unit", "streak", "run", "ever", "single", "latest", "earliest"
        )
    ):
        return
    signs = {f"{change.term.sql} {operator} 0": operator for operator in "<>"}
    for flag in [each for each in draft.items if isinstance(each, Flag) and each.term.sql in signs]:
        if draft.has("count.things", "kind", "whether", "which"):
            draft.swap(flag, Test(change, signs[flag.term.sql], Number(0)))
        elif not draft.measures() and any(tag.key in ("howmuch", "多少") for _, tag in draft.tags("ask")):
            draft.swap(flag, change)


def is_signed(draft: Draft, term: Term) -> bool:
    daily = bool(term.table) and draft.catalog.tables[term.table].shape == "daily"
    return daily and (term.over == "return" or (term.over == "sum" and term.label("en").split().count("net") > 0))


def read_units(draft: Draft) -> None:
    """ "How many shares were issued" names no measure, but its unit picks one of the table's."""
    for at, tag in draft.tags("ask.money", "ask.shares", "ask.units"):
        if tag.has("ask.units") and any(
            isinstance(each, Has) and each.table.shape == "event" for each in draft.items[at + 1 : at + 2]
        ):
            continue  # 几份合同 counts them
        if draft.tag_at(at - 1, "more"):
            continue  # 高多少元 asks for the difference
        units = {"money": ("yuan", "money", "wan_yuan"), "shares": ("shares", "wan_shares"), "units": ("units",)}[
            tag.detail
        ]
        if any(
            isinstance(each, Plain)
            and each.term.type == "number"
            and not is_operand(draft, each)
            or not isinstance(each, Plain)
            for each in draft.measures()
        ):
            continue
        records = draft.context.records
        tables = [each for each in draft.tables() if each.shape != "profile"] or (
            [draft.catalog.tables[records.table]] if records else []
        )
        terms = [
            term
            for table in tables[:1]
            for term in (table.amount, *table.show, *table.terms.values())
            if term and term.packed
        ]
        if term := next((each for each in terms if each.unit in units and each.over == "sum"), None):
            draft.swap(tag, Plain(term))
        elif tables:
            raise misplaced(tag.text)


def read_drawdowns(draft: Draft) -> None:
    for at, tag in draft.tags("drawdown"):
        named = draft.near(at, lambda item: isinstance(item, Plain) and is_quantity(item), _BESIDE_DRAWDOWN)
        named = named or next((each for each in draft.measures() if is_price(draft, each)), None)
        price = named or daily_term(draft, "last", "money", "yuan") or daily_term(draft, "last", None)
        if isinstance(price, Measure):
            draft.drop(price)
            draft.swap(tag, Folded("drawdown", price, over_time=True))
            draft.take("arithmetic.share")


def read_folds(draft: Draft) -> None:
    for at, tag in draft.tags("sum", "mean", "median", "spread", "deviation"):
        beside = draft.near(at, is_quantity, lambda item: LIGHT(item) or isinstance(item, Condition))
        inner = beside or draft.near(at, is_quantity, anything)
        if (
            tag.has("sum")
            and (draft.has("headcount") or isinstance(inner, Tally))
            and not (beside and not isinstance(beside, Tally) and not is_operand(draft, beside))
        ):
            draft.drop(tag)
            continue
        if tag.has("sum") and _has_no_start(draft, inner):
            raise NotUnderstood("请说明从哪天开始累计", "please name the day that the return is counted from")
        if tag.has("sum") and _added_up(draft, tag, inner):
            continue
        if tag.has("sum") and isinstance(inner, Arithmetic | Growth) and not draft.has("kind", "refer"):
            draft.drop(tag)
            continue
        if inner is None and (inner := own_amount(draft)) is None:
            draft.drop(tag if tag.has("sum") else None)
            continue
        for each in (
            [inner] if tag.has("sum") or len(list(draft.tags("mean", "median"))) > 1 else coordinated(draft, inner)
        ):
            if isinstance(each, Measure) and not (isinstance(each, Folded) and tag.has("sum", each.function)):
                function = _FOLDS.get(tag.role, "spread")
                draft.swap(each, Folded(function, each, over_time=tag.has("mean.daily")))
        draft.drop(tag)


def _has_no_start(draft: Draft, inner: Item | None) -> bool:
    """截至某日累计涨了多少 gives the end of a return, and no beginning."""
    span = draft.frame.span
    returns = isinstance(inner, Plain) and inner.term.over == "return" and not inner.window
    return returns and span is not None and span.start == date.min


def _added_up(draft: Draft, word: Tag, inner: Item | None) -> bool:
    """ "A and B together" is their sum. A word that is only the start of the first one's name is not."""
    parts = [each for each in coordinated(draft, inner) if isinstance(each, Plain)]
    leads = (
        parts
        and draft.items.index(word) < (draft.find(parts[0]) or 0)
        and word.key in ("total", "总", "累计", "cumulative")
    )
    if len(parts) < 2 or leads or draft.has("each", "kind", "refer") or len({unit_of(each) for each in parts}) > 1:
        return False
    draft.swap(
        parts[0], reduce(lambda left, right: Arithmetic("total", left, right), parts[1:], cast(Measure, parts[0]))
    )
    draft.drop(word, *parts[1:])
    return True
