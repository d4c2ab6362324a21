"""A turn as something to watch: the board after each card and each blow."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine.arena import events as e
from engine.arena.cards.vocabulary import STATS
from engine.arena.match.state import FORTRESS
from engine.arena.view import View
from engine.game import Event
from gm.games.arena.board import fortress_meter, piece_grid, turn_title
from gm.games.arena.ceremonies import ASK_WHY
from gm.games.arena.faces import face
from gm.games.arena.log import DEPARTURES, Teller
from gm.games.arena.recap import recap
from gm.games.blocks import Block, Frame, Inline, Paragraph, Show, Style, bold, heading, icon, spans

_CARD_BEATS, _FIRST_SIGHT_BEATS, _KILL_BEATS, _LAST_BLOW_BEATS = 2, 4, 1.5, 4
_HEALTH = STATS.index("health")


def show(before: View, events: Sequence[Event], after: View) -> Show | None:
    if not any(isinstance(event, e.BattleBegan) for event in events):
        return None
    teller = Teller.before(events, after)
    is_lost = any(isinstance(event, e.MatchEnded) and event.winner == 1 - before.me for event in events)
    afterword = "why" if is_lost and not before.field.duel else ""
    told = tuple(block for block in recap(events, teller) if not (afterword and block == ASK_WHY))
    return Show(tuple(_frames(before, events, teller)), told, afterword)


@dataclass(slots=True)
class _Piece:
    who: e.Who
    stats: list[int]
    """A building has only its Health."""
    emoji: str
    fate: str = ""

    def set_health(self, health: int) -> None:
        self.stats[_HEALTH if len(self.stats) > 1 else 0] = health


class _Field:
    """The field, as far as the events tell of it. What has left stays in its place until the battle ends."""

    def __init__(self, view: View) -> None:
        field = view.field
        self.view, self.turn, self.hp = view, field.turn, [side.fortress for side in field.sides]
        self.pieces = {b.id: _Piece(b.who, [b.health], face(b)) for b in field.buildings()}
        self.pieces |= {
            unit.id: _Piece(unit.who, list(field.stats_of(unit)), face(unit)) for unit in field.units()
        }

    def follow(self, event: Event) -> None:
        match event:
            case e.Arrived(pieces, _, stats):
                self.pieces |= {who.id: _Piece(who, list(stats), event.emoji or "✨") for who in pieces}
            case e.Hit(target=target, left=health) | e.Healed(target=target, health=health):
                if target.id == FORTRESS:
                    self.hp[target.seat or 0] = health
                elif piece := self.pieces.get(target.id):
                    piece.set_health(health)
                    piece.fate = "" if health else "destroyed"
            case e.StatChanged(_, target, stat, _, value) if target.id in self.pieces:
                self.pieces[target.id].stats[STATS.index(stat)] = value
            case e.Befell(target=target) if target.id in self.pieces:
                self._befall(self.pieces[target.id], event)
            case e.Expired(building) if building.id in self.pieces:
                self.pieces[building.id].fate = "gone"
            case e.BattleEnded():
                self.pieces = {id: piece for id, piece in self.pieces.items() if not piece.fate}
                self.turn += 1

    def _befall(self, piece: _Piece, event: e.Befell) -> None:
        if event.fate == "promoted":
            piece.who, piece.stats = replace(piece.who, name=event.detail), list(event.stats)
        elif event.fate == "stolen":
            who = e.Who(piece.who.name, 1 - (piece.who.seat or 0), event.detail)
            self.pieces[who.id] = _Piece(who, piece.stats.copy(), piece.emoji)
        if event.fate in DEPARTURES:
            piece.fate = event.fate

    def blocks(self, event: Event) -> list[Block]:
        view = self.view
        shown: list[Block] = [heading(turn_title(self.turn, view.field))]
        for seat in 1 - view.me, view.me:
            extra, mine = view.field.terrain.bonus("mana", None), seat == view.me
            meter = fortress_meter(view.names[seat], self.hp[seat], extra, mine=mine)
            if isinstance(event, e.Hit) and (event.target.id, event.target.seat) == (FORTRESS, seat):
                meter = replace(meter, label=bold(f"{view.names[seat]} −{event.damage}", "alert"))
            own = (piece for piece in self.pieces.values() if piece.who.seat == seat)
            shown += [meter, piece_grid(_row(piece, "green" if mine else "red", event) for piece in own)]
        return shown


def _row(piece: _Piece, colour: Style, event: Event) -> tuple[Inline, ...]:
    who, note = piece.who, spans(piece.fate, "dim")
    name = spans(who.name, "dim" if piece.fate else colour)
    if isinstance(event, e.Hit) and event.target.id == who.id:
        name, note = bold(who.name, "alert"), bold(f"−{event.damage} {piece.fate}".rstrip(), "yellow")
    elif isinstance(event, e.Hit) and event.source.id == who.id:
        name, note = bold(who.name, colour), bold(f"→ {event.target.name}")
    figures = "/".join(map(str, piece.stats)) + " HP" * (len(piece.stats) == 1)
    return spans(who.id, "dim"), (icon(piece.emoji), name), spans(figures, "dim" if piece.fate else ""), note


def _beats(event: Event) -> float:
    if isinstance(event, e.CardPlayed):
        return _FIRST_SIGHT_BEATS if event.first else _CARD_BEATS
    if isinstance(event, e.PhaseBegan):
        return 2 * _FIRST_SIGHT_BEATS
    if isinstance(event, e.Hit) and not event.left:
        return _LAST_BLOW_BEATS if event.target.id == FORTRESS else _KILL_BEATS
    return 1


def _frames(view: View, events: Sequence[Event], teller: Teller) -> Iterator[Frame]:
    """From the end of the reader's own phase. A frame waits for the silent events that belong to it."""
    field, has_begun = _Field(view), False
    waiting: tuple[Event, list[Block]] | None = None
    for event, lines in teller.each(events):
        if waiting and (lines or isinstance(event, e.PhaseEnded)):
            yield Frame((*field.blocks(waiting[0]), heading(""), *waiting[1]), _beats(waiting[0]))
            waiting = None
        if isinstance(event, e.MatchEnded):
            return
        field.follow(event)
        has_begun = has_begun or isinstance(event, e.PhaseEnded)
        told: list[Block] = [line for line in lines if isinstance(line, Paragraph)]
        if has_begun and told and not isinstance(event, e.BattleEnded):
            waiting = event, told
    if waiting:
        yield Frame((*field.blocks(waiting[0]), heading(""), *waiting[1]), _beats(waiting[0]))
