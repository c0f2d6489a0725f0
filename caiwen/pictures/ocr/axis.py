"""A chart's axis of dates, and how far the drawing reaches along it."""

import re

import numpy as np
from numpy.typing import NDArray

from caiwen.pictures.ocr.boxes import Box
from caiwen.pictures.ocr.engine import Pixels
from caiwen.pictures.sight import Axis, Tick
from caiwen.pictures.writing import dates

_UNLIKE, _FRINGE = 60, 12  # of 255, from the colour of the page; and in pixels
_COLOURED = 45  # of 255, between a pixel's strongest and weakest channel


def date_labels(lines: list[list[Box]]) -> list[Box]:
    """The longest row of labels that are each a date. Labels that touch are read as one box, and are cut apart."""
    rows = [[piece for box in line for piece in _pieces(box)] for line in lines]
    rows = [row for row in rows if len(row) > 1 and any(dates(each.text) for each in row)]
    return max(reversed(rows), key=len, default=[])


def axis_of(labels: list[Box], reach: tuple[float, float] | None, *, skewed: bool) -> Axis | None:
    ticks = [Tick(text=each.text, left=each.left, right=each.right, slanted=each.slanted) for each in labels]
    return Axis(ticks=ticks, reach=reach, skewed=skewed) if ticks else None


def reach_of(
    labels: list[Box], boxes: list[Box], pixels: Pixels, *, skewed: bool = False
) -> tuple[float, float] | None:
    """The left and right end of the coloured marks over the labels."""
    size = min(min(each.height, each.right - each.left) for each in labels)
    above, page = pixels[: max(1, int(min(each.top for each in labels)))], _page_colour(pixels, labels)
    marks = np.ptp(above, axis=2) > _COLOURED
    if np.ptp(page) > _COLOURED / 2:  # a tinted page, with its grid and toolbars, is no mark
        marks &= np.ptp(above - page, axis=2) > _COLOURED
    for box in (
        each for each in boxes if each.confidence > 0.6 or len(each.text) > 6
    ):  # coloured text, and the legend's key to its left
        marks[
            max(0, int(box.top)) : int(box.bottom) + 1,
            max(0, int(box.left - 2.5 * box.height * (not box.is_amount))) : int(box.right) + 1,
        ] = False
    banners = marks.mean(axis=1) > 0.85  # a toolbar, or a level line, says nothing of the ends
    if (thick := np.flatnonzero(np.convolve(banners, np.ones(8), "same") >= 8)).size:
        marks[: thick[-1] + 5] = False
    marks[banners] = False
    if skewed:
        marks &= ~_surroundings(pixels, labels)[: len(marks)]
    columns = np.flatnonzero(marks.sum(axis=0) >= 2)
    runs = np.split(columns, np.flatnonzero(np.diff(columns) > 3 * size) + 1)
    inner = [run for run in runs if run.size and run[-1] > labels[0].x and run[0] < labels[-1].x]
    return (float(inner[0][0]), float(inner[-1][-1] + 1)) if inner else None


def _page_colour(pixels: Pixels, labels: list[Box]) -> NDArray[np.int16]:
    row = min(int(labels[0].y), len(pixels) - 1)
    page = np.median(pixels[row, max(0, int(labels[0].left)) : int(labels[-1].right) + 1], axis=0).astype(np.int16)
    return np.asarray(page)


def _surroundings(pixels: Pixels, labels: list[Box]) -> NDArray[np.bool_]:
    """The desk and frame around a photographed screen: what runs in from an edge unlike the page, and its fringe."""
    unlike = np.abs(pixels.astype(np.int16) - _page_colour(pixels, labels)).max(axis=2) > _UNLIKE
    outside = np.zeros(unlike.shape, np.bool_)
    for seen, found in ((unlike, outside), (unlike[:, ::-1], outside[:, ::-1]), (unlike.T, outside.T)):
        found |= np.logical_and.accumulate(seen, axis=1)
        found[:, _FRINGE:] |= np.logical_and.accumulate(seen, axis=1)[:, :-_FRINGE]
    return outside


def _pieces(box: Box) -> list[Box]:
    if re.fullmatch(r"(?:19|20)\d\d年?", box.text):
        return [box]
    text = re.sub(r"(?<=[-/]\d\d)(?=(?:19|20)\d\d[-/])", " ", box.text)
    found = dates(text)
    if (
        not found
        or len(re.sub(r"[\s/周一二三四五六日|]", "", _without(text, [(each.start, each.end) for each in found]))) > 0
    ):
        return []
    step = (box.right - box.left) / len(text)
    return [
        box._replace(
            text=text[each.start : each.end], left=box.left + step * each.start, right=box.left + step * each.end
        )
        for each in found
    ]


def _without(text: str, spans: list[tuple[int, int]]) -> str:
    return "".join(each for at, each in enumerate(text) if not any(start <= at < end for start, end in spans))
