"""Words a series: every row if they are few, and otherwise where it began, ended, peaked and bottomed."""

from functools import partial
from itertools import groupby

from caiwen.agents.analyses.desk import Desk
from caiwen.agents.analyses.series.picturing import shown
from caiwen.agents.analyses.series.reading import CANDLE, Figures, Point, by_day, by_year
from caiwen.agents.analyses.series.request import Request
from caiwen.agents.formatter import cells
from caiwen.agents.work import Outcome
from caiwen.catalog.model import Term
from caiwen.catalog.words import Label
from caiwen.language.trouble import NotCovered

_MOST_LISTED = 31


def answer(request: Request, desk: Desk) -> Outcome:
    figures = (by_year if request.yearly else by_day)(request, desk)
    known = {each.name for each in figures.points if any(cell is not None for cell in each.values.values())}
    if lacking := [each for each in request.things.names if each not in known]:
        asked = figures.terms[:4]
        measures = Label("、".join(each.label("zh") for each in asked), ", ".join(each.label("en") for each in asked))
        raise NotCovered(
            f"数据中没有{'、'.join(lacking)}这段时间的{measures.zh}",
            f"the data has no {measures.en} for {', '.join(lacking)} in that period",
        )
    wording = _Wording(figures, desk)
    listed = request.yearly or (request.listed and len(figures.points) <= _MOST_LISTED)
    lines = []
    for name, group in groupby(figures.points, key=lambda each: each.name):
        points = list(group)
        first, last, count = points[0].time, points[-1].time, len(points)
        lines.append(
            desk.say(f"{name}：", f"{name}:")
            if request.yearly
            else desk.say(
                f"{name}，{first}至{last}，共{count}个交易日：",
                f"{name}, {first} to {last}, {count} trading {'day' if count == 1 else 'days'}:",
            )
        )
        lines += map(wording.row, points) if listed else wording.summary(points, candles=request.candles)
    if request.listed and not listed:
        desk.note(
            Label(
                "天数较多，只给出概况；逐日数据在查询结果中",
                "The days are many, so this is a summary; the query's rows have each",
            )
        )
    return Outcome(
        "\n".join(lines), request.things, request.span, request.recap(), partial(shown, figures, desk.language)
    )


class _Wording:
    def __init__(self, figures: Figures, desk: Desk) -> None:
        self.figures, self.desk, self.say = figures, desk, desk.say

    def row(self, point: Point) -> str:
        facts = (self._fact(term, point) for term in self.figures.terms)
        return point.time + self.say("：", ": ") + self.say("，", ", ").join(facts)

    def summary(self, points: list[Point], *, candles: bool) -> list[str]:
        prices, terms = self.figures.prices, self.figures.terms
        whole = candles and all(each in prices and all(p.values[prices[each]] for p in points) for each in CANDLE)
        if not whole:
            drawn = [each for each in terms if not candles or any(p.values[each] is not None for p in points)]
            return [self._days(each, points) if each.type == "flag" else self._course(each, points) for each in drawn]
        opened, high, low, closed = (prices[each] for each in CANDLE)
        start, end = self._figure(opened, points[0]), self._figure(closed, points[-1])
        top, bottom = self._extreme(high, points, 1), self._extreme(low, points, -1)
        lines = [
            self.say(
                f"首日开盘{start}，末日收盘{end}；最高{top}，最低{bottom}。",
                f"It opened at {start} and closed at {end}; high {top}, low {bottom}.",
            )
        ]
        if others := [each for each in terms if each not in prices.values() and each.type != "flag"]:
            facts = self.say("，", ", ").join(self._fact(each, points[-1]) for each in others)
            lines.append(self.say(f"{points[-1].time}：{facts}。", f"On {points[-1].time}: {facts}."))
        return lines + [self._days(each, points) for each in terms if each.type == "flag"]

    def _course(self, term: Term, points: list[Point]) -> str:
        known = [each for each in points if isinstance(each.values[term], int | float)]
        if not known:
            return self._fact(term, points[0]) + self.say("。", ".")
        label = term.label(self.desk.language)
        start, end = (self._dated(term, each) for each in (known[0], known[-1]))
        top, bottom = self._extreme(term, known, 1), self._extreme(term, known, -1)
        return self.say(
            f"{label}从{start}到{end}；最高{top}，最低{bottom}。",
            f"{label} went from {start} to {end}; highest {top}, lowest {bottom}.",
        )

    def _days(self, term: Term, points: list[Point]) -> str:
        days, label = [each.time for each in points if each.values[term]], term.label(self.desk.language)
        listed = self.say("、", ", ").join(days) if len(days) <= _MOST_LISTED else ""
        count = self.say(f"{label}共{len(days)}天", f"{label} on {len(days)} of the days")
        return self.say("：", ": ").join(filter(None, [count, listed])) + self.say("。", ".")

    def _extreme(self, term: Term, points: list[Point], sign: int) -> str:
        best = max(points, key=lambda each: sign * float(each.values[term] or 0))
        ties = sum(each.values[term] == best.values[term] for each in points)
        return self._dated(term, best, self.say(f"等{ties}天", f" and {ties - 1} more") if ties > 1 else "")

    def _dated(self, term: Term, point: Point, more: str = "") -> str:
        return self._figure(term, point) + self.say(f"（{point.time}{more}）", f" ({point.time}{more})")

    def _fact(self, term: Term, point: Point) -> str:
        return term.label(self.desk.language) + self.say("为", " ") + self._figure(term, point)

    def _figure(self, term: Term, point: Point) -> str:
        stored = term if term.table else None
        return cells.text(point.values[term], stored, term.unit, self.desk.style, self.desk.language, self.figures.kind)
