"""What a user can say about files that do not say it themselves."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Options:
    code: str | None = None  # the security that the files are about
    name: str | None = None  # and what it is called
    year: int | None = None  # the year that a report covers
    replace: bool = False  # what disagrees with a file gives way to it
