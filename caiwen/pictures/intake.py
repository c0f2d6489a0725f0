"""From a user's file to an upright picture, or a refusal. Sizes are checked before any pixel is decoded."""

import hashlib
import io
import warnings
from contextlib import suppress
from os import PathLike
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from caiwen import limits
from caiwen.errors import InputError
from caiwen.pictures.picture import Picture

Given = bytes | str | PathLike[str]

_FORMATS = ("PNG", "JPEG", "WEBP", "BMP", "GIF", "TIFF")
_SCREENSHOT = "take a screenshot of it"
_OTHERS = {
    b"%PDF": "a PDF; load it with `caiwen import`, or take a screenshot of the page",
    b"ftyphei": f"a HEIC photograph; save it as JPEG, or {_SCREENSHOT}",
    b"ftypavi": f"an AVIF picture; save it as PNG, or {_SCREENSHOT}",
    b"<svg": f"an SVG drawing; {_SCREENSHOT}",
}

# Pillow warns of damaged metadata, which is dropped, and of sizes that are refused here.
warnings.filterwarnings("ignore", module=r"PIL\.")


class TooLarge(InputError):
    """Past the limit on a picture's bytes or pixels."""


def open_picture(given: Given) -> Picture:
    """`given` is a file's bytes, or its path. Of several frames or pages, the first is taken."""
    name, data = ("The file", given) if isinstance(given, bytes) else (str(given), _read(Path(given)))
    if len(data) > limits.PICTURE_BYTES:
        raise TooLarge(f"{name} is too large: a picture may have at most {limits.PICTURE_BYTES // 10**6} MB.")
    if not data:
        raise InputError(f"{name} is empty.")
    try:
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
        _check_size(image, name)
        image.load()
        return Picture(_plain(image), hashlib.sha256(data).hexdigest(), lossy=image.format in ("JPEG", "MPO"))
    except Image.DecompressionBombError:
        raise _too_many_pixels(name) from None
    except UnidentifiedImageError:
        what = next((what for mark, what in _OTHERS.items() if mark in data[:300]), None)
        raise InputError(f"{name} is {what or 'not a PNG, JPEG, WebP, BMP, GIF or TIFF picture'}.") from None
    except InputError:
        raise
    except Exception:  # noqa: BLE001  (a decoder that meets damage may raise almost anything)
        raise InputError(f"{name} is a damaged or incomplete picture; save it again.") from None


def _read(path: Path) -> bytes:
    try:
        with path.expanduser().open("rb") as file:
            return file.read(limits.PICTURE_BYTES + 1)
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(f"{path} cannot be read: {str(getattr(error, 'strerror', error)).lower()}.") from None


def _check_size(image: Image.Image, name: str) -> None:
    if image.width * image.height > limits.PICTURE_PIXELS or max(image.size) > limits.PICTURE_SIDE:
        raise _too_many_pixels(name)
    if min(image.size) < limits.PICTURE_LEAST_SIDE:
        raise InputError(f"{name} is too small to read: it has {image.width} by {image.height} pixels.")


def _too_many_pixels(name: str) -> TooLarge:
    most = f"{limits.PICTURE_PIXELS // 10**6} million pixels, and {limits.PICTURE_SIDE:,} along a side"
    return TooLarge(f"{name} is too large: a picture may have at most {most}.")


def _plain(image: Image.Image) -> Image.Image:
    with suppress(Exception):  # damaged EXIF is no reason to refuse good pixels
        ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith(("I", "F")):
        image = _eight_bit(image)
    plain = Image.new("RGB", image.size, "white")  # a new image has none of the old one's metadata
    if image.has_transparency_data:
        image = image.convert("RGBA")
        plain.paste(image, mask=image)
    else:
        plain.paste(image.convert("RGB"))
    return plain


def _eight_bit(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips at 255, which turns a 16-bit scan white."""
    levels = np.nan_to_num(np.array(image, dtype=np.float32), copy=False, posinf=0, neginf=0)
    levels *= 255 / (levels.max() or 1)
    return Image.fromarray(levels.clip(0, 255).round().astype(np.uint8))
