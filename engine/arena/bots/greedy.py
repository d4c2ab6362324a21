"""Play without looking ahead: the weakest bot's whole mind, and the others' model of what comes next.

A card is taken to be worth its cost, times how much of its full use it would get now. The weights
were tuned by letting variants play each other.
"""

from typing import Final, TypeAlias

from engine.arena.actions.action import action_of
from engine.arena.bots.worth import worth
from engine.arena.cards.model import Card, Creature, Effect
from engine.arena.cards.vocabulary import MAX_COUNTED
from engine.arena.match.conditions import holds, times
from engine.arena.match.pieces import Piece, Unit
from engine.arena.match.plays import affordable, aim, cast, new_marks, obstacle, targets
from engine.arena.match.selectors import aimed_effect, candidates
from engine.arena.match.state import MAX_UNITS, Match, Side
from engine.arena.match.turns import end_phase

Play: TypeAlias = tuple[int, Piece | None, str]
"""An index in the hand, a target and a mode."""

_ON_AN_EMPTY_FIELD: Final = 0.5
"""The use of help for units that are yet to be played, and of what waits for a later turn."""
_SHARE_OF_A_CROWD: Final = 0.45
_FIRST: Final = -999.0
_LAST: Final = 999.0


class Greedy:
    """The acting seat's plays, one by one. Each must be made before the next is asked for."""

    def __init__(self, match: Match) -> None:
        self.match, self.own = match, match.sides[match.actor]
        self.places: list[int] = []
        self.expected = (-1, -1, -1)

    def next_play(self) -> Play | None:
        match, own = self.match, self.own
        if match.over:
            return None
        if self.expected != (own.mana, len(own.hand), len(own.discounts)):
            self.places = _best_set(match)  # a card gave mana or cards, so there may be a better set
        elif not self.places and any(own.deck[n].is_combo and own.deck[n].cost <= own.mana for n in own.hand):
            self.places = _best_set(match)
        while self.places:
            place = self.places.pop(0)
            card = own.deck[place]
            mode = "" if "" in card.modes else _best_mode(match, card)
            face, cost = card.modes[mode], match.cost_of(card, match.actor)
            if place in own.hand and cost <= own.mana and not obstacle(match, match.actor, face):
                self.expected = own.mana - cost, len(own.hand) - 1, len(own.discounts)
                options = ranked_targets(match, face) if face.aim else None
                return own.hand.index(place), options[0] if options else None, mode
        return None


def _best_set(match: Match) -> list[int]:
    """The cards that get most out of the mana, by their places in the deck, in the order to play them."""
    own = match.sides[match.actor]
    gains, purses, sets = [0.0], [own.mana], [0]
    for number, card, cost in affordable(match):
        face = card if "" in card.modes else card.modes[_best_mode(match, card)]
        if (use := _use_of_card(match, face)) > 0:
            gain = (card.cost + 2.3) * use
            for n in range(len(sets)):
                if purses[n] >= cost:
                    gains.append(gains[n] + gain)
                    purses.append(purses[n] - cost)
                    sets.append(sets[n] | 1 << number)
    best = sets[gains.index(max(gains))]
    places = [place for index, place in enumerate(own.hand) if best & 2 << index]
    if len(places) > 1:
        places.sort(key=lambda place: _lateness(own.deck[place]))
    return places


def _best_mode(match: Match, card: Card) -> str:
    return max(card.modes, key=lambda mode: _use_of_card(match, card.modes[mode]))


def _lateness(card: Card) -> float:
    """Spells, then units, then help for them. The oldest unit draws the attacks, so the mildest leads."""
    if body := card.creature:
        return body.attack + body.speed / 4 - body.defense + (20 if _needs_company(card) else 0)
    return _LAST if _needs_company(card) else _FIRST


def _needs_company(card: Card) -> bool:
    """True if it does more after other cards."""
    if card.gear or card.is_combo:
        return True
    for ability in card.abilities:
        effect = ability.effect
        if effect and ability.id == "on_summon" and effect.target in ("ally_unit", "all_ally_units"):
            return True
    return False


def _use_of_card(match: Match, card: Card) -> float:
    seat = match.actor
    own = match.sides[seat]
    if card.creature:
        return _use_of_unit(match, card, card.creature) if len(own.units) < MAX_UNITS else 0
    # Help for units may find its target among those that are played before it.
    if obstacle(match, seat, card) and not (_needs_company(card) and _has_mana_for_a_unit(own, card)):
        return 0
    if not card.effects:
        return 0.82 if card.structure else 0.64
    best = harm = 0.0
    for effect in card.effects:
        use = _use_of_effect(match, card, effect)
        best, harm = max(best, use), min(harm, use)
    return best + harm


def _has_mana_for_a_unit(own: Side, beside: Card) -> bool:
    return any(own.deck[n].creature and own.deck[n].cost + beside.cost <= own.mana for n in own.hand)


def _use_of_unit(match: Match, card: Card, body: Creature) -> float:
    use = 0.86 if "siege" in body.has else 1.0
    if "on_summon" in body.has and "delayed" not in body.has:
        for ability in body.abilities:
            if ability.id == "on_summon" and (effect := ability.effect) and effect.target != "self":
                use += 0.48 / len(card.all_effects) * (min(3.0, _use_of_effect(match, card, effect)) - 1)
    if enemies := match.sides[1 - match.actor].units:
        use += 0.11 if body.speed > enemies[0].speed else -0.11
    return use


def _use_of_effect(match: Match, card: Card, effect: Effect) -> float:
    if effect.delay:
        return _ON_AN_EMPTY_FIELD + 0.3
    if effect.when and not holds(match, match.actor, effect, card):
        return 0
    use = _use_on_target(match, card, effect) * (1.8 if effect.when else 1.0)
    if effect.per is None:
        return use
    itself = 1 if card.creature and effect.count == "allies" else 0
    return use * 0.41 * min(MAX_COUNTED, times(match, match.actor, effect) + itself)


def _use_on_target(match: Match, card: Card, effect: Effect) -> float:
    seat, action, target = match.actor, action_of(effect.do), effect.target
    if target not in ("enemy_unit", "ally_unit", "all_enemy_units", "all_ally_units"):
        return action.use(effect, match.sides[seat], match.sides[1 - seat])
    units = candidates(match, seat, effect)
    if target == "all_enemy_units" or target == "all_ally_units":
        total = _ON_AN_EMPTY_FIELD if target == "all_ally_units" and action.may_fade else 0.0
        for unit in units:
            total += min(1.0, action.use_on(effect, unit))
        return _SHARE_OF_A_CROWD * total
    if not units:
        return _ON_AN_EMPTY_FIELD if target == "ally_unit" and action.may_fade else 0
    has_choice = effect.pick is not None or effect.target == card.aim
    return max([action.use_on(effect, unit) for unit in (units if has_choice else units[:1])])


def ranked_targets(match: Match, card: Card) -> list[Piece]:
    """A card's targets, likeliest first."""
    return _ranked(targets(match, match.actor, card), card.aimed)


def _ranked(options: list[Piece], effect: Effect | None) -> list[Piece]:
    if len(options) > 1:
        options.sort(key=lambda piece: -_appeal(piece, effect))
    return options


def _appeal(piece: Piece, effect: Effect | None) -> float:
    if not isinstance(piece, Unit):
        return -piece.health
    return action_of(effect.do).appeal(effect, piece) if effect else worth(piece)


def aim_all(match: Match) -> list[tuple[Piece, Piece]]:
    """Aim each of the acting seat's pieces that has a better target than its mark. Returns what was done."""
    aims: list[tuple[Piece, Piece]] = []
    if "aimed" in match.watched:
        for piece in match.sides[match.actor].pieces():
            if options := new_marks(match, piece):
                effect, mark = aimed_effect(piece), match.piece(piece.mark)
                best = _ranked(options, effect)[0]
                if mark is None or _appeal(best, effect) > _appeal(mark, effect):
                    aim(piece, best, None)
                    aims.append((piece, best))
    return aims


def play_phase(match: Match) -> None:
    """Play out the acting seat's phase, and end it."""
    greedy = Greedy(match)
    while (play := greedy.next_play()) is not None:
        cast(match, play[0], play[1], None, play[2])
    if not match.over:
        aim_all(match)
        end_phase(match, None)
