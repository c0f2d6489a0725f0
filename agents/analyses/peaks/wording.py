"""The verdict on a hypothesis, with its numerator, its denominator and what chance alone would give."""

from collections import Counter
from statistics import fmean

from caiwen.agents.analyses.desk import Desk
from caiwen.agents.analyses.peaks.hypothesis import Hypothesis
from caiwen.agents.analyses.peaks.tally import Series
from caiwen.agents.formatter import cells
from caiwen.language.labels import unit_of
from caiwen.language.time import Span
from caiwen.language.time.span import MONTH_NAMES

_MOST_NAMED = 300


class Wording:
    def __init__(self, hypothesis: Hypothesis, periods: list[Span], desk: Desk) -> None:
        self.hypothesis, self.periods, self.desk, self.say = hypothesis, periods, desk, desk.say
        self.part, self.label = hypothesis.part, hypothesis.label
        self.when, self.year = self._name(self.part), hypothesis.year.label(desk.language)
        self.extreme = self.say("最高", "highest") if hypothesis.highest else self.say("最低", "lowest")
        self.grain = self.say("月" if self.part.grain == "month" else "季度", self.part.grain)

    def of_one(self, series: Series) -> str:
        say, own = self.say, series.values[self.part]
        holds = self.part in series.extremes
        verdict = cells.verdict(holds, self.desk.style, self.desk.language)
        extremes = say("、", ", ").join(map(self._name, series.extremes))
        tied = say("（并列）", " (a tie)") if len(series.extremes) > 1 else ""
        figure = self._number(series.values[series.extremes[0]])
        text = say(
            f"{verdict}。{series.name}{self.year}的{self.label}在{extremes}{self.extreme}{tied}，为{figure}",
            f"{verdict}. In {self.year}, {series.name}'s {self.label} was {self.extreme} "
            f"in {extremes}{tied}, at {figure}",
        )
        if not holds:
            ahead = sum(each > own if self.hypothesis.highest else each < own for each in series.values.values())
            text += say(
                f"；{self.when}为{self._number(own)}，在{len(series.values)}个{self.grain}中排第{ahead + 1}",
                f"; {self.when} had {self._number(own)}, ranking {ahead + 1} of {len(series.values)}",
            )
        return text + say("。", ".")

    def of_many(self, everyone: list[Series], tested: list[Series], fitting: list[Series]) -> str:
        say, caption = self.say, self.hypothesis.caption
        share, count, total = self._percent(len(fitting) / len(tested)), len(fitting), len(tested)
        lines = [
            say(
                f"{share}：{total}家公司中，有{count}家{self.year}的{self.label}在{self.when}{self.extreme}（范围：{caption}）。",
                f"{share}: {count} of {total} companies had their {self.extreme} {self.label} "
                f"of {self.year} in {self.when} (set: {caption}).",
            )
        ]
        if self.hypothesis.wants == "names" and fitting:
            names = say("、", ", ").join(each.name for each in fitting[:_MOST_NAMED])
            more = (
                say(f"等（只列前{_MOST_NAMED}家）", f" (the first {_MOST_NAMED} only)") if count > _MOST_NAMED else ""
            )
            lines.append(say(f"它们是：{names}{more}。", f"They are: {names}{more}."))
        lines += [self._ties(tested, fitting), self._left_out(everyone, tested, fitting)]
        lines += [self._chance(tested, fitting), self._commonest(tested)]
        return "\n".join(filter(None, lines))

    def _ties(self, tested: list[Series], fitting: list[Series]) -> str:
        alone = sum(len(each.extremes) == 1 for each in fitting)
        if alone == len(fitting):
            return self.say("- 并列：没有。", "- Ties: none.") if fitting else ""
        share, tied = self._percent(alone / len(tested)), len(fitting) - alone
        return self.say(
            f"- 并列：其中{tied}家与别的{self.grain}并列，已计入；不计并列则为{alone}家，{share}。",
            f"- Ties: {tied} tied with another {self.grain} and are counted; without them it is {alone}, or {share}.",
        )

    def _left_out(self, everyone: list[Series], tested: list[Series], fitting: list[Series]) -> str:
        if not (count := len(everyone) - len(tested)):
            return self.say(
                "- 分母：范围内的公司都有数据，全部计入。",
                "- Denominator: every company of the set has data, and counts.",
            )
        share = self._percent(len(fitting) / len(everyone))
        empty = sum(not any(each.values.values()) for each in everyone)
        reasons = [
            (empty, self.say("{}家全年没有记录", "{} with no rows all year")),
            (
                count - empty,
                self.say(
                    f"{{}}家{self.when}没有数据或各{self.grain}相同",
                    f"{{}} with no figure for {self.when} or the same in every {self.grain}",
                ),
            ),
        ]
        why = self.say("、", " and ").join(text.format(number) for number, text in reasons if number)
        return self.say(
            f"- 分母：不含{why}；按范围内全部{len(everyone)}家算则为{share}。",
            f"- Denominator: it leaves out {why}; of all {len(everyone)} in the set, the share is {share}.",
        )

    def _chance(self, tested: list[Series], fitting: list[Series]) -> str:
        """If a company's periods were shuffled, this is how often one of its extremes would land on the given one."""
        count = len(self.periods)
        even, expected = self._percent(1 / count), fmean(len(each.extremes) / len(each.values) for each in tested)
        text = self.say(f"- 纯属偶然时应为1/{count}，即{even}", f"- Chance alone would give 1/{count}, or {even}")
        if (adjusted := self._percent(expected)) != even:
            text += self.say(f"，考虑并列和缺失后为{adjusted}", f", and {adjusted} allowing for ties and gaps")
        gap = round(len(fitting) / len(tested) - expected, 9)
        side = (
            self.say("高于", "above") if gap > 0 else self.say("低于", "below") if gap else self.say("等于", "equal to")
        )
        return text + self.say(f"；实际比例{side}此数。", f"; the share found is {side} that.")

    def _commonest(self, tested: list[Series]) -> str:
        counts = Counter(period for each in tested for period in each.extremes)
        listed = self.say("，", ", ").join(
            self.say(f"{self._name(each)}{counts[each]}家", f"{self._name(each)} {counts[each]}")
            for each in self.periods
        )
        return self.say(
            f"- 各{self.grain}{self.extreme}的家数：{listed}。",
            f"- Companies at their {self.extreme}, by {self.grain}: {listed}.",
        )

    def _name(self, period: Span) -> str:
        month = period.end.month
        if period.grain == "month":
            return self.say(f"{month}月", MONTH_NAMES[month - 1])
        return self.say(f"第{'一二三四'[month // 3 - 1]}季度", f"Q{month // 3}")

    def _number(self, value: float) -> str:
        hypothesis = self.hypothesis
        return cells.text(
            value, None, unit_of(hypothesis.measure), self.desk.style, self.desk.language, hypothesis.binder.kind
        )

    def _percent(self, fraction: float) -> str:
        places = self.desk.style.decimals
        return cells.digits(100 * fraction, 2 if places is None else places, exact=False) + "%"
