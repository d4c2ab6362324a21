"""A newcomer's help: the welcome, how to type each move, and a tip for each rule when it first matters."""

from collections.abc import Iterator, Sequence

from engine.arena import events as e
from engine.arena.cards.wording import card_text
from engine.arena.match.battle import COLLAPSE_TURN
from engine.arena.match.state import FORTRESS_HP, income
from engine.arena.view import View
from engine.game import Event
from gm.games.arena.card_text import glossary, unit_text
from gm.games.blocks import Inline, paragraph, prose, typing_advice

WELCOME = (
    *prose(
        "Welcome, summoner. I am your Game Master.",
        "You get twelve cards, of any theme that you name, unless a story has its own. With them you face "
        "one rival after another, each stronger than the last.",
    ),
    paragraph("You each have a fortress of 20 HP. Bring theirs to 0.", label="•", depth=1, gap=True),
    paragraph(
        "Each turn, read your rival's tell and spend mana on cards. Then units fight.", label="•", depth=1
    ),
    paragraph("Every win improves your deck, and teaches your rivals how you play.", label="•", depth=1),
    paragraph("Three losses in a row end the campaign.", label="•", depth=1),
    *prose(
        (
            "I will explain the rest as it comes up. ",
            typing_advice("`help` lists what you can type. "),
            "Every move is saved, so leave whenever you like.",
        )
    ),
)
MOVE_HELP = {
    "play CARD [TARGET]": "by number or name, several to a line: `1 3`, `drake, bolt on u2`",
    "aim PIECE TARGET": "once a turn, for a unit or building that you aim: `aim u1 u4`",
    "end": "end your turn; also `done` or `end of turn`, alone or after cards",
    "upgrade N [b]": "after a win; `b` takes the card's other upgrade",
    "reroll": "before your first move: a new deck of the same theme",
    "theme WORDS": "before your first move: a deck of another theme",
    "revise WISHES": "before your first move: `revise more krakens, no buildings`",
    "teach HEROES; THINGS; PLACES": "before your first move: a deck with these names in it",
    "rename CARD to NAME": "on your turn: `rename 2 to Sir Biscuit`",
}


def lessons(events: Sequence[Event], view: View) -> Iterator[tuple[str, Inline]]:
    field = view.field
    if view.stage == "upgrade":
        yield (
            "reward",
            "A win lets you upgrade a card, remove one and take a new one. But later opponents learn too.",
        )
    if view.stage != "action":
        return
    yield (
        "stats",
        "A unit's figures are Attack/Defense/Health/Speed. An attack deals Attack − Defense, and at least 1.",
    )
    yield (
        "play",
        (
            typing_advice("Type `1 3 end` to play cards 1 and 3 and end the turn. "),
            "Mana that you don't spend carries over.",
        ),
    )
    yield "battle", (
        "Units fight by themselves, fastest first. Each attacks the oldest enemy unit; with none, a "
        "building; with none of those, the fortress. Damage stays."
    )  # fmt: skip
    if field.sides[1 - view.me].tell:
        yield (
            "tell",
            "Your rival has already chosen this turn's cards. What it is seen to do is a true sign of them.",
        )
    if field.terrain.breach:
        yield "breach", "Breach: in one battle, an attack on a fortress gains 1 for each attack before it."
    if any(income(side.fortress) > income(FORTRESS_HP) for side in field.sides):
        yield (
            "income",
            "A damaged fortress has more Defense and pays more mana, so whoever trails can hit back.",
        )
    if any(isinstance(event, e.CardPlayed) and event.seat == view.seat for event in events):
        yield (
            "undo",
            typing_advice("`undo` takes a play back until you draw or end the turn. `hint` gives advice."),
        )
    if any(len(held.targets) > 1 and held.cost <= view.mana for held in view.hand):
        yield (
            "target",
            typing_advice(
                "Some cards need a target: add its tag or name, as in `2 u5`. `inspect u5` shows it in full."
            ),
        )
    if any("" not in held.card.modes for held in view.hand):
        yield "modes", typing_advice("Where a card lets you choose, add the letter: `2 a`, or `2 b u5`.")
    if not field.duel and abs(field.sides[0].fortress - field.sides[1].fortress) >= FORTRESS_HP // 2:
        yield (
            "finish",
            typing_advice("Once a match is as good as won or lost, `finish` plays it out for you."),
        )
    if field.turn >= COLLAPSE_TURN - 1:
        yield (
            "collapse",
            f"From turn {COLLAPSE_TURN} the arena collapses: both fortresses lose HP after each battle.",
        )
    if any(side.buildings for side in field.sides):
        yield "buildings", "A building never attacks, and does what its card says until it falls or fades."
    texts = [unit_text(unit) for unit in field.units()] + [card_text(held.card) for held in view.hand]
    for meaning in glossary(" ".join(texts)):
        yield meaning.partition(":")[0], meaning
