"""Pin the checked-out release: `python -m tests.released.pin tests/released/N`.

It makes a home folder as players and writers would, and records what the commands say in it.
"""

import asyncio
import gzip
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import simcord

import gm
from gm.discord.bot import Bot
from gm.settings import load_settings
from tests.gm.discord.club import said
from tests.gm.llm.server import FakeModel, Say, text_of
from tests.gm.store.postgres import running_server
from tests.released import guild, servers
from tests.released.surface import event_fields, fields, flags

CHECKOUT = Path(gm.__file__).parents[1]
COMMAND = [sys.executable, "-m", "gm"]
GAMES = {
    "arena": ("--campaign easy", {"theme", "action", "upgrade", "remove", "choose", "over"}),
    "daybreak": ("--campaign ladder", {"decks", "reward", "opening", "block", "closing", "resting", "over"}),
    "manafields": ("--campaign ladder", {"pick", "play", "resting", "over"}),
    "animagica": ("--level 1", {"preparation", "over"}),
}
"""How each game starts, and the phases in which it waits for a person."""
WRITING = (
    "prompts eject",
    "prompts eject noir",
    "themes new Rabbits",
    "animagica eject bears",
    "animagica eject spells",
    *(f"campaigns new Copy --game {game}" for game in ("arena", "daybreak", "manafields")),
    "campaigns new Tale --story",
    "campaigns bundle tale bundles/tale.json",
    "campaigns bundle the-parish-cup bundles/parish.json",
    "campaigns install bundles/parish.json --name installed",
)
BUNDLES = {"tale": "stealing the lighthouse", "parish": "forty-eight saucers"}
"""Words of each one's prologue."""
STARTS = {
    "arena-story": "arena --campaign installed",
    "arena-daily": "arena --daily",
    "manafields-sandbox": "manafields --option position=study",
}
STORED = (
    "saves",
    "history",
    "usage",
    "usage --by-member",
    "battle position.json",
)
"""Commands whose values must stay."""
MADE = (
    "prompts list",
    "themes list",
    "campaigns list",
    "animagica art bears",
    *(f"deck Rabbits --game {game} --seed 1" for game in GAMES),
    *(f"simulate {game} --games 1 --player 1 --opponent 1 --decks 1 --jobs 1" for game in list(GAMES)[1:]),
    "simulate arena --games 40 --player 1 --opponent 1 --decks 1 --jobs 1",
    "simulate arena --campaigns 1 --player random --decks 1 --jobs 1",
)
"""Commands whose fields must stay."""
PREFETCHED = {"name": "Old Friend", "theme": "Fetched Ahead", "manner": "Curt.", "greeting": "Again?"}


def run(*arguments):
    done = subprocess.run([*COMMAND, *arguments], input="", stdout=subprocess.PIPE, text=True, check=True)
    return done.stdout


def ask(line):
    return json.loads(run(*line.split(), "--json"))


@contextmanager
def playing(line):
    """A function that types a line, or with None only listens. The game is killed in the end."""
    arguments = [*COMMAND, "play", *line.split(), "--json"]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def answer(typed=None):
            if typed:
                print(typed, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        try:
            yield answer
        finally:
            process.kill()


def phase_of(answer):
    if answer["over"]:
        return "over"
    return "resting" if answer["legal"] == ["next"] else answer["view"].get("phase", "preparation")


def pin_game(game, start, phases):
    """Play at random until one run has met every phase, and keep a save of it in each."""
    for seed in range(100):
        rng, typed, reached = Random(seed), [], {}
        with playing(f"{game} {start} --seed {seed} --save trial") as answer:
            last = answer()
            while not last["over"]:
                reached.setdefault(phase_of(last), []).append(len(typed))
                eager = [line for line in last["legal"] if line != "end"]
                typed.append(rng.choice(eager or last["legal"]))
                last = answer(typed[-1])
        run("delete", "trial", "--yes")
        if phases <= {*reached, "over"}:
            break
    # A later visit finds more on the table than the first.
    stops = {phase: visits[12 if len(visits) > 20 else 0] for phase, visits in reached.items()}
    for phase, stop in (stops | {"over": len(typed)}).items():
        with playing(f"{game} {start} --seed {seed} --save {game}-{phase}") as answer:
            for line in None, *typed[:stop]:
                answer(line)


def pin_waiting_games(model):
    """Games that were killed while the model wrote their content."""
    model.rule = lambda body: Say(wait_for=model.closing)
    for game in GAMES:
        asked = len(model.requests)
        with playing(f"{game} --theme muses --seed 1 --save {game}-waiting --model openai:fake"):
            while len(model.requests) == asked:
                time.sleep(0.1)


def pin_prefetched_game(model):
    """A first match, with the second rival and their deck already written. The boss is asked for first."""
    rivals, has_deck = [], threading.Event()

    def rule(body):
        if '"taunts"' in text_of(body):
            rivals.append(body)
            return Say(model.sound_answer(body) | (PREFETCHED if len(rivals) == 3 else {}))
        if PREFETCHED["theme"] in text_of(body):
            has_deck.set()
        return Say()

    model.rule = rule
    with playing("arena --theme muses --seed 1 --save arena-prefetched --model openai:fake") as answer:
        answer()
        assert has_deck.wait(60)
        time.sleep(5)


async def pin_discord():
    env = simcord.Env(Bot(load_settings()), settle_timeout=120, check_errors=False)
    await env.start()
    club = guild.new_club(env)
    alice, bob, admin, channel = club.alice, club.bob, club.admin, club.channel
    await club.play()
    await club.lose_a_campaign(alice)
    await club.play()
    await club.duel(game="manafields")
    await bob.slash(channel, "duel", member=admin, game="daybreak")
    await alice.slash(channel, "lobby")
    for command, options in {
        "channel": {"channel": channel},
        "voice": {"name": "noir"},
        "rating": {"audience": "family"},
        "block": {"words": "ogre"},
        "bar": {"member": club.guild.add_member(env.create_user("mallory"))},
    }.items():
        assert "Game channels" in said(await admin.slash(channel, f"admin {command}", **options))
    pinned = {"server": guild.dump_club(club), "slash commands": sorted(guild.slash_commands(env.bot))}
    await env.shutdown()
    return pinned


def make_home(home, model):
    shutil.copytree(Path(__file__).parent / "written", home, dirs_exist_ok=True)
    for game, (start, phases) in GAMES.items():
        pin_game(game, start, phases)
    pin_waiting_games(model)
    pin_prefetched_game(model)
    for line in WRITING:
        run(*line.split())
    for name, start in STARTS.items():
        ask(f"play {start} --save {name}")
    for folder in "themes/offline", "themes/manafields":
        shutil.copytree(CHECKOUT / folder, home / folder)
    shutil.copy(CHECKOUT / "gm/games/manafields/config.json", home / "configs/manafields.json")
    saves = sorted(save["name"] for save in ask("saves"))
    (home / "exports").mkdir()
    for name in saves:
        run("export", name, f"exports/{name}.json")
    os.environ["GAMEMASTER_MODEL"] = "openai:fake"
    on_discord = asyncio.run(pin_discord())
    del os.environ["GAMEMASTER_MODEL"]
    left = {"guests": servers.leave_guests(), "request": asyncio.run(servers.leave_a_request())}
    return on_discord | left | {"saves": saves, "bundles": BUNDLES}


def dump_postgres():
    with running_server() as server:
        run("migrate", url := server.new_database())
        dump = server.client("pg_dump", "--no-owner", url)
    # Those lines hold a random key, and only the newest psql knows them.
    return re.sub(rb"(?m)^\\(un)?restrict .*\n", b"", dump)


def record(saves):
    return {
        "flags": sorted(flags(run)),
        "events": sorted(event_fields()),
        "values": {line: ask(line) for line in STORED},
        "fields": {line: sorted(fields(ask(line))) for line in MADE},
        "replays": {name: sorted(fields(ask(f"replay {name}"))) for name in saves},
        "openings": {name: ask(f"play --save {name}") for name in saves if "waiting" not in name},
        "routes": sorted(servers.route_fields()),
        "tools": sorted(asyncio.run(servers.tool_fields())),
    }


def main(folder):
    folder.mkdir(exist_ok=True)
    model = FakeModel()
    with TemporaryDirectory() as scratch:
        os.chdir(home := Path(scratch))
        os.environ.update(GAMEMASTER_HOME=scratch, OPENAI_BASE_URL=model.url, OPENAI_API_KEY="none")
        pinned = make_home(home, model)
        run("backup", "whole.db")
        (folder / "postgres.sql.gz").write_bytes(gzip.compress(dump_postgres(), mtime=0))
        with tarfile.open(folder / "home.tar.gz", "x:gz") as archive:
            for path in sorted(home.iterdir()):
                if not path.name.startswith("gamemaster.db"):
                    archive.add(path, path.name.replace("whole.db", "gamemaster.db"))
        pinned |= record(pinned["saves"])
    (folder / "answers.json.gz").write_bytes(gzip.compress(json.dumps(pinned).encode(), mtime=0))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
