"""A turn's tags -> its clauses, each of which asks one question."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from caiwen.catalog.model import Catalog, Meaning
from caiwen.language.context import Context
from caiwen.language.style import Style
from caiwen.language.tags import CONTENT, Tag, first, terms_named, without

_ASKING = ("ask", "which", "whether", "list", "position", "arithmetic.higher", "change.either")
_QUALIFIERS = ("按", "按照", "只算", "只看", "仅", "只考虑", "仅考虑", "only", "based on", "using", "use")
_RATES = ("ratio", "rate", "stake", "margin", "increase", "比例", "占比", "率")
_INTERROGATIVE = ("多少", "几", "哪", "什么", "啥", "何", "how", "wh")


@dataclass(frozen=True)
class Clause:
    tags: list[Tag]
    style: Style = field(default_factory=Style)
    request: str | None = None  # the words that a follow-up edits, if these tags are only a part of them
    chain: tuple[str, ...] = ()  # those of the clauses that it builds on, and its own
    quiet: bool = False  # it only sets the scene for the next clause
    follows: bool = False  # an earlier clause of this turn has been answered
    split: bool = False  # it is one side of some arithmetic
    hopped: bool = False
    dated: bool = False  # the day of its event has been found
    footing: Context | None = None  # the context before the first of its alternatives
    beside: bool = False  # it is another alternative of the clause just answered

    def in_turn(self, *parts: list[Tag]) -> list["Clause"]:
        """Simpler clauses to answer in its place, each building on the one before."""
        return [
            replace(self, tags=part, follows=self.follows or at > 0, footing=None if at else self.footing)
            for at, part in enumerate(parts)
        ]


def clauses(tags: list[Tag], catalog: Catalog) -> list[Clause]:
    groups: list[list[Tag]] = []
    waiting: list[Tag] = []
    shared: list[Tag] = []
    for sentence in _split(tags, "stop"):
        opened = len(groups)
        if groups and sentence[0].style and sum(bool(each.style) for each in sentence) > 1 and _asks(sentence):
            groups[-1].append(sentence.pop(0))  # "…? (two decimals) And…? (whole numbers)"
        for fragment in filter(None, map(_without_commentary, _fragments(sentence))):
            if _instructs(fragment, catalog):
                shared += [each for each in fragment if not each.has("filler", "standing")]
            elif groups and not waiting and _asks_for_the_figure(fragment, groups[-1]):
                counts = first(fragment, "count") is not None
                groups[-1] = [
                    replace(each, detail="count") if counts and each.has("max", "min") else each for each in groups[-1]
                ]
                groups[-1] += [each for each in fragment if each.style]
            elif groups and not waiting and _asks_for_the_change(fragment, groups[-1]):
                groups[-1] += [each for each in fragment if each.style]
            elif _asks(fragment):
                groups.append([*waiting, *fragment])
                waiting = []
            else:
                waiting += [*fragment, Tag(",", "comma")]
        if waiting and len(groups) > opened and not _adds_a_question(waiting):
            groups[-1] += [Tag(",", "comma"), *waiting]
        elif any(each.may(*CONTENT) or each.has("each") for each in waiting) and not (groups and _qualifies(waiting)):
            groups.append(waiting)
        elif groups:
            groups[-1] += [Tag(",", "comma"), *waiting]
        else:
            continue
        waiting = []
    groups += [waiting] if waiting or not groups else []
    return [_clause(group, shared, tags, follows=at > 0) for at, group in enumerate(groups)]


def joined(tags: list[Tag], earlier: list[Tag]) -> list[Tag]:
    """Puts together the words whose parts stand apart. A lone last part may take the rest from the clause before."""
    heads = [each for each in tags if any(meaning.needs for meaning in each.meanings)]
    made: dict[Tag, list[Tag]] = defaultdict(list)
    used: set[Tag] = set()
    for head in heads:
        others = [each for each in tags if _lends(each, head, tags, heads)]
        found = _completions(head, others)
        listed = first(tags[: tags.index(head)][-1:], "and", "comma") and used and tags[tags.index(head) - 2] in made
        if not found and listed:  # 大单的流入额和净流入额
            found = _completions(head, list(used))
        if not found and head.role == "part":
            found = _completions(head, [each for each in tags if each is not head]) or _completions(head, earlier)
        for parts, meanings in found:
            text = " ".join(each.text for each in (*parts, head))
            made[head] += [Tag("、", "and"), Tag(text, meanings[0].type, key=head.key, meanings=meanings)]
            used.update(parts)
    result: list[Tag] = []
    for at, each in enumerate(tags):
        if made.get(each) and each not in used:
            result += made[each][1:]
        elif each not in used and not (each.has("and", "comma") and {*tags[max(0, at - 1) : at + 2]} - {each} <= used):
            result.append(replace(each, meanings=tuple(meaning for meaning in each.meanings if not meaning.needs)))
    return result


def _lends(part: Tag, head: Tag, tags: list[Tag], heads: list[Tag]) -> bool:
    """A part goes to the nearest word that wants it, unless it is busy being compared or ranked."""
    at = tags.index(part)
    if part is head or (part.may("term") and first(tags[at + 1 : at + 2], "compare", "max", "min", "number", "top")):
        return False
    low, high = sorted((at, tags.index(head)))
    if part.may("term") and first(tags[low:high], "and", "comma", "or") and head.role != "part":
        return False
    rivals = [each for each in heads if each is not part and any(part.key in one.needs for one in each.meanings)]
    following = [each for each in rivals if tags.index(each) > at]
    if following and not part.text.isascii():
        return following[0] is head
    return bool(rivals) and min(rivals, key=lambda each: abs(tags.index(each) - at)) is head


def _completions(head: Tag, others: list[Tag]) -> list[tuple[list[Tag], tuple[Meaning, ...]]]:
    keyed = {each.key: each for each in others}
    met = [each for each in head.meanings if each.needs and keyed.keys() >= set(each.needs)]
    fullest = [each for each in met if not any(set(each.needs) < set(other.needs) for other in met)]
    ordered = sorted({each.needs for each in fullest}, key=lambda needs: [others.index(keyed[key]) for key in needs])
    return [
        ([keyed[key] for key in needs], tuple(each._replace(needs=()) for each in fullest if each.needs == needs))
        for needs in ordered
    ]


def _clause(group: list[Tag], shared: list[Tag], turn: list[Tag], *, follows: bool) -> Clause:
    """Decimals and date forms hold for the whole turn; a unit holds only where it is said."""
    style = Style()
    for each in turn:
        if each.style:
            style = Style(decimals=each.style.decimals, date_format=each.style.date_format).over(style)
    for each in (*shared, *group):
        style = each.style.over(style) if each.style else style
    return Clause([each for each in (*shared, *group) if not each.style], style, follows=follows)


def _split(tags: list[Tag], role: str) -> list[list[Tag]]:
    pieces: list[list[Tag]] = [[]]
    for each in tags:
        if each.has(role):
            pieces.append([])
        else:
            pieces[-1].append(each)
    return [piece for piece in pieces if piece]


def _fragments(sentence: list[Tag]) -> list[list[Tag]]:
    """Cut at commas, and at an "and" that opens another English question."""
    marked = list(sentence)
    for at, each in enumerate(sentence):
        ahead = [later for later in sentence[at + 1 : at + 4] if not later.has("filler")][:1]
        following = [later for later in sentence[at + 1 : at + 6] if not later.has("filler")][1:2]
        if (
            ahead
            and (ahead[0].key in ("has", "have") or (ahead[0].has("be") and _goes_on(sentence[at + 1 :])))
            and first(sentence[:1], "which", "count", "list")
            and first(following, "term", "value", "compare", "verb", "idle")
        ):
            continue  # "which stocks rose and have a market cap above…" goes on with the same subject
        if all(one.has("when", "filler", "style") for one in sentence[:at]):
            continue  # "when and where" is one question
        if each.key == "and" and _asks(sentence[:at]) and (_asks(ahead) or first(ahead, "be")):
            marked[at] = Tag(",", "comma")
    fragments = _split(marked, "comma")
    return [
        fragment
        for at, fragment in enumerate(fragments)
        if (at or not _supposes(fragment)) and not _only_recalls(fragment, fragments)
    ]


def _goes_on(rest: list[Tag]) -> bool:
    """ "…and were above their average" has no subject of its own, as "…and was the price higher" has."""
    said = [each for each in rest if not each.has("filler", "be", "verb", "idle")][:1]
    return any(each.has("compare") or each.detail == "signal" for each in said)


def _without_commentary(fragment: list[Tag]) -> list[Tag]:
    """Rules give figures and no opinions. Of a request for one, only its subject and time remain."""
    if (word := first(fragment, "comment")) is None:
        return fragment
    starts = [at for at, each in enumerate(fragment[: fragment.index(word)]) if each.key in ("并", "并且", "and")]
    if starts and _asks(fragment[: starts[-1]]):
        return fragment[: starts[-1]]
    return [] if _asks(fragment) else [each for each in fragment if each.has("thing", "time")]


def _asks_for_the_figure(fragment: list[Tag], before: list[Tag]) -> bool:
    """ "Which is the largest, and how much?": a ranking gives its figure anyway."""
    said = [
        each
        for each in fragment
        if not each.has("filler", "style", "be", "with", "and", "sum", "idle", "refer.it", "each")
    ]
    if said and all(each.has("when", "ask") for each in said) and first(before, "latest", "earliest"):
        return bool(first(before, "which"))
    if first(before[-2:], "ask.again"):
        return False
    ranked = " ".join(each.key for each in before if each.has("term") and not first(before, "noun"))
    rate = any(each.key.endswith(_RATES) for each in before)
    bare = all(
        each.has("ask", "count", "change.rate")
        or (each.has("arithmetic.difference") and any(one.key == each.key for one in before))
        or (
            each.key in ("amount", "金额")
            and (each.has("figure") or first(before, "noun", "term") is None or each.key in ranked)
        )
        or (rate and each.otherwise == ("arithmetic", "share"))
        or (each.has("arithmetic.share", "arithmetic.ratio") and (rate or any(one.key == "by" for one in fragment)))
        for each in said
    )
    lists = any(
        each.has("count.things")
        and not first(before, "count")
        or each.has("ask.shares", "ask.money", "ask.units")
        and first(before, "noun")
        for each in said
    )
    return (
        bool(said)
        and bare
        and not lists
        and bool(first(before, "max", "min", "nth") or (first(before, "more") and first(before, "which")))
    )


def _asks_for_the_change(fragment: list[Tag], before: list[Tag]) -> bool:
    """ "Did it rise or fall, and by how much?": a change is always given with its size and its rate."""
    sizes = ("ask", "count", "points", "change", "arithmetic.difference", "more")
    said = [each for each in fragment if not each.has("filler", "style", "be", "with", "and", "refer.it")]
    changed = first(before, "change.either", "growth.year", "growth.period") or (
        first(before, "change") and first(before, "time")
    )
    if changed:
        return (
            bool(said)
            and all(each.has(*sizes, "arithmetic.share") for each in said)
            and not first(before, "which", "count", "when")
        )
    return bool(said and first(before, "arithmetic.higher")) and all(
        each.has(*sizes, "refer.them", "each") for each in said
    )


def _only_recalls(fragment: list[Tag], fragments: list[list[Tag]]) -> bool:
    """ "Based on the above data" points at nothing that the question does not name again."""
    opens = fragment[0].text.lower() in ("基于", "根据", "based on", "according to") and len(fragments) > 1
    return (
        opens
        and bool(first(fragment[1:3], "refer.any") or fragment[2:3] and fragment[2].key == "above")
        and not first(fragment, "time", "thing")
    )


def _supposes(fragment: list[Tag]) -> bool:
    """ "If so" adds nothing: where it is not so, the answer says that there is none."""
    rest = [each for each in fragment if not each.has("filler", "with", "be", "change", "idle", "ever", "not")]
    return (len(rest) == 1 and rest[0].has("if")) or bool(first(rest[:1], "regardless"))


def _asks(fragment: list[Tag]) -> bool:
    opening = [each for each in fragment if not each.has("and", "filler")][:1]
    if opening and (opening[0].has("be") or opening[0].key in ("has", "have")):
        return True
    return any(
        each.has(*_ASKING)
        or (not each.has("thing", "value", "with", "filler", "and") and each.text.lower().startswith(_INTERROGATIVE))
        for each in fragment
    ) or any(each.has("arithmetic") and each.text.endswith(("几", "多少", "几个点")) for each in fragment)


def _instructs(fragment: list[Tag], catalog: Catalog) -> bool:
    """Whether it holds only instructions, such as a format or the version of a report."""
    said = [each for each in fragment if not each.has("filler", "and", "style", "standing")]
    versions = [each for each in said if is_version(each, catalog)]
    return len(said) == len(versions) and bool(versions or first(fragment, "style"))


def standing_versions(tags: list[Tag], catalog: Catalog) -> list[str]:
    """The keys of the versions that are asked for "from now on"."""
    said = [each for sentence in _split(tags, "stop") if first(sentence, "standing") for each in sentence]
    return [terms_named(each, catalog)[0].key for each in said if each.has("term") and is_version(each, catalog)]


def are_rivals(one: Tag, other: Tag, catalog: Catalog) -> bool:
    """Whether they are versions of which only one can hold, as consolidated and parent are."""
    if not all(each.has("term") and is_version(each, catalog) for each in (one, other)):
        return False
    ours, theirs = terms_named(one, catalog)[0], terms_named(other, catalog)[0]
    return ours.key != theirs.key and ours.columns == theirs.columns


def is_version(tag: Tag, catalog: Catalog) -> bool:
    terms = [catalog.term(each.target) for each in tag.meanings if each.type == "term" and not each.needs]
    return bool(terms) and all(term.version for term in terms)


def _qualifies(tags: list[Tag]) -> bool:
    """An afterthought such as "no banks" or 按收盘算 belongs to the question before it."""
    opens = tags[0].text.lower() in _QUALIFIERS
    return opens or bool(first(tags, "not.except", "not.end") or first(tags[:1], "not"))


def _adds_a_question(tail: list[Tag]) -> bool:
    """As in "…是哪天，收盘价是": a measure left hanging after a question asks for its value."""
    said = without(tail, *(each for each in tail if each.has("comma")))
    return bool(said) and said[-1].text in ("是", "为", "有") and any(each.may("term") for each in said)
