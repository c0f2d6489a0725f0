"""Which line is highest: what eyes judge worst, and the data settles."""

import re

from caiwen.agents.grounding.comparing import values_of, with_periods
from caiwen.agents.grounding.indicators import family_of, spelt
from caiwen.agents.grounding.querying import uncertain
from caiwen.agents.grounding.scene import Scene
from caiwen.agents.grounding.sources import declined, from_data, not_applicable
from caiwen.agents.grounding.words import FIRST_DAY, LAST_DAY
from caiwen.agents.work import Finding
from caiwen.formula import parse
from caiwen.language.tags import first
from caiwen.language.technical.lines import is_line

_AVERAGES = r"(?:移动平)?均线|\bmoving[ -]averages?(?: lines?)?|\bMAs?\b(?! ?[(\d])|\baverages\b"
_LINES = (
    r"[两三四五几\d]条|条|曲?线|指标|位置|位于|处[于在]|排在|数值|值|\b(?:lines?|curves?|indicators?|panes?|panels?"
    r"|values?|sits?|lies|positioned|position|two|three|four|drawn)\b"
)
_TOP = r"最[上顶][面方边部]|在上[面方]|\b(?:on top|at the top|top-?most|uppermost)\b"
_BOTTOM = r"最[下底][面方边部]|在下[面方]|\b(?:at the bottom|bottom-?most|lowermost)\b"
_READ = (
    "filler",
    "comma",
    "stop",
    "open",
    "close",
    "be",
    "with",
    "ask",
    "and",
    "or",
    "among",
    "which",
    "max",
    "min",
    "more",
    "time",
    "few",
    "refer",
    "between",
    "all",
    "ascending",
    "descending",
)
_ON_PRICES = ("MA", "EMA", "BOLL", "PBX")


def highest_line(scene: Scene) -> Finding | None:
    text = scene.asked.text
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
    time = first(tags, "time")
    span, days = scene.when(time) if time else None, scene.days
    if (time and not (span and span.grain == "day")) or not (span or days):
        return None
    dates = (
        [span.end]
        if span
        else [days.first, days.earliest]
        if opening and days
        else [days.last, days.latest]
        if days
        else []
    )
    low = order.has("min", "more.<", "ascending")
    rankings = [_ranked(words, str(day), scene, low=low, use=not at) for at, day in enumerate(dict.fromkeys(dates))]
    if not all(rankings):
        return declined(scene, f"数据中没有这些线在{dates[0]}的值", f"the data lacks these lines' values on {dates[0]}")
    if len({each[0][0] for each in rankings}) > 1:
        return uncertain(scene)
    figures = scene.say("，", ", ").join(f"{name} {value:.3f}" for name, value in rankings[0])
    word = scene.say("最低", "lowest") if low else scene.say("最高", "highest")
    best = rankings[0][0][0]
    said = scene.say(f"{best}{word}（{dates[0]}：{figures}）。", f"{best} is {word} ({dates[0]}: {figures}).")
    return from_data(scene, said, daily=True, used=scene.listed(list(words)))


def _ranked(words: dict[str, str], day: str, scene: Scene, *, low: bool, use: bool) -> list[tuple[str, float]]:
    assert scene.security
    found = scene.look.ask(f"{scene.security.name} {day} {'、'.join(words.values())}", scene.context())
    values = [value for _, value in values_of(found)] if found.answered else []
    if len(values) != len(words):
        return []
    if use:
        scene.look.use(found)
    return sorted(zip(words, values, strict=True), key=lambda each: each[1], reverse=not low)
