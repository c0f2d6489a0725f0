"""Ask a financial database questions in Chinese or English, and get answers that you can check."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from caiwen.errors import CaiwenError, DatabaseError, InputError, ModelError, ModelStopped, PackError, QueryError

if TYPE_CHECKING:
    from caiwen.answer import Answer
    from caiwen.graph.assistant import Caiwen

__all__ = [
    "Answer",
    "Caiwen",
    "CaiwenError",
    "DatabaseError",
    "InputError",
    "ModelError",
    "ModelStopped",
    "PackError",
    "QueryError",
]

_root = Path(__file__).parent.parent
if (_root / "pyproject.toml").is_file():  # a checkout, perhaps without symlinks
    __path__.append(str(_root))

_LAZY = {"Answer": "caiwen.answer", "Caiwen": "caiwen.graph.assistant"}  # so that `caiwen --help` stays quick

if not TYPE_CHECKING:  # or type checkers would accept any misspelt name

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'caiwen' has no attribute {name!r}")
        return getattr(import_module(_LAZY[name]), name)
