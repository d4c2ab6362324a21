"""Why a lane went as it did: the one thing in its fight that counted for most."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from engine.animagica.cards.vocabulary import Effect, Kind, percent
from engine.animagica.duel.beats import Sickened, Struck, Triggered, Who
from engine.animagica.duel.field import lane_of
from engine.animagica.duel.replay import Replay, Status, squad
from gm.games.animagica import card_text

_Source: TypeAlias = tuple[int | None, Effect, str]
"""A bearer, by where it began, and what its enchantment does."""

_TELLING = 0.25
"""An edge is the reason if it is worth this share of the loser's Health."""
_POINTS = {"attack": 2, "defense": 2}
"""What a point of these is worth in Health."""


def why(replay: Replay, lane: int, reader: int) -> str:
    """A sentence for one side of the duel."""
    winner = replay.duel.verdict.lanes[lane - 1]
    began, left = (
        [[each for each in squad(statuses, side, lane) if each.health] for side in (0, 1)]
        for statuses in (replay.opening, replay.closing)
    )
    if winner is None:
        if any(left):
            return f"Both held on, with {_health(left[0])} Health each."
        return "Nobody was left standing." if any(began) else "Nobody came."
    fight = _Lane(replay, lane, winner, reader)
    if not began[1 - winner]:
        text = f"{'they' if winner == reader else 'you'} had nobody there"
    elif left[1 - winner]:
        text = f"both held on, so Health decided, {_health(left[reader])} to {_health(left[1 - reader])}"
    else:
        worth, text = max(fight.edges(), default=(0, ""))
        if worth < _TELLING * _health(began[1 - winner]):
            text = fight.weight(began[winner], began[1 - winner])
    return f"{text[0].upper()}{text[1:]}."


def _health(statuses: list[Status]) -> int:
    return sum(each.health for each in statuses)


@dataclass(frozen=True, slots=True)
class _Lane:
    replay: Replay
    lane: int
    winner: int
    reader: int

    def edges(self) -> Iterator[tuple[int, str]]:
        """Each thing that went the winner's way, and about how much Health it was worth."""
        blows = [blow for blow in self.replay.beats(Struck) if self._is_here(blow.whom) and not blow.shielded]
        dealt = [blow for blow in blows if blow.who.side == self.winner]
        taken = [blow for blow in blows if blow.who.side != self.winner]
        winners, losers = self._whose(self.winner), self._whose(1 - self.winner)
        for who, damage in _totals((b.who, b.blow.loss) for b in dealt if not self._is_here(b.who)):
            yield damage, f"{self._name(who)} shot in from lane {lane_of(who.origin)}, for {damage} damage"
        for each in squad(self.replay.opening, 1 - self.winner, self.lane):
            if aim := self.replay.unit(each.who).aim:
                yield each.health + each.attack, f"{self._name(each.who)} was aimed away, at lane {aim}"
        if surges := [blow for blow in dealt if blow.blow.surge]:
            strong, weak = (self._element(who) for who in (surges[0].who, surges[0].whom))
            extra = sum(percent(blow.blow.surge, blow.blow.reach) for blow in surges)
            yield extra, f"{winners} {strong} overpowered {losers} {weak}, for about {extra} more damage"
        for who, lost in _totals((b.who, b.blow.attack // 2) for b in taken if self._is_cornered(b)):
            yield lost, f"{self._name(who)} was caught up close, and hit at half strength"
        stopped = sum(min(blow.blow.defense, blow.blow.attack) for blow in taken)
        yield stopped - sum(b.blow.defense for b in dealt), f"{winners} Defense turned the blows aside"
        poison = sum(b.loss for b in self.replay.beats(Sickened) if self._is_losing_here(b.who))
        yield poison, f"poison took {poison} of {losers} Health"
        yield from self._enchantments()

    def weight(self, winners: list[Status], losers: list[Status]) -> str:
        mine, theirs = (winners, losers) if self.winner == self.reader else (losers, winners)
        if len(winners) > len(losers):
            return f"numbers told: {len(mine)} of yours against {len(theirs)}"
        attack, against = (sum(each.attack for each in side) for side in (mine, theirs))
        figures = f"your {attack} Attack and {_health(mine)} Health against {against} and {_health(theirs)}"
        edge = (
            sum(e.attack for e in winners)
            * _health(winners)
            / (1 + sum(e.attack for e in losers) * _health(losers))
        )
        return f"{'strength told' if edge > 1.2 else 'a close fight'}: {figures}"

    def _enchantments(self) -> Iterator[tuple[int, str]]:
        totals, firsts = Counter[_Source](), dict[_Source, Triggered]()
        for beat in self.replay.beats(Triggered):
            enchantment = beat.enchantment
            # Healing is often wasted, and these two have no amount.
            if beat.side == self.winner and enchantment.effect not in (
                Effect.HEAL,
                Effect.GRANT,
                Effect.REPEAT,
            ):
                key: _Source = beat.who.origin if beat.who else None, enchantment.effect, enchantment.subject
                totals[key] += enchantment.value * sum(map(self._is_here, beat.targets))
                firsts.setdefault(key, beat)
        for key, total in totals.items():
            beat = firsts[key]
            source = self._name(beat.who) if beat.who else f"{self._whose(self.winner)} spell"
            deed = card_text.deed(beat.enchantment._replace(value=total))
            verb = "dealt" if beat.enchantment.effect is Effect.DAMAGE else "gave"
            yield total * _POINTS.get(beat.enchantment.subject, 1), f"{source} {verb} {deed} by enchantment"

    def _is_here(self, who: Who) -> bool:
        return lane_of(who.origin) == self.lane

    def _is_losing_here(self, who: Who) -> bool:
        return self._is_here(who) and who.side != self.winner

    def _is_cornered(self, blow: Struck) -> bool:
        return blow.blow.distance == 1 and self.replay.unit(blow.who).card.kind is not Kind.MELEE

    def _whose(self, side: int) -> str:
        return "your" if side == self.reader else "their"

    def _name(self, who: Who) -> str:
        return f"{self._whose(who.side)} {who.name}"

    def _element(self, who: Who) -> str:
        return card_text.title(self.replay.unit(who).card.element)


def _totals(amounts: Iterator[tuple[Who, int]]) -> list[tuple[Who, int]]:
    """By unit, wherever it has stepped."""
    totals = Counter[Who]()
    for who, amount in amounts:
        totals[who._replace(position=who.origin)] += amount
    return list(totals.items())
