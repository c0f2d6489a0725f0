"""The report search: finds the passages that answer a turn, in documents and in long text columns."""

from caiwen.agents.report_search.request import Request, read
from caiwen.agents.report_search.routing import has_figures, opening_for_tables, wants_prose
from caiwen.agents.report_search.search import Found, find
from caiwen.agents.resources import Resources
from caiwen.agents.work import Quoted, Work
from caiwen.catalog.words import Label
from caiwen.language.tagger import tag

_NO_FORECAST = Label(
    "报告只有已披露的内容，不能据此给出预测或建议", "reports tell of the past, so I give no forecast or advice"
)


def search_reports(work: Work, resources: Resources) -> None:
    if work.quoted:
        _join(work)
        return
    work.searched = True
    request = read(work.question, work, resources)
    forecast = request.has("forecast") and not request.has("plan")
    priced = request.has("market") and not wants_prose(work) and not request.has("document")
    found = Found() if forecast or priced else find(request, resources, columns=wants_prose(work))
    work.log("search_reports", words=request.words, found=[each.source.model_dump() for each in found.excerpts])
    if found.excerpts:
        _take(request, found, work, resources)
        return
    work.nearest = found.nearest
    if work.meter and found.nearest and (work.refusal or wants_prose(work) or not has_figures(resources)):
        # Words may differ where the meaning does not, and a model can tell.
        work.topic, work.quoted = request.topic, Quoted(found.nearest, request.span, False, [])
        work.refusal, work.done, work.task = None, [], None
        _write(work)
        return
    if any(each.documents for each in request.companies):
        work.topic = request.topic if request.named else None  # it may have named a company that is not known
        work.lack = _NO_FORECAST if forecast else found.lack
    else:
        work.lack = found.lack
    work.unexplained = request.has("reason") and bool(request.companies)
    if not work.refusal and work.lack and request.has("reason") and not resources.model:
        work.decline(work.lack)  # the rules would pass over the "why", and give the figure again
    else:
        work.next = "formatter" if work.refusal else "planner"


def _take(request: Request, found: Found, work: Work, resources: Resources) -> None:
    work.topic = request.topic
    work.quoted = Quoted(found.excerpts, request.span, found.borrowed, found.absent)
    opening = "" if work.refusal or work.by_model else opening_for_tables(work.question)
    work.refusal, work.done, work.task = None, [], None
    if not opening:
        _write(work)
        return
    figures = find(read(opening, work, resources), resources, columns=False).excerpts[:1]
    work.quoted.spare = figures
    work.quoted.opening = opening
    work.tags = tag(opening, resources.index, work.context.in_play, work.context.request)
    work.next = "planner"


def _join(work: Work) -> None:
    """The tables have had their part of the question. If they failed, the reports are quoted for it too."""
    assert work.quoted, "the passages were found first"
    if work.refusal:
        work.quoted.unanswered = None if work.quoted.spare else work.refusal
        spare = [each.source for each in work.quoted.spare]
        work.quoted.excerpts = work.quoted.spare + [each for each in work.quoted.excerpts if each.source not in spare]
        work.refusal, work.done = None, []
    _write(work)


def _write(work: Work) -> None:
    assert work.quoted, "there are passages to write from"
    work.quoted.ready, work.next = True, "verifier"
    if work.meter:
        from caiwen.agents.report_search.drafting import draft

        draft(work)
