"""A question about a picture, put to the rules with the picture's security, days and measure written into it."""

import re
from datetime import date
from itertools import product

from caiwen.agents.grounding.comparing import checked, measure_of, remark, time_of, with_periods
from caiwen.agents.grounding.indicators import family_of
from caiwen.agents.grounding.scene import Scene
from caiwen.agents.grounding.sources import declined, from_data
from caiwen.agents.grounding.words import CUMULATIVE, FIRST_DAY, FIRST_YEAR, LAST_DAY, LAST_YEAR, WHOLE, tidy
from caiwen.agents.look import Inquiry
from caiwen.agents.work import Finding
from caiwen.language.tags import CONTENT, Tag, first, terms_named
from caiwen.language.technical.lines import is_line
from caiwen.language.time import Span
from caiwen.language.time.moments import Spoken

_OVER_TIME = (
    "max", "min", "mean", "median", "sum", "count", "when", "change", "drawdown", "risk", "streak", "deviation",
    "spread", "correlation", "top", "nth", "by", "ever", "cross", "which", "latest", "earliest", "growth",
)  # fmt: skip
_FROM_AN_EXTREME = re.compile(
    r"(?:[从自距较]|相对|距离)最?[高低][点价].*[涨跌]|\b(?:from|off|since) +(?:the )?(?:peak|trough|high|low|top"
    r"|bottom)",
    re.IGNORECASE,
)
_CANDLES = re.compile(r"K线|[日周月]K|蜡烛|最高|今开|高:? ?\d|\b(?:candle|high|open|H:? ?\d)", re.IGNORECASE)
_OF_AMOUNTS = re.compile("最[多少]|heav|light|most|fewest", re.IGNORECASE)
_COUNTS = {2: "two", 3: "three", 4: "four", 5: "five", 10: "ten"}
_OF_A_PERIOD = re.compile("涨|跌|振幅|最[高低]价")


def from_rules(scene: Scene) -> Finding:
    text = with_periods(scene.asked.text, scene)
    text = re.sub(r"(?i)\b(?:its|it)\b(?!')|^[它其]", "", text)
    text, used = _with_measure(tidy(text), scene)
    if _FROM_AN_EXTREME.search(text):
        return declined(
            scene, "规则算不了从一个高点或低点起的涨跌", "the rules cannot reckon a move from a high or a low"
        )
    tags = scene.tags(LAST_DAY.sub(" ", text))
    measured = [each for each in tags if scene.keys(each) or is_line(each)]
    daily = any(map(scene.is_daily, measured)) or (not measured and bool(scene.days) and not _names_a_year(text, tags))
    if daily and scene.coarse:
        return declined(scene, "图不是日线，而数据只按日计算", "the chart's bars are not days, and the data is daily")
    if WHOLE.search(text) and _is_one_days_value(text, scene):
        return declined(
            scene,
            "看不出问的是这段时间里哪一天的值，还是最高、最低或平均值",
            "I cannot tell whether one day's value is meant, or the period's highest, lowest or mean",
        )
    if daily and scene.days:
        ends = product(
            dict.fromkeys([scene.days.first, scene.days.earliest]), dict.fromkeys([scene.days.last, scene.days.latest])
        )
        questions = list(dict.fromkeys(_by_day(text, scene, *each) for each in ends))
    elif daily and not any(each.has("time") and scene.when(each) for each in tags):
        return declined(
            scene,
            "没有从图中读到带年份的日期，请在问题里写明",
            "I read no date with a year in the picture; please put one in the question",
        )
    elif not daily and not scene.span and first(tags, *_OVER_TIME) and not first(tags, "time"):
        return declined(
            scene,
            "没有从图中读到年份，请在问题里写明",
            "I read no years in the picture; please put them in the question",
        )
    else:
        questions = [_by_report(text, scene)]
    found, *others = (_ask(each, scene) for each in questions)
    if not found.answered:
        return Finding(found.work.refusal(scene.look.language) if found.work.refusal else found.text, "declined")
    if any(_substance(each) != _substance(found) for each in others):
        return uncertain(scene)
    scene.look.use(found)
    remarks = _disagreements(found, measured, scene)
    # A last day's quote bears on an answer about the whole period, but is not the figure that was asked for.
    days = scene.days if daily else None
    aside = days and days.first < days.last and found.text.count(str(days.last)) == found.text.count(str(days.first))
    answer = from_data(scene, found.text, *([] if aside else remarks), daily=daily, used=used)
    answer.assumptions += remarks if aside else []
    return answer


def uncertain(scene: Scene) -> Finding:
    days = scene.days
    assert days
    return declined(
        scene,
        f"答案取决于图的起止日期，而横轴没有标出两端（起于{days.earliest}至{days.first}，"
        f"止于{days.last}至{days.latest}）；请在问题里写明日期",
        f"the answer depends on the chart's ends, which its axis does not label (it starts {days.earliest} to "
        f"{days.first}, and ends {days.last} to {days.latest}); please name the days",
    )


def _ask(question: str, scene: Scene) -> Inquiry:
    assert scene.security
    tags = scene.tags(question)
    named = (
        first(tags, "thing")
        and not first(tags, "than", "correlation")
        or any(scene.security.value == each.value for tag in tags if tag.has("thing") for each in tag.meanings)
    )
    question = question if named else f"{scene.security.name} {question}"
    if verb := re.match(
        r"(?i)(?:is|was|were|are|did|does|has|had) ", scene.asked.text
    ):  # it asks yes or no only in front
        question = verb[0] + question.replace(verb[0], "", 1)
    return scene.look.ask(question, scene.context())


def _is_one_days_value(text: str, scene: Scene) -> bool:
    """Nothing in it says what to do with a line over many days, so the rules would give only the last."""
    tags = scene.tags(WHOLE.sub(" ", text))
    bare = all(is_line(each) or each.has("filler", "ask", "be", "stop", "comma", "thing") for each in tags)
    return bare and any(map(is_line, tags))


def _names_a_year(text: str, tags: list[Tag]) -> bool:
    return bool(first(tags, "unit.year") or LAST_YEAR.search(text))


def _with_measure(text: str, scene: Scene) -> tuple[str, str]:
    """A cross is of the one pair of lines that is drawn, and "it" rose or peaked in what the picture charts."""
    tags = scene.tags(WHOLE.sub(" ", text))
    if (cross := first(tags, "cross")) and not any(map(is_line, tags)):
        averages = [f"MA{each.arguments[0]:g}" for each in scene.lines if each.name == "MA"]
        panes = [each for each in ("MACD", "KDJ") if each in map(family_of, scene.lines)]
        pair = (
            with_periods(panes[0], scene)
            if len(panes) == 1
            else "和".join(averages[:2])
            if not panes and len(averages) > 1
            else ""
        )
        return (text.replace(cross.text, f" {pair} {cross.text}", 1), pair.replace("和", "/")) if pair else (text, "")
    if any(each.may(*CONTENT) or each.has("formula", "count", "drawdown", "risk", "cross") for each in tags):
        return text, ""
    if word := first(tags, "max", "min", "change", "growth", "mean", "sum"):
        measure = (
            scene.main_measure if not scene.days else "" if word.has("change") else scene.say("收盘价", "closing price")
        )
        if scene.days and not first(tags, "change") and _OF_AMOUNTS.search(word.text):
            return text, ""  # a price is high or low; what is "most" or "heaviest" is something else
        if scene.days and word.has("max", "min") and not first(tags, "change") and _CANDLES.search(scene.text):
            measure = scene.say("最高价", "high price") if word.has("max") else scene.say("最低价", "low price")
        if measure:
            leads = word.text.isascii() and not word.has("change")
            return text.replace(
                word.text, f" {word.text} {measure} " if leads else f" {measure} {word.text}", 1
            ), measure
    return text, ""


def _dated(text: str, scene: Scene) -> str:
    """Times without a year get the picture's."""
    for tag in scene.tags(text):
        if tag.has("time") and not re.search(r"\d{4}", tag.text) and (span := scene.when(tag)):
            if (
                scene.days
                and span.grain != "day"
                and scene.days.exact
                and span.start <= scene.days.last
                and scene.days.first <= span.end
            ):
                span = Span(max(span.start, scene.days.first), min(span.end, scene.days.last), "range")
            text = text.replace(tag.text, f" {span.label('zh')} ", 1)
    return text


def _by_day(text: str, scene: Scene, start: date, end: date) -> str:
    whole = f" {start}至{end} "
    text, spanned = WHOLE.subn(" ", text)
    if CUMULATIVE.search(text) and not FIRST_DAY.search(text) and not first(scene.tags(LAST_DAY.sub("", text)), "time"):
        # What has built up by the last day is not that day's own, and returns build up by compounding, not by a sum.
        text, spanned = re.sub("累[计积](?=[上下]?[涨跌]|收益)", "", LAST_DAY.sub(" ", text)), True
    text = _dated(FIRST_DAY.sub(f" {start} ", LAST_DAY.sub(f" {end} ", text)), scene)
    tags = scene.tags(text)
    if any(each.has("time") and scene.when(each) for each in tags):
        return tidy(text)
    if first(tags, "time"):  # "the last five days" are the picture's
        return tidy(f"今天是{end}, {text}")
    terms = [term for each in tags for term in terms_named(each, scene.catalog)]
    over = first(tags, *_OVER_TIME) or any(each.type == "flag" or _OF_A_PERIOD.search(each.label.zh) for each in terms)
    return tidy((whole if spanned or over else f" {end} ") + text)


def _by_report(text: str, scene: Scene) -> str:
    text, span = WHOLE.sub(" ", text), scene.reports or scene.span
    if not span:
        return tidy(text)
    if count := _COUNTS.get(len(scene.periods)):  # a five-year sum, over five bars, is of those
        text = re.sub(rf"(?i)\b(?:{count}|{len(scene.periods)})[ -]year (?=sum|total|average|mean)", "", text)
    start, end = f" {span.start.year}年 ", f" {span.end.year}年 "
    text = FIRST_YEAR.sub(start, LAST_YEAR.sub(end, text))
    tags = scene.tags(text := _dated(text, scene))
    for each in tags:
        if isinstance(each.time, Spoken) and not each.time.offset and span.start.year == span.end.year:
            text = text.replace(each.text, end)
    timeless = all(
        table.shape in ("profile", "spell", "list", "reference")
        for each in tags
        for term in terms_named(each, scene.catalog)
        for table in scene.catalog.tables_of(term)
    )
    if first(scene.tags(text), "time") or timeless:
        return tidy(text)
    if span.start.year == span.end.year:
        return tidy(f"{span.label('zh') if span.grain != 'range' else end} {text}")
    if all((last - start).days > 360 for start, last in scene.periods):  # "when" is one of the years that are drawn
        text = re.sub("什么时候|何时", "哪一年", re.sub(r"(?i)^[ ,]*when\b", "in which year", text))
    return tidy(f"{span.start.year}年到{span.end.year}年 {text}")


def _substance(inquiry: Inquiry) -> list[object]:
    """Its rows, without the range that it was asked for."""
    return [each.result.rows if each.result else None for task in inquiry.work.done for each in task.statements]


def _disagreements(found: Inquiry, measured: list[Tag], scene: Scene) -> list[str]:
    """Printed figures of the same measure and time that the data does not bear out."""
    keys = {key for each in measured for key in scene.keys(each)}
    remarks = []
    for figure in scene.printed:
        measure = measure_of(figure, scene)
        if measure and any(keys & scene.keys(each) for each in scene.tags(measure)):
            time = time_of(figure, scene).removesuffix("年")
            if time and time in found.text and (result := checked(figure, scene)) and not result[1]:
                remarks.append(remark(figure, result[0], scene))
    return remarks[:3]
