"""A newcomer's tips, each when its rule first matters."""

from collections.abc import Iterator, Sequence

from engine.daybreak import events as ev
from engine.daybreak.rules import DAY, DUSK
from engine.daybreak.view import View
from engine.game import Event
from gm.games.blocks import (
    Inline,
    typing_advice,
)
from gm.games.daybreak import words


def lessons(events: Sequence[Event], view: View) -> Iterator[tuple[str, Inline]]:
    if view.seat is None or view.phase in ("naming", "over"):
        return
    own, rival = view.sides[view.seat], view.sides[1 - view.seat]
    if view.actor == view.seat and view.phase == "block":
        yield "block", "The attacker hits first, and only survivors hit back. Blockers may gang up."
        return
    if view.actor == view.seat:
        yield (
            "cast",
            typing_advice("Each `*` costs one mana of that hand's age. `>` marks what you can pay for."),
        )
        yield "counts", "A creature's 3/1 is Attack/Defense. Counts such as 3/0/0 are Dawn/Day/Dusk."
        if own.mana[DAY]:
            yield "day", "Your saved mana is Day now. Spend it on Day cards, or wait again for Dusk."
        if own.mana[DUSK]:
            yield "dusk", "Dusk mana buys the mightiest cards. It ages no further, and waits for you."
        if view.ready:
            yield "attack", "A ready creature can attack its lane's Lord, but then cannot block."
        if view.movable:
            yield (
                "move",
                typing_advice("A creature that faces a fallen Lord can `move` to another lane, for free."),
            )
    if any(isinstance(event, ev.Cast) and event.seat == view.seat for event in events):
        yield "new", "A new creature blocks at once and attacks next turn. Spent slots refill."
    if view.round >= view.rules.nightfall_round - 2:
        yield "nightfall", f"From round {view.rules.nightfall_round}, every Lord loses 1 health a round."
    for creature in own.creatures + rival.creatures:
        if creature.keyword:
            yield creature.keyword, words.keyword_rule(creature.keyword, view.rules)
