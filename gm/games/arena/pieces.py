"""What stands on the field, as a browser and a picture draw it."""

from dataclasses import dataclass, replace

from engine.arena.cards.model import Pending
from engine.arena.cards.wording import as_theirs
from engine.arena.events import Who
from engine.arena.match.pieces import Building, Piece, Unit
from engine.arena.match.state import FORTRESS
from engine.arena.view import View
from gm.games.arena.card_text import building_text, glossary, kin_text, pending_text, unit_text
from gm.games.arena.portraits import FIGURES, of_piece
from gm.portraits import CardFace, portrait


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaPiece:
    spot: str
    """As a `Choice` names it."""
    mine: bool
    face: CardFace
    printed: tuple[int, ...] = ()
    """The figures that it would have unharmed and unchanged."""
    states: tuple[str, ...] = ()
    """Its keywords and ailments, by their ids."""
    aimed_at: str = ""
    due: int | None = None
    """The turn, for what is yet to arrive."""


def spot_of(who: Who, me: int) -> str:
    """Empty for a spell or the terrain."""
    if who.id == FORTRESS:
        return f"fortress:{'mine' if who.seat == me else 'theirs'}"
    return who.id and f"piece:{who.id}"


def piece_face(view: View, piece: Piece) -> CardFace:
    """With its figures and rules as they are now."""
    face = _unit_face(view, piece) if isinstance(piece, Unit) else _building_face(view, piece)
    return replace(face, rules=_worded(face.rules, piece.seat == view.me))


def standing(view: View, piece: Piece) -> ArenaPiece:
    face = piece_face(view, piece)
    states: list[str] = [ability.id for ability in piece.abilities if not ability.effect]
    states += ["trigger"] * any(ability.effect and ability.id != "on_summon" for ability in piece.abilities)
    printed: tuple[int, ...] = ()
    if isinstance(piece, Unit):
        body = piece.creature
        printed = body.attack, body.defense, piece.max_health, body.speed
        states[:0] = (
            ["stunned"] * piece.stunned + ["poisoned"] * bool(piece.poison) + ["gear"] * bool(piece.gear)
        )
    return ArenaPiece(
        spot=spot_of(piece.who, view.me),
        mine=piece.seat == view.me,
        face=replace(face, notes=tuple(glossary(face.rules))),
        printed=printed,
        states=tuple(dict.fromkeys(states)),
        aimed_at=f"piece:{piece.mark}" if piece.mark and "aimed" in piece.has else "",
    )


def _unit_face(view: View, unit: Unit) -> CardFace:
    return CardFace(
        portrait=of_piece(view, unit.seat, unit),
        shape="unit",
        element=unit.creature.damage_type,
        cost="",
        kind=kin_text(unit.creature).capitalize(),
        figures=tuple(zip(FIGURES, view.field.stats_of(unit), strict=True)),
        rules=unit_text(unit),
    )


def _building_face(view: View, building: Building) -> CardFace:
    return CardFace(
        portrait=of_piece(view, building.seat, building),
        shape="building",
        element="",
        cost="",
        kind="Building",
        figures=(("HP", building.health),),
        rules=building_text(building),
    )


def awaited(view: View, seat: int, number: int, pending: Pending) -> ArenaPiece:
    face = CardFace(
        portrait=of_piece(view, seat, pending),
        shape="spell",
        element="",
        cost="",
        kind=f"Due on turn {pending.due}",
        rules=_worded(pending_text(pending), seat == view.me),
    )
    return ArenaPiece(spot=f"pending:{seat}-{number}", mine=seat == view.me, face=face, due=pending.due)


def arriving(view: View, who: Who, stats: tuple[int, ...], emoji: str) -> ArenaPiece:
    """As it was when it came. It may be gone from the view, and then its event is all there is to go by."""
    figures = tuple(zip(FIGURES if len(stats) > 1 else ("HP",), stats, strict=False))
    if (piece := view.field.piece(who.id)) and piece.name == who.name:
        now = standing(view, piece)
        return replace(now, face=replace(now.face, figures=figures), aimed_at="")
    art = portrait(
        who.name, emoji or "✨", "unit" if len(stats) > 1 else "building", view.themes[who.seat or 0]
    )
    face = CardFace(
        portrait=art,
        shape="unit" if len(stats) > 1 else "building",
        element="",
        cost="",
        kind="",
        figures=figures,
    )
    return ArenaPiece(spot=spot_of(who, view.me), mine=who.seat == view.me, face=face, printed=stats)


def _worded(rules: str, mine: bool) -> str:
    return rules if mine else as_theirs(rules)
