"""Holds what a model wrote against the passages that it cites. A draft that fails gives way to their quotation."""

import re

from caiwen.agents.formatter.sourcing import Figure, Ground, days_in, figures_in, names_in, plain
from caiwen.agents.resources import Resources
from caiwen.agents.work import Quoted, Work
from caiwen.catalog.words import Label

_LONGEST = 1_000
_SCALES = {"千": 1e3, "万": 1e4, "百万": 1e6, "亿": 1e8, "thousands": 1e3, "millions": 1e6}
_UNIT = re.compile(r"(?:单位 ?: ?(?:人民币)?|\()(千|万|百万|亿)元|\bin (thousands|millions)\b")
_MONEY = re.compile(r"元|yuan|rmb|cny")
_ADDRESS = re.compile(r"[a-z0-9][\w.+-]*@[a-z0-9.-]*[a-z]|(?:https?://|www\.)[a-z0-9./-]*[a-z0-9]", re.ASCII)


def check_draft(work: Work, resources: Resources) -> None:
    found, work.next = work.quoted, "formatter"
    if found is None:
        return
    if found.draft:
        fault = _fault(found.draft, found, resources)
        work.log("verifier", draft=found.draft, dropped=fault)
        found.draft = None if fault else found.draft
    # Passages that match only loosely are no answer by themselves.
    if found.draft == "" or (found.draft is None and work.nearest):
        work.quoted = None
        work.decline(Label("报告中找到的段落回答不了这个问题", "the passages found in the reports do not answer it"))


def _fault(draft: str, found: Quoted, resources: Resources) -> str | None:
    if len(draft) > _LONGEST:
        return "it is too long"
    if not found.cited or not all(0 <= each < len(found.excerpts) for each in found.cited):
        return "it cites no passage that it was given"
    cited = [found.excerpts[at] for at in found.cited]
    texts = [each.context for each in cited]
    identities = [each.document.identity for each in cited]
    names = [name for each in identities for name in (each.name, each.full_name, each.other_names) if name]
    years = [f"{each.year - back}年" for each in identities if each.year for back in (0, 1)]
    ground = Ground([*texts, *names, *years], resources.index)
    if not all(ground.has_day(day) for _, day in days_in(draft)):
        return "a date is not in the passages"
    if not all(map(ground.has_name, names_in(draft, resources.index))):
        return "a name is not in the passages"
    said = plain(draft)
    if not all(any(address in plain(text) for text in texts) for address in _ADDRESS.findall(said)):
        return "an address is not in the passages"
    for figure in figures_in(draft):
        money = bool(_MONEY.search(said[max(figure.start - 4, 0) : figure.end + 5]))
        if not any(_has(text, figure, money) for text in texts):
            return f"{said[figure.start : figure.end]} is not in the passages"
    return None


def _has(text: str, figure: Figure, money: bool) -> bool:
    """A sum of money must be in the unit that its table states."""
    unit, written = _UNIT.search(plain(text)), plain(text)
    scale = _SCALES[unit[1] or unit[2]] if unit else 1
    for each in figures_in(text):
        bare = not re.search(r"[%万亿元a-z]", written[each.start : each.end + 1])
        values = [each.value * scale, *([] if money else [each.value])] if bare else [each.value]
        if (
            any(map(figure.rounds, values))
            and (figure.percent or not each.percent)
            and (figure.value >= 0 or each.value < 0)
        ):
            return True
    return False
