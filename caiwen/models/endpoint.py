"""Where requests go, and the key that goes with them and nowhere else."""

import os
import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from caiwen.errors import InputError
from caiwen.settings import Settings

_PROVIDERS = {
    "zhipu": ("ZHIPUAI_API_KEY", "ZHIPUAI_BASE_URL", "https://open.bigmodel.cn/api/paas/v4"),
    "openai": ("OPENAI_API_KEY", "OPENAI_BASE_URL", "https://api.openai.com/v1"),
}
_HOSTS_THAT_NEED_A_KEY = {"open.bigmodel.cn", "api.z.ai", "api.openai.com"}
_SHORTEST_SECRET = 8  # local servers take dummy keys such as "x" or "EMPTY"; hiding those would garble replies


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    key: str = field(repr=False)

    @property
    def address(self) -> str:
        """The host and port, without any password that the URL holds."""
        return urlsplit(self.url).netloc.rpartition("@")[2]

    @property
    def is_loopback(self) -> bool:
        return urlsplit(self.url).hostname in ("localhost", "127.0.0.1", "::1")

    def hide_key(self, value: Any) -> Any:
        """A copy of a JSON value without the key, or either half of an `id.secret` key."""
        if isinstance(value, dict):
            return {self.hide_key(name): self.hide_key(each) for name, each in value.items()}
        if isinstance(value, list):
            return [self.hide_key(each) for each in value]
        if isinstance(value, str):
            for secret in (self.key, *self.key.split(".")):
                if len(secret) >= _SHORTEST_SECRET:
                    value = value.replace(secret, "[key]")
        return value


def find_endpoint(settings: Settings) -> Endpoint:
    key_variable, url_variable, default_url = _PROVIDERS[settings.provider]
    url = (settings.base_url or os.environ.get(url_variable) or default_url).strip().rstrip("/")
    key = os.environ.get(key_variable, "").strip()
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and url.isprintable()
    except ValueError:
        usable = False
    if not usable:
        raise InputError("The base URL is not a web address; write it like http://localhost:8000/v1.")
    if not key and parts.hostname in _HOSTS_THAT_NEED_A_KEY:
        raise InputError(f"The model {settings.model} needs a key: set {key_variable}, or use --model none.")
    if not re.fullmatch(r"[!-~]*", key):
        raise InputError(f"{key_variable} holds a space or a character that no key has; copy the key again.")
    return Endpoint(url.removesuffix("/chat/completions"), key)
