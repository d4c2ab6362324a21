"""A newcomer's help: the welcome, how to type each move, and a tip for each rule when it first matters."""

from collections.abc import Iterator, Sequence

from engine.daybreak import events as ev
from engine.daybreak.rules import DAY, DUSK
from engine.daybreak.view import View
from engine.game import Event
from gm.games.blocks import Inline, prose, typing_advice
from gm.games.daybreak import card_text

WELCOME = prose(
    "Daybreak is a duel of patience. Bring down all three enemy Lords: one in each lane, Dawn, Day and Dusk. "
    "You have a hand for each of those ages too.",
    "Mana that you do not spend ages each turn: Dawn to Day, and Day to Dusk. A card takes only mana of its "
    "own age, and older cards are far stronger. Strike now, or wait for something mightier?",
    (
        "First pick your decks. Then a creature may enter any lane, and each Lord has a power.",
        typing_advice(
            " `cast dawn 2 day` puts card 2 of your Dawn hand in the Day lane, and `end` lets the rest of "
            "your mana age. `hint` gives advice."
        ),
    ),
)
MOVE_HELP = {
    "pick STYLE": "play with suggested decks: `pick dawn`, `pick day` or `pick dusk`",
    "swap OUT IN": "change a deck first; so do `add N`, `drop N`, `lord N` and `load STYLE`",
    "ready": "play with the decks as they are",
    "take NUMBER": "in a campaign, choose a reward",
    "cast HAND NUMBER LANE": "cast a card, as in `cast dusk 2 dawn`; `cast NAME LANE` works too",
    "cast HAND NUMBER ID": "cast a spell at a creature, or a creature in place of one in a full lane",
    "power LORD TARGET": "use a Lord's power, as in `power day 4` or `power dawn dusk`",
    "attack ID...": "declare the whole attack: `attack 4 7`, `attack all` or `attack none`",
    "send ID": "pick one attacker; `attack` then declares those picked",
    "block YOURS:THEIRS...": "declare all the blocks: `block 5:4 6:4` or `block none`",
    "guard YOURS:THEIRS": "pick one block; `block` then declares those picked",
    "recall ID": "take back one pick of `send` or `guard`",
    "move ID LANE": "move a creature that faces a fallen Lord",
    "end": "end the turn; unspent mana ages",
}


def lessons(events: Sequence[Event], view: View) -> Iterator[tuple[str, Inline]]:
    if view.seat is None or not view.playing:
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
        if any(move[0] == "power" for move in view.plays):
            yield "power", "A living Lord's power works once a turn, for mana of its lane's age."
        if any(move[0] == "cast" and len(move) > 4 for move in view.plays):
            yield "replace", "A creature cast into a full lane takes the place of one that you choose."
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
            yield creature.keyword, card_text.keyword_rule(creature.keyword, view.rules)
