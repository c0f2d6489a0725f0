"""Questions about what a picture does not have."""

import re

from rapidfuzz import fuzz

from caiwen.agents.grounding.describing import drawn
from caiwen.agents.grounding.indicators import family_of
from caiwen.agents.grounding.scene import Scene
from caiwen.agents.grounding.securities import is_security, same
from caiwen.agents.grounding.sources import not_applicable
from caiwen.agents.work import Finding
from caiwen.formula import Formula, parse
from caiwen.language.senses import surest
from caiwen.language.tags import Tag, first, terms_named
from caiwen.language.technical.lines import is_line

_OF_BARS = re.compile("盘|最[高低]价|股价|涨|跌|振幅|成交量|均价")  # what candles show without naming it


def lacking(scene: Scene, *, strictly: bool) -> Finding | None:
    """Unless `strictly`, a company, indicator or day that is not in the picture is left to the data."""
    tags = scene.tags(scene.asked.text)
    if not (scene.securities.written or scene.securities.found or scene.measures or scene.families or scene.printed):
        return None  # too little was read to say what is absent
    for each in tags if strictly else []:
        if found := _company(each, scene) or _indicator(each, scene):
            return found
    for each in tags:
        points = scene.asked.points
        if found := (_time(each, scene) if points else None) or (_measure(each, scene) if points else None):
            return found
    return None


def _company(tag: Tag, scene: Scene) -> Finding | None:
    things = [each for each in surest(tag) if is_security(each, scene.index)] if tag.has("thing") else []
    shown = scene.securities
    if (
        not things
        or tag.text.lower() in scene.text.lower()
        or any(same(one, other) for one in things for other in shown.found)
    ):
        return None
    others = [each for each in scene.tags(scene.asked.text) if each.has("thing") and each is not tag]
    if not (shown.found or shown.written) or (
        not scene.asked.points and (others or first(scene.tags(scene.asked.text), "than", "correlation"))
    ):
        return None
    name = scene.listed([each.name for each in shown.found]) or shown.written
    return not_applicable(
        scene, f"图中是{name}，没有{tag.text}", f"the picture is of {name}, and does not show {tag.text}"
    )


def _indicator(tag: Tag, scene: Scene) -> Finding | None:
    if not is_line(tag):
        return None
    lines = [
        each
        for each in parse(tag.key).walk()
        if each.name.isalpha() and each.name not in "COHLV" and not each.is_signal
    ]
    if all(_is_drawn(each, tag, scene) for each in lines if each.name not in ("REF", "STREAK")):
        return None
    named = scene.listed(drawn(scene))
    return not_applicable(
        scene,
        f"图中没有{tag.text}" + (f"，标出的指标是{named}" if named else ""),
        f"the picture does not show {tag.text}" + (f"; it names {named}" if named else ""),
    )


def _is_drawn(line: Formula, tag: Tag, scene: Scene) -> bool:
    family = family_of(line)
    periods_known = family in ("MA", "EMA") and any(family_of(each) == family for each in scene.lines)
    return family in scene.families and (
        line in scene.lines or not periods_known or not re.search(r"\d|[五十]", tag.text)
    )


def _time(tag: Tag, scene: Scene) -> Finding | None:
    span = scene.when(tag) if tag.has("time") else None
    covered = [(scene.days.earliest, scene.days.latest)] if scene.days else []
    covered += [(scene.reports.start, scene.reports.end)] if scene.reports and (scene.periods or not scene.days) else []
    if not span or not covered or any(span.start <= last and first <= span.end for first, last in covered):
        return None
    if not scene.days and str(span.end.year) in scene.text:
        return None
    start, end = covered[-1 if span.grain == "year" else 0]
    return not_applicable(
        scene, f"图中是{start}至{end}，没有{tag.text}", f"the picture covers {start} to {end}, not {tag.text}"
    )


def _measure(tag: Tag, scene: Scene) -> Finding | None:
    keys = scene.keys(tag)
    terms = terms_named(tag, scene.catalog)
    if (
        is_line(tag)
        or not any(each.type == "number" for each in terms)  # "is in" and "business" name no figure
        or re.fullmatch("柱[子状形]?|bars?", tag.text)  # they are drawn, not named
        or tag.text.lower() in scene.text.lower()
        or any(keys & scene.keys(each) for each in scene.measures)
    ):
        return None
    if scene.days and scene.is_daily(tag) and (not keys or any(_OF_BARS.search(each) for each in keys)):
        return None
    if (
        not scene.is_daily(tag)
        and not keys
        and any(each.table in {kind.table for kind in scene.catalog.kinds.values()} for each in terms)
    ):
        return None
    if len(tag.text) > 7 and fuzz.partial_ratio(tag.text.lower(), scene.text.lower()) > 88:  # it was misread
        return None
    shown = {key for each in scene.measures for key in scene.keys(each)}
    if any(
        each.operands and all(scene.catalog.term(part).label.zh in shown for part, _ in each.operands) for each in terms
    ):
        return None
    return not_applicable(scene, f"图中没有{tag.text}", f"the picture does not show {tag.text}")
