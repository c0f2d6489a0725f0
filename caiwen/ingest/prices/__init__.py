"""Price files -> the pack's tables of quotes."""

from collections.abc import Mapping
from statistics import median

from sqlite_utils import Database

from caiwen.errors import InputError
from caiwen.ingest import headers
from caiwen.ingest.codes import Code, as_named, parse_code
from caiwen.ingest.headers import Column, Measure, unit_name
from caiwen.ingest.merging import Merged
from caiwen.ingest.numbers import is_blank
from caiwen.ingest.options import Options
from caiwen.ingest.outcome import Read, counted, listed
from caiwen.ingest.prices.bars import fill_previous_closes, make_bars
from caiwen.ingest.prices.layout import Layout, price_layout
from caiwen.ingest.prices.staging import Staged, stage, stated_basis
from caiwen.ingest.prices.storing import Series, store
from caiwen.ingest.prices.timing import settle_times
from caiwen.ingest.prices.units import Units, bases, settle_units
from caiwen.ingest.securities import Securities
from caiwen.ingest.sheets import Sheet
from caiwen.ingest.subjects import codes_of, name_in_title, naming_column

_MEASURES: tuple[Measure, ...] = ("volume", "amount")
_DEAREST_SHARE = 600  # well above any price of a share whose code an index also has
_BAR_NAMES = {"1d": "daily", "1w": "weekly", "1mo": "monthly", "1h": "hourly"}


def import_prices(db: Database, sheet: Sheet, options: Options) -> Read | None:
    """None if the sheet does not hold prices."""
    if not (layout := price_layout(sheet)):
        return None
    staged = stage(db, sheet, layout, options)
    if not staged.rows:
        raise InputError("it has a header but no rows")
    securities = Securities(db)
    codes = _settle_subjects(securities, sheet, layout, staged, options)
    label = f"{sheet.name} {sheet.title}"
    chinese = all(code.exchange or code.kind == "hk" for code in codes.values())
    timing = settle_times(db, staged.stamps, label, chinese, options)
    columns = _with_turnover_placed(db, layout.columns)
    notes = [_mapping(layout.columns), *timing.notes, *make_bars(db, timing.bar, staged.rows)]
    if chained := fill_previous_closes(db, columns, timing.bar):
        notes.append("It gives no previous close, so a day's change is from the row before, and ignores dividends.")
    own = stated_basis(sheet, staged)
    stated = options.prices or own
    if stated != "adjusted":
        _refuse_index_as_share(db, codes)
    units, how = _units(db, sheet, columns, staged, codes, options)
    said = [f"{each} in {unit_name(getattr(units, each), each)}" for each in _MEASURES if each in columns]
    if said and units == (1, 1) and not any(map(_is_checked, codes.values())):
        notes.append("Volume and amount are kept in the file's own units.")
    elif said:
        notes.append(f"Units in the file: {', '.join(said)}; {how}.")
    found = {key: stated or basis for key, basis in bases(db, units).items()}
    if adjusted := [codes[key].text for key, basis in found.items() if basis == "adjusted"]:
        notes.append(f"Prices are adjusted for dividends or splits, not as traded: {listed(adjusted)}.")
    factors = {**units._asdict(), **_other_factors(db, columns, units)}
    series = Series(timing, found, {key: code.text for key, code in codes.items()}, factors, chained)
    merged, tables = Merged(), list[str]()
    for kind in sorted({codes[key].kind for key in found}):
        table, more, remarks = store(db, kind, series, options.replace)
        merged, tables, notes = merged + more, [*tables, table], notes + remarks
    if layout.unread:
        notes.append(f"Columns not read: {listed(layout.unread, 12)}.")
    [(rows, first, last)] = db.execute("SELECT COUNT(*), MIN(time), MAX(time) FROM temp.bars")
    whose = listed(codes[key].text for key in found) if len(found) <= 3 else counted(len(found), "", "securities")
    length = _BAR_NAMES.get(timing.bar, timing.bar)
    span = f"{first} to {last}{' UTC' if timing.in_utc else ''}"
    summary = f"{counted(rows, f'{length} price')} of {whose}, {span}, into {listed(tables)}"
    return Read(summary, merged.added, merged.changed or securities.changed, notes + merged.notes())


def _settle_subjects(
    securities: Securities, sheet: Sheet, layout: Layout, staged: Staged, options: Options
) -> dict[int, Code]:
    """Fill `temp.subjects`, and return each key's code."""
    db = securities.db
    if naming_column(layout.columns):
        for cell in list(filter(is_blank, staged.securities)):
            nameless = "SELECT MIN(line) FROM temp.staged WHERE security = ? AND close > 0"
            if line := db.execute(nameless, [staged.securities.pop(cell)]).fetchone()[0]:
                raise InputError(f"line {line} has a price but names no security")
    if "" in layout.groups:
        written = codes_of(staged.securities, layout.columns, sheet, securities, options)
    else:
        written = {ticker: parse_code(ticker, options.market) for ticker in layout.groups}
    db.execute("DROP TABLE IF EXISTS temp.subjects")
    db.execute("CREATE TABLE temp.subjects (security INTEGER PRIMARY KEY, key INTEGER, kind TEXT, checked INTEGER)")
    codes = {}
    for cell, code in written.items():
        given = options.name if len(written) == 1 else None
        name = given or staged.names.get(cell) or name_in_title(sheet, code)
        code = as_named(code, f"{name} {sheet.name} {sheet.title}" if len(written) == 1 else name or "")
        key = securities.add(code, name, rename=bool(given)).key
        codes[key] = code
        checked = _is_checked(code)
        db.execute("INSERT INTO temp.subjects VALUES (?, ?, ?, ?)", [staged.securities[cell], key, code.kind, checked])
    return codes


def _refuse_index_as_share(db: Database, codes: Mapping[int, Code]) -> None:
    for key, code in codes.items():
        if code.kind == "share" and code.text.startswith("000"):
            [(lowest,)] = db.execute("SELECT MIN(close) FROM temp.bars WHERE key = ?", [key])
            if (lowest or 0) > _DEAREST_SHARE:
                raise InputError(
                    f"no share with the code {code.text} has traded so high; for the index say --code {code.text}.SH, "
                    "and for the share --prices adjusted"
                )


def _is_checked(code: Code) -> bool:
    """An index's amount is not its level times its volume, and a coin's volume may itself be money."""
    return code.kind != "asset" or code.in_lots


def _mapping(columns: Mapping[str, Column]) -> str:
    ordered = sorted(columns.items(), key=lambda each: each[1].at)
    pairs = (column.heading if column.word == name else f"{column.heading} as {name}" for name, column in ordered)
    return f"Read {', '.join(pairs)}."


def _with_turnover_placed(db: Database, columns: Mapping[str, Column]) -> dict[str, Column]:
    placed = dict(columns)
    if column := placed.pop("turnover", None):
        [(largest,)] = db.execute("SELECT IFNULL(MAX(turnover), 0) FROM temp.staged")
        # A bare rate may be a fraction or a percentage, so it is read only if its header says which.
        field = "rate" if "%" in column.remarks else "amount" if largest > 1_000 else None
        if field and field not in placed:
            placed[field] = column
            db.execute(f"UPDATE temp.staged SET {field} = turnover")
    return placed


def _units(
    db: Database,
    sheet: Sheet,
    columns: Mapping[str, Column],
    staged: Staged,
    codes: Mapping[int, Code],
    options: Options,
) -> tuple[Units, str]:
    given: dict[Measure, str | None] = {"volume": options.volume_unit, "amount": options.amount_unit}
    stated = {
        measure: headers.unit_option(given[measure], measure)
        or (columns[measure].unit(measure) if measure in columns else None)
        or (1.0 if measure == "amount" and measure in staged.self_scaled else None)
        for measure in _MEASURES
    }
    in_lots = any(code.in_lots for code in codes.values())
    if stated["volume"] == 100 and not options.volume_unit and any(code.kind == "hk" for code in codes.values()):
        raise InputError("its volume is in lots, whose size differs among Hong Kong shares; export it in shares")
    # Yahoo, which counts shares, is known by its adjusted close, its splits, or its spelling of Shanghai.
    western = (
        "adjusted" in columns or "Stock Splits" in sheet.header or ".SS" in f"{sheet.name}{list(staged.securities)}"
    )
    return settle_units(db, columns, stated, in_lots, western)


def _other_factors(db: Database, columns: Mapping[str, Column], units: Units) -> dict[str, float]:
    """Market values and the turnover rate check each other: rate × floating value ≈ the day's amount."""
    stated = {name: columns[name].unit("amount") if name in columns else None for name in ("value", "floating")}
    rows = db.execute("SELECT amount, rate, floating, value FROM temp.bars LIMIT 1000").fetchall()
    # No listed company is worth less than it trades in a day, or more than 100,000 days of it.
    days = [
        (floating or value) / (amount * units.amount)
        for amount, _, floating, value in rows
        if amount and (floating or value)
    ]
    guessed = 1e4 if days and median(days) < 1 else 1.0
    money = {name: factor or guessed for name, factor in stated.items()}
    rates = [
        100 * amount * units.amount / (floating * money["floating"]) / rate
        for amount, rate, floating, _ in rows
        if amount and rate and floating
    ]
    return money | {"rate": 100.0 if rates and 50 < median(rates) < 200 else 1.0}
