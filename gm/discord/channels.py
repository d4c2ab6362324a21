"""Where a game may be played, who can see it there, and the threads that the bot makes."""

from contextlib import suppress
from typing import Final

import discord

from gm.discord.markup import label
from gm.errors import BadInput
from gm.service import Place, Update
from gm.text import listing

_ANYWHERE = {"view_channel": "View Channel", "embed_links": "Embed Links", "attach_files": "Attach Files"}
_IN_A_THREAD = _ANYWHERE | {"send_messages_in_threads": "Send Messages in Threads"}
PERMISSIONS = _IN_A_THREAD | {
    "send_messages": "Send Messages",
    "create_public_threads": "Create Public Threads",
}
WHERE_TO_ALLOW = "An administrator can allow that under Edit Channel, Permissions."
_A_WEEK: Final = 10080
_A_DAY: Final = 1440
"""In minutes. Discord does not count an edit as activity, so a thread would be archived in mid-game."""


def venue_of(interaction: discord.Interaction) -> discord.abc.Messageable:
    """Where what begins here is posted. A private thread and a forum's post keep it to themselves."""
    channel = interaction.channel
    if (
        isinstance(channel, discord.Thread)
        and not channel.is_private()
        and isinstance(channel.parent, discord.TextChannel)
    ):
        return channel.parent
    assert isinstance(channel, discord.abc.Messageable)
    return channel


def id_of(channel: discord.abc.Messageable) -> int:
    assert isinstance(channel, discord.abc.Snowflake)
    return channel.id


async def fetch(client: discord.Client, id: int) -> discord.abc.Messageable:
    channel = client.get_channel(id) or await client.fetch_channel(id)
    assert isinstance(channel, discord.abc.Messageable)
    return channel


async def check_venue(interaction: discord.Interaction) -> None:
    """Before a game is made, so that none is left without a board."""
    venue, granted = venue_of(interaction), interaction.app_permissions
    needed = _IN_A_THREAD if isinstance(venue, discord.Thread) else PERMISSIONS
    missing = [title for name, title in needed.items() if not getattr(granted, name)]
    if interaction.guild_id and missing:
        raise BadInput(f"In this channel I lack {listing(missing)}. {WHERE_TO_ALLOW}")
    if isinstance(venue, discord.Thread) and venue.is_private():
        try:
            await interaction.client.fetch_channel(venue.id)
        except (discord.Forbidden, discord.NotFound):
            raise BadInput("I am not in this private thread. Mention me in it, and try again.") from None


def is_open_to(member: discord.abc.User, channel: object) -> bool:
    """As far as is known without asking Discord, which a private thread's members are not."""
    if not (
        isinstance(member, discord.Member) and isinstance(channel, discord.abc.GuildChannel | discord.Thread)
    ):
        return False
    is_private = isinstance(channel, discord.Thread) and channel.is_private()
    return not is_private and channel.permissions_for(member).view_channel


def may_post(member: discord.abc.User, channel: discord.abc.Messageable) -> bool:
    if isinstance(member, discord.Member) and isinstance(channel, discord.TextChannel):
        return channel.permissions_for(member).send_messages
    return True


async def can_see(member: discord.Member, channel: discord.abc.Messageable) -> bool:
    if isinstance(channel, discord.Thread) and channel.is_private():
        with suppress(discord.NotFound):
            await channel.fetch_member(member.id)
            return is_open_to(member, channel.parent)
    return is_open_to(member, channel)


async def new_thread(channel: discord.TextChannel, game: Update) -> discord.Thread:
    title = label(f"{game.title}: {listing(sorted({person.name for person in game.people}))}", 100)
    return await channel.create_thread(
        name=title, type=discord.ChannelType.public_thread, auto_archive_duration=_A_WEEK
    )


async def reopen(client: discord.Client, id: int) -> None:
    if isinstance(thread := await fetch(client, id), discord.Thread):
        await thread.edit(archived=False)


async def wind_down(client: discord.Client, place: Place) -> None:
    """It stays open for a day, since an archived thread would take no click on Rematch or Share."""
    with suppress(discord.HTTPException):
        thread = await fetch(client, place.channel) if place.own_thread else None
        if isinstance(thread, discord.Thread) and thread.auto_archive_duration != _A_DAY:
            await thread.edit(auto_archive_duration=_A_DAY)


async def close(client: discord.Client, place: Place) -> None:
    """The players' names leave the title, and the channel's notice of the thread, which has its id."""
    if place.own_thread and isinstance(thread := await fetch(client, place.channel), discord.Thread):
        await thread.edit(name="A deleted game", archived=False)
        await thread.edit(archived=True)
        with suppress(discord.HTTPException):
            await client.get_partial_messageable(thread.parent_id).get_partial_message(thread.id).delete()
