"""Running the bot as a process: the token, the log, and stopping."""

import asyncio
import logging
import os
import re
import signal
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

import aiohttp
import discord

from gm import pool
from gm.discord.bot import Bot
from gm.discord.replies import log
from gm.errors import BadInput, Failure
from gm.service import GameService
from gm.settings import Settings

Connect = Callable[[], Coroutine[Any, Any, None]]

# The event loop waits this long for each busy worker, and Python's own 5 ms add up.
SWITCH_SECONDS = 0.001
_NEW_TOKEN = (
    "Open your application at https://discord.com/developers/applications, choose Bot, then Reset Token, "
    "and put the result in DISCORD_TOKEN."
)


class _Discreet(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "[token]")


def run(settings: Settings) -> None:
    connect = prepare(settings)
    with pool.opened():
        asyncio.run(_until_signalled(connect))


def prepare(settings: Settings, service: GameService | None = None) -> Connect:
    """What runs the bot until it is cancelled. Another front end may give it a service to share."""
    if not (token := os.environ.get("DISCORD_TOKEN", "").strip()):
        raise BadInput(f"DISCORD_TOKEN is not set. {_NEW_TOKEN}")
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise BadInput(f"DISCORD_TOKEN holds characters that no token has. {_NEW_TOKEN}")
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet(token))
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    log.setLevel(logging.INFO)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    sys.setswitchinterval(SWITCH_SECONDS)
    return partial(_serve, Bot(settings, service), token, is_alone=service is None)


async def _until_signalled(connect: Connect) -> None:
    serving = asyncio.current_task()
    assert serving
    for number in signal.SIGTERM, signal.SIGINT:
        with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels the task by itself
            asyncio.get_running_loop().add_signal_handler(number, serving.cancel)
    await connect()


async def _with_upkeep(bot: Bot, token: str) -> None:
    """Until either ends."""
    both = [asyncio.create_task(bot.start(token)), asyncio.create_task(bot.service.upkeep.keep_up())]
    try:
        await next(asyncio.as_completed(both))
    finally:
        for task in both:
            task.cancel()


async def _serve(bot: Bot, token: str, *, is_alone: bool) -> None:
    """A move being stored is finished before the process ends; a model's answer is not waited for."""
    try:
        async with bot:
            await (_with_upkeep(bot, token) if is_alone else bot.start(token))
    except asyncio.CancelledError:
        log.info("Stopped. Every move is saved.")
    except discord.LoginFailure:
        raise BadInput(f"Discord refused the token. {_NEW_TOKEN}") from None
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        cause = str(error).replace(token, "[token]")
        raise Failure(f"Cannot connect to Discord: {cause}. Check this machine's network.") from None
