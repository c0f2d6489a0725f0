"""Opens a user's file, and names it in whatever goes wrong."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from caiwen.errors import InputError
from caiwen.ingest.own_tables import is_sqlite
from caiwen.ingest.sheets import Sheet, open_sheets


@contextmanager
def sheets_of(path: Path, header: str | None) -> Iterator[list[Sheet]]:
    try:
        if not path.is_file():
            raise InputError("it is not a file" if path.exists() else "there is no such file")
        if is_sqlite(path):
            raise InputError("it is a database; give a security's name, and the database with --db")
        with open_sheets(path, header) as sheets:
            if not sheets:
                raise InputError("it is empty")
            yield sheets
    except InputError as error:
        raise InputError(f"{path} cannot be used: {str(error).rstrip('.')}.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
