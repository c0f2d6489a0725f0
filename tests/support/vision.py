"""A scripted vision model behind the loopback server, and pictures whose corner shows which way up they are."""

import io
import json

from PIL import Image

from tests.support.model_server import ModelServer, pictures_of, text_of

SIGHT = {
    "kind": "candlestick",
    "lines": ["星河酒业 日K", "2021-03-01", "2021-03-31"],
    "securities": ["星河酒业"],
    "first_day": "2021-03-01",
    "last_day": "2021-03-31",
    "indicators": ["MA(5)"],
}
RED = (255, 0, 0)


def marked(size=(300, 200), ground="white"):
    """Red in its top left corner."""
    image = Image.new("RGB", size, ground)
    image.paste(RED, (0, 0, size[0] // 4, size[1] // 4))
    return image


def red_corner(image):
    right, bottom = image.width - 3, image.height - 3
    corners = {"top left": (2, 2), "top right": (right, 2), "bottom right": (right, bottom), "bottom left": (2, bottom)}
    pixels = {name: image.convert("RGB").getpixel(at) for name, at in corners.items()}
    return next(name for name, (red, green, _) in pixels.items() if red > 200 and green < 60)


def encoded(image, format="PNG", **options):
    written = io.BytesIO()
    image.save(written, format, **options)
    return written.getvalue()


class Vision(ModelServer):
    """It sees `sight` in any marked picture that is upright, and answers every question with `opinion`."""

    def __init__(self, faults=()):
        super().__init__(self._reply, faults)
        self.sight, self.opinion = SIGHT, {"kind": "read", "answer": "A red corner."}

    def readings(self):
        return [each for each in self.requests if "Write down" in text_of(each)]

    def questions(self):
        return [each for each in self.requests if pictures_of(each) and "Write down" not in text_of(each)]

    def _reply(self, request):
        if not pictures_of(request):
            return json.dumps({"sql": ["SELECT count(*) AS n FROM secumain"]})
        if "Write down" not in text_of(request):
            return json.dumps(self.opinion)
        tops = {"top right": "right", "bottom right": "down", "bottom left": "left"}
        top = tops.get(red_corner(pictures_of(request)[0]))
        return json.dumps({"top": top, "kind": "other"} if top else self.sight)
