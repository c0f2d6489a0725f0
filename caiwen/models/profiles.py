"""What each model needs in its requests. A new model's quirks are one row here."""

from fnmatch import fnmatchcase
from typing import Any

# The first pattern that matches wins. Thinking is off or low: it multiplies the tokens of a turn.
PROFILES: dict[str, dict[str, Any]] = {
    "glm-5.[3-9]*": {"reasoning_effort": "low"},  # these reject thinking=disabled
    "glm-5*": {"thinking": {"type": "disabled"}},
    "glm-4.[5-9]*": {"thinking": {"type": "disabled"}},
    "*": {},
}


def options_for(model: str) -> list[dict[str, Any]]:
    """The optional parts of a request, best first. The later ones are for a server that rejects the earlier."""
    profile = next(fields for pattern, fields in PROFILES.items() if fnmatchcase(model.lower(), pattern))
    json_mode = {"response_format": {"type": "json_object"}}
    return [json_mode | profile, profile, json_mode, {}] if profile else [json_mode, {}]
