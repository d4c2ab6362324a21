"""Daybreak as a browser draws it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from engine.daybreak.cards import Card
from engine.daybreak.collection import STYLES, Collection, Style, most_copies
from engine.daybreak.legality import attack_move, block_move
from engine.daybreak.preparation import why_not_ready
from engine.daybreak.rules import AGE_NAMES, AGE_WORDS, AGES, DUSK
from engine.daybreak.state import Creature, Phase
from engine.daybreak.view import View
from engine.game import Event, Move, write_move
from gm.games.daybreak import forecast, words
from gm.games.daybreak.beats import Beat, beats
from gm.games.daybreak.card_text import STYLE_NAMES, STYLE_PLANS, card_face, price, style_name
from gm.games.daybreak.pieces import DaybreakCard, DaybreakPiece, lord_portrait, lord_spot, piece_spot, shown
from gm.games.tableau import Tableau
from gm.portraits import CardFace, Portrait


@dataclass(frozen=True, slots=True, kw_only=True)
class DaybreakLord:
    spot: str
    portrait: Portrait
    health: int
    threat: int
    """What it loses to the attack as it is picked so far."""
    power: DaybreakCard | None
    obstacle: str
    """Why its power cannot be used now."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DaybreakAge:
    """A side's lane, mana and hand of one age."""

    lord: DaybreakLord
    pieces: tuple[DaybreakPiece, ...]
    mana: int
    next_mana: int
    hand_size: int


@dataclass(frozen=True, slots=True, kw_only=True)
class DaybreakSide:
    name: str
    style: str
    is_active: bool
    ages: tuple[DaybreakAge, ...]
    """Empty while its Lords are a secret."""
    deck: tuple[CardFace, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class DaybreakHeld:
    spot: str
    card: DaybreakCard
    obstacle: str
    """Why it cannot be cast now."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DaybreakButton:
    label: str
    line: str


@dataclass(frozen=True, slots=True, kw_only=True)
class DaybreakStyle:
    style: Style
    name: str
    plan: str
    lords: tuple[DaybreakCard, ...]
    is_chosen: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class DaybreakPick:
    """A card or a Lord of the collection."""

    number: int
    age: int
    face: CardFace
    copies: int
    most: int


@dataclass(frozen=True, slots=True, kw_only=True)
class DaybreakCollection:
    theme: str
    styles: tuple[DaybreakStyle, ...]
    cards: tuple[DaybreakPick, ...]
    lords: tuple[DaybreakPick, ...]
    sizes: tuple[int, ...]
    deck_size: int
    obstacle: str
    """Why these decks cannot be played."""


@dataclass(frozen=True, kw_only=True)
class DaybreakTableau(Tableau):
    game: Literal["daybreak"] = "daybreak"
    phase: Phase
    round: int
    is_night: bool
    prompt: str
    near: DaybreakSide
    far: DaybreakSide
    hands: tuple[tuple[DaybreakHeld, ...], ...]
    """Empty for an onlooker."""
    buttons: tuple[DaybreakButton, ...]
    """The last is the usual way on."""
    collection: DaybreakCollection | None
    offers: tuple[CardFace, ...]
    outcome: Literal["", "won", "lost", "over"]
    beats: tuple[Beat, ...]


TABLEAU = DaybreakTableau


def tableau(view: View, events: Sequence[Event]) -> DaybreakTableau | None:
    if view.phase == "naming" or not (view.cards or (view.preparing and view.collection)):
        return None
    near = view.seat or 0
    return DaybreakTableau(
        phase=view.phase,
        round=view.round,
        is_night=view.round >= view.rules.nightfall_round,
        prompt=_prompt(view),
        near=_side(view, near),
        far=_side(view, 1 - near),
        hands=tuple(
            tuple(_held(view, card, number) for number, card in enumerate(hand, 1))
            for hand in view.hands or ()
        ),
        buttons=tuple(DaybreakButton(label=label, line=write_move(move)) for label, move in _buttons(view)),
        collection=_collection(view, view.collection) if view.collection and view.phase == "decks" else None,
        offers=tuple(shown(offer, view.rules, view.sides[near].theme).face for offer in view.offers),
        outcome=_outcome(view),
        beats=tuple(beats(view, events)),
    )


def _outcome(view: View) -> Literal["", "won", "lost", "over"]:
    if view.winners is None:
        return ""
    return "over" if view.seat is None or not view.winners else "won" if view.seat in view.winners else "lost"


def _prompt(view: View) -> str:
    if not view.playing:
        return words.verdict(view) if view.phase == "over" else ""
    if view.actor != view.seat:
        return (
            f"{view.sides[view.actor].player.name} is {'blocking' if view.phase == 'block' else 'thinking'}."
        )
    if view.phase == "block":
        falling = [AGE_NAMES[lane] for lane in forecast.falling_lords(view)]
        if len(falling) == sum(map(bool, view.sides[view.actor].lords)):
            return "As things stand, you lose. Drag a blocker onto an attacker."
        warning = f"As things stand, your {falling[0]} Lord falls." if falling else "You are attacked!"
        return f"{warning} Drag a blocker onto an attacker."
    if view.attackers:
        return "Send more, or attack. Tap an attacker to call it back."
    if view.ready:
        return "Drag a ready creature forward to attack."
    if view.plays:
        return "Drag a card to a lane, or let your mana age."
    is_ageing = any(view.sides[view.actor].mana[:DUSK])
    return f"End your turn, and your {'mana ages' if is_ageing else 'slots refill'}."


def _buttons(view: View) -> Iterator[tuple[str, Move]]:
    if not view.playing or view.actor != view.seat:
        return
    if view.phase == "block":
        yield f"Block with {len(view.blocks)}" if view.blocks else "Do not block", block_move(view.blocks)
        return
    if len(view.attackers) < len(view.ready):
        yield "All attack", attack_move(view.ready)
    if view.attackers:
        yield f"Attack with {len(view.attackers)}", attack_move(view.attackers)
    else:
        yield "End turn", ("end",)


def _side(view: View, seat: int) -> DaybreakSide:
    side = view.sides[seat]
    ages = (
        DaybreakAge(
            lord=_lord(view, seat, age),
            pieces=tuple(_piece(view, seat, creature) for creature in side.creatures if creature.lane == age),
            mana=side.mana[age],
            next_mana=side.next_mana[age],
            hand_size=side.hand_sizes[age],
        )
        for age in (AGES if view.cards or side.leaders else ())
    )
    counts = Counter(view.cards[index] for index in side.decklist)
    faces = ((card_face(card, view.rules, side.theme), count) for card, count in counts.items())
    return DaybreakSide(
        name=side.player.name,
        style=f"{style_name(side.style)} · {side.theme}" if side.style else side.theme,
        is_active=view.playing and view.active == seat,
        ages=tuple(ages),
        deck=tuple(replace(face, honours=f"×{count}" * (count > 1)) for face, count in faces),
    )


def _lord(view: View, seat: int, lane: int) -> DaybreakLord:
    side = view.sides[seat]
    power = shown(side.leaders[lane], view.rules, side.theme) if side.leaders else None
    return DaybreakLord(
        spot=lord_spot(view, seat, lane),
        portrait=lord_portrait(view, seat, lane),
        health=side.lords[lane],
        threat=0 if seat == view.active else min(side.lords[lane], forecast.damage_through(view, lane)),
        power=power,
        obstacle=_why_not_use(view, lane) if power and seat == view.seat and view.playing else "",
    )


def _why_not_use(view: View, lane: int) -> str:
    side = view.sides[view.seat or 0]
    if lane in side.used:
        return "A power works once a turn."
    lord = side.leaders[lane]
    return _why_not(view, ("power", AGE_WORDS[lane]), price(lord), lord.cost - side.mana[lane], lane)


def _held(view: View, card: Card, number: int) -> DaybreakHeld:
    side, hand = view.sides[view.seat or 0], AGE_WORDS[card.age]
    obstacle = _why_not(view, ("cast", hand, number), price(card), card.cost - side.mana[card.age], card.age)
    return DaybreakHeld(
        spot=f"hand:{hand}:{number}", card=shown(card, view.rules, side.theme), obstacle=obstacle
    )


def _why_not(view: View, start: Move, cost: str, lacking: int, age: int) -> str:
    """Of the moves that start like this."""
    if any(move[: len(start)] == start for move in view.plays):
        return ""
    if view.active != view.seat or view.phase not in ("opening", "closing"):
        return "It is not your turn to cast."
    if lacking > 0:
        source = f" Unspent {AGE_NAMES[age - 1]} mana becomes {AGE_NAMES[age]} next turn." if age else ""
        return f"It costs {cost} mana: {lacking} more than you have.{source}"
    return "There is nowhere that it would do anything now."


def _piece(view: View, seat: int, creature: Creature) -> DaybreakPiece:
    piece = DaybreakPiece(
        spot=piece_spot(creature.id),
        card=shown(view.cards[creature.card], view.rules, view.sides[seat].theme),
        attack=creature.attack,
        defense=creature.body.defense,
        status="",
    )
    if creature.id in view.attackers:
        dies = forecast.meeting(view, creature.id, forecast.gang(view, creature.id)).attacker_dies
        return replace(piece, status="attacking", foe=lord_spot(view, 1 - seat, creature.lane), doomed=dies)
    if attacker := dict(view.blocks).get(creature.id):
        gang = sorted(forecast.gang(view, attacker))
        dies = forecast.meeting(view, attacker, gang).slain[gang.index(creature.id)]
        return replace(piece, status="blocking", foe=piece_spot(attacker), doomed=dies)
    if creature.fatigued:
        return replace(
            piece, status="fatigued", obstacle="It is Fatigued, and cannot block until its next turn."
        )
    if creature.id in view.ready:
        return replace(piece, status="ready")
    if creature.just_cast or creature.just_moved:
        return replace(
            piece, status="new", obstacle="It has just arrived. It can block, and attack next turn."
        )
    return piece


def _collection(view: View, collection: Collection) -> DaybreakCollection:
    rules, theme = view.rules, collection.theme
    styles = (
        DaybreakStyle(
            style=style,
            name=STYLE_NAMES[style],
            plan=STYLE_PLANS[style],
            lords=tuple(shown(lord, rules, theme) for lord in collection.suggested(style, rules).leaders),
            is_chosen=style == collection.style,
        )
        for style in STYLES
    )
    cards = (
        DaybreakPick(
            number=n, age=card.age, face=shown(card, rules, theme).face, copies=count, most=most_copies(card)
        )
        for n, (card, count) in enumerate(zip(collection.cards, collection.copies, strict=True), 1)
    )
    lords = (
        DaybreakPick(
            number=n + 1,
            age=lord.lane,
            face=shown(lord, rules, theme).face,
            copies=int(n in collection.seated),
            most=1,
        )
        for n, lord in enumerate(collection.lords)
    )
    return DaybreakCollection(
        theme=theme,
        styles=tuple(styles),
        cards=tuple(cards),
        lords=tuple(lords),
        sizes=tuple(map(collection.deck_size, AGES)),
        deck_size=rules.deck_size,
        obstacle=why_not_ready(collection, rules) or "",
    )
