"""Members' slash commands. The tree has already acknowledged each one, privately."""

from io import BytesIO
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Range, command, describe, guild_only

from gm.discord import channels, clicks, lookups
from gm.discord.client import Interaction, check_place, user_of
from gm.discord.completion import CampaignName, GameName, SaveName, Theme
from gm.discord.controls import Button, ControlId
from gm.discord.replies import whisper
from gm.discord.screen import Screen
from gm.errors import BadInput
from gm.service import Action, NewGame, Update, catalogue
from gm.service.catalogue import DEFAULT_GAME

_SAVE = "One of your games. Default: this thread's, or your latest."
GAME = "Which game. Default: Summoner's Arena."
_MAX_UPLOAD = 10 << 20


async def _find(interaction: Interaction, name: str | None) -> Update:
    service, user = interaction.client.service, user_of(interaction)

    def find() -> Update:
        here = service.places.game_in(interaction.channel_id or 0)
        return service.current(user, service.saves.find(user, name, rather=here))

    return await interaction.client.workers.quick(find)


async def lead_to_board(interaction: Interaction, update: Update, more: Screen | None = None) -> None:
    """A game that has no board is given one."""
    bot = interaction.client
    where = await bot.messages.resume(update, channels.venue_of(interaction))
    welcome = await bot.workers.quick(lookups.welcome, bot.service, user_of(interaction), update.game)
    more = more or Screen()
    await whisper(interaction, Screen(f"Your game is here: {where}", [*welcome, *more.sections], more.rows))
    await bot.messages.follow(update, interaction)


@command(description="Start a game against the Game Master's bots")
@describe(
    game=GAME,
    theme="Anything at all, such as angry librarians",
    campaign="A ladder of opponents, or a story",
    level="One unranked match against bots of this level, instead of a campaign",
    seed="The same seed gives the same game. It is unranked.",
    ranked="A ranked game counts for the leaderboard, but has no hints, and no export until it is over",
)
async def play(
    interaction: Interaction,
    theme: Theme | None = None,
    game: GameName = DEFAULT_GAME,
    campaign: CampaignName | None = None,
    level: Range[int, 1, 10] | None = None,
    seed: int | None = None,
    ranked: bool = True,
) -> None:
    await check_place(interaction)
    new = NewGame(
        game=game,
        themes=() if theme is None else (theme,),
        seed=seed,
        level=level,
        campaign=campaign or (None if level else catalogue.game_info(game).default_campaign),
        ranked=ranked,
    )
    bot = interaction.client
    await lead_to_board(interaction, await bot.workers.quick(bot.service.start, user_of(interaction), new))


@command(description="Go back to one of your games")
@describe(save=_SAVE)
async def resume(interaction: Interaction, save: SaveName | None = None) -> None:
    await check_place(interaction)
    bot, game = interaction.client, await _find(interaction, save)
    await lead_to_board(
        interaction, await bot.workers.quick(bot.service.open, user_of(interaction), game.save)
    )


@command(description="Challenge another member")
@describe(member="Who must accept", game=GAME, theme="Your theme")
@guild_only()
async def duel(
    interaction: Interaction,
    member: discord.Member,
    game: GameName = DEFAULT_GAME,
    theme: Theme | None = None,
) -> None:
    await check_place(interaction)
    if member.bot:
        raise BadInput("A bot cannot accept a challenge. /play starts a game against mine.")
    if not await channels.can_see(member, channels.venue_of(interaction)):
        raise BadInput("They cannot see this channel. Challenge them where they can.")
    bot = interaction.client
    rival = await bot.workers.quick(bot.access.sign_in, interaction, member)
    await bot.lobby_messages.challenge(interaction, user_of(interaction), rival, game, theme)


@command(description="Join the table nearest to your Rank, or open one")
@describe(game="Which game. Default: the one with most seats.")
@guild_only()
async def lobby(interaction: Interaction, game: GameName | None = None) -> None:
    await check_place(interaction)
    game = game or max(catalogue.games(), key=lambda info: info.seats).name
    await interaction.client.lobby_messages.queue(interaction, user_of(interaction), game)


@command(description="List your games")
async def games(interaction: Interaction) -> None:
    bot = interaction.client
    await whisper(interaction, await bot.workers.quick(lookups.games, bot.service, user_of(interaction)))


@command(description="Give up the match that you are playing")
@describe(save=_SAVE)
async def concede(interaction: Interaction, save: SaveName | None = None) -> None:
    await whisper(interaction, clicks.confirm_concession(await _find(interaction, save)))


@command(description="See your cards")
@describe(save=_SAVE)
async def deck(interaction: Interaction, save: SaveName | None = None) -> None:
    bot, game = interaction.client, await _find(interaction, save)
    word = next(lookup.word for lookup in game.lookups if lookup.has_picture)
    update = await bot.workers.quick(
        bot.service.act, user_of(interaction), game.save, Action(line=f"/{word}")
    )
    await whisper(interaction, await bot.workers.quick(lookups.reply, bot.service, update))


@command(description="Read the rules")
@describe(game=GAME, topic="A topic, a word or a rule's number")
async def rules(interaction: Interaction, game: GameName = DEFAULT_GAME, topic: str = "") -> None:
    await whisper(interaction, await interaction.client.workers.quick(lookups.rules, game, topic))


@command(description="Get a game as a file, for the terminal or another server")
@describe(save=_SAVE)
async def export(interaction: Interaction, save: SaveName | None = None) -> None:
    bot, game = interaction.client, await _find(interaction, save)
    data = (await bot.workers.quick(bot.service.transfers.export, game.save)).encode()
    if len(data) > _MAX_UPLOAD:
        raise BadInput("This game is too large for Discord. The bot's owner can run gamemaster export.")
    await interaction.followup.send(file=discord.File(BytesIO(data), f"{game.save}.json"), ephemeral=True)


@command(name="import", description="Go on with an exported game. It is unranked.")
@describe(file="From /export, or from gamemaster export")
async def import_(interaction: Interaction, file: discord.Attachment) -> None:
    await check_place(interaction)
    if file.size > _MAX_UPLOAD:
        raise BadInput(f"That file is larger than the limit of {_MAX_UPLOAD >> 20} MiB.")
    bot, user = interaction.client, user_of(interaction)
    name = await bot.workers.imports(bot.service.transfers.upload, user, await file.read())
    await lead_to_board(interaction, await bot.workers.quick(bot.service.open, user, name))


@command(description="Delete one of your games for good")
@describe(save="One of your games")
async def delete(interaction: Interaction, save: SaveName) -> None:
    bot = interaction.client
    place = await bot.workers.quick(bot.service.saves.delete_own, user_of(interaction), save)
    await whisper(interaction, Screen.note(f"“{save}” has been deleted."))
    await bot.messages.retire(place, "This game was deleted.")


@command(description="Delete everything that the bot has stored about you", extras={"for_anyone": True})
async def forget(interaction: Interaction) -> None:
    warning = "This deletes your games, results and Rank on every server, and cannot be undone."
    await whisper(interaction, Screen.note(warning, [[Button("Delete my data", ControlId("forget", 0))]]))


COMMANDS: tuple[app_commands.Command[Any, ..., None], ...] = (
    play, resume, duel, lobby, games, concede, deck, rules, export, import_, delete, forget,
)  # fmt: skip
