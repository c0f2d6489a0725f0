"""Drawing in points on a picture of any density, with a font that has the characters."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import count
from typing import NamedTuple

from matplotlib import font_manager, get_data_path
from PIL import Image, ImageDraw, ImageFont

from caiwen.errors import InputError

_CHINESE = ("Noto Sans CJK SC", "Source Han Sans SC", "PingFang SC", "Microsoft YaHei", "SimHei", "WenQuanYi Zen Hei")
_UPRIGHT = ("Regular", "Book", "Roman", "Normal")

Face = tuple[str, int]
Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def cut(self, height: float) -> tuple["Box", "Box"]:
        return self._replace(bottom=self.top + height), self._replace(top=self.top + height)

    def split(self, width: float) -> tuple["Box", "Box"]:
        return self._replace(right=self.left + width), self._replace(left=self.left + width)

    def inset(self, across: float, down: float = 0) -> "Box":
        return Box(self.left + across, self.top + down, self.right - across, self.bottom - down)


def find_face(families: Sequence[str], *, chinese: bool) -> Face:
    for family in (*families, *(_CHINESE if chinese else ["DejaVu Sans"])):
        if family in _faces():
            return _faces()[family]
    raise InputError(
        "No Chinese font is installed. Install Noto Sans CJK (on Debian or Ubuntu: apt install fonts-noto-cjk), "
        "or use --language en."
    )


@cache
def _faces() -> dict[str, Face]:
    faces: dict[str, Face] = {}
    for path in sorted(font_manager.findSystemFonts([get_data_path()])) + sorted(font_manager.findSystemFonts()):
        with suppress(OSError):  # past a collection's last face
            for index in count():
                family, style = ImageFont.truetype(path, index=index).getname()
                if family and style in _UPRIGHT:
                    faces.setdefault(family, (path, index))
    return faces


@cache
def _font(face: Face, pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face[0], pixels, index=face[1], layout_engine=ImageFont.Layout.BASIC)


class Canvas:
    def __init__(self, width: int, height: int, scale: float, face: Face, colour: str) -> None:
        self.box = Box(0, 0, width, height)
        self.image = Image.new("RGB", (round(width * scale), round(height * scale)), colour)
        self._scale, self._face, self._draw = scale, face, ImageDraw.Draw(self.image)

    def measure(self, text: str, size: float) -> float:
        return _font(self._face, round(size * self._scale)).getlength(text) / self._scale

    def text(self, at: Point, text: str, colour: str, size: float, anchor: str = "l", room: float = 1e9) -> float:
        """Centred on its line, and made smaller if it would not fit. Returns its width."""
        while size > 6 and self.measure(text, size) > room:
            size -= 0.5
        font = _font(self._face, round(size * self._scale))
        self._draw.text((at[0] * self._scale, at[1] * self._scale), text, colour, font, f"{anchor}m")
        return self.measure(text, size)

    def line(self, points: Sequence[Point], colour: str, width: float = 1) -> None:
        scaled = [(x * self._scale, y * self._scale) for x, y in points]
        self._draw.line(scaled, colour, max(1, round(width * self._scale)), "curve")

    def rectangle(self, box: Box, fill: str | None, outline: str | None = None) -> None:
        top, bottom = sorted((box.top, box.bottom))
        corners = [each * self._scale for each in (box.left, top, box.right, bottom)]
        self._draw.rectangle(corners, fill, outline, round(self._scale))
