"""A question's parts, read by the rules: which companies, which measure, and which month or quarter of which year."""

from dataclasses import dataclass, replace
from datetime import date

from caiwen.agents.analyses.desk import Desk
from caiwen.agents.analyses.peaks.question import Question, Wants
from caiwen.catalog.model import Kind, Meaning, Table
from caiwen.catalog.words import Label
from caiwen.language.clauses import joined
from caiwen.language.composing.binder import Binder
from caiwen.language.composing.composer import Composer
from caiwen.language.context import Context, Things
from caiwen.language.function_words import settled
from caiwen.language.labels import condition_label, measure_label, things_label
from caiwen.language.parsing.parser import parse
from caiwen.language.parsing.timing import resolve
from caiwen.language.phrases import Folded, Frame, Has, Measure, Plain, Tally, tables_of, terms_of
from caiwen.language.senses import choose, surest
from caiwen.language.tags import Tag, first, spoken, without
from caiwen.language.time import Span
from caiwen.language.time.moments import Fixed
from caiwen.language.time.span import period_of
from caiwen.language.trouble import NotUnderstood, misplaced, unknown
from caiwen.query import Query
from caiwen.sql.compiler import compile_query

_WHICH = Tag("哪些", "which", "many")


@dataclass
class Hypothesis:
    companies: Things
    caption: str  # of the companies
    measure: Measure
    label: str
    words: str  # those of the measure
    binder: Binder  # it holds the measure's own filters, such as "negative" of "negative news"
    part: Span
    highest: bool
    wants: Wants

    @property
    def year(self) -> Span:
        return period_of(self.part.end, "year")

    def stored(self) -> dict[str, str]:
        return {
            "companies": self.companies.model_dump_json(exclude_defaults=True),
            "caption": self.caption,
            "measure": self.words,
            "end": self.part.end.isoformat(),
            "grain": self.part.grain,
            "extreme": "max" if self.highest else "min",
            "wants": self.wants,
        }


def hypothesis_of(asked: Question, desk: Desk, earlier: dict[str, str]) -> Hypothesis:
    """What `asked` leaves out comes from `earlier`, the stored form of the turn before, if it is a follow-up."""
    if strangers := [each for each in (*asked.measure, *asked.among) if each.has("unknown")]:
        raise unknown(strangers)
    part = _part(asked, desk, earlier)
    year = period_of(part.end, "year")
    if earlier and not first(asked.among, "thing", "value", "term", "verb", "noun", "all"):
        companies, caption = Things.model_validate_json(earlier["companies"]), earlier["caption"]
    else:
        companies, caption = _companies(asked.among, year, desk)
    highest = (asked.extreme.role if asked.extreme else earlier["extreme"]) == "max"
    words = asked.measure or [each for each in desk.tags(earlier.get("measure", "")) if not each.has("filler")]
    binder, measure = _measure(words, desk.catalog.kinds[companies.kind], part, highest, desk)
    filters = [each for each in binder.frame.conditions if not isinstance(each, Has)]
    label = measure_label(_described(measure, part, desk), desk.language)
    if filters:
        said = desk.say("，", ", ").join(condition_label(each, desk.language) for each in filters)
        days = isinstance(measure, Tally) and measure.table.shape == "daily"
        label = (
            desk.say(said + label, f"number of {said} days") if days else label + desk.say(f"（{said}）", f" ({said})")
        )
    wants: Wants = asked.wants or ("names" if earlier.get("wants") == "names" else "share")
    return Hypothesis(companies, caption, measure, label, spoken(words), binder, part, highest, wants)


def _part(asked: Question, desk: Desk, earlier: dict[str, str]) -> Span:
    kind = next(iter(desk.catalog.kinds.values()))
    years = {desk.span(each, kind) for each in asked.years}
    if len(years) > 1:
        raise NotUnderstood("一次只能检验一年", "I can test only one year at a time")
    given = next(iter(years), None)
    carried = desk.context.period and period_of(desk.context.period.end, "year")
    last_whole = period_of(date(desk.today.year - (desk.today < date(desk.today.year, 12, 25)), 1, 1), "year")
    year = given or carried or last_whole
    parts = {resolve(each, kind, desk.context, desk.today, year) for each in asked.parts}
    if len({(each.start.month, each.grain) for each in parts}) > 1:
        raise NotUnderstood("不知道要检验哪一个月或季度", "I cannot tell which one month or quarter to test")
    dated = {each for each in parts if each.end.year != year.end.year}
    if len(dated) > 1 or (dated and given):
        raise NotUnderstood("一次只能检验一年", "I can test only one year at a time")
    if not parts:
        end = date.fromisoformat(earlier["end"])
        return period_of(date(year.end.year, end.month, 1), "month" if earlier["grain"] == "month" else "quarter")
    if not given and not dated and not any(str(year.end.year) in each.text for each in asked.parts):
        when = year.label(desk.language)
        desk.note(
            Label(f"时间沿用上文的{when}", f"The time, {when}, is that of the earlier question")
            if carried
            else Label(f"问题没有给出年份，取{when}", f"No year was given, so {when} is used")
        )
    return next(iter(dated or parts))


def _companies(words: list[Tag], year: Span, desk: Desk) -> tuple[Things, str]:
    """The set, as the rules read "which companies…" with these words."""
    words = [each for each in words if not each.has("comma", "among")]
    while words and words[-1].has("with", "be", "and"):
        words.pop()
    picks = [each for each in words if not each.has("kind", "with", "be", "and", "all")]
    traded = [kind for kind in desk.catalog.kinds.values() if kind.days]
    listed = [kind for kind in traded if not desk.catalog.bridge(kind.id, traded[0].id)]  # and not groups of those
    for kind in listed:
        if picks and all(any(one.target == kind.id for one in surest(each)) for each in picks):
            named = desk.named(picks, kind)
            assert named
            return named, desk.say("、", ", ").join(named.names)
    if all(each.has("refer") for each in picks) and (picks or not first(words, "kind")):
        single = True if first(picks, "refer.it", "refer.this") else None
        if not (latest := desk.context.latest(*(each.id for each in listed), single=single)):
            raise NotUnderstood("不知道问的是哪些公司", "I cannot tell which companies are meant")
        return latest, things_label(latest, desk.language)
    nouns = [each for each in words if each.has("kind")]
    noun = min(nouns, key=lambda each: len(each.meanings), default=_noun(listed[0] if listed else None))
    if other := next((each for each in nouns if not _kinds(each) & _kinds(noun)), None):
        raise misplaced(other.text)
    timed = [] if first(words, "time", "verb") else [_time(year)]
    context = desk.context if first(words, "refer") else Context(language=desk.language)
    frame = _frame([*timed, *(each for each in words if each not in nouns), _WHICH, noun], context, desk)
    if frame.kind not in listed:
        raise NotUnderstood(
            f"只能检验公司，不能检验{frame.kind.label.zh}", f'I test this of companies, not of "{noun.text}"'
        )
    if frame.measures or frame.rank or frame.wants != "values" or frame.target is not frame.kind:
        raise misplaced(picks[-1].text if picks else noun.text)
    binder = desk.binder(frame)
    reading = Composer(binder, desk.style).reading()
    if not reading.things:
        raise misplaced(noun.text)
    labels = [things_label(frame.subject, desk.language)] if frame.subject else []
    labels += [condition_label(each, desk.language) for each in frame.conditions]
    caption = desk.say("，", ", ").join([*labels, *binder.times]) if labels else ""
    said = next((each.text for each in nouns if each.meanings[0].target == frame.kind.id), noun.text)
    everything = desk.say(f"全部{said}", f"all {said}")
    return Things(kind=frame.kind.id, sql=compile_query(Query(reading.things.rows))), caption or everything


def _measure(words: list[Tag], kind: Kind, part: Span, highest: bool, desk: Desk) -> tuple[Binder, Measure]:
    """The measure, as the rules read "which company had the most…" with these words."""
    counts = [each for each in words if each.has("count")]
    words = [  # 涨停 is also a part of a concept's name
        replace(each, meanings=tuple(one for one in each.meanings if one.type != "thing"))
        for each in without(words, *counts)
    ]
    if not counts and first(words, "noun", "verb") and not first(words, "term", "figure"):
        counts = desk.tags("数量")
    words += counts  # wherever "the number of" stood
    most = Tag(word := "最多" if counts else "最高", "max", key=word)
    frame = _frame(
        [_time(part), Tag("哪家", "which"), _noun(kind), *words, most], Context(language=desk.language), desk
    )
    binder = desk.binder(frame)
    measure = frame.rank.measure if frame.rank else None
    if measure is None or set(frame.measures) - {measure} or frame.kind is not kind:
        raise misplaced(words[-1].text)
    if stray := next(
        (each for each in frame.conditions if not binder.picks_rows(each) or tables_of(each) != tables_of(measure)),
        None,
    ):
        raise misplaced(condition_label(stray, desk.language))
    shapes = {table.shape for table in tables_read(measure, desk)}
    if isinstance(measure, Plain) and measure.term.over == "ytd" and part.grain == "quarter":
        return binder, replace(measure, basis="quarterly")
    if not shapes <= {"daily", "event"}:
        label, grain = measure_label(measure, desk.language), "月" if part.grain == "month" else "季度"
        raise NotUnderstood(f"{label}不能按{grain}比较", f"{label} cannot be compared by {part.grain}")
    if isinstance(measure, Plain) and shapes == {"daily"} and measure.term.over in ("first", "last", "none"):
        return binder, Folded("max" if highest else "min", measure, over_time=True)  # a price peaks on some day
    return binder, measure


def _described(measure: Measure, part: Span, desk: Desk) -> Measure:
    """Notes what a period's figure is. A price is called by its own name, though it is the period's extreme."""
    grain = Label("月" if part.grain == "month" else "季度", part.grain)
    for table in tables_read(measure, desk):
        desk.note(*(term.note for term in table.terms.values() if term.sql == table.time and term.note))
    if isinstance(measure, Folded) and measure.function in ("max", "min"):
        side = Label("最高", "highest") if measure.function == "max" else Label("最低", "lowest")
        desk.note(Label(f"每个{grain.zh}取其中{side.zh}的一天", f"Each {grain.en} is taken at its {side.en} day"))
        return measure.inner
    if isinstance(measure, Plain) and measure.term.over == "sum" and tables_read(measure, desk)[0].shape == "daily":
        desk.note(
            Label(
                f"比较的是各{grain.zh}的合计，交易日数并不相同；也可以问日均值",
                f"Totals are compared, though {grain.en}s differ in trading days; the daily average can be asked for",
            )
        )
    return measure


def tables_read(measure: Measure, desk: Desk) -> list[Table]:
    direct = (desk.catalog.tables[name] for name in tables_of(measure))
    return [*direct, *(table for term in terms_of(measure) for table in desk.catalog.tables_of(term))]


def _frame(tags: list[Tag], context: Context, desk: Desk) -> Frame:
    senses = choose(joined(settled(tags), []), desk.catalog, context, desk.work.choices)
    draft = parse(senses, desk.catalog, context, desk.today, follows=False)
    desk.note(
        *(
            Label(f"“{text}”按{thing.name}理解", f'"{text}" is taken to mean {thing.name}')
            for text, thing in senses.doubts
        )
    )
    desk.note(*(Label(*each) for each in draft.notes))
    return draft.frame


def _time(span: Span) -> Tag:
    return Tag(span.label("zh"), "time", time=Fixed(span))


def _noun(kind: Kind | None) -> Tag:
    if kind is None:
        raise NotUnderstood("不知道问的是哪些公司", "I cannot tell which companies are meant")
    return Tag(kind.label.zh, "kind", key=kind.label.zh, meanings=(Meaning("kind", kind.id),))


def _kinds(noun: Tag) -> set[str]:
    return {each.target for each in noun.meanings if each.type == "kind"}
