"""Events as a log, as moments for the narrator, and as a newcomer's tips."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.text import Text

from engine.animagica import events as ev
from engine.animagica.formation import CAMPS
from engine.animagica.maintenance import can_merge
from engine.animagica.state import Verdict
from engine.animagica.view import View
from engine.game import Event
from gm.games.animagica import words
from gm.games.animagica.board import battlefield
from gm.games.animagica.duel_log import Retelling
from gm.games.kit import Moment
from gm.text import listing, plural, wrap

_ORIGINS = {
    "pulled": "{name} ({id}) turns up in your Refuge.",
    "laid": "{name} ({id}) is laid{by}.",
    "born": "{name} ({id}) is born{to}!",
    "hatched": "{name} ({id}) hatches!",
}


def tell(events: Sequence[Event], view: View) -> list[Text]:
    """The reader's own duel comes first, and the rest in order."""
    lines: list[Text] = []
    for stretch in _turns(events):
        lines += _stretch(stretch, view)
        if view.me and any(isinstance(e, ev.Finished) and e.seat == view.me.seat for e in stretch):
            break  # the ladder says how the others went on
    return lines


def _turns(events: Sequence[Event]) -> Iterator[list[Event]]:
    stretch: list[Event] = []
    for event in events:
        if isinstance(event, ev.TurnBegan):
            yield stretch
            stretch = []
        stretch.append(event)
    yield stretch


def _stretch(events: list[Event], view: View) -> list[Text]:
    seat = view.me.seat if view.me else None
    duels = [Retelling.of(event.duel, view).summary() for event in events if isinstance(event, ev.Fought)]
    grown = list(dict.fromkeys(event.name for event in events if isinstance(event, ev.Levelled)))
    moves = sum(isinstance(event, ev.Moved) for event in events)
    done = any(isinstance(event, ev.Readied) and event.seat == seat for event in events)
    lines: list[Text] = []
    for event in events:
        if isinstance(event, ev.Fought | ev.Judged) and duels:
            lines += duels.pop()
        if isinstance(event, ev.Levelled) and grown:
            lines += wrap(Text(f"Level up: {listing(grown)}.", "green"), 2, "")
            grown = []
        own_verdict = isinstance(event, ev.Judged) and seat in event.verdict.duellists
        shuffling = isinstance(event, ev.Moved) and (done or moves > 2)
        if not own_verdict and not shuffling and (sentence := _sentence(event, view)):
            lines += wrap(sentence, 2, "")
    if view.me and not done and (moves or any(isinstance(event, ev.Aimed) for event in events)):
        lines += battlefield(view.me.army, view.turn)
    return lines


def _sentence(event: Event, view: View) -> Text | str | None:
    match event:
        case ev.Bought(id=id, name=name, price=price, cry=cry, language=language):
            shout = (f" “{cry}”", "italic"), (f" ({language})", "dim")
            return Text.assemble(f"You buy {name} ({id}) for {price}.", *(shout if cry else ()))
        case ev.Sold(name=name, price=price):
            return f"You sell {name} for {price}."
        case ev.Refreshed(price=price):
            return f"New offers, for {price}."
        case ev.Upgraded(tier=tier, price=price):
            return Text(f"Your market rises to tier {tier}, for {price}.", "green")
        case ev.Stocked(names=names):
            return f"Now on offer: {listing(names) or 'nothing, for the Shoe is empty'}."
        case ev.Moved(name=name, position=position):
            return f"{name} goes to {'the Refuge' if position is None else words.where(position)}."
        case ev.Aimed(name=name, lane=lane):
            return f"{name} aims at lane {lane}."
        case ev.Cast(name=name, unit=unit, position=position):
            target = unit if position is None else words.where(position)
            return f"You cast {name}{f' on {target}' if target else ''}."
        case ev.Fired(bearer=bearer, enchantment=enchantment, targets=targets):
            whom = plural(len(targets), "unit") if len(targets) > 3 else listing(targets)
            to = f" to {whom}" if targets and targets != (bearer,) else ""
            return Text(f"{bearer or 'Your spell'}: {words.deed(enchantment)}{to}.", "cyan")
        case ev.Earned(id=id, name=name, origin=origin, parents=parents):
            by, to = (f" {word} {listing(parents)}" if parents else "" for word in ("by", "to"))
            return Text(_ORIGINS[origin].format(name=name, id=id, by=by, to=to), "green")
        case ev.Crowded():
            return Text("Your Refuge is full, so a card is missed.", "yellow")
        case ev.Recovered(name=name):
            return f"{name} has rested, and can fight again."
        case ev.Exhausted(name=name):
            return Text(f"{name} is exhausted, and sits this turn out.", "yellow")
        case ev.Merged(name=name, attack=attack, health=health, defense=defense):
            return Text(f"Three of {name} merge into one of {attack}/{health}/{defense}!", "bold green")
        case ev.Paid(income=income, kept=kept) if kept:
            return f"You get {income} coins, and keep {kept} after the fee."
        case ev.Readied(seat=seat, forced=True):
            return f"{view.name(seat)}: that was the last action allowed this turn (AM-57)."
        case ev.Conceded(seat=seat):
            return f"{view.name(seat)} conceded, and will leave after this Combat."
        case ev.Judged(verdict=verdict):
            return Text(result(verdict, view), "dim")
        case ev.Finished(seat=seat, place=1):
            return Text(f"Champion of the twelve clans: {view.name(seat)}!", "bold green")
        case ev.Finished(seat=seat, place=place):
            return Text(f"Out in {words.ordinal(place)} place: {view.name(seat)}.", "bold")
    return None


def result(verdict: Verdict, view: View) -> str:
    names = [view.name(seat) for seat in verdict.seats]
    if verdict.ghost:
        names[1] = f"the ghost of {names[1]}"
    first = verdict.winner or 0
    one, other = (
        names[side] + (f" (−{verdict.losses[side]})" if verdict.losses[side] else "")
        for side in (first, 1 - first)
    )
    score = f"{verdict.lanes.count(first)}–{verdict.lanes.count(1 - first)}"
    sentence = f"{one} {'tied with' if verdict.winner is None else 'beat'} {other}, {score}."
    return sentence[0].upper() + sentence[1:]


def _hero(view: View, seat: int) -> str:
    """The narrator speaks in the third person."""
    name = view.name(seat)
    return "your band" if name == "You" else name


def moments(events: Sequence[Event], view: View) -> list[Moment]:
    """The people's duels, and the crowning."""
    out = {(event.seat, event.turn) for event in events if isinstance(event, ev.Finished) and event.place > 1}
    found = [
        Moment("victory", _hero(view, event.seat))
        for event in events
        if isinstance(event, ev.Finished) and event.place == 1
    ]
    for verdict in (event.verdict for event in events if isinstance(event, ev.Judged)):
        if min(verdict.duellists) >= view.people:
            continue
        if verdict.winner is None:
            found.append(Moment("lull"))
            continue
        winner, loser = verdict.seats[verdict.winner], verdict.seats[1 - verdict.winner]
        names = [_hero(view, winner), _hero(view, loser)]
        if verdict.ghost:
            names[1 - verdict.winner] = f"the ghost of {names[1 - verdict.winner]}"
        fatal = loser in verdict.duellists and (loser, verdict.turn) in out
        found.append(Moment("kill" if fatal else "breach", *names))
    return sorted(found, key=lambda moment: ("victory", "kill", "breach", "lull").index(moment.kind))


def facts(events: Sequence[Event], view: View) -> list[str]:
    """The people's duels lane by lane, and who left. The boards are private, so no unit is named (AM-56)."""
    told = []
    for event in events:
        if isinstance(event, ev.Judged) and min(event.verdict.duellists) < view.people:
            verdict = event.verdict
            lanes = (
                f"{name}: {'tied' if side is None else view.name(verdict.seats[side])}"
                for name, side in zip(("left lane", "centre lane", "right lane"), verdict.lanes, strict=False)
            )
            told.append(f"{result(verdict, view)} Who took each lane? {'; '.join(lanes)}.")
        elif isinstance(event, ev.Finished):
            told.append(str(_sentence(event, view)))
    return told


def lessons(events: Sequence[Event], view: View) -> Iterator[tuple[str, str]]:
    me = view.me
    if me is None or me.place or not view.turn:
        return
    if any(isinstance(event, ev.Bought) for event in events):
        yield "stats", "Stats read Attack/Health/Defense. `card u1` tells you all about a card."
    if view.duel:
        yield (
            "upgrade",
            "`upgrade` brings stronger cards to your market, and is 1 cheaper each turn you wait.",
        )
        yield "log", "`log` shows both boards of your last duel, and `log 1` tells lane 1 round by round."
    if any(not piece.is_unit for piece in me.refuge):
        yield "spell", "A spell works only on units of its own element. `cast` picks a good target for you."
    if {CAMPS.get(unit.card.element) for unit in me.units()} >= {0, 1}:
        yield "elements", "Earth shares a lane only with Fire, and Water with Wind. `fight` sees to that."
    if any(words.condition(unit) for unit in me.units()):
        yield (
            "fatigue",
            "The fallen return, but tired. Falling again costs them a turn, so keep a spare unit.",
        )
    if 2 in Counter(unit.card.number for unit in me.units() if can_merge(unit)).values():
        yield "merge", "Three copies that spend a duel in the Refuge merge into one of double strength."
    if view.rules.toll(view.turn + 1) and not view.rules.toll(view.turn):
        yield (
            "toll",
            "From next turn the arena takes a growing toll from all who fail to win. Spend your coins.",
        )
    if view.turn >= 3:
        yield "place", "To place by hand: `auto`, then `place u1 2 back`, `aim` or `bench`, then `ready`."
