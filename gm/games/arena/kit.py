"""Summoner's Arena, as the service sees it. Content is imported on first use, for a fast first screen."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from engine.arena.campaign import legacy, stages
from engine.arena.campaign.state import MATCHES, Arena, StartingDeck, Summoner
from engine.arena.game import GAME, new_game
from engine.arena.view import View
from engine.game import Content, Event, Move, Need
from gm.games.arena import board, faces, guidance, parse, shapes, story
from gm.games.arena.log import Teller
from gm.games.blocks import (
    Block,
    Inline,
    heading,
    paragraph,
    prose,
    typing_advice,
)
from gm.games.kit import Choice, Command, Deck, Kit, Moment, Result, Scene, Setup, Trial
from gm.text import plural

if TYPE_CHECKING:
    from PIL.Image import Image

    from gm.content.game_content import GameContent

_WELCOME = (
    *prose(
        "Welcome, summoner. I am your Game Master.",
        "Name any theme, and I will deal you twelve cards of it. With them you face ten rivals, each "
        "stronger than the last, and the tenth is a boss.",
    ),
    paragraph("You each have a fortress of 20 HP. Bring theirs to 0.", label="•", depth=1, gap=True),
    paragraph(
        "Each turn, spend mana on cards. Your rival answers. Then the units fight.", label="•", depth=1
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


class ArenaKit(Kit[Arena, View]):
    name = "arena"
    title = "Summoner's Arena"
    game = GAME
    default_level = 5
    default_campaign = "normal"
    welcome = _WELCOME
    sample_moves = (("revise", "more", "spells"),)
    move_help = {
        "play CARD [TARGET]": "by number or name, several to a line: `1 3`, `drake, bolt on u2`",
        "end": "end your turn; also `done` or `end of turn`, alone or after cards",
        "reroll": "before your first move: a new deck of the same theme",
        "theme WORDS": "before your first move: a deck of another theme",
        "revise WISHES": "before your first move: `revise more krakens, no buildings`",
    }
    commands = {
        "hand": Command("your hand", lambda view, _: board.hand(view)),
        "inspect": Command("a card or unit in full: `inspect 2`, `inspect u5`", guidance.inspect),
        "deck": Command("all your cards", lambda view, _: board.deck(view)),
        "forecast": Command("the coming battle, blow by blow", lambda view, _: board.coming_battle(view)),
        "record": Command("your matches so far", lambda view, _: board.records(view)),
    }

    def start(self, setup: Setup, content: "GameContent") -> Arena:
        from gm.games.arena.openings import start

        return start(setup, content)

    def restart(self, opening: Arena, imported_content: Sequence[Content]) -> Arena:
        decks = [old for old in imported_content if isinstance(old, StartingDeck)]
        if opening.ladder and decks:
            opening.stage = "deck"
            stages.supply(opening, decks[-1], None)
        return opening

    def fixture(self, trial: Trial, index: int, content: "GameContent") -> tuple[Arena, int]:
        from gm.games.arena.openings import fixture

        return fixture(trial, index, content)

    def check_campaign(self, name: str, content: "GameContent") -> list[str]:
        from gm.games.arena.openings import check_campaign

        return check_campaign(name, content)

    def invent(self, need: Need, content: "GameContent") -> Content:
        from gm.games.arena.inventing import invent

        return invent(need, content)

    def prefetch(self, state: Arena, content: "GameContent") -> None:
        from gm.games.arena.inventing import prefetch

        prefetch(state, content)

    def deck(self, theme: str, content: "GameContent") -> Deck:
        need = GAME.need(new_game(0, (Summoner("", theme), Summoner("")), None))
        dealt = need and self.invent(need, content)
        assert isinstance(dealt, StartingDeck)
        made = dealt.summoner
        lines = [heading(f"{made.theme} ({made.source})"), *faces.deck_blocks(made.deck, flavor=True)]
        return Deck(made.theme, made.source, list(map(shapes.card_json, made.deck)), lines)

    def claims(self, view: View, line: str) -> bool:
        if view.stage == "theme":
            return " " in line and not line.endswith("?") and not line.startswith(("rules ", "/"))
        return not line.endswith("?") and parse.names_a_card(view, line)

    def parse(self, view: View, line: str) -> list[Move]:
        return parse.parse(view, line)

    def in_sequence(self, view: View, moves: Sequence[Move]) -> list[Move]:
        return parse.in_sequence(moves)

    def choice(self, view: View, move: Move) -> Choice:
        match move:
            case ("play", int(number), *target):
                held = view.hand[number - 1]
                pieces = {piece.id: piece.who.name for piece in view.field.pieces()}
                aim = "".join(f" on {pieces[str(id)]} {id}" for id in target)
                label = f"{faces.card_name(held.card)}{aim}"
                return Choice(label, "Play a card", f"{held.cost} mana, {faces.card_summary(held.card)}")
            case (str(verb), int(number)) if view.offers:
                card = view.offers[number - 1]
                return Choice(faces.card_name(card), f"{verb.capitalize()} a card", faces.card_summary(card))
        return Choice({"end": "End turn", "reroll": "Reroll the deck"}.get(str(move[0]), "Random theme"))

    def extras(self, view: View) -> list[Move]:
        return [("reroll",)] if view.may_redeal else []

    def words(self, view: View) -> list[str]:
        cards = [held.card for held in view.hand] or view.upgradable or view.offers
        return [*(card.name for card in cards), *(piece.who.name for piece in view.field.pieces())]

    def board(self, view: View) -> list[Block]:
        return board.board(view)

    def recap(self, view: View) -> list[Block]:
        return board.board(view, whole=False)

    def picture(self, view: View) -> "Image | None":
        from gm.games.arena.picture import picture

        return picture(view) if view.stage == "action" else None

    def view_json(self, view: View) -> Any:
        return shapes.view_json(view)

    def tell(self, events: Sequence[Event], view: View) -> list[Block]:
        return Teller.before(events, view).tell(events)

    def lessons(self, events: Sequence[Event], view: View) -> Iterable[tuple[str, Inline]]:
        return guidance.lessons(events, view)

    def moments(self, events: Sequence[Event], view: View) -> list[Moment]:
        return story.moments(events, view)

    def facts(self, events: Sequence[Event], view: View) -> list[str]:
        return story.facts(events, view)

    def notes(self, view: View, question: str) -> list[str]:
        return guidance.notes(view, question)

    def scene(self, view: View) -> Scene:
        return story.scene(view)

    def explain(self, state: Arena, seat: int, plan: Sequence[Move]) -> str:
        return guidance.explain(state, seat, plan)

    def result(self, view: View) -> Result | None:
        records = view.records
        if view.stage != "over":
            return None
        if view.ladder is None:
            winner = records[-1].winner
            verdict = "Drew with" if winner is None else "Beat" if winner == view.me else "Lost to"
            return Result(f"{verdict} {view.names[1 - view.me]}", int(winner == view.me), "duels")
        turns = plural(sum(record.turns for record in records), "turn")
        wins = plural(legacy.wins(records), "win")
        summary = f"{legacy.title(records)}: {wins} on {view.ladder} in {turns}, with {view.themes[0][:40]}"
        if records[0].number > 1:
            return Result(
                f"A rehearsal from match {records[0].number}: {wins} on {view.ladder}", 0, "rehearsals"
            )
        opens = view.opens if legacy.opens_next_ladder(records) else None
        return Result(summary, legacy.standing(view.rank, records), "campaigns", unlocks=opens)

    def progress(self, view: View) -> str:
        theme, won = view.themes[0][:24] or "no theme yet", legacy.wins(view.records)
        if view.ladder is None:
            place = "over" if view.records else f"turn {view.field.turn}"
            return f"{theme} against {view.themes[1][:24] or '?'}, {place}"
        place = legacy.title(view.records) if view.stage == "over" else f"match {view.number} of {MATCHES}"
        return f"{theme}, {place}, {won}–{len(view.records) - won}"

    def opening_cards(self, state: Arena, seat: int) -> tuple[str, Sequence[str]]:
        return state.summoners[seat].theme, [held.card.name for held in GAME.view(state, seat).hand]

    def bouts(self, state: Arena, seat: int) -> list[tuple[bool | None, int]]:
        return [(None if r.winner is None else r.winner == seat, r.turns) for r in state.records]


KIT = ArenaKit()
