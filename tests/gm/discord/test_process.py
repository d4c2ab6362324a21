"""`gamemaster discord` as a process. The connection is always a mock."""

import asyncio
import logging
import signal
import sys

import discord
import pytest

from gm.discord import process
from gm.discord.bot import Bot

TOKEN = "not.a-real_token"


@pytest.fixture
def start(monkeypatch):
    """Takes what to do in place of connecting."""
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr(sys, "setswitchinterval", lambda seconds: None)

    def start(instead):
        monkeypatch.setattr(logging.root, "handlers", [])
        monkeypatch.setattr(Bot, "start", instead)

    start(None)
    return start


@pytest.mark.parametrize(("token", "cause"), [("", "is not set"), ("Bot abc", "no token has")])
def test_a_missing_or_mangled_token_names_the_fix(gamemaster, start, monkeypatch, token, cause):
    monkeypatch.setenv("DISCORD_TOKEN", token)

    ran = gamemaster("discord")

    assert ran.status == 2 and cause in ran.err and "Reset Token" in ran.err


def test_a_refused_token_names_the_fix_and_stays_out_of_the_log(gamemaster, start):
    async def refuse(bot, token):
        process.log.warning("refused %s", token)
        raise discord.LoginFailure

    start(refuse)
    ran = gamemaster("discord")

    assert ran.status == 2 and "Reset Token" in ran.err
    assert "refused [token]" in ran.err and TOKEN not in ran.err + ran.out


def test_a_bad_setting_is_named(gamemaster, start, write):
    write("settings.toml", "[discord]\ndaily_tokns = 5")

    ran = gamemaster("discord")

    assert ran.status == 2 and "daily_tokns: no such key" in ran.err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to handle")
def test_sigterm_closes_the_client(gamemaster, start):
    bots = []

    async def serve(bot, token):
        bots.append(bot)
        signal.raise_signal(signal.SIGTERM)
        await asyncio.Event().wait()

    start(serve)
    ran = gamemaster("discord")

    assert ran.status == 0 and "Stopped" in ran.err and bots[0].is_closed()


async def test_it_logs_its_invite_link_and_needs_no_privileged_intent(club, caplog):
    with caplog.at_level(logging.INFO, "gm.discord"):
        await club.restart()

    assert f"client_id={club.env.bot.application_id}" in caplog.text
    assert club.env.bot.intents == discord.Intents(guilds=True)
