"""Arithmetic on figures that have just been given: "what is the difference?", "as a share of assets?"."""

from dataclasses import replace

from caiwen.catalog.model import Catalog
from caiwen.language.clauses import Clause
from caiwen.language.composing.values import ARITHMETIC
from caiwen.language.context import Context, Figure
from caiwen.language.currencies import exchange
from caiwen.language.labels import operation_label, operation_unit, say, unit_family, unit_scale
from caiwen.language.reading import Output, Reading, Role
from caiwen.language.tags import Tag, first, spoken, terms_named, without
from caiwen.language.time.rules import WHOLE_YEAR
from caiwen.language.trouble import NotUnderstood
from caiwen.query import Const, Query, call

OPERATIONS = ("arithmetic", "than", "more", "points", "rate")
_BESIDE = ("filler", "ask", "be", "with", "and", "comma", "refer", "which", "idle", "each", "count", "figure", "kind")
_HOW_MUCH = Tag("多少", "ask")
_PROPORTIONS = ("percent", "fraction")


def combining(clause: Clause, words: list[Tag], *sides: list[Tag]) -> list[Clause]:
    """Each side is answered, and then the last two figures are combined."""
    return [replace(each, split=True) for each in clause.in_turn(*([*part, _HOW_MUCH] for part in (*sides, words)))]


def onto_last_figure(clause: Clause, catalog: Catalog, context: Context) -> list[Clause] | None:
    """ "Less capital spending?" and "what percentage of assets is that?" begin from the last figure."""
    tags = [
        each
        for each in clause.tags
        if not each.has("filler", "refer.measure", "ask", "be", "and") and each.key != "that"
    ]
    words = [each for each in tags if each.has(*OPERATIONS, "change")]
    measures = [each for each in tags if any(term.type == "number" for term in terms_named(each, catalog))]
    others = sum(each.has("thing") or each.time is not None for each in tags)
    said = [each for each in without(tags, *words) if not each.has("comma", "refer.it")]
    if len(said) == 1 and said[0].time == WHOLE_YEAR and first(words, "arithmetic.share") and context.figures:
        return combining(clause, [*words, Tag("比", "than")], [*said, Tag("该指标", "refer", "measure")])
    if len(measures) != 1 or others > 1 or not context.figures or clause.split or not words:
        return None
    opening = tags[0]
    opens = opening.has("than", "arithmetic.difference", "arithmetic.ratio", "arithmetic.total") or opening.key == "占"
    if (
        (opening.text.isascii() and "differ" in opening.key)
        or first(tags, "kind", "count", "which", "max", "min")
        and not opens
    ):
        return None
    if opening.has("than") and (len(words) < 2 or first(tags, "kind", "count", "which")):
        return None
    if not (opens or first(words, "arithmetic.worth") or _is_a_whole(measures[0], tags, clause, catalog)):
        return None
    return combining(clause, [*words, Tag("比", "than")], without(tags, *words))


def _is_a_whole(measure: Tag, tags: list[Tag], clause: Clause, catalog: Catalog) -> bool:
    """Whether the clause asks "what percentage of" its one measure, and so leaves the part unsaid."""
    shares = [each for each in tags if each.has("arithmetic.share")]
    if (
        not shares
        or first(tags, "change", "growth", "than", "compare")
        or terms_named(measure, catalog)[0].unit in _PROPORTIONS
    ):
        return False
    if measure.text.isascii():
        if first(clause.tags[: clause.tags.index(measure)][-1:], "be") and first(clause.tags, "refer"):
            return False  # "what share of it was capitalised?" gives the part
        return tags[0] is shares[0] and clause.tags[0].text.lower().startswith(("as", "what", "%", "that", "and"))
    return all(each.key.startswith(("百分之", "几成")) for each in shares) and tags.index(measure) < tags.index(
        shares[0]
    )


def combined_figures(clause: Clause, context: Context, catalog: Catalog) -> Reading | None:
    """Arithmetic with no operands is on the last two figures given."""
    tags = clause.tags
    word = first(tags, *(f"arithmetic.{name}" for name in ("higher", "gap", "ratio", "difference", "worth"))) or first(
        tags, "arithmetic", "change", "more", "points"
    )
    if not word or not all(each.has(*OPERATIONS, "change", *_BESIDE) for each in tags) or len(context.figures) < 2:
        return None
    if (found := _operation(word, clause, context.figures)) is None:
        return None
    operation, left, right = found
    if left == right:
        raise NotUnderstood("不知道比较的两方各是什么", "I cannot tell the two sides apart")
    scale, unit = _conversion(operation, left, right)
    scale *= exchange(left, right, tags, catalog)
    value = call(ARITHMETIC[operation], Const(left.value), Const(right.value * scale))
    label = operation_label(operation, left.label, right.label, context.language)
    changed = word.has("change") and operation != "gap"
    role: Role = "comparison" if operation == "higher" else "change" if changed else "value"
    outputs = [Output(label, value, role, unit=unit, signed=operation in ("difference", "gap"))]
    if word.has("change") and operation == "difference" and left.unit not in _PROPORTIONS and right.value:
        rate = call(ARITHMETIC["gap"], Const(left.value), Const(right.value * scale))
        outputs.append(Output(say(context.language, "变动比例", "rate of change"), rate, "support", unit="percent"))
    own_chain = (*context.chain, spoken(tags)) if clause.follows else ()
    return Reading(
        Query(None, tuple((each.label, each.value) for each in outputs)),
        outputs,
        catalog.kinds.get(left.kind or ""),
        style=clause.style.over(context.style),
        follows=True,
        tables=context.tables,
        period=context.period,
        versions=context.versions,
        request=context.request,
        chain=clause.chain or own_chain,
    )


def _operation(word: Tag, clause: Clause, figures: list[Figure]) -> tuple[str, Figure, Figure] | None:
    tags, (left, right) = clause.tags, figures[-2:]
    operation = (
        {"part": "share", "worth": "product"}.get(word.detail, word.detail) if word.has("arithmetic") else "difference"
    )
    in_percent = first(tags, "arithmetic.share")
    if word.has("change"):
        operation = "gap" if word.has("change.rate") else "difference"
        if not (first(tags, "than") and clause.split):
            if left.label.rpartition(" ")[2] != right.label.rpartition(" ")[2] or len(figures) > 2:
                return None
            left, right = right, left
    if first(tags, "change") and word.has("arithmetic.share"):
        operation, (left, right) = "gap", (left, right) if clause.split else (right, left)
    if more := first(tags, "more"):
        in_points = left.unit in _PROPORTIONS and not (in_percent and "分之" in in_percent.text)
        operation = "gap" if in_percent and not in_points else "higher"
        if more.detail == "<" and operation == "gap" and not first(tags, "than"):
            return None
    elif word.has("arithmetic.difference", "arithmetic.higher") and in_percent and left.unit != "percent":
        operation = "gap"
    return operation, left, right


def _conversion(operation: str, left: Figure, right: Figure) -> tuple[float, str | None]:
    """What the second figure is multiplied by, and the unit of the result."""
    families = unit_family(left.unit), unit_family(right.unit)
    if operation == "product" and families == ("shares", "yuan"):
        return unit_scale(left.unit), right.unit
    if operation == "product" or (operation != "ratio" and families[0] != families[1]):
        raise NotUnderstood(
            f"{left.label}和{right.label}的单位不同", f"{left.label} and {right.label} have different units"
        )
    return unit_scale(right.unit) / unit_scale(left.unit), operation_unit(operation, left.unit)
