"""Answers a question about a picture from what was read off it, and from the data behind it."""

import re
from itertools import takewhile

from caiwen.agents.grounding.describing import describe, wants_caption
from caiwen.agents.grounding.figures import from_earlier_figures, from_figures
from caiwen.agents.grounding.heights import highest_line
from caiwen.agents.grounding.lacking import lacking
from caiwen.agents.grounding.matching import matched
from caiwen.agents.grounding.moves import best_of_several, price_move, price_range
from caiwen.agents.grounding.querying import from_rules
from caiwen.agents.grounding.scene import Scene
from caiwen.agents.grounding.securities import same
from caiwen.agents.grounding.sources import declined
from caiwen.agents.grounding.words import FIRST_DAY, LAST_DAY, NEEDS_EYES, WHOLE, asked_of
from caiwen.agents.look import Look
from caiwen.agents.work import Finding
from caiwen.language.tags import first
from caiwen.language.time.moments import Fixed
from caiwen.pictures.writing import period


def ground(look: Look) -> Finding | None:
    """None if the question is not an exact one. Only an answered finding keeps a vision model from being asked."""
    if not (look.sight.lines or look.sight.securities):
        return None
    scene = Scene(look)
    if look.resources.settings.has_vision and wants_caption(scene):
        return None
    if found := describe(scene) or _follow_up(scene):
        return found
    tags = scene.tags(scene.asked.text)
    if (first(tags, "comment", "forecast") and not first(tags, "max", "min")) or any(
        each.has("unknown") and NEEDS_EYES.search(each.text) for each in tags
    ):
        return None
    named = [each for each in scene.securities.found for tag in tags if any(same(each, one) for one in tag.meanings)]
    scene.security = scene.security or next(iter(named), None)
    printed_first = not _is_for_the_data(scene)
    if (
        printed_first
        and (found := from_figures(scene, scene.asked.text))
        and (found.status == "answered" or not scene.security)
    ):
        return found
    if (
        not (scene.asked.points or look.work.picture)
        and first(tags, "thing")
        and any(isinstance(each.time, Fixed) for each in tags)
    ):
        return None  # it stands by itself
    return _from_the_data(scene, look)


def _from_the_data(scene: Scene, look: Look) -> Finding | None:
    if found := lacking(scene, strictly=scene.asked.points or look.work.picture is not None):
        return found
    if found := best_of_several(scene):
        return found
    if scene.security:
        found = highest_line(scene) or price_range(scene) or price_move(scene) or from_rules(scene)
    else:
        assert scene.securities.doubt
        unprinted = look.say("图中没有印出所问的数字，而", "the picture's text does not give it, and ")
        found = highest_line(scene) or Finding(unprinted + scene.securities.doubt(look.language), "declined")
    if found.status != "declined":
        return found
    return _latest_quote(scene) or _unread(scene, found.text)


def _is_for_the_data(scene: Scene) -> bool:
    """Over a chart, a figure at the top is one day's, and "the high" is the whole period's."""
    text = scene.asked.text
    tabled = any(period(each.row) or period(each.column) for each in scene.printed if each.table is not None)
    marked = re.search(r"标[注出的].*最[高低]|(?:high|low).* (?:marked|labell?ed)", scene.asked.whole)  # on the candles
    if (
        (scene.asked.as_printed and not marked)
        or not (scene.days or scene.sight.axis)
        or (tabled and not scene.sight.axis)
    ):
        return False
    tags = scene.tags(LAST_DAY.sub(" ", text))
    daily = any(map(scene.is_daily, tags)) or not first(tags, "term", "unit.year")
    whole = any(each.search(text) for each in (WHOLE, LAST_DAY, FIRST_DAY)) or re.search(
        r"最[高低]|涨|跌|\b(?:high|low|change|return)", text, re.IGNORECASE
    )
    return daily and bool(whole)


def _latest_quote(scene: Scene) -> Finding | None:
    """Where the data cannot give the last day's figure, the one that is printed over the chart will do."""
    text, count = LAST_DAY.subn(" ", scene.asked.text)
    match = matched(text, scene) if count else None
    return from_figures(scene, text) if match and all(each.table is None for each in match.figures) else None


def _follow_up(scene: Scene) -> Finding | None:
    """ "And that day's volume?" goes on from the last answer, rather than from the picture."""
    look, text = scene.look, scene.asked.text
    turns = look.work.memory.turns
    if look.work.picture or not turns or not turns[-1].answered:
        return None
    tags = scene.tags(text)
    if first(tags, "ask.again") or first(tags[:1], "and"):
        for turn in takewhile(lambda each: each.on_picture, reversed(turns)):
            if printed := from_earlier_figures(scene, asked_of(turn.question).text):
                return printed
            if not re.search(r"(?i)呢|^(?:and|what about|how about)\b", turn.question):
                break
    if not look.work.context.things:
        return None
    dated = any(each.has("time") and not scene.when(each) for each in tags) or first(
        tags, "ask.again", "refer.measure", "correction"
    )
    spoken = dated or first(tags[:1], "and") or not any(each.has("term", "cross", "unknown") for each in tags)
    if not spoken or any(each.search(text) for each in (WHOLE, LAST_DAY, FIRST_DAY)):
        return None
    found = look.ask(text, look.work.context.model_copy())
    if not found.answered:
        return None
    look.use(found)
    return Finding(scene.say(f"来自数据：{found.text}", f"From the data: {found.text}"))


def _unread(scene: Scene, reason: str) -> Finding:
    if scene.look.resources.settings.has_vision:
        return Finding(reason, "declined")
    reason = reason.rstrip("。.")
    return declined(
        scene,
        f"{reason}；要从图形本身作答，需要视觉模型",
        f"{reason}; to answer from the drawing itself, a vision model is needed",
    )
