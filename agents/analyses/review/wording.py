"""A review in words: a line for each figure, which reads the same in a terminal and as plain text."""

import re
from dataclasses import dataclass
from math import prod

from caiwen.agents.analyses.desk import Desk
from caiwen.agents.analyses.review.figures import Company, Sheet, label_of, standing
from caiwen.agents.analyses.review.outline import Line, Section, outline, term_of
from caiwen.agents.formatter import cells
from caiwen.answer import Cell
from caiwen.catalog.words import Label
from caiwen.language.style import Style

_SCALES = {"zh": (1e8, 1e4), "en": (1e9, 1e6)}
_MOST_PLACES = 8


@dataclass
class Review:
    desk: Desk
    sections: list[Section]
    sheet: Sheet
    now: dict[Cell, Company]
    before: dict[Cell, Company]
    market: list[Company]

    def text(self) -> str:
        say, report = self.desk.say, self.sheet.report.label(self.desk.language)
        names = say("、", " and ").join(each.name for each in self.now.values())
        footings = [(self._whose(each), self._footing(each)) for each in self.now.values()]
        alike = len({said for _, said in footings}) == 1
        lines = [say(f"{names}，{report}", f"{names}, {report}")]
        lines += [footings[0][1]] if alike else [whose + said for whose, said in footings]
        told = [(each.title(self.desk.language), self._section(each)) for each in self.sections]
        lines += [line for title, section in told if section for line in ("", title, *section)]
        if empty := say("、", "; ").join(title for title, section in told if not section):
            lines += ["", say(f"数据中没有所需的报表项目，未列出：{empty}", f"Left out for lack of the items: {empty}")]
        return "\n".join(lines)

    def unit(self, line: Line) -> str | None:
        return "percent" if line.growth else self.sheet.terms[line].unit

    def _footing(self, company: Company) -> str:
        """Whom it is compared with."""
        count = sum(each.industry == company.industry and bool(each.lines) for each in self.market)
        industry = company.industry
        if not company.lines:
            said = Label("数据中没有这一期的报表。", "The data has no statements for this period.")
        elif industry is None:
            said = Label("没有行业数据，不作同行比较。", "There is no industry data, so no comparison with peers.")
        elif count < outline().fewest_peers:
            said = Label(
                f"所属行业（{industry}）只有{count}家公司有这一期的报表，太少，不作同行比较。",
                f"Too few peers to compare with: its industry ({industry}) has statements for only {count}.",
            )
        else:
            said = Label(
                f"同行：{industry}，共{count}家；排名从高到低。",
                f"Peers: {industry}, {count} companies in all. Ranks run from the highest.",
            )
        return said(self.desk.language)

    def _whose(self, company: Company) -> str:
        return company.name + self.desk.say("：", ": ") if len(self.now) > 1 else ""

    def _section(self, section: Section) -> list[str]:
        say = self.desk.say
        served = [each for each in section.lines if each in self.sheet.terms]
        told = [each for key in self.now for each in self._product(section, key)] if section.product else []
        unrecorded = []
        for line in served:
            label = label_of(line, self.sheet.terms[line], self.desk)
            if not any(line in each.lines or self._not_positive(line, each) for each in self.now.values()):
                unrecorded.append(label)
                continue
            figures = [self._whose(each) + self._figure(line, key) for key, each in self.now.items() if each.lines]
            if len(self.now) == 1:
                told.append(f"- {label}{say('：', ': ')}{figures[0]}")
            else:
                told += [f"- {label}", *(f"    {each}" for each in figures)]
            if (note := self.sheet.terms[line].note) and any(line in each.lines for each in self.now.values()):
                said = note(self.desk.language)
                self.desk.note(said if re.search(r"=| (is|are) ", said) else label + say("：", ": ") + said)
        if len(unrecorded) == len(served):
            return []
        if unrecorded:
            lacking = say("、", ", ").join(unrecorded)
            told.append(say(f"- 缺少所需项目，未列出：{lacking}", f"- Left out for lack of the items: {lacking}"))
        return told + self._caveats(section)

    def _caveats(self, section: Section) -> list[str]:
        if not section.caveat or not (term := term_of(section.caveat.lacking, self.desk.catalog)):
            return []
        whom = (each for each in self.now.values() if each.lines and not each.stored.get((term, self.sheet.report.end)))
        return ["- " + section.caveat.say(self.desk.language).format(each.name) for each in whom]

    def _figure(self, line: Line, key: Cell) -> str:
        say, company = self.desk.say, self.now[key]
        value = company.lines.get(line)
        if value is not None:
            text = self._number(value, line)
        elif cause := self._not_positive(line, company):
            text = say(f"不适用（{cause}不为正）", f"not meaningful ({cause} is not positive)")
        else:
            text = say("无记录", "not recorded")
        if (earlier := self._earlier(key).get(line)) is not None:
            when = say("，上年" if self.sheet.report.end.month == 12 else "，上年同期", ", a year earlier ")
            text += when + self._number(earlier, line)
        if value is not None and (place := standing(line, company, self.market)):
            side = Label("高于", "above") if value > place.median else Label("低于", "below")
            side = Label("等于", "at") if value == place.median else side
            middle = self._number(place.median, line)
            text += say(
                f"；{side.zh}行业中位数{middle}，排名{place.rank}/{place.out_of}",
                f"; {side.en} the industry median of {middle}, rank {place.rank} of {place.out_of}",
            )
        return text

    def _earlier(self, key: Cell) -> dict[Line, float]:
        return self.before[key].lines if key in self.before else {}

    def _not_positive(self, line: Line, company: Company) -> str:
        """The item, if any, whose sign would make the line mislead."""
        for term, end in self.sheet.bases[line]:
            if company.stored.get((term, end), 1) <= 0:
                earlier = "" if end == self.sheet.report.end else self.desk.say("上年同期", "the year-earlier ")
                return earlier + term.label(self.desk.language)
        return ""

    def _number(self, value: float, line: Line, places: int | None = None) -> str:
        unit, asked = self.unit(line), self.desk.style
        scale = next((each for each in _SCALES[self.desk.language] if abs(value) >= each), None)
        usual = Style(decimals=4 if unit == "multiple" and 0 < abs(value) < 0.1 else 2, scale=scale)
        style = asked.over(usual) if places is None else Style(decimals=places)
        written = cells.text(float(value), None, unit, style, self.desk.language, self.sheet.kind)
        return written.replace(" x", "x")

    def _product(self, section: Section, key: Cell) -> list[str]:
        """The identity for both years, and how much of the change each factor makes when they are changed in turn."""
        say, (whole, *factors) = self.desk.say, section.lines
        now, before = self.now[key].lines, self._earlier(key)
        if not now.keys() >= set(section.lines):
            return []
        names = [label_of(each, self.sheet.terms[each], self.desk) for each in section.lines]
        whose = self._whose(self.now[key])
        told = [f"- {whose}{names[0]} = {' × '.join(names[1:])}"]
        years = [(self.sheet.report.end.year, now), (self.sheet.report.end.year - 1, before)]
        complete = [(year, lines) for year, lines in years if lines.keys() >= set(section.lines)]
        told += [f"    {year}{say('年：', ': ')}{self._identity(section, lines)}" for year, lines in complete]
        if len(complete) == 2:
            stages = [
                prod((now if at < changed else before)[each] for at, each in enumerate(factors))
                for changed in range(len(factors) + 1)
            ]
            parts = say("，", ", ").join(
                f"{name} {after - earlier:+.2f}"
                for name, earlier, after in zip(names[1:], stages, stages[1:], strict=False)
            )
            change = f"{now[whole] - before[whole]:+.2f}"
            told.append(say(f"    变动{change}个百分点：{parts}", f"    Change of {change} points: {parts}"))
            self.desk.note(
                Label(
                    "各因素的影响按所列顺序连环替代", "The change is split by replacing the factors in the order listed"
                )
            )
        return told

    def _identity(self, section: Section, lines: dict[Line, float]) -> str:
        """The factors get as many decimals as it takes for them to multiply to the figure shown."""
        whole, *factors = section.lines
        shown = cells.digits(lines[whole], 2, exact=False)

        def multiplies(places: int) -> bool:
            rounded = (float(cells.digits(lines[each], places, exact=False)) for each in factors)
            return cells.digits(prod(rounded), 2, exact=False) == shown

        places = next(filter(multiplies, range(2, _MOST_PLACES)), _MOST_PLACES)
        written = (self._number(lines[each], each, places).rstrip("倍x") for each in factors)
        return f"{self._number(lines[whole], whole, 2)} = {' × '.join(written)}"
