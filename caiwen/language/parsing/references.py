"""The words that point back: "it", "these", "that plan"."""

from dataclasses import replace

from caiwen.catalog.model import Catalog, Kind, Term
from caiwen.language.context import Context, Things, merged
from caiwen.language.parsing.draft import Draft, Item, role
from caiwen.language.periods import years_of
from caiwen.language.phrases import Equals, Member
from caiwen.language.tags import Tag, owner, spoken
from caiwen.language.time import Span, find_times
from caiwen.language.time.moments import Fixed, Same
from caiwen.language.trouble import misplaced, unreferred

_SIZES = ((("两", "俩", "二", "both", "two"), 2), (("三", "仨", "three"), 3))


def read_references(draft: Draft) -> None:
    records = draft.context.records
    _refer_to_times(draft)
    for _, tag in draft.tags("refer.first"):
        ranked = draft.context.pool and draft.context.things and len(draft.context.things[0].keys) > 1
        if ranked and tag.text.lower() == "the first one":
            draft.swap(tag, Tag(tag.text, "nth", count=1))
        elif tag.text.lower() == "the first one" and records and draft.catalog.tables[records.table].shape == "event":
            draft.swap(tag, Tag(tag.text, "earliest"))
        else:
            point_at(draft, tag, draft.context.opening)
    for _, tag in draft.tags("refer.latter", "refer.former"):
        singles = [each for each in draft.context.things if each.keys and each.kind == draft.context.things[0].kind]
        pair = merged(singles[:1] if singles and len(singles[0].keys) > 1 else singles[:2][::-1]) if singles else None
        place = slice(1, 2) if tag.has("refer.latter") else slice(0, 1)
        one = pair and len(pair.keys) == 2 and Things(kind=pair.kind, keys=pair.keys[place], names=pair.names[place])
        point_at(draft, tag, one or None)
    for _, tag in draft.tags("refer.opening"):
        if draft.context.opening_period is None:
            raise unreferred(tag.text)
        draft.swap(tag, Tag(tag.text, "time", time=Fixed(draft.context.opening_period)))
    _refer_by_place(draft)
    for at, tag in draft.tags("term", "noun"):  # "the controller" and "the plan" point back as "this" does
        if (
            tag.definite
            and _is_known(draft, tag)
            and not draft.has("max", "min", "latest", "top", "nth", "thing")
            and not draft.frame.named
        ):
            draft.items.insert(at, Tag("the", "refer", "this"))
    for at, tag in draft.tags("term"):  # so does 板块里
        refers = draft.term(tag).refers
        if refers and at == 0 and draft.tag_at(1, "among") and draft.context.latest(refers):
            draft.items.insert(at, Tag("该", "refer", "this"))
    in_hand = records or draft.context.pool
    for at, tag in draft.tags("few") if in_hand and not draft.has("max", "min", "refer", "kind", "thing") else ():
        if tag.definite or draft.tag_at(at - 1, "all") or (at == 0 and draft.tag_at(1, "noun")):
            draft.items.insert(at, Tag("这些", "refer", "these"))  # "the ten holders together"
            draft.take("all")
    for at, tag in draft.tags("refer"):
        noun = None
        if not tag.has("refer.it", "refer.them"):
            noun = draft.scan(at, 1, lambda item: _is_noun(draft, item), lambda item: _may_qualify(draft, item))
        single = True if tag.has("refer.this", "refer.it") else None if tag.has("refer.any") else False
        single = False if draft.tag_at(at + 1, "few") and not isinstance(noun, Tag) else single
        if isinstance(noun, Tag):
            _refer_by_noun(draft, tag, noun, single)
        else:
            _refer_bare(draft, tag, single)


def _refer_to_times(draft: Draft) -> None:
    """ "These 3 days" are those just picked, and "those three years" the period just named."""
    context = draft.context
    for at, tag in draft.tags("refer.this", "refer.these"):
        length = draft.tag_at(at + 1, "number", "unit.year")
        unit = length and (length.number.unit if length.number else "years")
        if not length or unit not in ("days", "years") or any(each.time for _, each in draft.tags("time")):
            continue
        draft.drop(length, draft.tag_at(at - 1, "compare.>") if tag.text.isascii() else None)
        span = context.period or context.anchor
        if unit == "days" and context.records and draft.catalog.tables[context.records.table].shape == "daily":
            draft.swap(tag, replace(tag, detail="these"))
        elif span and _length(span, unit, draft.frame.kind) == (length.number.value if length.number else _size(tag)):
            draft.swap(tag, Tag(tag.text, "time", time=Same()))
        elif unit == "years" and (
            years := _years_listed(context, length.number.value if length.number else _size(tag))
        ):
            draft.swap(tag, Tag(tag.text, "time", time=Fixed(years)))
        else:
            raise unreferred(spoken([tag, length]))


def _years_listed(context: Context, count: float) -> Span | None:
    """The stretch of the years that the last question named one by one, if they are so many and adjoin."""
    spans = [time.span for _, _, time in find_times(context.request.lower()) if isinstance(time, Fixed)]
    if len(spans) != count or count < 2 or any(each.grain != "year" for each in spans):
        return None
    whole = Span(min(each.start for each in spans), max(each.end for each in spans), "range")
    return whole if len(years_of(whole)) == count else None


def _length(span: Span, unit: str, kind: Kind) -> int:
    if unit == "years":
        return len(years_of(span))
    return sum(span.start <= day <= span.end for day in kind.trading_days)


def _size(tag: Tag) -> int:
    """How many "both" or 这三 says, or 0."""
    return next((size for words, size in _SIZES if any(word in tag.text.lower() for word in words)), 0)


def _refer_by_place(draft: Draft) -> None:
    """After a ranking, "the second one's address" ranks nothing itself."""
    listed = draft.context.latest(draft.frame.kind.id)
    for at, tag in draft.tags("nth"):
        opens = all(
            role("refer", "among", "ask", "be", "time", "term")(item)
            and (draft.language == "en" or not role("term")(item))
            for item in draft.items[:at]
        )
        if (
            opens
            and draft.has("term", "verb")
            and not draft.has("max", "min")
            and not tag.detail
            and listed
            and draft.context.pool
            and max(2, tag.count) <= len(listed.keys)
            and not tag.key.endswith("大")
        ):
            place = slice(tag.count - 1, tag.count)
            draft.drop(draft.tag_at(at + 1, "kind"), *draft.take("refer.them", "among"))
            draft.swap(tag, Member(Things(kind=listed.kind, keys=listed.keys[place], names=listed.names[place])))


def _is_known(draft: Draft, tag: Tag) -> bool:
    context, target = draft.context, tag.chosen[0].target
    if tag.has("noun"):
        return bool(
            context.records
            and context.records.table == target
            and context.records.single
            and not tag.text.endswith("s")
        )
    others = any(each is not tag for _, each in draft.tags("kind", "term"))
    return others and target in context.values and draft.has("count", "which")


def _is_noun(draft: Draft, item: Item) -> bool:
    if not isinstance(item, Tag) or not item.chosen:
        return False
    records = draft.context.records
    if item.has("term") and draft.term(item).type == "text":
        return bool(draft.term(item).refers) or draft.term(item).id in draft.context.values
    of_records = records is not None and owner(item.chosen[0]) == records.table
    is_flag = item.has("value") or (item.has("term") and draft.term(item).type == "flag")
    after = draft.tag_at((draft.find(item) or 0) + 1, "kind", "noun")
    return item.has("kind", "noun") or (of_records and is_flag and not after)


def _may_qualify(draft: Draft, item: Item) -> bool:
    is_flag = isinstance(item, Tag) and item.has("term") and draft.term(item).type == "flag"
    is_version = isinstance(item, Tag) and item.has("term") and draft.term(item).version
    return is_flag or is_version or role("few", "verb", "value", "nth")(item)


def _refer_by_noun(draft: Draft, tag: Tag, noun: Tag, single: bool | None) -> None:
    context, meaning = draft.context, noun.chosen[0]
    few = draft.tag_at(draft.items.index(tag) + 1, "few")
    kinds = [each.target for each in noun.meanings if each.type == "kind"]
    if noun.has("term") and (refers := draft.term(noun).refers):
        kinds = [refers]
    said = context.values.get(meaning.target) if noun.has("term") else None
    earlier = draft.items[: draft.items.index(tag)]
    named = [each for each in earlier if isinstance(each, Member) and each.things.kind in kinds]
    if len(named) == 1 and single and not context.latest(*kinds):  # the one that this very clause has named
        draft.drop(tag, noun)
    elif kinds and not context.latest(*kinds) and (term := value_called(noun, context, draft.catalog)):
        draft.swap(noun, Equals(term, (context.values[term.id],)))
        draft.drop(tag)
    elif kinds and said and draft.catalog.kinds[kinds[0]].key == draft.catalog.kinds[kinds[0]].name:
        draft.drop(noun)
        point_at(draft, tag, Things(kind=kinds[0], keys=[said], names=[said]))
    elif kinds:
        between = draft.items[draft.items.index(tag) + 1 : draft.items.index(noun)]
        flags = [each for each in between if isinstance(each, Tag) and each.has("term")]
        echoes = [each for each in flags if draft.term(each).windows or each.text in context.request]
        echoes += [each for each in between if isinstance(each, Tag) and _is_said_again(draft, each)]
        draft.drop(noun, *echoes)  # "these new-low stocks" only says again how they were picked
        point_at(draft, tag, _things(draft, kinds, single, tag), spoken([tag, noun]))
    elif noun.has("term") and meaning.target in context.values:
        draft.swap(noun, Equals(draft.term(noun), (context.values[meaning.target],)))
        draft.drop(tag)
    elif tag.key.endswith("期") and draft.catalog.tables[owner(meaning)].shape in ("list", "period"):
        draft.drop(tag)  # the period is carried anyway
    elif context.records and (
        context.records.table == owner(meaning) or _is_called(draft, context.records.table, noun)
    ):
        _point_at_records(draft, tag)
        draft.drop(noun if noun.has("noun") else None)
    elif draft.catalog.tables[owner(meaning)].shape in ("period", "daily", "profile", "state") or tag.key == "该":
        _refer_bare(draft, tag, single)
    elif draft.frame.named and tag.key.startswith("那"):  # 某公司那次配股 is simply its rights issue
        draft.drop(tag)
    else:
        raise unreferred(spoken([tag, noun]))
    draft.drop(few)


def _is_said_again(draft: Draft, tag: Tag) -> bool:
    """After "listed in Shenzhen", "those Shenzhen companies" names the exchange again, and not the city."""
    context = draft.context
    if not tag.has("value") or tag.text not in context.request or draft.term(tag).id in context.fixed:
        return False
    if " and " in context.request:
        raise misplaced(tag.text)  # it may be either of two sets
    return bool(context.fixed)


def value_called(noun: Tag, context: Context, catalog: Catalog) -> Term | None:
    """After a regulator's industry code has been given, "this industry" is that code."""
    terms = [catalog.term(each) for each in context.values] if noun.has("term") else []
    return next(
        (term for term in terms if not term.refers and noun.text.lower() in term.label(context.language).lower()), None
    )


def _is_called(draft: Draft, table: str, noun: Tag) -> bool:
    return noun.text.lower().removesuffix("s") in draft.catalog.tables[table].label(draft.language).lower()


def _things(draft: Draft, kinds: list[str], single: bool | None, tag: Tag) -> Things | None:
    """The latest that fits. "These two" may gather things that were spoken of one at a time."""
    listed = [
        each.twin if each.twin and each.twin.kind == draft.frame.kind.id else each for each in draft.context.things
    ]
    recent = [each for each in listed if each.kind in kinds or not kinds]
    few = draft.tag_at(draft.items.index(tag) + 1, "few")
    if size := few.count if few else _size(tag):
        gathered: list[Things] = []
        for each in (each for each in recent if each.keys and each.kind == recent[0].kind):
            gathered.insert(0, each)
            if len(merged(gathered).keys) >= size:
                return merged(gathered) if len(merged(gathered).keys) == size else None
        return None
    if single is None:
        return next(iter(recent), None)
    return next((each for each in recent if each.single == single), next(iter(recent), None))


def _refer_bare(draft: Draft, tag: Tag, single: bool | None) -> None:
    """With no noun, it means the rows last spoken of if the clause is about their table, and else the things."""
    records = draft.context.records
    tables = {owner(item.chosen[0]) for _, item in draft.tags("term", "value", "verb")}
    nouns = {item.chosen[0].target for _, item in draft.tags("noun")}
    things_asked = any(
        draft.tag_at(at - 1, "which", "count") or draft.tag_at(at + 1, "count") for at, _ in draft.tags("kind")
    )
    at = draft.items.index(tag)
    if (
        draft.tag_at(at - 1, "than", "compare", "not", "and")
        and single
        and not (draft.frame.named and tag.key in ("its", "其"))
    ):
        point_at(draft, tag, _things(draft, [draft.frame.kind.id], single, tag))
        return
    said = [(draft.catalog.term(term), text) for term, text in draft.context.values.items()]
    parties = [
        (term, text)
        for term, text in said
        if term.table in draft.context.tables and term.type == "text" and not term.refers
    ]
    echoed = {draft.term(word): word for _, word in draft.tags("term")}
    parties = (
        [each for each in parties if each[0] in echoed] or [each for each in parties if each[0].timeless] or parties
    )
    if (
        single and len(parties) == 1 and (things_asked or (draft.has("count.things") and parties[0][0].timeless))
    ):  # "how many companies did it audit?"
        draft.swap(tag, Equals(parties[0][0], (parties[0][1],)))
        draft.drop(echoed.get(parties[0][0]))
        return
    details = {
        name for name in tables | nouns if name and records and draft.catalog.tables[name].part_of == records.table
    }
    that_row = tag.key.endswith(("笔", "次", "条", "项", "one")) or (tag.key == "that" and draft.tag_at(at + 1, "term"))
    if records and records.single and (details or (that_row and records.table in tables)) and not draft.frame.named:
        _point_at_records(draft, tag)
        return
    if records and not things_asked and not draft.frame.named and (tables | nouns) <= {records.table}:
        latest = draft.context.latest()
        of_one_thing = latest is None or latest.single or bool(tables | nouns)
        if of_one_thing and (
            single is not True or (records.single and not nouns and not draft.has("top", "nth", "mean", "median"))
        ):
            _point_at_records(draft, tag)
            return
    if (
        draft.frame.named
        and records
        and records.single
        and tag.key in ("它", "他", "it")
        and draft.has("term")
        and not draft.follows
    ):
        raise unreferred(tag.text)  # it is the holder or the party just spoken of, not the company that is named
    wanted = [draft.frame.kind.id] if draft.context.latest(draft.frame.kind.id) and not things_asked else []
    latest = draft.context.latest(*wanted)
    picks = draft.has("which", "count.things", "max", "min", "top", "nth") or things_asked
    if draft.frame.named or (single is not True and not picks and latest and latest.single and not _size(tag)):
        draft.drop(tag)  # 其中 before a part of a figure only goes on with the same subject
    else:
        things, few = _things(draft, wanted, single, tag), draft.tag_at(at + 1, "few")
        if few and things is None:  # "which three of them"
            things, few = draft.context.latest(*wanted), None
        point_at(draft, tag, things)
        draft.drop(few)


def point_at(draft: Draft, tag: Tag, things: Things | None, text: str = "") -> None:
    if things is None:
        raise unreferred(text or tag.text)
    if things.whole and not draft.follows and draft.has("verb", "all"):  # it says again what the whole set was
        things = things.whole
    if things.kind != draft.frame.kind.id and not draft.catalog.bridge(things.kind, draft.frame.kind.id):
        raise unreferred(text or tag.text)
    if Member(things) in draft.items and not draft.tag_at(draft.items.index(tag) - 1, "not", "than", "compare"):
        draft.drop(tag)
    else:
        draft.swap(tag, Member(things))
    draft.pointed = True


def _point_at_records(draft: Draft, tag: Tag) -> None:
    records = draft.context.records
    numbered = draft.tag_at(draft.items.index(tag) + 1, "few")
    if records and records.whole and (numbered or not draft.follows) and not tag.has("refer.them"):
        records = records.model_copy(update={"sql": records.whole, "pool": records.whole})
    counted = [each.value for each in draft.context.figures[-1:] if each.unit == "count"]
    if records and numbered and counted and numbered.count > counted[0] and not records.whole:
        if not records.within:
            raise unreferred(numbered.text)  # fewer are in hand than it speaks of
        records = records.model_copy(update={"sql": records.within, "pool": records.within})
    several = (
        tag.has("refer.these")
        or (tag.has("refer.them") and draft.has("mean", "median", "sum"))
        or draft.tag_at(draft.items.index(tag) + 1, "few")
    )
    if records and records.single and several:  # "these ten", after one of them was picked
        records = records.model_copy(update={"sql": records.pool, "single": False})
    draft.frame.records, draft.frame.picked, draft.pointed = records, True, True
    draft.drop(None if draft.has("max", "min", "which") else numbered)
    draft.drop(tag)
