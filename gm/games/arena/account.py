"""A turn as the narrator is told it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.arena import events as e
from engine.arena.match.state import FORTRESS
from engine.arena.view import View
from engine.game import Event
from gm.games.arena.log import Teller
from gm.games.kit import BIG, Fact, Moment
from gm.games.telling import called, flavor_of, owned, roll_call, sentence
from gm.text import YOU

_NOTABLE_COST, _HEAVY_BLOW = 6, 5
_FATES = {
    "destroyed": "{} destroys {}",
    "sacrificed": "{} sacrifices {}",
    "stolen": "{} wins over {}",
    "transformed": "{} transforms {}",
    "returned": "{} sends {} back to the hand",
    "recalled": "{} calls {} back to the hand",
    "stunned": "{} stuns {}",
    "silenced": "{} strips {} of its abilities",
}
_DEATHS_BY = {"poison": "{1} dies of poison", "thorns": "{1} dies on the thorns of {0}"}
_DEATHS, _MILD = ("destroyed", "sacrificed"), ("recalled", "stunned", "silenced")


def account(events: Sequence[Event], view: View) -> list[Fact]:
    """Nothing until there has been a battle, and nothing where a writer's scene tells how it ended."""
    start = max((n for n, event in enumerate(events) if isinstance(event, e.MatchBegan)), default=0)
    events, kinds = events[start:], set(map(type, events[start:]))
    if e.SceneTold in kinds:
        return []
    if e.CampaignEnded in kinds:
        return [Fact("The campaign is over.", BIG, Moment("legacy", view.themes[0], view.tale.title))]
    if e.BattleBegan not in kinds:
        return []
    facts = list(_Witness(Teller.before(events, view).names, view.themes[0]).facts(events))
    return (
        facts if any(fact.moment for fact in facts) else [*facts, Fact("Nothing falls.", 1, Moment("lull"))]
    )


def _weakener(event: Event) -> e.Who | None:
    """A curse on a whole army is one fact. A unit's own drawback is none."""
    if isinstance(event, e.StatChanged) and event.change < 0 and event.source != event.target:
        return event.source
    return None


class _Witness:
    def __init__(self, names: tuple[str, str], theme: str) -> None:
        self._names, self._theme = names, theme
        self._last_hit: e.Hit | None = None

    def _of(self, who: e.Who) -> str:
        return who.name if who.seat is None else owned(self._names[who.seat], who.name)

    def facts(self, events: Sequence[Event]) -> Iterator[Fact]:
        for source, run in groupby(events, _weakener):
            if source:
                victims = dict.fromkeys(event.target for event in run if isinstance(event, e.StatChanged))
                yield Fact(sentence(f"{self._of(source)} weakens {roll_call(map(self._of, victims))}"), 2)
                continue
            for event in run:
                if isinstance(event, e.Hit):
                    self._last_hit = event
                if fact := self._fact(event):
                    yield fact

    def _fact(self, event: Event) -> Fact | None:
        of, names = self._of, self._names
        match event:
            case e.CardPlayed(seat, card, cost, target):
                text = sentence(
                    f"{called(names[seat])} plays {card.name}{f' on {of(target)}' if target else ''}"
                )
                moment = Moment("arrival", card.name) if card.creature and cost >= _NOTABLE_COST else None
                return Fact(
                    text, 3 + cost / 4, moment, flavor=flavor_of(card.name, card.flavor) * event.first
                )
            case e.Arrived(pieces, e.Who() as summoner):
                return Fact(sentence(f"{of(summoner)} brings {roll_call(who.name for who in pieces)}"), 2)
            case e.Befell():
                return self._fate(event)
            case e.Hit(source, e.Who(seat=int(seat), id=id) as target, damage=damage) if (
                id == FORTRESS and damage
            ):
                verb = "brings down" if not event.left else "batters" if damage >= _HEAVY_BLOW else "strikes"
                wall = "your fortress" if names[seat] == YOU else f"the fortress of {names[seat]}"
                weight = 3 + damage if event.left and damage < _HEAVY_BLOW else BIG + 20 * (not event.left)
                return Fact(
                    sentence(f"{of(source)} {verb} {of(target)}"), weight, Moment("breach", source.name, wall)
                )
            case e.Healed(source, target) if target.id == FORTRESS:
                return Fact(sentence(f"{of(source)} mends {of(target)}"), 3, Moment("heal", source.name))
            case e.Poisoned(target):
                return Fact(sentence(f"{of(target)} is poisoned"), 2)
            case e.PhaseBegan(phase):
                text = f"{names[1]}, hard pressed, brings out {phase.card.name}."
                return Fact(text, BIG + 5, Moment("arrival", phase.card.name))
            case e.MatchEnded(winner=None):
                return Fact("The match is drawn.", 3 * BIG)
            case e.MatchEnded(winner=int(winner), conceded=False):
                victor = self._theme if names[winner] == YOU else names[winner]
                return Fact(
                    sentence(f"{called(names[winner])} wins the match"), 3 * BIG, Moment("victory", victor)
                )
            case e.Titled(card, title):
                return Fact(sentence(f"{owned(names[0], card)} earns the name “{title}”"), BIG)
        return None

    def _fate(self, event: e.Befell) -> Fact | None:
        source, target, fate = event.source, event.target, event.fate
        if fate == "promoted":
            return Fact(
                sentence(f"{self._of(target)} becomes {event.detail}"), 6, Moment("arrival", event.detail)
            )
        if fate == "vanished":
            return Fact(sentence(f"{self._of(target)} vanishes"), 1)
        if fate not in _FATES:
            return None
        hit, whom = self._last_hit, self._of(target)
        if fate == "destroyed" and hit and (hit.target, hit.left) == (target, 0) and hit.cause in _DEATHS_BY:
            text = sentence(_DEATHS_BY[hit.cause].format(self._of(source), whom))
        else:
            text = sentence(_FATES[fate].format(self._of(source), "itself" if source == target else whom))
        is_kill = fate == "destroyed" and source.seat != target.seat
        weight = 2 if fate in _MILD else 5 if fate in _DEATHS else 7
        return Fact(
            text, weight, Moment("kill", source.name, target.name) if is_kill else None, int(fate in _DEATHS)
        )
