"""A picture as caiwen holds it: RGB pixels and nothing else, so that no metadata can travel with it."""

import io
import math
from dataclasses import dataclass, field, replace
from functools import cached_property

from PIL import Image

from caiwen import limits
from caiwen.models.attachments import Attachment

_QUALITIES = (92, 85, 75)  # below these, small text suffers more from JPEG than from scaling
_LONG = 2.5  # times as long as wide: a scrolled screenshot
_MOST_PIECES = 4
_OVERLAP = 120  # pixels, so that a line cut in one piece is whole in the next
_PREVIEW = (640, 640)


@dataclass(frozen=True)
class Picture:
    image: Image.Image = field(repr=False)
    digest: str  # of the file that the user gave
    lossy: bool = False  # it came as a JPEG, so PNG would preserve only its noise

    def turned(self, degrees: int) -> "Picture":
        """Anticlockwise."""
        return replace(self, image=self.image.rotate(degrees, expand=True)) if degrees % 360 else self

    def for_service(self) -> list[Attachment]:
        """Within a vision model's limits. A long screenshot is cut up, since scaling would blur its text."""
        return self._attachments

    def saved(self) -> bytes:
        return _encoded(self.image, self.lossy, limits.PICTURE_BYTES).data

    def preview(self) -> bytes:
        """A small JPEG."""
        small = self.image.copy()
        small.thumbnail(_PREVIEW)
        return _bytes(small, "JPEG", quality=85)

    @cached_property
    def _attachments(self) -> list[Attachment]:
        most = (limits.SENT_PICTURE_BYTES - 100) * 3 // 4  # it is not documented whether base64 counts
        return [_encoded(_fitted(each), self.lossy, most) for each in _pieces(self.image)]


def _pieces(image: Image.Image) -> list[Image.Image]:
    width, height = image.size
    if height <= limits.SENT_PICTURE_SIDE or height < _LONG * width:
        return [image]
    count = min(math.ceil(height / (limits.SENT_PICTURE_SIDE - _OVERLAP)), _MOST_PIECES)
    step = math.ceil(height / count)
    return [image.crop((0, top, width, min(top + step + _OVERLAP, height))) for top in range(0, height, step)]


def _fitted(image: Image.Image) -> Image.Image:
    by_area = math.sqrt(limits.SENT_PICTURE_PIXELS / (image.width * image.height))
    return _scaled(image, min(limits.SENT_PICTURE_SIDE / max(image.size), by_area))


def _scaled(image: Image.Image, factor: float) -> Image.Image:
    if factor >= 1:
        return image
    size = max(1, int(image.width * factor)), max(1, int(image.height * factor))
    return image.resize(size, Image.Resampling.LANCZOS)


def _encoded(image: Image.Image, lossy: bool, most: int) -> Attachment:
    if not lossy and len(data := _bytes(image, "PNG", compress_level=3)) <= most:
        return Attachment("image/png", data)
    while True:
        for quality in _QUALITIES:
            # Subsampling would smear the red and green figures of a quote screen.
            if len(data := _bytes(image, "JPEG", quality=quality, subsampling=0)) <= most:
                return Attachment("image/jpeg", data)
        image = _scaled(image, 0.95 * math.sqrt(most / len(data)))


def _bytes(image: Image.Image, format: str, **options: int) -> bytes:
    written = io.BytesIO()
    image.save(written, format, **options)
    return written.getvalue()
