"""Reference SQL for a question file: `-- turn: ID`, then its statements. Readings after `-- or` are left out."""

import re
from pathlib import Path

import sqlglot
from sqlglot.errors import SqlglotError

from caiwen.errors import InputError

Gold = dict[str, list[str]]


def read_gold(path: Path) -> Gold:
    """From one file, or from a folder's .sql files."""
    gold: Gold = {}
    for file in sorted(path.glob("*.sql")) if path.is_dir() else [path]:
        try:
            _, *cut = re.split(r"^-- turn: *(\S+).*", file.read_text("utf-8-sig"), flags=re.MULTILINE)
            gold |= {id: _statements(body) for id, body in zip(cut[::2], cut[1::2], strict=True)}
        except OSError as error:
            raise InputError(f"The gold {file} cannot be read: {error.strerror}.") from None
        except (UnicodeError, SqlglotError):
            raise InputError(f"The gold {file} is not SQL in UTF-8.") from None
    return {id: statements for id, statements in gold.items() if statements}


def _statements(body: str) -> list[str]:
    text = re.sub(r"^--.*", "", body.partition("\n-- or")[0], flags=re.MULTILINE)
    ends = [token.end for token in sqlglot.tokenize(text, "sqlite") if token.token_type.name == "SEMICOLON"]
    pieces = (text[start + 1 : end].strip() for start, end in zip([-1, *ends], [*ends, len(text)], strict=True))
    return list(filter(None, pieces))
