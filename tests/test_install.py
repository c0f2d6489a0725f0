"""The package as a user gets it: installed by pip, and run outside the checkout."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[1]
PACKAGES = ("caiwen", "agents", "evaluators", "graph", "memory", "sql")


def output_of(*command, cwd=None, env=None):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def venv():
    """One for both ways of installing, since the dependencies take most of the time."""
    with tempfile.TemporaryDirectory() as folder:  # 400 MB, which pytest would keep
        output_of(sys.executable, "-m", "venv", folder)
        yield Path(folder)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_demo_works_outside_the_checkout(venv, tmp_path, source):
    pip = [venv / "bin/python", "-m", "pip", "--quiet"]
    if source == "wheel":
        output_of(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
        [target] = tmp_path.glob("*.whl")
    elif (ROOT / ".git").exists() and shutil.which("git"):
        target = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this is not a git checkout")
    output_of(*pip, "uninstall", "--yes", "caiwen", cwd=tmp_path)
    output_of(*pip, "install", "--no-compile", target, cwd=tmp_path)

    fresh = os.environ | {"CAIWEN_CACHE": str(tmp_path / "cache"), "PYTHONPATH": ""}
    assert "收盘价为" in output_of(venv / "bin/caiwen", "demo", cwd=tmp_path, env=fresh)
    [site] = venv.glob("lib/*/site-packages")
    assert [name for name in PACKAGES if (site / name).exists()] == ["caiwen"]
    if source == "wheel":
        sources = [path.relative_to(ROOT) for name in PACKAGES for path in (ROOT / name).rglob("*")]
        wanted = [path for path in sources if (ROOT / path).is_file() and "__pycache__" not in path.parts]
        assert [path for path in wanted if not (site / path).exists() and not (site / "caiwen" / path).exists()] == []
