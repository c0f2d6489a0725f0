"""A tag is a stretch of a question with what it can mean, and later with what it does mean."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from caiwen.catalog.model import Catalog, Meaning, Term
from caiwen.language.numbers import Number
from caiwen.language.style import Style
from caiwen.language.time import Time

CONTENT = ("term", "value", "noun", "verb")
"""The roles that bring a table into a question."""

PERFORMANCE = (
    "best",
    "worst",
    "leader",
    "laggard",
    "最好",
    "最差",
    "最强",
    "最弱",
    "最牛",
    "最惨",
    "最烂",
    "最拉胯",
    "最拉垮",
)
"""With no measure, these rank by the return."""


@dataclass(frozen=True, eq=False)
class Tag:
    """`role` is a role of grammar.yaml, a type of catalog meaning, or one that a pattern finds:

    time, number, style, top (the first n), nth, few (n of them), comma, stop, unknown.
    """

    text: str
    role: str
    detail: str = ""
    key: str = ""
    meanings: tuple[Meaning, ...] = ()
    chosen: tuple[Meaning, ...] = ()
    count: int = 0
    time: Time | None = None
    number: Number | None = None
    style: Style | None = None
    otherwise: tuple[str, str] | None = None  # its role in the grammar, should none of its meanings fit
    operands: tuple[tuple["Tag", ...], ...] = ()  # of a formula that the question defines; its template is the detail
    definite: bool = False  # it follows "the"

    @property
    def is_the_one(self) -> bool:
        """Whether it is an English singular after "the", as a noun is that means the thing in hand."""
        return self.definite and self.text.isascii() and not self.text.endswith("s")

    def has(self, *roles: str) -> bool:
        """Whether it has one of the roles, each written alone or as role.detail. "ask." is `ask` with no detail."""
        return self.role in roles or f"{self.role}.{self.detail}" in roles

    def may(self, *types: str) -> bool:
        return any(meaning.type in types for meaning in self.meanings)

    def meaning(self, *chosen: Meaning) -> "Tag":
        return replace(self, role=chosen[0].type, chosen=chosen)


def spoken(tags: Iterable[Tag]) -> str:
    return " ".join(tag.text for tag in tags)


def first(tags: Iterable[Tag], *roles: str) -> Tag | None:
    for tag in tags:  # the reader's innermost loop, so `has` is written out
        if tag.role in roles or f"{tag.role}.{tag.detail}" in roles:
            return tag
    return None


def without(tags: Iterable[Tag], *dropped: Tag | None) -> list[Tag]:
    return [tag for tag in tags if tag not in dropped]


def owner(meaning: Meaning) -> str:
    """The table or kind that a meaning belongs to; none for a formula."""
    return meaning.target.partition(".")[0]


def terms_named(tag: Tag, catalog: Catalog) -> list[Term]:
    """The terms that a tag could mean, before one is chosen."""
    return [catalog.term(each.target) for each in tag.meanings if each.type == "term" and tag.has("term")]


def is_flag_of_days(tag: Tag, catalog: Catalog) -> bool:
    """Whether it can name something that holds on some days, as a limit-up or a golden cross does."""
    terms = (catalog.term(each.target) for each in tag.meanings if each.type == "term" and not each.needs)
    return any(term.type == "flag" and term.table and catalog.tables[term.table].shape == "daily" for term in terms)
