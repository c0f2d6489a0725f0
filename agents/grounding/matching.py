"""Which printed figures a question names, by their row, column or label, and what else it says."""

import re
from dataclasses import dataclass
from datetime import date

from caiwen.agents.grounding.comparing import in_full, measure_of
from caiwen.agents.grounding.printed import Printed, bare
from caiwen.agents.grounding.scene import Scene
from caiwen.agents.grounding.securities import same
from caiwen.agents.grounding.words import FIRST_YEAR, LAST_YEAR, WHOLE
from caiwen.language.tags import Tag
from caiwen.pictures.writing import period

_ITEM = re.compile(
    r"(哪一?[个项类])(?:地区|区域|业务|板块|产品|项目|科目|部门|分部|类别|渠道)?"
    r"|\b(which) (?:segment|region|item|category|product|division|business|one|row|channel)\b",
    re.IGNORECASE,
)
_PLACES = re.compile(
    r"[这那]?一?[行列栏](?=[的中里,是]|$)|对应的?|数值|数字|数据|读数|柱子?"
    r"|\b(?:row|column|cell|value|figure|number|reading|bar|under|say|says|read|report)s?\b",
    re.IGNORECASE,
)


@dataclass
class Match:
    figures: list[Printed]  # of the labels that it names, in the picture's order
    labels: list[str]  # in the question's order
    rest: list[Tag]


def when(label: str) -> tuple[date, date] | None:
    return period(label) if label else None


def matched(text: str, scene: Scene) -> Match | None:
    """The table, or the loose figures, that account for most of the question."""
    groups: dict[int | None, list[Printed]] = {}
    for each in scene.printed:
        groups.setdefault(each.table, []).append(each)
    found = [match for figures in groups.values() if (match := _within(figures, text, scene))]
    return min(
        found,
        key=lambda each: (sum(len(tag.text) for tag in each.rest if not tag.has("filler")), len(each.figures)),
        default=None,
    )


def _within(figures: list[Printed], text: str, scene: Scene) -> Match | None:
    rows, columns = (
        list(dict.fromkeys(filter(None, (getattr(each, side) for each in figures)))) for side in ("row", "column")
    )
    dated = sorted((each for each in (*rows, *columns) if when(each)), key=lambda each: when(each) or ())
    if dated:
        text = FIRST_YEAR.sub(f" {dated[0]} ", LAST_YEAR.sub(f" {dated[-1]} ", text))
    whole = text = _ITEM.sub(r"\1\2 ", WHOLE.sub(" ", text))
    places: dict[str, int] = {}
    if scene.securities.written and not scene.security:
        text = re.sub(
            "|".join(re.escape(each.strip()) for each in re.split("[()]", scene.securities.written) if each.strip())
            + "(?:'s)?",
            " ",
            text,
        )
    longer = [each.text for each in scene.tags(text) if each.has("term", "thing", "time")]
    for label in sorted(
        (each for each in (*rows, *columns) if not when(each) and len(each) > 1), key=len, reverse=True
    ):
        pattern = re.compile(
            r"(?<![A-Za-z])"
            + r"\s*".join(map(re.escape, label.replace(" ", "")))
            + r"(?![A-Za-z]|(?<=\d)\d)(?: ?\([^()]*\))?",
            re.IGNORECASE,
        )
        size = len(label.replace(" ", ""))
        inside = any(pattern.search(each) and len(each.replace(" ", "")) > size for each in longer if each in text)
        if not inside and (match := pattern.search(text)):
            places[label], text = whole.find(match[0]), pattern.sub(" ", text)
    rest = []
    for tag in scene.tags(_PLACES.sub(" ", re.sub('["“”「」]', " ", text))):
        if labels := _labels(tag, [*rows, *columns], scene):
            places |= {each: whole.find(tag.text) for each in labels}
        elif not _is_the_subject(tag, dated, figures, scene):
            rest.append(tag)
    named = [[each for each in side if each in places] for side in (rows, columns)]
    chosen = [
        each for each in figures if (not named[0] or each.row in named[0]) and (not named[1] or each.column in named[1])
    ]
    if not chosen or (not places and figures[0].table is None):
        return None
    return Match(chosen, sorted(places, key=lambda each: places[each]), rest)


def _labels(tag: Tag, labels: list[str], scene: Scene) -> list[str]:
    if tag.has("time"):
        span = scene.when(tag)
        dated = [(each, found) for each in labels if (found := when(each))]
        exact = [each for each, found in dated if span and found == (span.start, span.end)]
        ends = [
            each
            for each, (first, last) in dated
            if span and (span.point or first == last) and last == span.end and span.grain != "range"
        ]
        if span and span.grain == "range" or not (exact or ends):
            ends = [each for each, (first, last) in dated if span and span.start <= first and last <= span.end]
        undated = [
            each
            for each in labels
            if not when(each)
            and (day := re.fullmatch(r"(\d\d)[-/](\d\d)", each))
            and span
            and span.grain == "day"
            and (span.end.month, span.end.day) == (int(day[1]), int(day[2]))
        ]
        return exact or ends or undated
    if tag.has("thing"):
        return [
            each
            for each in labels
            if any(
                same(one, other)
                for word in scene.tags(each)
                if word.has("thing")
                for one in word.meanings
                for other in tag.meanings
            )
            and len(scene.tags(each)) < 3
        ]
    keys = scene.keys(tag)
    if keys:
        own = {each: measure_of(Printed(each, "", ""), scene) for each in labels if not when(each)}
        return [each for each, word in own.items() if word and any(keys & scene.keys(one) for one in scene.tags(word))]
    return [each for each in labels if tag.has("unknown") and bare(tag.text).upper() in (each.upper(), in_full(each))]


def _is_the_subject(tag: Tag, dated: list[str], figures: list[Printed], scene: Scene) -> bool:
    """It names what the whole picture is of."""
    if tag.has("thing"):
        return bool(scene.security and any(same(each, scene.security) for each in tag.meanings))
    if (
        tag.has("term", "unknown")
        and len(tag.text) > 1
        and tag.text.lower() in scene.title.lower()
        and figures[0].table is not None
    ):
        return not any(measure_of(each, scene) for each in figures)
    span, titled = scene.when(tag) if tag.has("time") else None, scene.titled
    return bool(span and titled and not dated and (span.start, span.end) == (titled.start, titled.end))
