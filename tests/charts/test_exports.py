import csv
import io
from datetime import datetime

from openpyxl import load_workbook

from caiwen.answer import Answer, Column, Display, Table
from caiwen.serve.exports import to_csv, to_xlsx

FORMULAS = ["=1+1", "+1", "-1+2", "@SUM(A1)", "\t=1", " =1"]
TABLE = Table(
    title="a/b: [c]?",
    columns=[Column(name="=name"), Column(name="代码"), Column(name="day"), Column(name="n", unit="元", numeric=True)],
    rows=[[name, "000001", "2021-03-15", -1.5] for name in [*FORMULAS, "#N/A", 'a\x07,"b"\nc']],
    truncated=True,
)
ANSWER = Answer(status="answered", answer="=2", display=Display(language="en", question="=3", tables=[TABLE, TABLE]))


def test_csv_keeps_text_as_text_and_numbers_as_numbers():
    saved = to_csv(Display(language="en", tables=[TABLE]))
    header, *rows, last = csv.reader(io.StringIO(saved.decode("utf-8-sig"), newline=""))
    assert saved.startswith(b"\xef\xbb\xbf")
    assert header == ["'=name", "代码", "day", "n (元)"]
    assert [row[0] for row in rows] == [*(f"'{each}" for each in FORMULAS), "#N/A", 'a\\x07,"b"\nc']
    assert {tuple(row[1:]) for row in rows} == {("000001", "2021-03-15", "-1.5")}
    assert "first 8 rows" in last[0]


def test_xlsx_has_no_formula_and_real_types():
    book = load_workbook(io.BytesIO(to_xlsx(ANSWER)))
    _, *rows, last = book.worksheets[0].values
    assert len(book.worksheets) == 3
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n", "d"}
    assert [row[0] for row in rows] == [*FORMULAS, "#N/A", 'a\\x07,"b"\nc']
    assert {row[1:] for row in rows} == {("000001", datetime(2021, 3, 15), -1.5)}
    assert "first 8 rows" in last[0]


def test_a_real_answer_is_exported_with_its_question_assumptions_and_sql(show, rows):
    answer = show(question := "星河酒业的股票代码和2020年的净利润")
    [[code]] = rows("SELECT SecuCode FROM secumain WHERE InnerCode = 101")
    *tables, about = load_workbook(io.BytesIO(to_xlsx(answer))).worksheets
    assert code in [cell for sheet in tables for row in sheet.values for cell in row]
    assert {question, *answer.assumptions, answer.steps[0].sql} <= {text for _, text in about.values}
