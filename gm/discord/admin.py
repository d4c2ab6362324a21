"""`/admin`: for those who may manage a server."""

from collections.abc import Callable
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range, autocomplete, describe

from gm.discord import completion
from gm.discord.client import Interaction
from gm.discord.markup import escape
from gm.discord.replies import whisper
from gm.discord.screen import Screen, Section
from gm.service import CommunityRules
from gm.text import plural

ADMIN = app_commands.Group(
    name="admin",
    description="This server's settings for games",
    guild_only=True,
    default_permissions=discord.Permissions(manage_guild=True),
)
Words = Range[str, 1, 1000]


async def _amend(interaction: Interaction, change: Callable[[CommunityRules], object]) -> None:
    bot = interaction.client
    rules = await bot.workers.quick(bot.service.communities.amend, str(interaction.guild_id), change)
    lines = [
        f"**Game channels:** {' '.join(f'<#{id}>' for id in sorted(rules.channels)) or 'any'}",
        f"**Voice:** {escape(rules.voice or 'the default')}",
        f"**Content rating:** {rules.rating}",
        f"**Barred:** {' '.join(f'<@{id}>' for id in sorted(rules.barred)) or 'nobody'}",
        f"**Blocked words:** {escape(', '.join(sorted(rules.blocked))) or 'none'}",
    ]
    await whisper(interaction, Screen(sections=[Section(lines)]))


@ADMIN.command(description="Show this server's settings")
async def show(interaction: Interaction) -> None:
    await _amend(interaction, lambda rules: None)


@ADMIN.command(description="Choose where games may start. With no channel chosen, any will do.")
@describe(channel="A text channel", allowed="False takes it off the list")
async def channel(interaction: Interaction, channel: discord.TextChannel, allowed: bool = True) -> None:
    await _amend(
        interaction, lambda rules: (rules.channels.add if allowed else rules.channels.discard)(channel.id)
    )


@ADMIN.command(description="Choose the narrator's voice")
@describe(name="Leave it out for the default")
@autocomplete(name=completion.voices)
async def voice(interaction: Interaction, name: str | None = None) -> None:
    await _amend(interaction, lambda rules: setattr(rules, "voice", name))


@ADMIN.command(description="Tell the model what audience it writes for")
async def rating(interaction: Interaction, audience: Literal["family", "teen", "mature"]) -> None:
    await _amend(interaction, lambda rules: setattr(rules, "rating", audience))


@ADMIN.command(description="Block words in themes and in what the model writes")
@describe(words="With commas between them")
async def block(interaction: Interaction, words: Words) -> None:
    await _amend(interaction, lambda rules: rules.block(words))


@ADMIN.command(description="Allow blocked words again")
@describe(words="With commas between them")
async def unblock(interaction: Interaction, words: Words) -> None:
    await _amend(interaction, lambda rules: rules.unblock(words))


@ADMIN.command(description="Bar a member from this server's games")
@describe(member="Who", barred="False lets them play again")
async def bar(interaction: Interaction, member: discord.User, barred: bool = True) -> None:
    await _amend(
        interaction, lambda rules: (rules.barred.add if barred else rules.barred.discard)(str(member.id))
    )


@ADMIN.command(description="End a running game, with no result")
@describe(save="The game's name")
@autocomplete(save=completion.running)
async def end(interaction: Interaction, save: str) -> None:
    bot = interaction.client
    place = await bot.workers.quick(bot.service.saves.end, str(interaction.guild_id), save)
    await whisper(interaction, Screen.note(f"“{save}” has been ended."))
    await bot.messages.retire(place, "An administrator ended this game.")


@ADMIN.command(description="Take a member's results off a leaderboard")
@describe(member="Whose", game="Which game's leaderboard")
@autocomplete(game=completion.games)
async def unrank(interaction: Interaction, member: discord.User, game: str) -> None:
    bot = interaction.client
    count = await bot.workers.quick(
        lambda: bot.service.standings.unrank(bot.access.sign_in(interaction, member), game)
    )
    await whisper(interaction, Screen.note(f"Removed {plural(count, 'result')} from the leaderboard."))
