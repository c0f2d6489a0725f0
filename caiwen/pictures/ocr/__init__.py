"""Reading a picture's text on this machine, with no model. Grounding finds the names and dates in it."""

from statistics import median

from caiwen.pictures.ocr.axis import axis_of, date_labels, reach_of
from caiwen.pictures.ocr.boxes import Box, lines_of, parted
from caiwen.pictures.ocr.panels import TICKER, is_menu, quote_grid, watchlist
from caiwen.pictures.ocr.scanning import scan
from caiwen.pictures.ocr.tables import is_pair, tables_of
from caiwen.pictures.picture import Picture
from caiwen.pictures.sight import Sight

_TITLE_LINES = 6


def read(picture: Picture) -> Sight:
    page = scan(picture.image)
    labels = date_labels(lines_of(page.boxes))
    reach = reach_of(labels, page.boxes, page.pixels, skewed=page.skewed) if labels else None
    return sight_of(page.boxes, reach, skewed=page.skewed).model_copy(update={"turned": page.turned})


def sight_of(boxes: list[Box], reach: tuple[float, float] | None = None, *, skewed: bool = False) -> Sight:
    aside = watchlist(boxes)
    lines = lines_of([part for each in boxes if each not in aside for part in parted(each)])
    body = lines[1:] if len(lines) > 1 and is_menu(lines[0]) else lines
    tables, used = tables_of(body)
    if grid := quote_grid([each for line in body for each in line if each not in used]):
        tables.append([[label.text for label, _ in grid], [figure.text for _, figure in grid]])
    title = _title([line for line in body if not is_pair(line) or TICKER.fullmatch(line[1].text)])
    tickers = [each for line in lines for box in line for each in TICKER.findall(box.text) if box not in used]
    return Sight(
        reader="ocr",
        title=title,
        securities=list(dict.fromkeys(tickers or filter(None, [title]))),
        lines=["  ".join(each.text for each in line) for line in lines],
        aside=[each.text for each in sorted(aside, key=lambda each: each.y)],
        tables=tables,
        axis=axis_of(date_labels(lines), reach, skewed=skewed),
    )


def _title(lines: list[list[Box]]) -> str:
    """The first words near the top that are about as large as any there, with those that adjoin them."""
    worded = [(line, each) for line in lines[:_TITLE_LINES] for each in line if _is_words(each)]
    if not worded:
        return ""
    largest = max(each.height for _, each in worded)
    usual = median(each.height for line in lines for each in line)
    least = 0.85 * largest if largest > 1.2 * max(usual, worded[0][1].height) else 0
    large = [each for each in worded if each[1].height >= least]
    line, head = next(
        (
            each
            for each in large
            if TICKER.search(each[1].text) and ":" not in each[1].text and each[1].height > 0.75 * largest
        ),
        large[0],
    )
    below = [each for other in lines[lines.index(line) + 1 :][:1] for each in other]
    stacked = [each for each in below if not each.is_amount and abs(each.left - head.left) < head.height / 2]
    if len(TICKER.findall(" ".join(each.text for each in [*line, *stacked]))) > 1:  # a legend, across or down
        line, head = large[0]
    parts = [head]
    for box in reversed(line[: line.index(head)]):
        if parts[0].left - box.right < 1.5 * head.height and len(box.text) > 1:
            parts.insert(0, box)
    for box in line[line.index(head) + 1 :]:
        if box.left - parts[-1].right < 1.5 * head.height:
            parts.append(box)
    return " ".join(each.text for each in parts)


def _is_words(box: Box) -> bool:
    letters = sum(each.isalpha() + (each > "⺀") for each in box.text)
    return not box.slanted and not box.is_amount and letters > (1 if TICKER.search(box.text) else 3)
