"""One picture in the making: its canvas, its spellings, and the questions that it could be asked."""

from dataclasses import dataclass, field
from datetime import date
from random import Random

from caiwen.evaluators.pictures.dataset import ENTITIES, NOT_APPLICABLE, OCR, Key
from caiwen.evaluators.pictures.generating.canvas import Canvas
from caiwen.evaluators.pictures.generating.market import Company, Item, Market
from caiwen.evaluators.pictures.generating.theme import Colours, Language, Spelling, Theme


class Unsuited(Exception):
    """This company lacks the data for this picture."""


@dataclass(frozen=True)
class Ask:
    wording: str
    task: str
    answer: str
    key: Key
    slots: dict[str, str]


@dataclass
class Scene:
    market: Market
    company: Company
    theme: Theme
    language: Language
    device: str
    canvas: Canvas
    random: Random
    misprint: bool  # whether a printed figure is to disagree with the data
    asks: list[Ask] = field(default_factory=list)

    @property
    def colours(self) -> Colours:
        return self.theme.colours

    @property
    def spelling(self) -> Spelling:
        return self.theme.zh if self.language == "zh" else self.theme.en

    @property
    def size(self) -> float:
        return 13 if self.device == "desktop" else 11

    def say(self, zh: str, en: str) -> str:
        return zh if self.language == "zh" else en

    def name(self, thing: Company | Item) -> str:
        return self.say(thing.zh, thing.en)

    def day(self, day: date) -> str:
        return day.strftime(self.spelling.day)

    def spoken(self, day: date) -> str:
        """A day as someone types it."""
        spelt = self.say(f"{day.year}年{day.month}月{day.day}日", f"{day:%B} {day.day}, {day.year}")
        return self.random.choice([spelt, day.isoformat()])

    def money(self, yuan: float, unit: str) -> str:
        figure = f"{yuan / self.spelling.money[unit]:,.2f}"
        return self.say(figure + unit, f"{figure} {unit}")

    def distort(self, value: float) -> float:
        return value * (1 + self.random.choice([-1, 1]) * self.random.uniform(0.04, 0.12))

    def ask(self, wording: str, task: str, answer: str, key: Key | None = None, /, **slots: str) -> None:
        self.asks.append(Ask(wording, task, answer, key or Key(), slots))

    def ask_misprint(self, wording: str, printed: str, true: str, **slots: str) -> None:
        answer = self.say(
            f"图中为{printed}，数据为{true}，两者不一致。", f"The picture shows {printed}; the data has {true}."
        )
        self.ask(wording, OCR, answer, Key(both=[printed, true]), **slots)

    def ask_absent(self, wording: str, **slots: str) -> None:
        self.ask(wording, NOT_APPLICABLE, self.say("不适用", "Not Applicable"), **slots)

    def ask_identity(self, others: list[Company]) -> None:
        rivals = [name for each in others for name in (each.zh, each.en)]
        self.ask("company", ENTITIES, self.name(self.company), Key(also=names_of(self.company), rivals=rivals))
        self.ask("code", OCR, self.company.code)


def names_of(company: Company) -> list[str]:
    return list(dict.fromkeys([company.zh, company.en, company.full_zh, company.full_en]))


def percent(part: float, whole: float) -> str:
    return f"{100 * part / whole:.2f}%"
