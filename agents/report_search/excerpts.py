"""The words that are quoted for a hit: enough to be read alone, and no more."""

from dataclasses import dataclass

from caiwen.agents.report_search.library import COLUMN, Corpus
from caiwen.agents.report_search.ranking import Hit, units
from caiwen.agents.report_search.vocabulary import cue
from caiwen.answer import Source
from caiwen.ingest.reports.lines import CELL, FIGURE
from caiwen.ingest.reports.passages import Passage, is_row, room, sentences
from caiwen.ingest.reports.store import Document

_SHORT = 150  # characters of Chinese, to which a line is made up from those after it
_SECTION = 420
_SECTION_PASSAGES = 12


@dataclass(frozen=True)
class Excerpt:
    source: Source
    document: Document
    context: str  # the whole passage, for a model
    enough: bool  # it would do as an answer
    close: bool  # and it matches about as well as the best
    gaps: bool = False  # a row with blank cells, which a PDF's text does not show


def excerpt(hit: Hit, corpus: Corpus, enough: bool, close: bool) -> Excerpt:
    passage, document = hit.passage, corpus.document(hit.id)
    lines = units(passage)
    line = lines[hit.at]
    text = _section(hit, corpus, document) if hit.section else _join(_title(passage), passage.header, _lines(hit))
    identity = document.identity
    source = Source(
        file=document.file,
        page=passage.page,
        line=passage.line,
        text=text,
        company=identity.name or identity.full_name or identity.code,
        period=document.digest if document.form == COLUMN else str(identity.year) if identity.year else None,
    )
    whole = _join(passage.heading, passage.header, passage.text)
    widest = max(map(_figures, filter(is_row, lines)), default=0)
    gaps = bool(passage.header) and CELL not in line and is_row(line) and _figures(line) < widest
    return Excerpt(source, document, text if hit.section and len(text) > len(whole) else whole, enough, close, gaps)


def _lines(hit: Hit) -> str:
    """A row stands alone; a sentence or a label is made up from what follows it."""
    passage, at, lines = hit.passage, hit.at, units(hit.passage)
    first, last = at - hit.led, at
    while not is_row(lines[at]) and last + 1 < len(lines) and last < at + 3 and not _is_field(lines[at]):
        if room("".join(lines[first : last + 2])) > _SHORT and (
            last > at or room(lines[at]) > 40 and not _goes_on(lines[at + 1])
        ):
            break
        if lines[last].endswith("。") and room("".join(lines[first : last + 1])) > 45 and not _goes_on(lines[last + 1]):
            break
        last += 1
    start = 0
    for line in lines[:first]:
        start = passage.text.index(line, start) + len(line)
    end = start
    for line in lines[first : last + 1]:
        end = passage.text.index(line, end) + len(line)
    return passage.text[start:end].strip()


def _goes_on(sentence: str) -> bool:
    return bool(cue("because").search(sentence[:12]))


def _is_field(line: str) -> bool:
    """A label with its value, such as 法定代表人 张三."""
    cells = line.replace("|", " ").split()
    return len(cells) == 2 and not line.isascii() and not line.endswith(("。", "：", ":")) and "名称" not in cells[1]


def _section(hit: Hit, corpus: Corpus, document: Document) -> str:
    """What the page has of the section. If that is long, each paragraph is cut to its opening."""
    ids = range(max(hit.id - _SECTION_PASSAGES, document.first), min(hit.id + _SECTION_PASSAGES, document.last) + 1)
    parts = [
        each
        for _, each in sorted(corpus.passages(ids).items())
        if each.page == hit.passage.page and f"{each.heading}\n".startswith(f"{hit.section}\n")
    ]
    lines: list[str] = [hit.section.rpartition("\n")[2]]
    for part in parts:
        lines += [each for each in (_title(part), part.header) if each and each not in lines]
        lines += [each for each in part.text.split("\n") if each not in lines[-1:]]
    if room("".join(lines)) > _SECTION and sum(room(each) > 60 for each in lines) > 2:
        lines = [each if len(cut := sentences(each)) < 2 else f"{cut[0].strip()}…" for each in lines]
    kept = next((count for count in range(len(lines), 2, -1) if room("".join(lines[:count])) <= _SECTION), 3)
    return _join(*lines[:kept], "…" * (kept < len(lines)))


def _title(passage: Passage) -> str:
    title = passage.heading.rpartition("\n")[2]
    return "" if title == passage.text else title


def _figures(row: str) -> int:
    return sum(
        bool(FIGURE.fullmatch(cell)) or "百分点" in cell or cell in ("-", "--", "/", "不适用") for cell in row.split()
    )


def _join(*lines: str) -> str:
    return "\n".join(filter(None, lines))
