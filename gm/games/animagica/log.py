"""Events as a log."""

from collections.abc import Iterator, Sequence

from engine.animagica import events as ev
from engine.animagica.state import Verdict
from engine.animagica.view import View
from engine.game import Event
from gm.games.animagica import card_text, words
from gm.games.animagica.board import battlefield
from gm.games.animagica.duel_log import Retelling
from gm.games.blocks import Block, Inline, bold, paragraph, spans
from gm.text import listing, plural

_ORIGINS = {
    "pulled": "{name} ({id}) turns up in your Refuge.",
    "laid": "{name} ({id}) is laid{by}.",
    "born": "{name} ({id}) is born{to}!",
    "hatched": "{name} ({id}) hatches!",
}


def tell(events: Sequence[Event], view: View) -> list[Block]:
    """The reader's own duel comes first, and the rest in order."""
    shown: list[Block] = []
    for stretch in _turns(events):
        shown += _stretch(stretch, view)
        if view.me and any(isinstance(e, ev.Finished) and e.seat == view.me.seat for e in stretch):
            break  # the ladder says how the others went on
    return shown


def _turns(events: Sequence[Event]) -> Iterator[list[Event]]:
    stretch: list[Event] = []
    for event in events:
        if isinstance(event, ev.TurnBegan):
            yield stretch
            stretch = []
        stretch.append(event)
    yield stretch


def _stretch(events: list[Event], view: View) -> list[Block]:
    seat = view.me.seat if view.me else None
    duels = [Retelling.of(event.duel, view).summary() for event in events if isinstance(event, ev.Fought)]
    grown = list(dict.fromkeys(event.name for event in events if isinstance(event, ev.Levelled)))
    moves = sum(isinstance(event, ev.Moved) for event in events)
    done = any(isinstance(event, ev.Readied) and event.seat == seat for event in events)
    shown: list[Block] = []
    for event in events:
        if isinstance(event, ev.Fought | ev.Judged) and duels:
            shown += duels.pop()
        if isinstance(event, ev.Levelled) and grown:
            shown.append(paragraph(f"Level up: {listing(grown)}.", "green"))
            grown = []
        own_verdict = isinstance(event, ev.Judged) and seat in event.verdict.duellists
        shuffling = isinstance(event, ev.Moved) and (done or moves > 2)
        if not own_verdict and not shuffling and (told := sentence(event, view)):
            shown.append(paragraph(told))
    if view.me and not done and (moves or any(isinstance(event, ev.Aimed) for event in events)):
        shown += battlefield(view.me.army, view.turn)
    return shown


def sentence(event: Event, view: View) -> Inline | None:
    match event:
        case ev.Bought(id=id, name=name, price=price, cry=cry, language=language):
            shout = spans(f" “{cry}”", "italic"), spans(f" ({language})", "dim")
            return f"You buy {name} ({id}) for {price}.", shout if cry else ""
        case ev.Sold(name=name, price=price):
            return f"You sell {name} for {price}."
        case ev.Refreshed(price=price):
            return f"New offers, for {price}."
        case ev.Upgraded(tier=tier, price=price):
            return spans(f"Your market rises to tier {tier}, for {price}.", "green")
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
            to = f" {card_text.preposition(enchantment)} {whom}" if targets and targets != (bearer,) else ""
            return spans(f"{bearer or 'Your spell'}: {card_text.deed(enchantment)}{to}.", "cyan")
        case ev.Earned(id=id, name=name, origin=origin, parents=parents):
            by, to = (f" {word} {listing(parents)}" if parents else "" for word in ("by", "to"))
            return spans(_ORIGINS[origin].format(name=name, id=id, by=by, to=to), "green")
        case ev.Crowded():
            return spans("Your Refuge is full, so a card is missed.", "yellow")
        case ev.Recovered(name=name):
            return f"{name} has rested, and can fight again."
        case ev.Exhausted(name=name):
            return spans(f"{name} is exhausted, and sits this turn out.", "yellow")
        case ev.Merged(name=name, attack=attack, health=health, defense=defense):
            return bold(f"Three of {name} merge into one of {attack}/{health}/{defense}!", "green")
        case ev.Paid(income=income, kept=kept) if kept:
            return f"You get {income} coins, and keep {kept} after the fee."
        case ev.Readied(seat=seat, forced=True):
            return f"{view.name(seat)}: that was the last action allowed this turn (AM-57)."
        case ev.Conceded(seat=seat):
            return f"{view.name(seat)} conceded, and will leave after this Combat."
        case ev.Judged(verdict=verdict):
            return spans(result(verdict, view), "dim")
        case ev.Finished(seat=seat, place=1):
            return bold(f"Champion of the twelve clans: {view.name(seat)}!", "green")
        case ev.Finished(seat=seat, place=place):
            return bold(f"Out in {words.ordinal(place)} place: {view.name(seat)}.")
    return None


def result(verdict: Verdict, view: View) -> str:
    names = [words.duellist(verdict, side, view.name(seat)) for side, seat in enumerate(verdict.seats)]
    first = verdict.winner or 0
    one, other = (
        names[side] + (f" (−{verdict.losses[side]})" if verdict.losses[side] else "")
        for side in (first, 1 - first)
    )
    score = f"{verdict.lanes.count(first)}–{verdict.lanes.count(1 - first)}"
    told = f"{one} {'tied with' if verdict.winner is None else 'beat'} {other}, {score}."
    return told[0].upper() + told[1:]
