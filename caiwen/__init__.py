"""Ask a financial database questions in Chinese or English, and get answers that you can check."""

from pathlib import Path

_root = Path(__file__).parent.parent
if (_root / "pyproject.toml").is_file():  # a checkout, perhaps without symlinks
    __path__.append(str(_root))
