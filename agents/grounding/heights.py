"""Which line is highest: what eyes judge worst, and the data settles."""

import re
from datetime import date

from caiwen.agents.grounding.comparing import values_of, with_periods
from caiwen.agents.grounding.indicators import family_of, spelt
from caiwen.agents.grounding.querying import uncertain
from caiwen.agents.grounding.scene import Scene
from caiwen.agents.grounding.sources import declined, from_data, from_picture, not_applicable
from caiwen.agents.grounding.words import FIRST_DAY, LAST_DAY
from caiwen.agents.look import Inquiry
from caiwen.agents.work import Finding
from caiwen.formula import parse
from caiwen.language.tags import first
from caiwen.language.technical.lines import is_line

_AVERAGES = r"(?:移动平)?均线|\bmoving[ -]averages?(?: lines?)?|\bMAs?\b(?! ?[(\d])|\baverages\b"
_LINES = (
    r"[两三四五几\d]条|条|曲?线|指标|位置|位于|处[于在]|排在|数值|值|\b(?:lines?|curves?|indicators?|panes?|panels?"
    r"|values?|sits?|lies|ends?(?: up)?|ended|finish(?:es|ed)?"
    r"|riding|running|trading|positioned|position|two|three|four|drawn)\b"
)
_TOP = r"最[上顶][面方边部]|在上[面方]|领先|\b(?:leads|on top|at the top|top-?most|uppermost)\b"
_BOTTOM = r"最[下底][面方边部]|在下[面方]|\b(?:at the bottom|bottom-?most|lowermost)\b"
_READ = (
    "filler", "comma", "stop", "open", "close", "be", "with", "ask", "and", "or", "among", "which", "max", "min",
    "more", "time", "few", "refer", "between", "all", "ascending", "descending",
)  # fmt: skip
_ON_PRICES = ("MA", "EMA", "BOLL", "PBX")


def highest_line(scene: Scene) -> Finding | None:
    text = re.sub(r"\bMA (?:line|curve)s?", "moving average", scene.asked.text)
    text = re.sub("是几日(?:均?线)?的?", "是哪条", text)
    text = (
        re.sub("位置|数值|[处收][于在]|那一?[条根]|收盘时|最[后终](?![的那一]|个|[天日根])", " ", text)
        if "线" in text
        else text
    )
    opening = FIRST_DAY.search(text)
    text = re.sub(_BOTTOM, " 最低 ", re.sub(_TOP, " 最高 ", FIRST_DAY.sub(" ", LAST_DAY.sub(" ", text))))
    named = [
        each for each in scene.tags(text) if is_line(each) and not re.fullmatch(_AVERAGES, each.text, re.IGNORECASE)
    ]
    for each in named:
        text = text.replace(each.text, " ")
    text, averages = re.subn(_AVERAGES, " ", text, flags=re.IGNORECASE)
    text, letters = re.subn(r"(?<![A-Za-z])[KDJ](?![A-Za-z])", " ", text)
    text, spoken = re.subn(_LINES, " ", text, flags=re.IGNORECASE)
    tags = [each for each in scene.tags(text) if not each.has("thing")]
    order = first(tags, "max", "min", "more", "ascending", "descending")
    if not order or not first(tags, "which", "ascending", "descending") or not all(each.has(*_READ) for each in tags):
        return None
    if not (averages or spoken or letters or len(named) > 1):
        return None
    if len(named) > 1 and not any(
        each.detail.partition(":")[2] for each in named[:1] if len({one.key for one in named}) == 1
    ):
        words = {
            (parse(each.key).name if not re.search(r"\d", each.text) else each.text): with_periods(
                each.text + ("柱" if each.text.upper() == "MACD" else ""), scene
            )
            for each in named
        }
    else:
        families = {family_of(parse(each.key)) for each in named} or (
            {"KDJ"} if letters else {"MA", "EMA"} if averages else set()
        )
        lines = [each for each in scene.lines if not families or family_of(each) in families]
        lines = lines if families else [each for each in lines if family_of(each) in _ON_PRICES] or lines
        lines = [each for each in lines if each.name != "MACD"]  # it is drawn as bars
        if len({family_of(each) in _ON_PRICES or family_of(each) for each in lines}) > 1:
            return declined(
                scene,
                "图中有几个窗格，请说明比较哪个指标的线",
                "the chart has several panes; please say which indicator's lines",
            )
        words = {spelt(each) if len(each.arguments) == 1 else each.name: spelt(each) for each in lines}
    if len(words) < 2:
        return (
            not_applicable(scene, "图中没有标出两条可比的线", "the picture does not name two such lines")
            if averages
            else None
        )
    time, low = first(tags, "time"), order.has("min", "more.<", "ascending")
    span = scene.when(time) if time else None
    if time and not (span and span.grain == "day"):
        return None
    days = scene.days
    ends = [] if not days else [days.first, days.earliest] if opening else [days.last, days.latest]
    found = _by_data(words, [span.end] if span else ends, scene, low=low) if scene.security else None
    if (found and found.status == "answered") or time or opening:
        return found
    return _by_legend(list(words), scene, low=low) or found


def _said(ranking: list[tuple[str, float]], when: str, scene: Scene, *, low: bool) -> str:
    figures = scene.say("，", ", ").join(f"{name} {round(value, 3):g}" for name, value in ranking)
    word = scene.say("最低", "lowest") if low else scene.say("最高", "highest")
    best = scene.listed([name for name, value in ranking if value == ranking[0][1]])
    return scene.say(f"{best}{word}。{when}的值：{figures}。", f"{best} is {word}. {when}: {figures}.")


def _by_data(words: dict[str, str], days: list[date], scene: Scene, *, low: bool) -> Finding | None:
    if not days:
        return None
    asked = [_ask(words, day, scene) for day in dict.fromkeys(days)]
    values = [[value for _, value in values_of(each)] for each in asked]
    if any(len(each) != len(words) for each in values):
        return declined(scene, f"数据中没有这些线在{days[0]}的值", f"the data lacks these lines' values on {days[0]}")
    rankings = [sorted(zip(words, each, strict=True), key=lambda pair: pair[1], reverse=not low) for each in values]
    if len({each[0][0] for each in rankings}) > 1:
        return uncertain(scene)
    scene.look.use(asked[0])
    return from_data(
        scene, _said(rankings[0], str(days[0]), scene, low=low), daily=True, used=scene.listed(list(words))
    )


def _ask(words: dict[str, str], day: date, scene: Scene) -> Inquiry:
    assert scene.security
    return scene.look.ask(f"{scene.security.name} {day} {'、'.join(words.values())}", scene.context())


def _by_legend(names: list[str], scene: Scene, *, low: bool) -> Finding | None:
    printed = [(re.sub(r"\W", "", each.row.upper()), each.amount) for each in scene.printed if each.table is None]
    values = [[read.value for label, read in printed if read and label == name.upper()] for name in names]
    if any(len(each) != 1 for each in values):
        return None
    ranking = sorted(
        ((name, each[0]) for name, each in zip(names, values, strict=True)), key=lambda pair: pair[1], reverse=not low
    )
    return from_picture(scene, _said(ranking, scene.say("图例", "In the legend"), scene, low=low))
