import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.mark.install
def test_it_installs_from_a_git_url_with_no_c_compiler_and_plays(tmp_path):
    repository, site = tmp_path / "repository", tmp_path / "site"
    shutil.copytree(ROOT / "src", repository / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "setup.py", "README.md"):
        shutil.copy(ROOT / name, repository)
    git = ["git", "-C", repository, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy"]):
        subprocess.run([*git, *command], check=True)
    install = ["install", "-q", "--no-deps", "--no-index", "--no-build-isolation", "--target", site]
    subprocess.run(
        [sys.executable, "-m", "pip", *install, f"git+{repository.as_uri()}"],
        env=os.environ | {"CC": "no-such-compiler", "PYTHONPATH": ""},
        check=True,
    )

    def kwoon(*arguments, answers=""):
        return subprocess.run(
            [sys.executable, "-m", "kwoon", *arguments],
            env=os.environ | {"PYTHONPATH": str(site), "XDG_DATA_HOME": str(tmp_path)},
            cwd=tmp_path,
            input=answers,
            capture_output=True,
            text=True,
            check=True,
        ).stdout

    assert not list(site.rglob("*.so"))
    assert (site / "kwoon" / "py.typed").exists()
    assert "interpreted" in kwoon("--version")
    assert "knockout" in kwoon("play", "heroes", "--seed", "1", answers="1\n" * 2000)
