"""Lists of securities -> the master tables, so that they can be asked about by name."""

from collections.abc import Mapping
from typing import Any

from sqlite_utils import Database

from caiwen.errors import InputError
from caiwen.ingest import headers
from caiwen.ingest.codes import market_of, parse_code
from caiwen.ingest.dates import NotADate, read_moments
from caiwen.ingest.headers import Column
from caiwen.ingest.numbers import is_blank
from caiwen.ingest.options import Options
from caiwen.ingest.outcome import Read, counted, listed
from caiwen.ingest.securities import MASTERS, Securities
from caiwen.ingest.sheets import Sheet

_SECTIONS = ("security", "stock_lists")
_DAYS = ("ListedDate", "DelistingDate")
_KNOWN_SHARE = 0.6  # of the columns
_CODED_SHARE = 0.9  # of the rows


def _is_stock_list(sheet: Sheet, options: Options) -> bool:
    """Staff and products have codes and names too, so the codes must be those of an exchange."""
    columns = headers.match(sheet.header, *_SECTIONS)
    if "code" not in columns or not columns.keys() & {"name", "ChiName"}:
        return False
    named = list(filter(None, sheet.header))
    cells = [row[columns["code"].at] for row in sheet.sample]
    known = "ListedDate" in columns or len(_unread(sheet)) <= (1 - _KNOWN_SHARE) * len(named)
    if not known or len(set(cells)) < _CODED_SHARE * len(cells):
        return False
    market = options.market or market_of(cells, sheet.name)
    vague = columns["code"].word in ("code", "代码")  # under which CN and US are countries
    kinds = ("share", "hk") if vague else ("share", "hk", "us")
    listed_codes = 0
    for cell in cells:
        try:
            code = parse_code(cell, market)
        except InputError:
            listed_codes += not vague and cell.strip().isdecimal()  # the import will ask for its market
        else:
            listed_codes += code.kind in kinds or (bool(code.exchange) and "." in cell)
    return bool(cells) and listed_codes >= _CODED_SHARE * len(cells)


def import_stock_list(db: Database, sheet: Sheet, options: Options) -> Read | None:
    """None if the sheet is not a list of securities."""
    if not _is_stock_list(sheet, options):
        return None
    columns = headers.match(sheet.header, *_SECTIONS)
    rows = [{name: cells[each.at].strip() for name, each in columns.items()} for _, cells in sheet.rows()]
    rows = [{name: cell for name, cell in row.items() if not is_blank(cell)} for row in rows]
    try:
        days = read_moments({row[name] for row in rows for name in _DAYS if name in row}, options.date_order)
    except NotADate as error:
        line = next(line for line, cells in sheet.rows() if error.text in map(str.strip, cells))
        raise InputError(f"line {line}: {error}") from None
    market = options.market or market_of([row.get("code", "") for row in rows], f"{sheet.name} {sheet.title}")
    securities, tables, uncoded = Securities(db), [], 0
    for row in rows:
        if "code" not in row:
            uncoded += 1
            continue
        code = parse_code(row["code"], market)
        security = securities.add(code, row.get("name") or row.get("ChiName"), rename="name" in row)
        securities.describe(
            security, _facts(row) | {name: str(days[row[name]].date()) for name in _DAYS if name in row}
        )
        tables.append(MASTERS[code.kind])
    notes = [_mapping(columns)]
    notes += [f"Left out {counted(uncoded, 'row')} with no code."] if uncoded else []
    notes += [f"Columns not read: {listed(unread, 12)}."] if (unread := _unread(sheet)) else []
    summary = f"a list of {counted(len(rows) - uncoded, 'security', 'securities')}, into {listed(tables)}"
    return Read(summary, securities.added, securities.changed, notes)


def _facts(row: Mapping[str, str]) -> dict[str, Any]:
    facts: dict[str, Any] = {
        name: row[name] for name in ("ChiName", "EngName", "ChiSpelling", "Industry", "Area") if name in row
    }
    if state := headers.meaning(row.get("ListedState", ""), headers.section("listed_states")):
        facts["ListedState"] = state
    return facts


def _mapping(columns: Mapping[str, Column]) -> str:
    return f"Read {', '.join(f'{each.heading} as {name}' for name, each in columns.items() if name != 'exchange')}."


def _unread(sheet: Sheet) -> list[str]:
    known = headers.words_of(*_SECTIONS)
    return [each for each in sheet.header if each and headers.column_of(0, each).word not in known]
