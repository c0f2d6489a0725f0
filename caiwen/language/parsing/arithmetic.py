"""Differences, ratios and shares between measures."""

from dataclasses import replace

from caiwen.language.labels import unit_family, unit_of
from caiwen.language.parsing.draft import Draft, anything, is_quantity
from caiwen.language.parsing.nearby import LIGHT, coordinated, is_operand
from caiwen.language.phrases import Arithmetic, Folded, Measure, Member, Plain
from caiwen.language.tags import Tag
from caiwen.language.trouble import misplaced

_OPERATORS = ("除以", "÷", "divided by", "减", "减去", "减掉", "minus")


def read_own_share(draft: Draft) -> None:
    """ "What share did the top five account for?" asks for the share that each line of the list states."""
    words = [tag for _, tag in draft.tags("arithmetic")]
    top = next((tag for _, tag in draft.tags("top")), None)
    tables = draft.tables() or [draft.catalog.tables[name] for name in draft.context.tables]
    if not (words and top) or len(tables) != 1 or draft.has("kind", "max", "min", "compare"):
        return
    table, figures = tables[0], draft.measures()
    share = next((each for each in table.show if each.unit == "percent" and each.over == "sum"), None)
    if table.shape != "list" or not share or not table.amount or any(each != Plain(table.amount) for each in figures):
        return
    if all(each.has("arithmetic.share", "arithmetic.part") for each in words):
        draft.swap(words[0], Plain(share) if draft.has("each", "list", "which") else Folded("sum", Plain(share)))
        draft.drop(*words, *(() if draft.has("and") else figures))


def _read_per_head(draft: Draft) -> None:
    """A table that counts people of its own, as that of directors' pay does, is not divided by the whole staff."""
    for at, tag in draft.tags("per.head"):
        heads = next((each for each in draft.measures() if unit_of(each) == "people"), None)
        amount = draft.near(
            at, lambda item: isinstance(item, Plain) and unit_family(item.term.unit) == "yuan", anything
        )
        if not isinstance(amount, Plain):
            raise misplaced(tag.text)
        tables = draft.catalog.tables_of(amount.term)
        own = any(term.unit == "people" for table in tables for term in table.terms.values())
        if heads is None and (own or not draft.frame.kind.staff or any(each.shape != "period" for each in tables)):
            raise misplaced(tag.text)
        staff = heads or Plain(draft.catalog.term(draft.frame.kind.staff or ""))
        draft.swap(amount, Arithmetic("per", amount, staff))
        draft.drop(tag, heads, *draft.take("mean"))


def read_rates(draft: Draft) -> None:
    """ "For each employee" and "per head" divide by the headcount."""
    _read_per_head(draft)
    for at, tag in draft.tags("each"):
        heads = next(iter(draft.items[at + 1 : at + 2]), None)
        if (
            not tag.key.startswith(("每", "each", "every"))
            or not isinstance(heads, Plain)
            or heads.term.unit not in ("people", "accounts")
        ):
            continue
        amount = draft.near(at + 1, is_quantity, anything)
        if not isinstance(amount, Measure):
            raise misplaced(tag.text)
        draft.swap(amount, Arithmetic("per", amount, heads))
        draft.drop(tag, heads, *draft.take("mean"), *(each for each in draft.measures() if each == amount))


def read_arithmetic(draft: Draft) -> None:
    words = [tag for _, tag in draft.tags("arithmetic")]
    if (
        not words
        and draft.has("than")
        and draft.has("more")
        and draft.has("ask")
        and not draft.has("which", "headcount")
    ):
        words = [replace(tag, role="arithmetic", detail="difference") for tag in draft.take("more")]
    if not words or draft.has("arithmetic.worth"):
        return
    operation = next((each.detail for each in words if each.detail not in ("share", "part")), "share")
    if any(each.has("arithmetic.total") for each in words) and len({each.detail for each in words}) > 1:
        raise misplaced(words[-1].text)  # one operation a clause
    if len(operators := [each for each in words if each.text.lower() in _OPERATORS]) > 1:
        raise misplaced(operators[-1].text)
    in_percent = any(each.has("arithmetic.share") for each in words) and (
        operation in ("difference", "higher") or draft.has("more")
    )
    if in_percent and not any(unit_of(each) in ("percent", "fraction") for each in draft.measures()):
        operation = "gap"
    elif in_percent and operation != "higher":
        operation = "difference"
    operands = [item for item in draft.items if is_quantity(item) and isinstance(item, Measure)]
    at = draft.find(words[0]) or 0
    asks_percent = operation == "share" and all(each.key.startswith(("百分", "几", "percent", "%")) for each in words)
    if (
        asks_percent
        and len(operands) == 1
        and unit_of(operands[0]) == "percent"
        and not draft.has("compare", "bound", "sign")
    ):
        draft.drop(*words)
        return
    if (
        words[0].key.endswith("倍")
        and operands
        and unit_of(operands[-1]) == "multiple"
        and not draft.has("than")
        and len(operands) != 2
    ):
        draft.drop(*words)  # it is a multiple already
        return
    if operation == "share" and not _shares_a_measure(draft, at, operands):
        return
    if len(operands) == 1 and operation == "share" and unit_of(operands[0]) in ("percent", "fraction"):
        draft.drop(*words)  # it is a share already
        return
    if len(operands) == 1 and operation == "share":
        operands += [_whole(draft, operands[0], words[0])]
    if len(operands) < 2:
        return
    parts, whole = _operands(draft, at, operands, operation)
    for part in parts:
        if operation != "ratio" and unit_family(unit_of(part)) != unit_family(unit_of(whole)):
            raise misplaced(words[0].text)
        draft.swap(part, Arithmetic(operation, part, whole))
    draft.drop(whole, *words, *draft.take("than", "points"), *(draft.take("among") if operation == "share" else ()))
    draft.take("more", "between")


def _shares_a_measure(draft: Draft, at: int, operands: list[Measure]) -> bool:
    """Otherwise it is the share of a set that meets a condition."""
    free = [each for each in operands if not is_operand(draft, each)]
    return (
        bool(draft.near(at, is_quantity, lambda item: LIGHT(item) or isinstance(item, Member), -1) and free)
        or len(free) > 1
    )


def _operands(draft: Draft, at: int, operands: list[Measure], operation: str) -> tuple[list[Measure], Measure]:
    compared_first = (
        draft.has("than")
        and draft.tag_at((draft.find(operands[0]) or 0) + 1, "than")
        and draft.tag_at((draft.find(operands[0]) or 0) - 1, "and")
    )
    whole_first = (
        at < (draft.find(operands[0]) or 0)
        and operation in ("share", "gap")
        and (
            draft.has("arithmetic.part")
            or (
                draft.language == "en"
                and operation == "share"
                and draft.tag_at(at - 1, "ask")
                and len(operands) == 2
                and not draft.has("and")
            )
            or draft.tag_at((draft.find(operands[0]) or 0) + 1, "be", "with")
        )
    )
    among_first = operation == "share" and draft.tag_at((draft.find(operands[0]) or 0) + 1, "among")
    if compared_first or whole_first or among_first:
        return operands[1:], operands[0]
    wholes = coordinated(draft, operands[-1]) if operation == "share" else []
    if draft.language == "en" and len(operands) > 2 and 1 < len(wholes) < len(operands):
        raise misplaced(operation)
    if len(wholes) == len(operands) and len(operands) > 1:  # "the shares of A and B" are each of their own whole
        return operands, _whole(draft, operands[0], Tag("占比", ""))
    whole = (
        next((each for each in operands if (draft.find(each) or 0) > at), operands[-1])
        if draft.language == "zh"
        else operands[-1]
    )
    before = operands[: [id(each) for each in operands].index(id(whole))]
    if not before:
        return [whole], operands[1]
    return [each for each in coordinated(draft, before[-1]) if isinstance(each, Measure) and each is not whole], whole


def _whole(draft: Draft, part: Measure, word: Tag) -> Measure:
    table = draft.catalog.tables.get(part.term.table) if isinstance(part, Plain) else None
    if not table or not table.amount or not isinstance(part, Plain) or table.amount is part.term:
        raise misplaced(word.text)
    if table.amount.unit != part.term.unit:
        raise misplaced(word.text)
    return replace(part, term=table.amount)
