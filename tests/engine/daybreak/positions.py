"""Small positions, written the way the rules write them."""

from dataclasses import replace

from engine.daybreak.cards import Card, Lord, Magic, Persona
from engine.daybreak.events import Names
from engine.daybreak.game import Daybreak
from engine.daybreak.rules import DAWN, STANDARD
from engine.daybreak.setup import Entrant, new_game
from engine.daybreak.state import Creature
from engine.game import read_move

GAME = Daybreak()


def named(state, log=None):
    while need := GAME.need(state):
        counts = {"Lord": len(need.lords) or 6, "Deck": 3, "Card": len(need.cards)}
        names = (
            tuple(Persona(f"{stem} {100 * need.seat + n}", "Words.") for n in range(count))
            for stem, count in counts.items()
        )
        GAME.supply(state, Names(need.theme, Persona("Bo"), *names), log)
    return state


def started(seed=0, rules=STANDARD, **numbers):
    """A dealt and named game, in the first player's first turn."""
    entrants = Entrant("Ann", "Test", fixed=True), Entrant("", "Other", fixed=True)
    return named(new_game(seed, replace(rules, **numbers), entrants))


def table(**numbers):
    """Seat 0's turn in round 1, with no cards or mana on either side, and no power that mana would buy."""
    state = started(**numbers)
    state.first = state.active = 0
    for side in state.sides:
        side.hands, side.decks = [[], [], []], [[], [], []]
        side.slots, side.mana = 0, [0, 0, 0]
        side.leaders = tuple(replace(lord, cost=99) for lord in side.leaders)
    return state


def _magic(text):
    effect, amount = text.split()
    return Magic(effect, int(amount))


def _print_card(state, text, age, cost, name):
    if "/" in text:
        numbers, *keyword = text.split()
        card = Card(age, cost, *map(int, numbers.split("/")), keyword[0] if keyword else None, name)
    else:
        card = Card(age, cost, 0, 0, name=name, spell=_magic(text))
    state.cards += (card,)
    return len(state.cards) - 1


def crown(state, seat, text, lane=DAWN, cost=1):
    """Give a Lord a power such as "scorch 2"."""
    side = state.sides[seat]
    lord = Lord(lane, cost, _magic(text), side.lord_personas[lane])
    side.leaders = tuple(lord if each.lane == lane else each for each in side.leaders)


def put(state, seat, text, lane=DAWN, age=DAWN, **flags):
    """Put a creature such as "7/6 pierce" into play. Ids count from 1."""
    index = _print_card(state, text, age, 1, text)
    card = state.cards[index]
    creature = Creature(state.next_id, index, lane, card.attack, card.defense, card.keyword, **flags)
    state.sides[seat].creatures.append(creature)
    state.next_id += 1
    return creature


def hold(state, seat, text, age=DAWN, cost=1, name="Held"):
    """Put a creature, or a spell such as "strike 3", into a hand."""
    state.sides[seat].hands[age].append(_print_card(state, text, age, cost, name))


def give_mana(state, seat, *mana):
    state.sides[seat].mana, state.sides[seat].slots = list(mana), sum(mana)


def play(state, *lines):
    """Make each move for whoever must act, and return the events."""
    log = []
    for line in lines:
        GAME.apply(state, GAME.actors(state)[0], read_move(line), log)
    return log


def alive(state):
    return sorted(creature.id for side in state.sides for creature in side.creatures)
