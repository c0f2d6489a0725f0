"""Words a vision model's answer: labelled as unverified, and beside the data's own answer where there is one."""

import re

from caiwen.agents.formatter.sourcing import figures_in
from caiwen.agents.look import Inquiry, Look
from caiwen.agents.pictures.routing import are_pictured
from caiwen.agents.pictures.vision import Opinion
from caiwen.agents.work import Finding
from caiwen.catalog.words import Label
from caiwen.language.tags import first

_LABELS = {
    "read": Label("来自图片（模型读取，未经核实）：", "From the picture (read by the model, unverified): "),
    "estimate": Label("来自图片（模型估计，未经核实）：", "From the picture (the model's estimate, unverified): "),
    "knowledge": Label(
        "来自图片和模型的一般知识（未经核实）：", "From the picture and the model's general knowledge (unverified): "
    ),
    "judgement": Label("来自图片（模型的看法，未经核实）：", "From the picture (the model's view, unverified): "),
}
_CAUTION = Label("以上只是一般性的考虑，不构成投资建议。", "These are general considerations, not investment advice.")
_OWN_OPENING = re.compile(r"^(?:不适用|not applicable)[\s:：,，.。]*", re.IGNORECASE)
_ESTIMATE_SLACK = 0.05


def finding_of(opinion: Opinion, look: Look) -> Finding:
    if opinion.kind in ("not_applicable", "unrelated"):
        lacks = look.say("图中没有所问的内容", "the picture does not show this")
        note = look.say("图中没有这一内容是模型的判断，未经核实", "That the picture lacks it is the model's reading")
        return Finding(_OWN_OPENING.sub("", opinion.answer) or lacks, "not_applicable", [note])
    # On one line, so that no words of the picture's can pose as a line from the data.
    lines = [_LABELS[opinion.kind](look.language) + " ".join(opinion.answer.split())]
    if opinion.kind == "judgement":
        return Finding("\n".join([*lines, _CAUTION(look.language)]))
    found = _looked_up(opinion, look)
    if found is None:
        return Finding(lines[0])
    look.use(found)
    lines.insert(0, look.say("来自数据：", "From the data: ") + found.text)
    if _disagree(opinion, found):
        lines.append(
            look.say(
                f"两者不一致：图中读到的是{opinion.figure}。可能是读图有误，或图片的口径（如复权）不同。",
                f"The two disagree: the picture was read as {opinion.figure}. "
                "It may have been misread, or use another basis, such as adjusted prices.",
            )
        )
    note = look.say(
        f"向数据库提的问题由模型据图写出：{opinion.lookup}", f"The model put it to the data as: {opinion.lookup}"
    )
    return Finding("\n".join(lines), assumptions=[note])


def _looked_up(opinion: Opinion, look: Look) -> Inquiry | None:
    """The model's rewording counts only if the rules read it all, and it has the picture's own subject and a time."""
    if not opinion.lookup or opinion.kind == "knowledge" or look.resources.settings.no_rules:
        return None
    found = look.ask(opinion.lookup)
    tags = found.work.tags
    anchored = first(tags, "thing") and first(tags, "time") and are_pictured(tags, look.sight, look.resources)
    return found if found.answered and anchored else None


def _disagree(opinion: Opinion, found: Inquiry) -> bool:
    read = list(figures_in(opinion.figure))
    cells = [cell for step in found.answer.steps for row in step.rows for cell in row if isinstance(cell, int | float)]
    stated = [each.value for each in figures_in(found.text)]
    if len(read) != 1 or not stated:
        return False
    [figure], slack = read, _ESTIMATE_SLACK if opinion.kind == "estimate" else 0
    return not any(
        (figure.rounds(value) or abs(figure.value - value) <= slack * abs(value)) and figure.value * value >= 0
        for value in [*cells, *stated]
    )
