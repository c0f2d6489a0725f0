import io

import pytest
from PIL import Image

from caiwen.pictures import ocr


@pytest.fixture
def ask(caiwen, monkeypatch):
    """With a Sight, it sends a picture that reads so. Without one, it follows up."""
    blank = io.BytesIO()
    Image.new("RGB", (200, 200), "white").save(blank, "PNG")

    def asking(question, sight=None):
        if sight is None:
            return caiwen.ask(question, "t")
        monkeypatch.setattr(ocr, "read", lambda picture: sight)
        return caiwen.ask(question, "t", image=blank.getvalue())

    return asking
