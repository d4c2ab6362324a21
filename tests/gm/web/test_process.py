"""`gamemaster web` itself: its link, its streams, its pool, and stopping."""

import json
import os
import re
import signal
import socket
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.browser.hosting import Server

pytestmark = pytest.mark.slow


def updates(response):
    return (json.loads(line[6:]) for line in response.iter_lines() if line.startswith("data: "))


def workers(server):
    children = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    pids = [pid for file in children for pid in file.read_text().split()]
    return [int(pid) for pid in pids if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]


def is_running(pid):
    with suppress(OSError):
        return ") Z" not in Path(f"/proc/{pid}/stat").read_text()
    return False


@pytest.mark.skipif(not Path("/proc/thread-self/children").exists(), reason="needs Linux's list of children")
def test_a_game_goes_back_and_forth_between_the_terminal_and_a_stream(home, gamemaster):
    server = Server(home)
    try:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#token=[\w-]{43}", server.link)
        gamemaster(
            "play", "--save", "my game", "--theme", "Alley Cats", "--seed", 1, "--campaign", "easy", "--json"
        )
        twin = gamemaster(
            "play",
            "--save",
            "twin",
            "--theme",
            "Alley Cats",
            "--seed",
            1,
            "--campaign",
            "easy",
            "--json",
            typed="end\nend",
        )
        first = server.api.get("/games/my game").json()

        with server.api.stream("GET", f"/games/my game/updates?since={first['revision']}") as response:
            stream = updates(response)
            assert next(stream)["events"] == []
            typed = gamemaster("play", "--save", "my game", "--json", typed="end").lines[-1]
            assert next(stream)["events"] == typed["events"]

            os.kill(workers(server)[0], signal.SIGKILL)
            answer = server.api.post("/games/my game/actions", json={"line": "end"}).json()
            assert next(each for each in stream if each["revision"] == answer["revision"]) == answer
            assert answer["view"] == twin.lines[-1]["view"], "a bot in the pool plays as it does in place"

            pool = workers(server)
            server.process.terminate()
            assert server.process.wait(60) == 0 and pool and not any(map(is_running, pool))
    finally:
        server.kill()


@pytest.mark.skipif(not Path("/proc/thread-self/children").exists(), reason="needs Linux's list of children")
def test_the_pool_does_not_outlive_a_server_that_is_killed(home):
    server = Server(home)
    server.api.get("/games")
    pool = workers(server)

    server.kill()

    assert pool
    while any(map(is_running, pool)):  # the suite's timeout ends this, if nothing else does
        time.sleep(0.05)


def test_a_port_in_use_and_a_slip_in_the_settings_are_named(gamemaster, write):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = gamemaster("web", "--no-browser", "--port", taken.getsockname()[1])
    assert (ran.status, ran.out) == (1, "") and "--port 0" in ran.err

    write("settings.toml", '[web]\naddress = "cards.example.org"')
    ran = gamemaster("web", "--no-browser", "--port", 0)
    assert ran.status == 2 and "address" in ran.err


def test_with_discord_both_share_one_service_and_the_bots_failure_stops_both(gamemaster, monkeypatch):
    import discord

    from gm.discord.bot import Bot
    from gm.web import server

    services = []

    async def refused(bot, token):
        services.append(bot.service)
        raise discord.LoginFailure

    real_site = server.Site
    monkeypatch.setattr(
        server, "Site", lambda service, config: services.append(service) or real_site(service, config)
    )
    monkeypatch.setattr(Bot, "start", refused)
    for name in "signal.signal", "gc.freeze", "sys.setswitchinterval", "logging.basicConfig":
        monkeypatch.setattr(name, lambda *_, **__: None)
    monkeypatch.setenv("DISCORD_TOKEN", "not.a.token")

    ran = gamemaster("web", "--discord", "--no-browser", "--port", 0)

    assert ran.status == 2 and "refused the token" in ran.err
    assert len(services) == 2 and services[0] is services[1]
