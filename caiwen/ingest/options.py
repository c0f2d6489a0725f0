"""What a user can say about files that do not say it themselves."""

from dataclasses import dataclass
from typing import Literal

Market = Literal["cn", "hk", "us", "other"]
DateOrder = Literal["dmy", "mdy", "ymd"]
DecimalMark = Literal["point", "comma"]
Basis = Literal["unadjusted", "adjusted"]


@dataclass(frozen=True)
class Options:
    code: str | None = None  # the security that the files are about
    name: str | None = None  # and what it is called
    market: Market | None = None
    year: int | None = None  # the year that a report covers
    volume_unit: str | None = None
    amount_unit: str | None = None
    bar: str | None = None
    prices: Basis | None = None
    header: str | None = None  # for files with none
    date_order: DateOrder | None = None
    decimal: DecimalMark | None = None
    as_is: bool = False  # recognise nothing: every sheet becomes a table of its own
    replace: bool = False  # what disagrees with a file gives way to it
    keep_going: bool = False  # a refused file does not stop the others
