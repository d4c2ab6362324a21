import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from gm.games import GAMES
from tests.browser.hosting import Server

ROOT = Path(__file__).parents[1]


@pytest.mark.slow
def test_the_wheel_holds_all_that_playing_outside_the_checkout_needs(tmp_path, monkeypatch):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"), prepend=os.pathsep)

    def run(*arguments, typed=""):
        environment = os.environ | {"PYTHONUTF8": "1"}
        command = [sys.executable, "-m", "gm", *arguments]
        return subprocess.check_output(command, input=typed.encode(), cwd=tmp_path, env=environment).decode()

    assert str(Path("site/gm/data/prompts")).replace("\\", "\\\\") in run("prompts", "list", "--json")
    assert "Time Wizards" in run("themes", "list")
    for game in GAMES:
        assert "Topics:" in run("play", game, "--theme", "Time Wizards", typed="rules")

    server = Server(tmp_path / "home", tmp_path)
    try:
        assert server.api.post("/games", json={"game": "arena"}).json()["tableau"]["stage"] == "theme"
        assert server.api.get(f"{server.url}/emoji/🐈").text.count("<path")
        page = ROOT / "gm/web/static"
        for file in filter(Path.is_file, page.rglob("*")):
            served = server.api.get(f"{server.url}/{file.relative_to(page).as_posix()}")
            assert served.content == file.read_bytes(), file
    finally:
        server.kill()
