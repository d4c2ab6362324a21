import logging

import discord
import pytest
import simcord

from gm.discord.bot import Bot
from gm.service.art import Picture
from gm.settings import load_settings
from tests.gm.discord import discord_rules
from tests.gm.discord.club import Club


@pytest.fixture
def no_pictures(monkeypatch):
    """For tests of hundreds of clicks, where drawing would take most of the time."""
    monkeypatch.setattr(Picture, "paint", lambda picture: picture.key.encode())


@pytest.fixture
async def club(home, caplog, monkeypatch):
    discord_rules.enforce(monkeypatch)
    # simcord counts a refused command as an error, so the log is what tells of unexpected ones.
    env = simcord.Env(Bot(load_settings()), settle_timeout=120, check_errors=False)
    await env.start()
    try:
        guild = env.create_guild()
        staff = guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
        alice, bob = (guild.add_member(env.create_user(name)) for name in ("alice", "bob"))
        admin = guild.add_member(env.create_user("admin"), roles=[staff])
        yield Club(env, guild, guild.create_text_channel("games"), alice, bob, admin, monkeypatch)
    finally:
        await env.shutdown()
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
