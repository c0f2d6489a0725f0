"""The manual says what the product does."""

import inspect
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

import caiwen
from caiwen import limits
from caiwen.cli import app
from caiwen.demo import demo_database
from caiwen.graph.studio import graph
from caiwen.settings import Settings
from tests.conftest import SHARED
from tests.support.command_line import command_line

ROOT = Path(__file__).parents[1]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md"), ROOT / "runs/README.md"])
}
REFERENCE = PAGES["docs/reference.md"]
SHELLS = ("sh", "bash", "shell", "console")
COMMAND = re.compile(r"(?:^|&& |^\$ )(?:\w+=\S* )*(?:\.venv/bin/|uv run )?caiwen (.*?)(?: (?:&&|[|>]) .*)?$")
# What needs a model, OCR, a font, the exam or the reader's own files is only checked for its syntax.
NEEDS_MORE = re.compile(r"API_KEY|CAIWEN_|model[ =](?!\"?none)|base.url|no.rules|\.png|dictionary|\.\./shared|exam\.db")


def blocks(text, *languages):
    found = re.findall(r"^```(\w*)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    return [(language, body) for language, body in found if language in languages]


def commands(language, body):
    """Each line for a shell, with the output that a `console` block shows under it."""
    body = body.replace("\\\n", " ")
    if language == "console":
        return [
            (line, shown.strip()) for line, shown in re.findall(r"^(\$ .*)\n((?:(?!\$ ).*\n)*)", body, re.MULTILINE)
        ]
    return [(line, "") for line in body.splitlines() if language in SHELLS]


@pytest.mark.parametrize("page", [name for name, text in PAGES.items() if blocks(text, "python", *SHELLS)])
def test_the_examples_run(page, tmp_path, monkeypatch, capsys):
    cli, text = command_line(tmp_path, monkeypatch, capsys), PAGES[page]
    shutil.copytree(ROOT / "examples", "examples")
    shutil.copy("examples/questions.json", "questions.json")
    imported = set(re.findall(r"caiwen import .*--db (\S+)", text))
    for name in set(re.findall(r"(?:--db |\")(\w+\.db)", text)) - imported:
        Path(name).symlink_to(demo_database(Settings().cache))
    Path("exports").symlink_to(SHARED / "samples/prices")
    for language, body in blocks(text, "python", "yaml", *SHELLS):
        lacks_exports = " exports/" in body and not Path("exports").exists()
        if language == "yaml" and (name := re.match(r"# (\w+\.yaml)\n", body)):
            Path(name[1]).write_text(body, encoding="utf-8")
        elif language == "python":
            code = compile(body, page, "exec")
            if not NEEDS_MORE.search(body):
                exec(code, {})  # noqa: S102 - our own page
        for line, shown in commands(language, body):
            if command := COMMAND.search(line):
                only_syntax = ["--help"] if NEEDS_MORE.search(line) or lacks_exports else []
                status, out, err = cli(*shlex.split(command[1], comments=True), *only_syntax)
                assert status == 0, (line, err)
                if shown and not only_syntax:
                    assert out.strip() == shown, line
                else:
                    assert out.startswith(("无法回答", "Cannot answer")) == ("# declined" in line), (line, out)


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    path = tmp_path_factory.mktemp("pack") / "my.yaml"
    path.write_text(blocks(PAGES["docs/packs.md"], "yaml")[0][1], encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("question", "sql"),
    [
        ("星河酒业2020年的流水是多少？", "SELECT OperatingRevenue FROM lc_incomestatementall"),
        ("What were 609001's takings in 2020?", "SELECT OperatingRevenue FROM lc_incomestatementall"),
        ("星河酒业2020年的现金资产比是多少？", "SELECT 100 * CashEquivalents / TotalAssets FROM lc_balancesheetall"),
    ],
)
def test_the_example_pack_teaches_its_words(pack, tmp_path, question, sql):
    plain = caiwen.Caiwen(model="none", home=tmp_path)
    [[wanted]] = plain.sql(
        f"{sql} JOIN secumain USING (CompanyCode)"
        " WHERE SecuCode = '609001' AND EndDate = '2020-12-31' AND IfMerged = 1 AND IfAdjusted = 2"
    ).rows
    assert plain.ask(question).status == "declined"
    [step] = caiwen.Caiwen(model="none", home=tmp_path, pack=pack).ask(question).steps
    assert [row[-1] for row in step.rows] == [pytest.approx(wanted)]


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for target, heading in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", PAGES[page]):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.exists(), target
        headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE) if heading else [""]
        assert heading in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], target


@pytest.mark.parametrize("page", PAGES)
def test_the_source_files_that_a_page_names_exist(page):
    named = re.findall(r"`((?:agents|caiwen|evaluators|examples|graph|memory|sql|tests)/[\w./-]*)`", PAGES[page])
    assert [each for each in named if not (ROOT / each).exists()] == []


def test_the_readmes_link_to_every_page():
    for readme in ("README.md", "README.zh.md"):
        assert [page for page in PAGES if "/" in page and f"({page})" not in PAGES[readme]] == []


def apply(hunk, path):
    """A hunk changes the one place that has its old lines. With none of those, it goes at the file's end."""
    text, lines = path.read_text(encoding="utf-8"), hunk.splitlines(keepends=True)
    old, new = ("".join(each[1:] for each in lines if each[0] != mark) for mark in "+-")
    assert not old or text.count(f"\n{old}") == 1, path
    path.write_text(text.replace(f"\n{old}", f"\n{new}") if old else text + new, encoding="utf-8")


@pytest.mark.slow
def test_each_recipes_test_fails_without_its_change_and_passes_with_it(tmp_path):
    for name in ("agents", "caiwen", "docs", "evaluators", "graph", "memory", "sql", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name, symlinks=True)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    page = PAGES["docs/contributing.md"]
    diffs = "".join(body for _, body in blocks(page, "diff"))
    hunks = re.findall(r"^\+{3} (.*)\n((?:(?!\+{3} ).*\n)*)", diffs, re.MULTILINE)
    tests = dict(re.findall(r'^pytest (\S+) -k "?([^"\n]*)', page, re.MULTILINE))
    assert len(tests) == page.count("\n## Add a")

    def run_after(chosen):
        for name, hunk in hunks:
            if chosen(name):
                apply(hunk, tmp_path / name)
        command = [sys.executable, "-m", "pytest", *tests, "-k", " or ".join(tests.values())]
        env = os.environ | {"PYTHONPATH": str(tmp_path), "CAIWEN_TEST_CACHE": str(tmp_path / "cache")}
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8", check=False)

    before = run_after(lambda name: name.startswith("tests/"))
    assert set(re.findall(r"^FAILED (.*?)::", before.stdout, re.MULTILINE)) == set(tests), before.stdout
    after = run_after(lambda name: not name.startswith("tests/"))
    assert after.returncode == 0, after.stdout


def test_ci_runs_the_readmes_commands_verbatim():
    in_ci = re.findall(r"^bash -c '(.*)'$", (ROOT / ".ci/run").read_text(encoding="utf-8"), re.MULTILINE)
    assert len(in_ci) == 2
    for page in ("README.md", "README.zh.md"):
        assert [command for command in in_ci if command not in PAGES[page]] == []


def test_the_drawing_is_the_graph():
    [(_, drawing)] = blocks(PAGES["docs/architecture.md"], "mermaid")
    edges = re.findall(r"^ +(\w+)\S* -([-.]).*> (\w+)", drawing, re.MULTILINE)
    drawn = {(source, target, style == ".") for source, style, target in edges}
    assert drawn == {(edge.source, edge.target, edge.conditional) for edge in graph.get_graph().edges}


def test_every_limit_is_listed_with_its_value():
    rows = re.findall(r"^\| `([A-Z_]+)` \| ([\d,.]+) \|", PAGES["docs/limits.md"], re.MULTILINE)
    listed = {name: float(value.replace(",", "")) for name, value in rows}
    assert listed == {name: value for name, value in vars(limits).items() if name.isupper()}


def test_every_command_option_setting_and_method_is_listed():
    commands = get_command(app).commands
    options = [name for command in commands.values() for each in command.params for name in each.opts if "-" in name]
    methods = [name for name, _ in inspect.getmembers(caiwen.Caiwen) if not name.startswith("_")]
    wanted = [*options, *(f"`{name}" for name in [*commands, *caiwen.__all__]), *(f"`{name}(" for name in methods)]
    wanted += [f"`CAIWEN_{name.upper()}`" for name in Settings.model_fields]
    assert [each for each in wanted if each not in REFERENCE + PAGES["docs/models.md"]] == []


def test_the_lock_file_names_only_public_addresses():
    hosts = set(re.findall(r"\w+://[^/\"]*", (ROOT / "uv.lock").read_text(encoding="utf-8")))
    assert hosts == {"https://pypi.org", "https://files.pythonhosted.org"}


@pytest.mark.slow
def test_the_notebook_answers_and_scores_the_example(tmp_path):
    import nbformat
    from nbclient import NotebookClient

    folder = shutil.copytree(ROOT / "examples", tmp_path / "examples")
    notebook = nbformat.read(folder / "answer_questions.ipynb", as_version=4)
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": folder}}).execute()
    assert "Score: 100.00" in json.dumps([cell.get("outputs") for cell in notebook.cells])
