"""Which security a sheet's rows are about: by a column, by its title or name, or by what the user says."""

import re
from collections.abc import Collection, Mapping

from caiwen.catalog.words import normalise
from caiwen.errors import InputError
from caiwen.ingest.codes import Code, bare, code_in, market_of, parse_code
from caiwen.ingest.headers import Column
from caiwen.ingest.options import Options
from caiwen.ingest.securities import Securities, UnknownCode
from caiwen.ingest.sheets import Sheet

_NAME = r"((?:\*?ST)?[一-鿿]{2,6}[AB]?)"
_NAME_BY_CODE = re.compile(rf"^\0 {_NAME} |(?<![一-鿿]){_NAME} ?[(\[]\0")  # \0 stands for the code
_NO_CODE = "neither its contents nor its name say which security it is about; give the code with --code"


def naming_column(columns: Mapping[str, Column]) -> Column | None:
    return columns.get("code") or columns.get("name")


def codes_of(
    cells: Collection[str], columns: Mapping[str, Column], sheet: Sheet, securities: Securities, options: Options
) -> dict[str, Code]:
    """The code that each cell of the naming column stands for. With no such column, the one cell is empty."""
    given = parse_code(options.code, options.market) if options.code else None
    if "code" in columns:
        return _written(cells, sheet, given, options)
    if len(cells) == 1 and (code := given or code_in(sheet.title) or code_in(sheet.name)):
        return dict.fromkeys(cells, code)
    if "name" in columns:
        return {cell: securities.named(cell) for cell in cells}
    try:
        return dict.fromkeys(cells, securities.named(options.name or sheet.name.partition("_")[0]))
    except UnknownCode:
        raise UnknownCode(_NO_CODE) from None


def name_in_title(sheet: Sheet, code: Code) -> str | None:
    """As in "609001 星河酒业 日线" or "星河酒业(609001)利润表"."""
    for text in map(normalise, (sheet.title, sheet.name)):
        if found := _NAME_BY_CODE.search(re.sub(rf"(?:^|(?<=[(\[])){re.escape(code.text[:6])}", "\0", text)):
            return None if re.search("表$|数据|行情", named := found[1] or found[2]) else named
    return None


def _written(cells: Collection[str], sheet: Sheet, given: Code | None, options: Options) -> dict[str, Code]:
    market = options.market or market_of(list(cells), f"{sheet.name} {sheet.title}")
    if not given:
        return {cell: parse_code(cell, market) for cell in cells}
    for cell in cells:
        shortened = given.text.partition(".")[0].lstrip("0") == bare(cell).lstrip("0")
        if not shortened and parse_code(cell, market) != given:
            raise InputError(f"it is about {cell.strip()[:20]}, but --code says {given.text}")
    return dict.fromkeys(cells, given)
