"""The read_picture node: the picture is read once, the data answers what it can, and a vision model the rest."""

from caiwen.agents.grounding import ground
from caiwen.agents.look import Look
from caiwen.agents.pictures import routing, vision
from caiwen.agents.pictures.opinion import finding_of
from caiwen.agents.resources import Resources
from caiwen.agents.work import Finding, Work
from caiwen.catalog.words import Label
from caiwen.errors import InputError
from caiwen.language.tags import first
from caiwen.pictures import ocr
from caiwen.pictures.picture import Picture
from caiwen.pictures.sight import Sight

_NEEDS_VISION = Label(
    "这个问题不能由图中的文字和数据库算出，需要视觉模型（设置ZHIPUAI_API_KEY）",
    "the picture's text and the database do not settle this; it needs a vision model (set ZHIPUAI_API_KEY)",
)
_MODEL_READ = Label(
    "来自图片的内容由视觉模型读取，未经核实", "What is from the picture was read by a model, and is unverified"
)


def read_picture(work: Work, resources: Resources) -> None:
    searched, work.looked, work.searched = work.searched, True, True
    look = Look(work, resources, _sight(work, resources))
    finding = _find(look)
    if finding is None:
        work.searched, work.next = searched, "planner"
        return
    work.finding, work.next = finding, "formatter"
    standing = work.context.standing_versions
    for each in look.used:
        work.done += each.work.done
        work.context = each.work.context.model_copy(update={"standing_versions": standing})


def _sight(work: Work, resources: Resources) -> Sight:
    pictured = work.memory.picture
    assert pictured, "the planner sends a turn here only if there is a picture"
    sight, by_model = routing.sight_of(pictured), resources.settings.has_vision
    fresh = sight is None or (by_model and sight.reader == "ocr")
    if sight is None or fresh:
        picture = _pixels(work)
        sight = vision.read(picture, work) if by_model else ocr.read(picture)
        pictured.sight = {"version": sight.version, **sight.model_dump(mode="json", exclude_defaults=True)}
    pictured.asked += 1
    if fresh or work.picture or not work.memory.turns[-1].on_picture:
        work.context = routing.in_hand(sight, work.context, resources)
        work.memory.context = work.context.model_copy()
    work.log("read_picture", reader=sight.reader, kind=sight.kind, securities=sight.securities, fresh=fresh)
    return sight


def _find(look: Look) -> Finding | None:
    """None if the turn proves to be about something else."""
    work, settings = look.work, look.resources.settings
    found = None if settings.has_vision and (settings.no_rules or vision.is_open(work.question)) else ground(look)
    if found and found.status == "answered":
        if look.sight.reader == "model":
            found.assumptions.append(_MODEL_READ(work.language))
        return found
    if _is_for_database(look, found):
        return None
    if not settings.has_vision:
        return found or Finding(_NEEDS_VISION(work.language), "declined")
    look.used.clear()
    opinion = vision.consult(_pixels(work).turned(look.sight.turned), look)
    return None if opinion.kind == "unrelated" and not routing.points_at_it(work) else finding_of(opinion, look)


def _is_for_database(look: Look, found: Finding | None) -> bool:
    """With a vision model at hand, only a question that gives its own time and that the rules read is."""
    work = look.work
    dated = bool(first(work.tags, "time")) and not routing.points_at_it(work)
    if look.resources.settings.has_vision:
        return dated and routing.stands_alone(work) and look.ask(work.question, work.context).answered
    return (routing.stands_alone(work) or (dated and not found)) and look.ask(work.question, work.context).answered


def _pixels(work: Work) -> Picture:
    assert work.memory.picture
    picture = work.picture or (work.recall(work.memory.picture.digest) if work.recall else None)
    if picture is None:
        raise InputError("This conversation's picture is no longer kept; send it again.")
    return picture
