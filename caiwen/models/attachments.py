"""Pictures in a request. They join the messages only as it is sent, so no trace, log or cache key holds one."""

import base64
import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

_BASE64 = re.compile(r"[A-Za-z0-9+/]{80,}=*")
ESTIMATED_TOKENS = 2_000  # of one picture, on a server that reports no usage


@dataclass(frozen=True)
class Attachment:
    media_type: str
    data: bytes = field(repr=False)

    @property
    def described(self) -> dict[str, Any]:
        return {"type": self.media_type, "bytes": len(self.data), "sha256": hashlib.sha256(self.data).hexdigest()}


def as_sent(messages: Sequence[Any], pictures: Sequence[Attachment]) -> list[dict[str, Any]]:
    """New messages, since Zhipu's SDK edits them in place. The pictures open the first one from the user."""
    sent = [dict(each) for each in messages]
    if pictures:
        first = next(each for each in sent if each["role"] == "user")
        urls = [f"data:{each.media_type};base64,{base64.b64encode(each.data).decode()}" for each in pictures]
        parts = [{"type": "image_url", "image_url": {"url": each}} for each in urls]
        first["content"] = [*parts, {"type": "text", "text": first["content"]}]
    return sent


def without_pictures(said: str) -> str:
    """A server's complaint may quote the request."""
    return _BASE64.sub("[picture]", said)
