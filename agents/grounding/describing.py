"""Questions about the picture itself: its title, its text, and what it is of."""

import re
from collections.abc import Callable

from caiwen.agents.grounding.asking import IDLE, asks_for_an_end, says_no_more
from caiwen.agents.grounding.indicators import FAMILIES, family_of
from caiwen.agents.grounding.querying import uncertain
from caiwen.agents.grounding.scene import Scene
from caiwen.agents.grounding.sources import declined, from_picture, not_applicable
from caiwen.agents.work import Finding
from caiwen.language.technical.lines import is_line
from caiwen.pictures.writing import stated_unit

_SECURITY = (
    r"(?:哪一?[只支家个]|什么|何)(?:A股|股票|上市公司|公司|企业|证券|个股|基金|标的|股|票)"
    r"|(?:股票|证券|公司|企业|个股)?(?:名称|名字|简称|代码|代号|编号|编码|全[称名])(?:是几号)?|哪一?[只家]|股票|公司|证券|谁"
    r"|\b(?:stock|share|company|security|firm"
    r"|(?:ticker|code)(?: number)?|symbol|id|name|whose|who|issuer|(?<=which )(?:equity"
    r"|business)|instrument"
    r"|listing|corporation|entity)(?:'s|s)?\b"
)
_DAYS = (
    r"(?:时间|日期)(?:范围|区间|跨度|段)|起[止始讫]?(?:日期|时间)|(?:开始|结束|截止)(?:日期|时间)?|哪一?段时间"
    r"|从?(?:哪一?天|什么时候|何时)[到至]?|哪[几些一]?年份?|几几年|报告期|年报|报告|(?:会计)?年度|财年|日期|时间|区间|期间"
    r"|\b(?:(?:date|time) )?(?:range|period|span|frame)\b|\b(?:dates?|(?:fiscal |financial |reporting )?years?"
    r"|annual report|when|start|begin|end)s?\b|\b(?:what|which) day\b"
)
_LOWER = (
    r"(?:K线|主图|价格|成交量)?的?最?(?:下(?:[方面边]|半部分?|半[截边]|部分?)|底[部下]|副图)"
    r"(?:的?那?一?个?(?:窗口|窗格|面板|区域|栏|格))?"
    r"|除了?(?:K线|均线|成交量|[和与、])+(?:[之以]?外)?|(?:均线|K线|主图|^)[之以]外|另[开起设]了?的?一?个?(?:栏|窗口|窗格)"
    r"|\b(?:besides|apart from|other than|aside from|in addition to) (?:the )?(?:moving averages|MAs|averages)\b"
    r"|\b(?:(?:lower|bottom|second|sub)[ -]?(?:pane|panel|plot|chart|window|section)"
    r"|(?:(?:pane|panel|window) )?(?:below|under(?:neath)?|beneath)"
    r"(?: the (?:candles|candlesticks|prices?(?: pane| panel)?))?|bottom)\b"
)
_BARS = (
    r"柱[子状形]?|纵轴|[曲折]线|代表|表示|衡量|指标|项目|科目|统计|\b(?:bars?|columns?|y[ -]axis|represents?|stand"
    r"|measure[sd]?|measuring|metric|(?:line )?item|figure|quantity|financial|kind|type|sort|variable"
    r"|showing|account)\b"
    r"|(?:什么|哪一?[项种类个])(?:财务|经营|会计)?(?:数据|数字)"
)
_INDICATORS = (
    rf"{_LOWER}|(?:技术)?指标|(?:移动平)?均线|周期|参数|\b(?:technical )?(?:indicators?|oscillators?|study|studies)\b"
    r"|\bmoving averages?\b"
    r"|\b(?:lines?|periods|parameters|settings|else|other|kind|type)\b"
)


def describe(scene: Scene) -> Finding | None:
    """Only if the words of one such question, and idle ones, are all that there is."""
    if scene.days and (first := asks_for_an_end(scene)) is not None:
        return _end(scene, first=first)
    text = re.sub(r"(?:当前|目前|现在)(?=打开|显示|看|是)", "", scene.asked.text)
    for pattern, answer in _QUESTIONS:
        rest, count = re.subn(pattern, " ", text, flags=re.IGNORECASE)
        if count and (not IDLE.sub("", rest) if answer in (_text, _caption) else says_no_more(rest, scene)):
            if answer is _bars and not scene.main_measure:
                break
            return answer(scene)
    rest = re.sub(f"{_SECURITY}|{_DAYS}", " ", text, flags=re.IGNORECASE)
    asks = re.search(
        r"(?:which|what|identify|name)(?: the| this)? (?:stock|company|security)|called|哪[只家支]|叫",
        scene.asked.whole,
        re.IGNORECASE,
    )
    if (asks or rest != text or not IDLE.sub("", rest)) and says_no_more(rest, scene):
        return _security(scene) if asks and rest == text else _caption(scene)
    return _periods_of_indicator(scene)


def _title(scene: Scene) -> Finding:
    return from_picture(scene, scene.say(f"标题是“{scene.title}”。", f'the title is "{scene.title}".'))


def _text(scene: Scene) -> Finding:
    found = from_picture(scene, "\n".join(["", *scene.sight.lines, *scene.sight.aside]))
    if re.search(r"\d\?|\?\d", scene.text):
        found.assumptions.append(scene.say("“?”是没有看清的数字", 'A "?" is a digit that could not be read surely'))
    return found


def _unit(scene: Scene) -> Finding | None:
    units = list(
        dict.fromkeys(unit for line in scene.sight.lines for each in line.split("  ") if (unit := stated_unit(each)))
    )
    return (
        from_picture(scene, scene.say(f"单位是{scene.listed(units)}。", f"the unit is {scene.listed(units)}."))
        if units
        else None
    )


def _security(scene: Scene) -> Finding | None:
    found, doubt = scene.securities, scene.securities.doubt
    if not found.chosen and len(found.found) > 1 and doubt and "several" in doubt.en:
        return from_picture(scene, scene.listed([each.name for each in found.found]) + scene.say("。", "."))
    if not found.chosen:
        assert doubt
        reason = doubt(scene.look.language)
        if found.written and not found.found:
            return from_picture(
                scene, scene.say(f"{found.written}。数据库中没有这只证券。", f"{found.written}. The database lacks it.")
            )
        return Finding(reason, "declined")
    more = ""
    if (
        "(" not in found.written
        and (ticker := scene.look.ask(f"{found.chosen.name}的股票代码", scene.context())).answered
    ):
        scene.look.use(ticker)
        more = scene.say(f"来自数据：{ticker.text}", f"From the data: {ticker.text}")
    return from_picture(scene, scene.named + scene.say("。", "."), more)


def _when(scene: Scene) -> str:
    if (days := scene.days) and not (scene.periods and re.search("年|year", scene.asked.text)):
        if days.exact:
            return scene.say(f"{days.first}至{days.last}", f"{days.first} to {days.last}")
        return scene.say(
            f"大约{days.first}至{days.last}（横轴没有标出两端）",
            f"about {days.first} to {days.last} (the axis does not label its ends)",
        )
    if scene.periods and all((last - first).days > 360 for first, last in scene.periods):
        return scene.listed([str(last.year) for _, last in scene.periods])
    return scene.reports.label(scene.look.language) if scene.reports else ""


def _days(scene: Scene) -> Finding:
    if when := _when(scene):
        return from_picture(scene, when + scene.say("。", "."))
    return declined(scene, "没有从图中读到带年份的日期", "I read no date with a year in the picture")


def _end(scene: Scene, *, first: bool) -> Finding:
    days = scene.days
    if not days:
        return _days(scene)
    if days.first != days.earliest if first else days.last != days.latest:
        return uncertain(scene)
    return from_picture(scene, f"{days.first if first else days.last}{scene.say('。', '.')}")


def drawn(scene: Scene, *families: str) -> list[str]:
    named = []
    for each in (each for each in scene.lines if not families or family_of(each) in families):
        periods = ",".join(f"{period:g}" for period in each.arguments if isinstance(period, int | float))
        family = family_of(each)
        if family not in (*FAMILIES, "MA", "EMA"):  # written as apps do: RSI(6,12,24)
            periods = ",".join(f"{period:g}" for one in scene.lines if one.name == family for period in one.arguments)
        named.append(f"{family}({periods})" if periods and family not in ("MA", "EMA") else f"{family}{periods}")
    bare = scene.families - set(map(family_of, scene.lines))
    return list(dict.fromkeys([*named, *sorted(each for each in bare if not families or each in families)]))


def _indicators(scene: Scene) -> Finding | None:
    if re.search("周期|period", scene.asked.text) and not re.search(
        "均线|指标|average|indicator|line", scene.asked.text
    ):
        return declined(scene, "看不出选中的是哪个周期", "I cannot see which interval is selected")
    lower = re.search(_LOWER, scene.asked.whole, re.IGNORECASE)
    averages = re.search("(?i)均线|moving average", re.sub(_LOWER, " ", scene.asked.text, flags=re.IGNORECASE))
    panes = sorted(scene.families - {"MA", "EMA", "BOLL", "PBX"}) or ["BOLL"]
    if lower and not drawn(scene, *panes) and (volume := re.search("成交量|VOL(?:UME)?", scene.text, re.IGNORECASE)):
        return from_picture(scene, scene.say("成交量。", f"volume ({volume[0]})."))
    if named := drawn(scene, *(("MA", "EMA") if averages else panes if lower else ())):
        count = (
            scene.say(f"，共{len(named)}条", f" ({len(named)} in all)")
            if re.search("几|多少|many", scene.asked.text)
            else ""
        )
        return from_picture(scene, scene.listed(named) + count + scene.say("。", "."))
    if not scene.days and scene.main_measure and not averages:
        return _bars(scene)
    if not scene.days and scene.measures and not averages:
        return from_picture(scene, scene.listed([each.text for each in scene.measures]) + scene.say("。", "."))
    return not_applicable(scene, "图中没有标出这类指标", "the picture names no such indicator")


def _bars(scene: Scene) -> Finding | None:
    measure = " ".join(scene.main_measure.split())
    return from_picture(scene, measure + scene.say("。", ".")) if measure else None


def _periods_of_indicator(scene: Scene) -> Finding | None:
    lines = [each for each in scene.tags(scene.asked.text) if is_line(each)]
    if len(lines) != 1:
        return None
    rest, count = re.subn(
        r"参数|周期|\b(?:parameters?|periods|settings?)\b", "", scene.asked.text.replace(lines[0].text, " ")
    )
    named = drawn(scene, lines[0].detail.partition(":")[2])
    return (
        from_picture(scene, scene.listed(named) + scene.say("。", "."))
        if count and named and not IDLE.sub("", rest)
        else None
    )


def _caption(scene: Scene) -> Finding:
    measures = [each.text for each in scene.measures[:8]]
    parts = [
        (scene.say("标题", "Title"), scene.title),
        (
            scene.say("证券", "Security"),
            scene.named
            if scene.security
            else scene.listed([each.name for each in scene.securities.found]) or scene.securities.written,
        ),
        (scene.say("时间", "Period"), _when(scene)),
        (scene.say("指标", "Indicators"), scene.listed(drawn(scene))),
        (scene.say("项目", "Measures"), scene.listed(measures)),
    ]
    found = from_picture(
        scene, "".join(scene.say(f"{name}：{text}。", f"{name}: {text}. ") for name, text in parts if text).strip()
    )
    found.assumptions.append(scene.say("只依据图中的文字", "From the picture's text alone"))
    return found


def wants_caption(scene: Scene) -> bool:
    return not IDLE.sub("", re.sub(_CAPTION, " ", scene.asked.text, flags=re.IGNORECASE))


_CAPTION = (
    r"描述|概括|概述|总结|介绍|简要|简单|主要|一句话|讲|说|\b(?:describe|description|caption|summari[sz]e|summary"
    r"|briefly|brief|write|one sentence|content|overview)\b"
)
_QUESTIONS: tuple[tuple[str, Callable[[Scene], Finding | None]], ...] = (
    (r"标题|题目|\b(?:title|titled|heading|headline)\b", _title),
    (r"所有|全部|文字|文本|转录|写|\b(?:all|text|words|transcribe|ocr|everything|say)\b", _text),
    (r"(?:金额|数值|纵轴)?的?单位|\bunits?\b", _unit),
    (_SECURITY, _security),
    (_INDICATORS, _indicators),
    (_BARS, _bars),
    (_DAYS, _days),
    (_CAPTION, _caption),
)
