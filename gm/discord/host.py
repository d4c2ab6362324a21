"""What members ask of their games, put to the table. All of it blocks, so it runs on worker threads."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from engine.game import CONCEDE, Move
from gm.content.themes import check_theme
from gm.discord import boards
from gm.discord.config import read_config
from gm.discord.controls import Ticket, key, offered
from gm.discord.servers import Servers, Visitor
from gm.errors import BadInput, Stale
from gm.files.parsing import parse
from gm.files.reading import decode
from gm.games import kit_for
from gm.games.kit import Setup
from gm.session.storyteller import Storyteller
from gm.settings import Settings
from gm.store.places import Place
from gm.table import archive
from gm.table.save import Report, Save
from gm.table.table import Table
from gm.text import clean


class Host:
    def __init__(self, settings: Settings) -> None:
        self.config = config = read_config(settings)
        self.table: Table = Table(
            settings,
            caps=config.caps,
            policy=lambda guild: self.servers.policy(guild),
            idle_limit=config.idle_minutes * 60,
        )
        self.store = self.table.store
        self.servers: Servers = Servers(self.store, config)

    def enrol(self, visitor: Visitor, theme: str | None = None) -> str:
        """Check that a member may enter one more game, and return the theme as it will be used."""
        self.servers.check_channel(visitor)
        self.servers.check_room(visitor)
        self.servers.check_words(visitor.guild, theme or "")
        self.store.users.set_name(visitor.member, clean(visitor.name.replace("`", "'"), 32))
        return "" if theme is None else check_theme(theme.replace("`", "'"))

    def start(self, visitor: Visitor, game: str, setup: Setup, *, ranked: bool) -> Report:
        """A game against bots: the campaign, unless a level was chosen."""
        themes = tuple(filter(None, [self.enrol(visitor, next(iter(setup.themes), None))]))
        campaign = setup.campaign or (None if setup.level else kit_for(game).default_campaign)
        setup = replace(setup, themes=themes, campaign=campaign)
        return self.create(visitor.guild, game, setup, [visitor.member], ranked=ranked)

    def create(self, guild: str, game: str, setup: Setup, members: Sequence[str], *, ranked: bool) -> Report:
        setup = replace(setup, people=tuple(boards.name_of(self.table, member) for member in members))
        name = self._free_name(kit_for(game).name)
        return self.table.create(name, game, setup, members, guild=guild, ranked=ranked)

    def _free_name(self, game: str) -> str:
        while self.store.games.exists(name := f"{game}-{secrets.token_hex(3)}"):
            pass
        return name

    def restore(self, visitor: Visitor, file: bytes) -> Report:
        self.enrol(visitor)
        data = parse(decode(file, "That file"), "That file", archive.MAX_BYTES)
        name, member, guild = self._free_name("import"), visitor.member, visitor.guild
        save = archive.restore(self.table, data, "That file", name, member=member, guild=guild)
        try:
            self.servers.check_words(guild, save.kit.story.scene(save.view(None)).theme)
        except BadInput:
            self.store.games.delete(save.row.id)
            raise
        return Report(save)

    def load(self, game_id: int) -> Save:
        if (name := self.store.games.name_of(game_id)) is None:
            raise BadInput("This game no longer exists. /play starts another.")
        return self.table.load(name)

    def find(self, visitor: Visitor, name: str | None, channel: int | None = None) -> Save:
        """The member's game of that name; without one, the game of this thread, or else the latest."""
        return self.table.load(self._name_of_game(visitor, name, channel))

    def _name_of_game(self, visitor: Visitor, name: str | None, channel: int | None = None) -> str:
        names = [game.name for game in self.store.community.games_of(visitor.member, visitor.guild)]
        if name is not None and name not in names:
            raise BadInput(f"You have no game called “{clean(name, 60)}” here. /games lists yours.")
        if not names:
            raise BadInput("You have no game here yet. /play starts one.")
        here = self.store.places.game_in(channel) if channel else None
        return name or (here if here in names else None) or names[0]

    def delete(self, visitor: Visitor, name: str) -> Place | None:
        """It opens no snapshot, so that a damaged game can be deleted too."""
        row = self.store.games.get(self._name_of_game(visitor, name))
        if {seat.member for seat in row.seats} - {visitor.member, None}:
            raise BadInput("A game between people is not yours alone to delete. /concede leaves it.")
        return self._remove(row.id)

    def end(self, guild: str, name: str) -> Place | None:
        """Delete any running game of a server, for its administrators."""
        if name not in (game.name for game in self.store.community.running_in(guild, name, 25)):
            raise BadInput(f"No game called “{clean(name, 60)}” is running on this server.")
        return self._remove(self.store.games.id_of(name))

    def _remove(self, game_id: int) -> Place | None:
        place = self.store.places.of(game_id)
        self.store.games.delete(game_id)
        return place

    def seat_of(self, visitor: Visitor, save: Save) -> int:
        for seat in *save.awaited, *save.people:
            if save.row.seats[seat].member == visitor.member:
                return seat
        raise BadInput("You are not playing in this game. /play starts one of your own.")

    def honour(self, visitor: Visitor, ticket: Ticket) -> tuple[Save, int]:
        """The game and seat that a click acts on, if they are this member's."""
        self.servers.admit(visitor)
        save = self.load(ticket.subject)
        own = self.seat_of(visitor, save)
        if ticket.action == "open":
            return save, own
        if ticket.seat not in save.people or save.row.seats[ticket.seat].member != visitor.member:
            raise BadInput("Those controls are another player's: it is not your turn.")
        return save, ticket.seat

    def act(self, save: Save, ticket: Ticket, line: str = "") -> Report:
        """Make the move of a click or a typed line. Of two for one decision, the second raises `Stale`."""
        name, seat = save.row.name, ticket.seat
        if ticket.decision != save.row.decisions[seat]:
            raise Stale
        if ticket.action == "undo":
            return self.table.undo(name, seat, ticket.decision)
        moves: list[Move] = [CONCEDE]
        if ticket.action == "typed":
            self.servers.check_words(save.row.guild, line)
            moves = save.kit.input.parse(save.view(seat), clean(line.replace("`", "'")))
        elif ticket.action != "concede":
            moves = [move for move in offered(save, seat) if key(move) == ticket.detail][:1]
        if not moves:
            raise Stale
        return self.table.play(name, seat, moves, ticket.decision)

    def has_story(self, report: Report) -> bool:
        return bool(report.save.kit.story.moments(report.events(None), report.save.view(None)))

    def narrate(self, report: Report) -> list[str]:
        """Keep the story of these events with the game, and return the model's notices."""
        save = report.save
        content = self.table.content_for(save.row)
        if story := Storyteller(content, save).narrate(report.events(None)):
            boards.keep_story(self.table, save, story.whole())
        return content.notices()

    def forget(self, member: str, now: float) -> list[Place]:
        """Delete a member's data, and return where the boards of their games were."""
        if name := self.store.community.shared_game_of(member):
            raise BadInput(f"Others are still playing “{name}” with you. Finish or /concede it first.")
        return self.store.community.forget(member, now)
