"""Small positions, written the way the rules write them."""

from engine.daybreak.cards import Card
from engine.daybreak.events import Names
from engine.daybreak.game import Daybreak
from engine.daybreak.rules import DAWN, Rules
from engine.daybreak.state import Creature, Persona, new_game
from engine.game import read_move

GAME = Daybreak()


def started(seed=0, log=None, **numbers):
    """A dealt and named game, in the first player's first turn."""
    state = new_game(seed, Rules(**numbers), "Test", ("Ann", ""))

    def personas(stem, count):
        return tuple(Persona(f"{stem} {number}", "Words.") for number in range(count))

    names = Names("Test", Persona("Bo"), personas("Lord", 6), personas("Deck", 3), personas("Card", 36))
    GAME.supply(state, names, log)
    return state


def table(**numbers):
    """Seat 0's turn in round 1, with no cards and no mana on either side."""
    state = started(**numbers)
    state.first = state.active = 0
    for side in state.sides:
        side.hands, side.decks = [[], [], []], [[], [], []]
        side.slots, side.mana = 0, [0, 0, 0]
    return state


def _print_card(state, text, age, cost, name):
    numbers, *keyword = text.split()
    attack, defense = map(int, numbers.split("/"))
    state.cards += (Card(age, cost, attack, defense, keyword[0] if keyword else None, name),)
    return len(state.cards) - 1


def put(state, seat, text, lane=DAWN, age=DAWN, **flags):
    """Put a creature such as "7/6 pierce" into play. Ids count from 1."""
    index = _print_card(state, text, age, 1, text)
    card = state.cards[index]
    creature = Creature(state.next_id, index, lane, card.attack, card.defense, card.keyword, **flags)
    state.sides[seat].creatures.append(creature)
    state.next_id += 1
    return creature


def hold(state, seat, text, age=DAWN, cost=1, name="Held"):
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
