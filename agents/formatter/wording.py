"""Rows in plain sentences. Every figure is written by code, beside its own label."""

from collections import Counter
from dataclasses import replace
from decimal import Decimal

from caiwen.agents.formatter import cells
from caiwen.agents.formatter.punctuation import COLON, COMMA, LIST, SEMICOLON, STOP, bracketed, joined
from caiwen.answer import Cell
from caiwen.catalog.words import Label, Language
from caiwen.language.reading import Output, Reading
from caiwen.sql.engine import Result

Row = list[tuple[Output, Cell]]

NO_COMMENTARY = Label("以上只是数据；评述需要配置模型。", "These are the figures alone; commentary needs a model.")
_MOST_LINES = 300
_MOST_ITEMISED = 6  # more rows than this, with only their total asked for, are not listed
_FRIENDLY_ROWS = 3  # in longer lists, a figure is given once
_WAYS = {
    "change": (Label("增加", "increased"), Label("减少", "decreased")),
    "comparison": (Label("前者更高", "the first is higher"), Label("前者更低", "the first is lower")),
}


def is_blank(reading: Reading, result: Result) -> bool:
    """Whether the data has nothing for a question that needs something."""
    if reading.listing:
        return False
    asked = [at for at, each in enumerate(reading.outputs) if each.role in ("value", "verdict", "change", "comparison")]
    return bool(asked or not result.rows) and all(row[at] is None for row in result.rows for at in asked)


def worded(reading: Reading, result: Result, language: Language) -> str:
    return _Wording(reading, language).of(result)


class _Wording:
    def __init__(self, reading: Reading, language: Language) -> None:
        self.reading, self.language, self.style = reading, language, reading.style
        self.friendly = True

    def of(self, result: Result) -> str:
        language, caption = self.language, self.reading.caption
        rows = [
            [pair for pair in zip(self.reading.outputs, row, strict=True) if pair[0].role != "key"]
            for row in result.rows
        ]
        if not rows:
            return self._bracketed(Label("没有", "None")(language), caption) + STOP(language)
        if len(rows) == 1:
            return self._single(rows[0], caption)
        self.friendly = len(rows) <= _FRIENDLY_ROWS
        if gathered := self._gathered(rows):
            return self._sentence(caption, gathered)
        totals = self._totals(rows) if not result.truncated else ""
        if totals and not self.reading.itemised and len(rows) > _MOST_ITEMISED:
            return self._sentence(caption, self._bracketed(totals, _in_all(len(rows))(language)))
        shown = [self._line(row) for row in rows[:_MOST_LINES]]
        heading = joined(COMMA, language, caption, _in_all(f"{len(rows)}{'+' * result.truncated}")(language))
        if len(shown) < len(rows) or result.truncated:
            heading += Label(f"（只列出前{len(shown)}个）", f" (only the first {len(shown)} are listed)")(language)
        if len(rows[0]) == 1:
            return heading + COLON(language) + LIST(language).join(shown) + STOP(language)
        return "\n".join([heading + COLON(language).strip(), *shown, *filter(None, [totals])])

    def _sentence(self, heading: str, facts: str) -> str:
        return joined(COLON, self.language, heading, facts) + STOP(self.language)

    def _gathered(self, rows: list[Row]) -> str:
        """Where many records repeat a few values, each value is said once."""
        asked = [[pair for pair in row if pair[0].role == "value"] for row in rows]
        counts = Counter(self._facts(row) for row in asked)
        worded = all(isinstance(cell, str) or (output.term and output.term.codes) for output, cell in asked[0])
        if (
            not asked[0]
            or self.reading.table is None
            or len(rows) < 5
            or len(counts) > (len(rows) // 2 if worded else 1)
            or self.reading.totals
        ):
            return ""
        return SEMICOLON(self.language).join(
            self._bracketed(facts, Label(f"{count}个", f"×{count}")(self.language)) for facts, count in counts.items()
        )

    def _totals(self, rows: list[Row]) -> str:
        facts = []
        for column in zip(*rows, strict=True):
            output, figures = column[0][0], [Decimal(repr(cell)) for _, cell in column if isinstance(cell, int | float)]
            if output.label in self.reading.totals and figures:
                label = Label(f"{output.label}合计", f"total {output.label}")(self.language)
                facts.append(self._fact(replace(output, label=label), float(sum(figures))))
        return COMMA(self.language).join(facts)

    def _single(self, row: Row, caption: str) -> str:
        names, verdicts = self._names(row), [pair for pair in row if pair[0].role == "verdict"]
        if len(verdicts) != 1:
            return self._sentence(self._bracketed(names, caption) if names else caption, self._facts(row))
        [(question, holds)], language = verdicts, self.language
        opening = cells.verdict(holds, self.style, language) + Label("。", ". ")(language)
        asked = Label(f"问的是：{question.label}", f"asked: {question.label}")(language)
        about = joined(COMMA, language, names, caption, asked)
        if not (facts := self._facts([pair for pair in row if pair not in verdicts])):
            return opening + self._bracketed("", about).strip()
        if language == "en" and facts[0].isdigit():  # "No. 2021" would read as a number
            facts = f"Figures: {facts}"
        return opening + self._bracketed(facts, about) + STOP(language)

    def _line(self, row: Row) -> str:
        if len(row) == 1:
            return self._text(*row[0])
        return joined(COLON, self.language, self._names(row), self._facts(row))

    def _names(self, row: Row) -> str:
        return " ".join(
            self._text(output, cell) for output, cell in row if output.role in ("name", "time") and cell is not None
        )

    def _facts(self, row: Row) -> str:
        return COMMA(self.language).join(
            self._fact(output, cell) for output, cell in row if output.role not in ("name", "time")
        )

    def _fact(self, output: Output, cell: Cell) -> str:
        language = self.language
        if output.role in _WAYS and isinstance(cell, int | float):
            return self._difference(output, cell)
        text = self._text(output, cell)
        if output.role == "verdict" or _is_word(cell, text):
            return f"{output.label}{COLON(language)}{text}"
        if output.signed:
            text = self._with_size(output, cell, text)
        return Label(f"{output.label}为{text}", f"{output.label} {text}")(language)

    def _difference(self, output: Output, cell: float) -> str:
        language, value = self.language, replace(output, role="value")
        way = (_WAYS[output.role][cell < 0] if cell else Label("持平", "level"))(language)
        if output.role == "comparison":
            signed = ("+" if cell > 0 and not self.style.signed else "") + self._text(value, cell)
            return f"{way}{COMMA(language)}{output.label} {self._with_size(value, cell, signed)}"
        if not cell:
            return f"{output.label} {way}"
        size = self._text(value, abs(cell)).removeprefix("+")
        moved = Label(f"{output.label}{way}{size}", f"{output.label} {way} by {size}")(language)
        return self._bracketed(moved, Label("变动", "change ")(language) + self._plain(value, cell) if cell < 0 else "")

    def _with_size(self, output: Output, cell: Cell, text: str) -> str:
        """A negative difference is also said in words, since a minus sign is easily missed."""
        if not isinstance(cell, int | float) or cell >= 0:
            return text
        size = self._plain(output, -cell).removeprefix("+")
        return self._bracketed(self._plain(output, cell), Label(f"低{size}", f"{size} lower")(self.language))

    def _plain(self, output: Output, cell: Cell) -> str:
        return cells.text(cell, output.term, output.unit, self.style, self.language, self.reading.kind)

    def _text(self, output: Output, cell: Cell) -> str:
        if output.role == "verdict" and cell is not None:
            return cells.verdict(cell, self.style, self.language)
        text = self._plain(output, cell)
        aside = cells.friendly(cell, output.unit, self.language) if self.friendly and not self.style.scale else ""
        return self._bracketed(text, aside if output.role == "value" else "")

    def _bracketed(self, main: str, aside: str) -> str:
        return bracketed(main, aside, self.language)


def _in_all(count: int | str) -> Label:
    return Label(f"共{count}个", f"{count} in all")


def _is_word(cell: Cell, text: str) -> bool:
    """A stored yes or no must stand by itself."""
    return cell is None or text.lower().partition(" ")[0] in ("是", "否", "yes", "no")
