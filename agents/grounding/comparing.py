"""Holds a printed figure against the data's."""

import re
from typing import TYPE_CHECKING

from caiwen.agents.grounding.indicators import FAMILIES, family_of
from caiwen.agents.grounding.printed import Printed
from caiwen.agents.grounding.words import WHOLE
from caiwen.agents.look import Inquiry
from caiwen.formula import LINES, parse
from caiwen.language.reading import Output
from caiwen.language.technical.lines import is_line
from caiwen.language.time.moments import Fixed
from caiwen.pictures.writing import Amount, period

if TYPE_CHECKING:
    from caiwen.agents.grounding.scene import Scene

_SHORT = {
    "开": "开盘价",
    "今开": "开盘价",
    "高": "最高价",
    "最高": "最高价",
    "低": "最低价",
    "最低": "最低价",
    "收": "收盘价",
    "O": "开盘价",
    "H": "最高价",
    "L": "最低价",
    "C": "收盘价",
    "量": "成交量",
    "最新": "收盘价",
    "最新价": "收盘价",
    "现价": "收盘价",
    "HIGH": "最高价",
    "LOW": "最低价",
    "LAST": "收盘价",
    "K": "K值",
    "D": "D值",
    "J": "J值",
    "MACD": "MACD柱",
    "UPPER": "上轨",
    "MID": "中轨",
    "LOWER": "下轨",
    "UB": "上轨",
    "LB": "下轨",
}
_SIZES = {"wan_yuan": 1e4, "wan_money": 1e4, "wan_shares": 1e4, "fraction": 100}


def in_full(label: str) -> str:
    """A quote screen's abbreviation, as the rules know it."""
    return _SHORT.get(label.upper(), label)


def measure_of(figure: Printed, scene: "Scene") -> str:
    """The words for what the figure measures, if they are a term and nothing more."""
    for label in (figure.row, figure.column):
        words = [
            each
            for each in scene.tags(in_full(WHOLE.sub("", label).strip()))
            if not each.has("filler", "idle", "thing", "time", "refer", "kind", "be", "open", "close")
        ]
        if len(words) == 1 and scene.keys(words[0]):
            return words[0].text
    return ""


def time_of(figure: Printed, scene: "Scene") -> str:
    """A figure with no time of its own is of the last day, or of the period in the title."""
    for label in (figure.column, figure.row):
        if found := period(label):
            first, last = found
            quarter = f"{last.year}年第{last.month // 3}季度" + ("单季" if first.month > 1 else "")
            return (
                str(last)
                if first == last
                else f"{last.year}年"
                if (last - first).days > 360
                else quarter
                if 80 < (last - first).days < 100
                else label
            )
    if (
        figure.row
        and figure.column
        and not any(each.has("thing") for each in scene.tags(figure.row))
        and not re.fullmatch("金额|数值|本期|value|amount", figure.column, re.IGNORECASE)
    ):
        return ""
    if times := [each.text for each in scene.tags(figure.row) if isinstance(each.time, Fixed)]:
        return times[0]
    if re.search(r"上[一]?[年期]|去年|[期年]初|\b(?:last|previous|prior) (?:year|period)", figure.row, re.IGNORECASE):
        return ""
    if scene.days and any(is_line(each) or scene.is_daily(each) for each in scene.tags(measure_of(figure, scene))):
        return str(scene.days.last) if scene.days.last == scene.days.latest else ""
    return scene.titled.label("zh") if scene.titled else ""


def values_of(inquiry: Inquiry) -> list[tuple[Output, float]]:
    return [
        (output, cell * _SIZES.get(output.unit or "", 1))
        for task in inquiry.work.done
        if task.reading and (result := task.statements[0].result)
        for row in result.rows
        for output, cell in zip(task.reading.outputs, row, strict=True)
        if output.role == "value" and isinstance(cell, int | float)
    ]


def agrees(printed: Amount, value: float) -> bool:
    """Within the figure's rounding. With no unit to go by, any usual one will do."""
    sizes = [printed.value / printed.number] if printed.unit and printed.number else [1, 1e2, 1e3, 1e4, 1e6, 1e8, 1e9]
    sizes += [sizes[0] * 100] if printed.unit in ("万", "亿") else []  # volume is often in lots
    return any(abs(value / size - printed.number) <= 0.51 * 10**-printed.decimals for size in sizes)


def checked(figure: Printed, scene: "Scene") -> tuple[Inquiry, bool] | None:
    """The data's own figure, and whether the two agree."""
    measure, when = measure_of(figure, scene), time_of(figure, scene)
    own = [each.text for label in (figure.row, figure.column) for each in scene.tags(label) if each.has("thing")]
    name = own[0] if own else scene.security.name if scene.security else ""
    if not (measure and when and name and figure.amount):
        return None
    found = scene.look.ask(f"{name} {when} {with_periods(measure, scene)}", scene.context())
    values = values_of(found) if found.answered else []
    return (found, agrees(figure.amount, values[0][1])) if len(values) == 1 else None


def with_periods(text: str, scene: "Scene") -> str:
    """An indicator that the question names without periods has the picture's."""
    for tag in (each for each in scene.tags(text) if is_line(each) and not re.search(r"\d|[五十]", each.text)):
        family = family_of(next((each for each in parse(tag.key).walk() if each.name in LINES), parse(tag.key)))
        lines = [each for each in scene.lines if family_of(each) == family]
        periods = ",".join(f"{each:g}" for each in lines[0].arguments if isinstance(each, int | float)) if lines else ""
        if family in FAMILIES and lines and lines[0].arguments != LINES[lines[0].name]:
            named = re.sub(
                rf"(?i){family}(?!柱)|布林[线带]?|bollinger bands?", f"{family}({periods})", tag.text, count=1
            )
            text = text.replace(
                tag.text, named if named != tag.text else f"{family}({periods}) {tag.text.replace('MACD柱', '柱状线')}"
            )
        elif family not in FAMILIES and periods and re.fullmatch(rf"(?i){family}\D*", tag.text):
            text = text.replace(tag.text, "、".join(f"{family}{each.arguments[0]:g}" for each in lines))
    return text


def remark(figure: Printed, data: Inquiry, scene: "Scene") -> str:
    label = " ".join(filter(None, [figure.column, figure.row]))
    return scene.say(
        f"两者不一致：图中{label}为{figure.shown}，而数据是：{data.text}",
        f"They disagree: the picture has {figure.shown} for {label}, but the data has: {data.text}",
    )
