"""`gamemaster web` under load, over real HTTP, on Linux: `python3 run.py benchmarks/web_load.py`.

Guests resume campaigns of the normal ladder, from moments drawn over all ten matches. Each keeps a stream
open, as a page does, and makes a random move every 4 to 12 seconds. Bots think in the pool's processes, so
the CPU time of the server's own is what a move costs apart from them.
"""

import argparse
import asyncio
import os
import random
import sys
import tempfile
import time
import timeit
from dataclasses import replace
from pathlib import Path

import aiohttp

from engine.rng import Rng
from gm.service import LOCAL_USER, Action, GameService, NewGame
from gm.service.presenting import choice_id
from gm.settings import Settings
from gm.store.games import Seat
from gm.table.table import Table
from gm.web.credentials import COMMUNITY, Credentials
from tests.browser.hosting import Server

THINKING = (4, 12)
THEMES = ("dinosaurs", "Roman legion", "wizards")
NEW_DECKS = ("reroll", "theme", "revise")
WARM_UP = 30
"""Seconds in which the guests arrive. Moves made in them are not counted."""


def moments(service, table):
    """Every moment of some campaigns, as a bot plays them."""
    for seed, theme in enumerate(THEMES):
        update = service.start(LOCAL_USER, NewGame(game="arena", themes=(theme,), seed=seed))
        while not update.over:
            list(service.until_ready(update))
            yield (save := table.load(update.save)).row
            move = save.kit.game.bot(5).plan(save.state, 0, Rng(0))[0]
            update = service.act(LOCAL_USER, update.save, Action(choice=choice_id(move)))


def seat_guests(home, count):
    """Each one's token and game."""
    service, table = GameService(Settings(home=home)), Table(Settings(home=home))
    credentials, games = Credentials(service), table.store.games
    for number, row in enumerate(random.Random(0).sample(list(moments(service, table)), count)):
        token, name = credentials.new_guest(f"guest {number}"), f"copy-{number}"
        seats = (Seat(credentials.user_of(token).id, 5), *row.seats[1:])
        copy = replace(row, id=None, name=name, seats=seats, seed=number, guild=COMMUNITY)
        games.create(
            copy, games.opening(row), games.log(row)[: row.length], notes={"told up to": str(row.length)}
        )
        yield token, name


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class Crowd:
    def __init__(self, url, seconds):
        self.url, self.ends = url, time.perf_counter() + WARM_UP + seconds
        self.answers, self.refusals = [], []

    async def play(self, token, save):
        rng, game = random.Random(save), f"{self.url}/api/games/{save}"
        await asyncio.sleep(rng.uniform(0, WARM_UP / 2))
        async with aiohttp.ClientSession(headers={"Authorization": f"Bearer {token}"}) as session:
            update = await (await session.get(game)).json()
            listening = asyncio.create_task(listen(session, f"{game}/updates?since={update['revision']}"))
            while not update["over"] and (due := time.perf_counter() + rng.uniform(*THINKING)) < self.ends:
                await asyncio.sleep(due - time.perf_counter())
                if update["waiting"]:
                    update = await (await session.get(game)).json()
                    continue
                answer = await session.post(f"{game}/actions", json=move(update, rng))
                body = await answer.json()
                self.answers.append(time.perf_counter() - due)
                if answer.ok:
                    update = body
                else:
                    self.refusals.append(body["detail"])
            await asyncio.sleep(self.ends - time.perf_counter())
            listening.cancel()


def move(update, rng):
    lines = [each["line"] for each in update["choices"] if not each["line"].startswith(NEW_DECKS)]
    return {"line": rng.choice(lines), "decision": update["decision"]}


async def listen(session, address):
    async with session.get(address) as stream:
        async for _ in stream.content.iter_any():
            pass


async def measure(server, guests, seconds):
    crowd = Crowd(server.url, seconds)
    playing = asyncio.gather(*(crowd.play(*guest) for guest in guests))
    await asyncio.sleep(WARM_UP)
    crowd.answers.clear()
    began = cpu_seconds(server.process)
    await playing
    spent, answers = cpu_seconds(server.process) - began, sorted(crowd.answers)
    marks = {"median": 0.5, "p95": 0.95, "p99": 0.99, "worst": 1}
    print(f"{len(guests)} players, {len(answers):,} moves in {seconds} s, {len(crowd.refusals)} refused")
    print(
        *(f"{name} {1000 * answers[int(at * (len(answers) - 1))]:,.0f} ms" for name, at in marks.items()),
        sep=", ",
    )
    print(f"the server's CPU: {1000 * spent / len(answers):.1f} ms a move")
    yardstick = min(timeit.repeat("sum(n * n for n in range(10**6))", number=1))
    print(f"this machine sums a million squares in {1000 * yardstick:.0f} ms")
    return crowd.refusals


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[50, 100, 200])
    parser.add_argument("--seconds", type=int, default=60)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        guests, server, refusals = list(seat_guests(Path(home), max(options.players))), Server(home), []
        try:
            for count in options.players:
                refusals += asyncio.run(measure(server, guests[:count], options.seconds))
        finally:
            server.kill()
    sys.exit("\n".join(refusals[:5]) or 0)


if __name__ == "__main__":
    main()
