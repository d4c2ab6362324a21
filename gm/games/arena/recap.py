"""A turn in a few lines, for a player who has just watched it. `log` keeps the sums."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.arena import events as e
from engine.arena.match.state import FORTRESS
from engine.game import Event
from gm.games.arena.card_text import card_name
from gm.games.arena.log import LOSSES, Teller, answer_mark
from gm.games.blocks import Block, Inline, bold, joined, paragraph, spans
from gm.text import listing, possessive


def recap(events: Sequence[Event], teller: Teller) -> Iterator[Block]:
    """A boss's changes, a taunt and all that follows a match's end are told in full."""
    turn, is_over = list[Event](), False
    for event, lines in teller.each(events):
        if isinstance(event, e.BattleEnded | e.MatchEnded):
            yield from _turn(turn, teller)
            turn, is_over = [], isinstance(event, e.MatchEnded)
        if is_over:
            yield from lines
        elif isinstance(event, e.BattleEnded):
            yield from lines[1:]  # the board that follows gives the fortresses and armies
        else:
            turn.append(event)
    yield from _turn(turn, teller)


def _turn(events: Sequence[Event], teller: Teller) -> Iterator[Block]:
    me = teller.seat or 0
    for seat in (me, 1 - me) if teller.seat is None else (1 - me,):
        if plays := _plays(events, seat):
            yield paragraph((teller.names[seat], plays))
    us, them = teller.names if teller.seat is None else ("You", "They")
    ours, theirs = map(possessive, teller.names) if teller.seat is None else ("Your", "Their")
    yield from teller.tell([event for event in events if isinstance(event, e.PhaseBegan)])
    sentences = [
        _losses(events, 1 - me, them), _fortress(events, 1 - me, theirs),
        _losses(events, me, us), _fortress(events, me, ours),
        *(
            spans(f"First blood: {event.mana} mana for {teller.owner(event.seat)}.", "yellow")
            for event in events
            if isinstance(event, e.FirstBlood)
        ),
    ]  # fmt: skip
    if (text := joined(" ", sentences)) or any(isinstance(event, e.BattleBegan) for event in events):
        yield paragraph(text or "Nothing fell.")


def _plays(events: Sequence[Event], seat: int) -> Inline:
    cards = [event.card for event in events if isinstance(event, e.CardPlayed) and event.seat == seat]
    ends = [event for event in events if isinstance(event, e.PhaseEnded) and event.seat == seat]
    kept = any(end.kept for end in ends)
    if not cards:
        return " found no use for the chosen cards." if kept else " held back." * bool(ends)
    names = joined(", ", ((bold(card_name(card), "red"), answer_mark(card)) for card in cards))
    return " played ", names, ", and found no use for the rest." if kept else "."


def _losses(events: Sequence[Event], seat: int, who: str) -> Inline:
    lost = Counter(
        event.target.name + f" ({event.fate})" * (event.fate != "destroyed")
        for event in events
        if isinstance(event, e.Befell) and event.fate in LOSSES and event.target.seat == seat
    )
    names = listing(name + f" ×{count}" * (count > 1) for name, count in lost.items())
    return f"{who} lost {names}." if lost else ""


def _fortress(events: Sequence[Event], seat: int, whose: str) -> Inline:
    target = e.Who(FORTRESS, seat, FORTRESS)
    hits = [event for event in events if isinstance(event, e.Hit) and event.target == target]
    if hits and not hits[-1].left:
        return bold(f"{whose} fortress fell to {hits[-1].source.name}, with a blow of {hits[-1].damage}.")
    damage = sum(hit.damage for hit in hits)
    healed = sum(event.amount for event in events if isinstance(event, e.Healed) and event.target == target)
    changes = [f"took {damage}"] * bool(damage) + [f"healed {healed}"] * bool(healed)
    return bold(f"{whose} fortress {listing(changes)}.") if changes else ""
