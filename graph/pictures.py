"""A turn's picture on its way into the graph, and into and out of its thread. Pillow is loaded only if there is one."""

from os import PathLike
from typing import TYPE_CHECKING

from caiwen.errors import InputError
from caiwen.graph.thread_store import Held
from caiwen.memory.conversation import load

if TYPE_CHECKING:
    from caiwen.pictures.picture import Picture


def picture_of(image: str | PathLike[str] | bytes | None) -> "Picture | None":
    if image is None:
        return None
    from caiwen.pictures.intake import open_picture

    return open_picture(image)


def keep(held: Held, picture: "Picture", memory: dict[str, object] | None) -> None:
    """`memory` is as the turn left it, and says which way up the reader found the picture."""
    pictured = load(memory).picture
    turned = (pictured.sight or {}).get("turned", 0) if pictured else 0
    held.album.keep(held.key, picture.digest, picture.saved(), picture.turned(turned).preview())


def recall(held: Held, digest: str) -> "Picture | None":
    try:
        return picture_of(held.album.body(held.key, digest))
    except InputError:
        return None
