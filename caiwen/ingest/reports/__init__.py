"""Reports, announcements and prospectuses -> passages that can be searched and cited."""

from pathlib import Path
from typing import TYPE_CHECKING

from caiwen.ingest.options import Options
from caiwen.ingest.outcome import Outcome

if TYPE_CHECKING:
    from sqlite_utils import Database


def import_report(db: "Database", path: Path, options: Options) -> Outcome:
    """Store one document, inside the caller's transaction. Raises InputError with the cause of a refusal."""
    from caiwen.ingest.reports.importer import import_file  # asking needs this package's words, but no reader

    return import_file(db, path, options)
