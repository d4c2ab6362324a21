"""Daybreak, as the service sees it."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from engine.daybreak.events import Unnamed
from engine.daybreak.game import Daybreak
from engine.daybreak.rules import AGE_WORDS, Rules
from engine.daybreak.state import State, new_game
from engine.daybreak.view import View
from engine.game import Content, Event, Move, Need
from gm.content.themes import check_theme
from gm.games.blocks import (
    Block,
    Inline,
    prose,
    typing_advice,
)
from gm.games.daybreak import advice, board, cards, parse, story, tell, words
from gm.games.daybreak.choices import choice
from gm.games.daybreak.config import read_rules
from gm.games.daybreak.lessons import lessons
from gm.games.daybreak.naming import name_all
from gm.games.daybreak.pocket import pocket
from gm.games.kit import Choice, Command, Deck, Kit, Moment, Result, Scene, Setup
from gm.games.ladder.kit import LadderKit

if TYPE_CHECKING:
    from PIL.Image import Image

    from gm.content.game_content import GameContent

WELCOME = prose(
    "Daybreak is a duel of patience. Bring down all three enemy Lords: one in each lane, Dawn, Day and Dusk. "
    "You have a hand for each of those ages too.",
    "Mana that you do not spend ages each turn: Dawn to Day, and Day to Dusk. A card takes only mana of its "
    "own age, and older cards are far stronger. Strike now, or wait for something mightier?",
    (
        "Any card may enter any lane.",
        typing_advice(
            " `cast dawn 2 day` puts card 2 of your Dawn hand in the Day lane, and `end` lets the rest of "
            "your mana age. `hint` gives advice."
        ),
    ),
)

MOVE_HELP = {
    "cast HAND NUMBER LANE": "cast a card, as in `cast dusk 2 dawn`; `cast NAME LANE` works too",
    "attack ID...": "declare the whole attack: `attack 4 7`, `attack all` or `attack none`",
    "send ID": "pick one attacker; `attack` then declares those picked",
    "block YOURS:THEIRS...": "declare all the blocks: `block 5:4 6:4` or `block none`",
    "guard YOURS:THEIRS": "pick one block; `block` then declares those picked",
    "move ID LANE": "move a creature that faces a fallen Lord",
    "end": "end the turn; unspent mana ages",
}
COMMANDS: dict[str, Command[View]] = {
    "hand": Command("your cards in full: all hands, or `hand dusk`", cards.show_hands),
    "cycle": Command("your next hand in full", cards.show_hands, AGE_WORDS),
    "cards": Command("the cards that both players use: all, or `cards day`", cards.show_decks),
}
OPTIONS = {"draw": "`all` (each hand draws every turn) or `cycle` (one hand a round, in turn)"}


class DaybreakKit(Kit[State, View]):
    name = "daybreak"
    title = "Daybreak"
    game = Daybreak()
    welcome = WELCOME
    move_help = MOVE_HELP
    commands = COMMANDS
    options = OPTIONS

    def start(self, setup: Setup, content: "GameContent") -> State:
        # Both players hold the same cards, so the first theme serves for the whole table.
        theme = check_theme(setup.themes[0]) if setup.themes else "Random"
        first, second, *_ = (*(setup.people or ("Challenger",)), "")
        return new_game(
            setup.seed, read_rules(setup.config, setup.options.get("draw")), theme, (first, second)
        )

    def invent(self, need: Need, content: "GameContent") -> Content:
        assert isinstance(need, Unnamed)
        return name_all(need, content)[0]

    def deck(self, theme: str, content: "GameContent") -> Deck:
        state = new_game(content.seed, Rules(), theme)
        names, source = name_all(Unnamed(theme, state.cards), content)
        self.game.supply(state, names, None)
        listed = [cards.card_json(card, state.rules) for card in state.cards]
        return Deck(names.theme, source, listed, cards.decks(self.game.view(state, None)))

    def parse(self, view: View, line: str) -> list[Move]:
        return [parse.parse(view, line)]

    def in_sequence(self, view: View, moves: Sequence[Move]) -> list[Move]:
        return parse.renumbered(moves)

    def choice(self, view: View, move: Move) -> Choice:
        return choice(view, move)

    def words(self, view: View) -> list[str]:
        return [card.name for hand in view.hands or () for card in hand]

    def board(self, view: View) -> list[Block]:
        return board.board(view)

    def recap(self, view: View) -> list[Block]:
        return board.recap(view)

    def pocket(self, view: View) -> list[Block]:
        return pocket(view)

    def picture(self, view: View) -> "Image | None":
        from gm.games.daybreak.picture import picture

        return None if view.phase == "naming" else picture(view)

    def view_json(self, view: View) -> Any:
        """Without the card list and the rules, which never change; a creature carries its name instead."""
        shown = super().view_json(view)
        for key in ("cards", "rules", "deck_personas"):
            del shown[key]
        for side in shown["sides"]:
            for creature in side["creatures"]:
                creature.update(name=view.cards[creature.pop("card")].name, lane=AGE_WORDS[creature["lane"]])
        if view.hands:
            hands = ([cards.card_json(card, view.rules) for card in hand] for hand in view.hands)
            shown["hands"] = dict(zip(AGE_WORDS, hands, strict=True))
        return shown

    def tell(self, events: Sequence[Event], view: View) -> list[Block]:
        return tell.tell(events, view)

    def lessons(self, events: Sequence[Event], view: View) -> Iterable[tuple[str, Inline]]:
        return lessons(events, view)

    def moments(self, events: Sequence[Event], view: View) -> list[Moment]:
        return story.moments(events, view)

    def facts(self, events: Sequence[Event], view: View) -> list[str]:
        return story.facts(events, view)

    def notes(self, view: View, question: str) -> list[str]:
        return cards.notes(view, question)

    def scene(self, view: View) -> Scene:
        return story.scene(view)

    def explain(self, state: State, seat: int, plan: Sequence[Move]) -> str:
        return advice.explain(state, seat, plan)

    def result(self, view: View) -> Result | None:
        if view.winners is None or view.seat is None:
            return None
        won = view.seat in view.winners
        outcome = "Beat" if won else "Lost to" if view.winners else "Drew with"
        # Among wins, the one that kept its Lords healthiest ranks first.
        score = 1 + sum(view.sides[view.seat].lords) if won else 0
        return Result(f"{outcome} {view.sides[1 - view.seat].player.name} in round {view.round}", score)

    def progress(self, view: View) -> str:
        return (
            f"round {view.round}, Lords {' against '.join(words.slashed(side.lords) for side in view.sides)}"
        )


KIT = LadderKit(DaybreakKit())
