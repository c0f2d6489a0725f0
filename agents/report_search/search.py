"""Finds the passages that answer a request, or says why there are none."""

from dataclasses import dataclass, field, replace

from caiwen import limits
from caiwen.agents.report_search.concepts import Concept, concepts
from caiwen.agents.report_search.excerpts import Excerpt, excerpt
from caiwen.agents.report_search.library import Corpus, Scan, column_texts, documents
from caiwen.agents.report_search.ranking import Hit, ranked
from caiwen.agents.report_search.request import Company, Request
from caiwen.agents.report_search.scope import Scope, scopes
from caiwen.agents.resources import Resources
from caiwen.catalog.words import Label
from caiwen.ingest.reports.store import Document

_ENOUGH = 0.6  # of the question, by weight, that the best passage must speak of
_ENOUGH_OF_MANY = 0.5  # a question of several parts is seldom met in one line
_ENOUGH_UNNAMED = 0.8  # where a word that it lacks may be the name of another company
_STRAY, _ASKED_FOR = 0.45, 1.7  # of an unknown word's weight
_RELATED = 0.3
_CLOSE = 0.1
_MOST_COMPANIES = 4


@dataclass
class Found:
    excerpts: list[Excerpt] = field(default_factory=list)
    borrowed: bool = False
    absent: list[str] = field(default_factory=list)  # words of the question that the documents never use
    lack: Label | None = None  # why there are none, if reports were there to be searched
    nearest: list[Excerpt] = field(default_factory=list)  # and what came closest


def find(request: Request, resources: Resources, *, columns: bool) -> Found:
    """With several companies, each must have its answer."""
    stored = documents(resources)
    if not request.companies:
        return _anywhere(request, stored, resources) if stored else Found()
    if len(request.companies) > _MOST_COMPANIES:
        return Found()
    results = [_of_company(request, each, resources, columns) for each in request.companies]
    if failed := next((each for each in results if not each.excerpts), None):
        return failed
    if len(results) == 1:
        return results[0]
    return Found([each.excerpts[0] for each in results], any(each.borrowed for each in results))


def _of_company(request: Request, company: Company, resources: Resources, columns: bool) -> Found:
    found = _among(request, resources.engine.scan, company.documents, resources)
    if not found.excerpts and columns and company.things:
        with column_texts(company.things, resources) as (scan, texts):
            if (quoted := _among(request, scan, texts, resources)).excerpts:
                return quoted
    if found.excerpts or not documents(resources):
        return found
    if not company.documents:
        return Found(lack=Label(f"没有导入{company.name}的报告", f"no report of {company.name} has been imported"))
    span = request.span
    if span and not any(each.identity.year in (span.end.year, None) for each in company.documents):
        year = span.end.year
        return Found(
            lack=Label(f"没有导入{company.name}{year}年的报告", f"no {year} report of {company.name} has been imported")
        )
    return Found(
        lack=Label(
            f"{company.name}的报告中没有找到相符的内容", f"nothing in the reports of {company.name} matches it well"
        ),
        nearest=found.nearest,
    )


def _anywhere(request: Request, stored: list[Document], resources: Resources) -> Found:
    """With no company named, an answer stands only if a single company's documents have one."""
    found = _among(request, resources.engine.scan, stored, resources)
    owners = {each.source.company for each in found.excerpts if each.enough}
    if len(owners) > 1:
        return Found(lack=Label("要查报告，请说明是哪家公司", "name the company, and its reports will be searched"))
    found.excerpts = [each for each in found.excerpts if each.source.company in owners]
    found.lack = None if found.excerpts else Label("报告中没有找到相符的内容", "nothing in the reports matches it well")
    return found


def _among(request: Request, scan: Scan, stored: list[Document], resources: Resources) -> Found:
    nearest: list[Excerpt] = []
    for scope in scopes(request, stored):
        corpus = Corpus(scan, scope.documents)
        wanted = concepts(request.words + ",数量" * request.has("counting"), corpus, resources.settings.pack)
        hits = _best_pages(request, wanted, corpus, scope)
        excerpts = [
            excerpt(hit, corpus, enough, enough and hit.score >= hits[0][0].score - _CLOSE) for hit, enough in hits
        ]
        if excerpts and excerpts[0].enough:
            return Found(
                excerpts, scope.borrowed, [each.word for each in wanted if not each.weak and not each.passages]
            )
        if request.named and not scope.borrowed:
            nearest = nearest or excerpts
    return Found(nearest=nearest)


def _reweighed(request: Request, wanted: list[Concept]) -> list[Concept]:
    """An unknown word counts for more if it is what is asked for, and for less beside twice as many that are found."""
    firm = [each for each in wanted if not each.weak]
    shares = {each.word: _ASKED_FOR for each in firm if each.unknown and request.asks_for(each.word)}
    missing = [each for each in firm if not each.passages]
    if not shares and all(each.unknown for each in missing) and len(firm) >= 3 * len(missing):
        shares = {each.word: _STRAY for each in missing}
    return [replace(each, weight=each.weight * shares.get(each.word, 1)) for each in wanted]


def _best_pages(request: Request, wanted: list[Concept], corpus: Corpus, scope: Scope) -> list[tuple[Hit, bool]]:
    """The best hit of each page, with whether it would do as an answer. One that would comes first."""
    firm = [each for each in wanted if not each.weak]
    if not firm or (not request.named and any(not each.passages and not each.usual for each in firm)):
        return []
    if any(request.is_narrowed_by(each.word) for each in firm if not each.passages):
        return []
    enough = _ENOUGH if request.named and (not scope.borrowed or request.has("plan")) else _ENOUGH_UNNAMED
    several = len(firm) > (3 if request.has("figure") else 1)  # a row that lacks a word is often another figure
    if enough == _ENOUGH and several and all(each.passages for each in firm):
        enough = _ENOUGH_OF_MANY
    hits = [each for each in ranked(request, _reweighed(request, wanted), corpus, scope) if each.coverage >= _RELATED]
    best = [each for each in hits[:3] if each.coverage >= enough][:1]
    pages: dict[object, Hit] = {}
    for hit in best + hits:
        pages.setdefault((corpus.document(hit.id).id, hit.passage.page or -hit.id), hit)
    return [(hit, bool(best) and hit.coverage >= enough) for hit in pages.values()][: limits.SOURCES]
