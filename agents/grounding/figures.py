"""Answers from printed figures: one or several of them, the highest, and simple arithmetic."""

import re
from collections.abc import Iterable

from caiwen.agents.grounding.comparing import checked, in_full, remark
from caiwen.agents.grounding.matching import Match, matched, when
from caiwen.agents.grounding.printed import Printed
from caiwen.agents.grounding.scene import Scene
from caiwen.agents.grounding.sources import declined, from_picture
from caiwen.agents.work import Finding
from caiwen.language.tags import Tag, first

_IDLE = (
    "filler", "comma", "stop", "open", "close", "be", "with", "ask", "and", "among", "each", "refer.it", "figure",
    "list", "all", "between",
)  # fmt: skip
_PICKS = ("max", "min", "which", "when", "unit", "kind", "more", "or")
_CHANGES = (
    "change", "growth.year", "growth.period", "than", "more", "arithmetic.difference", "arithmetic.share", "points",
)  # fmt: skip
_TOTALS = ("sum", "mean", "arithmetic.total")
_RATIOS = ("arithmetic.ratio", "arithmetic.share", "arithmetic.part")
_PERCENT = re.compile("百分|percent|%", re.IGNORECASE)
_MOST_SHOWN, _MOST_NAMED = 12, 5
Worked = tuple[str, list[Printed]]


def from_figures(scene: Scene, text: str) -> Finding | None:
    match = matched(text, scene)
    if not match:
        return None
    words = [each for each in match.rest if not each.has(*_IDLE) and not _restates_unit(each.style, match)]
    if not words and not match.labels:
        return None
    if unsure := [each for each in match.figures if "?" in each.text]:
        if words:
            return None
        name = _name(unsure[0])
        return declined(scene, f"图中的{name}看不清", f"the picture's figure for {name} is not legible enough")
    worked = _calculated(match, words, text, scene) if words else _read_off(match, scene)
    return worked and _with_the_data(*worked, scene)


def _read_off(match: Match, scene: Scene) -> Worked | None:
    """The question only names figures. Of a column of days' highs, though, it wants the highest."""
    if not _is_a_column_of_days(match):
        return _listed(match, scene)
    side = {in_full(each).removesuffix("价") for each in match.labels}
    legible = all(each.amount for each in match.figures)
    return _extreme(match, scene, low=side == {"最低"}) if legible and side in ({"最高"}, {"最低"}) else None


def _calculated(match: Match, words: list[Tag], text: str, scene: Scene) -> Worked | None:
    """`words` are the rest of the question, and must all belong to one kind of calculation."""
    if not all(each.amount for each in match.figures):
        return None
    if all(each.has(*_PICKS) for each in words) and first(words, "max", "min", "more"):
        if first(words, "when", "unit.year", "unit.day") and not any(
            when(each.row) or when(each.column) for each in match.figures
        ):
            return None  # it asks for a time, and they have none
        both = first(words, "max") and first(words, "min")
        return None if both else _extreme(match, scene, low=bool(first(words, "min", "more.<")))
    if all(each.has(*_TOTALS, "few", "unit") for each in words) and first(words, *_TOTALS):
        return _total(match, scene, mean=bool(first(words, "mean")))
    if all(each.has(*_RATIOS) for each in words):
        return _ratio(match, scene, percent=not first(words, "arithmetic.ratio") or bool(_PERCENT.search(text)))
    if all(each.has(*_CHANGES) for each in words):
        return _change(match, scene, yearly=bool(first(words, "growth.year")), against=bool(first(words, "than")))
    return None


def from_earlier_figures(scene: Scene, earlier: str) -> Finding | None:
    """ "And in 2022?" keeps the row or column of the question before, and changes the other."""
    now, before = matched(scene.asked.text, scene), matched(earlier, scene)
    if not (now and before and now.labels) or any(not each.has(*_IDLE) for each in [*now.rest, *before.rest]):
        return None
    rows = {each.row for each in now.figures}
    if rows & set(now.labels) and {each.column for each in now.figures} & set(now.labels):
        return None
    side = [each.column if rows & set(now.labels) else each.row for each in before.figures]
    kept = [each for each in before.labels if each in side]
    return (
        from_figures(scene, " ".join([*now.labels, *kept])) if kept or len(before.labels) == len(now.labels) else None
    )


def _is_a_column_of_days(match: Match) -> bool:
    """Asked of no day in particular, "the high" is the highest, and the whole column answers only "list them"."""
    days = {day for each in match.figures if (day := when(each.row)) and day[0] == day[1]}
    listed = first(match.rest, "list", "each", "all") or any(map(when, match.labels))
    return len(days) > 1 and not listed and not all((last.month, last.day) == (12, 31) for _, last in days)


def _restates_unit(style: object, match: Match) -> bool:
    scale = getattr(style, "scale", None)
    return bool(scale) and all(each.amount and each.amount._replace(number=1).value == scale for each in match.figures)


def _with_the_data(text: str, used: list[Printed], scene: Scene) -> Finding:
    results = [(each, *result) for each in used[:_MOST_SHOWN] if (result := checked(each, scene))]
    for _, inquiry, _ in results:
        scene.look.use(inquiry)
    differing = [remark(figure, inquiry, scene) for figure, inquiry, alike in results if not alike]
    confirmed = scene.say("与数据一致。", "The data agrees.") if len(results) == len(used) and not differing else ""
    return from_picture(scene, text + scene.say("。", "."), *differing, confirmed)


def _name(figure: Printed) -> str:
    labels = sorted(filter(None, [figure.row, figure.column]), key=lambda each: not when(each))
    return " ".join(labels)


def _said(figures: Iterable[Printed], scene: Scene) -> str:
    return scene.say("，", ", ").join(
        scene.say(f"{_name(each)}为{each.shown}", f"{_name(each)} is {each.shown}") for each in figures
    )


def _listed(match: Match, scene: Scene) -> Worked | None:
    figures = list(dict.fromkeys(match.figures))
    clash = len({(each.row, each.column) for each in figures}) < len(figures)
    return None if clash or len(figures) > _MOST_SHOWN else (_said(figures, scene), figures)


def _series(match: Match, scene: Scene) -> list[Printed]:
    """Figures that can be set against each other: along one row or column, in one unit, and with none missing."""
    figures = match.figures
    for side in ("row", "column"):
        labels = {getattr(each, side) for each in figures}
        if any(map(when, labels)) and not labels & set(match.labels):  # a column of changes is no period
            figures = [each for each in figures if when(getattr(each, side))]
    figures = [
        each
        for each in figures
        if each.row in match.labels or not re.fullmatch("合计|总计|total", each.row, re.IGNORECASE)
    ]
    rows, columns = {each.row for each in figures}, {each.column for each in figures}
    if min(len(rows), len(columns)) != 1 or len({each.shown.endswith("%") for each in figures}) > 1:
        return []
    side = "row" if len(rows) > 1 else "column"
    own = {getattr(each, side) for each in figures}
    table = scene.sight.tables[at] if (at := figures[0].table) is not None and at >= 0 else [[]]
    every = table[0] if side == "column" else [row[0] for row in table[1:] if row]
    if not own & set(match.labels) and any(when(each) and each not in own for each in every):
        return []
    if not match.labels and side == "row" and not any(map(when, own)) and any(columns):
        return []
    return sorted(figures, key=lambda each: when(getattr(each, side)) or ()) if all(map(when, own)) else figures


def _value(figure: Printed) -> float:
    assert figure.amount
    return figure.amount.value


def _like(value: float, figures: list[Printed], decimals: int = 0) -> str:
    """In the unit and to the decimals of the figures."""
    amounts = [each.amount for each in figures if each.amount]
    unit = amounts[0].unit
    digits = f"{value / amounts[0]._replace(number=1).value:.{max(decimals, *(each.decimals for each in amounts))}f}"
    return Printed("", "", digits, unit).shown


def _extreme(match: Match, scene: Scene, *, low: bool) -> Worked | None:
    figures = _series(match, scene)
    if len(figures) < 2:
        return None
    best = (min if low else max)(map(_value, figures))
    picked = [each for each in figures if _value(each) == best]
    word = scene.say("最低", "the lowest") if low else scene.say("最高", "the highest")
    return scene.say(f"{_said(picked, scene)}，是{word}的", f"{_said(picked, scene)}, {word}"), picked


def _total(match: Match, scene: Scene, *, mean: bool) -> Worked | None:
    figures = _series(match, scene)
    if len(figures) < 2:
        return None
    total = sum(map(_value, figures))
    result = _like(total / len(figures), figures, 2) if mean else _like(total, figures)
    word = scene.say("平均", "the mean") if mean else scene.say("合计", "the total")
    parts = (
        _said(figures, scene)
        if len(figures) <= _MOST_NAMED
        else scene.say(
            f"{_name(figures[0])}至{_name(figures[-1])}",
            f"from {_name(figures[0])} to {_name(figures[-1])}",
        )
    )
    return scene.say(f"{word}为{result}（{parts}）", f"{word} is {result} ({parts})"), figures


def _as_asked(figures: list[Printed], match: Match) -> list[Printed]:
    def place(figure: Printed) -> list[int]:
        return [match.labels.index(each) for each in (figure.row, figure.column) if each in match.labels]

    return sorted(figures, key=place)


def _ratio(match: Match, scene: Scene, *, percent: bool) -> Worked | None:
    figures = _series(match, scene)
    if len(figures) != 2:
        return None
    part, whole = _as_asked(figures, match)
    if re.search(r"(?i)^(?:in \S+ )?what (?:percent\w*|share|proportion|fraction) of |[中里],?.*占", scene.asked.text):
        part, whole = whole, part
    if not _value(whole):
        return None
    ratio = _value(part) / _value(whole)
    result = f"{100 * ratio:.2f}%" if percent else f"{ratio:.4g}" if ratio < 1 else f"{ratio:.2f}"
    working = f"{_name(part)} {part.shown} ÷ {_name(whole)} {whole.shown}"
    return scene.say(f"{result}（{working}）", f"{result} ({working})"), figures


def _change(match: Match, scene: Scene, *, yearly: bool, against: bool) -> Worked | None:
    figures = _series(match, scene)
    if len(figures) == 1 and (before := _before(figures[0], scene, yearly=yearly)):
        figures = [before, *figures]
    if yearly and len(figures) > 2 and (before := _before(figures[-1], scene, yearly=True)):
        figures = [before, figures[-1]]
    dated = len({when(each.row) or when(each.column) for each in figures}) == len(figures) > 1
    if len(figures) < 2 or (len(figures) > 2 and (yearly or not dated)):
        return None
    old, new = (figures[0], figures[-1]) if dated else reversed(_as_asked(figures, match))
    if (
        dated
        and against
        and len(figures) == 2
        and all(each.row in match.labels and each.column in match.labels or not each.row for each in figures)
    ):
        new, old = _as_asked(figures, match)
    difference = _value(new) - _value(old)
    rate = old.shown.endswith("%")
    size = _like(abs(difference), [new, old]).replace("%", scene.say("个百分点", " percentage points"))
    now, then = (f"{_name(each)}{scene.say('为', ' ')}{each.shown}" for each in (new, old))
    both = scene.say(f"（{now}，{then}）", f" ({now}, against {then})")
    word = scene.say("增加", "up") if difference >= 0 else scene.say("减少", "down")
    word = word if dated else scene.say("高", "higher by") if difference >= 0 else scene.say("低", "lower by")
    share = f"{scene.say('，即', ', or ')}{100 * difference / _value(old):.2f}%" if _value(old) > 0 and not rate else ""
    return scene.say(word, f"{word} ") + size + share + both, [old, new]


def _before(figure: Printed, scene: Scene, *, yearly: bool) -> Printed | None:
    """The same measure in the period just before, or a year before."""
    now = when(figure.row) or when(figure.column)
    for each in scene.printed if now else []:
        then = when(each.row) or when(each.column)
        alike = each.table == figure.table and (each.row == figure.row or each.column == figure.column) and each.amount
        if (
            now
            and then
            and alike
            and (364 <= (now[1] - then[1]).days <= 366 if yearly or now[0] == now[1] else (now[0] - then[1]).days == 1)
        ):
            return each
    return None
