"""The reasons behind a hint, found by trying its moves."""

from collections.abc import Iterator, Sequence

from engine.daybreak.cards import Lord, Magic
from engine.daybreak.events import Cast, Dazzled, Grew, Hastened, Mended, PowerUsed, Scorched, Struck
from engine.daybreak.legality import why_not_block
from engine.daybreak.moves import make_move, read_pair
from engine.daybreak.rules import AGE_NAMES, AGES, DAWN, DAY
from engine.daybreak.state import State
from engine.daybreak.view import View, view_of
from engine.game import Event, Move
from gm.games.daybreak import forecast, words
from gm.games.daybreak.card_text import STYLE_PLANS
from gm.text import listing


def explain(state: State, seat: int, plan: Sequence[Move]) -> str:
    view, reasons, events = view_of(state, seat), list[str](), list[Event]()
    if view.preparing:
        return _preparing(plan[0])
    for move in plan:
        before, start = view_of(state, seat), len(events)
        make_move(state, move, events)
        reasons += _reasons(before, move)
        if move[0] in ("cast", "power"):
            reasons += _results(events[start:])
    lanes = {event.lane for event in events if isinstance(event, Cast)}
    return " ".join((*_reinforcing(view, lanes), *reasons))


def _preparing(move: Move) -> str:
    match move:
        case ("pick", "dawn" | "day" | "dusk" as style):
            return f"All three styles win about as often. This one's plan: {STYLE_PLANS[style]}"
        case ("take", _):
            return "Any of them helps. Take the one of the age whose mana you most like to spend."
    return "Your decks already hold your rewards."


def _results(events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        match event:
            case Struck(creature=creature, fatal=fatal):
                yield f"{event.source} {'kills' if fatal else 'softens up'} #{creature.id}."
            case Scorched(lane=lane, health=health):
                yield f"{event.source} leaves their {AGE_NAMES[lane]} Lord at {health}."
            case Dazzled(creature=creature):
                yield f"Dazzled, #{creature.id} cannot block."
            case Grew(creature=creature, cause=cause):
                yield f"{cause.title()} makes #{creature.id} a {creature.attack}/{creature.defense}."
            case Mended(lane=lane, health=health):
                yield f"Your {AGE_NAMES[lane]} Lord recovers to {health}."
            case Hastened(mana=mana):
                yield f"Hasten leaves you {words.mana_words(mana)}."
            case PowerUsed(lord=Lord(power=Magic(effect="muster"))):
                yield "Muster turns spare mana into cards."


def _reinforcing(view: View, lanes: set[int]) -> Iterator[str]:
    own, rival = view.sides[view.actor], view.sides[1 - view.actor]
    besieged = lanes & {creature.lane for creature in rival.creatures if own.lords[creature.lane]}
    if besieged:
        names = listing(AGE_NAMES[lane] for lane in sorted(besieged))
        yield f"Enemies threaten you in {names}, and a new creature can block at once."
    for lane in sorted(lanes - besieged):
        if rival.lords[lane]:
            yield f"The enemy {AGE_NAMES[lane]} Lord, at {rival.lords[lane]}, is worth pressing."
        else:
            yield f"A creature in the {AGE_NAMES[lane]} lane can move up later."


def _reasons(view: View, move: Move) -> Iterator[str]:
    own = view.sides[view.actor]
    match move:
        case ("move", creature, _):
            yield f"#{creature} has no Lord left to attack where it is."
        case ("attack", "none"):
            yield "An attack would gain nothing. Afterwards, see if a full lane is worth changing."
        case ("attack", *attackers):
            yield from _assault(view, [int(attacker) for attacker in attackers])
        case ("block", "none"):
            yield "Any block would cost more than the health that it saves."
        case ("block", *written):
            pairs = list(map(read_pair, written))
            for attacker in sorted({target for _, target in pairs}):
                gang = [blocker for blocker, target in pairs if target == attacker]
                spared = view.creature(attacker).attack - forecast.meeting(view, attacker, gang).to_lord
                fate = forecast.outcome(view, attacker, gang)
                yield f"Blocking #{attacker} stops {spared} damage ({fate})."
        case ("end",):
            if view.ready:
                yield "An attack would cost more than it gains."
            ripening = [f"{own.mana[age]} {AGE_NAMES[age]}" for age in (DAWN, DAY) if own.mana[age]]
            if ripening:
                yield f"Keep {listing(ripening)} mana: next turn you have {words.mana_words(own.next_mana)}."
            else:
                yield "Nothing more is worth doing this turn."


def _assault(view: View, attackers: list[int]) -> Iterator[str]:
    rival = view.sides[1 - view.active]
    for lane in AGES:
        party = [each for each in map(view.creature, attackers) if each.lane == lane]
        guards = [each.id for each in rival.creatures if not all(why_not_block(each, foe) for foe in party)]
        if power := sum(each.attack for each in party):
            obstacle = f"only {words.ids(guards)} can block" if guards else "nothing can block"
            yield f"{AGE_NAMES[lane]}: {power} Attack against {rival.lords[lane]} health, and {obstacle}."
    yield "You can still cast after the attack."
