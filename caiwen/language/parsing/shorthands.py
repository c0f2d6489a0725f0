"""Words that stand for several terms, and the events of the days on which something held."""

from caiwen.catalog.model import Meaning, Term
from caiwen.language.parsing.draft import Draft
from caiwen.language.tags import Tag
from caiwen.language.time.moments import Spoken
from caiwen.language.trouble import misplaced, unreferred


def read_shorthands(draft: Draft) -> None:
    """涨停原因 stands for the days that closed limit-up, each with what was recorded of it."""
    for at, tag in draft.tags("term"):
        if not ((term := draft.term(tag)).table and term.operands):
            continue
        if draft.context.broken and not (draft.frame.named or draft.has("time", "kind")):
            raise unreferred(tag.text)  # it asks about the days that the declined turn would have found
        meant = [draft.catalog.term(name) for name, _ in term.operands]
        records = draft.context.records
        said = [*meant, *(draft.term(each) for _, each in draft.tags("term"))]
        if not any(each.type == "flag" and each.table == term.table for each in said) and not (
            records and records.table == term.table and records.filtered
        ):
            raise misplaced(tag.text)  # a bare "why" is of no days in particular
        draft.items[at : at + 1] = _day_by_day(tag, meant)


def read_events_of_days(draft: Draft) -> None:
    """In 大涨那天有什么新闻, the news is the daily table's term that has the news table's name."""
    flags = [term for _, tag in draft.tags("term") if (term := draft.term(tag)).type == "flag" and term.table]
    days = [tag for _, tag in draft.tags("unit.day", "time") if tag.has("unit") or tag.time == Spoken("day")]
    for at, noun in draft.tags("noun") if flags else ():
        if not days and not (draft.tag_at(at - 1, "ask", "which") and not draft.has("and", "kind")):
            continue
        table = draft.catalog.tables[flags[0].table]
        if table.shape == "daily" and (events := table.terms.get(noun.chosen[0].target)):
            if draft.has("count", "whether", "value"):
                raise misplaced(noun.text)
            draft.items[at : at + 1] = _day_by_day(noun, [events])
            draft.drop(*days, *draft.take("which"))


def _day_by_day(word: Tag, terms: list[Term]) -> list[Tag]:
    return [*(word.meaning(Meaning("term", each.id)) for each in terms), Tag("", "when"), Tag("", "each")]
