"""Reading a picture's text on this machine, with no model."""

from caiwen.errors import InputError
from caiwen.pictures.picture import Picture
from caiwen.pictures.sight import Sight


def read(picture: Picture) -> Sight:
    raise InputError("Reading a picture needs a vision model: set ZHIPUAI_API_KEY.")
