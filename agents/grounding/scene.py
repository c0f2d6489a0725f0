"""What a picture is of, in the database's terms: its security, days, indicators and measures."""

import re
from contextlib import suppress
from datetime import date
from functools import cached_property
from itertools import pairwise

from caiwen.agents.grounding.days import days_of
from caiwen.agents.grounding.ends import Days
from caiwen.agents.grounding.indicators import lines_drawn
from caiwen.agents.grounding.pinning import pinned
from caiwen.agents.grounding.printed import Printed, printed_in, runs_on
from caiwen.agents.grounding.securities import securities_of, tags_of
from caiwen.agents.grounding.words import asked_of
from caiwen.agents.look import Look
from caiwen.catalog.model import Meaning
from caiwen.language.context import Context, Things
from caiwen.language.parsing.timing import resolve
from caiwen.language.tags import Tag, terms_named
from caiwen.language.technical.lines import is_line
from caiwen.language.time import Span
from caiwen.language.time.moments import Fixed, Moment, Needs
from caiwen.language.trouble import Trouble
from caiwen.pictures.writing import period

_MOST_LINES = 60
_YEARS = re.compile(r"(?<!\d)((?:19|20)\d\d)年? ?(?:[-~–—至到]|to) ?((?:19|20)\d\d)(?![\d/-])")
_COARSE = r"周K|周线|月K|月线|\d+ ?分钟|分时|\b(?:weekly|monthly|intraday|hourly|\d+ ?min)"
_DAILY = r"日K|日线|\b(?:daily|day|1D)\b"


def _lacks_year(tag: Tag) -> bool:
    return isinstance(tag.time, Moment) and tag.time.needs() == Needs.YEAR


class Scene:
    def __init__(self, look: Look) -> None:
        self.look, self.sight, self.say = look, look.sight, look.say
        self.index, self.catalog = look.resources.index, look.resources.catalog
        self.asked = asked_of(look.question)
        self.securities = securities_of(look)
        self.security: Meaning | None = self.securities.chosen
        self.lines, self.families = lines_drawn(self.sight)
        self.text = "\n".join(self.sight.lines)
        self.title = self.sight.title or next(iter(self.sight.lines), "")
        self._tags: dict[str, list[Tag]] = {}

    def tags(self, text: str) -> list[Tag]:
        if text not in self._tags:
            self._tags[text] = tags_of(text, self.index)
        return self._tags[text]

    def listed(self, items: list[str]) -> str:
        return self.say("、", ", ").join(items)

    def keys(self, tag: Tag) -> set[str]:
        """What a word measures, whichever table has it."""
        if is_line(tag):
            return {tag.key}
        return {each.label.zh for each in terms_named(tag, self.catalog) if each.type == "number"}

    def is_daily(self, tag: Tag) -> bool:
        tables = (table for term in terms_named(tag, self.catalog) for table in self.catalog.tables_of(term))
        return any(each.shape == "daily" for each in tables)

    @cached_property
    def measures(self) -> list[Tag]:
        """Those that the picture names, other than indicators, the title's first."""
        texts = [self.title, *self.sight.measures, *self.sight.lines[:_MOST_LINES]]
        texts += [" ".join(each) for each in pairwise(self.sight.lines[:_MOST_LINES]) if runs_on(*each)]
        found: list[Tag] = []
        for each in (each for text in texts for each in self.tags(text) if not is_line(each)):
            if self.keys(each) and not any(self.keys(each) & self.keys(other) for other in found):
                found.append(each)
        return found

    @cached_property
    def main_measure(self) -> str:
        """The one that an unnamed figure must be of: the title's, or else the only one."""
        titled = [each for each in self.tags(self.title) if self.keys(each) and not is_line(each)]
        found = titled or self._legend
        twice = [each for each in found if self.text.count(each.text) > 1]  # as a tab, and in the legend
        headed = [each for each in found if re.search(rf"{re.escape(each.text)} ?\([^()]+\)(?!  [\d?-])", self.text)]
        return next((each[0].text for each in (found, twice, headed) if len(each) == 1), "")

    @cached_property
    def _legend(self) -> list[Tag]:
        """The measures that no table names. Beside yearly bars, a quote's are not among them."""
        cells = {cell.lower() for table in self.sight.tables for row in table for cell in row}
        found = [each for each in self.measures if not any(each.text.lower() in cell for cell in cells)]
        return [each for each in found if not (self.periods and self.is_daily(each))]

    @cached_property
    def printed(self) -> list[Printed]:
        return printed_in(self.sight, self.main_measure, [each.text for each in self._legend])

    @cached_property
    def periods(self) -> list[tuple[date, date]]:
        """The years or quarters that its tables or bars are of."""
        labels = [
            cell for table in self.sight.tables for row in table for cell in (row if row is table[0] else row[:1])
        ]
        labels += [each.period for each in self.sight.figures]
        for line in self.sight.lines:
            pieces = line.split("  ")
            labels += pieces if sum(bool(period(each)) for each in pieces) > max(1, len(pieces) - 3) else []
        named = {each for label in labels if (each := period(label))}
        months = {last for first, last in named if 26 < (last - first).days < 31}
        if len(months) > 1 and all(each.month == 12 for each in months):
            named |= {(each, each) for each in months}  # "Dec 2020" beside "Dec 2021" is the year that ended then
        found = {
            (first, last)
            for first, last in named
            if (last - first).days > 40 or (first == last and (last.month, last.day) == (12, 31))
        }
        found = {(date(last.year, 1, 1), last) if first == last else (first, last) for first, last in found}
        if len(found) < 2 and (match := _YEARS.search(self.text)):
            found = {(date(year, 1, 1), date(year, 12, 31)) for year in range(int(match[1]), int(match[2]) + 1)}
        return sorted(found)

    @cached_property
    def titled(self) -> Span | None:
        """The one period that the top of the picture names."""
        for text in [self.title, *self.sight.lines[:4]]:
            spans = {each.time.span for each in self.tags(text) if isinstance(each.time, Fixed)}
            if len(spans) == 1 and date.min < (span := spans.pop()).start and span.end < date.max:
                return span
        return None

    @cached_property
    def days(self) -> Days | None:
        """Of a chart or a table of daily figures."""
        kinds = self.catalog.kinds
        kind = kinds[self.security.target] if self.security else next(iter(kinds.values()), None)
        priced = (
            self.families
            or any(map(self.is_daily, self.measures))
            or re.search("K线|蜡烛|走势|行情|candle|price", self.text, re.IGNORECASE)
        )
        named = (self.titled.start, self.titled.end) if self.titled and priced else None
        if self.titled and self.titled.grain == "year" and not self.sight.axis:
            named = None  # it may only be the year of days that were not read
        rows = sorted(
            {
                each[0]
                for table in self.sight.tables
                for row in table
                if row and (each := period(row[0])) and each[0] == each[1]
            }
        )
        found = days_of(self.sight, kind.trading_days if kind else (), named)
        if len(rows) > 1 and priced and not (self.sight.axis and found):
            return Days(rows[0], rows[-1], rows[0], rows[-1])
        if (
            found
            and found.source == "axis"
            and kind
            and (not found.exact or self.sight.axis and self.sight.axis.skewed)
        ):
            found = pinned(found, kind.trading_days, self)
        return None if not priced and self.periods else found

    @property
    def coarse(self) -> bool:
        """Its bars are weeks, months or minutes."""
        named = {each.lower() for each in re.findall(_COARSE, self.text, re.IGNORECASE)}  # several are tabs
        return len(named) == 1 and not re.search(_DAILY, self.text, re.IGNORECASE)

    @property
    def reports(self) -> Span | None:
        if self.periods:
            return Span(self.periods[0][0], self.periods[-1][1], "range" if len(self.periods) > 1 else "year")
        return self.titled

    @property
    def span(self) -> Span | None:
        return Span(self.days.first, self.days.last, "range") if self.days else self.reports

    def context(self, thing: Meaning | None = None) -> Context:
        """A conversation that has the picture's security in hand."""
        kept = self.look.work.context
        context = Context(
            language=kept.language, style=kept.style, today=kept.today, standing_versions=kept.standing_versions
        )
        if thing := thing or self.security:
            context.things, context.named = [Things(kind=thing.target, keys=[thing.value], names=[thing.name])], True
        return context

    def when(self, tag: Tag) -> Span | None:
        """A time of the question. One without a year is put in the picture's."""
        if isinstance(tag.time, Fixed):
            return tag.time.span
        kinds, span, found = self.catalog.kinds, self.span, []
        if not span or not kinds or not _lacks_year(tag):
            return None
        for year in range(span.end.year, span.start.year - 1, -1):
            with suppress(Trouble):
                anchor = Context(anchor=Span(date(year, 1, 1), date(year, 12, 31), "year"))
                found.append(resolve(tag, next(iter(kinds.values())), anchor, self.look.resources.today))
        inside = [each for each in found if each.start <= span.end and span.start <= each.end]
        return None if len(inside) > 1 else next(iter(inside or found), None)

    @property
    def named(self) -> str:
        """The security as the picture writes it, and as the database does if that differs."""
        written, name = self.securities.written, self.security.name if self.security else ""
        if len(self.securities.found) > 1:
            return self.securities.spelt(self.security) if self.security else ""
        return written if name in written else self.say(f"{name}，图中写作{written}", f"{written}, {name}")
