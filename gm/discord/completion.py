"""Autocomplete. It cannot be deferred, so a slow answer becomes an empty one."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from typing import Any, TypeAlias

from discord.app_commands import Choice

from gm.discord.client import Interaction
from gm.discord.controls import MENU_OPTIONS
from gm.discord.markup import label
from gm.errors import Failure
from gm.service import catalogue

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
    return [(game.title, game.name) for game in catalogue.games()]


@_completer
def saves(interaction: Interaction, typed: str) -> Entries:
    own = interaction.client.service.saves.of(interaction.client.access.sign_in(interaction))
    return [(f"{game.name}: {game.progress}", game.name) for game in own]


@_completer
def running(interaction: Interaction, typed: str) -> Entries:
    every = interaction.client.service.saves.running_in(str(interaction.guild_id), typed)
    return [(f"{game.name}: {game.progress}", game.name) for game in every]


@_completer
def themes(interaction: Interaction, typed: str) -> Entries:
    """What has been typed comes first, since any theme will do."""
    packs = catalogue.packs(interaction.client.service.settings.home)
    return [
        (theme, theme) for theme in dict.fromkeys([typed.strip(), "Random", *packs]) if 0 < len(theme) <= 100
    ]


@_completer
def campaigns(interaction: Interaction, typed: str) -> Entries:
    home, game = (
        interaction.client.service.settings.home,
        interaction.namespace.game or catalogue.DEFAULT_GAME,
    )
    return [(name, name) for name in catalogue.campaigns(home, game)]


@_completer
def voices(interaction: Interaction, typed: str) -> Entries:
    return [(name, name) for name in catalogue.voices(interaction.client.service.settings.home)]
