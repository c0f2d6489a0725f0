"""An answer from reports: the model's checked words or a quotation, with the file and the page."""

from caiwen.agents.formatter.punctuation import COMMA, SEMICOLON
from caiwen.agents.report_search.excerpts import Excerpt
from caiwen.agents.report_search.library import COLUMN
from caiwen.agents.work import Quoted
from caiwen.answer import Source
from caiwen.catalog.words import Label, Language
from caiwen.ingest.reports.identity import KINDS, PERIODIC
from caiwen.ingest.reports.passages import room

_MOST_QUOTED = 3
_ROOM = 500  # characters of Chinese, after which no further passage is quoted
_GAPS = Label(
    "此行有空白单元格，PDF 的文字看不出数字属于哪一列，请核对原页。",
    "This row has blank cells, and the PDF's text does not show which; check the columns on the page.",
)


def sources(found: Quoted) -> list[Source]:
    first = found.cited if found.draft else []
    return [found.excerpts[at].source for at in dict.fromkeys([*first, *range(len(found.excerpts))])]


def quotation(found: Quoted, language: Language) -> str:
    lines = [_borrowing(found, language)] if found.borrowed else []
    if found.draft:
        places = SEMICOLON(language).join(_places([found.excerpts[at] for at in found.cited], language))
        return "\n".join([*lines, found.draft, Label(f"来源：{places}", f"Source: {places}")(language)])
    shown: list[Excerpt] = []
    for each in found.excerpts:
        another = all(each.source.company != other.source.company for other in shown)
        spent = sum(room(other.source.text) for other in (*shown, each))
        fresh = all(each.source.text != other.source.text for other in shown)
        if another or (each.close and fresh and len(shown) < _MOST_QUOTED and spent <= _ROOM):
            place = _place([each], language, filed=not shown or shown[-1].document != each.document)
            lines.append(Label(f"原文摘录（{place}）：", f"Quoted from {place}:")(language))
            lines += [f"> {line}" for line in each.source.text.split("\n")]
            lines += [_GAPS(language)] * each.gaps
            shown.append(each)
    if rest := [each for each in found.excerpts[:_MOST_QUOTED] if each not in shown]:
        same = all(each.document == shown[-1].document for each in rest)
        places = _place(rest, language, filed=False) if same else "; ".join(_places(rest, language))
        lines += [Label(f"另见{places}。", f"See also {places}.")(language)] if rest[0].document.form != COLUMN else []
    return "\n".join(lines)


def near_misses(excerpts: list[Excerpt], language: Language) -> list[str]:
    places = SEMICOLON(language).join(_places(excerpts[:_MOST_QUOTED], language))
    return [Label(f"最接近的是：{places}。", f"The closest are in {places}.")(language)] if places else []


def assumptions(found: Quoted, language: Language) -> list[str]:
    best = found.excerpts[0]
    notes = [Label(f"原文中没有“{word}”一词", f'"{word}" was not found in the text') for word in found.absent]
    if not found.span and best.document.identity.kind in PERIODIC:
        report = _report(best)
        notes.append(Label(f"未指明时间，取{report.zh}", f"No period was named, so the {report.en} is used"))
    return [each(language) for each in notes]


def _borrowing(found: Quoted, language: Language) -> str:
    asked, report = found.span.label(language) if found.span else "", _report(found.excerpts[0])
    return Label(
        f"没有{asked}的报告；以下出自{report.zh}，请看其中{asked}的一列或一句。",
        f"There is no report on {asked}. This is from the {report.en}; read its column or sentence for {asked}.",
    )(language)


def _report(excerpt: Excerpt) -> Label:
    identity = excerpt.document.identity
    kind = KINDS[identity.kind or "annual"][1]
    return Label(f"{identity.year}年{kind.zh}", f"{identity.year} {kind.en}")


def _places(excerpts: list[Excerpt], language: Language) -> list[str]:
    documents = dict.fromkeys(each.document for each in excerpts)
    return [_place([each for each in excerpts if each.document == one], language, filed=True) for one in documents]


def _place(excerpts: list[Excerpt], language: Language, *, filed: bool) -> str:
    """Where some excerpts of one document are."""
    source = excerpts[0].source
    if excerpts[0].document.form == COLUMN:
        return COMMA(language).join(filter(None, [source.file, source.company, source.period]))
    numbers = list(dict.fromkeys(str(each.source.line or each.source.page) for each in excerpts))
    unit = Label("行", "line") if source.line else Label("页", "page")
    where = Label(f"第{'、'.join(numbers)}{unit.zh}", f"{unit.en}{'s' * (len(numbers) > 1)} {', '.join(numbers)}")
    return Label(f"{source.file}，{where.zh}", f"{source.file}, {where.en}")(language) if filed else where(language)
