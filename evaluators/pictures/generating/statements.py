"""Pictures of annual figures: columns, a table, a report's page, and mixtures, each with its questions."""

import re

from caiwen.evaluators.pictures.dataset import ENTITIES, EXACT, OCR, SPATIAL, Key
from caiwen.evaluators.pictures.generating import chrome
from caiwen.evaluators.pictures.generating.canvas import Box
from caiwen.evaluators.pictures.generating.market import ITEMS, Item
from caiwen.evaluators.pictures.generating.plots import Plot, grid, legend
from caiwen.evaluators.pictures.generating.prices import price_chart
from caiwen.evaluators.pictures.generating.scene import Scene, Unsuited, percent

Figures = dict[Item, dict[int, float]]
_REVENUE, _NET_PROFIT, _ASSETS, _LIABILITIES = ITEMS[0], ITEMS[4], ITEMS[5], ITEMS[6]


def columns(scene: Scene) -> None:
    box = _page(scene)
    figures, unit = _figures(scene, 1)
    _columns(scene, box.cut(min(box.height, box.width * 1.2))[0], figures, unit)


def table(scene: Scene) -> None:
    _table(scene, _page(scene), *_figures(scene, scene.random.randint(4, 7)))


def chart_and_table(scene: Scene) -> None:
    chart, rest = _halves(scene, _page(scene))
    misprint, scene.misprint = scene.misprint, False
    price_chart(scene, chart)
    scene.misprint = misprint
    # With a table beside the chart, "the highest" and "the latest" need the wording to say of what.
    scene.asks = [each for each in scene.asks if each.wording not in ("last_day", "last_change", "range_change")]
    _table(scene, rest, *_figures(scene, 4))


def columns_and_table(scene: Scene) -> None:
    chart, rest = _halves(scene, _page(scene))
    figures, unit = _figures(scene, 5)
    first, *others = figures
    _columns(scene, chart, {first: figures[first]}, unit)
    _table(scene, rest, {item: figures[item] for item in others}, unit)


def document(scene: Scene) -> None:
    box, _ = chrome.frame(scene)
    scene.ask_identity([])
    figures, unit = _figures(scene, scene.random.randint(3, 4))
    year = scene.random.choice(list(next(iter(figures.values())))[1:])
    shown = _printed(scene, {item: {year: values[year]} for item, values in figures.items()}, unit)
    sentences = []
    for item, values in figures.items():
        change = percent(abs(values[year] - values[year - 1]), values[year - 1])
        rose = values[year] >= values[year - 1]
        direction = scene.say("增长", "up") if rose else scene.say("下降", "down")
        slots = {"item": _spoken(scene, item), "value": scene.money(shown[item][year], unit), "change": change}
        sentence = scene.random.choice(scene.spelling.prose).format(direction=direction, **slots)
        sentences.append(sentence[0].upper() + sentence[1:])
        scene.ask("stated_item", OCR, scene.money(values[year], unit), item=_spoken(scene, item))
        scene.ask("growth", OCR, change if rose else f"-{change}", item=_spoken(scene, item), year=str(year))
    scene.ask("report_year", ENTITIES, str(year))
    _ask_ratios(scene, figures, year, unit)
    _paper(scene, box, year, scene.say("", " ").join(sentences))


def _paper(scene: Scene, box: Box, year: int, results: str) -> None:
    canvas, company, ink = scene.canvas, scene.company, "#1a1a1a"
    box = box.inset(max(0, (box.width - 860) / 2))
    canvas.rectangle(box, scene.colours.paper, scene.colours.grid)
    size = {"desktop": 17, "upright": 14, "sideways": 12.5}[scene.device]
    box = box.inset(box.width * 0.06, size)
    canvas.text((box.middle[0], box.bottom), f"{scene.random.randint(8, 30)} / 186", "#777777", size - 3, "m")
    running = scene.say(f"{company.full_zh}{year}年年度报告", f"{company.full_en} {year} Annual Report")
    paragraphs = [
        scene.say(f"证券代码：{company.code}    证券简称：{company.zh}", f"Stock code: {company.code}    {company.en}"),
        scene.say("第三节 管理层讨论与分析", "Section III  Management Discussion and Analysis"),
        scene.say(
            "报告期内，面对复杂多变的外部环境，公司坚持聚焦主业，持续推进降本增效，各项经营工作有序开展。",
            "In a changing market the Company kept its focus on its core business and went on controlling costs.",
        ),
        results,
        scene.say(
            "公司不断完善治理结构和内部控制体系，加强人才队伍建设，优化产品结构与市场布局，核心竞争力未发生重大变化。",
            "Governance and internal control were strengthened, and there was no material change in the Company's "
            "competitive position.",
        ),
        scene.say(
            "本报告涉及的未来计划等前瞻性陈述不构成对投资者的实质承诺，敬请投资者注意投资风险。",
            "Forward-looking statements in this report are not commitments. Investors should be aware of the risks.",
        ),
    ]
    canvas.text((box.right, box.top + size / 2), running, "#555555", size - 2, "r", box.width)
    canvas.line([(box.left, box.top + size * 1.4), (box.right, box.top + size * 1.4)], "#555555")
    y = box.top + size * 3
    for paragraph in paragraphs:
        line = ""
        for word in re.findall(r"[!-~]+ *|.[，。；]?", paragraph):
            if canvas.measure(line + word, size) > box.width:
                canvas.text((box.left, y), line, ink, size)
                line, y = "", y + size * 1.7
            line += word
        canvas.text((box.left, y), line, ink, size)
        y += size * 2.2


def _page(scene: Scene) -> Box:
    box, others = chrome.frame(scene, watch_list=True)
    scene.ask_identity(others)
    return chrome.title(scene, box)


def _halves(scene: Scene, box: Box) -> tuple[Box, Box]:
    if scene.device == "sideways":
        left, right = box.split(box.width * 0.64)
        return left, right._replace(left=right.left + 8)
    return box.cut(box.height * 0.72)


def _spoken(scene: Scene, item: Item) -> str:
    return scene.name(item).lower()


def _figures(scene: Scene, count: int) -> tuple[Figures, str]:
    """Some items over the same three or more years running, and a unit in which they keep three digits."""
    known = {item: scene.market.annual(scene.company, item) for item in ITEMS}
    ends = [year for year in known[_REVENUE] if {year - 1, year - 2} <= known[_REVENUE].keys()]
    if not ends:
        raise Unsuited
    end = scene.random.choice(ends)
    years = range(end - (3 if end - 1 in ends and scene.random.random() < 0.6 else 2), end + 1)
    usable = [item for item in ITEMS if all(known[item].get(year, 0) > 0 for year in years)]
    chosen = scene.random.sample(usable, min(count, len(usable)))
    figures = {item: {year: known[item][year] for year in years} for item in ITEMS if item in chosen}
    least = min((value for values in figures.values() for value in values.values()), default=0)
    units = [unit for unit, size in scene.spelling.money.items() if least >= size]
    if not units or len(figures) < min(count, 3):
        raise Unsuited
    absent = scene.say("研发费用,存货,商誉,每股收益", "R&D expense,inventory,goodwill,EPS").split(",")
    scene.ask_absent("absent_item", item=scene.random.choice(absent))
    return figures, scene.random.choice(units)


def _printed(scene: Scene, figures: Figures, unit: str) -> Figures:
    shown = {item: dict(values) for item, values in figures.items()}
    if scene.misprint:
        item = scene.random.choice(list(figures))
        year = scene.random.choice(list(figures[item]))
        shown[item][year] = scene.distort(figures[item][year])
        both = scene.money(shown[item][year], unit), scene.money(figures[item][year], unit)
        scene.ask_misprint("item_year", *both, item=_spoken(scene, item), year=str(year))
        scene.misprint = False  # one to a picture
    return shown


def _columns(scene: Scene, box: Box, figures: Figures, unit: str) -> None:
    labelled = scene.misprint or scene.random.random() < 0.6
    ((item, values),) = _printed(scene, figures, unit).items()
    colour = scene.random.choice(scene.colours.lines)
    box = legend(scene, box, [(f"■ {scene.name(item)}" + scene.say(f"（{unit}）", f" ({unit})"), colour)])
    heights = [value / scene.spelling.money[unit] for value in values.values()]
    plot = Plot(scene, box._replace(bottom=box.bottom - 26), len(values), [0, *heights])
    for at, (year, height) in enumerate(zip(values, heights, strict=True)):
        plot.column(at, 0, height, colour, share=0.45)
        label = scene.spelling.year.format(year=year)
        scene.canvas.text((plot.x(at), plot.box.bottom + 12), label, scene.colours.faint, scene.size, "m")
        if labelled:
            scene.canvas.text((plot.x(at), plot.y(height) - 9), f"{height:,.2f}", scene.colours.text, scene.size, "m")
    scene.ask("which_item", ENTITIES, scene.name(item), Key(rivals=[scene.name(one) for one in ITEMS if one != item]))
    _ask_years(scene, figures, unit, OCR if labelled else SPATIAL)


def _table(scene: Scene, box: Box, figures: Figures, unit: str) -> None:
    shown = _printed(scene, figures, unit)
    years = sorted(next(iter(figures.values())), reverse=scene.random.random() < 0.6)
    heading = [(scene.say("主要财务指标", "Key financials"), scene.colours.accent)]
    box = legend(scene, box, [*heading, (scene.say(f"单位：{unit}", f"Unit: {unit}"), scene.colours.faint)])
    rows = [[scene.say("项目", "Item"), *(scene.spelling.year.format(year=year) for year in years)]]
    for item, values in shown.items():
        rows.append([scene.name(item), *(f"{values[year] / scene.spelling.money[unit]:,.2f}" for year in years)])
    grid(scene, box, rows)
    _ask_years(scene, figures, unit, OCR)
    _ask_ratios(scene, figures, scene.random.choice(years), unit)


def _rounded(scene: Scene, value: float, unit: str) -> float:
    """Whoever computes from the printed figures is right too."""
    return round(value / scene.spelling.money[unit], 2) * scene.spelling.money[unit]


def _ask_years(scene: Scene, figures: Figures, unit: str, reading: str) -> None:
    item, values = scene.random.choice(list(figures.items()))
    year = scene.random.choice(list(values)[1:])
    slots = {"item": _spoken(scene, item), "year": str(year), "before": str(year - 1)}
    scene.ask("item_year", reading, scene.money(values[year], unit), **slots)
    if len({scene.money(value, unit) for value in values.values()}) == len(values):
        scene.ask("top_year", SPATIAL, str(max(values, key=lambda each: values[each])), **slots)
        scene.ask("bottom_year", SPATIAL, str(min(values, key=lambda each: values[each])), **slots)
    now, then = values[year], values[year - 1]
    near_now, near_then = _rounded(scene, now, unit), _rounded(scene, then, unit)
    scene.ask("growth", EXACT, percent(now - then, then), Key(also=[percent(near_now - near_then, near_then)]), **slots)
    workings = [scene.money(now, unit), scene.money(then, unit)]
    key = Key(also=[scene.money(near_now - near_then, unit)], workings=workings)
    scene.ask("difference", EXACT, scene.money(now - then, unit), key, **slots)
    near_total = sum(_rounded(scene, value, unit) for value in values.values())
    key = Key(also=[scene.money(near_total, unit)], workings=[scene.money(value, unit) for value in values.values()])
    if item not in (_ASSETS, _LIABILITIES):
        scene.ask("total", EXACT, scene.money(sum(values.values()), unit), key, **slots)


def _ask_ratios(scene: Scene, figures: Figures, year: int, unit: str) -> None:
    for wording, above, below in (("margin", _NET_PROFIT, _REVENUE), ("debt_ratio", _LIABILITIES, _ASSETS)):
        if above in figures and below in figures:
            part, whole = figures[above][year], figures[below][year]
            key = Key(also=[percent(_rounded(scene, part, unit), _rounded(scene, whole, unit))])
            scene.ask(wording, EXACT, percent(part, whole), key, year=str(year))
