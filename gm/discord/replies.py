"""Answering an interaction privately, whatever has gone wrong."""

import logging
from contextlib import suppress

import discord

from gm.discord.access import WrongChannel
from gm.discord.screen import Screen
from gm.errors import BadInput, Failure
from gm.text import listing

log = logging.getLogger("gm.discord")

PERMISSIONS = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "create_public_threads": "Create Public Threads",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
}
_WHERE = "An administrator can allow that under Edit Channel, Permissions."


def check_permissions(interaction: discord.Interaction) -> None:
    """Before a game is made, so that none is left without a board."""
    granted = interaction.app_permissions
    missing = [title for name, title in PERMISSIONS.items() if not getattr(granted, name)]
    if interaction.guild_id and missing:
        raise BadInput(f"In this channel I lack {listing(missing)}. {_WHERE}")


def link(guild: str, channel: int, message: int) -> str:
    return f"https://discord.com/channels/{guild or '@me'}/{channel}/{message}"


async def whisper(interaction: discord.Interaction, screen: Screen) -> None:
    await interaction.followup.send(**screen.for_send(), ephemeral=True)


async def apologise(interaction: discord.Interaction, error: BaseException) -> None:
    if isinstance(error, WrongChannel):
        screen = Screen(f"{error} {' '.join(f'<#{channel}>' for channel in error.channels[:50])}")
    elif isinstance(error, Failure):
        if not isinstance(error, BadInput):
            log.warning("%s", error)
        screen = Screen.note(str(error))
    elif isinstance(error, discord.Forbidden):
        screen = Screen.note(f"Discord refused me. I need {listing(PERMISSIONS.values())} here. {_WHERE}")
    else:
        log.error("An interaction failed", exc_info=error)
        screen = Screen.note("Something went wrong on my side. Your game is saved: /resume shows it.")
    with suppress(discord.HTTPException):  # the interaction itself has lapsed, so nobody is listening
        await whisper(interaction, screen)
