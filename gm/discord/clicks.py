"""Buttons, menus and forms. Each is acknowledged before anything else is done."""

import time
from typing import TYPE_CHECKING, Any

import discord

from gm.discord import foyer, lookups, replies
from gm.discord.controls import Button, Ticket, is_secret
from gm.discord.screen import Screen, form
from gm.errors import BadInput, Stale
from gm.table.save import Report, Save

if TYPE_CHECKING:
    from gm.discord.bot import Bot

_FORMS = {
    "move": ("Type it", "Your theme, or your move"),
    "ask": ("Ask the Game Master", "About a rule or a card"),
    "say": ("Talk to your opponent", "What do you say?"),
}


def confirm_concession(save: Save, seat: int) -> Screen:
    button = Button("Yes, concede", Ticket.of(save, seat).to("concede"))
    return Screen.note(f"Concede in {save.row.name} ({save.row.progress})? It counts as a loss.", [[button]])


async def handle(bot: "Bot", click: discord.Interaction) -> None:
    data: dict[str, Any] = dict(click.data or {})
    ticket = Ticket.read(next(iter(data.get("values", ())), data.get("custom_id", "")))
    if ticket and ticket.action == "form":
        title, prompt = _FORMS.get(ticket.detail, (ticket.detail.capitalize(), "Which?"))
        await click.response.send_modal(form(ticket.to("typed", ticket.detail), title, prompt))
        return
    await click.response.defer()
    if ticket is None:
        raise BadInput("That control is from another version of the bot. /resume shows the game afresh.")
    if ticket.action in foyer.ACTIONS:
        await bot.foyer.click(click, ticket)
    elif ticket.action == "forget":
        await _forget(bot, click)
    else:
        words = "".join(field["component"]["value"] for field in data.get("components", ()))
        await _in_game(bot, click, ticket, words)


async def _forget(bot: "Bot", click: discord.Interaction) -> None:
    places = await bot.workers.quick(bot.host.forget, str(click.user.id), time.time())
    await click.edit_original_response(**Screen.note("Your games and results have been deleted.").for_edit())
    for place in places:
        await bot.stage.retire(place, "This game was deleted.")


async def _in_game(bot: "Bot", click: discord.Interaction, ticket: Ticket, words: str) -> None:
    save, seat = await bot.workers.quick(bot.host.honour, replies.visitor_of(click), ticket)
    private = bool(click.message and click.message.flags.ephemeral)
    if answer := await _private_answer(bot, save, ticket, words):
        await replies.whisper(click, answer)
        # A menu goes on showing its choice, and will not take it again, until its message is edited.
        if not private:
            await bot.stage.redraw(save.row.id, click)
        return
    if is_secret(save):
        await bot.stage.open_hand(save, seat, click)
    if ticket.action == "page":
        await bot.stage.redraw(save.row.id, click, int(ticket.detail), public=False)
    elif ticket.action == "open":
        await bot.stage.follow(Report(save), click, public=save.waits_for_host)
    else:
        await _move(bot, click, save, ticket, words)


async def _private_answer(bot: "Bot", save: Save, ticket: Ticket, words: str) -> Screen | None:
    """None if the click is not a mere question."""
    host, workers, seat = bot.host, bot.workers, ticket.seat
    match ticket.action, ticket.detail:
        case "confirm", _:
            return confirm_concession(save, seat)
        case "typed", "ask" | "say":
            return await workers.story(lookups.converse, host, save, seat, ticket.detail, words)
        case "typed", "move":
            if await workers.quick(lookups.asks_to_look, save, seat, words):
                return await workers.quick(lookups.look, host, save, seat, words)
        case "typed" | "look", word:
            return await workers.quick(lookups.look, host, save, seat, f"{word} {words}")
    return None


async def _move(bot: "Bot", click: discord.Interaction, save: Save, ticket: Ticket, words: str) -> None:
    try:
        report = await bot.workers.quick(bot.host.act, save, ticket, words)
    except Stale:
        await bot.stage.redraw(save.row.id, click, public=False)
        if save.row.over:
            await bot.stage.archive(await bot.workers.quick(bot.host.store.places.of, save.row.id))
        raise
    if ticket.action == "concede" and not is_secret(save):
        await click.edit_original_response(**Screen.note("You conceded.").for_edit())
    # Eight players shopping in private would otherwise spend the thread's rate limit on an unchanged board.
    seen = bool(report.events(None)) or report.save.awaited != save.awaited or ticket.action == "undo"
    await bot.stage.follow(report, click, public=seen or report.save.waits_for_host)
