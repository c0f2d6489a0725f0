"""Reading YAML, with libyaml where PyYAML has it: the pure loader would slow every start."""

from pathlib import Path
from typing import Any

import yaml

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), _LOADER)
