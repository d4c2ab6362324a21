"""A player's actions (AM-57). Each checks all that it needs before it changes anything."""

from collections.abc import Callable
from typing import TypeAlias

from engine.animagica.bots.formation import Layout, arranged
from engine.animagica.cards.vocabulary import CAP, Effect, Kind, Scope, Trigger, react
from engine.animagica.duel.field import LANES, OPENS_ON, ROWS, best_position, lane_of
from engine.animagica.events import Aimed, Bought, Cast, Moved, Readied, Refreshed, Sold, Upgraded
from engine.animagica.rules import ACTIONS
from engine.animagica.shop.charms import Chain, Raised, raised_in_army, raised_on
from engine.animagica.shop.market import offer_price, refresh_price, restock, sale_price, upgrade_price
from engine.animagica.state import Charm, Piece, Player, State
from engine.game import IllegalMove, Log, Move

Word: TypeAlias = str | int

DOZE: Move = ("doze",)


def act(state: State, player: Player, move: Move, log: Log) -> None:
    """Take one action, or raise `IllegalMove`. It reads and changes no other player."""
    if not move or move[0] not in _ACTIONS:
        raise IllegalMove(f"There is no such action. The actions are: {', '.join(VERBS)} (AM-57).")
    action, counts, usage = _ACTIONS[str(move[0])]
    if len(move) - 1 not in counts:
        raise IllegalMove(f"Type it as `{usage}` (AM-57).")
    action(Chain(state, player, log), *move[1:])
    player.away = move == DOZE and not player.actions
    player.actions += 1
    if player.actions >= ACTIONS and not player.ready:
        player.ready = True
        if log is not None:
            log.append(Readied(player.seat, forced=True))


def _owned(player: Player, word: Word) -> Piece:
    for piece in player.pieces():
        if piece.id == word:
            return piece
    raise IllegalMove(f"You own no card '{word}'. Your units are u1, u2 and so on; your spells begin with s.")


def _unit(player: Player, word: Word) -> Piece:
    piece = _owned(player, word)
    if not piece.is_unit:
        raise IllegalMove(f"{piece.card.name} is not a unit (AM-7).")
    return piece


def _deployed(player: Player, word: Word) -> tuple[Piece, int]:
    unit = _unit(player, word)
    position = player.army.position_of(unit)
    if position is None:
        raise IllegalMove(f"{unit.card.name} is in the Refuge, not on the Battlefield (AM-22).")
    return unit, position


def _position(turn: int, lane: Word, row: Word = ROWS[0]) -> int:
    if not isinstance(lane, int) or lane not in LANES:
        raise IllegalMove(f"There is no lane '{lane}': the lanes are 1, 2 and 3 (AM-26).")
    if not isinstance(row, str) or row not in ROWS:
        raise IllegalMove(f"There is no row '{row}': the rows are front, middle and back (AM-26).")
    position = LANES[lane][ROWS.index(row)]
    if OPENS_ON[position] > turn:
        what = f"The back of lane {lane}" if row == "back" else f"Lane {lane}"
        raise IllegalMove(f"{what} opens on turn {OPENS_ON[position]} (AM-27).")
    return position


def _pay(player: Player, price: int, what: str, discount: str) -> None:
    """The last check of an action, for it spends."""
    if price > player.coins:
        raise IllegalMove(f"{what} costs {price}, and you have {player.coins} (AM-15).")
    player.coins -= price
    player.discounts.pop(discount, None)


def _buy(chain: Chain, slot: Word) -> None:
    state, player = chain.state, chain.player
    if not isinstance(slot, int) or not 1 <= slot <= len(player.market):
        raise IllegalMove(f"There is no offer '{slot}': the market's slots are 1 to {len(player.market)}.")
    offer = player.market[slot - 1]
    if offer is None:
        raise IllegalMove(f"Slot {slot} is empty. Buying does not refill it; `refresh` does (AM-18).")
    if len(player.refuge) >= state.rules.refuge:
        raise IllegalMove("Your Refuge is full. Place, cast or sell something first (AM-23).")
    price, card = offer_price(player, offer), offer.card
    _pay(player, price, card.name, "unit" if offer.is_unit else "spell")
    player.market[slot - 1] = None
    offer.paid, offer.bought_on = price, state.turn
    player.shelter(offer)
    if chain.log is not None:
        chain.log.append(Bought(offer.id, card.name, price, card.cry, card.language, only=chain.only))
    if offer.is_unit:
        chain.run(raised_on(player, offer, Trigger.BUY) + raised_in_army(player, Trigger.UNIT_BOUGHT))


def _sell(chain: Chain, word: Word) -> None:
    state, player = chain.state, chain.player
    piece = _owned(player, word)
    price, farewell = sale_price(player, piece, state.turn), raised_on(player, piece, Trigger.SELL)
    player.lift(piece)
    state.bury(piece)
    player.coins += price
    player.sales += 1
    if chain.log is not None:
        chain.log.append(Sold(piece.card.name, price, only=chain.only))
    chain.run(farewell)


def _refresh(chain: Chain) -> None:
    price = refresh_price(chain.player)
    _pay(chain.player, price, "A refresh", "refresh")
    restock(chain.state, chain.player)
    if chain.log is not None:
        chain.log.append(Refreshed(price, only=chain.only))


def _upgrade(chain: Chain) -> None:
    player = chain.player
    price = upgrade_price(player)
    if price is None:
        raise IllegalMove("Your market is at the top tier already (AM-18).")
    _pay(player, price, "The upgrade", "upgrade")
    player.tier += 1
    player.upgrade_price = chain.state.rules.stalls[player.tier - 1].upgrade
    restock(chain.state, player)
    if chain.log is not None:
        chain.log.append(Upgraded(player.tier, price, only=chain.only))


def placed(units: Layout, unit: Piece, position: int, turn: int) -> Layout:
    """The field with `unit` put there. An occupant takes its best row if empty, or leaves (AM-28)."""
    layout = [None if other is unit else other for other in units]
    occupant, layout[position] = layout[position], unit
    if occupant:
        fallback = best_position(occupant.card.kind, lane_of(position), turn)
        layout[fallback] = layout[fallback] or occupant
    return layout


def quarrel(layout: Layout, unit: Piece, position: int) -> Piece | None:
    """A unit in that lane whose element reacts with this one's (AM-10)."""
    neighbours = (layout[other] for other in LANES[lane_of(position)])
    return next(
        (other for other in neighbours if other and react(unit.card.element, other.card.element)), None
    )


def _place(chain: Chain, word: Word, lane: Word, row: Word | None = None) -> None:
    player, turn = chain.player, chain.state.turn
    unit = _unit(player, word)
    if not unit.fit:
        raise IllegalMove(f"{unit.card.name} is exhausted, and must rest through this turn's Combat (AM-20).")
    if row is None:
        position = best_position(unit.card.kind, lane_of(_position(turn, lane)), turn)
    else:
        position = _position(turn, lane, row)
    if player.army.units[position] is unit:
        raise IllegalMove(f"{unit.card.name} stands there already.")
    layout = placed(player.army.units, unit, position, turn)
    if other := quarrel(layout, unit, position):
        raise IllegalMove(
            f"{unit.card.name} ({unit.card.element.title()}) will not share a lane with {other.card.name} "
            f"({other.card.element.title()}). Earth mixes with Fire, and Water with Wind (AM-10)."
        )
    _take_up(chain, layout)


def _take_up(chain: Chain, layout: Layout) -> None:
    """Move every unit to its place in `layout`, or to the Refuge. Whoever moves loses its aim (AM-32)."""
    player = chain.player
    before = player.army.units
    moves: list[tuple[Piece, int | None]] = [
        (unit, position) for position, unit in enumerate(layout) if unit and unit is not before[position]
    ]
    moves += [(unit, None) for unit in before if unit and not any(unit is other for other in layout)]
    for unit, _ in moves:
        player.lift(unit)
    for unit, position in moves:
        if position is None:
            player.shelter(unit)
        else:
            player.army.units[position], unit.aim = unit, None
        if chain.log is not None:
            chain.log.append(Moved(unit.card.name, position, only=chain.only))


def _auto(chain: Chain) -> None:
    _take_up(chain, arranged(chain.player, chain.state.turn))


def _bench(chain: Chain, word: Word) -> None:
    unit, _ = _deployed(chain.player, word)
    _take_up(chain, [None if other is unit else other for other in chain.player.army.units])


def _aim(chain: Chain, word: Word, at: Word) -> None:
    unit, position = _deployed(chain.player, word)
    if unit.card.kind is Kind.MELEE:
        raise IllegalMove(f"{unit.card.name} is Melee, and attacks only its own lane (AM-30).")
    lane = lane_of(_position(chain.state.turn, at))
    unit.aim = None if lane == lane_of(position) else lane
    if chain.log is not None:
        chain.log.append(Aimed(unit.card.name, lane, only=chain.only))


def _bearer(chain: Chain, spell: Piece, where: tuple[Word, ...]) -> tuple[Piece | None, int | None]:
    """The unit or position that a spell is to be cast on; neither, for a global one (AM-31, AM-32)."""
    card = spell.card
    if card.scope is Scope.GLOBAL:
        if where:
            raise IllegalMove(f"{card.name} needs no target: `cast {spell.id}` (AM-31).")
        return None, None
    if card.scope is Scope.POSITION:
        if len(where) != 2:
            raise IllegalMove(f"{card.name} is cast on a position: `cast {spell.id} 1 front` (AM-31).")
        return None, _position(chain.state.turn, *where)
    if len(where) != 1:
        raise IllegalMove(f"{card.name} is cast on one of your units: `cast {spell.id} UNIT` (AM-31).")
    unit = _unit(chain.player, where[0])
    if unit.card.element is not card.element:
        raise IllegalMove(
            f"{card.name} works only on {card.element.title()} units, "
            f"and {unit.card.name} is {unit.card.element.title()} (AM-31)."
        )
    return unit, None


def _cast(chain: Chain, word: Word, *where: Word) -> None:
    player, army = chain.player, chain.player.army
    spell = _owned(player, word)
    enchantment = spell.card.enchantment
    if spell.is_unit:
        raise IllegalMove(f"{spell.card.name} is a unit: `place {spell.id} 1` sends it to fight.")
    if enchantment is None:
        raise IllegalMove(f"A {spell.card.name} cannot be cast. It hatches next turn (AM-24).")
    unit, position = _bearer(chain, spell, where)
    if enchantment.effect is Effect.BOOST:
        amplified = enchantment.value + player.amplifiers.get(enchantment.subject, 0)
        enchantment = enchantment._replace(value=min(CAP, amplified))
    player.lift(spell)
    chain.state.bury(spell)
    if chain.log is not None:
        chain.log.append(Cast(spell.card.name, unit.card.name if unit else None, position, only=chain.only))
    charm, wave = Charm(enchantment), raised_in_army(player, Trigger.SPELL_CAST)
    if enchantment.trigger is Trigger.CAST:
        wave.insert(0, Raised(charm, unit, army.position_of(unit) if unit else None))
    elif unit:
        unit.charms.append(charm)
    else:
        (army.blessings if position is None else army.ground[position]).append(charm)
    chain.run(wave)


def _use(chain: Chain, word: Word) -> None:
    unit, _ = _deployed(chain.player, word)
    powers = raised_on(chain.player, unit, Trigger.MANUAL)
    if not powers:
        raise IllegalMove(f"{unit.card.name} has no power to use (AM-48).")
    fresh = [raised for raised in powers if not raised.charm.used]
    if not fresh:
        raise IllegalMove(f"{unit.card.name} has used its power this turn (AM-48).")
    for raised in fresh:
        raised.charm.used = True
    chain.run(fresh)


def _ready(chain: Chain) -> None:
    chain.player.ready = True
    if chain.log is not None:
        chain.log.append(Readied(chain.player.seat, forced=False))


def _fight(chain: Chain) -> None:
    """All that a beginner need not think about: placing, and using every power."""
    _auto(chain)
    for unit in chain.player.army.deployed():
        if unit.has_power():
            _use(chain, unit.id)
    _ready(chain)


def _doze(chain: Chain) -> None:
    """What the host sends when the hourglass runs out. It spares a placement made by hand (AM-27)."""
    player = chain.player
    if not player.actions or not player.army.deployed():
        _auto(chain)
    _ready(chain)


_ACTIONS: dict[str, tuple[Callable[..., None], tuple[int, ...], str]] = {
    "buy": (_buy, (1,), "buy SLOT"),
    "sell": (_sell, (1,), "sell CARD"),
    "refresh": (_refresh, (0,), "refresh"),
    "upgrade": (_upgrade, (0,), "upgrade"),
    "place": (_place, (2, 3), "place UNIT LANE [ROW]"),
    "auto": (_auto, (0,), "auto"),
    "bench": (_bench, (1,), "bench UNIT"),
    "aim": (_aim, (2,), "aim UNIT LANE"),
    "cast": (_cast, (1, 2, 3), "cast SPELL [UNIT | LANE ROW]"),
    "use": (_use, (1,), "use UNIT"),
    "ready": (_ready, (0,), "ready"),
    "fight": (_fight, (0,), "fight"),
    "doze": (_doze, (0,), "doze"),
}
VERBS = tuple(verb for verb in _ACTIONS if verb not in DOZE)
"""What a player may type."""
