"""What a seat may know (DB-24), built only from what it may see."""

from dataclasses import dataclass

from engine.daybreak.cards import Card, Lord, Persona
from engine.daybreak.collection import Collection, Style
from engine.daybreak.legality import plays, possible_blocks, ready_attackers, why_not_move
from engine.daybreak.rules import AGES, Rules
from engine.daybreak.state import Creature, Ending, Phase, Side, State, recharged
from engine.daybreak.turn import drawing_ages
from engine.game import Move


@dataclass(frozen=True, slots=True)
class SideView:
    player: Persona
    lords: tuple[int, ...]
    lord_personas: tuple[Persona, ...]
    slots: int
    mana: tuple[int, ...]
    next_mana: tuple[int, ...]
    """What the next Recharge gives, if no more is spent."""
    creatures: tuple[Creature, ...]
    hand_sizes: tuple[int, ...]
    deck_sizes: tuple[int, ...]
    theme: str
    ready: bool
    """Whether its decks are picked."""
    style: Style | None
    leaders: tuple[Lord, ...]
    """This and the style are a person's secret until the deal."""
    used: tuple[int, ...]
    decklist: tuple[int, ...]
    """All its cards, wherever they are, as indexes into `View.cards`."""


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    phase: Phase
    round: int
    active: int
    first: int
    sides: tuple[SideView, ...]
    hands: tuple[tuple[Card, ...], ...] | None
    """The seat's own. An onlooker has none."""
    ready: tuple[int, ...]
    """The creatures that could still attack this turn."""
    movable: tuple[int, ...]
    """Those that could change lanes."""
    attackers: tuple[int, ...]
    possible_blocks: tuple[tuple[int, int], ...]
    blocks: tuple[tuple[int, int], ...]
    drawing: tuple[int, ...]
    winners: tuple[int, ...] | None
    ending: Ending | None
    theme: str
    deck_personas: tuple[Persona, ...]
    cards: tuple[Card, ...]
    """No secret: only their order is."""
    rules: Rules
    collection: Collection | None
    """The seat's own."""
    offers: tuple[Card | Lord, ...]
    plays: tuple[Move, ...]
    """The casts, powers and changes of lane that the seat can make now."""

    @property
    def preparing(self) -> bool:
        return self.phase in ("reward", "decks")

    @property
    def playing(self) -> bool:
        return self.phase in ("opening", "block", "closing")

    @property
    def actor(self) -> int:
        return 1 - self.active if self.phase == "block" else self.active

    def creature(self, creature_id: int) -> Creature:
        return next(each for side in self.sides for each in side.creatures if each.id == creature_id)


def view_of(state: State, seat: int | None) -> View:
    hands = None
    if seat is not None:
        hands = tuple(tuple(state.cards[card] for card in hand) for hand in state.sides[seat].hands)
    return View(
        seat=seat,
        phase=state.phase,
        round=state.round,
        active=state.active,
        first=state.first,
        sides=tuple(_public(side, state) for side in state.sides),
        hands=hands,
        ready=tuple(ready_attackers(state)) if state.phase == "opening" else (),
        movable=tuple(
            creature.id
            for creature in state.own.creatures
            if not all(why_not_move(state, creature, lane) for lane in AGES)
        ),
        attackers=state.attackers,
        possible_blocks=tuple(possible_blocks(state)) if state.phase == "block" else (),
        blocks=state.blocks,
        drawing=drawing_ages(state),
        winners=state.winners,
        ending=state.ending,
        theme=state.theme,
        deck_personas=state.deck_personas,
        cards=state.cards,
        rules=state.rules,
        collection=None if seat is None else state.sides[seat].collection,
        offers=state.offers,
        plays=tuple(plays(state)) if seat == state.active and state.phase in ("opening", "closing") else (),
    )


def _public(side: Side, state: State) -> SideView:
    collection = side.collection
    shown = collection if collection and (collection.fixed or side.leaders) else None
    piles = (*side.decks, *side.hands, [creature.card for creature in side.creatures])
    return SideView(
        player=side.player,
        lords=tuple(side.lords),
        lord_personas=side.lord_personas,
        slots=side.slots,
        mana=tuple(side.mana),
        next_mana=tuple(recharged(side.mana, side.slots, state.rules)),
        creatures=tuple(creature.copy() for creature in side.creatures),
        hand_sizes=tuple(map(len, side.hands)),
        deck_sizes=tuple(map(len, side.decks)),
        theme=collection.theme if collection else state.theme,
        ready=collection is None or collection.ready,
        style=shown.style if shown else None,
        leaders=side.leaders or (shown.leaders if shown else ()),
        used=side.used,
        decklist=tuple(sorted(card for pile in piles for card in pile)),
    )
