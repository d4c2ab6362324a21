"""Running the bot as a process: the token, the log, and stopping."""

import asyncio
import logging
import os
import re
import signal
import sys
from contextlib import suppress

import aiohttp
import discord

from gm.discord.bot import Bot
from gm.discord.replies import log
from gm.errors import BadInput, Failure
from gm.settings import Settings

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
    asyncio.run(_serve(Bot(settings), token))


async def _serve(bot: Bot, token: str) -> None:
    """A move being stored is finished before the process ends; a model's answer is not waited for."""
    serving = asyncio.current_task()
    assert serving
    for number in signal.SIGTERM, signal.SIGINT:
        with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels the task by itself
            asyncio.get_running_loop().add_signal_handler(number, serving.cancel)
    try:
        async with bot:
            await bot.start(token)
    except asyncio.CancelledError:
        log.info("Stopped. Every move is saved.")
    except discord.LoginFailure:
        raise BadInput(f"Discord refused the token. {_NEW_TOKEN}") from None
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        cause = str(error).replace(token, "[token]")
        raise Failure(f"Cannot connect to Discord: {cause}. Check this machine's network.") from None
