"""Tables: those that are printed, and those that a chart's labelled bars amount to."""

import re
from collections import defaultdict
from itertools import groupby, pairwise
from statistics import median

from caiwen.pictures.ocr.boxes import Box, level
from caiwen.pictures.writing import amount, period

Rows = list[list[str]]
_LABELS = -1  # the column of row names, where it has no heading


def tables_of(lines: list[list[Box]]) -> tuple[list[Rows], set[Box]]:
    """Each with its headings as the first row, and the boxes that they hold."""
    scales = _scales([box for line in lines for box in line])
    tables, used = [], set[Box]()
    for at, line in enumerate(lines):
        heads = [each for each in line if each not in scales and not each.is_amount]
        figured = (
            any(each.is_amount and each not in scales and heads[0].x < each.x < heads[-1].right for each in line)
            if heads
            else True
        )
        if len(heads) < 2 or figured or used & set(heads) or any(re.search(r"[:=] ?-?\d", each.text) for each in heads):
            continue
        if rows := _under(heads, lines[at + 1 :], scales):
            headings = _headings(heads, lines[max(0, at - 2) : at + 3], rows)
            kept = sorted({column for row in rows for column in row})
            if _is_table(rows, heads):
                tables.append(
                    [
                        [headings.get(each, "") for each in kept],
                        *([_text(row.get(each, [])) for each in kept] for row in rows),
                    ]
                )
                used |= {*heads, *(box for row in rows for cell in row.values() for box in cell)}
    for at, line in enumerate(lines):
        ticks = [each for each in line if each not in used and each not in scales]
        if bars := _bars(ticks, [[each for each in above if each not in scales] for above in lines[:at]], used):
            tables.append(bars)
    for paired, group in groupby(([each for each in line if each not in used] for line in lines), key=is_pair):
        if paired and len(pairs := list(group)) > 2:  # level bars, or a list of items
            tables.append([["", ""], *([name.text, figure.text] for name, figure in pairs)])
    return tables, used


def is_pair(line: list[Box]) -> bool:
    return len(line) == 2 and not line[0].is_amount and line[1].is_amount


def _is_table(rows: list[dict[int, list[Box]]], heads: list[Box]) -> bool:
    """Labels and quotes that happen to stand under each other fill few cells, or several to a cell."""
    cells = [cell for row in rows for cell in row.values()]
    columns = {column for row in rows for column in row}
    crowded = sum(len(cell) > 1 and any(each.is_amount for each in cell) for cell in cells)
    figures = sum(cell[0].is_amount for cell in cells)
    named = sum(not row[min(row)][0].is_amount or row[min(row)][0].text.isdigit() for row in rows) > 0.7 * len(rows)
    several = len(rows) > 1 or any(period(each.text) for each in heads)
    full = len(cells) > 0.6 * len(rows) * len(columns) and figures > 0.25 * len(cells)
    return named and several and full and crowded < 0.15 * len(cells)


def _text(cell: list[Box]) -> str:
    parts = [
        each.text for each in sorted(cell, key=lambda each: (round((each.y - cell[0].y) / each.height * 1.2), each.x))
    ]
    return re.sub(r"(?<=[^\x00-\x7f]) | (?=[^\x00-\x7f])", "", " ".join(parts))


def _scales(boxes: list[Box]) -> set[Box]:
    """The numbers of a vertical axis: three or more above each other, in even steps."""
    numbers = [(each, read.value) for each in boxes if (read := amount(each.text))]
    found = set[Box]()
    for box, _ in numbers:
        stack = sorted(
            (
                each
                for each in numbers
                if min(abs(each[0].right - box.right), abs(each[0].left - box.left)) < 1.2 * box.height
            ),
            key=lambda each: each[0].y,
        )
        for (a, high), (b, middle), (c, low) in zip(stack, stack[1:], stack[2:], strict=False):
            spaced = abs(a.y + c.y - 2 * b.y) < 0.2 * (c.y - a.y) and b.y - a.y > 1.2 * a.height
            if high > low and spaced and abs(high + low - 2 * middle) < 0.006 * (high - low):
                found |= {a, b, c}
    return found


def _column(box: Box, heads: list[Box]) -> int | None:
    def gap(head: Box) -> float:
        return max(head.left - box.right, box.left - head.right)

    at = min(range(len(heads)), key=lambda each: gap(heads[each]))
    if box.right < heads[0].left and not box.is_amount and (period(heads[0].text) or gap(heads[0]) > 5 * box.height):
        return _LABELS
    return at if gap(heads[at]) < 4 * box.height else None


def _under(heads: list[Box], lines: list[list[Box]], scales: set[Box]) -> list[dict[int, list[Box]]]:
    """The rows below a line of headings, each as its boxes by column."""
    rows: list[dict[int, list[Box]]] = []
    loose: list[tuple[int, Box]] = []
    last, size = level(heads), median(each.height for each in heads)
    for line in lines:
        cells = _by_column(line, heads, scales)
        dated = sum(bool(period(box.text)) for box in line) > 1 and not any(box.is_amount for box in line)
        if dated and level(line) - level(heads) > 1.5 * size:  # the headings of another table
            break
        if not cells:
            continue
        figures = [cell for cell in cells.values() if any(each.is_amount for each in cell)]
        if level(line) - last > 5.5 * size or (
            len(cells) > 2 and not figures and (rows or level(line) - level(heads) > 2 * size)
        ):
            break
        if figures and len(cells) > 1:
            if len(line) == len(heads) and _LABELS not in cells:  # perspective may have moved the columns
                cells = {at: [box] for at, box in enumerate(line)}
            rows.append(dict(cells))
            last = level(line)
        elif not figures:
            loose += [(column, box) for column, cell in cells.items() for box in cell]
            last = level(line) if rows and level(line) - last < 2 * size and len(loose) < 3 * len(rows) + 3 else last
    if sum(0 in row and not row[0][0].is_amount for row in rows) > len(rows) / 2:  # the names have a heading
        rows = [{column: cell for column, cell in row.items() if column != _LABELS} for row in rows]
        loose = [each for each in loose if each[0] != _LABELS]
    _join_wrapped(rows, loose, size)
    return rows


def _by_column(line: list[Box], heads: list[Box], scales: set[Box]) -> dict[int, list[Box]]:
    cells: dict[int, list[Box]] = defaultdict(list)
    for box in line:
        if (column := _column(box, heads)) is not None and (box not in scales or len(line) > 2):
            cells[column].append(box)
    for column, cell in cells.items():  # a neighbouring chart's scale
        cells[column] = [each for each in cell if each not in scales] or cell
    if 0 in cells and len(cells[0]) > 1:
        cells[0] = [each for each in cells[0] if not each.is_amount or each.right > heads[0].left] or cells[0]
    return cells


def _join_wrapped(rows: list[dict[int, list[Box]]], loose: list[tuple[int, Box]], size: float) -> None:
    """Gives the other lines of a name that wraps to their row."""
    places = [level([box for cell in row.values() for box in cell]) for row in rows]
    for column, box in loose if rows else []:
        at = min(range(len(rows)), key=lambda each: abs(places[each] - box.y))
        if at and box.y < places[at] and (name := _text(rows[at - 1].get(column, []))).count("(") > name.count(")"):
            at -= 1
        if abs(places[at] - box.y) < 1.15 * size and not any(each.is_amount for each in rows[at].get(column, [])):
            rows[at].setdefault(column, []).append(box)


def _headings(heads: list[Box], nearby: list[list[Box]], rows: list[dict[int, list[Box]]]) -> dict[int, str]:
    taken = {box for row in rows for cell in row.values() for box in cell}
    cells = {at: [head] for at, head in enumerate(heads)}
    for box in (each for line in nearby for each in line if each not in heads and each not in taken):
        column = _column(box, heads)
        if (
            column is not None
            and column >= 0
            and not box.is_amount
            and abs(box.y - heads[column].y) < (1.25 if box.text.startswith("(") else 0.85) * box.height
        ):
            cells[column].append(box)
    return {at: _text(cell) for at, cell in cells.items()}


def _are_quotes(figures: list[Box], lines: list[list[Box]]) -> bool:
    """Most have a name of their own just over them, and so do not belong to the names below."""
    names = [each for line in lines for each in line if not each.is_amount]
    named = sum(
        any(0 < box.y - each.y < 2 * box.height and each.left < box.right and box.left < each.right for each in names)
        for box in figures
    )
    return named > 0.6 * len(figures)


def _bars(ticks: list[Box], above: list[list[Box]], used: set[Box]) -> Rows | None:
    """An axis of names or periods, with figures over each."""
    ticks = [each for each in ticks if not each.is_amount]
    dated = [each for each in ticks if period(each.text)]
    if by_period := len(dated) > 1:
        ticks = dated
    elif len(ticks) < 3:
        return None
    if any((each := period(tick.text)) and each[0] == each[1] and each[0].day < 30 for tick in ticks):
        return None  # figures over an axis of days mark its highs and lows, or are quotes
    steps = [right.x - left.x for left, right in pairwise(ticks)]
    if max(steps) > 1.6 * min(steps):
        return None
    over: dict[Box, list[Box]] = defaultdict(list)
    for line in reversed(above):
        if (over or not by_period) and sum(bool(period(each.text)) for each in line if each not in used) > 1:
            break  # another chart's axis
        for box in line:
            tick = min(ticks, key=lambda each: abs(each.x - box.x))
            if box.is_amount and box not in used and abs(tick.x - box.x) < 0.42 * min(steps):
                over[tick].append(box)
    if not by_period and _are_quotes([box for cell in over.values() for box in cell], above):
        return None
    kinds = [[box for box in over[tick] if box.text.endswith("%") == rate] for rate in (False, True) for tick in ticks]
    series = [kinds[: len(ticks)], kinds[len(ticks) :]]
    rows = [["", *(cell[0].text if len(cell) == 1 else "" for cell in row)] for row in series]
    groups = [sorted(cell, key=lambda each: each.x) for cell in series[0]]
    apart = all(right.x - left.x > 0.12 * min(steps) for cell in groups for left, right in pairwise(cell))
    if apart and len(set(map(len, groups))) == 1 and len(groups[0]) > 1:  # several bars side by side
        rows[:1] = [["", *(each.text for each in row)] for row in zip(*groups, strict=True)]
    rows = [row for row in rows if sum(map(bool, row)) > 0.6 * len(ticks)]
    return [["", *(each.text for each in ticks)], *rows] if rows else None
