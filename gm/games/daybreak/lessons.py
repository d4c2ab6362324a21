"""A newcomer's tips, each when its rule first matters."""

from collections.abc import Iterator, Sequence

from engine.daybreak import events as ev
from engine.daybreak.rules import DAY, DUSK
from engine.daybreak.view import View
from engine.game import Event
from gm.games.daybreak import words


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
