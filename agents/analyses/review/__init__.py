"""A company's financial review: each figure beside last year's and its industry's."""

from dataclasses import replace
from datetime import date
from functools import partial

from caiwen import limits
from caiwen.agents.analyses.desk import PRONOUNS, Desk, unaccounted
from caiwen.agents.analyses.review.figures import Sheet, label_of
from caiwen.agents.analyses.review.outline import (
    BESIDE,
    IDLE,
    PEERS,
    SPLIT,
    VERB,
    WHOLE,
    Section,
    lexicon,
    outline,
    term_of,
)
from caiwen.agents.analyses.review.table import shown
from caiwen.agents.analyses.review.wording import Review
from caiwen.agents.formatter.columns import Column
from caiwen.agents.formatter.wording import NO_COMMENTARY
from caiwen.agents.work import Calculation, Outcome
from caiwen.catalog.model import Kind, Table
from caiwen.catalog.words import Label
from caiwen.language.context import Things, merged
from caiwen.language.periods import report_period
from caiwen.language.phrases import Frame
from caiwen.language.tags import Tag, first, terms_named
from caiwen.language.time import Moment, Span, Today
from caiwen.language.time.span import is_quarter_end, year_to
from caiwen.language.trouble import NotCovered, NotUnderstood, misplaced
from caiwen.query import Fold, Query, call

_READ = ("thing", "time", "and", "than", "each", "style", "comment", "latest", "now", "topic", "ask.", *PRONOUNS)


def claim(desk: Desk) -> Calculation | None:
    whole = [each for each in desk.work.tags if not (each.time and each.text.endswith("财报"))]
    found, rest = lexicon().lift(desk.work.question, whole)
    keys = [each for each in found if each not in (IDLE, VERB, SPLIT, PEERS)]
    keys += _products_named(desk) if SPLIT in found else []
    asks = any(VERB in found or not each.startswith(BESIDE) for each in keys)
    if not asks and not desk.earlier:
        return None
    tags = [each for each in (desk.tags(rest) if found else desk.work.tags) if not isinstance(each.time, Today)]
    again = PEERS in found and not first(tags, "which")
    if not asks and not again and not _goes_on(keys, tags):
        return None
    sections = _sections(desk, keys)
    statements = _statements(desk, list(outline().sections.values()))
    kind = desk.catalog.kinds.get(next(iter(statements[0].links), "") if statements else "share")
    spoken_of = list(sections.values()) if asks and WHOLE not in keys else []
    words = [each for each in tags if not _is_said_anyway(each, desk, kind, spoken_of)]
    rivals = ("which", "more", "max") if sum(each.has("thing") for each in tags) > 1 else ()  # "whose is stronger?"
    if trouble := unaccounted(words, *_READ, *(rivals if asks else ())):
        # The rules may yet read it, with 基本面 as a mere preamble. If not, this is the word to name.
        desk.work.first_trouble = desk.work.first_trouble or (trouble if asks else None)
        return None
    if not statements or not kind:
        raise NotCovered("数据库中没有财务报表", "the database has no financial statements")
    companies = _companies(desk, tags, kind)
    return partial(_review, desk, sections, statements, companies, _period(desk, tags, kind, statements[0]))


def _products_named(desk: Desk) -> list[str]:
    """The sections that break down a term of the question."""
    named = {term for each in desk.work.tags for term in terms_named(each, desk.catalog)}
    sections = outline().sections.items()
    return [name for name, each in sections if each.product and term_of(each.lines[0].term, desk.catalog) in named]


def _goes_on(keys: list[str], tags: list[Tag]) -> bool:
    """Whether the turn only gives the last review another company, period or section."""
    changes = first(tags, "ask.again") or first(tags[:1], "and") if keys else first(tags, "thing", "time")
    return bool(changes and not first(tags, "filler.empty_nouns", "comment"))


def _sections(desk: Desk, keys: list[str]) -> dict[str, Section]:
    asked = [each.removeprefix(BESIDE) for each in keys]
    if not keys and desk.earlier:
        asked = desk.earlier.asked.get("sections", "").split()
    named = {name: section for name, section in outline().sections.items() if name in asked}
    return named if named and WHOLE not in keys else outline().sections


def _statements(desk: Desk, sections: list[Section]) -> list[Table]:
    terms = (term_of(line.term, desk.catalog) for section in sections for line in section.lines)
    tables = dict.fromkeys(table for term in terms if term for table in desk.catalog.tables_of(term))
    return [each for each in tables if each.covers]


def _is_said_anyway(tag: Tag, desk: Desk, kind: Kind | None, sections: list[Section]) -> bool:
    """The "company" of "this company", or the ROE of "a DuPont breakdown of its ROE"."""
    shown = {term_of(line.term, desk.catalog) for section in sections for line in section.lines}
    is_the_kind = tag.has("kind") and any(kind and each.target == kind.id for each in tag.meanings)
    return is_the_kind or not shown.isdisjoint(terms_named(tag, desk.catalog))


def _companies(desk: Desk, tags: list[Tag], kind: Kind) -> Things:
    named, latest = desk.named(tags, kind), desk.context.latest()
    in_hand = latest if latest and latest.kind == kind.id and latest.keys else None
    if named and named.single and (word := first(tags, "than")):  # "and against Wuliangye?"
        if not in_hand or in_hand.keys == named.keys:
            raise misplaced(word.text)
        named = merged([in_hand, named])
    elif named and in_hand and first(tags[: tags.index(first(tags, "thing") or tags[0])], "refer.it"):
        named = merged([in_hand, named])
    elif not named and first(tags, "refer.it", "refer.this"):
        in_hand = desk.context.latest(kind.id, single=True)
    elif not named and not first(tags, "refer") and any(map(_is_generic, tags)):
        in_hand = None
    if not (companies := named or in_hand):
        raise NotUnderstood("不知道要分析哪家公司", "I cannot tell which company to review")
    if len(companies.keys) > (most := limits.REVIEWED_COMPANIES):
        raise NotUnderstood(f"一次最多分析{most}家公司", f"a review takes at most {most} companies")
    return companies


def _is_generic(noun: Tag) -> bool:
    """A bare 公司 and "the company" are the one in hand, but 上市公司 and "companies" are not."""
    return noun.has("kind") and not noun.definite and (len(noun.text) > 2 or noun.text.isascii())


def _period(desk: Desk, tags: list[Tag], kind: Kind, table: Table) -> Span | None:
    """None for the latest year."""
    times = [each for each in tags if each.has("time")]
    if stretch := next((each for each in times if not isinstance(each.time, Moment)), None):
        raise _not_a_report(stretch)
    spans = sorted({desk.span(each, kind) for each in times}, key=lambda each: each.end)
    if not spans:
        if first(tags, "latest"):
            return report_period(table, None, desk.today, latest=True, stated=False)
        carried = desk.context.period if desk.earlier or not first(tags, "thing") else None
        if not carried or not _is_a_report(carried):
            return None
        when = carried.label(desk.language)
        desk.note(Label(f"时间沿用上文的{when}", f"The time, {when}, is that of the earlier question"))
        return year_to(carried.end)
    if not _is_a_report(spans[-1]) or spans[:-1] not in ([], [spans[-1].year_before()]):
        raise _not_a_report(times[0])
    return year_to(spans[-1].end)


def _not_a_report(time: Tag) -> NotUnderstood:
    return NotUnderstood(
        f"财务分析针对一期报告及其上年同期，不能针对“{time.text}”",
        f'a review is of one report and the same one a year earlier, not of "{time.text}"',
    )


def _is_a_report(span: Span) -> bool:
    whole = span.point or span.grain in ("year", "quarter", "day") or span.start == year_to(span.end).start
    return is_quarter_end(span.end) and whole


def _review(
    desk: Desk, named: dict[str, Section], statements: list[Table], companies: Things, period: Span | None
) -> Outcome:
    kind, sections = desk.catalog.kinds[companies.kind], list(named.values())
    report = replace(period or _latest_year(desk, kind, statements[0], companies), report=True)
    sheet = Sheet(desk, kind, sections, report)
    found = sheet.of(companies)
    now = {key: found[key] for key in companies.keys if key in found}
    if not any(each.lines for each in now.values()):
        raise NotCovered(
            f"数据中没有{'、'.join(companies.names)}{report.label('zh')}的这些财务数据",
            f"the data lacks these figures for {', '.join(companies.names)} in {report.label('en')}",
        )
    before = Sheet(desk, kind, sections, report.year_before()).of(companies)
    industries = dict.fromkeys(each.industry for each in now.values() if each.industry is not None)
    market = sheet.of_industries(industries) if industries else []
    if industries:
        desk.note(Label("所属行业取当前状态", "Industries are as they stand now"))
    if report.end.month not in (3, 12):
        desk.note(Label("利润表和现金流量表为年初至今的累计数", "Income and cash flows are for the year to date"))
    review = Review(desk, sections, sheet, now, before, market)
    text = "\n\n".join(filter(None, [review.text(), _remarks(review) if first(desk.work.tags, "comment") else ""]))
    return Outcome(text, companies, year_to(report.end), {"sections": " ".join(named)}, partial(shown, review))


def _latest_year(desk: Desk, kind: Kind, table: Table, companies: Things) -> Span:
    """The companies' own latest, since imported files end in different years."""
    binder = desk.binder(Frame(kind, companies))
    rows = binder.fresh(table)
    end = rows.field(f"SUBSTR({table.time}, 1, 10)")
    rows = rows.narrowed(*binder.belongs_to_any(rows, binder.things(companies)), *binder.standard(rows, set()))
    yearly = rows.narrowed(call(f"SUBSTR(:v0, 6, 5) = '12-31' AND :v0 <= '{desk.today}'", end))
    latest = call("COALESCE(:v0, :v1)", Fold("max", yearly.rows, end), Fold("max", rows.rows, end))
    [[day]] = desk.run(Query(None, ((desk.say("报告期", "report period"), latest),))).rows
    if day is None:
        raise NotCovered(
            f"数据中没有{'、'.join(companies.names)}的财务报表",
            f"the data has no financial statements for {', '.join(companies.names)}",
        )
    desk.note(Label("问题没有给出时间，取最近一期年报", "No time was given, so the latest annual report is used"))
    return year_to(date.fromisoformat(str(day)))


def _remarks(review: Review) -> str:
    """Only a question that asks for a judgement is worth a call, and the model's words are held to the figures."""
    desk = review.desk
    if not desk.work.meter:
        return NO_COMMENTARY(desk.language)
    from caiwen.agents.formatter.commentary import commentary

    companies = list(review.now.values())
    columns = [
        Column(label_of(line, term, desk), [each.lines.get(line) for each in companies], unit=review.unit(line))
        for line, term in review.sheet.terms.items()
        if any(line in each.lines for each in companies)
    ]
    return commentary([[Column("", [each.name for each in companies]), *columns]], desk.work, desk.resources)
