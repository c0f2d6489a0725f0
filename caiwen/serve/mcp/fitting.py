"""A result, cut to a size that a model's context can spare. Whatever is left out is said."""

import json
import re
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from caiwen import limits

_Path = tuple[str | int, ...]
_SHORTEST_TEXT = 200
_LAST_FIGURE = re.compile(r"[\d.,:-]+$")


def as_text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def fitted(result: BaseModel) -> dict[str, Any]:
    """Fields that have their defaults are dropped; then the ends of the largest lists and texts, into `omitted`."""
    data: dict[str, Any] = json.loads(result.model_dump_json(exclude_defaults=True))
    earlier, whole = data.pop("omitted", []), dict[_Path, int]()
    while (excess := len(as_text(data)) - limits.MCP_CHARACTERS) > 0:
        # Of two that are much the same size the inner one goes first: a step's rows, before the step.
        candidates = [(len(as_text(holder[path[-1]])), path, holder) for path, holder in _cuttable(data, ())]
        if not candidates:
            break
        size, path, holder = max(candidates, key=lambda each: each[0] * 2 ** len(each[1]))
        value = holder[path[-1]]
        whole.setdefault(path, len(value))
        keep = min(len(value) - 2, int(len(value) * max(0.5, 1 - excess / size)))
        if isinstance(value, str):  # half of a figure would pass for a smaller one
            holder[path[-1]] = _LAST_FIGURE.sub("", value[:keep]) + "…"
        else:
            del value[max(1, keep) :]
    if omitted := [*earlier, *_omissions(data, whole)]:
        data["omitted"] = omitted
    return data


def _cuttable(holder: Any, above: _Path) -> Iterator[tuple[_Path, Any]]:
    """Long texts, and lists of records or rows. A row's cells stay together, as do the names of its columns."""
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        path = (*above, key)
        if isinstance(value, str) and len(value) > _SHORTEST_TEXT:
            yield path, holder
        elif isinstance(value, list | dict):
            if isinstance(value, list) and len(value) > 1 and isinstance(value[0], list | dict):
                yield path, holder
            yield from _cuttable(value, path)


def _omissions(data: dict[str, Any], whole: dict[_Path, int]) -> Iterator[str]:
    texts = 0
    for path, length in whole.items():
        value: Any = data
        try:
            for key in path:
                value = value[key]
        except IndexError:  # what held it was cut afterwards
            continue
        if isinstance(value, str):
            texts += 1
        else:
            yield f"{'.'.join(map(str, path))}: only the first {len(value):,} of {length:,} fit"
    if texts:
        yield f"long texts that end in … were cut: {texts:,}"
