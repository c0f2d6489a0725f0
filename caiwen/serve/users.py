"""Who may call a server: one user for each token."""

import hashlib
import hmac
import json
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from caiwen import limits
from caiwen.errors import InputError

_ENTRY = re.compile(r"(?:(?P<name>[\w.@-]{1,64}):)?(?P<token>[!-9;-~]+)")


class User(NamedTuple):
    id: str
    editor: bool  # may confirm, correct and import, which change everyone's answers


LOCAL = User("", editor=True)  # with no tokens; shares the command line's conversations


class Tokens:
    """Each entry is TOKEN or NAME:TOKEN, then :editor for an editor. Only digests are kept, and no error quotes one."""

    def __init__(self, entries: Iterable[str] = ()) -> None:
        self._users: dict[bytes, User] = {}
        entries = list(entries)
        for number, entry in enumerate(entries, 1):
            bare = entry.removesuffix(":editor")
            parts = _ENTRY.fullmatch(bare)
            if not parts:
                raise InputError(f"Token {number} is malformed; write NAME:TOKEN, the token in ASCII with no colon.")
            if len(parts["token"]) < limits.TOKEN_CHARACTERS:
                raise InputError(f"Token {number} is too short; use at least {limits.TOKEN_CHARACTERS} characters.")
            digest = _digest(parts["token"])
            if digest in self._users:
                raise InputError(f"Token {number} is given twice; each user needs their own.")
            self._users[digest] = User(parts["name"] or f"#{digest.hex()[:16]}", bare != entry or len(entries) == 1)

    @classmethod
    def load(cls, file: Path | None = None) -> "Tokens":
        """Those in CAIWEN_TOKENS, and those in `file` or at CAIWEN_TOKEN_FILE."""
        entries = _entries(os.environ.get("CAIWEN_TOKENS", ""))
        if named := file or os.environ.get("CAIWEN_TOKEN_FILE"):
            entries += _read(Path(named).expanduser())
        return cls(entries)

    def __len__(self) -> int:
        return len(self._users)

    def user(self, token: str) -> User | None:
        """Compares with every one, so that the time taken says nothing."""
        offered = _digest(token)
        found = [user for digest, user in self._users.items() if hmac.compare_digest(digest, offered)]
        return found[0] if found else None


def _read(path: Path) -> list[str]:
    try:
        data = path.read_bytes()
        entries = _entries(data.decode(json.detect_encoding(data)))  # a guess by language would misread random text
    except OSError as error:  # the path is not repeated, since it may be a token in the wrong place
        raise InputError(f"The token file cannot be read: {error.strerror}.") from None
    except UnicodeError:
        raise InputError("The token file is not UTF-8 text.") from None
    if not entries:  # which must not leave the server open
        raise InputError("The token file holds no token.")
    return entries


def _entries(text: str) -> list[str]:
    """A space does not part them: `alice-from-research TOKEN` must not make a token of the name."""
    lines = (re.sub(r"(^|\s)#.*", "", line) for line in text.splitlines())
    return [re.sub(r"\s*:\s*", ":", each.strip()) for line in lines for each in line.split(",") if each.strip()]


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode(errors="replace")).digest()
