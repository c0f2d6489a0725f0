"""Which of a season's assets the organiser's files are about, and their bars."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime, time
from pathlib import Path

from caiwen.arena.models import Asset, Season
from caiwen.arena.prices import Quote, agree
from caiwen.arena.seasons import asset_named, find_asset
from caiwen.errors import InputError
from caiwen.ingest import headers
from caiwen.ingest.backtesting.files import sheets_of
from caiwen.ingest.backtesting.prices import read_prices
from caiwen.ingest.codes import code_in
from caiwen.ingest.numbers import is_blank
from caiwen.ingest.options import Options
from caiwen.ingest.outcome import listed
from caiwen.ingest.prices.layout import price_layout
from caiwen.ingest.sheets import SUFFIXES, Sheet
from caiwen.market.prices import Prices

_TOO_FEW_TO_MEASURE = 2  # bars, which may lie either side of a night or a holiday


def read_batch(
    season: Season, paths: Sequence[Path], options: Options
) -> tuple[dict[str, dict[datetime, Quote]], list[str]]:
    """Each asset's bars by their times, and notes on what was left out."""
    if options.code:
        asset_named(season, options.code)
    batch: dict[str, dict[datetime, Quote]] = defaultdict(dict)
    notes, misfits = [], {}
    for path in _files(paths):
        named = {code: find_asset(season, code) for code in _codes(path, season, options)}
        if others := [code for code, asset in named.items() if not asset]:
            notes.append(f"{path}: left out {listed(others)}, not in this season.")
        for code, asset in named.items():
            if not asset:
                continue
            prices = _read(path, asset, replace(options, code=code))
            if prices.bar != asset.bar:
                misfits[asset.code] = f"{path} has {prices.bar} bars, and {asset.code} runs on {asset.bar} bars."
                continue
            if prices.intraday and not prices.in_utc:
                notes.append(f"{path}: its times have no zone, and are read as {asset.timetable.zone.key}.")
            notes += [f"{path}: {each}" for each in prices.notes]
            _merge(batch[asset.code], asset, prices)
    for code, misfit in misfits.items():
        if code not in batch:
            raise InputError(misfit)
        notes.append(f"Left out: {misfit}")
    if not batch:
        raise InputError(f"The batch is empty: it has no prices of {listed(each.code for each in season.assets)}.")
    return batch, list(dict.fromkeys(notes))


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        for file in sorted(path.iterdir()):
            if file.is_file() and file.suffix.lower() in SUFFIXES and not file.name.startswith((".", "~$")):
                yield file


def _codes(path: Path, season: Season, options: Options) -> list[str]:
    """As the file writes them."""
    with sheets_of(path, options.header) as sheets:
        if written := [code for sheet in sheets for code in _codes_within(sheet)]:
            return list(dict.fromkeys(written))
        if not any(sheet.sample for sheet in sheets):
            raise InputError("it has a header but no rows")
        labelled = [code.text for each in sheets if (code := code_in(each.title) or code_in(each.name))]
        if find_asset(season, path.stem):
            labelled.insert(0, path.stem)
        # --code is for the files that do not say, so it does not rename another of the season's assets.
        own = [code for code in labelled if find_asset(season, code)]
        if codes := own or ([options.code] if options.code else labelled):
            return codes[:1]
        raise InputError("neither its contents nor its name say which asset it is about; give the code with --code")


def _codes_within(sheet: Sheet) -> list[str]:
    layout = price_layout(sheet)
    if layout and "" not in layout.groups:
        return list(layout.groups)
    column = headers.match(sheet.header, "security", "prices").get("code")
    return [cells[column.at] for _, cells in sheet.rows() if not is_blank(cells[column.at])] if column else []


def _read(path: Path, asset: Asset, options: Options) -> Prices:
    prices = read_prices(path, options)
    if prices.bar != asset.bar and len(prices.times) <= _TOO_FEW_TO_MEASURE:
        timed = any(each.time() != time.min for each in prices.stamps)
        if not prices.intraday if asset.timetable.daily else timed and prices.bar[-1] not in "sm":
            return read_prices(path, replace(options, bar=asset.bar))
    return prices


def _merge(quotes: dict[datetime, Quote], asset: Asset, prices: Prices) -> None:
    table = asset.timetable
    for moment, close, carried in zip(prices.times, prices.bars.close.tolist(), prices.carried.tolist(), strict=True):
        if not (math.isfinite(close) and datetime.min.year < moment.year < datetime.max.year):
            raise InputError(f"{asset.code} has a bar that cannot be: {close:g} on {moment.date()}.")
        bar = table.bar_at(moment.replace(tzinfo=UTC) if prices.in_utc else moment)
        if bar in quotes and not agree(quotes[bar].close, close):
            raise InputError(f"Two files give {asset.code} different closes for {table.label(bar)}.")
        if bar not in quotes or not quotes[bar].carried:
            quotes[bar] = Quote(close, carried if table.daily and math.isfinite(carried) else None)
