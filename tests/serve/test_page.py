"""The page in real Chromium, in front of the real server. Every visit must stay on its origin and log no error."""

import csv
import re
import shutil
import sqlite3
from contextlib import ExitStack, closing
from datetime import date, datetime
from pathlib import Path
from xml.etree import ElementTree

import openpyxl
import pytest

from caiwen.arena.contest import Arena
from caiwen.demo import demo_database
from caiwen.settings import Settings
from tests.support.browser import PHONE, Visit, chromium, expect, serving
from tests.support.model_server import TIMEOUT, ModelServer

pytestmark = pytest.mark.slow

EXPORTS = Path(__file__).parents[2] / "examples/exports"
MARKUP, FORMULA = "<img src=x onerror=alert(1)>", "=1+1"
RANKING = "Which 12 companies had the highest net profit in 2020?"
TOKEN = "a-token-for-the-page-tests"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The demo market with two companies renamed, and an arena in which prices rose from 100 to 110."""
    folder = tmp_path_factory.mktemp("page")
    shutil.copyfile(demo_database(Settings().cache), folder / "market.db")
    with closing(sqlite3.connect(folder / "market.db")) as db, db:
        db.executemany(
            "UPDATE secumain SET SecuAbbr = ? WHERE SecuAbbr = ?", [(MARKUP, "澄海医药"), (FORMULA, "长风物流")]
        )
    now = datetime.fromisoformat("2021-02-28T12:00Z")
    arena = Arena(folder / "cup.arena", clock=lambda: now)
    arena.create("Spring cup", ["600519:0"], date(2021, 3, 1), date(2021, 3, 3))
    arena.submit(arena.join("bear").token, "600519", -1)
    arena.submit(arena.join(MARKUP).token, "600519", 1)
    now = datetime.fromisoformat("2021-03-04T12:00Z")
    (folder / "600519.csv").write_text("date,close\n2021-03-01,100\n2021-03-02,100\n2021-03-03,110\n")
    arena.push([folder / "600519.csv"])
    return folder


@pytest.fixture(scope="module")
def url(browser, folder):
    with serving(folder / "home", "--db", folder / "market.db", "--arena", folder / "cup.arena") as url:
        yield url


@pytest.fixture
def visit(browser):
    visits = []
    yield lambda url, **options: visits.append(Visit(browser, url, **options)) or visits[-1]
    for each in visits:
        each.context.close()
        assert each.errors == []
        assert each.elsewhere() == []


def profits(folder, year):
    """By company, the highest first."""
    with closing(sqlite3.connect(folder / "market.db")) as db:
        rows = db.execute(
            "SELECT SecuAbbr, NetProfit FROM lc_incomestatementall JOIN secumain USING (CompanyCode) "
            "WHERE EndDate LIKE ? AND IfMerged = 1 AND IfAdjusted = 2 AND SecuCategory = 1 ORDER BY 2 DESC",
            [f"{year}-12-31%"],
        )
        return {name: int(profit) for name, profit in rows}


def test_three_turns_with_a_clarification_survive_a_reload(visit, url, folder):
    user = visit(url, locale="zh-CN")
    asked_back = user.ask("青岚2020年的净利润是多少？")
    chosen = user.answered(asked_back.get_by_role("button", name="青岚保险").click)
    expect(chosen.locator(".question")).to_have_text("青岚保险")
    expect(chosen.locator(".answer")).to_contain_text(str(profits(folder, 2020)["青岚保险"]))
    expect(chosen.locator(".assumptions")).to_contain_text("合并报表")
    expect(chosen.locator("table")).to_have_count(0)
    expect(asked_back.get_by_role("button", name="青岚银行")).to_be_disabled()
    expect(user.ask("那2019年呢？").locator(".answer")).to_contain_text(str(profits(folder, 2019)["青岚保险"]))

    before = user.page.locator(".answer").all_inner_texts()
    user.field.fill("那2021")
    user.page.reload()
    expect(user.page.locator(".answer")).to_have_text(before, use_inner_text=True)
    expect(user.field).to_have_value("那2021")
    expect(user.ask("那2021年呢？").locator(".answer")).to_contain_text(str(profits(folder, 2021)["青岚保险"]))

    user.button("新对话").click()
    expect(user.turns).to_have_count(0)
    user.page.get_by_role("link", name="青岚2020年的净利润是多少？").click()
    expect(user.turns).to_have_count(4)
    user.button("删除：青岚2020年的净利润是多少？").click()
    user.button("删除").click()
    expect(user.turns).to_have_count(0)
    expect(user.page.get_by_role("link", name="青岚2020年")).to_have_count(0)


def test_a_ranking_is_charted_sorted_and_exported_with_every_name_as_text(visit, url, folder):
    user, expected = visit(url), profits(folder, 2020)
    assert {MARKUP, FORMULA} < set(expected)
    with user.page.expect_response(re.compile("chart.svg")) as chart:
        turn = user.ask(RANKING)
    expect(turn.locator(".chart img")).to_be_visible()
    assert user.colours_in(turn.locator(".chart img")) > 20
    drawn = ElementTree.fromstring(user.page.request.get(chart.value.url).body())
    assert "".join(MARKUP.split()) in "".join("".join(drawn.itertext()).split())
    assert FORMULA in "".join(drawn.itertext())
    assert not [each for each in drawn.iter() if each.tag.endswith("img") or "onerror" in each.attrib]

    names, figures = turn.locator("td:first-child"), turn.locator("td.number")
    expect(names).to_have_text(list(expected))
    expect(figures).to_have_text([f"{each:,}" for each in expected.values()])
    expect(turn.locator(".answer")).not_to_contain_text("星河酒业")  # the table has the list
    turn.get_by_role("button", name="net profit").dblclick()
    expect(names).to_have_text(list(expected)[::-1])

    with open(user.download("CSV", turn).path(), encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))[1:]
    assert [(name, float(profit)) for name, profit in rows] == [
        (f"'{name}" if name == FORMULA else name, profit) for name, profit in expected.items()
    ]
    workbook = user.download("Excel", turn)
    assert workbook.suggested_filename == "Which-12-companies-had-the-highest-net-profit-in-2020.xlsx"
    with open(workbook.path(), "rb") as file:
        cells = [cell for sheet in openpyxl.load_workbook(file) for row in sheet for cell in row]
    assert {*expected, *expected.values()} <= {cell.value for cell in cells}
    assert "f" not in {cell.data_type for cell in cells}


def test_markup_stays_text_in_a_question_an_answer_the_catalog_and_the_arena(visit, url, folder):
    user = visit(url)
    user.ask(MARKUP)
    expect(user.page.get_by_role("link", name=MARKUP)).to_be_visible()
    rank = list(profits(folder, 2020)).index(MARKUP) + 1
    turn = user.ask(f"2020年净利润第{rank}高的公司是哪家？")
    expect(turn.locator(".answer")).to_contain_text(MARKUP)

    user.button("Arena").click()
    winner = user.page.get_by_role("row").filter(has_text=MARKUP).get_by_role("cell")
    expect(winner).to_contain_text(["1", MARKUP, "+10.00%"])
    expect(user.page.get_by_role("row").filter(has_text="bear")).to_contain_text("-10.00%")
    user.page.keyboard.press("Escape")
    user.button("Catalog").click()
    user.page.get_by_role("searchbox").fill(MARKUP)
    expect(user.button(MARKUP)).to_be_visible()
    assert user.page.locator("img[onerror]").count() == 0


def test_a_suggestion_is_answered_and_its_sql_copied(visit, url):
    user = visit(url, permissions=["clipboard-read", "clipboard-write"])
    turn = user.answered(user.page.locator("#suggestions button").nth(1).click)
    expect(turn).to_have_class(re.compile("answered"))
    user.button("SQL and tokens").click()
    expect(turn).to_contain_text("0 tokens")
    user.button("Copy SQL").click()
    expect(user.button("Copied")).to_be_visible()
    copied = user.page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("SELECT")
    assert "".join(copied.split()) == "".join(turn.locator("pre").inner_text().split())
    user.button("Confirm").click()
    expect(user.button("Saved as right")).to_be_visible()


def test_a_review_reads_as_an_outline_and_keeps_every_word(visit, url):
    user, question = visit(url), "分析星河酒业2021年的财务状况"
    turn = user.ask(question)
    expect(turn.get_by_role("heading", name="盈利能力")).to_be_visible()
    plain = user.page.request.post(f"{url}/api/ask", data={"question": question}).json()["answer"]
    assert turn.locator(".answer").inner_text().split() == re.sub("(?m)^- ", "", plain).split()
    expect(turn.get_by_role("table")).to_have_count(0)
    turn.get_by_text("Show as a table").click()
    expect(turn.get_by_role("cell", name="毛利率")).to_be_visible()


def test_a_declined_question_is_corrected_with_sql(visit, url):
    user = visit(url)
    expect(user.ask("What is the moat of 星河酒业?")).to_have_class(re.compile("declined"))
    user.button("Correct").click()
    editor = user.page.get_by_role("textbox", name="SQL")
    editor.fill("SELECT Moat FROM secumain")
    user.button("Run and save").click()
    expect(user.page.get_by_role("dialog").get_by_role("alert")).to_contain_text(re.compile("moat", re.IGNORECASE))
    user.allow("400")
    user.page.keyboard.press("Escape")
    user.button("Correct").click()
    expect(editor).to_have_value("SELECT Moat FROM secumain")
    editor.fill("SELECT InnerCode * 7 AS moat FROM secumain WHERE InnerCode = 101")
    editor.press("Control+Enter")
    expect(user.turns.last.locator(".answer")).to_contain_text("707")


def test_the_keyboard_alone_asks_chooses_recalls_and_searches_the_catalog(visit, url, folder):
    user = visit(url)
    keys = user.page.keyboard
    expect(user.field).to_be_focused()
    keys.insert_text("青岚2021年的")
    keys.press("Shift+Enter")
    devtools = user.context.new_cdp_session(user.page)
    devtools.send("Input.imeSetComposition", {"text": "jinglirun", "selectionStart": 9, "selectionEnd": 9})
    devtools.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 13})
    keys.insert_text("净利润")
    user.field.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})  # as Safari ends a composition
    expect(user.field).to_have_value("青岚2021年的\n净利润")
    expect(user.page.locator(".turn")).to_have_count(0)

    user.answered(lambda: keys.press("Enter"))
    user.tab_to("青岚银行", "Shift+Tab")
    turn = user.answered(lambda: keys.press("Enter"))
    expect(user.page.locator("[aria-live=polite]")).to_contain_text(str(profits(folder, 2021)["青岚银行"]))
    expect(turn).to_be_in_viewport()
    keys.press("ArrowUp")
    keys.press("ArrowUp")
    expect(user.field).to_have_value("青岚2021年的\n净利润")
    keys.press("ArrowDown")
    keys.press("ArrowDown")
    expect(user.field).to_have_value("")

    user.tab_to("Catalog", "Shift+Tab")
    keys.press("Enter")
    keys.press("Escape")
    expect(user.button("Catalog")).to_be_focused()
    keys.press("Enter")
    expect(user.page.get_by_role("dialog")).to_contain_text("lc_balancesheetall")
    keys.type("closing price")
    expect(user.page.get_by_role("dialog")).to_contain_text("ClosePrice")
    expect(user.page.get_by_role("dialog")).not_to_contain_text("lc_balancesheetall")
    user.tab_to("qt_dailyquote")
    keys.press("Enter")
    expect(user.page.get_by_role("button", name="Back")).to_be_focused()
    user.tab_to("opening price")
    keys.press("Enter")
    expect(user.field).to_be_focused()
    expect(user.field).to_have_value("opening price")


def test_a_phone_has_a_drawer_and_no_sideways_scroll_and_remembers_its_language(visit, url):
    user = visit(url, **PHONE, color_scheme="dark")
    expect(user.button("Catalog")).to_be_hidden()
    wide = user.ask("Show the revenue, net profit, total assets and total liabilities of every company in 2020")
    assert wide.locator(".scroll").evaluate("box => box.scrollWidth > box.clientWidth")
    with user.page.expect_request(re.compile(r"chart.svg\?width=3\d\d&dark=true")):
        user.ask(RANKING).get_by_role("button", name="SQL and tokens").click()
    expect(user.turns.last.locator(".chart img")).to_be_visible()
    assert user.sideways_scroll() == 0

    user.button("Earlier conversations").tap()
    user.button("中文").tap()
    user.page.reload()
    user.button("历史对话").tap()
    user.button("竞技场").tap()
    expect(user.page.get_by_role("dialog")).to_contain_text("运气上限")
    assert user.sideways_scroll() == 0


def test_a_new_database_behind_a_token_is_filled_from_files(visit, tmp_path):
    report = tmp_path / "星河酒业2021年年度报告.txt"
    report.write_text(f"星河酒业2021年年度报告\n\n公司面临的风险：高粱价格上涨的风险。{MARKUP}\n", encoding="utf-8")
    nameless = tmp_path / "prices.csv"
    nameless.write_text("date,open,high,low,close\n2021-03-01,10,12,9,11.25\n2021-03-02,11,12,10,11.5\n")
    with serving(tmp_path / "home", "--db", tmp_path / "new.db", CAIWEN_TOKENS=TOKEN) as url:
        user = visit(url)
        for attempt, said in [("wrong", "Whoever started"), (TOKEN, "did not accept")]:
            expect(user.page.get_by_role("dialog")).to_contain_text(said)
            user.page.get_by_label("Token", exact=True).fill(attempt)
            user.page.keyboard.press("Enter")
        user.page.get_by_role("button", name="The database is empty").click()
        user.allow("401")
        with user.page.expect_file_chooser() as chooser:
            user.page.get_by_role("button", name="Choose files").click()
        chooser.value.set_files([EXPORTS / "stock_list.csv", EXPORTS / "609001.csv", nameless])
        badges = user.page.locator(".outcomes .badge")
        expect(badges).to_have_text(["Imported", "Imported", "Not imported"])
        user.allow("400")
        expect(user.page.get_by_role("textbox", name="Security code")).to_be_focused()
        user.page.keyboard.type("609002")
        user.button("Try again").click()
        expect(badges).to_have_text(["Imported"] * 3)
        user.page.keyboard.press("Escape")
        user.drop(report)
        expect(badges).to_have_text(["Imported"])
        user.button("Close").click()

        turn = user.ask("What was the closing price of 云帆科技 on 2021-03-01?")
        expect(turn.locator(".answer")).to_contain_text("11.25")
        assert "11.25" in Path(user.download("CSV", turn).path()).read_text(encoding="utf-8")
        cited = user.ask("星河酒业面临哪些风险？").locator(".sources")
        cited.get_by_text(report.name).first.click()
        expect(cited.locator("blockquote").first).to_contain_text(f"高粱价格上涨的风险。{MARKUP}")
        assert not [each for each in user.requests if TOKEN in each]
        user.context.close()  # before its server goes


def test_progress_is_live_and_no_failure_loses_the_question(visit, tmp_path):
    question = "What is the moat of 星河酒业?"
    with ModelServer(str, lambda _: TIMEOUT) as model, ExitStack() as running:
        options = ["--provider", "openai", "--model", "slow", "--base-url", model.url, "--rate", 10]
        user = visit(running.enter_context(serving(tmp_path, *options)))
        notice = user.page.locator("#notice")
        user.field.fill(question)
        user.field.press("Enter")
        expect(user.page.locator(".progress")).to_contain_text("Writing SQL")

        hasty = visit(user.url)
        expect(hasty.page.locator("#about")).to_contain_text("slow")
        while int(hasty.page.request.get(f"{user.url}/api/threads").headers.get("retry-after", 0)) < 5:
            pass
        hasty.field.fill("星河酒业2020年的净利润")
        hasty.field.press("Enter")
        expect(hasty.page.locator("#notice")).to_contain_text(re.compile(r"Too many requests.*\d+ s.*in the box"))
        expect(hasty.field).to_have_value("星河酒业2020年的净利润")
        hasty.allow("429")

        running.close()
        expect(notice).to_contain_text("cannot be reached")
        expect(user.field).to_have_value(question)
        with user.page.expect_event("requestfailed"):
            user.button("Try again").click()
        expect(notice).to_contain_text("cannot be reached")
        expect(user.field).to_have_value(question)
        user.allow("net::ERR_")
