"""The private screens of a game whose hands are secret."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord

from gm.discord.boards import is_secret
from gm.discord.editor import Editor
from gm.discord.screen import Screen
from gm.discord.workers import Workers
from gm.service import GameService, Update, User


@dataclass(slots=True)
class _Hand:
    """Discord lets the bot edit it for a quarter of an hour."""

    user: User
    interaction: discord.Interaction
    message: int
    deciding: int | None = None
    """The decision whose controls it shows."""


class Hands:
    def __init__(
        self, service: GameService, workers: Workers, editor: Editor, draw: Callable[[Update, str], Screen]
    ) -> None:
        self._service, self._quick, self._editor, self._draw = service, workers.quick, editor, draw
        # Only a courtesy: without an entry, a player presses Refresh.
        self._open: dict[tuple[int, int], _Hand] = {}

    async def open(self, user: User, game: Update, click: discord.Interaction) -> None:
        """Send a player's screen, or adopt the one that they clicked."""
        if not (is_secret(game) and click.message) or (seat := game.seat) is None:
            return
        if click.message.flags.ephemeral:
            self._open[game.game_id, seat] = _Hand(user, click, click.message.id)
            return
        async with self._editor.turn(game.game_id, seat):
            own = await self._quick(self._service.current, user, game.save, seat=seat)
            send = partial(click.followup.send, ephemeral=True, wait=True)
            message = await self._editor.send(send, await self._quick(self._draw, own, ""))
            self._open[game.game_id, seat] = _Hand(user, click, message, _deciding(own))

    async def redraw(
        self, game: Update, click: discord.Interaction | None, page: str, *, everyones: bool
    ) -> None:
        hands = ((person.seat, self._open.get((game.game_id, person.seat))) for person in game.people)
        due = [(seat, hand) for seat, hand in hands if hand and (everyones or hand.interaction is click)]
        await asyncio.gather(*(self._redraw(game, seat, hand, click, page) for seat, hand in due))

    async def _redraw(
        self, game: Update, seat: int, hand: _Hand, click: discord.Interaction | None, page: str
    ) -> None:
        is_own_click, clicked = hand.interaction is click, hand.interaction.message
        is_original = clicked is not None and clicked.id == hand.message
        async with self._editor.turn(game.game_id, seat):
            own = await self._quick(self._service.current, hand.user, game.save, seat=seat)
            if own.choices and hand.deciding == own.decision and not is_own_click:
                return  # or an open menu would close under a player's thumb
            screen = await self._quick(self._draw, own, page if is_own_click else "")
            hand.deciding, followup = _deciding(own), hand.interaction.followup
            edit = (
                hand.interaction.edit_original_response
                if is_original
                else partial(followup.edit_message, hand.message)
            )
            with suppress(discord.HTTPException):  # dismissed, or too old
                await self._editor.edit(hand.message, edit, screen, is_clicked=is_own_click and is_original)

    def drop_lapsed(self) -> None:
        self._open = {key: hand for key, hand in self._open.items() if not hand.interaction.is_expired()}


def _deciding(own: Update) -> int | None:
    return own.decision if own.choices else None
