"""Changing messages no more than they need: an edit that would change nothing is not made."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple
from weakref import WeakValueDictionary

import discord
from cachetools import LRUCache

from gm.discord.screen import Screen

_REMEMBERED = 10_000


class _Shown(NamedTuple):
    fingerprint: int
    files: tuple[str, ...]


class Editor:
    def __init__(self) -> None:
        self._shown = LRUCache[int, _Shown](_REMEMBERED)
        self._locks: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()

    def turn(self, game_id: int, seat: int | None = None) -> asyncio.Lock:
        """A board's, or a hand's. Whoever holds it draws the latest state.

        So an older one never lands on a newer, and those who queued behind find nothing left to do.
        """
        return self._locks.setdefault((game_id, seat), asyncio.Lock())

    async def send(self, send: Callable[..., Awaitable[discord.Message]], screen: Screen) -> int:
        message = await send(**(await screen.painted()).for_send())
        self._shown[message.id] = _Shown(hash(repr(screen)), screen.file_names)
        return message.id

    async def edit(
        self, message: int, edit: Callable[..., Awaitable[object]], screen: Screen, *, is_clicked: bool
    ) -> None:
        """A menu that was clicked shows its choice, and will not take it again, until it is edited."""
        old, new = self._shown.get(message), _Shown(hash(repr(screen)), screen.file_names)
        if old == new and not is_clicked:
            return
        if old is None or old.files != new.files:
            await screen.painted()
        self._shown.pop(message, None)  # if the edit fails, what it shows is not known
        await edit(**screen.for_edit(old.files if old else None))
        self._shown[message] = new

    def forget(self, message: int) -> None:
        """It may have been changed or deleted by another hand."""
        self._shown.pop(message, None)
