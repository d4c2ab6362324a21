"""What a seat may know (DB-24), built only from what it may see."""

from dataclasses import dataclass, replace

from engine.daybreak.cards import Card
from engine.daybreak.legality import possible_blocks, ready_attackers, why_not_move
from engine.daybreak.rules import AGES, Rules
from engine.daybreak.state import Creature, Ending, Persona, Phase, Side, State, recharged
from engine.daybreak.turn import drawing_ages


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
    """No secret, since both players have the same."""
    rules: Rules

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
        sides=tuple(_public(side, state.rules) for side in state.sides),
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
    )


def _public(side: Side, rules: Rules) -> SideView:
    return SideView(
        player=side.player,
        lords=tuple(side.lords),
        lord_personas=side.lord_personas,
        slots=side.slots,
        mana=tuple(side.mana),
        next_mana=tuple(recharged(side.mana, side.slots, rules)),
        creatures=tuple(replace(creature) for creature in side.creatures),
        hand_sizes=tuple(map(len, side.hands)),
        deck_sizes=tuple(map(len, side.decks)),
    )
