"""The figures that a picture prints, each with the words that name it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from caiwen.agents.grounding.indicators import in_full_legend
from caiwen.pictures.sight import Sight
from caiwen.pictures.writing import NUMBER, UNIT, Amount, amount, dates, period, stated_unit

_DOUBTFUL = NUMBER.replace(r"\d", r"[\d?]")
_FIGURE = re.compile(rf"(?<![\d.,?/-])(?:{_DOUBTFUL})(?: ?(?:{UNIT}))?(?![\d/年月日-]|:\d)", re.IGNORECASE)
_PERIODS = re.compile(
    r"(?:(?<![A-Za-z])(?:E?MA|RSI|BIAS|WR|CCI|ATR|PBX|MAVOL|M)\d{1,3}(?![\d.])|\([\d, ]+\)|\([^()]*\)|\d+日均?线"
    r"|(?<![A-Za-z])E?MA \d{1,3}(?=[: ]+\d))"
)
_LINKS = re.compile(
    r"(?:\b(?:was|were|is|are|of|at|to|reached|totall?ed|stood|came|amounted|about|in|stands|recorded|hit)\b|[:=为是达约了\s]"
    r"|达到|人民币|共?(?<![合总累])计|录得|实现|完成|[增升降]至|高达|报(?<![年季中]报)|RMB|CNY)+$"
)
_CLAUSE = re.compile(r"[,;。、|]|\. |  (?=\S)")


@dataclass(frozen=True)
class Printed:
    """In a table, a figure has a row and a column. In running text it has only the words before it."""

    row: str
    column: str
    text: str
    unit: str = ""  # from a heading or a note, if the figure has none of its own
    table: int | None = None

    @property
    def amount(self) -> Amount | None:
        read = amount(self.text)
        return read and read._replace(unit=read.unit or self.unit)

    @property
    def shown(self) -> str:
        read = amount(self.text)
        own = not self.unit or not read or read.unit
        return (
            self.text if own else self.text + ("" if self.unit == "%" or not self.unit.isascii() else " ") + self.unit
        )


def bare(label: str) -> str:
    """Without its unit or its numbering."""
    if unit := stated_unit(label):
        label = re.sub(rf"\([^()]*{re.escape(unit)}[^()]*\)", "", label)
    label = re.sub(r"\(\d+ ?- ?\d+ ?月份?\)", "", label)
    return re.sub(r"^(?:[一二三四五六七八九十]、|其中:|[加减]:|[-—·•■] ?)", "", label).strip()


def printed_in(sight: Sight, measure: str, legend_order: list[str]) -> list[Printed]:
    """`measure` names the bars of a chart that has one series, and `legend_order` those of one that has several."""
    notes = [unit for line in sight.lines if (unit := stated_unit(line))]
    in_cells = {unit for table in sight.tables for row in table for cell in row if (unit := stated_unit(cell))}
    general = [unit for line in sight.lines if re.search("单位|[Uu]nit| in ", line) and (unit := stated_unit(line))]
    general = (
        general or list(set(notes) - in_cells - {"%"}) or [each for each in sight.lines if each in ("亿元", "万元")]
    )
    note = general[0] if len(set(general)) == 1 else ""
    legend = [piece for line in sight.lines for piece in line.split("  ") if measure and measure in piece]
    own = next((unit for each in legend if (unit := stated_unit(each))), "")
    found = [
        each
        for at, table in enumerate(sight.tables)
        for each in _cells(
            _named(table, legend_order), at, measure, own or note if len(table) > 1 and table[1][:1] == [""] else note
        )
    ]
    tabled = {each.text for each in found}
    for text in _passages([in_full_legend(each) for each in sight.lines]):
        found += [each for each in _labelled(text) if each.text not in tabled or ":" in text]
    known = {each.amount.number for each in found if each.amount}
    for each in (each for each in sight.figures if each.value not in known):
        when = each.day.isoformat() if each.day else each.period
        found.append(Printed(each.label, when, f"{each.value:.15g}", each.unit, -1 if when else None))
    return found


def _named(table: list[list[str]], legend: list[str]) -> list[list[str]]:
    bars = [row for row in table[1:] if row and not row[0] and not row[-1].endswith("%")]
    if len(bars) < 2:
        return table
    return (
        [table[0], *([name, *row[1:]] for name, row in zip(legend, bars, strict=True))]
        if len(legend) == len(bars)
        else []
    )


def _cells(table: list[list[str]], at: int, measure: str, note: str) -> Iterator[Printed]:
    headings, *rows = [row for row in table if row] or [[]]
    if len(rows) == 1 and all(headings) and not any(map(period, headings)) and amount(rows[0][0].replace("?", "0")):
        yield from (
            Printed(bare(label), "", cell, stated_unit(label)) for label, cell in zip(headings, rows[0], strict=False)
        )
        return
    for row in rows:
        names = [cell for cell in row[:3] if cell and (period(cell) or not amount(cell.replace("?", "0")))]
        name = (
            names[0]
            if names
            else measure
            if not headings[0] and not row[-1].endswith("%") or len(rows) == 1 and not headings[0]
            else ""
        )
        for heading, cell in zip(headings, row, strict=False):
            if cell and cell != name:
                per_share = re.search(r"每股|率|比|per share|EPS|ratio|margin|ROE", name + heading, re.IGNORECASE)
                unit = stated_unit(name) or stated_unit(heading) or ("" if per_share else note)
                yield Printed(bare(name), bare(heading), cell, unit, at)


def runs_on(line: str, following: str) -> bool:
    """An English sentence goes on in the next line, however short a narrow screen makes them."""
    return "  " not in line and bool(re.search(r" [a-z]+$", line) and re.match(r"[a-z]{2,}\b", following))


def _passages(lines: list[str]) -> Iterator[str]:
    """Lines of prose are joined, since a figure may be on the line after its name."""
    passage = ""
    for line, following in pairwise([*lines, ""]):
        passage += (" " if passage[-1:].isascii() and line[:1].isascii() and passage else "") + line
        if runs_on(line, following):
            continue
        if "  " in line or len(line.encode()) < 36 or not re.search(r"[,。;]|[a-z]+ [a-z]+ [a-z]+", passage):
            yield passage
            passage = ""
    yield passage


def _labelled(text: str) -> Iterator[Printed]:
    masked = _PERIODS.sub(lambda match: "_" * len(match[0]), text)
    for each in dates(masked):
        masked = masked[: each.start] + "_" * (each.end - each.start) + masked[each.end :]
    start = 0
    for match in _FIGURE.finditer(masked):
        if re.fullmatch(r"(?:19|20)\d\d|\?+", match[0]):
            continue
        if re.match(r"  [+-]?[\d?][\d?,]*\.?[\d?]*%?(?:  |$)", text[match.end() :]) and text[: match.start()].endswith(
            "  "
        ):
            start = len(text)  # a row of a table whose headings were not found
            continue
        label = _CLAUSE.split(_LINKS.sub("", re.sub(r"\([\d, ]+\)(?= +[A-Z])", "  ", text[start : match.start()])))[-1]
        start = match.end()
        if re.search(r"[A-Za-z一-鿿]", label) and not re.fullmatch(r"\d{6}|\d+m", match[0]):
            yield Printed(bare(label.strip(" ()")), "", match[0], stated_unit(label))
