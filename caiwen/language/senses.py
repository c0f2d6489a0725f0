"""Choosing among each word's meanings: first the kind of thing asked about, then the tables."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from caiwen.catalog.model import Catalog, Kind, Meaning, Table
from caiwen.language.context import Context
from caiwen.language.tags import CONTENT, Tag, first, owner, terms_named
from caiwen.language.trouble import Ambiguous, NotUnderstood, misplaced, unknown

_SURENESS = {"ticker": 0, "name": 0, "former": 1, "initials": 2, "partial": 3}
_POINTS_AT_A_SET = ("which", "count", "few", "top", "all", "other", "same", "each", "ask")
_WORKS_ON_A_SET = (
    "which",
    "count",
    "max",
    "min",
    "top",
    "nth",
    "mean",
    "median",
    "position",
    "compare",
    "among",
    "sum",
)

Choices = Mapping[str, int | None]
"""Name -> the candidate that the user chose, or None to take the likeliest. Any other doubtful name is asked back."""


@dataclass(frozen=True)
class Senses:
    kind: Kind
    tags: list[Tag]
    doubts: list[tuple[str, Meaning]]  # names that were not written exactly, and how they were read


class _Misfit(Exception):
    pass


def choose(tags: list[Tag], catalog: Catalog, context: Context, choices: Choices, *, follows: bool = False) -> Senses:
    if strangers := [each for each in tags if each.has("unknown", "part")]:
        raise unknown(strangers)
    tags = [each for each in tags if not each.has("filler")]
    misfits = []
    for kind in _kinds(tags, catalog, context):
        try:
            return _Chooser(tags, kind, catalog, context, choices, follows).senses()
        except _Misfit as misfit:
            misfits.append((kind, str(misfit)))
    if not misfits:
        raise NotUnderstood("这个数据库没有规则能用的表", "no pack describes this database's tables")
    kind, text = misfits[0]
    raise NotUnderstood(f"{kind.label.zh}没有“{text}”这项数据", f'there is no "{text}" for a {kind.label.en}', text)


def surest(tag: Tag) -> list[Meaning]:
    """The things that a name can mean. An exact name hides those that it is only a part of."""
    things = [each for each in tag.meanings if each.type == "thing"]
    best = min((_SURENESS[each.via] for each in things), default=0)
    return list({each[:3]: each for each in things if _SURENESS[each.via] == best}.values())


def kinds_named(tag: Tag, catalog: Catalog) -> list[str]:
    """The kinds that a noun can stand for. A condition such as 一级行业 is a noun for its kind too."""
    kinds = [each.target for each in tag.meanings if each.type == "kind"]
    for term in (catalog.term(each.target) for each in tag.meanings if each.type == "term"):
        kinds += [
            kind.id
            for kind in catalog.kinds.values()
            if kind.table == term.table and term.type == "flag" and term.label.zh.endswith(kind.label.zh)
        ]
    return kinds


def with_kinds(tags: list[Tag], catalog: Catalog) -> list[Tag]:
    """A value such as "bond fund" names its kind too."""
    found: list[Tag] = []
    for tag in tags:
        found.append(tag)
        named = first(found[-2:] if tag.text == "股" else [tag], "thing")
        if named and tag.text.endswith("股") and any(map(_is_a_statistic, tags)) and not first(tags, "kind"):
            main = next(iter(catalog.kinds))
            if not any(each.target == main for each in surest(named)):  # 银行股 are its members, and no index
                found.append(Tag("股票", "kind", key="股票", meanings=(Meaning("kind", main),)))
        links = {
            kind
            for each in tag.meanings
            if each.type == "value" and tag.has("value")
            for kind in catalog.tables[owner(each)].links
        }
        for kind in (each for each in catalog.kinds.values() if each.id in links):
            word = next((word for word in kind.label if tag.key.endswith(word) and tag.key != word), None)
            if word and not any(
                each.type == "kind" and each.target == kind.id for other in tags for each in other.meanings
            ):
                found.append(
                    Tag(
                        word if tag.text.endswith(word) else f"{word}s",
                        "kind",
                        key=word,
                        meanings=(Meaning("kind", kind.id),),
                    )
                )
    return found


def _is_a_statistic(tag: Tag) -> bool:
    return (tag.otherwise or (tag.role,))[0] in ("risk", "drawdown", "correlation", "streak")


def dated_only(tag: Tag, catalog: Catalog) -> Tag:
    """The tag without its meanings in profiles, if it has others."""
    dated = tuple(
        each._replace(local=False)
        for each in tag.meanings
        if each.type == "term" and owner(each) and catalog.tables[owner(each)].shape != "profile"
    )
    return replace(tag, meanings=dated) if tag.has("term") and dated else tag


def _kinds(tags: list[Tag], catalog: Catalog, context: Context) -> list[Kind]:
    """The kinds that the clause could be about, the likeliest first."""
    score: Counter[str] = Counter()
    named = {each.target for tag in tags if tag.role == "thing" for each in surest(tag)}
    for at, tag in enumerate(tags):
        if not (nouns := kinds_named(tag, catalog)):
            continue
        before, after = tags[max(0, at - 1) : at], tags[at + 1 : at + 2]
        beside_a_name = any(one.target in nouns for near in before + after for one in surest(near))
        pointed = first(tags[max(0, at - 3) : at], *_POINTS_AT_A_SET) or first(after, "count", "which", "ask")
        referred = first(before, "refer") or beside_a_name or (tag.definite and not first(after, "with"))
        if (
            tag.has("term")
            and not (pointed or first(tags, "max", "min", "top"))
            or (tag.has("term") and _has_own_subject(tags, tag, context))
        ):
            continue  # 行业 is then a value of a company, not a noun
        weight = 3 if referred else 8 if pointed else 1 if named & set(nouns) else 5
        meant = _in_hand(nouns, named, tag, catalog, context, referred=bool(referred))
        for kind in meant:
            score[kind] = max(score[kind], weight + (len(nouns) == 1))
    for kind in named:
        score[kind] += 2
    main = next(iter(catalog.kinds), "")
    only_groups = main not in named and all(catalog.bridge(kind, main) for kind in named)
    picks = first(tags, "top", "nth") or (
        first(tags, "max", "min")
        and any(each.key.endswith(("谁", "家", "只", "who")) for each in tags if each.has("which"))
    )
    if (
        picks
        and sum(each.has("thing") for each in tags) == 1
        and not first(tags, "when", "unit", "position")
        and only_groups
    ):
        score[main] += 3  # one industry cannot be ranked, so its members are
    if len(named) == 1 and first(tags, "count") and first(tags, "max", "min"):  # one house's commonest kind of fund
        [group] = named
        members = [
            kind
            for kind in catalog.kinds.values()
            if catalog.bridge(group, kind.id) and kind.priority > catalog.kinds[group].priority
        ]
        score.update({kind.id: 3 for kind in members[:1]})
    if named and only_groups and first(tags, "position") and context.things and context.things[0].kind == main:
        score[main] += 3  # it is the company in hand that has a place in the group
    if not named and first(tags, "same", "peers") and context.latest(main, single=True) in context.things[:3]:
        score[main] += 12  # "the same industry" chooses companies
    if named and context.things and first(tags, "not.except", "not.end"):
        score[context.things[0].kind] += 3  # what is left out is not what is asked about
    if not named and context.things:
        score[context.things[0].kind] += 1
    return sorted(catalog.kinds.values(), key=lambda kind: (-score[kind.id], -kind.priority))


def _has_own_subject(tags: list[Tag], tag: Tag, context: Context) -> bool:
    """Whether the clause is about one thing of some other kind, whose value the word then is."""
    own = {each.target for each in tag.meanings if each.type == "kind"}
    named = [each for other in tags for each in surest(other) if other.has("thing")]
    if named:
        return not any(each.target in own or each.target.endswith("industry") for each in named) and not first(
            tags, "than", "compare"
        )
    latest = context.latest()
    ranks = first(tags, "max", "min", "top", "count", "than")
    return not ranks and latest is not None and latest.kind not in own


def _in_hand(
    nouns: list[str], named: set[str], tag: Tag, catalog: Catalog, context: Context, *, referred: bool
) -> list[str]:
    """A noun for several kinds, such as "company", means the one that is being spoken of."""
    if shared := [kind for kind in nouns if kind in named]:
        return shared
    latest = context.latest(*nouns)
    outright = [each.target for each in tag.meanings if each.type == "kind" and not each.local]
    if latest and (referred or not outright or (latest is context.things[0] and catalog.kinds[latest.kind].days)):
        return [latest.kind]
    return outright or nouns[:1]


class _Chooser:
    def __init__(
        self, tags: list[Tag], kind: Kind, catalog: Catalog, context: Context, choices: Choices, follows: bool
    ) -> None:
        self.tags, self.kind, self.catalog, self.context, self.choices = tags, kind, catalog, context, choices
        self.follows = follows
        self.options = {tag: [each for each in tag.meanings if self._fits(each, tag)] for tag in tags}
        self.doubts: list[tuple[str, Meaning]] = []

    def senses(self) -> Senses:
        chosen = [self._sense(tag) for tag in self.tags]
        self._check_subject(chosen)
        return Senses(self.kind, [tag for tag in chosen if not tag.has("filler", "idle")], self.doubts)

    def _sense(self, tag: Tag) -> Tag:
        if not tag.may(tag.role):
            return tag
        if tag.otherwise and tag.otherwise[0] == "unit" and first(self.tags[: self.tags.index(tag)][-1:], "which"):
            return replace(tag, role="unit", detail=tag.otherwise[1])
        if (
            tag.otherwise
            and tag.otherwise[0] == "change"
            and first(self.tags[self.tags.index(tag) + 1 :][:1], "compare", "number", "max", "min")
        ):
            return replace(tag, role="change", detail=tag.otherwise[1])
        if tag.otherwise and tag.otherwise[0] == "change" and self._beside_a_reported_figure(tag):
            return replace(tag, role="change", detail=tag.otherwise[1])
        if tag.key in ("up", "down", "上涨", "下跌") and self._beside_a_reported_figure(tag):
            return replace(tag, role="change", detail="up" if tag.key in ("up", "上涨") else "down")
        options = [each for each in self.options[tag] if not each.local or self._wanted(each, tag)]
        if not options:
            if tag.otherwise or tag.may("idle"):
                role, detail = tag.otherwise or ("idle", "")
                return replace(tag, role=role, detail=detail)
            raise misplaced(tag.text) if self.options[tag] else _Misfit(tag.text)
        best = max(options, key=lambda each: self._score(each, tag))
        if best.type == "thing":
            return tag.meaning(self._thing(tag, best))
        return tag.meaning(*(each for each in options if each[:2] == best[:2]))

    def _beside_a_reported_figure(self, tag: Tag) -> bool:
        """In "net profit fell", it is not the share that fell."""
        terms = [term for each in self.tags[: self.tags.index(tag)][-1:] for term in terms_named(each, self.catalog)]
        return bool(terms) and all(
            term.type == "number" and self.catalog.tables_of(term)[0].shape != "daily" for term in terms
        )

    def _tables(self, meaning: Meaning) -> list[Table]:
        if meaning.type in ("noun", "idle"):
            return [self.catalog.tables[meaning.target]]
        return self.catalog.tables_of(self.catalog.term(meaning.target)) if meaning.type in CONTENT else []

    def _fits(self, meaning: Meaning, tag: Tag) -> bool:
        if meaning.type == "part" or (meaning.type == "thing" and meaning not in surest(tag)):
            return False
        if meaning.type in ("kind", "thing"):
            return meaning.target == self.kind.id or self.catalog.bridge(meaning.target, self.kind.id) is not None
        filters = meaning.type == "value" or (meaning.type == "term" and self._introduces_value(meaning))
        return all(self._reaches(table, filters) for table in self._tables(meaning))

    def _introduces_value(self, term: Meaning) -> bool:
        """As in 二级概念是化工."""
        return any(one.type == "value" and one.target == term.target for each in self.tags for one in each.meanings)

    def _reaches(self, table: Table, filters: bool) -> bool:
        if table.shape == "reference":
            return False
        if self.kind.id in table.links or not table.links:
            return True
        master = any(self.catalog.kinds[kind].table == table.id for kind in table.links)
        return filters and master and any(self.catalog.bridge(kind, self.kind.id) for kind in table.links)

    def _support(self, table: Table, tag: Tag) -> float:
        """How strongly the clause's other words, and the turn before, point at a table."""
        total = 0.0
        for other, options in self.options.items():
            tables = {each.id for option in options for each in self._tables(option)}
            is_the_kind = any(option[:2] == ("kind", self.kind.id) for option in options)
            if other is not tag and table.id in tables and not is_the_kind:
                outright = {each.id for option in options if not option.local for each in self._tables(option)}
                total += (
                    max(0.3, 1 / len(outright))
                    if table.id in outright
                    else 0.02
                    if outright
                    else 0.05 + 0.25 / len(tables)
                )
        kinds = {each.target for options in self.options.values() for each in options if each.type in ("thing", "kind")}
        if any(self.catalog.bridge(kind, self.kind.id) is table for kind in kinds):
            total += 0.35
        elif any(self.catalog.bridge(each.kind, self.kind.id) is table for each in self.context.things[:3]):
            total += 0.2
        if table.id in self.context.tables:
            records = self.context.records
            held = records is not None and records.table == table.id
            goes_on = held and (self.follows or not first(self.tags, "thing", "kind", "time", "noun", "refer.it"))
            total += 3.0 if held and self._points_back(table) else 1.0 if self.follows else 0.8 if goes_on else 0.4
        return total

    def _points_back(self, table: Table) -> bool:
        for at, tag in enumerate(self.tags):
            following = [each for near in self.tags[at + 1 : at + 2] for each in self.options[near]]
            plural = tag.has("refer") and not tag.has("refer.it") and not any(each.type == "kind" for each in following)
            if plural and (tag.has("refer.them") or any(table in self._tables(each) for each in following)):
                return True
        return False

    def _wanted(self, meaning: Meaning, tag: Tag) -> bool:
        """A local word needs something else to vouch for its table."""
        if meaning.type == "kind":
            return (
                meaning.target == self.kind.id or self.context.latest(meaning.target) is not None or not tag.may("kind")
            )
        tables = self._tables(meaning)
        own = all(each.shape == "profile" or each.id == self.kind.days for each in tables)
        timed = bool(first(self.tags, "time", "when")) and not any(other.may("noun") for other in self.tags)
        if (
            own
            and not (tag.otherwise and tag.otherwise[0] in ("when", "figure"))
            and (meaning.type != "verb" or not tag.otherwise or (timed and not self._measures_besides(tag)))
        ):
            return True
        return any(self._support(table, tag) > 0.1 for table in tables)

    def _measures_besides(self, tag: Tag) -> bool:
        return any(other.has("term") for other in self.tags if other is not tag)

    def _score(self, meaning: Meaning, tag: Tag) -> float:
        if meaning.type in ("thing", "kind"):
            own = meaning.target == self.kind.id
            beside = self._beside(tag, "kind" if meaning.type == "thing" else "thing", meaning.target)
            score = 1.0 + 0.3 * own + 0.8 * beside + self.catalog.kinds[meaning.target].priority / 100
            return score + (own and meaning.type == "kind") - 1.5 * (meaning.via == "partial") - 0.2 * meaning.local
        tables = self._tables(meaning)
        score = (0.0 if meaning.local else 0.7) + max(self._support(table, tag) for table in tables)
        if meaning.type in ("term", "value"):
            score += 0.8 * self._beside(tag, "value" if meaning.type == "term" else "term", meaning.target)
        score += tables[0].priority / 100 - 0.3 * (self.kind.id not in tables[0].links and bool(tables[0].links))
        score -= 0.25 * (
            tables[0].shape == "profile"
            and self.kind.id != next(iter(tables[0].links), "")
            and tables[0].id != self.kind.table
        )
        if meaning.type == "term":
            term = self.catalog.term(meaning.target)
            score += 0.9 * (self._is_listed(tag) and tag.may("value"))
            score += 0.02 * term.packed - 0.01 * (not term.table) + self._timeliness(tables[0])
            score += 2.0 * (
                term.table == self.kind.table and self.kind.id in kinds_named(tag, self.catalog) and term.type == "flag"
            )
        dated = bool(first(self.tags, "time", "when"))
        score += 0.8 * (meaning.type == "verb" and dated) + 0.03 * (
            meaning.type == "noun" and self._is_counted(tables[0])
        )
        return score - 2.0 * (meaning.type == "idle")

    def _timeliness(self, table: Table) -> float:
        """A profile has no history, so it loses where a time is named; a day's table wins where a day is."""
        times = [each.time for each in self.tags if each.time]
        if table.shape == "profile":
            return (
                -0.15
                if (times or first(self.tags, "when")) and not any(each.may("verb") for each in self.tags)
                else 0.05
            )
        return 0.08 * (table.shape == "daily" and any(getattr(each, "size", "") == "day" for each in times))

    def _is_listed(self, tag: Tag) -> bool:
        """Whether it stands in a list of terms, as in "the plaintiff, the defendant and the court"."""
        at = self.tags.index(tag)
        pairs = (self.tags[at + 1 : at + 3], self.tags[max(0, at - 2) : at][::-1])
        return (
            not first(self.tags, "count")
            and any(first(pair[:1], "and", "comma") and first(pair[1:], "term") for pair in pairs)
            and bool(first(self.tags, "which.who"))
        )

    def _is_counted(self, table: Table) -> bool:
        return table.shape in ("event", "list") and bool(first(self.tags, "count", "latest", "each", "whether", "when"))

    def _beside(self, tag: Tag, type: str, target: str) -> bool:
        said = [each for each in self.tags if not each.has("be", "with") or each is tag]
        at = said.index(tag)
        near = said[max(0, at - 1) : at] + said[at + 1 : at + 2]
        return any(each.type == type and each.target == target for one in near for each in one.meanings)

    def _thing(self, tag: Tag, best: Meaning) -> Meaning:
        candidates = [each for each in self.options[tag] if each.type == "thing"]
        same_kind = [each for each in candidates if each.target == best.target]
        spoken_of = [
            each
            for known in self.context.things
            for each in same_kind
            if each.target == known.kind and each.value in known.keys
        ]
        if spoken_of:
            best = spoken_of[0]
        elif len(same_kind) > 1:
            if tag.text not in self.choices:
                raise Ambiguous(tag.text, same_kind)
            picked = self.choices[tag.text]
            if picked is not None and picked < len(same_kind):
                return same_kind[picked]
        if best.via not in ("name", "ticker") or len(same_kind) > 1:
            self.doubts.append((tag.text, best))
        return best

    def _check_subject(self, chosen: list[Tag]) -> None:
        """The kind must be called for: named, remembered, or the members of a group that is."""
        kinds = {each.chosen[0].target for each in chosen if each.has("thing", "kind")}
        if self.kind.id in kinds or any(self.kind.id in kinds_named(each, self.catalog) for each in chosen):
            return
        sources = kinds or {each.kind for each in self.context.things[:1]}
        if not sources or self.kind.id in sources:
            return
        content = [each for each in chosen if each.has(*CONTENT)]
        bridges = [self.catalog.bridge(kind, self.kind.id) for kind in sources]
        if all(bridges):
            spelt_out = any(word.lower() in each.text.lower() for each in content for word in self.kind.label)
            bridged = any(table in bridges for each in content for table in self._tables(each.chosen[0]))
            groups = all(self.catalog.kinds[kind].priority < self.kind.priority for kind in sources)
            if spelt_out or bridged or (groups and first(chosen, *_WORKS_ON_A_SET)):
                return
        if not kinds and (self.context.latest(self.kind.id) or first(chosen, "which", "count.things")):
            return
        raise _Misfit(next((each.text for each in (*content, *chosen)), ""))
