"""Pictures of prices: candles, indicators, a history table and a comparison, each with its questions."""

from collections.abc import Sequence
from itertools import chain
from statistics import fmean

from caiwen.evaluators.pictures.dataset import ENTITIES, EXACT, OCR, SPATIAL, Key
from caiwen.evaluators.pictures.generating import chrome
from caiwen.evaluators.pictures.generating.canvas import Box
from caiwen.evaluators.pictures.generating.lines import STUDIES, Lines, average
from caiwen.evaluators.pictures.generating.market import Bar
from caiwen.evaluators.pictures.generating.plots import Plot, grid, legend
from caiwen.evaluators.pictures.generating.scene import Scene, Unsuited, names_of, percent

_WARM_UP = 150  # days after which a smoothed line no longer depends on how it was started
_FIELDS = {
    "open": ("开盘价", "opening price"),
    "high": ("最高价", "high"),
    "low": ("最低价", "low"),
    "close": ("收盘价", "closing price"),
}


def candlestick(scene: Scene) -> None:
    box, others = chrome.frame(scene, watch_list=True)
    scene.ask_identity(others)
    price_chart(scene, chrome.title(scene, box))
    scene.ask_absent("absent_item", item=scene.random.choice(_absent(scene)))


def indicator(scene: Scene) -> None:
    box, others = chrome.frame(scene, watch_list=True)
    scene.ask_identity(others)
    price_chart(scene, chrome.title(scene, box), scene.random.choice(list(STUDIES)))


def price_chart(scene: Scene, box: Box, study: str | None = None) -> None:
    count = scene.random.randint(*{"desktop": (50, 100), "upright": (30, 50), "sideways": (40, 80)}[scene.device])
    history = _history(scene, count)
    bars, before = history[-count:], history[-count - 1]
    box = _quote(scene, box, bars)
    tabs, box = box.cut(24 if scene.device == "sideways" else 30)
    chrome.words(scene, tabs, scene.spelling.tabs, 1)
    upper, lower = box.cut(box.height * scene.random.uniform(0.62, 0.72))
    closes = [bar.close for bar in history]
    spans = scene.random.choice(scene.theme.averages)
    averages = {scene.spelling.average.format(days=days): average(closes, days)[-count:] for days in spans}
    upper = _legend(scene, upper, averages)
    extremes = [each for bar in bars for each in (bar.low, bar.high)]
    plot = Plot(scene, upper._replace(bottom=upper.bottom - 22), count, chain(extremes, *averages.values()))
    plot.candles(bars)
    for values, colour in zip(averages.values(), scene.colours.lines, strict=False):
        plot.line(values, colour)
    if scene.random.random() < 0.5:
        plot.mark(*max(enumerate(bar.high for bar in bars), key=lambda each: each[1]))
        plot.mark(*min(enumerate(bar.low for bar in bars), key=lambda each: each[1]))
    plot.dates([bar.day for bar in bars])
    if study:
        _study(scene, lower, study, history, count)
    else:
        _volume(scene, lower, bars)
        _ask_range(scene, bars, before)
    _ask_lines(
        scene, averages, "top_average", {name: [f"MA{days}"] for name, days in zip(averages, spans, strict=True)}
    )
    scene.ask_absent("absent_study", study=scene.random.choice([each for each in (*STUDIES, "BOLL") if each != study]))


def history_table(scene: Scene) -> None:
    box, others = chrome.frame(scene, watch_list=True)
    scene.ask_identity(others)
    count = scene.random.randint(*((6, 9) if scene.device == "sideways" else (9, 15)))
    history = _history(scene, count)
    bars = history[-count:]
    shown = list(bars)
    at = scene.random.randrange(count)
    if scene.misprint:
        shown[at] = bars[at]._replace(close=scene.distort(bars[at].close))
        slots = {"day": scene.spoken(bars[at].day), "field": scene.say(*_FIELDS["close"])}
        scene.ask_misprint("day_field", f"{shown[at].close:.2f}", f"{bars[at].close:.2f}", **slots)
    box = legend(scene, chrome.title(scene, box), [(scene.say("历史行情", "Historical prices"), scene.colours.accent)])
    head = scene.say("日期 开盘 最高 最低 收盘 成交量", "Date Open High Low Close Volume").split()
    rows = [[scene.day(bar.day), *(f"{each:.2f}" for each in bar[1:5]), _shares(scene, bar.volume)] for bar in shown]
    grid(scene, box, [head, *(rows[::-1] if scene.random.random() < 0.7 else rows)])
    for name, label in _FIELDS.items():
        value = f"{getattr(bars[at], name):.2f}"
        scene.ask("day_field", OCR, value, day=scene.spoken(bars[at].day), field=scene.say(*label))
    _ask_range(scene, bars, history[-count - 1])
    scene.ask_absent("absent_item", item=scene.random.choice(_absent(scene)))


def comparison(scene: Scene) -> None:
    """Several stocks' closes, as changes from the first day."""
    box, _ = chrome.frame(scene)
    bars = _history(scene, count := scene.random.randint(40, 100))[-count:]
    days = [bar.day for bar in bars]
    closes = {scene.company: [bar.close for bar in bars]}
    for other in scene.random.sample(scene.market.companies, min(3, len(scene.market.companies))):
        known = {bar.day: bar.close for bar in scene.market.bars(other)}
        if len(closes) < 3 and all(day in known for day in days):
            closes[other] = [known[day] for day in days]
    if len(closes) < 2 or scene.misprint:
        raise Unsuited
    gains = {each: [100 * (close / values[0] - 1) for close in values] for each, values in closes.items()}
    box = chrome.title(scene, box, scene.say("区间涨跌幅对比（%）", "Price performance (%)"))
    names = [f"— {scene.name(each)} {each.code}" for each in gains]
    entries = list(zip(names, scene.colours.lines, strict=False))
    for line in [[each] for each in entries] if scene.device == "upright" else [entries]:
        box = legend(scene, box, line)
    plot = Plot(scene, box.cut(min(box.height - 24, box.width * 1.2))[0], count, chain(*gains.values()))
    for values, colour in zip(gains.values(), scene.colours.lines, strict=False):
        plot.line(values, colour, 1.8)
    plot.dates(days)
    ranked = sorted(gains, key=lambda each: gains[each][-1])
    for wording, one in (("best_stock", ranked[-1]), ("worst_stock", ranked[0])):
        rivals = [name for each in ranked if each != one for name in names_of(each)]
        scene.ask(wording, SPATIAL, scene.name(one), Key(also=names_of(one), rivals=rivals))
    scene.ask("stock_gain", EXACT, f"{gains[scene.company][-1]:.2f}%", name=scene.name(scene.company))
    scene.ask_absent("absent_study", study=scene.random.choice(list(STUDIES)))


def _history(scene: Scene, count: int) -> list[Bar]:
    bars = scene.market.bars(scene.company)
    if len(bars) < _WARM_UP + count:
        raise Unsuited
    return bars[: scene.random.randint(_WARM_UP + count, len(bars))]


def _absent(scene: Scene) -> list[str]:
    return scene.say("市盈率,股息率,换手率,总市值", "P/E ratio,dividend yield,turnover rate,market cap").split(",")


def _ties(value: float) -> list[str]:
    """An average of prices often ends in a 5, which may be rounded either way."""
    return sorted({f"{value + nudge:.2f}" for nudge in (-1e-7, 1e-7)} - {f"{value:.2f}"})


def _shares(scene: Scene, volume: float) -> str:
    unit, size = scene.spelling.volume
    return f"{volume / size:.2f}{unit}"


def _quote(scene: Scene, box: Box, bars: Sequence[Bar]) -> Box:
    last, before = bars[-1], bars[-1].before or bars[-2].close
    shown = last._replace(close=round(scene.distort(last.close), 2)) if scene.misprint else last
    if scene.misprint:
        scene.ask_misprint("last_close", f"{shown.close:.2f}", f"{last.close:.2f}")
    fields = {name: f"{getattr(shown, name):.2f}" for name in _FIELDS}
    fields |= {"before": f"{before:.2f}", "volume": _shares(scene, last.volume)}
    scene.ask("last_close", OCR, fields["close"])
    name = scene.random.choice(["open", "high", "low"])
    scene.ask("last_field", OCR, fields[name], field=scene.say(*_FIELDS[name]))
    scene.ask("last_change", OCR, percent(last.close - before, before))
    scene.ask("last_day", OCR, last.day.isoformat())
    return chrome.quote(scene, box, shown.close, before, fields)


def _legend(scene: Scene, box: Box, lines: Lines, lead: str = "") -> Box:
    texts = [scene.spelling.legend.format(name=name, value=f"{values[-1]:.2f}") for name, values in lines.items()]
    entries = list(zip(texts, scene.colours.lines, strict=False))
    return legend(scene, box, [(lead, scene.colours.text), *entries] if lead else entries)


def _volume(scene: Scene, box: Box, bars: Sequence[Bar]) -> None:
    text = scene.spelling.legend.format(name=scene.say("成交量", "VOL"), value=_shares(scene, bars[-1].volume))
    volumes = [bar.volume / scene.spelling.volume[1] for bar in bars]
    plot = Plot(scene, legend(scene, box, [(text, scene.colours.text)]), len(bars), [0, *volumes], ticks=2)
    for at, bar in enumerate(bars):
        plot.column(at, 0, volumes[at], scene.colours.up if bar.close >= bar.open else scene.colours.down)


def _study(scene: Scene, box: Box, study: str, history: Sequence[Bar], count: int) -> None:
    parameters, compute = STUDIES[study]
    lines = {name: values[-count:] for name, values in compute(history).items()}
    plot = Plot(scene, _legend(scene, box, lines, f"{study}({parameters})"), count, chain(*lines.values()), ticks=3)
    for at, value in enumerate(lines.get("MACD", [])):
        plot.column(at, 0, value, scene.colours.up if value > 0 else scene.colours.down, share=0.3)
    drawn = {name: values for name, values in lines.items() if name != "MACD"}
    for values, colour in zip(drawn.values(), scene.colours.lines, strict=False):
        plot.line(values, colour)
    scene.ask("which_study", ENTITIES, study, Key(rivals=[each for each in (*STUDIES, "BOLL") if each != study]))
    _ask_lines(scene, drawn, "top_line", {}, study=study)
    name, values = scene.random.choice(list(drawn.items()))
    if max(values) - sorted(values)[-2] > 0.01:
        scene.ask("line_peak_day", SPATIAL, history[values.index(max(values)) - count].day.isoformat(), line=name)
    scene.ask("line_peak", EXACT, f"{max(values):.2f}", line=name)


def _ask_lines(scene: Scene, lines: Lines, wording: str, aliases: dict[str, list[str]], **slots: str) -> None:
    last = {name: values[-1] for name, values in lines.items()}
    name = scene.random.choice(list(last))
    scene.ask("line_value", OCR, f"{last[name]:.2f}", Key(also=_ties(last[name])), line=name)
    *_, second, top = sorted(last, key=lambda each: last[each])
    if last[top] - last[second] < 0.02:
        return
    scene.ask(wording, SPATIAL, top, Key(also=aliases.get(top, []), rivals=[n for n in last if n != top]), **slots)
    printed = round(last[top], 2), round(last[second], 2)
    key = Key(
        also=[f"{printed[0] - printed[1]:.2f}", *_ties(last[top] - last[second])],
        workings=[f"{each:.2f}" for each in printed] + _ties(last[top]) + _ties(last[second]),
    )
    scene.ask("line_gap", EXACT, f"{last[top] - last[second]:.2f}", key, line=top, other=second)


def _ask_range(scene: Scene, bars: Sequence[Bar], before: Bar) -> None:
    high, low = max(bar.high for bar in bars), min(bar.low for bar in bars)
    scene.ask("highest", SPATIAL, f"{high:.2f}")
    scene.ask("lowest", SPATIAL, f"{low:.2f}")
    for wording, name, pick in (("high_day", "high", max), ("low_day", "low", min), ("volume_day", "volume", max)):
        values = [getattr(bar, name) for bar in bars]
        if values.count(pick(values)) == 1:
            scene.ask(wording, SPATIAL, bars[values.index(pick(values))].day.isoformat())
    first, last = bars[0].close, bars[-1].close
    # Quote screens measure a period's change from the close before it; both readings are in use.
    scene.ask(
        "range_change", EXACT, percent(last - first, first), Key(also=[percent(last - before.close, before.close)])
    )
    scene.ask("range_gap", EXACT, f"{high - low:.2f}", Key(workings=[f"{high:.2f}", f"{low:.2f}"]))
    mean = fmean(bar.close for bar in bars)
    scene.ask("mean_close", EXACT, f"{mean:.2f}", Key(also=_ties(mean)))
    one = scene.random.choice(bars)
    scene.ask("day_field", SPATIAL, f"{one.close:.2f}", day=scene.spoken(one.day), field=scene.say(*_FIELDS["close"]))
