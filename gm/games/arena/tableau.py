"""Arena as a browser draws it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from engine.arena import events as e
from engine.arena.campaign import legacy
from engine.arena.campaign.state import Stage
from engine.arena.cards.model import Card
from engine.arena.cards.wording import doctrine_text, sentence
from engine.arena.match.state import FORTRESS, FORTRESS_HP, fortress_defense, income, price_change
from engine.arena.view import HeldCard, View, forecast
from engine.game import Event
from gm.games.arena import dossier, journal
from gm.games.arena.beats import ArenaGround, Beat, beats, ground_of
from gm.games.arena.board import match_count
from gm.games.arena.card_text import repricing
from gm.games.arena.faces import emblem
from gm.games.arena.forecast import doubt_of, outcome_of
from gm.games.arena.pieces import ArenaPiece, awaited, spot_of, standing
from gm.games.arena.portraits import face_to_inspect
from gm.games.arena.reward_screens import doctrine_note, partners_note
from gm.games.arena.tells import tell_text
from gm.games.tableau import Tableau
from gm.portraits import CardFace


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaCamp:
    name: str
    theme: str
    emoji: str
    hp: int
    walls: tuple[tuple[int, int], ...]
    """The fortress's Defense and income at each HP, from 0 up."""
    pieces: tuple[ArenaPiece, ...]
    notes: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaHeld:
    face: CardFace
    obstacle: str
    """Why it cannot be played now. Empty if it can."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaTell:
    text: str
    sign: str
    force: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaForecast:
    text: str
    doubt: str
    """What it leaves out. Empty if it is certain."""
    attacks: tuple[tuple[str, str], ...]
    """Each attacker's spot and its first target's, in the order of attack."""
    health: dict[str, int]
    """What each spot would be left with."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaWay:
    line: str
    face: CardFace
    note: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaOffer:
    before: CardFace | None
    ways: tuple[ArenaWay, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaBout:
    won: bool
    words: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaLegacy:
    title: str
    tally: str
    honours: dict[str, str]
    opens: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaCrossroads:
    title: str
    text: tuple[str, ...]
    question: str


@dataclass(frozen=True, kw_only=True)
class ArenaTableau(Tableau):
    game: Literal["arena"] = "arena"
    stage: Stage
    match: str
    """Such as "3 of 10". Empty outside a campaign."""
    turn: int
    actor: str
    ground: ArenaGround
    mine: ArenaCamp
    theirs: ArenaCamp
    tell: ArenaTell | None
    forecast: ArenaForecast | None
    mana: int
    hand: tuple[ArenaHeld, ...]
    deck: tuple[CardFace, ...]
    doctrines: tuple[str, ...]
    may_redeal: bool
    dossier: dict[str, str]
    seen: tuple[CardFace, ...]
    """The rival's cards that have been played."""
    offers: tuple[ArenaOffer, ...]
    crossroads: ArenaCrossroads | None
    bouts: tuple[ArenaBout, ...]
    legacy: ArenaLegacy | None
    beats: tuple[Beat, ...]


TABLEAU = ArenaTableau


def tableau(view: View, events: Sequence[Event]) -> ArenaTableau:
    me, foe, scene = view.me, 1 - view.me, view.tale.crossroads
    return ArenaTableau(
        stage=view.stage,
        match=match_count(view) if view.ladder else "",
        turn=view.field.turn,
        actor="" if view.actor is None else view.names[view.actor],
        ground=ground_of(view.field.terrain),
        mine=_camp(view, me),
        theirs=_camp(view, foe),
        tell=_tell(view),
        forecast=_forecast(view) if view.stage == "action" and view.field.pieces() else None,
        mana=view.mana,
        hand=tuple(_held(view, held) for held in view.hand),
        deck=tuple(_own(view, card) for card in view.deck),
        doctrines=tuple(map(doctrine_text, view.doctrines)),
        may_redeal=view.may_redeal,
        dossier=dossier.facts(view) if view.names[foe] else {},
        seen=tuple(
            face_to_inspect(card, view.themes[foe], mine=False) for card in view.field.sides[foe].deck
        ),
        offers=tuple(_offers(view)),
        crossroads=ArenaCrossroads(title=scene.title, text=scene.text, question=scene.question)
        if scene
        else None,
        bouts=tuple(
            ArenaBout(won=record.winner == me, words=journal.entry(record)) for record in view.records
        ),
        legacy=_legacy(view) if view.tale.title else None,
        beats=tuple(beats(view, events)),
    )


def _own(view: View, card: Card) -> CardFace:
    return face_to_inspect(card, view.themes[view.me])


def _camp(view: View, seat: int) -> ArenaCamp:
    side, extra = view.field.sides[seat], view.field.terrain.bonus("mana", None)
    return ArenaCamp(
        name=view.names[seat],
        theme=view.themes[seat],
        emoji=emblem(view, seat),
        hp=side.fortress,
        walls=tuple((fortress_defense(hp), income(hp) + extra) for hp in range(FORTRESS_HP + 1)),
        pieces=(
            *(standing(view, piece) for piece in side.buildings),
            *(standing(view, piece) for piece in side.units),
            *(awaited(view, seat, number, pending) for number, pending in enumerate(side.pending)),
        ),
        notes=tuple(f"Next {repricing(each.match, price_change(each))}." for each in side.discounts),
    )


def _held(view: View, held: HeldCard) -> ArenaHeld:
    if view.actor != view.seat:
        obstacle = "It is not your turn."
    elif held.cost > view.mana:
        obstacle = f"It costs {held.cost} mana, and you have {view.mana}."
    else:
        obstacle = sentence(held.obstacle) if held.obstacle else ""
    return ArenaHeld(face=replace(_own(view, held.card), cost=str(held.cost)), obstacle=obstacle)


def _tell(view: View) -> ArenaTell | None:
    if (text := tell_text(view)) and (tell := view.field.sides[1 - view.me].tell):
        return ArenaTell(text=text, sign=tell.sign, force=tell.force)
    if view.stage == "action" and view.field.sight and not view.field.duel:
        return ArenaTell(
            text=f"No tell: {view.names[1]} will see your cards, and then choose.", sign="sight", force=""
        )
    return None


def _forecast(view: View) -> ArenaForecast:
    after, events = forecast(view)
    doubt, attacks = doubt_of(view, events), dict[str, str]()
    for event in events:
        if isinstance(event, e.Hit) and event.cause == "attack":
            attacks.setdefault(spot_of(event.source, view.me), spot_of(event.target, view.me))
    health = {
        spot_of(piece.who, view.me): left.health if (left := after.piece(piece.id)) else 0
        for piece in view.field.pieces()
    }
    health |= {
        spot_of(e.Who("", seat, FORTRESS), view.me): side.fortress for seat, side in enumerate(after.sides)
    }

    text = outcome_of(
        view.field, after, events, view.me, is_certain=not doubt, called=lambda piece: piece.name
    )
    return ArenaForecast(
        text=text[0].upper() + text[1:], doubt=doubt, attacks=tuple(attacks.items()), health=health
    )


def _offers(view: View) -> Iterator[ArenaOffer]:
    for place, card in enumerate(view.offers):
        line, notes = f"{view.stage} {place + 1}", list[str]()
        if view.stage == "choose":
            notes = [f"A trophy from {view.names[1]}."] * (place == 1) + [partners_note(card, view)]
        forks = (
            ArenaWay(line=f"{line} b", face=_own(view, fork.card), note=doctrine_note(fork, view))
            for fork in view.forks[place : place + 1]
        )
        yield ArenaOffer(
            before=_own(view, view.upgradable[place]) if view.upgradable else None,
            ways=(ArenaWay(line=line, face=_own(view, card), note=" ".join(notes).strip()), *forks),
        )


def _legacy(view: View) -> ArenaLegacy:
    honours = journal.honours(view) | ({"Most played": f"{view.favourite}."} if view.favourite else {})
    opens = view.opens if legacy.opens_next_ladder(view.records, view.tale.length) else None
    return ArenaLegacy(title=view.tale.title, tally=journal.tally(view), honours=honours, opens=opens)
