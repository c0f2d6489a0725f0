"""The user's data dictionary: the vendor's .xlsx workbook, or its .txt listing of tables."""

from pathlib import Path

from caiwen import limits
from caiwen.catalog.dictionary.entries import ColumnEntry, Dictionary, TableEntry, interpret
from caiwen.catalog.dictionary.files import read_listing, read_workbook
from caiwen.errors import InputError

__all__ = ["ColumnEntry", "Dictionary", "TableEntry", "read_dictionary"]

ZIP_SIGNATURE = b"PK\x03\x04"
OLD_OFFICE_SIGNATURE = b"\xd0\xcf\x11\xe0"


def read_dictionary(path: Path) -> Dictionary:
    """Tables and their columns by lower-case name. The content tells the format, whatever the file is called."""
    try:
        with path.open("rb") as file:
            content = file.read(limits.DICTIONARY_BYTES + 1)
    except OSError as error:
        raise InputError(f"The dictionary {path} cannot be read: {str(error.strerror).lower()}.") from None
    if not content:
        raise InputError(f"The dictionary {path} is empty.")
    if len(content) > limits.DICTIONARY_BYTES:
        raise InputError(f"The dictionary {path} is larger than the limit of {limits.DICTIONARY_BYTES:,} bytes.")
    if content.startswith(OLD_OFFICE_SIGNATURE):
        raise InputError(f"The dictionary {path} is an .xls or password-protected file; save it as a plain .xlsx.")
    return interpret(read_workbook(content, path) if content.startswith(ZIP_SIGNATURE) else read_listing(content, path))
