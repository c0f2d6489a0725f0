"""What volume and amount are counted in, and whether prices are adjusted. Both show in amount ≈ price × volume."""

from collections.abc import Mapping
from itertools import product
from statistics import median
from typing import NamedTuple

from sqlite_utils import Database

from caiwen.errors import InputError
from caiwen.ingest import headers
from caiwen.ingest.headers import Column, Measure, unit_name
from caiwen.ingest.options import Basis

_LOT = 100.0
_SAMPLE_ROWS = 200
_LATEST_ROWS = 5
_SLACK = 0.004  # trades after the close, and rounding
_RANGELESS_SLACK = 0.1  # around the close, where a file has no high and low
_MOST_ADJUSTMENT = 3.0  # of the latest prices in a forward-adjusted file that was cut short
_MOST_MISFITS = 0.02
_CHECKED = "key IN (SELECT key FROM temp.subjects WHERE checked) AND volume > 0 AND amount > 0"
_LOW, _HIGH = f"IFNULL(low, close * {1 - _RANGELESS_SLACK})", f"IFNULL(high, close * {1 + _RANGELESS_SLACK})"


class Units(NamedTuple):
    volume: float
    amount: float


class _Trade(NamedTuple):
    price: float  # amount over volume, as the file writes them
    low: float
    high: float


def settle_units(
    db: Database, columns: Mapping[str, Column], stated: Mapping[Measure, float | None], in_lots: bool, in_shares: bool
) -> tuple[Units, str]:
    """The units, and how they are known. `in_shares` is other evidence, used only if there is no amount."""
    volume, amount = stated["volume"], stated["amount"]
    everywhere = _trades(db, f"temp.bars WHERE {_CHECKED} LIMIT {_SAMPLE_ROWS}")
    if not everywhere:
        return _unchecked(db, columns, volume, amount, in_lots and not in_shares)
    latest = _trades(db, f"temp.bars WHERE {_CHECKED} ORDER BY time DESC LIMIT {_LATEST_ROWS}")
    possible = [Units(*each) for each in product([1.0, _LOT] if in_lots else [1.0], [1.0, 1e3, 1e4])]
    allowed = list(dict.fromkeys(Units(volume or each.volume, amount or each.amount) for each in possible))
    for trades in (latest, everywhere):
        if fitting := next((each for each in allowed if _fit(trades, each)), None):
            return fitting, "checked by amount ≈ price × volume"
    if other := next((each for each in possible if _fit(everywhere, each)), None):
        raise InputError(
            f"amount ≈ price × volume holds only with volume in {unit_name(other.volume, 'volume')} and amount in "
            f"{unit_name(other.amount, 'amount')}, not as stated; settle it with --volume-unit and --amount-unit"
        )
    if volume and amount:
        return Units(volume, amount), "as stated; amount ≈ price × volume does not hold, as with adjusted prices"
    usual = volume or float(headers.meaning(columns["volume"].word, _usual()) or 1)
    for each in allowed:
        factor = median(trade.price * each.amount / each.volume / trade.high for trade in latest)
        if each.volume == usual and 1 < factor < _MOST_ADJUSTMENT:
            return each, "inferred from amount ≈ price × volume, allowing for adjusted prices"
    raise InputError(
        "amount ≈ price × volume holds in no usual units, as happens with backward-adjusted prices; "
        "give them with --volume-unit and --amount-unit"
    )


def bases(db: Database, units: Units) -> dict[int, Basis | None]:
    """Whether each security's prices are as traded, where its figures show it."""
    price = f"amount * {units.amount} / (volume * {units.volume})"
    slack = f"({_SLACK} + {units.volume - 1} / (volume * {units.volume}))"  # whole lots are rounded
    found = db.execute(
        f"""SELECT key, COUNT(*), TOTAL(kind = 'share' AND ABS(close * 100 - ROUND(close * 100)) > 0.02),
                   TOTAL(checked AND volume > 0 AND amount > 0 AND ABS({price} / close - 1) > 1e-9),
                   TOTAL(checked AND volume > 0 AND amount > 0
                         AND {price} NOT BETWEEN {_LOW} * (1 - {slack}) AND {_HIGH} * (1 + {slack}))
            FROM temp.bars JOIN (SELECT DISTINCT key, kind, checked FROM temp.subjects) USING (key) GROUP BY key"""
    )
    return {
        key: "adjusted" if max(misfits, off_tick) > _MOST_MISFITS * rows else "unadjusted" if telling else None
        for key, rows, off_tick, telling, misfits in found
    }


def _usual() -> dict[int, str]:
    words: dict[str, int] = headers.section("usual")
    return {factor: "|".join(word for word in words if words[word] == factor) for factor in set(words.values())}


def _trades(db: Database, source: str) -> list[_Trade]:
    return [_Trade(*row) for row in db.execute(f"SELECT amount / volume, {_LOW}, {_HIGH} FROM {source}")]


def _fit(trades: list[_Trade], units: Units) -> bool:
    scale = units.amount / units.volume
    within = sum(each.low * (1 - 5 * _SLACK) <= each.price * scale <= each.high * (1 + 5 * _SLACK) for each in trades)
    return within >= 0.6 * len(trades)


def _unchecked(
    db: Database, columns: Mapping[str, Column], volume: float | None, amount: float | None, maybe_lots: bool
) -> tuple[Units, str]:
    [(volumes, round_lots, amounts)] = db.execute(
        """SELECT TOTAL(volume > 0), TOTAL(volume > 0 AND volume = ROUND(volume / 100) * 100), TOTAL(amount > 0)
           FROM temp.bars"""
    )
    # Shares are bought in hundreds, so a count of them often ends in 00; a count of lots seldom does.
    if maybe_lots and volumes and not volume and (round_lots < 0.2 * volumes or columns["volume"].word != "volume"):
        raise InputError("with no amount to check it by, its volume may be in lots or shares; say with --volume-unit")
    if maybe_lots and amounts and not amount:
        raise InputError(
            f"with no volume beside it, {columns['amount'].heading} may be money or a volume; "
            "head it 成交量(手) if it counts lots, or give the unit of money with --amount-unit"
        )
    how = "as stated" if volume else "there is no amount to check it by"
    return Units(volume or 1.0, amount or 1.0), how
