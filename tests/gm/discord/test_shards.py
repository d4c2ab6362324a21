import asyncio

import pytest
import simcord

from gm.discord.bot import Bot
from gm.discord.config import read_config
from gm.errors import BadInput
from gm.settings import load_settings
from gm.store.invitations import Invitation


async def test_a_process_runs_its_own_shards_and_keeps_only_their_deadlines(table, monkeypatch):
    monkeypatch.setenv("GAMEMASTER_SHARD_COUNT", "4")
    monkeypatch.setenv("GAMEMASTER_SHARD_IDS", "1, 3")
    bot, met = Bot(load_settings()), []
    monkeypatch.setattr(bot.lobby_messages, "begin", lambda id: asyncio.sleep(0, met.append(id)))
    guilds = [*(str((40 + shard) << 22) for shard in range(4)), "web"]
    ids = [
        table.store.invitations.create(Invitation(g, 1, "arena", "", ("ann",), "bo", 0)).id for g in guilds
    ]
    env = simcord.Env(bot)
    await env.start()
    try:
        await bot.timekeeper.tick()

        assert set(bot.shards) == {1, 3}
        assert set(met) == {ids[1], ids[3]}
    finally:
        await env.shutdown()


@pytest.mark.parametrize("ids", ["2", "0,0", "one"])
def test_shards_that_cannot_be_are_refused(monkeypatch, ids):
    monkeypatch.setenv("GAMEMASTER_SHARD_COUNT", "2")
    monkeypatch.setenv("GAMEMASTER_SHARD_IDS", ids)

    with pytest.raises(BadInput, match="GAMEMASTER_SHARD_IDS"):
        read_config(load_settings())
