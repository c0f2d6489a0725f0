"""Statement files -> the pack's income statement, balance sheet and cash flow statement."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise

from sqlite_utils import Database

from caiwen.errors import InputError
from caiwen.ingest.codes import code_in
from caiwen.ingest.merging import INCOMING, Merged, Target
from caiwen.ingest.options import Options
from caiwen.ingest.outcome import Read, counted, listed
from caiwen.ingest.securities import Securities, Security
from caiwen.ingest.sheets import Sheet
from caiwen.ingest.statements.items import PER_SHARE, TITLES, with_companions
from caiwen.ingest.statements.layout import Layout, statement_layout
from caiwen.ingest.statements.reading import Figures, read_figures
from caiwen.ingest.subjects import codes_of, name_in_title

_UNMISTAKABLE_ITEMS = 6
_AS_FIRST_REPORTED = 2
_ROUNDING = "MIN(5000.5, 0.01 * ABS(old.{0}))"  # another file may give the same figure in whole 万元


def import_statements(db: Database, sheet: Sheet, options: Options) -> Read | None:
    """None if the sheet does not hold the statements of listed companies."""
    layout = statement_layout(sheet)
    if not layout or not _is_about_companies(sheet, layout, options):
        return None
    figures = read_figures(sheet, layout, options)
    if not figures.values:
        why = " ".join(figures.notes[1:]).removesuffix(".")
        raise InputError(f"no figure in it can be used; to keep the table as it is, use --as-is. {why}")
    _refuse_single_quarters(sheet, layout, figures)
    securities = Securities(db)
    companies, notes = _companies(securities, sheet, layout, figures, options)
    tables = [table for table in TITLES if any(item.table == table for item in layout.items.values())]
    merged = sum((_store(db, table, layout, figures, companies, options.replace) for table in tables), Merged())
    read = [f"{layout.header[at]} as {item.column}" for at, item in layout.items.items()]
    notes = [f"Read {listed(read)}.", *figures.notes, *notes]
    if any(word in f"{sheet.name}{sheet.title}" for word in ("快报", "预告")):
        notes.append("These are preliminary results. Import the final reports over them with --replace.")
    if layout.other_columns:
        notes.append(f"Columns not read: {listed(layout.other_columns)}.")
    if layout.unread:
        notes.append(f"Items that the pack does not know, or that repeat another: {listed(layout.unread, 12)}.")
    periods = [report.period for report in figures.values if report.subject in companies]
    codes = {each.code for each in companies.values()}
    whose = listed(sorted(codes)) if len(codes) <= 3 else counted(len(codes), "", "companies")
    summary = f"{counted(len(periods), 'report')} of {whose}, {min(periods)} to {max(periods)}, into {listed(tables)}"
    return Read(summary, merged.added, merged.changed or securities.changed, notes + merged.notes())


def _is_about_companies(sheet: Sheet, layout: Layout, options: Options) -> bool:
    """A department's budget has revenue and costs too, but names no security."""
    named = code_in(sheet.title) or code_in(sheet.name)
    says_whose = "code" in layout.columns or options.code or (named and named.kind == "share")
    return bool(says_whose) or len(layout.items) >= _UNMISTAKABLE_ITEMS


def _refuse_single_quarters(sheet: Sheet, layout: Layout, figures: Figures) -> None:
    """Year-to-date revenue rises through the year. A quarter's own, stored as such, would be wrong in every answer."""
    revenue = next((at for at, item in layout.items.items() if item.column.endswith("OperatingRevenue")), -1)
    years = defaultdict(list)
    for report, values in sorted(figures.values.items()):
        if values.get(revenue, 0) > 0:
            years[report.subject, report.merged, report.period.year].append((report.period.month, values[revenue]))
    verdicts = [_stalls(each) for each in years.values() if len(each) > 1]
    if "单季" in f"{sheet.name}{sheet.title}" or 2 * sum(verdicts) > len(verdicts):
        raise InputError("its figures are for single quarters, not the year to date; to keep them so, use --as-is")


def _stalls(revenues: list[tuple[int, float]]) -> bool:
    """Whether revenue, by the month that ends each period, ever falls or grows under half as fast as the year does."""
    (first_month, first), (last_month, last) = revenues[0], revenues[-1]
    falls = any(later < earlier for (_, earlier), (_, later) in pairwise(revenues))
    return falls or last / last_month <= 0.5 * first / first_month


def _companies(
    securities: Securities, sheet: Sheet, layout: Layout, figures: Figures, options: Options
) -> tuple[dict[str, Security], list[str]]:
    codes = codes_of(dict.fromkeys(each.subject for each in figures.values), layout.columns, sheet, securities, options)
    given = options.name if len(codes) == 1 else None
    companies = {
        subject: securities.add(
            code, given or figures.names.get(subject) or name_in_title(sheet, code), rename=bool(given)
        )
        for subject, code in codes.items()
        if code.kind == "share"
    }
    others = listed(code.text for code in codes.values() if code.kind != "share")
    if not companies:
        raise InputError(f"the pack has statements of A-shares only, not of {others}; keep the table with --as-is")
    return companies, [f"Left out the reports of what is not an A-share: {others}."] if others else []


def _store(
    db: Database, table: str, layout: Layout, figures: Figures, companies: Mapping[str, Security], replace: bool
) -> Merged:
    places = {at: item.column for at, item in layout.items.items() if item.table == table}
    columns = {"InfoPublDate": "TEXT", "BulletinType": "INTEGER"}
    columns |= dict.fromkeys(with_companions(table, places.values()), "REAL")
    target = Target(table, ("CompanyCode", "IfMerged", "IfAdjusted"), "EndDate", columns)
    target.prepare(db)
    rows = {
        (companies[report.subject].company, report.merged, _AS_FIRST_REPORTED, str(report.period)): (
            str(figures.published[report]) if report in figures.published else None,
            *map(values.get, places),
        )
        for report, values in figures.values.items()
        if report.subject in companies and not values.keys().isdisjoint(places)
    }
    names = [*target.keys, target.time, "InfoPublDate", *places.values()]
    db.conn.executemany(
        f"INSERT INTO {INCOMING} ({', '.join(names)}) VALUES ({', '.join('?' * len(names))})",
        (key + values for key, values in rows.items()),
    )
    tolerances = {name: "0.0051" if name in PER_SHARE else _ROUNDING.format(name) for name in places.values()}
    if not replace and (clashes := target.disagreements(db, tolerances)):
        first = clashes[0]
        code = next(each.code for each in companies.values() if each.company == first.key)
        raise InputError(
            f"the file disagrees with {counted(sum(each.rows for each in clashes), 'stored report')} (for {code} at "
            f"{first.time}, {first.column} is {first.given:,.2f} here and {first.stored:,.2f} there); "
            "use --replace to keep this file's, or another --db"
        )
    return target.merge(db, overwrite=replace)
