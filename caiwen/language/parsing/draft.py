"""A clause part-way through being read: tags give way to phrases, and phrases move into the frame."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from caiwen.catalog.model import Catalog, Table, Term
from caiwen.catalog.words import Language
from caiwen.language.context import Context
from caiwen.language.phrases import Condition, Frame, Measure, Member, Plain, tables_of
from caiwen.language.tags import Tag
from caiwen.language.time import Moment

Item = Tag | Measure | Condition


@dataclass
class Draft:
    items: list[Item]
    frame: Frame
    catalog: Catalog
    context: Context
    today: date
    follows: bool
    pointed: bool = False  # it says outright that it is about earlier things or rows
    nouns: Literal["", "generic", "specific"] = ""  # how it names the kind that it chooses among
    ranked: Item | None = None  # what a Chinese ranking qualifies: 品类, in 销售额最高的品类
    moments: list[Moment] = field(default_factory=list)
    notes: list[tuple[str, str]] = field(default_factory=list)

    @property
    def language(self) -> Language:
        return self.context.language

    def tags(self, *roles: str) -> Iterator[tuple[int, Tag]]:
        """Each tag with one of the roles, and where it stands now. The items may be edited meanwhile."""
        for tag in [item for item in self.items if isinstance(item, Tag) and item.has(*roles)]:
            if (at := self.find(tag)) is not None:
                yield at, tag

    def find(self, item: Item) -> int | None:
        return next((at for at, each in enumerate(self.items) if each is item), None)

    def tag_at(self, at: int, *roles: str) -> Tag | None:
        item = self.items[at] if 0 <= at < len(self.items) else None
        return item if isinstance(item, Tag) and item.has(*roles) else None

    def has(self, *roles: str) -> bool:
        return any(True for _ in self.tags(*roles))

    def take(self, *roles: str) -> list[Tag]:
        taken = [tag for _, tag in self.tags(*roles)]
        self.drop(*taken)
        return taken

    def drop(self, *items: Item | None) -> None:
        self.items = [each for each in self.items if not any(each is item for item in items)]

    def swap(self, old: Item, new: Item) -> None:
        self.items = [new if each is old else each for each in self.items]

    def scan(self, at: int, step: int, wanted: Callable[[Item], object], over: Callable[[Item], object]) -> Item | None:
        """The nearest wanted item on one side, passing only over those allowed."""
        for item in self.items[at + 1 :] if step > 0 else self.items[:at][::-1]:
            if wanted(item):
                return item
            if not over(item):
                break
        return None

    def near(
        self, at: int, wanted: Callable[[Item], object], over: Callable[[Item], object], step: int = 1
    ) -> Item | None:
        return self.scan(at, step, wanted, over) or self.scan(at, -step, wanted, over)

    def term(self, tag: Tag) -> Term:
        return self.catalog.term(tag.chosen[0].target)

    def measures(self) -> list[Measure]:
        return [item for item in self.items if isinstance(item, Measure)]

    def members(self) -> list[Member]:
        return [item for item in self.items if isinstance(item, Member)]

    def tables(self) -> list[Table]:
        phrases = [item for item in (*self.items, *self.frame.conditions) if not isinstance(item, Tag)]
        names = [name for phrase in phrases for name in tables_of(phrase)]
        names += [self.frame.records.table] if self.frame.records else []
        return [self.catalog.tables[name] for name in dict.fromkeys(names)]


def role(*roles: str) -> Callable[[Item], bool]:
    return lambda item: isinstance(item, Tag) and item.has(*roles)


def anything(_: Item) -> bool:
    return True


def is_quantity(item: Item | None) -> bool:
    return isinstance(item, Measure) and (
        not isinstance(item, Plain)
        or (item.term.type == "number" and item.term.unit != "id")
        or item.basis in ("years", "days")
    )


def is_date(item: Item | None) -> bool:
    return isinstance(item, Plain) and item.term.type == "date" and not item.basis
