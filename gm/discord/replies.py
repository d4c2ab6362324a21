"""Answering an interaction privately, whatever has gone wrong."""

import logging
from contextlib import suppress

import discord

from gm.discord.access import WrongChannel
from gm.discord.channels import PERMISSIONS, WHERE_TO_ALLOW
from gm.discord.screen import Screen
from gm.errors import BadInput, Failure
from gm.text import listing

log = logging.getLogger("gm.discord")


def is_unexpected(error: BaseException) -> bool:
    return not isinstance(error, BadInput | discord.Forbidden)


def link(guild: str, channel: int, message: int) -> str:
    return f"https://discord.com/channels/{guild or '@me'}/{channel}/{message}"


async def whisper(interaction: discord.Interaction, screen: Screen) -> None:
    await interaction.followup.send(**(await screen.painted()).for_send(), ephemeral=True)


async def apologise(interaction: discord.Interaction, error: BaseException) -> None:
    if isinstance(error, WrongChannel):
        screen = Screen(f"{error} {' '.join(f'<#{channel}>' for channel in error.channels[:50])}")
    elif isinstance(error, Failure):
        if not isinstance(error, BadInput):
            log.warning("%s", error)
        screen = Screen.note(error.for_players)
    elif isinstance(error, discord.Forbidden):
        screen = Screen.note(
            f"Discord refused me. I need {listing(PERMISSIONS.values())} here. {WHERE_TO_ALLOW}"
        )
    else:
        log.error("An interaction failed", exc_info=error)
        screen = Screen.note("Something went wrong on my side. Your game is saved: /resume shows it.")
    with suppress(discord.HTTPException):  # the interaction itself has lapsed, so nobody is listening
        await whisper(interaction, screen)
