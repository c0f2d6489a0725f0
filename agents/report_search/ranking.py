"""Ranks passages by their best line, read together with its headings and its table's header."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from caiwen.agents.report_search.concepts import Concept, searchable
from caiwen.agents.report_search.library import Corpus
from caiwen.agents.report_search.request import Request
from caiwen.agents.report_search.scope import Scope
from caiwen.agents.report_search.vocabulary import asides, cue
from caiwen.catalog.words import normalise
from caiwen.ingest.reports.lines import FIGURE
from caiwen.ingest.reports.passages import Passage, is_row, room, sentences

_CANDIDATES = 150
# The credit for a word that is not in the line itself, by where it is.
_IN_TITLE, _IN_HEADER, _NEXT_TO, _IN_OUTER_TITLE, _IN_PASSAGE = 0.95, 0.9, 0.75, 0.7, 0.55
_BREADTH = 0.02
_DOUBT = 0.65  # what is left of the coverage of a line that lacks the figure, or the word that says which
_NUMBERING = re.compile(r"^(?:第.{1,3}[节章]|[(（]?[一二三四五六七八九十\d]{1,3}[)）、.．]+|其中[:：]|[加减][:：])\s*")
_BRACKETED = re.compile(r"[(（][^()（）]*[)）]")
_AMOUNT = re.compile(
    r"\d[\d,]*\.\d|\d,\d{3}|\d ?(?:[%万亿元人名个家项次股件吨台]|[mb]illion)|\s(?!(?:19|20)\d\d)\d+(?:\s|$)(?![年月日])"
)
_EMPTY_WORDS = re.compile("本?公司的?|情况|主要|报告期[内末]?|分析|说明|合计|的")
_DIRECTIONS = ("增长", "下降")
_CHANGE = re.compile("增减|同比|变动比例|变动幅度")
_INAPPLICABLE = re.compile(r"[√☑] ?不适用")


@dataclass(frozen=True)
class Hit:
    id: int
    passage: Passage
    at: int  # which of its units
    score: float
    coverage: float  # the share of the question that it speaks of
    section: str  # the headings down to one that says all that the line does: its whole section is then the answer
    led: bool  # the line before it is part of the match


def units(passage: Passage) -> list[str]:
    """What can be quoted alone: a row or a sentence."""
    return [each for line in passage.text.split("\n") for each in ([line] if is_row(line) else sentences(line))]


def ranked(request: Request, wanted: list[Concept], corpus: Corpus, scope: Scope) -> list[Hit]:
    rough: Counter[int] = Counter()
    for concept in wanted:
        rough.update(dict.fromkeys(sorted(concept.passages), round(100 * concept.weight)))
    judge = _Judge(request, wanted, scope)
    hits = []
    for id, passage in corpus.passages(id for id, _ in rough.most_common(_CANDIDATES)).items():
        document = corpus.document(id)
        if hit := judge.best(id, passage, (id - document.first) / max(document.last - document.first, 200)):
            hits.append(hit)
    # A section that is about the matter throughout is better than one that has the word in its heading.
    sizes = Counter(each.section for each in hits if each.section)
    hits = [replace(each, score=each.score + _BREADTH * min(sizes[each.section], 5)) for each in hits]
    return sorted(hits, key=lambda each: (-each.score, each.id))


class _Judge:
    def __init__(self, request: Request, wanted: list[Concept], scope: Scope) -> None:
        self.wanted, self.scope = wanted, scope
        self.firm = sum(each.weight for each in wanted if not each.weak)
        self.total = sum(each.weight for each in wanted)
        self.reason = request.has("reason")
        self.figure = request.has("figure") and not self.reason
        # What led to an event is told with no "because", but that is never so for a figure's rise or fall.
        self.moved = any(each.usual in (*_DIRECTIONS, "变动") for each in wanted)
        self.parts = any(each.usual == "构成" for each in wanted)
        self.of_event = not self.moved and sum(not each.weak for each in wanted) > 1
        self.needed = [
            each.particular or (not each.weak and not each.usual and request.is_narrowed_by(each.word))
            for each in wanted
        ]
        self.strangers = [searchable(each) for each in request.strangers]
        meant = " ".join([request.said, *(each.usual for each in wanted if not each.weak)])
        self.unasked = [heading for heading, asked in asides() if not asked.search(meant)]
        self.pairs = set(searchable(request.words).split())
        self.own = self.pairs.union(*(form.split() for each in wanted for form, _ in each.forms))

    def best(self, id: int, passage: Passage, depth: float) -> Hit | None:
        *outer, title = passage.heading.split("\n")
        lines = units(passage)
        texts = [searchable(each) for each in lines]
        whole = searchable(f"{passage.heading}\n{passage.header}\n{passage.text}")
        if not all(each in whole for each in self.strangers):
            return None
        titled = self._credits(searchable(title), _IN_TITLE)
        sectioned = _most(titled, self._credits(searchable("\n".join(outer)), _IN_OUTER_TITLE))
        around = _most(
            sectioned, self._credits(searchable(passage.header), _IN_HEADER), self._credits(whole, _IN_PASSAGE)
        )
        own = [self._credits(text, 1) for text in texts]
        standing = -0.08 * depth - 0.3 * any(each.search(passage.heading) for each in self.unasked)
        fit = max([self._fit(title), *(0.6 * self._fit(each) for each in outer)])
        framing = searchable(f"{title}\n{passage.header}")
        hits = []
        for at, line in enumerate(lines):
            if not self._is_dated(line, passage):
                continue
            if self.reason and not self._explains(lines, at, passage) and not (self.of_event and line.endswith("。")):
                continue
            before = [] if at == 0 or is_row(lines[at - 1]) else [[_NEXT_TO * each for each in own[at - 1]]]
            credits = _most(own[at], around, *before)
            coverage = self._sum(credits, weak=False) / self.firm
            if any(credit < _NEXT_TO * 0.8 for credit, needed in zip(credits, self.needed, strict=True) if needed):
                coverage *= _DOUBT
            if (
                self.figure
                and not _AMOUNT.search(" ".join(lines[at : at + 3]))
                and not _INAPPLICABLE.search(passage.text)
            ):
                coverage *= _DOUBT
            if (
                passage.header
                and not any(map(is_row, lines[at : at + 1 + (not passage.heading.endswith("表"))]))
                and room(line) < 20
            ):
                coverage *= _DOUBT  # a row that was left blank
            by_title = self._sum(sectioned, weak=False) >= 0.68 * self._sum(credits, weak=False) and all(
                mine <= 0 or theirs > 0 or concept.weak
                for mine, theirs, concept in zip(own[at], sectioned, self.wanted, strict=True)
            )
            score = self._sum(credits) / self.total + standing + self._form(lines, at)
            score += 0.25 * coverage * max(self._fit(_label(line)), fit * (1 if by_title else 0.5))
            score += 0.15 * len(self.pairs.intersection(f"{texts[at]} {framing}".split())) / len(self.pairs)
            whole_section = by_title and not self.reason and not (is_row(line) and self._fit(_label(line)) > 0.9)
            whole_section &= self._sum(titled, weak=False) > 0 or not self._sum(own[at], weak=False)
            score += 0.1 * (self.parts and whole_section)  # a breakdown is a note, not the line that sums it
            score += 0.1 * (self.moved and is_row(line) and bool(_CHANGE.search(passage.header)))
            score -= 0.0004 * min(room(line), 250) * (not by_title)  # a long sentence has many words by chance
            score -= 0.2 * (coverage < self._sum(credits, weak=False) / self.firm)
            led = self._sum(credits) > self._sum(_most(own[at], around))
            hits.append(Hit(id, passage, at, score, coverage, self._section(passage) if whole_section else "", led))
        return max(hits, key=lambda each: each.score, default=None)

    def _section(self, passage: Passage) -> str:
        titles = passage.heading.split("\n")
        paths = ["\n".join(titles[:count]) for count in range(1, len(titles) + 1)]
        return max(paths, key=lambda path: self._sum(self._credits(searchable(path), 1), weak=False))

    def _is_dated(self, line: str, passage: Passage) -> bool:
        context = normalise(f"{passage.heading}\n{passage.header}\n{line}").lower().replace(" ", "")
        if self.scope.borrowed and passage.header and not is_row(line):
            return False
        return not self.scope.dated or bool(self.scope.dated.search(context))

    def _explains(self, lines: list[str], at: int, passage: Passage) -> bool:
        """Whether a reason is given for what was asked about, rather than that being the reason for something else."""
        title = passage.heading.rpartition("\n")[2]
        before = lines[at - 1] if at and not is_row(lines[at - 1]) else ""
        after = lines[at + 1] if at + 1 < len(lines) and not is_row(lines[at + 1]) else ""
        line = lines[at].lower()
        markers = list(cue("because").finditer(line))
        if not markers and not cue("because").search(after[:12].lower()) and "原因" not in title + before:
            return False
        if _INAPPLICABLE.search(line + after):
            return False
        leads = cue("since").search(line[:16])  # 由于…，利润下降
        subject = line if leads or not markers else line[: markers[-1].end()]
        credits = self._credits(searchable(f"{title}\n{passage.header}\n{before}\n{subject}"), 1)
        # A fall is not explained by the reason for a rise. A row shows which it was by its figures.
        moved = [credit for credit, each in zip(credits, self.wanted, strict=True) if each.usual in _DIRECTIONS]
        fits = all(moved) or is_row(line) or "变动" in f"{before}{subject}"
        return fits and self._sum(credits, weak=False) >= 0.5 * self.firm

    def _form(self, lines: list[str], at: int) -> float:
        """Whether it looks like an answer of the kind that is wanted."""
        line, following = lines[at], "".join(lines[at + 1 : at + 2])
        score = -0.12 * bool(_INAPPLICABLE.search(line + following))
        if self.reason:
            return score + 0.2 * bool(cue("because").search(line.lower()) and room(line) > 12)
        if self.figure:
            return score + (0.05 if _AMOUNT.search(line) else -0.25)
        return score

    def _fit(self, label: str) -> float:
        """How much of a heading or a row's label is what was asked, as 营业收入 is all and 其他业务收入 is not."""
        words = searchable(_EMPTY_WORDS.sub(" ", _BRACKETED.sub("", _NUMBERING.sub("", label)))).split()
        return sum(each in self.own for each in words) / len(words) if words else 0

    def _credits(self, text: str, share: float) -> list[float]:
        return [share * each.credit(text) for each in self.wanted]

    def _sum(self, credits: list[float], weak: bool = True) -> float:
        pairs = zip(credits, self.wanted, strict=True)
        return sum(credit * concept.weight for credit, concept in pairs if weak or not concept.weak)


def _most(*credits: list[float]) -> list[float]:
    return [max(each) for each in zip(*credits, strict=True)]


def _label(line: str) -> str:
    """A row's words before its figures, or a field's name before its value."""
    cells = line.replace("|", " ").split()
    if is_row(line):
        return " ".join(cells[: next((at for at, cell in enumerate(cells) if at and FIGURE.fullmatch(cell)), 1)])
    return line if line.isascii() and ":" not in line else re.split("[ :：]", _NUMBERING.sub("", line))[0]
