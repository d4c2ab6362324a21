"""The reason behind a hint, found by trying its move."""

from collections.abc import Sequence

from engine.game import Event, Move
from engine.manafields import events as ev
from engine.manafields.actions import perform
from engine.manafields.moves import END
from engine.manafields.state import State
from engine.manafields.view import view_of
from gm.games.blocks import plain
from gm.games.manafields import card_text, choices, log
from gm.text import listing


def explain(state: State, seat: int, plan: Sequence[Move]) -> str:
    view, move = view_of(state, seat), plan[0]
    verb = str(move[0])
    if verb == "pick":
        return f"Any race will do. {card_text.passive(view, str(move[1]))}"
    if move == END:
        return "Nothing that you can do now would improve your position."
    after = state.copy()
    events: list[Event] = []
    perform(after, move, events)
    if verb in ("strike", "heal", "load"):  # no gem falls, so all that follows the cast is certain
        return " ".join(plain(log.tell(events[1:], view)))
    reasons = [choices.detail(view, move)]
    if verb in ("hammer", "killer", "storm", "armor", "swap"):
        # Later falls, and shapes at the far edge, rest on gems that the hint has only imagined.
        falls = [s for s in events if isinstance(s, ev.Matched) and s.falls == 1 and s.owned]
        if falls:
            reasons.append(f"the fall should make {listing(f'a {s.colour} {s.form}' for s in falls)}")
    reason = "; ".join(reasons)
    return f"{reason[0].upper()}{reason[1:]}."
