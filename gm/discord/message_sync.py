"""Keeping each game's messages in step with the database."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress

import discord
from cachetools import LRUCache

from gm.discord import boards, channels, replies
from gm.discord.editor import Editor
from gm.discord.hands import Hands
from gm.discord.markup import escape
from gm.discord.notices import Notices
from gm.discord.screen import Screen
from gm.discord.workers import Workers
from gm.service import GameService, Place, Update

PROGRESS_SECONDS = 2.5
_THREAD_IS_ARCHIVED = 50083
_UNKNOWN_MESSAGE = 10008


class MessageSync:
    def __init__(
        self,
        client: discord.Client,
        service: GameService,
        workers: Workers,
        notices: Notices,
        *,
        has_browser: bool,
    ) -> None:
        self._client, self._service, self._workers, self._notices = client, service, workers, notices
        self._has_browser, self._editor = has_browser, Editor()
        self._followed = LRUCache[int, int](10_000)
        """Each game's latest revision that has been drawn, or is about to be."""
        self.hands = Hands(service, workers, self._editor, self._screen)

    def _screen(self, update: Update, page: str = "") -> Screen:
        return boards.board(update, self._service.art.board(update), page, has_browser=self._has_browser)

    async def post(self, game: Update, channel: discord.abc.Messageable) -> str:
        """Give a game a new board, in a thread of its own where there can be one. Returns its link."""
        quick, service = self._workers.quick, self._service
        thread = (
            await channels.new_thread(channel, game) if isinstance(channel, discord.TextChannel) else None
        )
        screen = await quick(lambda: self._screen(service.public(game.save)))
        message = await self._editor.send((thread or channel).send, screen)
        place = Place(channels.id_of(thread or channel), message, thread is not None)
        await quick(service.places.set, game.game_id, place)
        for user in {person.user for person in game.people}:
            # Being added to a thread is a ping.
            if thread and (member := await self._notices.handle_if_opted_in(user)):
                with suppress(discord.HTTPException):  # they may have left the server
                    await thread.add_user(discord.Object(member))
        link = replies.link(game.community, place.channel, place.message)
        await self._notices.log(
            game.community, f"A game of {escape(game.title)} has begun: {escape(game.save)}, {link}"
        )
        return link

    async def resume(self, game: Update, channel: discord.abc.Messageable) -> str:
        if old := await self._workers.quick(self._service.places.of, game.game_id):
            self._editor.forget(old.message)
            if place := await self._redraw_board(game, None, ""):
                return replies.link(game.community, place.channel, place.message)
        return await self.post(game, channel)

    def is_behind(self, game_id: int, revision: int) -> bool:
        """True after a move that was made elsewhere, such as in a browser."""
        return self._followed.get(game_id, -1) < revision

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
        await self._notify(update, click, notices)
        if (story := update.story) and story.revision >= first.revision + (first.whole and story.finished):
            if not story.finished:
                *_, story = story, *await slow(list, self._service.story_of(update))
                await self.redraw(update, click)
            await self._notify(update, click, story.notices)

    async def _notify(
        self, game: Update, interaction: discord.Interaction | None, notices: Sequence[str]
    ) -> None:
        if not notices:
            return
        replies.log.info("%s", words := " ".join(notices))
        if interaction and not interaction.is_expired():
            await replies.whisper(interaction, Screen.note(words))
        await self._notices.log(game.community, Screen.note(f"{game.save}: {words}").content)

    async def redraw(
        self, game: Update, click: discord.Interaction | None = None, page: str = "", *, public: bool = True
    ) -> None:
        """The board and the open hands, side by side, so that no hand waits for the board's rate limit."""
        self._followed[game.game_id] = max(game.revision, self._followed.get(game.game_id, 0))
        if not boards.is_secret(game):
            await self._redraw_board(game, click, page)
        elif public:
            await asyncio.gather(
                self.hands.redraw(game, click, page, everyones=True), self._redraw_board(game, click, "")
            )
        else:
            await self.hands.redraw(game, click, page, everyones=False)

    async def _redraw_board(self, game: Update, click: discord.Interaction | None, page: str) -> Place | None:
        """Returns where it is, if it can be reached."""
        service = self._service

        def latest() -> tuple[bool, Screen, Place | None]:
            update = service.public(game.save)
            return update.over, self._screen(update, page), service.places.of(game.game_id)

        async with self._editor.turn(game.game_id):
            is_over, screen, place = await self._workers.quick(latest)
            clicked = click.message if click and click.message and not click.message.flags.ephemeral else None
            if click and clicked:
                # An interaction's own token is outside the bot's rate limits.
                with suppress(discord.HTTPException):
                    await self._editor.edit(clicked.id, click.edit_original_response, screen, is_clicked=True)
            place = place and await self._edit(game.game_id, place, screen)
        if place and is_over:
            await channels.wind_down(self._client, place)
        return place

    async def _edit(self, game_id: int, place: Place, screen: Screen) -> Place | None:
        channel = self._client.get_partial_messageable(place.channel)
        edit = channel.get_partial_message(place.message).edit
        try:
            await self._reopening(
                place, lambda: self._editor.edit(place.message, edit, screen, is_clicked=False)
            )
        except discord.Forbidden:
            return None
        except discord.NotFound as error:
            if error.code != _UNKNOWN_MESSAGE:
                return None  # the thread is deleted; /resume makes another
            moved = Place(place.channel, await self._editor.send(channel.send, screen), place.own_thread)
            await self._workers.quick(self._service.places.set, game_id, moved)
            return moved
        return place

    async def _reopening(self, place: Place, edit: Callable[[], Awaitable[object]]) -> None:
        """An archived thread takes no edit."""
        try:
            await edit()
        except discord.HTTPException as error:
            if error.code != _THREAD_IS_ARCHIVED:
                raise
            await channels.reopen(self._client, place.channel)
            await edit()

    async def retire(self, place: Place | None, reason: str) -> None:
        """Wipe the board of a game that has been deleted."""
        if place:
            board = self._client.get_partial_messageable(place.channel).get_partial_message(place.message)
            with suppress(discord.HTTPException):
                await self._reopening(place, lambda: board.edit(**Screen.note(reason).for_edit()))
            with suppress(discord.HTTPException):
                await channels.close(self._client, place)


def _worth_drawing(updates: Iterator[Update]) -> Iterator[Update]:
    """Cards are shown as they arrive, but no more often than Discord's rate limits like."""
    drawn = time.monotonic()
    for update in updates:
        if update.notices or not update.waiting or time.monotonic() >= drawn + PROGRESS_SECONDS:
            yield update
            drawn = time.monotonic()
