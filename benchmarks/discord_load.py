"""The Discord bot under load, on a simulated Discord: `python3 run.py benchmarks/discord_load.py PART`.

`clicks` gives a click's CPU time and the length of a board's text, over whole campaigns.
`crowd` has many members start a campaign at once, beside a terminal game on the same database.
`storage` times the same moves in a nearly empty database and in one with 10,000 games.
"""

import argparse
import asyncio
import json
import logging
import multiprocessing
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import replace
from pathlib import Path

import discord
import simcord
from simcord import actors

from engine.rng import Rng
from gm import pool
from gm.discord import boards
from gm.discord.bot import Bot
from gm.discord.controls import ControlId
from gm.discord.process import SWITCH_SECONDS
from gm.service import Action, GameService, Login, NewGame, catalogue
from gm.service.presenting import choice_id
from gm.settings import load_settings
from gm.store.games import Seat
from gm.table.table import Table
from tests.gm.llm.server import FakeModel

THINKING = (4, 12)
"""Seconds between a board and the next click."""


REROLL = choice_id(("reroll",))
"""Left out, because it would make a new deck for many of the members at once."""


def spread(seconds):
    ordered = sorted(seconds)
    marks = {"median": 0.5, "p95": 0.95, "worst": 1}
    figures = (f"{name} {1000 * ordered[int(at * (len(ordered) - 1))]:,.0f} ms" for name, at in marks.items())
    return f"{', '.join(figures)} (n = {len(ordered):,})"


def peak_memory():
    return f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MiB"


def serve_model(delay, pipe):
    pipe.send(FakeModel(delay).url)
    threading.Event().wait()


def use_fake_model(delay, home):
    ours, theirs = multiprocessing.Pipe()
    multiprocessing.Process(target=serve_model, args=(delay, theirs), daemon=True).start()
    os.environ.update(
        GAMEMASTER_MODEL="openai:fake", OPENAI_BASE_URL=f"{ours.recv()}/v1", OPENAI_API_KEY="none"
    )
    caps = "daily_tokens = 1_000_000_000\ndaily_tokens_per_server = 1_000_000_000"
    (home / "settings.toml").write_text(f"[discord]\n{caps}\n")


class Crowd(logging.Handler):
    """The members, and what they observe. As a handler it collects the bot's warnings and errors."""

    def __init__(self, env, moves):
        super().__init__(logging.WARNING)
        self.env, self.moves, self.channel = env, moves, env.create_guild().create_text_channel("games")
        self.sent, self.acknowledged, self.threads = {}, {}, {}
        self.lags, self.first_boards, self.redraws, self.faults, self.made = [], [], [], [], {}

    def emit(self, record):
        self.faults.append(record.getMessage())

    async def pause(self, seconds):
        """Returns when it should have ended, so that a blocked loop counts against the bot."""
        due = time.perf_counter() + seconds
        await asyncio.sleep(seconds)
        return due

    async def watch_the_loop(self):
        while True:
            due = await self.pause(0.05)
            self.lags.append(time.perf_counter() - due)

    async def send(self, due, gesture):
        self.sent[(await gesture)._interaction.id] = due

    async def next_board(self, member, after):
        """The board and its move controls, once they are for a later decision or the game is over."""
        while True:
            await asyncio.sleep(0.25)
            if thread := self.thread_of(member):
                for message in self.env.backend.messages.get(thread, {}).values():
                    moves = move_controls(message)
                    if "Game over" in message.content or (moves and moves[0][0].decision > after):
                        return simcord.ResponseMessage(self.env, message), moves

    def thread_of(self, member):
        if (name := f"Summoner's Arena: {member.name}") not in self.threads:
            self.threads = {channel.name: channel.id for channel in self.env.backend.channels.values()}
        return self.threads.get(name)

    async def play(self, member, rng, themes):
        due = await self.pause(rng.uniform(0, 10))
        await self.send(due, actors._slash(member, self.channel, "play", {"theme": rng.choice(themes)}))
        board, moves = await self.next_board(member, -1)
        self.first_boards.append(time.perf_counter() - due)
        for made in range(1, self.moves + 1):
            due, (control, menu) = await self.pause(rng.uniform(*THINKING)), rng.choice(moves)
            for _ in range(1 + (rng.random() < 0.2)):
                await self.send(due, click(member, board, control, menu))
            self.made[control.subject] = made
            board, moves = await self.next_board(member, control.decision)
            self.redraws.append(time.perf_counter() - due)
            if not moves:
                return


def move_controls(message):
    found = []
    for item in (item for row in message.components for item in row["components"]):
        found += [(ControlId.read(option["value"]), item["custom_id"]) for option in item.get("options", ())]
        found.append((ControlId.read(item["custom_id"]), None))
    return [
        (control, menu) for control, menu in found if control.action == "move" and control.detail != REROLL
    ]


def click(member, board, control, menu):
    if menu:
        return actors._component_select(member, board, [str(control)], custom_id=menu)
    return actors._component_click(member, board, label=None, custom_id=str(control))


def play_in_a_terminal(finished):
    """A move every half second, in a process of its own. Returns the moves accepted and refused."""
    command = [sys.executable, "-m", "gm", "play", "--save", "terminal", "--json", "--model", "offline"]
    counts, rng = {True: 0, False: 0}, random.Random(0)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        reply = json.loads(game.stdout.readline())
        while reply["legal"] and not finished():
            print(rng.choice(reply["legal"]), file=game.stdin, flush=True)
            reply = json.loads(game.stdout.readline())
            counts[reply["ok"]] += 1
            time.sleep(0.5)
    return counts[True], counts[False]


async def crowd(games, moves):
    bot = Bot(load_settings())
    async with simcord.run(bot, settle_timeout=600) as env:
        people = Crowd(env, moves)
        members = [env.guild.add_member(env.create_user(f"member{number}")) for number in range(games)]
        themes = catalogue.packs(bot.service.settings.home)
        await env.settle()
        logging.root.addHandler(people)
        defer = discord.InteractionResponse.defer

        async def timed_defer(response, **options):
            await defer(response, **options)
            people.acknowledged[response._parent.id] = time.perf_counter()

        discord.InteractionResponse.defer = timed_defer
        # simcord lets the bot finish each action before the next. Without that wait, they overlap.
        env._settle_internal = lambda *arguments, **options: asyncio.sleep(0)
        began, watcher = time.perf_counter(), asyncio.create_task(people.watch_the_loop())
        playing = asyncio.gather(
            *(people.play(member, random.Random(n), themes) for n, member in enumerate(members))
        )
        _, (accepted, refused) = await asyncio.gather(
            playing, asyncio.to_thread(play_in_a_terminal, playing.done)
        )
        watcher.cancel()
        seconds = time.perf_counter() - began
        del env._settle_internal

    store = Table(load_settings()).store
    games_stored = store.games
    made = people.made | {games_stored.id_of("terminal"): accepted}
    logs = {id: games_stored.log(games_stored.get(games_stored.name_of(id))) for id in made}
    wrong = sum(sum(entry.seat == 0 for entry in logs[id]) != count for id, count in made.items())
    waits = [people.acknowledged.get(id, float("inf")) - due for id, due in people.sent.items()]
    in_time = sum(wait <= 1 for wait in waits) / len(waits)
    print(
        f"{games} games, {sum(people.made.values()):,} moves in {seconds:.0f} s; peak memory {peak_memory()}"
    )
    print(f"acknowledged: {spread(waits)}; {in_time:.1%} within 1 s")
    print(f"event loop's lag: {spread(people.lags)}")
    print(f"click to new board: {spread(people.redraws)}")
    print(f"/play to first hand: {spread(people.first_boards)}")
    print(f"model requests: {sum(total.calls for total in store.usage.totals()):,}")
    print(f"terminal: {accepted} moves, {refused} refused")
    print(f"games with a lost or doubled move: {wrong}; warnings and errors: {len(people.faults)}")
    print(*people.faults[:5], sep="\n")
    return not (wrong or refused or people.faults) and in_time >= 0.99


def timed_clicks(service, table, member, theme="Ancient Dragons", most=100):
    """The CPU seconds of each click of a seeded game, and the letters of the board that follows.

    That is all but talking to Discord. With no pool open, it counts the rival's thought and the picture.
    """
    user, seconds, letters = service.sign_in(Login(kind="discord", handle=member), "member", "1"), [], []
    update, attached = service.start(user, NewGame(game="arena", themes=(theme,), seed=1)), None
    while len(seconds) < most and not update.over:
        list(service.until_ready(update))
        save = table.load(update.save)
        move, began = save.kit.game.bot(5).plan(save.state, 0, Rng(0))[0], time.thread_time()
        user = service.sign_in(Login(kind="discord", handle=member), "member", "1")
        update = service.act(user, service.saves.name_of(update.game_id), Action(choice=choice_id(move)))
        screen = boards.board(public := service.public(update.save), service.art.board(public))
        parts, attached = screen.for_edit(attached), screen.file_names
        seconds.append(time.thread_time() - began)
        letters.append(len(screen.content) + sum(map(len, parts["embeds"])))
    return save.row, seconds, letters


def clicks():
    service, table, seconds, letters = GameService(load_settings()), Table(load_settings()), [], []
    timed_clicks(service, table, "warming up", most=30)
    for theme in "dinosaurs", "Norse gods", "sushi":
        _, more_seconds, more_letters = timed_clicks(service, table, theme, theme, most=1000)
        seconds += more_seconds
        letters += more_letters
    print(f"a click's CPU: mean {1000 * statistics.mean(seconds):.0f} ms, {spread(seconds)}")
    print(f"a board's text: median {statistics.median(letters):.0f} characters, longest {max(letters):,}")


def storage(games):
    service, table = GameService(load_settings()), Table(load_settings())
    timed_clicks(service, table, "warming up")
    row, seconds, _ = timed_clicks(service, table, "before")
    print(f"2 games: a move takes {spread(seconds)} of CPU; peak memory {peak_memory()}")
    log = table.store.games.log(row)[:20]
    for number in range(games):
        seats = (Seat(str(number), 5), *row.seats[1:])
        copy = replace(
            row, id=None, name=f"copy-{number}", seats=seats, length=len(log), guild=str(number % 50)
        )
        table.store.games.create(copy, row.snapshot, log)
    _, seconds, _ = timed_clicks(service, table, "after")
    print(f"{games:,} games: a move takes {spread(seconds)} of CPU; peak memory {peak_memory()}")
    print(f"database: {table.store.db.path.stat().st_size >> 20} MiB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("clicks", "crowd", "storage"))
    parser.add_argument("--games", type=int)
    parser.add_argument("--moves", type=int, default=3, help="clicks in each game")
    parser.add_argument("--delay", type=float, help="use a fake model that takes this many seconds")
    options, load, sound = parser.parse_args(), os.getloadavg()[0], True
    sys.setswitchinterval(SWITCH_SECONDS)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(GAMEMASTER_HOME=home, GAMEMASTER_MODEL="offline")
        if options.delay is not None:
            use_fake_model(options.delay, Path(home))
        if options.part == "clicks":
            clicks()
        elif options.part == "storage":
            storage(options.games or 10_000)
        else:
            with pool.opened():
                sound = asyncio.run(crowd(options.games or 200, options.moves))
    print(f"load average: {load:.1f} before, {os.getloadavg()[0]:.1f} after, on {os.cpu_count()} cores")
    sys.exit(not sound)


if __name__ == "__main__":
    main()
