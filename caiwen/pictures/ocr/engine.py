"""RapidOCR, with the models that its wheel carries: where text is, and what it says."""

import os
import threading
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from caiwen.errors import InputError

Pixels = NDArray[np.uint8]
Corners = NDArray[np.float32]  # of a box, clockwise from its top left

_lock = threading.Lock()


def find(pixels: Pixels) -> list[Corners]:
    with _lock:
        found = _engine()(np.ascontiguousarray(pixels[..., ::-1]), use_det=True, use_cls=False, use_rec=False)
    boxes = getattr(found, "boxes", None)
    return [] if boxes is None else [np.array(each, np.float32) for each in boxes]


def crop(pixels: Pixels, corners: Corners) -> Pixels:
    """The box made level. A tall one is turned a quarter anticlockwise."""
    from rapidocr.utils.process_img import get_rotate_crop_image

    return np.asarray(get_rotate_crop_image(pixels, corners.copy()))


def recognise(crops: list[Pixels]) -> list[tuple[str, list[float]]]:
    """Each crop's text, with the confidence of each character."""
    if not crops:
        return []
    with _lock:
        read = _engine().recognize_txt([np.ascontiguousarray(each[..., ::-1]) for each in crops])
    return [(text, list(word.confs)[: len(text)]) for text, word in zip(read.txts, read.word_results, strict=True)]


@cache
def _engine() -> Any:
    try:
        import onnxruntime  # noqa: F401 - RapidOCR would import it only in the middle of a read
        from rapidocr import RapidOCR
    except ModuleNotFoundError:
        raise InputError(
            "Reading a picture needs a vision model (set ZHIPUAI_API_KEY) or local OCR"
            ' (in the caiwen folder, run: pip install ".[ocr]").'
        ) from None
    except ImportError as error:  # another package brought the OpenCV that needs a display's libraries
        raise InputError(
            f"The OCR engine cannot start ({error}); run: pip uninstall -y opencv-python"
            " && pip install --force-reinstall opencv-python-headless."
        ) from None
    threads = os.environ.get("OMP_NUM_THREADS", "")
    return RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.return_word_box": True,  # for the confidence of each character
            "Det.limit_side_len": 32,  # the caller has scaled the picture
            "Rec.rec_img_shape": [3, 48, 96],  # most labels are short, and padding them triples the time
            "EngineConfig.onnxruntime.intra_op_num_threads": int(threads) if threads.isdigit() else -1,
        }
    )
