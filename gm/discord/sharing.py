"""Showing something to the channel, at a member's click."""

from gm.discord import channels, replies, standings
from gm.discord.client import Interaction
from gm.discord.controls import ControlId
from gm.discord.markup import escape
from gm.discord.screen import Screen
from gm.errors import BadInput
from gm.service import Update, User


async def post(click: Interaction, user: User, control: ControlId) -> None:
    bot, (kind, _, game) = click.client, control.detail.partition(" ")
    await _publish(click, await bot.workers.quick(standings.POSTABLE[kind], bot.service, user, game))


async def share(click: Interaction, update: Update, *, cards: bool) -> None:
    """The member's own cards, or else the board or legacy of a game that is over."""
    art = click.client.service.art
    if (picture := await click.client.workers.quick(art.own_cards if cards else art.board, update)) is None:
        raise BadInput("There is no picture of that just now.")
    verdict = next((person.verdict for person in update.people if person.seat == update.seat), None)
    text = f"<@{click.user.id}> in **{escape(update.title)}** · {escape(verdict or update.summary)}"
    await _publish(click, Screen(text, picture=picture))


async def _publish(click: Interaction, screen: Screen) -> None:
    venue = channels.venue_of(click)
    if not channels.may_post(click.user, venue):
        raise BadInput("You may not post in this channel, so I will not for you.")
    message = await venue.send(**(await screen.painted()).for_send())
    if click.message and click.message.flags.ephemeral:
        await click.edit_original_response(view=None)
    await replies.whisper(click, Screen(f"Posted: {message.jump_url}"))
