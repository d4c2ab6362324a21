"""Options with autocomplete, which cannot be deferred: a slow answer becomes an empty one."""

import asyncio
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Annotated, TypeAlias

import discord
from discord import app_commands
from discord.app_commands import Choice

from gm.discord.client import Client, Interaction
from gm.discord.controls import MENU_OPTIONS
from gm.discord.markup import label
from gm.errors import Failure
from gm.service import MAX_WORDS, catalogue

Entries: TypeAlias = Iterable[tuple[str, str]]
"""What is shown, and what is filled in."""

_PATIENCE = 1.5
_LONGEST = 100


class _Offered(app_commands.Transformer[Client]):
    def __init__(self, source: Callable[[Interaction, str], Entries]) -> None:
        self._source = source

    async def autocomplete(
        self, interaction: Interaction, value: float | str, /
    ) -> list[Choice[int | float | str]]:
        def matches(typed: str) -> list[Choice[int | float | str]]:
            found = (
                each for each in self._source(interaction, typed) if typed.casefold() in str(each).casefold()
            )
            return [
                Choice(name=label(shown, _LONGEST), value=filled)
                for shown, filled in islice(found, MENU_OPTIONS)
            ]

        try:
            return await asyncio.wait_for(interaction.client.workers.quick(matches, str(value)), _PATIENCE)
        except (TimeoutError, Failure):
            return []

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        entries = await interaction.client.workers.quick(self._source, interaction, value.partition(": ")[0])
        return _meant(value, entries)


class _AnyTheme(_Offered):
    @property
    def max_value(self) -> int:
        return MAX_WORDS

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return value


def _meant(sent: str, entries: Entries) -> str:
    """Discord may send what was shown in place of its value. What follows a colon may be out of date."""
    meant = (
        value for shown, value in entries if sent == label(shown, _LONGEST) or sent.startswith(f"{value}: ")
    )
    return next(meant, sent)


def _games(interaction: discord.Interaction, typed: str) -> Entries:
    return [(game.title, game.name) for game in catalogue.games()]


def _saves(interaction: Interaction, typed: str) -> Entries:
    own = interaction.client.service.saves.of(interaction.client.access.sign_in(interaction))
    return [(f"{game.name}: {game.progress}", game.name) for game in own]


def _running(interaction: Interaction, typed: str) -> Entries:
    every = interaction.client.service.saves.running_in(str(interaction.guild_id), typed)
    return [(f"{game.name}: {game.progress}", game.name) for game in every]


def _themes(interaction: Interaction, typed: str) -> Entries:
    """What has been typed comes first, since any theme will do."""
    packs = catalogue.packs(interaction.client.service.settings.home)
    return [
        (each, each) for each in dict.fromkeys([typed.strip(), "Random", *packs]) if 0 < len(each) <= _LONGEST
    ]


def _campaigns(interaction: Interaction, typed: str) -> Entries:
    bot = interaction.client
    game = _meant(interaction.namespace.game or catalogue.DEFAULT_GAME, _games(interaction, ""))
    unlocked = bot.service.standings.unlocked(bot.access.sign_in(interaction), game)
    return [
        (each.title + " (a story)" * each.is_story + " (locked)" * each.is_locked, each.name)
        for each in catalogue.campaign_menu(bot.service.settings.home, game, unlocked)
    ]


def _voices(interaction: Interaction, typed: str) -> Entries:
    return [(name, name) for name in catalogue.voices(interaction.client.service.settings.home)]


GameName: TypeAlias = Annotated[str, _Offered(_games)]
SaveName: TypeAlias = Annotated[str, _Offered(_saves)]
RunningGame: TypeAlias = Annotated[str, _Offered(_running)]
Theme: TypeAlias = Annotated[str, _AnyTheme(_themes)]
CampaignName: TypeAlias = Annotated[str, _Offered(_campaigns)]
VoiceName: TypeAlias = Annotated[str, _Offered(_voices)]
