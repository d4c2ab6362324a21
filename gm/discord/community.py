"""The commands that bring members back: the daily challenge, profiles, leaderboards, reminders and help."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import command, describe

from gm.discord import lookups, standings
from gm.discord.client import Interaction, check_place, user_of
from gm.discord.commands import GAME, lead_to_board
from gm.discord.completion import GameName
from gm.discord.replies import whisper
from gm.discord.screen import Screen
from gm.errors import BadInput
from gm.service import NewGame, catalogue
from gm.service.catalogue import DEFAULT_GAME


@command(description="Play today's challenge, the same for everyone, and see the server's table")
@describe(game=GAME)
async def daily(interaction: Interaction, game: GameName = DEFAULT_GAME) -> None:
    await check_place(interaction)
    bot, user = interaction.client, user_of(interaction)
    update = await bot.workers.quick(bot.service.start_or_resume, user, NewGame(game=game, daily=True))
    table = await bot.workers.quick(standings.daily, bot.service, user, update.game)
    await lead_to_board(interaction, update, standings.postable(table, "daily", update.game))


@command(description="See a member's record, titles and best deck")
@describe(member="Default: you")
async def profile(interaction: Interaction, member: discord.User | None = None) -> None:
    bot, user = interaction.client, user_of(interaction)
    other = await bot.workers.quick(bot.access.known, interaction, member) if member else user
    if other is None:
        raise BadInput("They have not played here yet.")
    screen = await bot.workers.quick(standings.profile, bot.service, other)
    await whisper(interaction, standings.postable(screen, "profile") if other.id == user.id else screen)


@command(description="See this server's best results")
@describe(game=GAME)
async def leaderboard(interaction: Interaction, game: GameName = DEFAULT_GAME) -> None:
    bot = interaction.client
    screen = await bot.workers.quick(standings.leaderboard, bot.service, user_of(interaction), game)
    await whisper(interaction, standings.postable(screen, "leaderboard", catalogue.game_info(game).name))


@command(description="Get a direct message for a challenge, your turn, and a coming forfeit")
@describe(on="False stops them")
async def notify(interaction: Interaction, on: bool = True) -> None:
    bot, user = interaction.client, user_of(interaction)
    await bot.workers.quick(bot.service.reminders.switch, user, on=on)
    promise = (
        "I will tell you here of a challenge, your turn, and a coming forfeit. `/notify on:False` stops that."
    )
    if not on:
        answer = "You will get no more messages from me."
    elif await bot.notices.tell(user.id, promise):
        answer = "Done: I have sent you a first message."
    else:
        answer = (
            "That is on, but I cannot reach you. Allow direct messages in this server's Privacy Settings."
        )
    await whisper(interaction, Screen.note(answer))


@command(name="help", description="Learn to play, in one screen", extras={"for_anyone": True})
@describe(game=GAME)
async def help_(interaction: Interaction, game: GameName = DEFAULT_GAME) -> None:
    await whisper(interaction, lookups.help_screen(game))


COMMANDS: tuple[app_commands.Command[Any, ..., None], ...] = (daily, profile, leaderboard, notify, help_)
