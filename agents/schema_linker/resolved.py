"""The things and times of a question and of its conversation, as keys and dates."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from caiwen.agents.resources import Resources
from caiwen.answer import Cell
from caiwen.catalog.model import Catalog, Kind
from caiwen.catalog.spelling import literal
from caiwen.errors import CaiwenError
from caiwen.language.context import Context, Things
from caiwen.language.senses import surest
from caiwen.language.tags import Tag
from caiwen.language.time import Anchor, Around, Moment, Span, Unanchored, Window

_MOST_MEANINGS = 4  # of one name
_MOST_KEYS = 12
_MOST_EARLIER = 3
_LONGEST_SET = 500  # characters of SQL


def keys_of(catalog: Catalog, kind: Kind) -> list[str]:
    """The columns of the master that other tables refer to."""
    links = (table.links[kind.id] for _, table in sorted(catalog.tables.items()) if kind.id in table.links)
    return list(dict.fromkeys([kind.key, *(link.master for link in links)]))


def things(tags: list[Tag], context: Context, resources: Resources) -> list[str]:
    lines, seen = [], set[tuple[str, Cell]]()
    for tag in (each for each in tags if each.has("thing")):
        meanings = surest(tag)
        seen |= {(each.target, each.value) for each in meanings}
        options = [_thing(each.target, each.value, each.name, resources) for each in meanings[:_MOST_MEANINGS]]
        more = f" OR {len(meanings) - len(options)} more" if len(meanings) > len(options) else ""
        lines.append(f'"{tag.text}" = {" OR ".join(options)}{more}')
    earlier = [*context.things[:_MOST_EARLIER], *([context.opening] if context.opening else [])]
    for each in earlier:
        is_new = not each.keys or not seen.issuperset((each.kind, key) for key in each.keys)
        if is_new and each.kind in resources.catalog.kinds and (said := _set(each, resources)):
            lines.append(f"Earlier: {said}")
    return list(dict.fromkeys(lines))


def _set(things: Things, resources: Resources) -> str:
    if 0 < len(things.keys) <= _MOST_KEYS:
        names = [*things.names, *[""] * len(things.keys)]
        return "; ".join(
            _thing(things.kind, key, name, resources) for key, name in zip(things.keys, names, strict=False)
        )
    if things.sql and len(things.sql) <= _LONGEST_SET:
        return f"the {things.kind} set ({' '.join(things.sql.split())})"
    return ""


def _thing(kind_id: str, key: Cell, name: str, resources: Resources) -> str:
    kind = resources.catalog.kinds[kind_id]
    if resources.catalog.tables[kind.table].view:
        return _in_view(kind, key, resources)
    columns = keys_of(resources.catalog, kind)
    where = f"{kind.key} = {literal(key)}" + (f" AND ({kind.where})" if kind.where else "")
    rows = list(resources.engine.scan(f'SELECT {", ".join(columns)} FROM "{kind.table}" WHERE {where} LIMIT 1'))
    cells = zip(columns, rows[0] if rows else [key], strict=False)
    keys = ", ".join(f"{column} = {literal(cell)}" for column, cell in cells if cell is not None)
    return f"{kind.label('en')} {name} ({kind.table}: {keys})"


def _in_view(kind: Kind, key: Cell, resources: Resources) -> str:
    """A thing with no stored master is shown by the column that holds it, of the first table that does."""
    for table in resources.catalog.tables.values():
        link = table.links.get(kind.id)
        for column in link.columns if link and not table.view else ():
            filters = [link.where] if link and link.where else [each.sql for each in table.defaults]
            where = " AND ".join([f"{column} = {literal(key)}", *filters])
            if list(resources.engine.scan(f'SELECT 1 FROM "{table.id}" WHERE {where} LIMIT 1')):
                return f"{kind.label('en')} ({table.id}: {where})"
    return f"{kind.label('en')} {literal(key)}"


def times(tags: list[Tag], context: Context, today: date, days: tuple[date, ...]) -> list[str]:
    lines = [f'"{tag.text}" = {_dates(span, days)}' for tag, span in _spans(tags, context, today, days)]
    if context.period:
        lines.append(f"Earlier period: {_dates(context.period, days)}")
    if context.day and not (context.period and context.period.start == context.period.end == context.day):
        lines.append(f"Earlier day: {context.day}")
    return list(dict.fromkeys(lines))


def _spans(tags: list[Tag], context: Context, today: date, days: tuple[date, ...]) -> Iterator[tuple[Tag, Span]]:
    """A time that leans on something unknown is left out, since a wrong date would be believed."""
    anchor = Anchor(today, context.anchor, context.day, days)
    stated = [tag for tag in tags if isinstance(tag.time, Moment)]
    for tag in tags:
        with suppress(Unanchored, CaiwenError):
            if isinstance(tag.time, Moment):
                span = tag.time.resolve(anchor)
                if not tag.time.relative:
                    anchor = Anchor(today, span, span.end if span.grain == "day" else None, days)
                yield tag, span
            elif isinstance(tag.time, Around) and context.day and not stated:
                yield tag, tag.time.span(context.day, days)
            elif isinstance(tag.time, Window) and not stated and not context.period and not context.day:
                yield tag, tag.time.span(today, days)


def _dates(span: Span, days: tuple[date, ...]) -> str:
    if span.start == span.end:
        closed = days and days[0] <= span.end <= days[-1] and span.end not in days
        return f"{span.end}" + (f" (no trading; last was {max(d for d in days if d < span.end)})" if closed else "")
    if span.end == date.max:
        return f"from {span.start}"
    if span.point:
        return f"as of {span.end}"
    if span.start == date.min:
        return f"up to {span.end}"
    return f"{span.start} to {span.end}" + (f" (the report for the period ending {span.end})" if span.report else "")
