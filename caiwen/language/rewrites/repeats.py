"""One question asked for each of several times, windows or versions."""

import re
from collections.abc import Callable
from datetime import date
from itertools import pairwise

from caiwen.language import periods
from caiwen.language.clauses import Clause
from caiwen.language.parsing.timing import resolve
from caiwen.language.rewrites.rewriter import Rewriter, time_tag
from caiwen.language.tags import Tag, first, without
from caiwen.language.time import Moment, Window
from caiwen.language.time.moments import Spoken
from caiwen.language.time.span import period_of
from caiwen.language.trouble import misplaced


class Repeats(Rewriter):
    def alternatives(self) -> list[Clause] | None:
        """ "In 2019 and 2020" and "how many rose and fell" ask once for each."""
        tags = self.tags
        compares = first(tags, "entry", "change", "arithmetic.difference", "arithmetic.higher", "more")
        filters = first(tags, "kind", "count.things", "which") and first(
            tags, "compare", "bound", "growth", "change", "sign"
        )
        flags = [term for each in tags for term in self._terms(each)[:1] if term.type == "flag" and not term.version]
        rivals = len(flags) == 2 and flags[0].columns == flags[1].columns and flags[0] is not flags[1]
        rivals = rivals and not any(each.key in ("都", "均", "同时", "both") for each in self.clause.tags)
        counts = first(tags, "count") and (first(tags, "each", "noun") or rivals)
        versions = self._rival_versions()
        each_of = next((word for word, time in pairwise(tags) if word.key == "each" and time.time), None)
        sorts: list[tuple[Callable[[Tag], bool], object]] = [
            (
                lambda tag: (
                    isinstance(tag.time, Moment)
                    and not (tag.time == Spoken("day") and first(tags[: tags.index(tag)], "time"))
                ),
                (not compares or first(tags, "growth"))
                and not first(tags, "growth.compound")
                and not filters
                and (each_of or not first(tags, "sum", "mean"))
                and not first(tags, "streak"),
            ),
            (lambda tag: isinstance(tag.time, Window), not compares),
            (lambda tag: tag.has("max", "min"), True),
            (lambda tag: tag.has("nth"), True),
            (self._is_a_peak, first(tags, "when") and not first(tags, "by", "compare", "arithmetic")),
            (lambda tag: tag.has("kind"), first(tags, "thing", "refer.it", "count") or self.context.named),
            (lambda tag: tag in versions, True),
            (self._is_countable, counts or (first(tags, "each") and first(tags, "arithmetic.share", "term"))),
        ]
        for fits, wanted in sorts:
            if wanted and (run := _run(tags, fits, "or" if first(tags, "whether", "be") else "and")):
                start, end = tags.index(run[0]), tags.index(run[-1])
                said = [tag for tag in tags if tag.key in ("分别", "respectively", "各") or tag.has("than")]
                said += [each_of] if each_of and run[0].time else []
                return self._side_by_side(*(without([*tags[:start], tag, *tags[end + 1 :]], *said) for tag in run))
        return None

    def _is_a_peak(self, tag: Tag) -> bool:
        """A period's high and its low each have a day. Those of a drawdown are other days."""
        if not any(term.over in ("max", "min") for term in self._terms(tag)):
            return False
        if tag.text.endswith(("点", "point")) and re.search("回撤|高点|drawdown|trough", self.context.request):
            raise misplaced(tag.text)
        return True

    def _is_countable(self, tag: Tag) -> bool:
        return tag.has("noun", "value") or any(term.type == "flag" and not term.version for term in self._terms(tag))

    def each_period(self) -> list[Clause] | None:
        """A reported figure over several years, or for each quarter, is given report by report."""
        tags = self.tags
        terms = [term for each in tags for term in self._terms(each)[:1] if not term.version]
        tables = [table for term in terms for table in self.catalog.tables_of(term)]
        reported = tables and tables[0].shape in ("period", "list")
        if not reported or first(
            tags,
            "sum",
            "mean",
            "max",
            "min",
            "which",
            "change",
            "whether",
            "compare",
            "count.things",
            "growth.compound",
        ):
            return None
        times = [each for each in tags if isinstance(each.time, Moment)]
        windows = [each for each in tags if isinstance(each.time, Window) and each.time.key[-1] == "y"]
        ends = self._report_ends(tables[0].periods, times, windows)
        if len(ends) < 2:
            return None
        rest = without(tags, *times, *windows, *(each for each in tags if each.has("by", "each", "unit")))
        if first(tags, "by.quarter") and all(term.over == "ytd" for term in terms) and not first(tags, "quarterly"):
            rest = rest if first(tags, "trailing") else [Tag("单季度", "quarterly"), *rest]
        yearly = all(end.month == 12 for end in ends)
        return self._side_by_side(*([time_tag(period_of(end, "year" if yearly else "quarter")), *rest] for end in ends))

    def _report_ends(self, ends: tuple[date, ...], times: list[Tag], windows: list[Tag]) -> list[date]:
        main = next(iter(self.catalog.kinds.values()))
        span = resolve(times[0], main, self.context, self.today) if times else self.context.period
        year_ends = [end for end in ends if end.month == 12]
        if windows and isinstance(window := windows[0].time, Window):
            return [end for end in year_ends if end <= (span.end if times and span else self.today)][
                -int(window.key[:-1]) :
            ]
        if first(self.tags, "by.year") and not periods.years_of(span):
            return year_ends
        within_a_year = times and span and span.grain == "range" and span.start.year == span.end.year
        if span and (first(self.tags, "by.quarter") or within_a_year or (first(self.tags, "each") and len(times) > 1)):
            return [end for end in ends if span.start <= end <= span.end]
        return [year.end for year in periods.years_of(span)] if times else []


def _run(tags: list[Tag], fits: Callable[[Tag], bool], also: str) -> list[Tag]:
    """The first two or more tags of a sort that stand joined by "and"."""
    run: list[Tag] = []
    joined = False
    for tag in tags:
        if tag.has("and", "comma", also) and run:
            joined = True
        elif fits(tag) and (joined or len(run) < 2):
            run, joined = [*run, tag] if joined else [tag], False
        elif len(run) > 1:
            break
        else:
            run, joined = [], False
    return run if len(run) > 1 else []
