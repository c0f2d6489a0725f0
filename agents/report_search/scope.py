"""Which documents may answer for a time, and what a passage must then show to be about that time."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from caiwen.agents.report_search.request import Request
from caiwen.ingest.reports.identity import PERIODIC
from caiwen.ingest.reports.store import Document
from caiwen.language.time import Span

_LAST_MONTH = {"q1": 3, "half": 6, "q3": 9, "annual": 12, "summary": 12}
_EARLIER_COLUMN = "上年|上期|期初|年初|(?:prior|previous) year"


@dataclass(frozen=True)
class Scope:
    documents: list[Document]
    dated: re.Pattern[str] | None = None  # what the quoted line, its heading or its table's header must have
    borrowed: bool = False  # they are reports on another period than the one asked about


def scopes(request: Request, documents: list[Document]) -> Iterator[Scope]:
    """The best first. A later one is tried only if those before it hold no answer."""
    if request.kind in ("prospectus", "announcement"):
        documents = [each for each in documents if each.identity.kind in (request.kind, None)] or (
            documents if request.kind == "announcement" else []
        )
    reports = [each for each in documents if each.identity.kind in PERIODIC and each.identity.year]
    others = [each for each in documents if each.identity.kind not in PERIODIC or not each.identity.year]
    span = request.span
    found = _dated(request, span, reports, others) if span else _undated(request, reports, others)
    return (each for each in found if each.documents)


def _undated(request: Request, reports: list[Document], others: list[Document]) -> Iterator[Scope]:
    wanted = _LAST_MONTH.get(request.kind or "")
    fitting = [each for each in reports if _month(each) == (wanted or 12)] or ([] if wanted else reports)
    latest: dict[object, tuple[int, int]] = {}
    for each in fitting:
        latest[_owner(each)] = max(latest.get(_owner(each), (0, 0)), _end(each))
    yield Scope([each for each in fitting if _end(each) == latest[_owner(each)]] + ([] if wanted else others))


def _dated(request: Request, span: Span, reports: list[Document], others: list[Document]) -> Iterator[Scope]:
    year, month = span.end.year, span.end.month
    closes = span.grain == "day" and (month, span.end.day) in ((3, 31), (6, 30), (9, 30), (12, 31))
    to_date = closes or span.point or span.report or (span.start.month == 1 and span.grain not in ("day", "month"))
    within = None if to_date and month == 12 else _part_of_year(span)
    own = [each for each in reports if to_date and _end(each) == (year, month)]
    same_year = [each for each in others if each.identity.year == year and each.identity.kind != "prospectus"]
    if span.report and own:
        yield Scope(own)
        return
    named = re.compile(rf"(?<![\d,.]){year}(?![\d,])" + (f".{{0,3}}(?:{within})" if within else ""))
    before = Scope([each for each in reports if _end(each) == (year - 1, 12)], named, borrowed=True)
    if own and request.has("intent"):  # a year's plan is in the report on the year before
        yield Scope(before.documents, named)
    yield Scope(own + (same_year if not within else []))
    if within:
        later = [
            each
            for each in reports
            if (not to_date or _end(each) != (year, month)) and (year, month) <= _end(each) <= (year, 12)
        ]
        yield Scope(later + same_year, re.compile(within))
    if not span.report:
        yield Scope(others, named)
    if own or (span.report and not request.has("figure")) or request.has("reason"):
        return
    following = [each for each in reports if to_date and _end(each) == (year + 1, month)]
    yield Scope(following, re.compile(f"{named.pattern}|{_EARLIER_COLUMN}"), borrowed=True)
    yield Scope([each for each in reports if _end(each)[0] > year], named, borrowed=True)
    if request.has("plan") or span.grain in ("day", "month"):  # a report tells of plans, and of events since its year
        yield before


def _part_of_year(span: Span) -> str:
    month = span.end.month
    if span.grain == "day":
        return rf"(?<!\d)0?{month}(?:月|[-/.])0?{span.end.day}(?!\d)"
    if span.grain == "month":
        return rf"(?<![\d-])0?{month}月"
    months = rf"(?<!\d){span.start.month}[-~至]{month}月"
    if span.grain == "quarter":
        return rf"(?<!前){'一二三四'[(month - 1) // 3]}季度|q{(month + 2) // 3}|{months}"
    return f"{'上' if month == 6 else '下'}半年|{months}" if span.grain == "half" else months


def _month(document: Document) -> int:
    return _LAST_MONTH[document.identity.kind or ""]


def _end(document: Document) -> tuple[int, int]:
    return document.identity.year or 0, _month(document)


def _owner(document: Document) -> object:
    return document.identity.code or document.identity.full_name or document.identity.name
