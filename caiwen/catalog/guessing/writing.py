"""A guessed pack as YAML that is pleasant to edit: a line for each column, with the doubts beside it."""

from collections.abc import Iterator
from typing import Any

import yaml

_PREFACE = """\
# A starting pack, guessed from headers and a sample of rows. Check it, edit it, and pass it with --pack.
# Worth adding: the words that you use (zh, en), each number's unit, and how it behaves over time (over).
# The keys are explained in docs/packs.md.
"""
_SECTIONS = ("columns", "conditions")


class Entry(dict[str, Any]):
    """A mapping of a pack, and remarks on what was guessed."""

    def __init__(self, content: dict[str, Any] | None = None, *why: str, **more: Any) -> None:
        super().__init__(content or {}, **more)
        self.why = list(why)


def as_yaml(pack: dict[str, Any]) -> str:
    return _PREFACE + "".join(f"{line}\n" for line in _lines(pack, 0))


def _lines(mapping: dict[str, Any], depth: int) -> Iterator[str]:
    for key, value in mapping.items():
        opening = f"{'  ' * depth}{_flow(key)}:"
        why = value.why if isinstance(value, Entry) else []
        remark = "  # " + "".join(filter(str.isprintable, "; ".join(why))) if why else ""
        if isinstance(value, dict) and value and (depth < 2 or (depth == 2 and key in _SECTIONS)):
            yield from [""] * (depth == 0 or (depth == 1 and key != next(iter(mapping))))
            yield opening + remark
            yield from _lines(value, depth + 1)
        elif key == "view" and depth == 2 and value.isprintable() and " UNION " in value:
            yield f"{opening} >-"
            yield from (f"      {line}" for line in value.replace(" UNION ", "\nUNION ").splitlines())
        else:
            yield f"{opening} {_flow(value)}{remark}"


def _flow(value: Any) -> str:
    plain = dict(value) if isinstance(value, dict) else value
    return yaml.safe_dump([plain], default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**9).strip()[
        1:-1
    ]
