"""What an app puts around its content: bars, menus, a watch list, the title and the quote."""

from caiwen.evaluators.pictures.generating.canvas import Box
from caiwen.evaluators.pictures.generating.market import Company
from caiwen.evaluators.pictures.generating.scene import Scene


def frame(scene: Scene, *, watch_list: bool = False) -> tuple[Box, list[Company]]:
    """Returns the room that is left, and the other companies that were named."""
    canvas, colours, box = scene.canvas, scene.colours, scene.canvas.box
    others: list[Company] = []
    clock = f"{scene.random.randint(15, 22)}:{scene.random.randint(0, 59):02}"
    if scene.device == "desktop":
        menu, box = box.cut(32)
        canvas.rectangle(menu, colours.panel)
        words(scene, menu, scene.spelling.menu)
        box, status = box.cut(box.height - 24)
        canvas.rectangle(status, colours.panel)
        canvas.text((12, status.middle[1]), scene.say("已连接  行情主站", "Connected"), colours.faint, 11)
        canvas.text((status.right - 12, status.middle[1]), clock, colours.faint, 11, "r")
        if watch_list and scene.random.random() < 0.5:
            side, box = box.split(190)
            others = _watch_list(scene, side)
    elif scene.device == "upright":
        status, box = box.cut(30)
        canvas.text((22, 16), clock, colours.text, 13)
        canvas.text((status.right - 46, 16), f"5G  {scene.random.randint(20, 99)}%", colours.text, 11, "r")
        canvas.rectangle(Box(status.right - 40, 11, status.right - 18, 21), colours.text)
        box, buttons = box.cut(box.height - 52)
        canvas.rectangle(buttons, colours.panel)
        step = buttons.width / len(scene.spelling.buttons)
        for at, word in enumerate(scene.spelling.buttons):
            canvas.text(((at + 0.5) * step, buttons.middle[1]), word, colours.faint if at else colours.accent, 13, "m")
    return box.inset(26 if scene.device == "sideways" else 10, 4), others


def words(scene: Scene, box: Box, labels: list[str], chosen: int = -1) -> None:
    x = box.left + 8
    for at, label in enumerate(labels):
        if x + scene.canvas.measure(label, scene.size) > box.right:
            return
        colour = scene.colours.accent if at == chosen else scene.colours.faint
        width = scene.canvas.text((x, box.middle[1]), label, colour, scene.size)
        if at == chosen:
            scene.canvas.line([(x, box.bottom - 3), (x + width, box.bottom - 3)], colour, 2)
        x += width + 20


def title(scene: Scene, box: Box, text: str | None = None) -> Box:
    code = scene.company.code
    market = {"6": "SH", "0": "SZ", "3": "SZ"}.get(code[0], "") if code.isdigit() else ""
    text = text or scene.spelling.title.format(name=scene.name(scene.company), code=code, market=market).strip(" .:")
    line, box = box.cut(28 if scene.device == "sideways" else 38)
    places = {"left": (line.left + 4, "l"), "centre": (line.middle[0], "m"), "right": (line.right - 4, "r")}
    x, anchor = places[scene.theme.header.align]
    scene.canvas.text((x, line.middle[1]), text, scene.colours.text, scene.size + 6, anchor, line.width - 8)
    return box


def quote(scene: Scene, box: Box, last: float, before: float, fields: dict[str, str]) -> Box:
    canvas, colours, header = scene.canvas, scene.colours, scene.theme.header
    across = 3 if scene.device == "upright" else len(fields)
    rows = -(-len(fields) // across)
    step = 34 if header.labels == "above" else 24
    strip, box = box.cut(max(46, rows * step))
    if header.price == "left":
        price, grid = strip.split(116)
    else:
        grid, price = strip.split(strip.width - 116)
    colour = colours.up if last >= before else colours.down
    x, y = price.left + 4, price.middle[1]
    canvas.text((x, y - 9), f"{last:.2f}", colour, 24, room=104)
    canvas.text((x, y + 14), f"{last - before:+.2f}  {last / before - 1:+.2%}", colour, 11, room=104)
    width = min(grid.width / across, 170)
    for at, (name, label) in enumerate(scene.spelling.fields.items()):
        x, y = grid.left + at % across * width, grid.top + (at // across + 0.5) * grid.height / rows
        if header.labels == "above":
            canvas.text((x, y - 8), label, colours.faint, scene.size - 1, room=width - 8)
            canvas.text((x, y + 8), fields[name], colours.text, scene.size, room=width - 8)
        else:
            taken = canvas.text((x, y), label, colours.faint, scene.size) + 4
            canvas.text((x + taken, y), fields[name], colours.text, scene.size, room=width - taken - 6)
    return box


def _watch_list(scene: Scene, box: Box) -> list[Company]:
    pool = [each for each in scene.market.companies if each != scene.company]
    others = scene.random.sample(pool, min(len(pool), scene.random.randint(4, 9)))
    scene.canvas.rectangle(box.inset(2, 4), scene.colours.panel)
    scene.canvas.text((box.left + 12, box.top + 24), scene.say("自选股", "Watchlist"), scene.colours.accent, 13)
    for at, each in enumerate(others):
        y = box.top + 58 + at * 42
        scene.canvas.text((box.left + 12, y), scene.name(each), scene.colours.text, 13, room=box.width - 24)
        scene.canvas.text((box.left + 12, y + 16), each.code, scene.colours.faint, 11)
    return others
