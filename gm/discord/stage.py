"""Keeping each game's messages in step with the database."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from weakref import WeakValueDictionary

import discord

from gm.discord import boards, replies
from gm.discord.controls import is_secret
from gm.discord.host import Host
from gm.discord.markup import label
from gm.discord.screen import Screen
from gm.discord.workers import Workers
from gm.llm.request import Progress
from gm.store.places import Place
from gm.table.save import Report, Save
from gm.text import listing

PROGRESS_SECONDS = 2.5
_THREAD_IS_ARCHIVED = 50083
_UNKNOWN_MESSAGE = 10008


@dataclass(slots=True)
class _Hand:
    """A player's private screen, which Discord lets the bot edit for a quarter of an hour."""

    interaction: discord.Interaction
    message: int
    shown: tuple[int, bool] | None = None


class Stage:
    def __init__(self, client: discord.Client, host: Host, workers: Workers) -> None:
        self._client, self._host, self._table, self._workers = client, host, host.table, workers
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._advancing: dict[int, Progress | None] = {}
        # Only a courtesy: without an entry, a player presses Refresh.
        self._hands: dict[tuple[int, int], _Hand] = {}

    def _turn(self, game_id: int) -> asyncio.Lock:
        """Each edit draws the latest state under this lock, so an older board never lands on a newer."""
        return self._locks.setdefault(game_id, asyncio.Lock())

    async def channel(self, id: int) -> discord.abc.Messageable:
        channel = self._client.get_channel(id) or await self._client.fetch_channel(id)
        assert isinstance(channel, discord.abc.Messageable)
        return channel

    async def post(self, save: Save, channel: discord.abc.Messageable) -> str:
        """Give a game a new board, in a thread of its own where there can be one. Returns its link."""
        quick, members = self._workers.quick, {save.row.seats[seat].member or "" for seat in save.people}
        if isinstance(channel, discord.Thread) and isinstance(channel.parent, discord.TextChannel):
            channel = channel.parent
        thread = None
        if isinstance(channel, discord.TextChannel):
            names = await quick(lambda: sorted(boards.name_of(self._table, member) for member in members))
            title = label(f"{save.kit.title}: {listing(names)}", 100)
            channel = thread = await channel.create_thread(name=title, type=discord.ChannelType.public_thread)
        message = await channel.send(**(await quick(boards.public_board, self._table, save)).for_send())
        place = Place(message.channel.id, message.id, thread is not None)
        await quick(self._host.store.places.set, save.row.id, place)
        if thread:
            for member in members:
                with suppress(discord.HTTPException):  # they may have left the server
                    await thread.add_user(discord.Object(member))
        return replies.link(save.row.guild, place.channel, place.message)

    async def resume(self, save: Save, channel: discord.abc.Messageable) -> str:
        place = await self.redraw(save.row.id)
        return (
            replies.link(save.row.guild, place.channel, place.message)
            if place
            else await self.post(save, channel)
        )

    async def follow(
        self, report: Report, click: discord.Interaction | None = None, *, public: bool = True
    ) -> None:
        """Show a move at once, then the content that it waits for, then its story."""
        workers, game_id = self._workers, report.save.row.id
        if report.save.waits_for_host and game_id not in self._advancing:
            self._advancing[game_id] = None
            try:
                await self.redraw(game_id, click)
                report = report.then(await self._advance(report.save, click))
            finally:
                del self._advancing[game_id]
        slow_story = self._table.content_services.has_model
        notices = [] if slow_story else await workers.quick(self._host.narrate, report)
        await self.redraw(game_id, click, public=public)
        await self._notify(click, report.notices)
        if slow_story and await workers.quick(self._host.has_story, report):
            notices = await workers.story(self._host.narrate, report)
            await self.redraw(game_id, click)
        await self._notify(click, notices)
        if report.save.row.over:
            await self.archive(await workers.quick(self._host.store.places.of, game_id))

    async def _advance(self, save: Save, click: discord.Interaction | None) -> Report:
        """The board shows cards as they arrive, no more often than Discord's rate limits like."""
        game_id, loop, drawn = save.row.id, asyncio.get_running_loop(), time.monotonic()

        def watch(step: Progress | None) -> None:
            nonlocal drawn
            if step and step.names and time.monotonic() >= drawn + PROGRESS_SECONDS:
                self._advancing[game_id], drawn = step, time.monotonic()
                asyncio.run_coroutine_threadsafe(self.redraw(game_id, click), loop)

        return await self._workers.content(self._table.advance, save.row.name, watch)

    async def _notify(self, interaction: discord.Interaction | None, notices: Sequence[str]) -> None:
        for notice in notices:
            replies.log.info("%s", notice)
        if interaction and notices and not interaction.is_expired():
            await replies.whisper(interaction, Screen.note(" ".join(notices)))

    async def redraw(
        self, game_id: int, click: discord.Interaction | None = None, page: int = 0, *, public: bool = True
    ) -> Place | None:
        """Bring the board and the open hands up to date. Returns where the board is, if it can be reached."""
        quick, store = self._workers.quick, self._host.store
        async with self._turn(game_id):
            save, place = await quick(lambda: (self._host.load(game_id), store.places.of(game_id)))
            await self._redraw_hands(save, click, page)
            if not public and is_secret(save):
                return place
            screen = await quick(boards.public_board, self._table, save, page, self._advancing.get(game_id))
            if click and click.message and not click.message.flags.ephemeral:
                # An interaction's own token is outside the bot's rate limits.
                with suppress(discord.HTTPException):
                    await click.edit_original_response(**screen.for_edit())
                    if place is None or place.message == click.message.id:
                        return place
            return place and await self._edit(game_id, place, screen)

    async def _edit(self, game_id: int, place: Place, screen: Screen) -> Place | None:
        channel = self._client.get_partial_messageable(place.channel)
        try:
            try:
                await channel.get_partial_message(place.message).edit(**screen.for_edit())
            except discord.HTTPException as error:
                if error.code == _THREAD_IS_ARCHIVED:
                    await self._set_archived(place, False)
                    await channel.get_partial_message(place.message).edit(**screen.for_edit())
                elif error.code == _UNKNOWN_MESSAGE:
                    place = Place(
                        place.channel, (await channel.send(**screen.for_send())).id, place.own_thread
                    )
                    await self._workers.quick(self._host.store.places.set, game_id, place)
                else:
                    raise
        except (discord.NotFound, discord.Forbidden):
            return None  # the thread is deleted or locked; /resume makes another
        return place

    async def _set_archived(self, place: Place, archived: bool) -> None:
        if isinstance(thread := await self.channel(place.channel), discord.Thread):
            await thread.edit(archived=archived)

    async def archive(self, place: Place | None) -> None:
        if place and place.own_thread:
            with suppress(discord.NotFound, discord.Forbidden):
                await self._set_archived(place, True)

    async def retire(self, place: Place | None, reason: str) -> None:
        """Wipe the board of a game that has been deleted."""
        if place:
            board = self._client.get_partial_messageable(place.channel).get_partial_message(place.message)
            with suppress(discord.HTTPException):
                await board.edit(**Screen.note(reason).for_edit())
                await self.archive(place)

    async def open_hand(self, save: Save, seat: int, click: discord.Interaction) -> None:
        """Send a player's private screen, or adopt the one that they clicked."""
        assert click.message
        if click.message.flags.ephemeral:
            self._hands[save.row.id, seat] = _Hand(click, click.message.id)
            return
        async with self._turn(save.row.id):
            save = await self._workers.quick(self._host.load, save.row.id)
            screen = await self._workers.quick(boards.seat_board, self._table, save, seat)
            message = await click.followup.send(**screen.for_send(), ephemeral=True, wait=True)
            self._hands[save.row.id, seat] = _Hand(click, message.id, _standing(save, seat))

    async def _redraw_hands(self, save: Save, click: discord.Interaction | None, page: int) -> None:
        """Only those whose own decision has changed, so that no open menu closes under a player's thumb."""
        for seat in save.people:
            hand = self._hands.get((save.row.id, seat))
            if hand is None or (hand.shown == _standing(save, seat) and hand.interaction is not click):
                continue
            own_page = page if hand.interaction is click else 0
            screen = await self._workers.quick(boards.seat_board, self._table, save, seat, own_page)
            hand.shown, clicked = _standing(save, seat), hand.interaction.message
            with suppress(discord.HTTPException):  # dismissed, or too old
                if clicked and clicked.id == hand.message:
                    await hand.interaction.edit_original_response(**screen.for_edit())
                else:
                    await hand.interaction.followup.edit_message(hand.message, **screen.for_edit())

    def drop_lapsed_hands(self) -> None:
        self._hands = {key: hand for key, hand in self._hands.items() if not hand.interaction.is_expired()}


def _standing(save: Save, seat: int) -> tuple[int, bool]:
    return save.row.decisions[seat], seat in save.awaited
