"""Totals that count something twice: through a join, or over time."""

from collections.abc import Iterator

from sqlglot import exp

from caiwen.agents.verifier.checks.evidence import Evidence
from caiwen.agents.verifier.checks.finding import Finding
from caiwen.agents.verifier.checks.keys import masters
from caiwen.agents.verifier.checks.query import Mention, Query, Stored, alone, shown
from caiwen.catalog.model import Term
from caiwen.catalog.words import Label
from caiwen.language.tags import first, owner
from caiwen.sql.binding import Field, binding_of, origins
from caiwen.sql.mysql.nodes import bare

_ROW = "_row_number"
_LEVELS = ("last", "first", "max", "min", "mean")


def multiplied_rows(evidence: Evidence) -> Iterator[Finding]:
    """The joined rows are counted, so a join that could repeat rows but does not is left alone."""
    for query in evidence.queries:
        for total in query.tree.find_all(exp.Sum, exp.Avg, exp.Count):
            mentions = [each for each in query.mentions if each.select is total.parent_select]
            if len(mentions) < 2 or isinstance(total.this, exp.Distinct):
                continue
            if _is_windowed(total) and mentions[0].select.args.get("group"):  # it totals groups, not joined rows
                continue
            read = {binding.source for column in total.find_all(exp.Column) if (binding := binding_of(column))}
            # COUNT(*) names no table, so it is wrong only if the rows of every table that it might mean repeat.
            counted = [each for each in mentions if each.source in read and not isinstance(total, exp.Count)]
            suspects = counted or _without_idle(evidence, query, mentions)
            if all(_repeats(query, total, each) for each in suspects):
                yield Finding(
                    "doubt",
                    f"The join repeats rows under {shown(total)}. Narrow the other table to one row a key, "
                    "or test it with IN or EXISTS instead of joining it.",
                    Label(
                        "关联后有重复的行，合计可能重复计算", "The join repeats rows, so the total may count some twice"
                    ),
                )


def rows_for_things(evidence: Evidence) -> Iterator[Finding]:
    """The question counts things, and the SQL counts rows of which a thing has several."""
    if not first(evidence.tags, "count.things") or any(
        tag.has("count") and tag.detail != "things" for tag in evidence.tags
    ):
        return
    for query in evidence.queries:
        for total in query.tree.find_all(exp.Count):
            if total.parent_select is not query.tree or not total.find(exp.Star) or total.find_ancestor(exp.Having):
                continue
            mentions = [each for each in query.mentions if each.select is query.tree]
            keys = [key for each in mentions for key in _keys(query, each)]
            is_of_things = all(
                each.table and each.table.links and each.table.shape != "list" or not each.table and _keys(query, each)
                for each in mentions
            )
            if (
                keys
                and is_of_things
                and not (_is_windowed(total) and query.tree.args.get("group"))
                and all(
                    _exceeds(
                        query, alone(mentions[0].select), total, exp.Count(this=key.copy()), _count_distinct([key])
                    )
                    for key in keys
                )
            ):
                yield Finding(
                    "doubt",
                    "COUNT(*) counts rows, and a thing has several here. To count things, use COUNT(DISTINCT its key).",
                    Label(
                        "按记录计数，同一对象可能计入多次", "Rows are counted, so one thing may count more than once"
                    ),
                )


def summed_over_time(evidence: Evidence) -> Iterator[Finding]:
    """A balance or price of one thing at several dates, or several year-to-date figures of one year."""
    for query in evidence.queries:
        for total, mention, stored, term in _plain_sums(query):
            over, label = term.over, term.label
            is_level = over in _LEVELS or (stored.table.shape in ("list", "state") and over == "sum")
            if over == "ytd" and _spans_dates(query, total, mention, stored, within_year=True):
                yield Finding(
                    "fault",
                    f"{stored} is year-to-date, so adding several reports of one year counts the early quarters again. "
                    "Take one report a year: the year's figure is that of 31 December.",
                    Label(
                        f"{label.zh}是年初至今的累计数，不能把各期相加",
                        f"{label('en')} is year-to-date and cannot be added across quarters",
                    ),
                )
            elif is_level and _spans_dates(query, total, mention, stored, within_year=False):
                yield Finding(
                    "doubt",
                    f"{stored} is a level at a date, and the sum adds several dates of the same thing. "
                    f"Fix {stored.table.time} to one date, or use AVG, MAX or MIN.",
                    Label(
                        f"{label.zh}是时点数，这里把多个日期的数相加",
                        f"{label('en')} is a level, here added up over several dates",
                    ),
                )


def summed_ratio(evidence: Evidence) -> Iterator[Finding]:
    """Shares of one company add up. Ratios of different companies do not."""
    for query in evidence.queries:
        for total, mention, stored, term in _plain_sums(query):
            keys = _keys(query, mention) if term.unit in ("percent", "fraction") and mention.table else []
            probes = ((alone(mention.select), _count_distinct([key])) for key in keys)
            if keys and all(_exceeds(query, probe, total, things, exp.convert(1)) for probe, things in probes):
                yield Finding(
                    "doubt",
                    f"{stored} is a ratio, and the sum adds those of different things. Keep to one thing, or use AVG.",
                    Label(
                        f"{term.label.zh}是比率，这里把不同对象的数相加",
                        f"{term.label('en')} is a ratio, here added up over different things",
                    ),
                )


def _plain_sums(query: Query) -> Iterator[tuple[exp.Sum, Mention, Stored, Term]]:
    for total in query.tree.find_all(exp.Sum):
        column = _summand(total)
        stored = query.stored(column) if column else None
        binding = binding_of(column) if column else None
        mention = next((each for each in query.mentions if binding and each.source is binding.source), None)
        if stored and stored.term and mention and not _is_windowed(total) and not _is_averaged(total):
            yield total, mention, stored, stored.term


def _without_idle(evidence: Evidence, query: Query, mentions: list[Mention]) -> list[Mention]:
    """A table that is only joined on, and that the question does not speak of, is not the one being counted."""
    spoken = {owner(meaning) for tag in evidence.tags for meaning in tag.meanings}
    columns = mentions[0].select.find_all(exp.Column)
    unjoined = (each for each in columns if not isinstance(each.find_ancestor(exp.Join, exp.Select), exp.Join))
    read = {binding.source for each in unjoined if (binding := binding_of(each))}

    def is_idle(mention: Mention) -> bool:
        ends = (end for field in mention.source.fields for end in origins(field) if isinstance(end, Field))
        return mention.source not in read and not spoken & {(end.table or "").lower() for end in ends}

    busy = [mentions[0], *(each for each in mentions[1:] if not is_idle(each))]
    # Joined to masters alone, even such a table is what is counted.
    homes = {kind.table for kind in query.catalog.kinds.values()}
    return mentions if all(not each.table or each.table.id in homes for each in busy) else busy


def _keys(query: Query, mention: Mention) -> list[exp.Expr]:
    """The columns that say which thing a row belongs to."""
    if mention.table:
        names = [link.columns[0] for link in mention.table.links.values()]
    else:
        ends = ((field, end) for field in mention.source.fields for end in origins(field) if isinstance(end, Field))
        names = [
            field.name
            for field, end in ends
            if (stored := query.named(f"{end.table}.{end.name}")) and masters(query, stored)
        ]
    return [exp.column(name, mention.source.alias or None) for name in dict.fromkeys(names)]


def _is_windowed(total: exp.Expr) -> bool:
    outer = total.parent.parent if isinstance(total.parent, exp.Filter) else total.parent
    return isinstance(outer, exp.Window)


def _is_averaged(total: exp.Expr) -> bool:
    quotient = total.find_ancestor(exp.Div)
    return quotient is not None and quotient.expression.find(exp.Count) is not None


def _summand(total: exp.Sum) -> exp.Column | None:
    """The one column that is added, perhaps scaled or with a stand-in for NULL."""
    columns = list(total.find_all(exp.Column))
    return columns[0] if len(columns) == 1 and not bare(total.this).find(exp.Predicate, exp.Distinct) else None


def _repeats(query: Query, total: exp.Expr, mention: Mention) -> bool:
    probe = alone(mention.select)
    alias = exp.to_identifier(mention.source.alias or "_counted")
    row: exp.Expr = exp.Var(this=f"{alias.sql(dialect='sqlite')}.rowid")  # a Var, since the guard knows no rowid
    if not mention.table:
        at = [each for each in query.mentions if each.select is mention.select].index(mention)
        clause = [probe.args["from_"], *probe.args["joins"]][at]
        numbered = exp.alias_(exp.Window(this=exp.Anonymous(this="ROW_NUMBER"), over="OVER"), _ROW)
        inner = exp.Select(expressions=[exp.Star(), numbered], from_=exp.From(this=clause.this.copy()))
        clause.set("this", exp.Subquery(this=inner, alias=exp.TableAlias(this=alias)))
        row = exp.column(_ROW)
    return _exceeds(query, probe, total, exp.Count(this=row.copy()), _count_distinct([row]))


def _spans_dates(query: Query, total: exp.Expr, mention: Mention, stored: Stored, *, within_year: bool) -> bool:
    table, alias = stored.table, mention.source.alias or None
    if not table.time or not table.links:
        return False
    time = exp.column(table.time, alias)
    thing: list[exp.Expr] = [exp.column(next(iter(table.links.values())).columns[0], alias)]
    if within_year:
        thing.append(exp.Anonymous(this="YEAR", expressions=[time.copy()]))
    return _exceeds(query, alone(mention.select), total, _count_distinct([*thing, time]), _count_distinct(thing))


def _count_distinct(parts: list[exp.Expr]) -> exp.Expr:
    return exp.Count(this=exp.Distinct(expressions=[each.copy() for each in parts]))


def _exceeds(query: Query, probe: exp.Select, total: exp.Expr, more: exp.Expr, fewer: exp.Expr) -> bool:
    """Whether one count exceeds the other in any group, among the rows that the total takes in."""
    if isinstance(total.parent, exp.Filter):
        probe.where(total.parent.expression.this.copy(), copy=False)
    if isinstance(total, exp.Sum) and total.find(exp.Predicate):
        probe.where(exp.NEQ(this=exp.Paren(this=total.this.copy()), expression=exp.convert(0)), copy=False)
    if not probe.args.get("group"):
        probe.set("expressions", [exp.Count(this=exp.Star())])
    probe.set("having", exp.Having(this=exp.GT(this=more, expression=fewer)))
    return bool(query.prober.rows(probe.limit(1, copy=False)))
