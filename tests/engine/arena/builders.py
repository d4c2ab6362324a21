"""Tiny battles and hands."""

from dataclasses import replace

from engine.arena.cards.model import OPEN_GROUND, Ability, Card, Creature, Effect, Structure, Terrain
from engine.arena.events import Hit
from engine.arena.match import turns
from engine.arena.match.battle import fight
from engine.arena.match.state import Match, Side
from engine.rng import Rng


def creature(stats, *abilities, name="Unit", **traits):
    """`stats` is Attack/Defense/Health/Speed. An ability is an `Ability`, or words such as "pierce 2"."""
    made = []
    for ability in abilities:
        id, *value = ability.split() if isinstance(ability, str) else (None,)
        made.append(Ability(id, *map(int, value)) if id else ability)
    return Creature(name, *map(int, stats.split("/")), abilities=tuple(made), **traits)


def trigger(id, *effect, **details):
    return Ability(id, effect=Effect(*effect, **details))


def spell(*effect, name="Spell", cost=1, **details):
    return Card(name, cost, effects=(Effect(*effect, **details),))


def unit_card(name, cost=1, stats="1/0/9/1", *abilities, amount=1, **traits):
    return Card(name, cost, creature=creature(stats, *abilities, name=name, **traits), amount=amount)


def field(player=(), opponent=(), hp=(20, 20), terrain=(), turn=1, hand=(), mana=10):
    """The player's pieces are the older. A piece is stats, a creature or a structure."""
    ground = Terrain("Ash Flats", tuple(terrain)) if terrain else OPEN_GROUND
    own = Side(tuple(hand), hp[0], mana, list(range(len(hand))))
    match = Match((own, Side(fortress=hp[1])), ground, Rng(1), turn=turn)
    for seat, pieces in enumerate((player, opponent)):
        for piece in pieces:
            if isinstance(piece, Structure):
                match.build(seat, "Tower", piece)
            else:
                match.place(seat, creature(piece) if isinstance(piece, str) else piece, card=-1)
    return match


def battle(*arguments, **details):
    match, log = field(*arguments, **details), []
    fight(match, log)
    return match, log


def cast(card, *arguments, target=None, **details):
    match = field(*arguments, hand=[card], **details)
    turns.play(match, 1, target, [])
    return match


def health(match, seat):
    return [unit.health for unit in match.sides[seat].units]


def hits(log, source=None):
    return [(e.target.id, e.damage) for e in log if isinstance(e, Hit) and source in (None, e.source.id)]


def without_numbers(abilities):
    """What abilities do, apart from all that the engine may set."""

    def bare(ability):
        effect = ability.effect and replace(
            ability.effect,
            value=0,
            ability=ability.effect.ability and bare(ability.effect.ability),
            token=ability.effect.token and replace(ability.effect.token, attack=0, health=0),
        )
        return replace(ability, value=0, effect=effect)

    return list(map(bare, abilities))
