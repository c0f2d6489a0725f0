"""Choosing among each word's meanings: first the kind of thing asked about, then the tables."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from caiwen.catalog.model import Catalog, Kind, Meaning, Table
from caiwen.language.context import Context
from caiwen.language.tagger import owner
from caiwen.language.tags import CONTENT, Tag, first
from caiwen.language.trouble import Ambiguous, NotUnderstood, misplaced, unknown

_SURENESS = ("ticker", "name", "former", "initials", "partial")
_POINTS_AT_A_SET = ("which", "count", "few", "top", "all", "other", "same", "each")
_WORKS_ON_A_SET = ("which", "count", "max", "min", "top", "nth", "mean", "median", "sum", "position", "compare")

Choices = Mapping[str, int | None]
"""Name -> the candidate that the user chose, or None to take the likeliest. Any other doubtful name is asked back."""


@dataclass(frozen=True)
class Senses:
    kind: Kind
    tags: list[Tag]
    doubts: list[tuple[str, Meaning]]  # names that were not written exactly, and how they were read


class _Misfit(Exception):
    pass


def choose(tags: list[Tag], catalog: Catalog, context: Context, choices: Choices) -> Senses:
    if strangers := [each for each in tags if each.has("unknown", "part")]:
        raise unknown(strangers)
    misfits = []
    for kind in _kinds(tags, catalog, context):
        try:
            return _Chooser(tags, kind, catalog, context, choices).senses()
        except _Misfit as misfit:
            misfits.append((kind, str(misfit)))
    if not misfits:
        raise NotUnderstood("这个数据库没有规则能用的表", "no pack describes this database's tables")
    kind, text = misfits[0]
    raise NotUnderstood(f"{kind.label.zh}没有“{text}”这项数据", f'there is no "{text}" for a {kind.label.en}')


def surest(tag: Tag) -> list[Meaning]:
    """The things that a name can mean. An exact name hides those that it is only a part of."""
    things = [each for each in tag.meanings if each.type == "thing"]
    best = min((max(1, _SURENESS.index(each.via)) for each in things if each.via), default=0)
    return list({each[:3]: each for each in things if each.via and _SURENESS.index(each.via) <= best}.values())


def _kinds(tags: list[Tag], catalog: Catalog, context: Context) -> list[Kind]:
    """The kinds that the clause could be about, the likeliest first."""
    score: Counter[str] = Counter()
    named = {each.target for tag in tags if tag.role == "thing" for each in surest(tag)}
    for at, tag in enumerate(tags):
        nouns = [each for each in tag.meanings if each.type == "kind"]
        before, after = tags[max(0, at - 1) : at], tags[at + 1 : at + 2]
        beside_a_name = any(one.target == noun.target for near in before + after for one in surest(near) for noun in nouns)
        referred = bool(first(before, "refer")) or beside_a_name
        pointed = first(tags[max(0, at - 3) : at], *_POINTS_AT_A_SET) or first(after, "count", "which")
        for noun in nouns:
            if noun.local and noun.target not in named and not context.latest(noun.target):
                continue
            generic = len(nouns) > 1 or noun.target == next(iter(catalog.kinds))
            weight = 3 if referred else 8 if pointed else 1 if generic and named else 5
            score[noun.target] = max(score[noun.target], weight + (0 if generic else 1))
    for kind in named:
        score[kind] += 2
    if not named and context.things:
        score[context.things[0].kind] += 1
    return sorted(catalog.kinds.values(), key=lambda kind: (-score[kind.id], -kind.priority))


class _Chooser:
    def __init__(self, tags: list[Tag], kind: Kind, catalog: Catalog, context: Context, choices: Choices) -> None:
        self.tags, self.kind, self.catalog, self.context, self.choices = tags, kind, catalog, context, choices
        self.options = {tag: [each for each in tag.meanings if self._fits(each, tag)] for tag in tags}
        self.doubts: list[tuple[str, Meaning]] = []

    def senses(self) -> Senses:
        chosen = [self._sense(tag) for tag in self.tags]
        self._check_subject(chosen)
        return Senses(self.kind, [tag for tag in chosen if not tag.has("filler", "idle")], self.doubts)

    def _sense(self, tag: Tag) -> Tag:
        if not tag.may(tag.role):
            return tag
        options = self.options[tag]
        if not options:
            role, _, detail = tag.detail.partition(".")
            if role or all(each.type == "idle" for each in tag.meanings):
                return replace(tag, role=role or "idle", detail=detail)
            raise _Misfit(tag.text)
        best = max(options, key=lambda each: self._score(each, tag))
        if best.type == "thing":
            return tag.meaning(self._thing(tag, best))
        if best.local and best.type != "kind" and not self._wanted(best, tag):
            role, _, detail = tag.detail.partition(".")
            if role or best.type in ("verb", "idle"):
                return replace(tag, role=role or "idle", detail=detail)
            raise misplaced(tag.text)
        return tag.meaning(*(each for each in options if each[:2] == best[:2]))

    def _tables(self, meaning: Meaning) -> list[Table]:
        if meaning.type in ("noun", "idle"):
            return [self.catalog.tables[meaning.target]]
        return self.catalog.tables_of(self.catalog.term(meaning.target)) if meaning.type in CONTENT else []

    def _fits(self, meaning: Meaning, tag: Tag) -> bool:
        if meaning.type in ("kind", "thing"):
            if meaning.type == "thing" and meaning not in surest(tag):
                return False
            related = self.catalog.bridge(meaning.target, self.kind.id) is not None
            return meaning.target == self.kind.id or related
        filters = meaning.type == "value" or (meaning.type == "term" and self._filters(meaning, tag))
        return all(self._reaches(table, filters) for table in self._tables(meaning))

    def _filters(self, meaning: Meaning, tag: Tag) -> bool:
        """Whether a term only introduces a value of its own, as in 二级概念是化工."""
        return any(one.type == "value" and one.target == meaning.target for each in self.tags for one in each.meanings)

    def _reaches(self, table: Table, filters: bool) -> bool:
        if table.shape == "reference":
            return False
        if self.kind.id in table.links or not table.links:
            return True
        master = any(self.catalog.kinds[kind].table == table.id for kind in table.links)
        return filters and master and any(self.catalog.bridge(kind, self.kind.id) for kind in table.links)

    def _support(self, table: Table, tag: Tag) -> float:
        """How strongly the clause's other words point at a table."""
        total = 0.0
        for other, options in self.options.items():
            tables = {each.id for option in options for each in self._tables(option)}
            if other is not tag and table.id in tables:
                sure = any(not option.local and table in self._tables(option) for option in options)
                rivals = {each.id for option in options if not option.local for each in self._tables(option)}
                total += max(0.3, 1 / len(rivals)) if sure else 0.02 if rivals else 0.25 / len(tables) + 0.05
        named = {each.target for options in self.options.values() for each in options if each.type in ("thing", "kind")}
        named |= {each.kind for each in self.context.things[:2]}
        if any(self.catalog.bridge(kind, self.kind.id) is table for kind in named):
            total += 0.3
        if table.id in self.context.tables:
            records = self.context.records
            pointed = records and records.table == table.id and self._points_back(table)
            total += 1.5 if pointed else 0.4
        return total

    def _points_back(self, table: Table) -> bool:
        for at, tag in enumerate(self.tags):
            following = [each for near in self.tags[at + 1 : at + 2] for each in self.options[near]]
            if tag.has("refer") and not any(each.type == "kind" for each in following):
                if tag.has("refer.them") or any(table in self._tables(each) for each in following):
                    return True
        return False

    def _wanted(self, meaning: Meaning, tag: Tag) -> bool:
        """A local word needs something else to vouch for its table."""
        tables = self._tables(meaning)
        own = meaning.type != "verb" and all(each.shape == "profile" or each.id == self.kind.days for each in tables)
        return own or any(self._support(table, tag) > 0.1 for table in tables)

    def _score(self, meaning: Meaning, tag: Tag) -> float:
        if meaning.type in ("thing", "kind"):
            own = meaning.target == self.kind.id
            beside = self._beside(tag, "kind" if meaning.type == "thing" else "thing", meaning.target)
            priority = self.catalog.kinds[meaning.target].priority / 100
            sure = -1.5 if meaning.via == "partial" else 0.0
            return 1.0 - 0.2 * meaning.local + 0.3 * own + 0.8 * beside + priority + sure + (meaning.type == "kind" and own)
        tables = self._tables(meaning)
        score = (0.0 if meaning.local else 0.7) + max(self._support(table, tag) for table in tables)
        score += 0.8 * any(self._beside(tag, other, meaning.target) for other in {"term", "value"} - {meaning.type})
        score += tables[0].priority / 100 - 0.3 * (self.kind.id not in tables[0].links and bool(tables[0].links))
        if meaning.type == "term":
            term = self.catalog.term(meaning.target)
            score += 0.02 * term.packed - 0.01 * (not term.table) + self._timeliness(tables[0])
            score -= 0.5 * bool(term.refers and self._wants_things(tag))
        return score - (2.0 if meaning.type == "idle" else 0.0) + 0.03 * self._counted(tag, meaning)

    def _timeliness(self, table: Table) -> float:
        """A profile has no history, so it loses where the clause names a time."""
        timed = any(each.time for each in self.tags) and not any(each.may("verb") for each in self.tags)
        return (-0.15 if timed else 0.05) if table.shape == "profile" else 0.0

    def _wants_things(self, tag: Tag) -> bool:
        return tag.may("kind") and any(each.type == "kind" and each.target == self.kind.id for each in tag.meanings)

    def _counted(self, tag: Tag, meaning: Meaning) -> bool:
        return meaning.type == "noun" and bool(first(self.tags, "count", "latest", "each", "whether", "when"))

    def _beside(self, tag: Tag, type: str, target: str) -> bool:
        said = [each for each in self.tags if not each.has("filler", "be", "with")]
        at = said.index(tag) if tag in said else 0
        near = said[max(0, at - 1) : at] + said[at + 1 : at + 2]
        return any(each.type == type and each.target == target for one in near for each in one.meanings)

    def _thing(self, tag: Tag, best: Meaning) -> Meaning:
        candidates = [each for each in self.options[tag] if each.type == "thing"]
        same_kind = [each for each in candidates if each.target == best.target]
        spoken_of = [
            each for known in self.context.things for each in candidates
            if each.target == known.kind and each.value in known.keys and (each.via == "partial" or each in same_kind)
        ]  # fmt: skip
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
        kinds = {each.chosen[0].target: each for each in chosen if each.has("thing", "kind")}
        if self.kind.id in kinds:
            return
        sources = set(kinds) or {each.kind for each in self.context.things[:1]}
        if not sources or (not kinds and self.kind.id in sources):
            return
        content = [each for each in chosen if each.has(*CONTENT)]
        spelt_out = any(word.lower() in each.text.lower() for each in content for word in self.kind.label)
        groups = all(self.catalog.kinds[kind].priority < self.kind.priority for kind in sources)
        if all(self.catalog.bridge(kind, self.kind.id) for kind in sources):
            bridged = any(self.catalog.bridge(kind, self.kind.id) in self._tables(each.chosen[0]) for kind in sources for each in content)
            if spelt_out or bridged or (groups and first(chosen, *_WORKS_ON_A_SET)):
                return
        if not kinds and (self.context.latest(self.kind.id) or first(chosen, "which", "count.things")):
            return
        raise _Misfit(content[0].text if content else chosen[0].text if chosen else "")
