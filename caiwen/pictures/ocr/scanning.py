"""From pixels to boxes: the page is turned upright, read, and made level."""

import math
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter, ImageOps

from caiwen.pictures.ocr import engine
from caiwen.pictures.ocr.boxes import Box, legible
from caiwen.pictures.ocr.engine import Corners, Pixels

_FEWEST_PIXELS, _MOST_PIXELS, _LONGEST_SIDE = 700_000, 2_400_000, 2_000
_MOST_BOXES = 1_200
_SAMPLES, _MOST_COLOURS = 6, 6
_SURE, _MOST_AGAIN = 0.97, 60
_NOTICEABLE = 0.6  # degrees


class Scan(NamedTuple):
    boxes: list[Box]
    pixels: Pixels  # the page that the boxes are on
    skewed: bool
    turned: int  # degrees anticlockwise


def scan(image: Image.Image) -> Scan:
    pixels = _scaled(image)
    found = _found(pixels)
    if turns := _quarter_turns(pixels, found):
        pixels = np.ascontiguousarray(np.rot90(pixels, turns))
        found = _found(pixels)
    found = found[:_MOST_BOXES]
    read = _read(pixels, found)
    texts = [
        (corners, text, min(sure))
        for corners, (raw, sure) in zip(found, read, strict=True)
        if (text := legible(raw, sure))
    ]
    slope, fan = _slopes([corners for corners, _, _ in texts], pixels.shape[0])
    boxes = [_box(_levelled(corners, slope, fan, pixels), text, sure) for corners, text, sure in texts]
    skewed = bool(slope or fan)
    return Scan(boxes, _level_page(pixels, slope, fan) if skewed else pixels, skewed, 90 * turns)


def _found(pixels: Pixels) -> list[Corners]:
    """The detector takes some bars of a chart for text, along with their labels. It looks again without them."""
    found = engine.find(pixels)
    colours = {colour for each in found if (colour := _flat_colour(engine.crop(pixels, each)))}
    if not colours:
        return found
    cleared, ground = pixels.copy(), np.median(pixels[::8, ::8], axis=(0, 1))
    for colour in list(colours)[:_MOST_COLOURS]:
        alike = Image.fromarray(abs(pixels.astype(np.int16) - colour).max(axis=2) < 30).convert("L")
        solid = alike.filter(ImageFilter.BoxBlur(6)).point(lambda level: 255 * (level > 250))  # not text of that colour
        cleared[np.asarray(solid.filter(ImageFilter.BoxBlur(8))) > 0] = ground
    return [each for each in engine.find(cleared) if not _flat_colour(engine.crop(pixels, each))]


def _flat_colour(cut: Pixels) -> tuple[int, ...] | None:
    height, width = cut.shape[:2]
    middle = cut[height // 3 : -height // 3, width // 3 : -width // 3]
    if min(height, width) <= 60 or middle.std(axis=(0, 1)).max() > 8:
        return None
    return tuple(middle.mean(axis=(0, 1)).astype(int).tolist())


def _read(pixels: Pixels, found: list[Corners]) -> list[tuple[str, list[float]]]:
    """Doubtful text is read again from a wider, sharper cut. Two readings that agree are surer than either."""
    read = engine.recognise([_crop(pixels, each) for each in found])
    tall = [at for at, each in enumerate(found) if _sides(each)[1] >= 1.5 * _sides(each)[0]]
    for turns in (-1, 0):  # a lone digit is tall without being turned, and some labels read from the top
        unsure = [at for at in tall if min(read[at][1], default=0) < _SURE][:_MOST_AGAIN]
        others = engine.recognise([np.rot90(engine.crop(pixels, found[at]), turns) for at in unsure])
        for at, other in zip(unsure, others, strict=True):
            read[at] = max(read[at], other, key=lambda each: sum(each[1]) / (len(each[1]) + 0.2))
    doubtful = [
        at for at, (text, sure) in enumerate(read) if len(text) > 2 and at not in tall and min(sure, default=1) < _SURE
    ][:_MOST_AGAIN]
    again = engine.recognise([_sharpened(_crop(pixels, _widened(found[at]))) for at in doubtful])
    for at, (text, sure) in zip(doubtful, again, strict=True):
        if text == read[at][0]:
            read[at] = text, [1 - (1 - one) * (1 - other) ** 0.5 for one, other in zip(sure, read[at][1], strict=True)]
        elif _digits(text) == _digits(read[at][0]) or (
            len(text) == len(read[at][0]) and min(sure) > _SURE and min(read[at][1]) < 0.7
        ):
            read[at] = max(read[at], (text, sure), key=lambda each: min(each[1], default=0))
        else:
            read[at] = read[at][0], [each if each > _SURE else min(each, 0.6) for each in read[at][1]]
    return read


def _digits(text: str) -> str:
    return "".join(filter(str.isdigit, text))


def _widened(corners: Corners) -> Corners:
    down = (corners[3] - corners[0]) * 0.12
    across = np.array([down[1], -down[0]]) * 1.5
    return np.asarray(corners + np.array([-across - down, across - down, across + down, down - across]), np.float32)


def _sharpened(crop: Pixels) -> Pixels:
    image = ImageOps.autocontrast(Image.fromarray(np.ascontiguousarray(crop)).convert("L"))
    return np.asarray(image.filter(ImageFilter.UnsharpMask(1, 60)).convert("RGB"))


def _scaled(image: Image.Image) -> Pixels:
    area = image.width * image.height
    scale = min(math.sqrt(min(max(area, _FEWEST_PIXELS), _MOST_PIXELS) / area), _LONGEST_SIDE / max(image.size), 3)
    if scale != 1:
        image = image.resize(
            (max(1, round(image.width * scale)), max(1, round(image.height * scale))), Image.Resampling.LANCZOS
        )
    if min(image.size) < 64:  # the detector needs a margin around a strip
        page = Image.new("RGB", (max(image.width, 64), max(image.height, 64)), image.getpixel((0, 0)))
        page.paste(image)
        image = page
    return np.asarray(image)


def _sides(corners: Corners) -> tuple[float, float]:
    return float(np.linalg.norm(corners[1] - corners[0])), float(np.linalg.norm(corners[3] - corners[0]))


def _quarter_turns(pixels: Pixels, found: list[Corners]) -> int:
    """The boxes' shapes tell level from sideways, and reading a few of them both ways tells up from down."""
    wide = [each for each in found if _sides(each)[0] > 2 * _sides(each)[1]]
    tall = [each for each in found if _sides(each)[1] > 2 * _sides(each)[0]]
    sideways = _length(tall) > _length(wide) and not _in_a_row(tall)
    telling = sorted(tall if sideways else wide, key=lambda each: abs(max(_sides(each)) / min(_sides(each)) - 7))
    crops = [engine.crop(pixels, each) for each in telling[:_SAMPLES]]
    as_found = _sureness(crops)
    if as_found > 0.97:
        return int(sideways)
    return int(sideways) + 2 * (_sureness([each[::-1, ::-1] for each in crops]) > as_found + 0.02)


def _length(boxes: list[Corners]) -> float:
    return sum(max(_sides(each)) / max(min(_sides(each)), 1) for each in boxes)


def _in_a_row(boxes: list[Corners]) -> bool:
    """Most of them are alike and side by side, as the upright labels of an axis are."""
    places = np.array([(each[:, 1].mean(), max(_sides(each))) for each in boxes])
    alike = (abs(places - np.median(places, axis=0)) < 0.15 * np.median(places[:, 1])).all(axis=1)
    return len(boxes) > 3 and bool(alike.mean() > 0.7)


def _sureness(crops: list[Pixels]) -> float:
    means = [sum(sure) / len(sure) if sure else 0 for _, sure in engine.recognise(crops)]
    return sum(means) / max(len(means), 1)


def _crop(pixels: Pixels, corners: Corners) -> Pixels:
    """Upright labels of an axis read from the bottom."""
    width, height = _sides(corners)
    cut = engine.crop(pixels, corners)
    return cut if height < 1.5 * width else np.rot90(cut, 2)


def _slope(corners: Corners) -> float:
    (x0, y0), (x1, y1) = corners[0] + corners[3], corners[1] + corners[2]
    return float((y1 - y0) / max(x1 - x0, 1))


def _slopes(found: list[Corners], height: int) -> tuple[float, float]:
    """The slope of lines at the page's middle, and how it changes from top to bottom, as under perspective."""
    long = [each for each in found if _sides(each)[0] > 3 * _sides(each)[1] and abs(_slope(each)) < 0.4]
    if not long:
        return 0, 0
    long.sort(key=_slope)
    weights = np.cumsum([_sides(each)[0] ** 2 for each in long])
    rough = _slope(long[int(np.searchsorted(weights, weights[-1] / 2))])
    centres = np.array([each.mean(axis=0) for each in found])
    size = float(np.median([_sides(each)[1] for each in long]))
    one, other = np.triu_indices(len(centres), 1)
    across, down = (centres[other] - centres[one]).T
    middle = (centres[one, 1] + centres[other, 1]) / 2 / height - 0.5
    near = (abs(down - rough * across) < 0.07 * abs(across) + size / 4) & (abs(across) > size)
    across, down, middle = across[near], down[near], middle[near]
    own = np.array([(_slope(each), _sides(each)[0], each[:, 1].mean() / height - 0.5) for each in long])

    def fit(guess: tuple[float, float]) -> float:
        """How well boxes line up with each other, and lie along their own lengths."""
        apart = (down - (guess[0] + guess[1] * middle) * across) / (size / 6)
        askew = (own[:, 0] - guess[0] - guess[1] * own[:, 2]) * own[:, 1] / (size / 6)
        return float(np.exp(-(apart**2)).sum() + 2 * np.exp(-(askew**2)).sum() - 5 * abs(guess[1]))

    guesses = [(rough + step / 400, fan / 100) for step in range(-12, 13) for fan in range(-10, 11)]
    best = max(guesses, key=fit)
    level = abs(math.degrees(rough)) < _NOTICEABLE and fit((0, 0)) > 0.9 * fit(best) - 3
    return (0, 0) if level else best


def _levelled(corners: Corners, slope: float, fan: float, pixels: Pixels) -> Corners:
    height, width = pixels.shape[:2]
    x, y = corners[:, 0], corners[:, 1]
    return np.stack([x + slope * (y - height / 2), y - (slope + fan * (y / height - 0.5)) * (x - width / 2)], axis=1)


def _level_page(pixels: Pixels, slope: float, fan: float) -> Pixels:
    height, width = pixels.shape[:2]
    y, x = np.ogrid[:height, :width]
    rows = y + (slope + fan * (y / height - 0.5)) * (x - width / 2)
    columns = x - slope * (rows - height / 2)
    return np.asarray(pixels[rows.clip(0, height - 1).astype(int), columns.clip(0, width - 1).astype(int)])


def _box(corners: Corners, text: str, confidence: float) -> Box:
    width, height = _sides(corners)
    slanted = len(text) > 3 and (abs(_slope(corners)) > 0.2 or height > 1.5 * width)
    (left, top), (right, bottom) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
    return Box(text, round(left, 1), round(top, 1), round(right, 1), round(bottom, 1), round(confidence, 2), slanted)
