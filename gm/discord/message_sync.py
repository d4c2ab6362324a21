"""Keeping each game's messages in step with the database."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from weakref import WeakValueDictionary

import discord

from gm.discord import boards, replies
from gm.discord.access import DISCORD
from gm.discord.controls import is_secret
from gm.discord.markup import label
from gm.discord.screen import Screen
from gm.discord.workers import Workers
from gm.service import GameService, Place, Update, User
from gm.text import listing

PROGRESS_SECONDS = 2.5
_THREAD_IS_ARCHIVED = 50083
_UNKNOWN_MESSAGE = 10008


@dataclass(slots=True)
class _Hand:
    """A player's private screen, which Discord lets the bot edit for a quarter of an hour."""

    user: User
    interaction: discord.Interaction
    message: int
    shown: tuple[str, bool] | None = None


class MessageSync:
    def __init__(self, client: discord.Client, service: GameService, workers: Workers) -> None:
        self._client, self._service, self._workers = client, service, workers
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        # Only a courtesy: without an entry, a player presses Refresh.
        self._hands: dict[tuple[int, int], _Hand] = {}

    def _turn(self, game_id: int) -> asyncio.Lock:
        """Each edit draws the latest state under this lock, so an older board never lands on a newer."""
        return self._locks.setdefault(game_id, asyncio.Lock())

    async def channel(self, id: int) -> discord.abc.Messageable:
        channel = self._client.get_channel(id) or await self._client.fetch_channel(id)
        assert isinstance(channel, discord.abc.Messageable)
        return channel

    def _screen(self, update: Update, page: int = 0) -> Screen:
        return boards.board(update, self._service.art.board(update), page)

    async def post(self, game: Update, channel: discord.abc.Messageable) -> str:
        """Give a game a new board, in a thread of its own where there can be one. Returns its link."""
        quick, service = self._workers.quick, self._service
        names = {person.user: person.name for person in game.people}
        if isinstance(channel, discord.Thread) and isinstance(channel.parent, discord.TextChannel):
            channel = channel.parent
        thread = None
        if isinstance(channel, discord.TextChannel):
            title = label(f"{game.title}: {listing(sorted(names.values()))}", 100)
            channel = thread = await channel.create_thread(name=title, type=discord.ChannelType.public_thread)
        message = await channel.send(
            **(await quick(lambda: self._screen(service.public(game.save)))).for_send()
        )
        place = Place(message.channel.id, message.id, thread is not None)
        await quick(service.places.set, game.game_id, place)
        for user in names:
            if thread and (member := await quick(service.handle_of, user, DISCORD)):
                with suppress(discord.HTTPException):  # they may have left the server
                    await thread.add_user(discord.Object(member))
        return replies.link(game.community, place.channel, place.message)

    async def resume(self, game: Update, channel: discord.abc.Messageable) -> str:
        place = await self.redraw(game)
        return (
            replies.link(game.community, place.channel, place.message)
            if place
            else await self.post(game, channel)
        )

    async def follow(
        self, first: Update, click: discord.Interaction | None = None, *, public: bool = True
    ) -> None:
        """Show a move at once, then the content that it waits for, then its story."""
        slow, update, notices = self._workers.slow, first, list(first.notices)
        await self.redraw(update, click, public=public)
        steps = _worth_drawing(self._service.until_ready(update))
        while update.waiting:
            update = await slow(next, steps)
            notices += update.notices
            await self.redraw(update, click)
        await self._notify(click, notices)
        if (story := update.story) and story.revision >= first.revision + (first.whole and story.finished):
            if not story.finished:
                *_, story = story, *await slow(list, self._service.story_of(update))
                await self.redraw(update, click)
            await self._notify(click, story.notices)
        await self.archive_if_over(update)

    async def _notify(self, interaction: discord.Interaction | None, notices: Sequence[str]) -> None:
        for notice in notices:
            replies.log.info("%s", notice)
        if interaction and notices and not interaction.is_expired():
            await replies.whisper(interaction, Screen.note(" ".join(notices)))

    async def redraw(
        self, game: Update, click: discord.Interaction | None = None, page: int = 0, *, public: bool = True
    ) -> Place | None:
        """Bring the board and the open hands up to date. Returns where the board is, if it can be reached."""
        quick, service, game_id = self._workers.quick, self._service, game.game_id
        async with self._turn(game_id):
            latest, place = await quick(lambda: (service.public(game.save), service.places.of(game_id)))
            await self._redraw_hands(latest, click, page)
            if not public and is_secret(latest):
                return place
            screen = await quick(self._screen, latest, page)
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
                    await self._workers.quick(self._service.places.set, game_id, place)
                else:
                    raise
        except (discord.NotFound, discord.Forbidden):
            return None  # the thread is deleted or locked; /resume makes another
        return place

    async def _set_archived(self, place: Place, archived: bool) -> None:
        if isinstance(thread := await self.channel(place.channel), discord.Thread):
            await thread.edit(archived=archived)

    async def archive_if_over(self, game: Update) -> None:
        if game.over:
            await self._archive(await self._workers.quick(self._service.places.of, game.game_id))

    async def _archive(self, place: Place | None) -> None:
        if place and place.own_thread:
            with suppress(discord.NotFound, discord.Forbidden):
                await self._set_archived(place, True)

    async def retire(self, place: Place | None, reason: str) -> None:
        """Wipe the board of a game that has been deleted."""
        if place:
            board = self._client.get_partial_messageable(place.channel).get_partial_message(place.message)
            with suppress(discord.HTTPException):
                await board.edit(**Screen.note(reason).for_edit())
                await self._archive(place)

    async def open_hand(self, user: User, game: Update, click: discord.Interaction) -> None:
        """Where hands are secret, send a player's private screen, or adopt the one that they clicked."""
        if not (is_secret(game) and click.message) or (seat := game.seat) is None:
            return
        if click.message.flags.ephemeral:
            self._hands[game.game_id, seat] = _Hand(user, click, click.message.id)
            return
        async with self._turn(game.game_id):
            latest = await self._workers.quick(self._service.current, user, game.save, seat=seat)
            screen = await self._workers.quick(self._screen, latest)
            message = await click.followup.send(**screen.for_send(), ephemeral=True, wait=True)
            self._hands[game.game_id, seat] = _Hand(user, click, message.id, _standing(latest, seat))

    async def _redraw_hands(self, game: Update, click: discord.Interaction | None, page: int) -> None:
        """Only those whose own decision has changed, so that no open menu closes under a player's thumb."""
        for seat in (person.seat for person in game.people):
            hand = self._hands.get((game.game_id, seat))
            if hand is None or (hand.shown == _standing(game, seat) and hand.interaction is not click):
                continue
            own = await self._workers.quick(self._service.current, hand.user, game.save, seat=seat)
            screen = await self._workers.quick(self._screen, own, page if hand.interaction is click else 0)
            hand.shown, clicked = _standing(own, seat), hand.interaction.message
            with suppress(discord.HTTPException):  # dismissed, or too old
                if clicked and clicked.id == hand.message:
                    await hand.interaction.edit_original_response(**screen.for_edit())
                else:
                    await hand.interaction.followup.edit_message(hand.message, **screen.for_edit())

    def drop_lapsed_hands(self) -> None:
        self._hands = {key: hand for key, hand in self._hands.items() if not hand.interaction.is_expired()}


def _standing(game: Update, seat: int) -> tuple[str, bool]:
    return game.phase, seat in game.awaited


def _worth_drawing(updates: Iterator[Update]) -> Iterator[Update]:
    """Cards are shown as they arrive, but no more often than Discord's rate limits like."""
    drawn = time.monotonic()
    for update in updates:
        if update.notices or not update.waiting or time.monotonic() >= drawn + PROGRESS_SECONDS:
            yield update
            drawn = time.monotonic()
