"""Members' slash commands. The tree has already acknowledged each one, privately."""

import secrets
from io import BytesIO
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Range, autocomplete, command, describe, guild_only

from engine.game import MAX_WORDS
from gm.discord import clicks, completion, lookups
from gm.discord.completion import Interaction
from gm.discord.controls import Button, Ticket
from gm.discord.replies import check_permissions, link, visitor_of, whisper
from gm.discord.screen import Screen
from gm.errors import BadInput
from gm.games import GAMES, kit_for
from gm.games.kit import Setup
from gm.table import archive
from gm.table.save import Report, Save

Theme = Range[str, 1, MAX_WORDS]
_SAVE = "One of your games. Default: this thread's, or your latest."
_GAME = "Which game. Default: Summoner's Arena."
_MAX_UPLOAD = 10 << 20


def _here(interaction: Interaction) -> discord.abc.Messageable:
    assert isinstance(interaction.channel, discord.abc.Messageable)
    return interaction.channel


async def _find(interaction: Interaction, name: str | None) -> tuple[Save, int]:
    bot, visitor = interaction.client, visitor_of(interaction)
    save = await bot.workers.quick(bot.host.find, visitor, name, interaction.channel_id)
    return save, bot.host.seat_of(visitor, save)


async def _unveil(interaction: Interaction, report: Report) -> None:
    bot, save = interaction.client, report.save
    where = await bot.stage.post(save, _here(interaction))
    welcome = await bot.workers.quick(lookups.welcome, bot.host, visitor_of(interaction), save)
    await whisper(interaction, Screen(f"Your game is here: {where}", welcome))
    await bot.stage.follow(report, interaction)


@command(description="Start a game against the Game Master's bots")
@describe(
    game=_GAME,
    theme="Anything you like, or Random",
    campaign="A ladder of opponents",
    level="One unranked match against bots of this level, instead of a campaign",
    seed="The same seed gives the same game. It is unranked.",
    ranked="A ranked game counts for the leaderboard, but cannot be exported until it is over",
)
@autocomplete(game=completion.games, theme=completion.themes, campaign=completion.campaigns)
async def play(
    interaction: Interaction,
    game: str = GAMES[0],
    theme: Theme | None = None,
    campaign: str | None = None,
    level: Range[int, 1, 10] | None = None,
    seed: int | None = None,
    ranked: bool = True,
) -> None:
    check_permissions(interaction)
    bot, themes = interaction.client, () if theme is None else (theme,)
    setup = Setup(secrets.randbits(62) if seed is None else seed, (), themes, level, campaign)
    ranked = ranked and seed is None and level is None
    report = await bot.workers.quick(bot.host.start, visitor_of(interaction), game, setup, ranked=ranked)
    await _unveil(interaction, report)


@command(description="Go back to one of your games")
@describe(save=_SAVE)
@autocomplete(save=completion.saves)
async def resume(interaction: Interaction, save: str | None = None) -> None:
    check_permissions(interaction)
    bot, (game, _) = interaction.client, await _find(interaction, save)
    await bot.workers.quick(bot.host.servers.check_channel, visitor_of(interaction))
    where = await bot.stage.resume(game, _here(interaction))
    await whisper(interaction, Screen(f"Your game is here: {where}"))
    await bot.stage.follow(Report(game), interaction)


@command(description="Challenge another member")
@describe(member="Who must accept", game=_GAME, theme="Your theme")
@autocomplete(game=completion.games, theme=completion.themes)
@guild_only()
async def duel(
    interaction: Interaction, member: discord.Member, game: str = GAMES[0], theme: Theme | None = None
) -> None:
    check_permissions(interaction)
    if member.bot:
        raise BadInput("A bot cannot accept a challenge. /play starts a game against mine.")
    bot, foyer = interaction.client, interaction.client.foyer
    sent = await bot.workers.quick(
        foyer.gatherings.challenge, visitor_of(interaction), str(member.id), game, theme
    )
    sent = await foyer.announce(sent.id)
    where = link(sent.guild, sent.channel, sent.message)
    await whisper(interaction, Screen(f"Your challenge is up: {where}\nI ping nobody, so do tell them."))


@command(description="Join the table nearest to your Rank, or open one")
@describe(game="Which game. Default: the one with most seats.")
@autocomplete(game=completion.games)
@guild_only()
async def lobby(interaction: Interaction, game: str | None = None) -> None:
    check_permissions(interaction)
    await interaction.client.foyer.queue(
        interaction, game or max(GAMES, key=lambda name: kit_for(name).seats)
    )


@command(description="List your games")
async def games(interaction: Interaction) -> None:
    bot = interaction.client
    await whisper(interaction, await bot.workers.quick(lookups.games, bot.host, visitor_of(interaction)))


@command(description="Give up the match that you are playing")
@describe(save=_SAVE)
@autocomplete(save=completion.saves)
async def concede(interaction: Interaction, save: str | None = None) -> None:
    await whisper(interaction, clicks.confirm_concession(*await _find(interaction, save)))


@command(description="See your cards")
@describe(save=_SAVE)
@autocomplete(save=completion.saves)
async def deck(interaction: Interaction, save: str | None = None) -> None:
    bot, (game, seat) = interaction.client, await _find(interaction, save)
    await whisper(interaction, await bot.workers.quick(lookups.look, bot.host, game, seat, "deck"))


@command(description="Read the rules")
@describe(game=_GAME, topic="A topic, a word or a rule's number")
@autocomplete(game=completion.games)
async def rules(interaction: Interaction, game: str = GAMES[0], topic: str = "") -> None:
    await whisper(interaction, await interaction.client.workers.quick(lookups.rules, game, topic))


@command(description="See this server's best results")
@describe(game=_GAME)
@autocomplete(game=completion.games)
async def leaderboard(interaction: Interaction, game: str = GAMES[0]) -> None:
    bot, visitor = interaction.client, visitor_of(interaction)
    await whisper(interaction, await bot.workers.quick(lookups.leaderboard, bot.host, visitor, game))


@command(description="Get a game as a file, for the terminal or another server")
@describe(save=_SAVE)
@autocomplete(save=completion.saves)
async def export(interaction: Interaction, save: str | None = None) -> None:
    bot, (game, _) = interaction.client, await _find(interaction, save)
    data = (await bot.workers.quick(archive.export, bot.host.table, game)).encode()
    if len(data) > _MAX_UPLOAD:
        raise BadInput("This game is too large for Discord. The bot's owner can run gamemaster export.")
    await interaction.followup.send(file=discord.File(BytesIO(data), f"{game.row.name}.json"), ephemeral=True)


@command(name="import", description="Go on with an exported game. It is unranked.")
@describe(file="From /export, or from gamemaster export")
async def import_(interaction: Interaction, file: discord.Attachment) -> None:
    check_permissions(interaction)
    if file.size > _MAX_UPLOAD:
        raise BadInput(f"That file is larger than the limit of {_MAX_UPLOAD >> 20} MiB.")
    bot = interaction.client
    await _unveil(
        interaction, await bot.workers.content(bot.host.restore, visitor_of(interaction), await file.read())
    )


@command(description="Delete one of your games for good")
@describe(save="One of your games")
@autocomplete(save=completion.saves)
async def delete(interaction: Interaction, save: str) -> None:
    bot = interaction.client
    place = await bot.workers.quick(bot.host.delete, visitor_of(interaction), save)
    await whisper(interaction, Screen.note(f"“{save}” has been deleted."))
    await bot.stage.retire(place, "This game was deleted.")


@command(description="Delete everything that the bot has stored about you", extras={"for_anyone": True})
async def forget(interaction: Interaction) -> None:
    warning = "This deletes your games, results and Rank on every server, and cannot be undone."
    await whisper(interaction, Screen.note(warning, [[Button("Delete my data", Ticket("forget", 0))]]))


COMMANDS: tuple[app_commands.Command[Any, ..., None], ...] = (
    play, resume, duel, lobby, games, concede, deck, rules, leaderboard, export, import_, delete, forget,
)  # fmt: skip
