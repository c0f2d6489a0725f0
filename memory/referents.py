"""What each answer leaves for "it", "that day" and "these" to mean."""

from datetime import date

from caiwen.answer import Cell
from caiwen.language.context import Context, Figure, Records, Things
from caiwen.language.periods import one_day
from caiwen.language.reading import Output, Reading
from caiwen.language.time import Span, find_times
from caiwen.language.time.moments import Fixed
from caiwen.language.time.span import year_to
from caiwen.query import Query, Rows
from caiwen.sql.compiler import compile_query
from caiwen.sql.engine import Result

_MOST_THINGS = 10
_MOST_KEYS = 300  # a larger set is kept as its SQL
_LONGEST_SQL = 12_000  # a set nested deeper than this is forgotten rather than carried


def after_reading(context: Context, reading: Reading, result: Result) -> Context:
    """The context once the rules have answered a clause."""
    after = context.model_copy()
    after.broken, after.tables, after.versions = False, reading.tables, reading.versions
    after.request, after.measure = reading.request, reading.measure or context.measure
    after.request_style, after.chain = reading.style, list(reading.chain) or context.chain
    after.recut, after.fixed, after.dated = reading.recut, reading.fixed, reading.dated
    cells = [list(zip(reading.outputs, row, strict=True)) for row in result.rows]
    after.verdict = next((bool(cell) for row in cells[:1] for output, cell in row if output.role == "verdict"), None)
    _remember_figures(after, reading, cells)
    if reading.query.rows is None and reading.things is None and reading.table is None and not reading.mentioned:
        return after  # arithmetic on earlier figures changes nothing else
    _remember_time(after, reading, cells)
    _remember_things(after, reading, cells, result.truncated)
    after.records = _records(reading, result)
    if after.records and context.records and after.records.table == context.records.table:
        _keep_origins(after.records, context.records, reading)
    grounds = _sql(reading.grounds[1]) if reading.grounds else None
    if reading.grounds and grounds:
        after.grounds = Records(
            table=reading.grounds[0].id, sql=grounds, pool=grounds, filtered=True, fixed=reading.fixed
        )
    elif reading.named or not set(reading.tables) & set(context.tables):
        after.grounds = None
    if len(cells) == 1:
        texts = {
            output.term.id: cell
            for output, cell in cells[0]
            if output.term and output.term.table and isinstance(cell, str)
        }
        short = {term: text for term, text in texts.items() if len(text) < 100}
        after.values = (context.values if reading.follows else {}) | short or context.values
    after.values = after.values | reading.values
    return after


def mention(context: Context, things: Things) -> None:
    context.things = [things, *(each for each in context.things if each != things)][:_MOST_THINGS]
    context.opening = context.opening or (things if things.single else None)


def _remember_things(context: Context, reading: Reading, cells: list[list[tuple[Output, Cell]]], cut: bool) -> None:
    for things in reading.mentioned:
        mention(context, things)
    context.named = reading.named or (context.named and reading.same_subject)
    if reading.things:
        context.tested, context.ranked = reading.tested, reading.ranked
    kind = reading.kind
    listed = _listed(reading, cells)
    if kind and reading.things:
        picked, pool = _sql_of_both(reading.things.rows, reading.things.pool)
        context.pool = Things(kind=kind.id, sql=pool) if pool else None
        own = listed.pop(kind.id, None)
        if context.pool and reading.ranked and not any(each.kind == kind.id for each in reading.mentioned):
            mention(context, context.pool)
        if own and not cut and len(own.keys) <= _MOST_KEYS:
            mention(context, own)
        elif picked:
            aside = next((each for each in reading.mentioned if each.kind == kind.id and reading.follows), None)
            if (
                reading.follows
                and not aside
                and not reading.tested
                and len(reading.fixed) == len(reading.mentioned) == 1
            ):
                aside = reading.mentioned[0]  # one class of a group's members, as after "how many in each market?"
            whole = aside.model_copy(update={"whole": None}) if aside else None
            mention(context, Things(kind=kind.id, sql=picked, whole=whole))
        else:
            context.things = []
    elif reading.named:
        context.pool = None
    for things in listed.values():
        if (
            not cut
            and len(things.keys) <= _MOST_KEYS
            and not any(set(things.keys) == set(each.keys) for each in reading.mentioned)
        ):
            mention(context, things)


def _listed(reading: Reading, cells: list[list[tuple[Output, Cell]]]) -> dict[str, Things]:
    """The things in the rows, by kind. A name stands beside its key, unless it is the key."""
    found: dict[str, dict[Cell, str]] = {}
    for row in cells:
        for at, (output, cell) in enumerate(row):
            refers = output.term.refers if output.term else None
            kind = refers or (reading.kind.id if reading.kind and output.role == "key" else None)
            if kind and cell is not None:
                name = cell if output.role != "key" else row[at - 1 if refers else at + 1][1]
                found.setdefault(kind, {})[cell] = str(name)
    return {kind: Things(kind=kind, keys=list(named), names=list(named.values())) for kind, named in found.items()}


def _records(reading: Reading, result: Result) -> Records | None:
    if not reading.table or not reading.records:
        return None
    sql, pool = _sql_of_both(reading.records.rows, reading.records.pool)
    listed = reading.query.rows is not None and reading.query.rows == reading.records.rows
    single = len(result.rows) == 1 and (listed or sql != pool)
    return (
        Records(
            table=reading.table.id,
            sql=sql,
            pool=pool,
            single=single,
            filtered=reading.records.filtered,
            fixed=reading.fixed,
        )
        if sql and pool
        else None
    )


def _keep_origins(rows: Records, before: Records, reading: Reading) -> None:
    """Rows that were drawn from those in hand remember the wider ones, which may yet be meant again."""
    if reading.table and reading.table.shape == "list" and (before.sql in rows.pool or before.pool in rows.pool):
        rows.pool = before.pool if before.single and before.sql in rows.pool else rows.pool
        rows.filtered |= before.filtered
        rows.within = before.within or (before.pool if before.single else before.sql)
    elif reading.follows and rows.single and before.single and before.sql in rows.pool:
        rows.pool = before.pool  # one more figure of the row that was picked
    if reading.follows and all(each.unit == "count" for each in reading.outputs if each.role == "value"):
        rows.whole = before.whole or rows.within or before.sql


def _remember_time(context: Context, reading: Reading, cells: list[list[tuple[Output, Cell]]]) -> None:
    if reading.period or reading.named:
        context.period = reading.period or (context.period if reading.same_subject else None)
    context.opening_period = context.opening_period or reading.period
    if span := reading.anchor or (reading.period if context.anchor is None else None):
        context.anchor = span
        context.day = (
            span.end
            if span.grain == "day" or span.point
            else None
            if reading.anchor and not (context.day and span.start <= context.day <= span.end)
            else context.day
        )
    dates = [
        (output, cell)
        for row in cells[:1]
        for output, cell in row
        if output.role == "time" or (output.term and output.term.type == "date")
    ]
    asked = [cell for output, cell in dates if output.role == "value"] or [cell for _, cell in dates]
    if len(cells) == 1 and asked and (day := _day(asked[0])):
        stated = reading.period or context.period
        reported = stated and reading.table and reading.table.periods and not stated.start <= day <= stated.end
        context.day, context.anchor = day, stated if reported else one_day(day)
        if dates[0][0].term and not dates[0][0].term.table:  # a report was picked, and is now the period
            context.period = year_to(day)
    elif len(cells) == 1 and asked and (named := _period(asked[0])):
        context.anchor = context.period = named
    elif dates and len(cells) > 1:
        context.day = None


def _remember_figures(context: Context, reading: Reading, cells: list[list[tuple[Output, Cell]]]) -> None:
    figures = []
    for row in cells if len(cells) <= 2 else []:
        names = [str(cell) for output, cell in row if output.role == "name"]
        when = reading.period.label(context.language) if reading.period else ""
        for output, cell in row:
            if (
                output.role == "value"
                and isinstance(cell, int | float)
                and output.unit != "id"
                and not (output.term and output.term.codes)
            ):
                label = " ".join(filter(None, [*names, when, output.label]))
                figures.append(
                    Figure(label=label, value=cell, unit=output.unit, kind=reading.kind.id if reading.kind else None)
                )
    if len(figures) == 1 or (not figures and reading.follows):
        figures = [*context.figures, *figures][-2:]
    context.figures = figures[-3:]


def _sql_of_both(rows: Rows, pool: Rows) -> tuple[str | None, str | None]:
    sql = _sql(rows)
    return sql, sql if pool == rows else _sql(pool)


def _sql(rows: Rows) -> str | None:
    sql = compile_query(Query(rows))
    return sql if len(sql) <= _LONGEST_SQL else None


def _day(cell: Cell) -> date | None:
    try:
        return date.fromisoformat(str(cell)[:10])
    except ValueError:
        return None


def _period(cell: Cell) -> Span | None:
    """The year, quarter or month that was picked, as its label says."""
    times = [time for _, _, time in find_times(str(cell).lower())]
    return times[0].span if len(times) == 1 and isinstance(times[0], Fixed) else None
