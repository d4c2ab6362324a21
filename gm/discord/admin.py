"""`/admin`: for those who may manage a server."""

from collections.abc import Callable
from itertools import islice
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range, describe

from gm.discord.access import DISCORD
from gm.discord.channels import WHERE_TO_ALLOW
from gm.discord.client import Interaction
from gm.discord.completion import GameName, RunningGame, VoiceName
from gm.discord.markup import escape, label
from gm.discord.replies import whisper
from gm.discord.screen import Screen, Section
from gm.errors import BadInput
from gm.service import CommunityRules
from gm.text import plural

ADMIN = app_commands.Group(
    name="admin",
    description="This server's settings for games",
    guild_only=True,
    default_permissions=discord.Permissions(manage_guild=True),
)
Words = Range[str, 1, 1000]
_SPENDERS = 5


async def _log(interaction: Interaction) -> None:
    used = " ".join(f"{name}: {_shown(value)}" for name, value in interaction.namespace)
    name = interaction.command.qualified_name if interaction.command else ""
    await interaction.client.notices.log(
        interaction.guild_id, f"<@{interaction.user.id}> used /{name} {used}"
    )


def _shown(value: object) -> str:
    return getattr(value, "mention", None) or escape(label(str(value), 200))


async def _amend(interaction: Interaction, change: Callable[[CommunityRules], object]) -> None:
    bot = interaction.client
    await _show(
        interaction, await bot.workers.quick(bot.service.communities.amend, str(interaction.guild_id), change)
    )
    await _log(interaction)


async def _show(interaction: Interaction, rules: CommunityRules) -> None:
    lines = [
        f"**Game channels:** {' '.join(f'<#{id}>' for id in sorted(rules.channels)) or 'any'}",
        f"**Log channel:** {f'<#{rules.log}>' if rules.log else 'none'}",
        f"**Voice:** {escape(rules.voice or 'the default')}",
        f"**Content rating:** {rules.rating}",
        f"**Barred:** {' '.join(f'<@{id}>' for id in sorted(rules.barred)) or 'nobody'}",
        f"**Blocked words:** {escape(', '.join(sorted(rules.blocked))) or 'none'}",
    ]
    await whisper(interaction, Screen(sections=[Section(lines)]))


@ADMIN.command(description="Show this server's settings")
async def show(interaction: Interaction) -> None:
    bot = interaction.client
    await _show(
        interaction, await bot.workers.quick(bot.service.communities.rules, str(interaction.guild_id))
    )


@ADMIN.command(description="Show how much this server plays, and what it has used of the model today")
async def usage(interaction: Interaction) -> None:
    bot = interaction.client

    def report() -> list[str]:
        used, config = bot.service.communities.usage(str(interaction.guild_id)), bot.config
        handles = (
            (bot.service.handle_of(user, DISCORD), tokens) for user, tokens in used.tokens_today.items()
        )
        games, members = plural(used.games_this_week, "game"), plural(used.members_this_week, "member")
        return [
            f"**Running:** {used.running} of at most {config.games_per_server} games",
            f"**In 7 days:** {games}, by {members}",
            f"**Tokens today:** {sum(used.tokens_today.values()):,} of {config.daily_tokens_per_server:,}",
            *(f"<@{handle}>: {tokens:,}" for handle, tokens in islice(handles, _SPENDERS) if handle),
        ]

    await whisper(interaction, Screen(sections=[Section(await bot.workers.quick(report))]))


@ADMIN.command(description="Choose a channel to be told of new games, administrators' changes and faults")
@describe(channel="Leave it out for none")
async def log(interaction: Interaction, channel: discord.TextChannel | None = None) -> None:
    if channel and not channel.permissions_for(channel.guild.me).send_messages:
        raise BadInput(f"I may not send messages there. {WHERE_TO_ALLOW}")
    await _amend(interaction, lambda rules: setattr(rules, "log", channel and channel.id))


@ADMIN.command(description="Choose where games may start. With no channel chosen, any will do.")
@describe(channel="A text channel or a forum", allowed="False takes it off the list")
async def channel(
    interaction: Interaction, channel: discord.TextChannel | discord.ForumChannel, allowed: bool = True
) -> None:
    await _amend(
        interaction, lambda rules: (rules.channels.add if allowed else rules.channels.discard)(channel.id)
    )


@ADMIN.command(description="Choose the narrator's voice")
@describe(name="Leave it out for the default")
async def voice(interaction: Interaction, name: VoiceName | None = None) -> None:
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
async def end(interaction: Interaction, save: RunningGame) -> None:
    bot = interaction.client
    place = await bot.workers.quick(bot.service.saves.end, str(interaction.guild_id), save)
    await whisper(interaction, Screen.note(f"“{save}” has been ended."))
    await bot.messages.retire(place, "An administrator ended this game.")
    await _log(interaction)


@ADMIN.command(description="Take a member's results off a leaderboard")
@describe(member="Whose", game="Which game's leaderboard")
async def unrank(interaction: Interaction, member: discord.User, game: GameName) -> None:
    bot = interaction.client
    count = await bot.workers.quick(
        lambda: bot.service.standings.unrank(bot.access.sign_in(interaction, member), game)
    )
    await whisper(interaction, Screen.note(f"Removed {plural(count, 'result')} from the leaderboard."))
    await _log(interaction)
