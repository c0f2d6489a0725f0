"""What a turn asks of the reports: whose, of when, and about what. What it leaves out comes from the turn before."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache

from caiwen.agents.report_search.concepts import has_words
from caiwen.agents.report_search.library import code_of, documents
from caiwen.agents.report_search.vocabulary import Cue, cue
from caiwen.agents.resources import Resources
from caiwen.agents.work import Work
from caiwen.catalog.words import normalise
from caiwen.errors import CaiwenError
from caiwen.ingest.reports.identity import KINDS, Identity
from caiwen.ingest.reports.store import Document
from caiwen.language.context import Things
from caiwen.language.senses import surest
from caiwen.language.tagger import tag
from caiwen.language.tags import Tag
from caiwen.language.time import Anchor, Moment, Span
from caiwen.language.time.span import months_of
from caiwen.memory.conversation import Topic

_LEGAL_FORM = re.compile(
    r"(?:集团|控股)?(?:股份)?有限(?:责任)?公司$|(?:[ ,.]+(?:group|co|ltd|inc|corp\w*|limited|plc|llc))+\.?$"
)
_POINTS = re.compile(r"它|其(?![他中])|该公司|这家|^公司|发行人|\b(?:its?|their|they|the company)\b")
_BEFORE_SUBJECT = re.compile(r"(?:的|多少|什么|几.?|\b(?:many|much|what|which|are|were|s) )$")
_AFTER_SUBJECT = re.compile(r".?[是有为](?:多|几|谁|什么)")
_COMPARED = re.compile(r"(?:[比较与和]|than|from|with|over|versus|vs) ?$")


@dataclass
class Company:
    name: str
    documents: list[Document]
    things: Things | None = None  # as the tables know it


@dataclass
class Request:
    said: str  # the question, in lower case
    words: str  # what is left of it without the company and the time
    companies: list[Company] = field(default_factory=list)
    named: bool = False  # it names its company, or points at it, so no other word is taken for one
    strangers: list[str] = field(default_factory=list)  # other things that it names, which a passage must too
    spans: list[Span] = field(default_factory=list)
    kind: str | None = None

    def has(self, name: Cue) -> bool:
        return bool(cue(name).search(self.said))

    def is_narrowed_by(self, word: str) -> bool:
        """As "revenue" is by "Indian": a passage without that word is about something else."""
        return bool(cue("sorted_by").match(self.words.partition(word)[2].removeprefix("的").lstrip()))

    def asks_for(self, word: str) -> bool:
        """Whether the word stands where the thing that is wanted would, as in 的故障率是多少 or "how many trucks"."""
        before, _, after = self.words.partition(word)
        return word.endswith("率") or bool(_BEFORE_SUBJECT.search(before) or _AFTER_SUBJECT.match(after))

    @property
    def span(self) -> Span | None:
        return max(self.spans, key=lambda each: (each.report, each.end), default=None)

    @property
    def topic(self) -> Topic:
        company = self.companies[0].name if len(self.companies) == 1 else ""
        return Topic(company=company, span=self.span, words=self.words[:200], reason=self.has("reason"))


def read(question: str, work: Work, resources: Resources) -> Request:
    request = _alone(question, work, resources)
    last = work.memory.turns[-1] if work.memory.turns else None
    before = last.topic if last else None
    context = work.memory.context
    if not request.companies and not request.strangers and last:
        things = context.latest()
        if before and before.company:
            request.companies = _alone(before.company, work, resources).companies
        elif things and things.single:
            request.companies = [_company(things, resources)]
        request.named = bool(request.companies and _POINTS.search(request.said))
    elliptic = last is not None and not has_words(request.words)
    if not request.spans and last and (elliptic or not request.named or _POINTS.search(request.said)):
        span = before.span if before else context.period or context.anchor
        request.spans = [span] if span else []
    request.named = request.named or (elliptic and bool(request.companies))
    if elliptic and before:
        request.words = f"{before.words},{request.words}"
        request.said += f" {before.words}{' why' * before.reason}"
    elif elliptic:
        earlier = (_alone(turn.question, work, resources).words for turn in reversed(work.memory.turns))
        request.words = f"{next(filter(has_words, earlier), '')},{request.words}"
    return request


def _alone(question: str, work: Work, resources: Resources) -> Request:
    said = normalise(question).lower()
    request = Request(said, said)
    request.kind = next((kind for kind, (words, _) in KINDS.items() if re.search(words, said)), None)
    tags = tag(question, resources.index)
    _find_companies(request, tags, resources)
    today = work.context.today or resources.today
    for each in tags:
        written = each.text.lower()
        if (each.time or each.style) and written in request.words:
            before, _, after = request.words.partition(written)
            request.words = f"{before},{after}"
            if isinstance(each.time, Moment) and not _COMPARED.search(before):
                _add_span(request, each.time, work, today)
    return request


def _add_span(request: Request, moment: Moment, work: Work, today: date) -> None:
    """A time with no year of its own is in the year that was named, or in that of the latest report."""
    years = [each.identity.year for company in request.companies for each in company.documents if each.identity.year]
    latest = months_of(max(years), 1, 12, "year") if years else None
    with suppress(CaiwenError):
        span = moment.resolve(Anchor(today, request.span or work.memory.context.anchor or latest))
        if span.end != date.max:
            wider = [each for each in request.spans if each.start <= span.start and span.end <= each.end]
            request.spans = [*(each for each in request.spans if each not in wider), span]


def _find_companies(request: Request, tags: list[Tag], resources: Resources) -> None:
    stored = documents(resources)
    names = {(name, each.identity) for each in stored for name in _names(each.identity) if name in request.said}
    for name, identity in sorted(names, key=lambda each: (-len(each[0]), each[0], each[1].code or "")):
        whole = rf"(?<![a-z\d]){re.escape(name)}(?![a-z\d])" if name.isascii() else re.escape(name)
        # A subsidiary's name often holds its parent's, and is then what the question is about.
        within = rf"{whole}(?![一-鿿]{{1,8}}有限公司)"
        longer = any(name in other.text.lower() != name and _is_sure(other) for other in tags)
        if re.search(within, request.words) and not longer:
            request.words = re.sub(within, ",", request.words)
            _add(request, Company(identity.name or identity.full_name or name, _same(identity, stored)))
            request.words = _without_rest_of_name(request.words, identity)
    for each in tags:
        things = surest(each) if each.has("thing") else []
        things = [meaning for meaning in things if meaning.target == things[0].target]  # one listing will do
        known = [
            _company(Things(kind=meaning.target, keys=[meaning.value], names=[meaning.name]), resources)
            for meaning in things[:5]
        ]
        if same := [(a, b) for a in request.companies for b in known if a.documents and a.documents == b.documents]:
            same[0][0].things = same[0][1].things
        elif known and each.text.lower() in request.words:
            fitting = [company for company in known if company.documents]
            if len(fitting) == 1 or (not request.companies and len(known) == 1 and _is_sure(each)):
                _add(request, (fitting or known)[0])
                request.words = request.words.replace(each.text.lower(), ",")
            elif _is_sure(each) or not request.companies:
                request.strangers.append(each.text)
    request.named = bool(request.companies)


def _add(request: Request, company: Company) -> None:
    if not any(each.documents == company.documents and each.documents for each in request.companies):
        request.companies.append(company)


def _is_sure(name: Tag) -> bool:
    return name.has("thing") and any(each.via != "partial" for each in surest(name))


@lru_cache(maxsize=50_000)
def _names(identity: Identity) -> set[str]:
    names = {identity.code, identity.name, identity.full_name, *(identity.other_names or "").split("|")}
    whole = {normalise(each).lower() for each in names if each}
    cores = {_LEGAL_FORM.sub("", each) for each in whole}
    english = [each.split() for each in cores if each.isascii() and " " in each]
    shorter = {" ".join(part) for words in english for part in (words[:2], words[1:]) if len(part) > 1}
    if not identity.name:  # a company's name starts with its place, which people leave out
        shorter |= {re.sub("^..[省市]?", "", each) for each in cores if not each.isascii()}
    return {each for each in whole if len(each) > 1} | {each for each in cores | shorter if len(each) > 3}


def _without_rest_of_name(words: str, identity: Identity) -> str:
    rest = "|".join(re.findall("[a-z]+", f"{identity.other_names or ''} co ltd".lower()))
    return re.sub(rf"(?:\b(?:{rest}) )*,(?: (?:{rest})s?\b)*(?:集团|股份|有限|公司(?=的))*", ",", words)


def _same(identity: Identity, stored: list[Document]) -> list[Document]:
    def fits(other: Identity) -> bool:
        if identity.code and other.code:
            return identity.code == other.code
        return bool({identity.name, identity.full_name} & {other.name, other.full_name} - {None})

    return [each for each in stored if fits(each.identity)]


def _company(things: Things, resources: Resources) -> Company:
    stored = documents(resources)
    name = things.names[0] if things.names else ""
    code = code_of(things, resources) if stored else None
    filed = next((each.identity for each in stored if code and each.identity.code == code), Identity(code, name))
    return Company(name, _same(filed, stored), things if name else None)
