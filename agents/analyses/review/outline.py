"""The review's outline, as outline.yaml gives it."""

from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from caiwen.agents.analyses.lexicon import Lexicon
from caiwen.catalog.model import Catalog, Term
from caiwen.catalog.words import Label
from caiwen.yaml_files import read_yaml

WHOLE, IDLE, VERB, SPLIT, PEERS, BESIDE = "whole", "idle", "verb", "split", "peers", "~"


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Line(_Entry):
    term: str
    growth: bool = False
    positive: tuple[str, ...] = ()


class Caveat(_Entry):
    lacking: str
    say: Label


class Section(_Entry):
    title: Label
    words: Label
    beside: Label
    lines: tuple[Line, ...]
    product: bool = False
    caveat: Caveat | None = None


class Outline(_Entry):
    version: Literal[1]
    fewest_peers: int
    words: Label
    beside: Label
    verbs: Label
    splits: Label
    peers: Label
    idle: Label
    sections: dict[str, Section]


@cache
def outline() -> Outline:
    return Outline.model_validate(read_yaml(Path(__file__).with_name("outline.yaml")))


@cache
def lexicon() -> Lexicon:
    """Its keys are the sections' names and those above. Those that cannot ask by themselves begin with BESIDE."""
    asking: dict[str, Outline | Section] = {WHOLE: outline(), **outline().sections}
    words = {name: each.words for name, each in asking.items()} | {IDLE: outline().idle, VERB: outline().verbs}
    words |= {SPLIT: outline().splits, PEERS: outline().peers}
    words |= {BESIDE + name: each.beside for name, each in asking.items()}
    return Lexicon({key: "|".join(pair) for key, pair in words.items()})


def term_of(name: str, catalog: Catalog) -> Term | None:
    """None if this database cannot serve it."""
    table, _, key = name.rpartition(".")
    terms = catalog.tables[table].terms if table in catalog.tables else {} if table else catalog.formulas
    return next((term for each, term in terms.items() if each.lower() == key.lower()), None)
