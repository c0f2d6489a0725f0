"""The pictures of conversations. They are kept apart from the checkpoint, which names one only by its digest."""

from caiwen.memory.transcript import Run

# Stores made before there were pictures gain this table when first opened, and earlier versions ignore it.
SCHEMA = """
    CREATE TABLE IF NOT EXISTS pictures (
        thread TEXT NOT NULL, digest TEXT NOT NULL, format INTEGER NOT NULL, preview {bytes} NOT NULL, body {bytes},
        PRIMARY KEY (thread, digest)
    )
"""
FORMAT = 1  # the body is an upright PNG or JPEG with no metadata, and the preview a small JPEG


class Album:
    """A picture belongs to one thread, so knowing its digest gives nobody else a way to it."""

    def __init__(self, run: Run) -> None:
        self._run = run

    def keep(self, thread: str, digest: str, body: bytes, preview: bytes) -> None:
        """Only the latest can be asked about, so the earlier ones keep just their previews."""
        self._run("UPDATE pictures SET body = NULL WHERE thread = ? AND body IS NOT NULL", [thread])
        self._run(
            """INSERT INTO pictures (thread, digest, format, preview, body) VALUES (?, ?, ?, ?, ?)
            ON CONFLICT (thread, digest)
            DO UPDATE SET format = excluded.format, preview = excluded.preview, body = excluded.body""",
            [thread, digest, FORMAT, preview, body],
        )

    def body(self, thread: str, digest: str) -> bytes | None:
        return self._fetch("body", thread, digest)

    def preview(self, thread: str, digest: str) -> bytes | None:
        return self._fetch("preview", thread, digest)

    def erase(self, thread: str) -> None:
        self._run("DELETE FROM pictures WHERE thread = ?", [thread])

    def _fetch(self, column: str, thread: str, digest: str) -> bytes | None:
        statement = f"SELECT {column} FROM pictures WHERE thread = ? AND digest = ? AND format = ?"
        rows = self._run(statement, [thread, digest, FORMAT])
        return rows[0][0] if rows and isinstance(rows[0][0], bytes) else None
