"""A list of screening conditions in which each may have a time of its own: 均线多头排列，中小板，近半年涨停超过10次.

A frame has one time, so conditions of other times are read as frames of their own, which things must meet too.
"""

from dataclasses import dataclass, replace

from caiwen.catalog.model import Catalog, Kind, Meaning
from caiwen.language.clauses import is_version
from caiwen.language.context import Context
from caiwen.language.tags import CONTENT, Tag, first, owner, without
from caiwen.language.time import Around, Moment, Window

_ASKS_ABOUT_DAYS = ("when", "by", "whether", "arithmetic.share", "refer.it", "position", "entry")
_COUNTS = ("count.times", "count.days", "few")
_FOLDS = ("sum", "mean", "median", "ever")
_THRESHOLDS = ("compare", "bound", "between", "sign", "than")
_PICKS = ("max", "min", "top", "nth")
_HEADS = ("which", "list", "count.things", "refer", "among", "among.next")
_LIGHT = ("filler", "with", "be", "and", "comma", "among", "refer.them", "refer.these")
_COMMA, _SEAM = Tag(",", "comma"), Tag("", "comma")


@dataclass
class _Piece:
    tags: list[Tag]
    link: Tag | None  # the comma or "and" before it
    shapes: set[str]  # of the tables that it reads, other than those with no time
    tests: bool
    time: list[Tag]
    rows: set[str]  # the tables of events or lines that it picks from
    periodic: bool  # it is as much a figure of a period as of a day: a high, a return, a total or a run
    flagged: bool  # it has flags, and no figures

    @property
    def daily(self) -> bool:
        return "daily" in self.shapes

    @property
    def counts(self) -> bool:
        times = any(each.has("number") and each.text.endswith(("times", "once", "twice")) for each in self.tags)
        times = times or (self.flagged and any(each.key in ("最多", "最少", "most", "fewest") for each in self.tags))
        return self.daily and bool(times or first(self.tags, *_COUNTS))

    @property
    def joined(self) -> bool:
        return self.link is not None and self.link.has("and")


def screened(tags: list[Tag], kind: Kind, catalog: Catalog) -> tuple[list[Tag], list[list[Tag]]]:
    """The clause, and the conditions that were taken out of it."""
    about_days = [
        tag for at, tag in enumerate(tags) if tag.has(*_ASKS_ABOUT_DAYS) and not first(tags[max(0, at - 1) : at], "few")
    ]
    names_one = any(each.has("thing") and each.chosen[0].target == kind.id for each in tags)
    if names_one or about_days or first(tags[:1], "be"):
        return tags, []
    pieces = _pieces(tags, catalog)
    timed = [each for each in pieces if each.shapes]
    asking = [each for each in timed if not each.tests]
    if (
        len(timed) < 2
        or len(asking) > 1
        or (
            asking and first(asking[0].tags, "count.days", "count.times", "unit") and not first(asking[0].tags, *_PICKS)
        )
    ):
        return tags, []
    if asking and not first(tags, "kind", "refer", *_PICKS):
        return tags, []
    own = {id(each): bool(each.time) for each in timed}
    _share_times(pieces)
    days = [each for each in timed if each.daily]
    several = len({tuple(each.time) for each in timed}) > 1
    if not several and not (len(days) > 1 and any(each.counts for each in days) and _stand_apart(days)):
        return tags, []
    main = next(iter(asking), timed[0])
    noun = Tag(kind.label.zh, "kind", meanings=(Meaning("kind", kind.id),), chosen=(Meaning("kind", kind.id),))
    versions = [tag for each in pieces if not each.shapes for tag in each.tags if is_version(tag, catalog)]
    kept: list[Tag] = []
    apart: list[list[Tag]] = []
    for piece in pieces:
        words = piece.tags if own.get(id(piece), True) else [*piece.time, *piece.tags]
        if piece.daily and not piece.time and not piece.counts:
            words = [Tag("", "now"), *words]
        if piece.shapes and piece is not main:
            head = [each for each in words if _is_head(each, words, catalog)]
            apart.append([*versions, *(each for each in words if each not in head), noun, Tag("", "which", "many")])
            kept += head
        elif piece.shapes or not _lends_time(piece):
            kept += [*words, _COMMA]
        else:
            kept += [each for each in words if each not in piece.time]
    return kept if first(kept, "kind", "refer") else [*kept, noun, Tag("", "which", "many")], apart


def with_the_set(tags: list[Tag], context: Context, catalog: Catalog) -> list[Tag]:
    """After a screen, "which industry has the most?" counts the things that passed it."""
    things = context.latest(context.pool.kind) if context.pool else None
    if not things or things.single:
        return tags
    kind = catalog.kinds[things.kind]
    nouns = [each for each in tags if each.has("kind") and any(one.target == kind.id for one in each.meanings)]
    said = [each for each in without(tags, *nouns) if not each.has(*_LIGHT)]
    most = next((each for each in said if each.key in ("最多", "最少", "most", "fewest")), None)
    said = (
        [Tag("", "which"), *said] if said and said[0].has("term") and said[0].key.startswith(("哪", "which")) else said
    )
    if len(said) != 3 or not most or not said[0].has("which") or (nouns and not first(tags, "refer")):
        return tags
    texts = tuple(each for each in said[1].meanings if each.type == "term" and catalog.term(each.target).type == "text")
    if not texts:
        return tags
    # One level of industry, or a parent would be counted beside its children.
    group = replace(said[1], role="term", meanings=tuple(each for each in texts if each.target == kind.peers) or texts)
    noun = Tag(kind.label(context.language), "kind", meanings=(Meaning("kind", kind.id),))
    these = [Tag("这些", "refer", "these"), replace(noun), Tag("中", "among")]
    return [*these, said[0], group, *([most, noun] if most.text.isascii() else [noun, most])]


def _pieces(tags: list[Tag], catalog: Catalog) -> list[_Piece]:
    """Cut at each comma, and at an "and" or a seam that has a whole condition on both sides."""
    tags = [
        each
        for at, tag in enumerate(tags)
        for each in ([_SEAM, tag] if at and _opens(tag, tags[at - 1]) and not _in_a_run(tags, at) else [tag])
    ]
    pieces: list[_Piece] = []
    start = 0
    for at, tag in enumerate([*tags, _COMMA]):
        if not tag.has("comma", "and"):
            continue
        piece = _piece(tags[start:at], tags[start - 1] if start else None, catalog)
        ahead = next((end for end in range(at + 1, len(tags)) if tags[end].has("comma", "and")), len(tags))
        following = _piece(tags[at + 1 : ahead], tag, catalog)
        if (tag.has("and") or tag is _SEAM) and not (
            piece.tests and (following.tests or first(following.tags, *_PICKS))
        ):
            continue
        if pieces and pieces[-1].rows & piece.rows and not (pieces[-1].time and piece.time):  # more of the same event
            piece = _piece([*pieces[-1].tags, _COMMA, *piece.tags], pieces.pop().link, catalog)
        pieces += [piece] if piece.tags else []
        start = at + 1
    return pieces


def _in_a_run(tags: list[Tag], at: int) -> bool:
    """连续5天上涨 is one condition."""
    return bool(first(tags[max(0, at - 2) : at], "streak"))


def _opens(tag: Tag, before: Tag) -> bool:
    """Chinese needs no comma: a condition can begin with its time, or right after another's threshold."""
    if tag.key == "that" and tag.has("with"):
        return True
    if tag.text.isascii() or before.has("comma", "and", "or", "not", "time", "compare", "than"):
        return False
    if isinstance(tag.time, Around):
        return False
    if tag.time:
        return not (isinstance(tag.time, Moment) and tag.time.relative and not tag.time.needs_year)
    return tag.has("term", "value") and before.has("number", "few", "bound")


def _piece(tags: list[Tag], link: Tag | None, catalog: Catalog) -> _Piece:
    tags = [each for each in tags if each is not _SEAM]
    recalled = max(
        (at for at, each in enumerate(tags) if each.has("kind") and first(tags[:at], "refer.these")), default=0
    )
    said = [each for each in tags[recalled:] if each.has(*CONTENT) and not is_version(each, catalog)]
    meanings = [each.chosen[0] for each in said]
    terms = [catalog.term(each.target) for each in meanings if each.type != "noun"]
    tables = [table for term in terms for table in catalog.tables_of(term)]
    tables += [catalog.tables[owner(each)] for each in meanings if each.type == "noun"]
    states = first(tags, "value", "verb", "noun") or any(term.type == "flag" for term in terms)
    counted = first(tags, *_COUNTS)
    tests = bool(
        (first(tags, *_THRESHOLDS) or (first(tags, "number") and counted)) and meanings or (states and not counted)
    ) and not first(tags, *_PICKS)
    shapes: set[str] = {each.shape for each in tables if each.shape not in ("profile", "spell")}
    named = any(term.type == "flag" and term.windows for term in terms)  # the 一年 of 一年新高 is part of its name
    time = [each for each in tags if each.has("now") or (each.time and not (named and isinstance(each.time, Window)))]
    rows = {each.id for each in tables if each.shape in ("event", "list")}
    flagged = {term.type for term in terms} == {"flag"}
    spans = first(tags, "streak", "drawdown") or any(term.over in ("max", "min", "return", "sum") for term in terms)
    return _Piece(tags, link, shapes, tests, time, rows, "daily" in shapes and bool(spans), flagged)


def _lends_time(piece: _Piece) -> bool:
    """A time that stands by itself, or beside a mere group, is that of all the conditions."""
    return bool(piece.time) and not piece.shapes and not first(piece.tags, "verb", "term")


def _share_times(pieces: list[_Piece]) -> None:
    """Gives a condition with no time that of a neighbour, where it can be meant for both."""
    general = [tag for each in pieces if _lends_time(each) for tag in each.time]
    timed = [each for each in pieces if each.shapes]
    stated = [(at, each) for at, each in enumerate(timed) if each.time]
    for at, piece in enumerate(timed):
        if piece.time:
            piece.time = [*general, *piece.time] if _is_window(piece) else piece.time
            piece.tags = [*(each for each in piece.time if each not in piece.tags), *piece.tags]
            continue
        before = [each for place, each in stated if place < at][-1:]
        after = [each for place, each in stated if place > at and each.joined and each.time[0].text.isascii()][:1]
        lender = next((each for each in before if _carries(each, piece, piece.joined)), None)
        lender = lender or next((each for each in after if _carries(each, piece, True)), None)
        lent = lender.time if lender else []
        days = [each for each in lent if isinstance(each.time, Moment) and each.time.size() == "day"]
        # A window up to a day is for counting or adding over; any other condition takes only the day.
        piece.time = general or (days if days and not (piece.counts or first(piece.tags, *_FOLDS)) else lent)


def _is_window(piece: _Piece) -> bool:
    return all(isinstance(each.time, Window) for each in piece.time)


def _carries(lender: _Piece, piece: _Piece, joined: bool) -> bool:
    if any(isinstance(each.time, Moment) and each.time.size() == "day" for each in lender.time):
        return True
    if piece.periodic and not _is_window(lender):
        return True
    if not piece.daily:
        return not _is_window(lender) or ("event" in piece.shapes and not lender.daily)
    risky = any((each.otherwise or (each.role,))[0] == "risk" for each in piece.tags)
    spans = piece.counts or first(piece.tags, *_FOLDS) or risky
    return bool(spans or first(piece.tags, *_PICKS) and joined or (joined and not lender.counts))


def _stand_apart(days: list[_Piece]) -> bool:
    """In 涨停且放量的天数, one count is of the days that meet both."""
    return days[0].counts or not any(each.joined for each in days[1:]) or days[0].tags[-1].text.isascii()


def _is_head(tag: Tag, words: list[Tag], catalog: Catalog) -> bool:
    """Whether it belongs to the question, or to the things asked about, rather than to the condition beside it."""
    if tag.has("term", "value"):
        return (
            all(each.shape == "profile" for each in catalog.tables_of(catalog.term(tag.chosen[0].target)))
            and (tag.has("value") or catalog.term(tag.chosen[0].target).type == "flag")
            and not first(words, "not")
        )
    counts_things = (
        tag.role == "count" and not tag.detail and (tag is words[-1] or first(words[words.index(tag) + 1 :], "kind"))
    )
    return bool(
        tag.has("kind", "ask", *_HEADS) or counts_things or (tag.has("thing") and not first(words, "not", "than"))
    )
