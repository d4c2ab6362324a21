"""Autocomplete. It cannot be deferred, so a slow answer becomes an empty one."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

import discord
from discord.app_commands import Choice

from gm.content import voices as voice_files
from gm.discord import replies
from gm.discord.controls import MENU_OPTIONS
from gm.discord.markup import label
from gm.errors import Failure
from gm.files.finding import layered
from gm.games import GAMES, kit_for

if TYPE_CHECKING:
    from gm.discord.bot import Bot

Interaction: TypeAlias = discord.Interaction["Bot"]
Entries: TypeAlias = Iterable[tuple[str, str]]
"""What is shown, and what is filled in."""
Completer: TypeAlias = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]

_PATIENCE = 1.5


def _completer(source: Callable[[Interaction, str], Entries]) -> Completer:
    async def complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        def matches() -> list[Choice[str]]:
            found = (
                entry for entry in source(interaction, typed) if typed.casefold() in str(entry).casefold()
            )
            return [Choice(name=label(shown, 100), value=value) for shown, value in found][:MENU_OPTIONS]

        try:
            return await asyncio.wait_for(interaction.client.workers.quick(matches), _PATIENCE)
        except (TimeoutError, Failure):
            return []

    return complete


@_completer
def games(interaction: Interaction, typed: str) -> Entries:
    return [(kit_for(game).title, game) for game in GAMES]


@_completer
def saves(interaction: Interaction, typed: str) -> Entries:
    visitor = replies.visitor_of(interaction)
    own = interaction.client.host.store.community.games_of(visitor.member, visitor.guild)
    return [(f"{game.name}: {game.progress}", game.name) for game in own]


@_completer
def running(interaction: Interaction, typed: str) -> Entries:
    every = interaction.client.host.store.community.running_in(str(interaction.guild_id), typed, MENU_OPTIONS)
    return [(f"{game.name}: {game.progress}", game.name) for game in every]


@_completer
def themes(interaction: Interaction, typed: str) -> Entries:
    """What has been typed comes first, since any theme will do."""
    packs = interaction.client.host.table.content_services.library.pack_names()
    return [
        (theme, theme) for theme in dict.fromkeys([typed.strip(), "Random", *packs]) if 0 < len(theme) <= 100
    ]


@_completer
def campaigns(interaction: Interaction, typed: str) -> Entries:
    folder = f"campaigns/{kit_for(interaction.namespace.game or GAMES[0]).name}"
    return [(name, name) for name in layered(interaction.client.host.table.settings.home, folder, ".toml")]


@_completer
def voices(interaction: Interaction, typed: str) -> Entries:
    home = interaction.client.host.table.settings.home
    return [(name, name) for name in layered(home, voice_files.FOLDER, ".md")]
