"""A theme is data: how an app looks, how it spells things, and how its users word their questions."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from caiwen.errors import InputError
from caiwen.yaml_files import read_yaml

Language = Literal["zh", "en"]
LANGUAGES: tuple[Language, ...] = ("zh", "en")
_HERE = Path(__file__).parent


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Colours(_Strict):
    page: str
    panel: str
    text: str
    faint: str
    grid: str
    accent: str
    up: str
    down: str
    paper: str
    lines: list[str]


class Header(_Strict):
    align: Literal["left", "centre", "right"]
    price: Literal["left", "right"]
    labels: Literal["beside", "above"]


class Spelling(_Strict):
    fonts: list[str]
    title: str  # of {name}, {code} and {market}
    day: str  # for strftime
    year: str  # of {year}
    legend: str  # of {name} and {value}
    average: str  # of {days}
    money: dict[str, float]  # each unit, and the yuan in it
    volume: tuple[str, float]
    fields: dict[str, str]  # the quote's labels, in their order
    menu: list[str]
    tabs: list[str]
    buttons: list[str]
    prose: list[str]  # a report's sentence, of {item}, {value}, {direction} and {change}


class Theme(_Strict):
    colours: Colours
    header: Header
    hollow_candles: bool
    axis: Literal["left", "right"]
    averages: list[list[int]]
    wordings: str
    zh: Spelling
    en: Spelling

    def questions(self) -> dict[str, dict[Language, list[str]]]:
        return dict(read_yaml(_HERE / "wordings" / f"{self.wordings}.yaml"))


def theme_names() -> list[str]:
    return sorted(each.stem for each in (_HERE / "themes").glob("*.yaml"))


def read_theme(name: str) -> Theme:
    if name not in theme_names():
        raise InputError(f'There is no theme "{name}"; choose from {", ".join(theme_names())}.')
    return Theme.model_validate(read_yaml(_HERE / "themes" / f"{name}.yaml"))
