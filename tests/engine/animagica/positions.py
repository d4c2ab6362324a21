"""Short ways to set a table: `unit("melee 2", "hurt boost(attack) 1 self")`, and an army by position."""

from dataclasses import replace

from engine.animagica.cards.model import Card, base_stats
from engine.animagica.cards.pricing import read_enchantment
from engine.animagica.cards.vocabulary import Element, Kind, Scope, Trait
from engine.animagica.duel.battle import fight
from engine.animagica.duel.field import LANES, ROWS
from engine.animagica.game import GAME, begin, draw_clans, new_game
from engine.animagica.rules import QUICK_TOLLS, SEATS, STANDARD
from engine.animagica.state import Army, Charm, Piece
from engine.game import read_move
from engine.rng import Rng
from gm.games.animagica.cardset import load_cards

CARDS = load_cards()


def enchantment(notation):
    trigger, effect, value, *rest = notation.split()
    return read_enchantment(" ".join([trigger, effect, *rest]))._replace(value=int(value))


def unit(what="melee 1", *charms, element="neutral", traits="", name=None, clan="", number=None, **changes):
    """`what` is a type and a tier, or a type and stats such as `melee 5/10/1`."""
    kind, size = what.replace("caster", "spellcaster").split()
    tier = 1 if "/" in size else int(size)
    stats = map(int, size.split("/")) if "/" in size else base_stats(Kind(kind), tier)
    card = Card(name or what, Kind(kind), tier, Element(element), clan, *stats, number=number)
    charmed = [Charm(enchantment(notation)) for notation in charms]
    return replace(Piece.of(card), charms=charmed, traits=tuple(map(Trait, traits.split())), **changes)


def spell(notation="cast boost(attack) 2 self", tier=1, element="neutral", scope="unit", name="Spell"):
    card = Card(
        name, Kind.SPELL, tier, Element(element), enchantment=enchantment(notation), scope=Scope(scope)
    )
    return Piece.of(card)


def position(spot):
    """`front1`, `back3` and so on."""
    return LANES[int(spot[-1])][ROWS.index(spot[:-1])]


def army(**units):
    made = Army()
    for spot, piece in units.items():
        made.units[position(spot)] = piece
    return made


def duel(one, other, rules=STANDARD):
    beats = []
    return fight(one, other, rules, beats), beats


def only(records, kind, **fields):
    return [r for r in records if isinstance(r, kind) and all(getattr(r, k) == v for k, v in fields.items())]


def dealt(seed=1, seats=SEATS, **rules):
    """A quick game, unless other tolls are given, since a whole one is slow to play."""
    rng, rules = Rng.seeded(seed), {"tolls": QUICK_TOLLS, **rules}
    names = [f"P{seat}" for seat in range(seats)]
    return begin(new_game(names, draw_clans(CARDS.clans, rng), CARDS.cards, replace(STANDARD, **rules), rng))


def table(turn=1, seats=2, **rules):
    """Players who own nothing, and without tolls unless some are given."""
    state = dealt(seats=seats, **{"tolls": (0,), **rules})
    state.turn = turn
    return state


def give(state, piece, spot=None, seat=0):
    player = state.players[seat]
    player.shelter(piece)
    if spot:
        player.lift(piece)
        player.army.units[position(spot)] = piece
    return piece


def play(state, *lines, seat=0):
    log = []
    for line in lines:
        GAME.apply(state, seat, read_move(line), log)
    return log


def next_turn(state):
    return [event for seat in GAME.actors(state) for event in play(state, "ready", seat=seat)]


def playout(state, bot, seed=0):
    """Yields each move's seat, move and events once it is made. Seats take turns, as people at once would."""
    rng = Rng.seeded(seed, "playout")
    while actors := GAME.actors(state):
        seat = rng.choice(actors)
        for move in bot.plan(state, seat, rng):
            log = []
            GAME.apply(state, seat, move, log)
            yield seat, move, log


def at_turn(turn, seed=1):
    """A game between good bots, as that turn begins."""
    state = dealt(seed)
    next(step for step in playout(state, GAME.bot(10), seed) if state.turn == turn)
    return state
