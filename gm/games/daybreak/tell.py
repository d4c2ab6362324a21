"""Events as a log, as lessons for a first game, and as moments for the narrator."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from engine.daybreak import events as ev
from engine.daybreak.rules import AGE_NAMES, DAY, DUSK
from engine.daybreak.view import View
from engine.game import Event
from gm.games.daybreak import words
from gm.games.daybreak.words import who, whose
from gm.games.kit import Moment
from gm.text import listing, wrap


def tell(events: Sequence[Event], view: View) -> list[Text]:
    lines = []
    for event in events:
        if isinstance(event, ev.Recharged):
            lines += wrap(Text(_recharge(event, view), "bold"))
        elif not isinstance(event, ev.Ended):  # The final board gives the verdict.
            lines += wrap(Text(_sentence(event, view), _style(event, view)), 4, "  ")
    return lines


def facts(events: Sequence[Event], view: View) -> list[str]:
    """Whole sentences, without the bookkeeping."""
    return [
        words.verdict(view) if isinstance(event, ev.Ended) else _sentence(event, view)
        for event in events
        if not isinstance(event, ev.Recharged | ev.Ripened | ev.Attacked)
    ]


def _recharge(event: ev.Recharged, view: View) -> str:
    return f"Round {event.round}, {whose(view, event.seat)} turn. Mana: {words.mana_words(event.mana)}."


def _figure(figure: ev.Figure) -> str:
    return f"#{figure.id} {figure.name} {figure.attack}/{figure.defense}"


def _sentence(event: Event, view: View) -> str:
    match event:
        case ev.Drew(seat=seat, cards=cards):
            return f"{who(view, seat)} drew {listing(card.name for card in cards)}."
        case ev.Ripened(creature=creature):
            return f"#{creature.id} {creature.name} ripened to {creature.attack}/{creature.defense}."
        case ev.Cast(seat=seat, card=card):
            creature_words = f"#{event.id} {card.name} {words.stats(card)}"
            return f"{who(view, seat)} cast {creature_words} into the {AGE_NAMES[event.lane]} lane."
        case ev.Mended(seat=seat, lane=lane, gain=gain, health=health):
            return f"Mend gave {whose(view, seat)} {AGE_NAMES[lane]} Lord {gain} health: {health} now."
        case ev.Moved(seat=seat, creature=creature, lane=lane):
            return f"{who(view, seat)} moved {_figure(creature)} to the {AGE_NAMES[lane]} lane."
        case ev.Attacked(seat=seat, attackers=attackers):
            return f"{who(view, seat)} attacked with {words.ids(attacker.id for attacker in attackers)}."
        case ev.Fought():
            return _fight(event)
        case ev.LordHit(lane=lane, attacker=attacker, damage=damage, health=health):
            blow = f"#{attacker.id} pierced through to" if event.pierced else f"{_figure(attacker)} hit"
            fate = f"{health} left." if health else f"{event.lord} fell!"
            return f"{blow} {whose(view, 1 - event.seat)} {AGE_NAMES[lane]} Lord for {damage}: {fate}"
        case ev.NightFell(lords=lords):
            sides = (f"{whose(view, seat)} {words.slashed(health)}" for seat, health in enumerate(lords))
            return f"Nightfall took 1 health from every Lord: {', '.join(sides)}."
    raise TypeError(event)


def _fight(event: ev.Fought) -> str:
    blows = (
        f"{blow.damage} to {_figure(blow.blocker)}{' (slain)' if blow.fatal else ''}" for blow in event.blows
    )
    sentence = f"{_figure(event.attacker)} was blocked, and dealt {listing(blows)}."
    if event.hit_back:
        sentence += f" It took {event.hit_back} back and {'died' if event.attacker_dies else 'lived'}."
    return sentence


def _style(event: Event, view: View) -> str:
    if isinstance(event, ev.LordHit):
        return ("" if event.health else "bold ") + ("green" if event.seat == view.seat else "red")
    return "dim" if isinstance(event, ev.Drew) else ""


def lessons(events: Sequence[Event], view: View) -> Iterator[tuple[str, str]]:
    if view.seat is None or view.phase in ("naming", "over"):
        return
    own, rival = view.sides[view.seat], view.sides[1 - view.seat]
    if view.actor == view.seat and view.phase == "block":
        yield "block", "The attacker hits first; only blockers that survive hit back. Several may block one."
        return
    if view.actor == view.seat:
        yield "cast", "A card costs mana of its own age. Each `*` is one, and `>` marks what you can pay for."
        yield "counts", "Counts such as 3/0/0 are Dawn/Day/Dusk. A 3/1 creature has Attack 3 and Defense 1."
        if own.mana[DAY]:
            yield "day", "The mana you saved is Day now. Spend it on Day cards, or wait once more for Dusk."
        if own.mana[DUSK]:
            yield (
                "dusk",
                "Dusk mana buys the mightiest cards. It ages no further, so its slot waits until spent.",
            )
        if view.ready:
            yield (
                "attack",
                "A ready creature attacks the Lord of its lane, but is then Fatigued: it cannot block.",
            )
        if view.movable:
            yield "move", "A creature that faces a fallen Lord can `move` to another lane, for free."
    if any(isinstance(event, ev.Cast) and event.seat == view.seat for event in events):
        yield (
            "new",
            "A new creature can block at once, and attack next turn. The slots it emptied refill as Dawn.",
        )
    if view.round >= view.rules.nightfall_round - 2:
        yield "nightfall", f"From round {view.rules.nightfall_round}, every Lord loses 1 health a round."
    for creature in own.creatures + rival.creatures:
        if creature.keyword:
            yield creature.keyword, words.keyword_rule(creature.keyword, view.rules)


def moments(events: Sequence[Event], view: View) -> list[Moment]:
    ranked: list[tuple[int, Moment]] = []
    for event in events:
        match event:
            case ev.Ended(winners=(winner,)):
                ranked.append((0, Moment("victory", who(view, winner), who(view, 1 - winner))))
            case ev.LordHit(attacker=attacker, lord=lord, health=0):
                ranked.append((1, Moment("kill", attacker.name, lord)))
            case ev.LordHit(attacker=attacker, lord=lord, damage=damage) if damage >= 4:
                ranked.append((2, Moment("breach", attacker.name, lord)))
            case ev.Fought(attacker=attacker, blows=blows, attacker_dies=True):
                avenger = next(blow.blocker for blow in blows if not blow.fatal)
                ranked.append((3, Moment("kill", avenger.name, attacker.name)))
            case ev.Fought(attacker=attacker, blows=blows):
                ranked += [
                    (4, Moment("kill", attacker.name, blow.blocker.name)) for blow in blows if blow.fatal
                ]
            case ev.Cast(card=card) if card.age == DUSK:
                ranked.append((5, Moment("arrival", card.name)))
    return [moment for _, moment in sorted(ranked, key=lambda pair: pair[0])]
