"""A file of one asset's prices. Unlike an import, it needs no code and no units."""

from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from sqlite_utils import Database

from caiwen.errors import InputError
from caiwen.ingest import headers
from caiwen.ingest.backtesting.files import sheets_of
from caiwen.ingest.codes import Code, bare, code_in, parse_code
from caiwen.ingest.dates import read_moments
from caiwen.ingest.numbers import is_blank
from caiwen.ingest.options import Options
from caiwen.ingest.outcome import listed
from caiwen.ingest.prices.bars import fill_previous_closes, make_bars
from caiwen.ingest.prices.layout import Layout, price_layout
from caiwen.ingest.prices.staging import Staged, stage, stated_basis
from caiwen.ingest.prices.timing import DAILY, IrregularDates, Timing, settle_times
from caiwen.ingest.prices.units import bases, settle_units
from caiwen.ingest.sheets import Sheet
from caiwen.market.fees import Market, market_of
from caiwen.market.prices import COLUMNS, Prices


def read_prices(path: Path, options: Options) -> Prices:
    """`options.code` picks one security of several, or says which a file without one is about."""
    with sheets_of(path, options.header) as sheets, closing(Database(memory=True)) as db:
        fitting = [(sheet, layout) for sheet in sheets if (layout := price_layout(sheet) or _loose_layout(sheet))]
        if not fitting:
            raise InputError(f"it needs a column of times and one of closes, and has {listed(sheets[0].header, 8)}")
        if len(fitting) > 1:
            raise InputError("several of its sheets hold prices; save one by itself")
        return _read(db, *fitting[0], options)


def _loose_layout(sheet: Sheet) -> Layout | None:
    """The importer must tell prices from other tables. Here the user has said that they are prices."""
    columns = headers.match(sheet.header, "security", "prices")
    for field, other in (("date", "time"), ("close", "adjusted")):
        if field not in columns and other in columns:
            columns[field] = columns.pop(other)
    return Layout({"": columns}, 0, []) if {"date", "close"} <= columns.keys() else None


def _read(db: Database, sheet: Sheet, layout: Layout, options: Options) -> Prices:
    staged = stage(db, sheet, layout, options)
    if not staged.rows:
        raise InputError("it has a header but no rows")
    cell = _chosen(db, staged, options)
    code = _code(options.code or cell, options) or code_in(sheet.title) or code_in(sheet.name)
    market = _market(code, sheet.name)
    db.execute("DELETE FROM temp.staged WHERE security <> ?", [staged.securities[cell]])
    db.execute("UPDATE temp.staged SET security = 0")
    kind = code.kind if code else "asset"
    db.execute(
        "CREATE TABLE temp.subjects AS SELECT 0 AS security, 0 AS key, ? AS kind, ? AS checked", [kind, kind != "asset"]
    )
    timing = _timing(db, sheet, staged, market in ("cn", "hk"), options)
    [(rows,)] = db.execute("SELECT COUNT(*) FROM temp.staged")
    notes = make_bars(db, timing.bar, rows)
    if fill_previous_closes(db, layout.columns, timing.bar):
        db.execute("UPDATE temp.bars SET previous = NULL")  # the row before says nothing of dividends
    written = read_moments((text for text in staged.stamps if not is_blank(text)), options.date_order)
    settled = dict(db.execute("SELECT stamp, time FROM temp.times").fetchall())
    moments = read_moments(settled.values(), None)
    return Prices.of(
        db.execute(f"SELECT time, {', '.join(COLUMNS)} FROM temp.bars ORDER BY time").fetchall(),
        name=staged.names.get(cell) or (code.text if code else cell.strip() or sheet.name),
        market=market,
        bar=timing.bar,
        basis=_basis(db, sheet, layout, staged, code),
        in_utc=timing.in_utc,
        stamps={moment: moments[settled[staged.stamps[text]]] for text, moment in written.items()},
        notes=notes,
    )


def _chosen(db: Database, staged: Staged, options: Options) -> str:
    """The cell that names the security."""
    priced = {security for (security,) in db.execute("SELECT DISTINCT security FROM temp.staged WHERE close > 0")}
    cells = [cell for cell, security in staged.securities.items() if security in priced] or list(staged.securities)[:1]
    if len(cells) == 1 and not (options.code and _code(cells[0], options)):
        return cells[0]
    if not options.code:
        raise InputError(f"it holds several securities ({listed(cells)}); pick one with --code")
    wanted = _code(options.code, options)
    for cell in cells:
        if bare(options.code) in (bare(cell), staged.names.get(cell)) or (wanted and _code(cell, options) == wanted):
            return cell
    raise InputError(f"it has no prices of {options.code}, only of {listed(cells)}")


def _code(written: str, options: Options) -> Code | None:
    with suppress(InputError):
        return parse_code(written, options.market)
    return None


def _market(code: Code | None, file_name: str) -> Market:
    if market_of(code.text if code else file_name.partition("_")[0]) == "crypto":
        return "crypto"
    if code and code.exchange:
        return "cn"
    return code.kind if code and (code.kind == "hk" or code.kind == "us") else "other"


def _timing(db: Database, sheet: Sheet, staged: Staged, chinese: bool, options: Options) -> Timing:
    label = f"{sheet.name} {sheet.title}"
    try:
        return settle_times(db, staged.stamps, label, chinese, options)
    except IrregularDates:  # scattered dates are scored bar by bar like any others
        return settle_times(db, staged.stamps, label, chinese, replace(options, bar=DAILY))


def _basis(db: Database, sheet: Sheet, layout: Layout, staged: Staged, code: Code | None) -> str | None:
    if said := stated_basis(sheet, staged):
        return said
    with suppress(InputError):  # units matter here only as evidence
        in_lots = bool(code and code.in_lots)
        units, _ = settle_units(db, layout.columns, {"volume": None, "amount": None}, in_lots, True)
        return bases(db, units).get(0)
    return None
