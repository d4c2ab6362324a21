"""The coming battle, and how much of it is certain."""

from collections import Counter
from collections.abc import Callable, Sequence

from engine.arena.events import Befell, FirstBlood, Rolled, Who
from engine.arena.match.state import Match
from engine.arena.view import View, forecast, is_last_word
from engine.game import Event
from gm.games.arena.log import Teller
from gm.games.blocks import Block, bold, paragraph
from gm.text import listing


def doubt_of(view: View, events: Sequence[Event]) -> str:
    """What could make the battle go otherwise."""
    luck = any(isinstance(event, Rolled) for event in events)
    return listing(["their cards"] * (not is_last_word(view)) + ["luck"] * luck)


def outcome(view: View, called: Callable[[Who], str] = lambda who: who.id) -> str:
    after, events = forecast(view)
    return outcome_of(
        view.field, after, events, view.me, is_certain=not doubt_of(view, events), called=called
    )


def forecast_line(view: View) -> Block:
    doubt = doubt_of(view, forecast(view)[1])
    lead = f"Forecast, before {doubt}: " if doubt else "Forecast, certain if you end now: "
    return paragraph((bold(lead), outcome(view)))


def outcome_of(
    before: Match,
    after: Match,
    events: Sequence[Event],
    me: int,
    *,
    is_certain: bool,
    called: Callable[[Who], str] = lambda who: who.id,
) -> str:
    if after.over and after.winner is None:
        return "a draw."
    if after.over and is_certain:
        return "YOU WIN." if after.winner == me else "YOU LOSE THE MATCH."
    if after.over:
        return "their fortress would fall." if after.winner == me else "YOUR FORTRESS WOULD FALL."
    parts = []
    for seat, whose, who in (1 - me, "their", "they"), (me, "your", "you"):
        if (hp := after.sides[seat].fortress) != before.sides[seat].fortress:
            richer = after.income_of(seat) > before.income_of(seat)
            warning = f", raising {whose} income to {after.income_of(seat)}" * richer
            parts.append(f"{whose} fortress {before.sides[seat].fortress} → {hp}{warning}")
        fates = (event for event in events if isinstance(event, Befell) and event.fate == "destroyed")
        fallen = (fate.target for fate in fates if fate.target.seat == seat)
        if lost := Counter(called(one) if before.piece(one.id) else f"a new {one.name}" for one in fallen):
            parts.append(f"{who} lose {listing(name + f' ×{n}' * (n > 1) for name, n in lost.items())}")
        if any(isinstance(event, FirstBlood) and event.seat == seat for event in events):
            parts.append(f"{who} draw first blood")
    return "; ".join(parts or ["nothing falls"]) + "."


def coming_battle(view: View) -> list[Block]:
    if view.stage != "action":
        return [paragraph("No battle is coming yet.")]
    events = forecast(view)[1]
    doubt = doubt_of(view, events)
    caveat = f"That leaves out {doubt}." if doubt else "That is certain, if you end now."
    return [*Teller(view.seat, view.names).tell(events), paragraph(caveat, "dim")]
