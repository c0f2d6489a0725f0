"""Writes a set: each picture, and one question about it. The same database, seed and theme give the same set."""

from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

from PIL import Image

from caiwen.errors import InputError
from caiwen.evaluators.pictures import dataset
from caiwen.evaluators.pictures.dataset import STYLES, TYPES, Row
from caiwen.evaluators.pictures.generating import prices, statements
from caiwen.evaluators.pictures.generating.camera import photograph
from caiwen.evaluators.pictures.generating.canvas import Canvas, find_face
from caiwen.evaluators.pictures.generating.market import Market
from caiwen.evaluators.pictures.generating.scene import Ask, Scene, Unsuited
from caiwen.evaluators.pictures.generating.theme import Language, Theme, read_theme

TABLE = "questions.tsv"
_PAINTERS: dict[str, list[Callable[[Scene], None]]] = {
    "candlestick": [prices.candlestick],
    "indicator": [prices.indicator],
    "statistical": [statements.columns, statements.columns, prices.comparison],
    "table": [statements.table, statements.table, prices.history_table],
    "document": [statements.document],
    "mixed": [statements.chart_and_table, statements.columns_and_table],
}
_SCREENS = {"desktop": (1440, 860, 2.0), "upright": (414, 860, 2.5), "sideways": (860, 414, 2.5)}
_SHARES = {dataset.OCR: 25, dataset.ENTITIES: 12, dataset.SPATIAL: 26, dataset.EXACT: 27, dataset.NOT_APPLICABLE: 10}
_MISPRINTED = 0.05
_TRIES = 40


def generate(
    market: Market, folder: Path, *, count: int, seed: int, themes: Sequence[str], languages: Sequence[Language]
) -> list[Row]:
    looks = [read_theme(name) for name in themes]
    wordings = [look.questions() for look in looks]
    if "zh" in languages:
        find_face([], chinese=True)
    rows = []
    try:
        if folder.exists() and any(folder.iterdir()):
            raise InputError(f"The folder {folder} is not empty; choose a new one.")
        for number in range(count):
            random = Random(f"{seed}/{number}")
            # Every 24 pictures hold each type in each style; the language turns so that neither is tied to it.
            kind, style = list(TYPES)[number % 6], list(STYLES)[number // 6 % 4]
            language = languages[(number + number // 6 + number // 24) % len(languages)]
            device = random.choice(["desktop", "desktop", "upright", "sideways"]) if style == "photograph" else style
            look = random.randrange(len(looks))
            kind, scene = _paint(market, looks[look], language, device, kind, random)
            ask = _choose(scene)
            rows.append(
                Row(
                    index=str(number),
                    image_path=_save(scene, style, folder, number),
                    image_type=TYPES[kind],
                    image_style=STYLES[style],
                    task_category=ask.task,
                    question=random.choice(wordings[look][ask.wording][language]).format(**ask.slots),
                    answer=ask.answer,
                    key=ask.key,
                )
            )
    except OSError as error:
        raise InputError(f"The pictures cannot be written to {folder}: {error.strerror}.") from None
    dataset.write_rows(folder / TABLE, rows)
    return rows


def _paint(
    market: Market, theme: Theme, language: Language, device: str, kind: str, random: Random
) -> tuple[str, Scene]:
    face = find_face((theme.zh if language == "zh" else theme.en).fonts, chinese=language == "zh")
    misprint = random.random() < _MISPRINTED
    for each in [kind] * _TRIES + ["candlestick"] * _TRIES:  # a database may have no statements
        canvas = Canvas(*_SCREENS[device], face, theme.colours.page)
        scene = Scene(market, random.choice(market.companies), theme, language, device, canvas, random, misprint)
        try:
            random.choice(_PAINTERS[each])(scene)
        except Unsuited:
            continue
        return each, scene
    raise InputError("Too few securities have complete prices to draw pictures from.")


def _choose(scene: Scene) -> Ask:
    if misprinted := [each for each in scene.asks if each.key.both]:
        return misprinted[0]
    tasks = [task for task in _SHARES if any(each.task == task for each in scene.asks)]
    (task,) = scene.random.choices(tasks, [_SHARES[each] for each in tasks])
    return scene.random.choice([each for each in scene.asks if each.task == task])


def _save(scene: Scene, style: str, folder: Path, number: int) -> str:
    image, name = scene.canvas.image, f"images/{number:04}"
    (folder / "images").mkdir(parents=True, exist_ok=True)
    if style == "photograph":
        photograph(image, scene.random).save(folder / f"{name}.jpg", quality=scene.random.randint(60, 85))
        return f"{name}.jpg"
    if style == "desktop":
        width = scene.random.choice([1440, 1680, 1920])
        image = image.resize((width, image.height * width // image.width), Image.Resampling.LANCZOS)
    image.save(folder / f"{name}.png", compress_level=2)
    return f"{name}.png"
