"""Finds fonts that have a chart's characters."""

import re
from contextlib import suppress
from functools import cache

from matplotlib import font_manager
from matplotlib.ft2font import FT2Font

from caiwen.answer import Chart
from caiwen.errors import InputError

_BUNDLED = "DejaVu Sans"
_PREFERRED = ("Noto Sans CJK SC", "Source Han Sans SC", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK JP", "SimHei")
_BROWSERS = b"font-family: system-ui, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif"


def families_for(chart: Chart, *, required: bool) -> list[str]:
    texts = [chart.title, *chart.labels, *chart.marks, "万亿" * (chart.language == "zh")]
    texts += [text for pane in chart.panes for text in (pane.name, pane.unit, *(each.name for each in pane.series))]
    needed = {each for text in texts for each in text if each.isalnum()}  # a rare symbol is not worth a failure
    families, missing = _covering(needed)
    if missing and _found_more():
        families, missing = _covering(needed)
    if missing and required:
        raise InputError(
            f'No installed font has the characters "{"".join(sorted(missing)[:8])}". Install Noto Sans CJK '
            "(on Debian or Ubuntu: apt install fonts-noto-cjk), or save the chart as .svg."
        )
    return families


def for_browsers(svg: bytes) -> bytes:
    """The fonts that measured the text here may not be the viewer's."""
    return re.sub(rb"""(<text style="[^"]*?)font-family: [^;"]*""", rb"\1" + _BROWSERS, svg)


def _covering(needed: set[str]) -> tuple[list[str], set[str]]:
    upright = [each for each in font_manager.fontManager.ttflist if each.style == "normal"]
    files = {each.name: each.fname for each in upright if "Last Resort" not in each.name}  # which draws only boxes
    families = [_BUNDLED]
    missing = {each for each in needed if ord(each) not in _characters(files[_BUNDLED])}
    for name in [*(each for each in _PREFERRED if each in files), *sorted(files)]:
        if not missing:
            break
        if found := {each for each in missing if ord(each) in _characters(files[name])}:
            families.append(name)
            missing -= found
    return families, missing


def _found_more() -> bool:
    """matplotlib lists the fonts once and keeps the list, so it misses one that was installed on our advice."""
    manager = font_manager.fontManager
    count = len(manager.ttflist)
    for path in set(font_manager.findSystemFonts()) - {each.fname for each in manager.ttflist}:
        with suppress(OSError, RuntimeError, ValueError):
            manager.addfont(path)
    return len(manager.ttflist) > count


@cache
def _characters(path: str) -> frozenset[int]:
    try:
        return frozenset(FT2Font(path).get_charmap())
    except (OSError, RuntimeError):
        return frozenset()
