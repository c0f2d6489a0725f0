"""Each word's meaning for a given kind of thing: that of the table which the other words support."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from caiwen.catalog.model import Catalog, Kind, Meaning, Table
from caiwen.language.context import Context
from caiwen.language.senses.kinds import likely_kinds
from caiwen.language.senses.names import kinds_named, surest
from caiwen.language.tags import CONTENT, Tag, first, owner, terms_named
from caiwen.language.trouble import Ambiguous, NotUnderstood, misplaced, unknown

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
    "descending",
    "more",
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


def choose(
    tags: list[Tag],
    catalog: Catalog,
    context: Context,
    choices: Choices,
    *,
    follows: bool = False,
    kind: Kind | None = None,
) -> Senses:
    """For the given kind of thing, or else for the likeliest that all the words fit."""
    if strangers := [each for each in tags if each.has("unknown", "part")]:
        raise unknown(strangers)
    tags = [each for each in tags if not each.has("filler")]
    misfits = []
    for each in [kind] if kind else likely_kinds(tags, catalog, context):
        try:
            return _Chooser(tags, each, catalog, context, choices, follows).senses()
        except _Misfit as misfit:
            misfits.append((each, str(misfit)))
    if not misfits:
        raise NotUnderstood("这个数据库没有规则能用的表", "no pack describes this database's tables")
    kind, text = misfits[0]
    raise NotUnderstood(f"{kind.label.zh}没有“{text}”这项数据", f'there is no "{text}" for a {kind.label.en}', text)


def dated_only(tag: Tag, catalog: Catalog) -> Tag:
    """The tag without its meanings in profiles, if it has others."""
    dated = tuple(
        each._replace(local=False)
        for each in tag.meanings
        if each.type == "term" and owner(each) and catalog.tables[owner(each)].shape != "profile"
    )
    return replace(tag, meanings=dated) if tag.has("term") and dated else tag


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
            held = any(each and each.table == table.id for each in (self.context.records, self.context.grounds))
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
