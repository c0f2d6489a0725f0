"""Pictures as users save them, and what is sent on of each."""

import io
import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from caiwen import InputError, limits
from caiwen.pictures.intake import open_picture
from tests.support.vision import encoded, marked, red_corner


def sent(data):
    return [Image.open(io.BytesIO(each.data)) for each in open_picture(data).for_service()]


def claiming(width, height):
    """A small PNG whose header states this size."""
    data = encoded(marked())
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("format", "mode"),
    [("PNG", "RGB"), ("PNG", "P"), ("JPEG", "RGB"), ("JPEG", "CMYK"), ("WEBP", "RGB"), ("BMP", "RGB"), ("GIF", "P")]
    + [("TIFF", "RGB"), ("TIFF", "CMYK")],
)
def test_every_format_gives_the_same_picture(format, mode):
    [image] = sent(encoded(marked().convert(mode), format))
    assert (image.format in ("PNG", "JPEG"), image.size, red_corner(image)) == (True, (300, 200), "top left")
    assert min(image.getpixel((200, 150))) > 245


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize(("orientation", "degrees"), [(3, 180), (6, 90), (8, 270)])
def test_exif_turns_it_upright(format, orientation, degrees):
    exif = Image.Exif()
    exif[0x0112] = orientation
    [image] = sent(encoded(marked().rotate(degrees, expand=True), format, exif=exif))
    assert (image.size, red_corner(image)) == ((300, 200), "top left")


def test_no_metadata_is_sent_or_kept():
    exif = Image.Exif()
    exif[0x010F], exif[0x8825] = "SECRET maker", {1: "N", 2: (31.0, 14.0, 0.0)}
    data = encoded(marked(), "JPEG", exif=exif, comment="SECRET note", xmp=b"SECRET xmp")
    assert Image.open(io.BytesIO(data)).getexif().get_ifd(0x8825)
    picture = open_picture(data)
    for each in (picture.for_service()[0].data, picture.saved(), picture.preview()):
        assert b"SECRET" not in each and not Image.open(io.BytesIO(each)).getexif()


@pytest.mark.parametrize(("mode", "format"), [("RGBA", "PNG"), ("LA", "PNG"), ("RGBA", "GIF"), ("RGBA", "WEBP")])
def test_what_is_transparent_becomes_white(mode, format):
    image = Image.new("RGBA", (40, 40), (0, 0, 0, 0))
    image.paste((0, 0, 0, 255), (0, 0, 20, 40))
    [plain] = sent(encoded(image.convert(mode), format))
    assert max(plain.getpixel((5, 5))) < 10 and plain.getpixel((35, 5)) == (255, 255, 255)


@pytest.mark.parametrize("format", ["PNG", "TIFF"])
def test_sixteen_bits_keep_their_greys(format):
    levels = np.repeat(np.array([[0, 32896, 65535]], dtype=np.uint16), 20, axis=1).repeat(20, axis=0)
    [image] = sent(encoded(Image.fromarray(levels), format))
    assert [image.getpixel((x, 5))[0] for x in (5, 25, 45)] == [0, 128, 255]


def test_a_screenshot_is_sent_pixel_for_pixel():
    original = marked((2560, 1440))
    assert sent(encoded(original, "BMP"))[0].tobytes() == original.tobytes()


def test_a_long_screenshot_is_cut_up_rather_than_scaled():
    pieces = sent(encoded(marked((200, 14_000))))
    assert [each.width for each in pieces] == [200] * 3
    assert max(each.height for each in pieces) <= 6000 and sum(each.height for each in pieces) > 14_000


def test_a_picture_that_will_not_compress_is_scaled_until_it_fits(monkeypatch):
    monkeypatch.setattr(limits, "SENT_PICTURE_BYTES", 40_000)
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 256, (300, 400, 3), dtype=np.uint8))
    [attachment] = open_picture(encoded(noise)).for_service()
    assert 20_000 < len(attachment.data) * 4 / 3 < 40_000


REFUSED = {
    "is empty": b"",
    "not a PNG, JPEG": "日期,收盘价\n".encode(),
    "is a PDF": b"%PDF-1.7\n",
    "is a HEIC": b"\0\0\0\x18ftypheic" + bytes(40),
    "is an SVG": b'<?xml version="1.0"?><svg/>',
    "damaged or incomplete": encoded(marked())[:-200],
    "incomplete picture": encoded(marked(), "JPEG")[:-300],
    "at most 20 MB": encoded(marked()) + bytes(limits.PICTURE_BYTES),
    "64 million pixels": claiming(9_000, 9_000),
    "million pixels": claiming(100_000, 100_000),
    "30,000 along a side": claiming(40_000, 20),
    "too small": encoded(Image.new("RGB", (1, 1))),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_used_is_refused_by_name_and_leaves_nothing(cause, caiwen, tmp_path):
    (path := tmp_path / "shot.png").write_bytes(REFUSED[cause])
    with pytest.raises(InputError, match=f"shot.png.* {cause}"):
        caiwen.ask("最高价是多少？", "t", image=path)
    assert not (tmp_path / "home").exists()


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    for path, cause in ((tmp_path / "no.png", "no such file"), (tmp_path, "is a directory")):
        with pytest.raises(InputError, match=cause):
            open_picture(path)


@pytest.mark.filterwarnings("ignore:::PIL.TiffImagePlugin", "ignore:::PIL.Image")
@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "BMP", "GIF", "TIFF"])
def test_damage_anywhere_gives_a_picture_or_a_refusal(format):
    whole, dice, refused = encoded(marked((40, 30)), format), np.random.default_rng(1), 0
    for _ in range(40):
        damaged = bytearray(whole)
        damaged[dice.integers(min(len(whole), 150))] ^= 1 << dice.integers(8)
        try:
            assert open_picture(bytes(damaged)).image.mode == "RGB"
        except InputError:
            refused += 1
    assert refused
