"""For `kills.py`: the bot on a simulated Discord, where each line that is read is a member's click.

The simulation dies with the process, so each run also finds its thread and its board gone.
"""

import asyncio
import json
import sys
import time

import simcord

from gm import pool
from gm.discord.bot import Bot
from gm.service import User
from gm.settings import load_settings
from tests.gm.discord.club import controls, use
from tests.released.guild import open_club

IDS = {name: (1 << 50) + n for n, name in enumerate(("guild", "channel", "alice", "bob", "admin"))}


async def main(game):
    env = simcord.Env(Bot(load_settings()), settle_timeout=120, check_errors=False)
    await env.start()
    env.backend.clock.advance(time.time() % 10**6)  # so that no new id is one of an earlier run
    club = open_club(env, IDS)
    if running := [each for each in club.store.games.listing() if not each.over]:
        await club.alice.slash(club.channel, "resume")
    else:
        await club.alice.slash(club.channel, "play", game=game, theme="Alley Cats")
    name, user = (running or club.store.games.listing())[0].name, User(id=club.user(club.alice), name="")
    while True:
        board = club.board if club.channel.threads else club.channel.last_message
        lines = {
            choice.id: choice.line for choice in club.service.current(user, name).choices if not choice.extra
        }
        shown = {
            lines[c.detail]: (c, menu)
            for _, c, menu in controls(board)
            if c.action == "move" and c.detail in lines
        }
        print(json.dumps({"ok": True, "legal": list(shown)}), flush=True)
        await use(club.alice, board, *shown[sys.stdin.readline().strip()])


if __name__ == "__main__":
    with pool.opened():
        asyncio.run(main(sys.argv[1]))
