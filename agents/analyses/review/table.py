"""A review as a table: a row for each figure, a column for each company and year."""

from caiwen.agents.analyses.review.figures import label_of
from caiwen.agents.analyses.review.wording import Review
from caiwen.agents.formatter.cells import unit_name
from caiwen.answer import Cell, Column, Table


def shown(review: Review) -> tuple[list[Table], None]:
    """Its rows have many units, so it has no chart."""
    desk, sheet = review.desk, review.sheet
    reports = ((sheet.report, review.now), (sheet.report.year_before(), review.before))
    columns = [(report, found[key]) for key in review.now for report, found in reports if key in found]
    rows: list[list[Cell]] = []
    for line, term in sheet.terms.items():
        figures = [company.lines.get(line) for _, company in columns]
        if any(each is not None for each in figures):
            unit = unit_name(review.unit(line), desk.language, sheet.kind)
            rows.append([label_of(line, term, desk), unit, *(each and round(each, 4) for each in figures)])
    heads = [Column(name=desk.say("指标", "measure")), Column(name=desk.say("单位", "unit"))]
    heads += [Column(name=f"{company.name} {report.end}", numeric=True) for report, company in columns]
    return [Table(title=sheet.report.label(desk.language), columns=heads, rows=rows)], None
