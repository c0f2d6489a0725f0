"""Whether a turn is about the conversation's picture, or about the database as usual."""

import re

from pydantic import ValidationError

from caiwen.agents.resources import Resources
from caiwen.agents.work import Work
from caiwen.catalog.words import normalise
from caiwen.errors import InputError
from caiwen.language.context import Context, Things
from caiwen.language.senses import surest
from caiwen.language.tagger import tag
from caiwen.language.tags import Tag, first
from caiwen.language.time import Span
from caiwen.memory.conversation import Pictured
from caiwen.memory.unread import after_analysis, subjects
from caiwen.pictures.sight import Sight

_POINTS_AT_IT = re.compile(
    r"图[中里上片内]|截图|截屏|照片|[这那该此本上]一?[张幅个]?(?:k线|走势|柱状|折线)?图|[这那]张表|(?<![一-鿿])表格?[中里]|[据看]图"
    r"|\b(?:picture[d]?|image|screenshot|photo(?:graph)?)\b|\b(?:the|this|that|my) (?:chart|graph|plot|table)\b"
)
_MOST_SECURITIES = 60


def claims(work: Work, resources: Resources) -> bool:
    """A turn that points at the picture is about it. So is the next one, unless it plainly names another subject."""
    if work.looked or not work.memory.picture:
        return False
    if points_at_it(work):
        return True
    if not (work.memory.turns and work.memory.turns[-1].on_picture):
        return False
    sight = sight_of(work.memory.picture)
    if first(work.tags, "thing"):
        return bool(sight and are_pictured(work.tags, sight, resources))
    return not (_searches_market(work) and (sight is None or len(_named(sight, resources)) <= 1 and not sight.tables))


def take(work: Work, digest: str) -> None:
    """A new picture replaces the old, and whatever else was being spoken of."""
    if not work.memory.picture or work.memory.picture.digest != digest:
        work.memory.picture = Pictured(digest=digest)
    work.context = after_analysis(work.context, None, None)
    work.memory.context = work.context.model_copy()


def points_at_it(work: Work) -> bool:
    said = normalise(work.question).lower()
    for each in work.tags:
        if each.has("thing"):
            said = said.replace(each.text.lower(), ",")
    return bool(work.picture or _POINTS_AT_IT.search(said))


def stands_alone(work: Work) -> bool:
    """Whether the database could be asked the same: it has a subject, and does not point at the picture."""
    subject = first(work.tags, "thing", "refer.it") or (first(work.tags, "kind") and first(work.tags, "refer", "time"))
    return bool(subject) and not points_at_it(work)


def sight_of(pictured: Pictured) -> Sight | None:
    try:
        return Sight.model_validate(pictured.sight)
    except ValidationError:  # not yet read, or by another version
        return None


def are_pictured(tags: list[Tag], sight: Sight, resources: Resources) -> bool:
    """Whether the picture shows everything that the tags name."""
    shown = {(each.target, each.value) for name in _named(sight, resources) for each in surest(name)}
    text = normalise(" ".join([*sight.lines, *(cell for rows in sight.tables for row in rows for cell in row)])).lower()
    return all(
        name.text.lower() in text or any((each.target, each.value) in shown for each in surest(name))
        for name in tags
        if name.has("thing")
    )


def in_hand(sight: Sight, context: Context, resources: Resources) -> Context:
    """The picture's securities and days become what "it" and "that period" mean."""
    things: list[Things] = subjects(_named(sight, resources), Context(), resources.index)
    days = (sight.first_day, sight.last_day)
    span = Span(min(days[0], days[1]), max(days[0], days[1]), "range") if days[0] and days[1] else None
    return after_analysis(context, things[0] if things else None, span)


def _named(sight: Sight, resources: Resources) -> list[Tag]:
    """A tag for each of its securities that the database knows."""
    found: dict[object, Tag] = {}
    for name in sight.securities[:_MOST_SECURITIES]:
        try:
            tags = tag(name, resources.index)
        except InputError:
            continue
        for each in tags:
            if each.has("thing") and (meanings := surest(each)) and meanings[0].via != "partial":
                found.setdefault((meanings[0].target, meanings[0].value), each)
    return list(found.values())


def _searches_market(work: Work) -> bool:
    """A bare "which company?" is about the picture, and so is "how many stocks are shown?"."""
    tags = work.tags
    if first(tags, "refer") or not first(tags, "kind", "count.things"):
        return False
    if first(tags, "time"):
        return bool(first(tags, "which", "count", "top", "list"))
    return bool(first(tags, "count", "top", "list", "which.many")) and not first(tags, "unknown")
