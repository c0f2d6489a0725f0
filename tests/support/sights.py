"""Pictures as OCR would read them, and the demo market's closes to hold answers against."""

import sqlite3
from contextlib import closing

from caiwen.demo import demo_database
from caiwen.pictures import ocr
from caiwen.pictures.ocr.boxes import Box
from caiwen.pictures.sight import Sight
from caiwen.settings import Settings

QUARTER = "2021-01-04 至 2021-03-31"


def written(*lines):
    return Sight(reader="ocr", title=lines[0], lines=list(lines))


def laid_out(*rows):
    """Each row is its height on the page, then pairs of a left edge and a text."""
    return ocr.sight_of(
        [
            Box(text, left, top, left + 9 * len(text), top + 18)
            for top, *cells in rows
            for left, text in zip(cells[::2], cells[1::2], strict=True)
        ]
    )


def closes(key, first, last):
    with closing(sqlite3.connect(demo_database(Settings().cache))) as db:
        days = "SELECT DATE(TradingDay), ClosePrice FROM qt_dailyquote WHERE InnerCode = ? ORDER BY 1"
        return {day: close for day, close in db.execute(days, [key]) if first <= day <= last}
