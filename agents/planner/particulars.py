"""Separates what a question is about from how it is worded, so that a correction can serve others like it."""

from contextlib import suppress
from datetime import date

from caiwen.agents.resources import Resources
from caiwen.agents.work import Work
from caiwen.catalog.model import Catalog
from caiwen.errors import InputError
from caiwen.language.context import Context
from caiwen.language.periods import one_day
from caiwen.language.senses import surest
from caiwen.language.tagger import tag
from caiwen.language.tags import CONTENT, Tag, first
from caiwen.language.time import Anchor, Moment, Span, Unanchored
from caiwen.memory.corrections import Particulars
from caiwen.memory.masking import masked

_LEANING = ("refer", "ask.again", "same")


def particulars_of(work: Work, resources: Resources) -> Particulars:
    """A follow-up means nothing alone, so it is taken with the turns back to the last one that stands alone."""
    context = work.memory.context
    today = context.today or resources.today
    chain = [work.tags]
    for turn in reversed(work.memory.turns):
        if _stands_alone(chain[0]):
            break
        earlier = _tags_of(turn.question, resources)
        if [each.text for each in earlier] != [each.text for each in chain[0]]:  # asking twice adds nothing
            chain.insert(0, earlier)
    found = Particulars(wording=[], things=[], periods=[])
    for tags in chain:
        # Earlier turns' contexts are gone, so a time that leaned on one stays as words.
        anchors = context if tags is work.tags else Context()
        words = [_abstracted(each, found, resources.catalog, anchors, today) for each in tags]
        found.wording.append(" ".join(filter(None, words)))
    if len(chain) == 1 and not any(each.time for each in work.tags):
        found.inherited = context.period
    return found


def _stands_alone(tags: list[Tag]) -> bool:
    names_both = first(tags, "thing") and first(tags, *CONTENT, "unknown")
    return bool(names_both and not first(tags, *_LEANING) and not first(tags[:1], "and"))


def _tags_of(question: str, resources: Resources) -> list[Tag]:
    try:
        return tag(question, resources.index)
    except InputError:  # a date that does not exist
        return [Tag(question, "unknown")]


def _abstracted(word: Tag, found: Particulars, catalog: Catalog, context: Context, today: date) -> str:
    """The word's mask if it certainly names a thing or a period, which is then added to `found`; else the word."""
    things = surest(word) if word.has("thing") else []
    if things and sum(each.target == things[0].target for each in things) == 1:
        found.things.append((things[0].target, things[0].value))
        return masked([word])
    if span := _span(word, catalog, context, today):
        found.periods.append(span)
        return f"{{{span.grain}{' end' * span.point}{' report' * span.report}}}"
    if word.time:  # such as "the last 30 days", which moves with the day that it is reckoned from
        found.periods += [one_day(today), *([one_day(context.day)] if context.day else [])]
    return word.text.lower() if masked([word]) else ""


def _span(word: Tag, catalog: Catalog, context: Context, today: date) -> Span | None:
    days = next((kind.trading_days for kind in catalog.kinds.values()), ())
    with suppress(Unanchored, InputError):
        if isinstance(word.time, Moment):
            return word.time.resolve(Anchor(today, context.anchor, context.day, days))
    return None
