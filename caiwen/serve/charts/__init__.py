"""Draws a `Chart`. matplotlib is loaded by the first drawing."""

import io
import threading
import warnings
from typing import Literal

from caiwen.answer import Chart

Format = Literal["png", "svg"]

NARROWEST, WIDEST = 280, 2_000
_PNG_SCALE = 2  # sharp on dense screens
_lock = threading.Lock()  # matplotlib's settings and text caches are the whole process's


def render(chart: Chart, format: Format = "png", width: int = 900, dark: bool = False) -> bytes:
    """`width` is in CSS pixels. An SVG leaves its text to the viewer's fonts; a PNG needs one here, or fails."""
    import matplotlib

    from caiwen.serve.charts.drawing import figure_of
    from caiwen.serve.charts.fonts import families_for, for_browsers
    from caiwen.serve.charts.look import DPI, Look

    look = Look(min(max(width, NARROWEST), WIDEST), dark, chart.language)
    saved = io.BytesIO()
    with _lock:
        settings = look.settings() | {"font.family": families_for(chart, required=format == "png")}
        with matplotlib.rc_context(settings), warnings.catch_warnings():  # type: ignore[arg-type]
            warnings.filterwarnings("ignore", "Glyph .* missing")
            metadata = {"Date": None, "Creator": None, "Format": None, "Type": None} if format == "svg" else None
            figure_of(chart, look).savefig(saved, format=format, dpi=DPI * _PNG_SCALE, metadata=metadata)
    return for_browsers(saved.getvalue()) if format == "svg" else saved.getvalue()
