"""The read_picture node."""

from caiwen.agents.grounding import ground
from caiwen.agents.look import Look
from caiwen.agents.resources import Resources
from caiwen.agents.work import Work
from caiwen.catalog.words import Label
from caiwen.pictures import ocr
from caiwen.pictures.sight import Sight


def read_picture(work: Work, resources: Resources) -> None:
    pictured = work.memory.picture
    assert pictured
    work.looked = True
    if pictured.sight is None:
        assert work.picture
        pictured.sight = ocr.read(work.picture).model_dump(mode="json", exclude_defaults=True)
    look = Look(work, resources, Sight.model_validate(pictured.sight))
    work.finding, work.next = ground(look), "formatter"
    for each in look.used:
        work.done += each.work.done
        work.context = each.work.context
    if not work.finding:
        work.decline(Label("这个问题需要视觉模型", "this question needs a vision model"))
