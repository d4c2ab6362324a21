"""AniMagica, as the service sees it."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from engine.animagica.cards.model import Card
from engine.animagica.events import Renaming, Unnamed
from engine.animagica.game import GAME, begin, draw_clans, new_game
from engine.animagica.rules import SEATS
from engine.animagica.shop.preparation import DOZE
from engine.animagica.state import Piece, State
from engine.animagica.view import View
from engine.game import Content, Event, Move, Need
from engine.rng import Rng
from gm.content.naming import Source, Wanted
from gm.content.themes import check_theme
from gm.games.animagica import advice, board, lookups, parse, story, tell, words
from gm.games.animagica.cardset import load_cards
from gm.games.animagica.choices import choice
from gm.games.animagica.config import read_rules
from gm.games.animagica.lessons import lessons
from gm.games.animagica.pocket import pocket
from gm.games.animagica.scripting import card_json, view_json
from gm.games.blocks import (
    Block,
    Inline,
    heading,
    plain,
    prose,
    typing_advice,
)
from gm.games.kit import Choice, Deck, Kit, Moment, Result, Scene, Setup
from gm.text import clean

if TYPE_CHECKING:
    from PIL.Image import Image

    from gm.content.game_content import GameContent

WELCOME = prose(
    "Eight trainers hire animal champions, and the last one standing reunites the twelve clans. Each turn "
    "you shop, and then your units fight a rival's by themselves. Lose the duel and you lose Vitality. The "
    "top four gain Rank.",
    (
        typing_advice(
            "Two words are enough: `buy 1 2` hires offers 1 and 2, and `fight` places your units and starts "
            "the duel. "
        ),
        "Coins hardly keep, so spend them.",
    ),
    ("Elements, fatigue and aiming can wait until you are curious.", typing_advice(" `hint` advises.")),
)

MOVE_HELP = {
    "buy SLOT...": "buy offers: `buy 1 3`, `buy NAME`, or just `1 3`",
    "fight": "have your units placed and their powers used, and start the duel",
    "upgrade": "raise your market's tier, and see new offers",
    "refresh": "see new offers, for 1 coin",
    "sell CARD": "sell a unit or spell, by id or name",
    "cast SPELL [TARGET]": "`cast s3 u1` or `cast s3 2 front`; without a target, a good one is picked",
    "use UNIT": "use a deployed unit's power",
    "auto": "have your units placed, and go on preparing",
    "place UNIT LANE [ROW]": "put a unit in a lane: `place u1 2`, `place u1 2 back`",
    "bench UNIT": "send a unit to the Refuge, to rest, lay, mate or merge",
    "aim UNIT LANE": "point a Shooter or Caster at another lane",
    "ready": "fight with your units exactly as they stand",
}
OPTIONS = {
    "timer": "`on`, `off` (the default), or a percentage of the usual time for a turn",
    "clan": "a clan that is sure to play; with a theme, the only one that is renamed",
}


def _rename(cards: Sequence[Card], theme: str, content: "GameContent") -> tuple[Renaming, Source]:
    wanted = []
    for card in cards:
        piece = Piece.of(card)
        what = f"{card.animal}, " if piece.is_unit else ""
        brief = f"{what}a tier {card.tier} {words.type_line(piece)}. {words.rules_text(piece)}".strip()
        wanted.append(Wanted("creature" if piece.is_unit else "spell", brief, (card.tier - 1) // 2))
    naming = content.name("animagica/names", theme, wanted)
    pairs = zip(naming.names, cards, strict=True)
    names = tuple((new.name, new.flavor or card.character) for new, card in pairs)
    return Renaming(naming.theme, names), naming.source


class AniMagicaKit(Kit[State, View]):
    name = "animagica"
    title = "AniMagica"
    game = GAME
    seats = SEATS
    welcome = WELCOME
    move_help = MOVE_HELP
    commands = lookups.COMMANDS
    options = OPTIONS

    def start(self, setup: Setup, content: "GameContent") -> State:
        rules = read_rules(setup.config, setup.options.get("timer", "off"))
        cards, rng = load_cards(content.home), Rng.seeded(setup.seed, "animagica")
        clans, favourite = draw_clans(cards.clans, rng), None
        if "clan" in setup.options:
            favourite = cards.clan(setup.options["clan"])
            clans = tuple(favourite if clan.element is favourite.element else clan for clan in clans)
        people = [clean(name, 32) for name in setup.people]
        rivals = [name for name in rng.shuffled(list(story.RIVALS)) if name not in people]
        state = new_game([*people, *rivals][:SEATS], clans, cards.cards, rules, rng)
        state.people = len(people)
        if not setup.themes:
            return begin(state)
        # The Shoe is shared, so the first theme serves the whole table.
        state.theme = check_theme(setup.themes[0])
        chosen = (favourite is None or card.clan == favourite.name for card in state.cards)
        state.unnamed = tuple(number for number, renamed in enumerate(chosen) if renamed)
        return state

    def invent(self, need: Need, content: "GameContent") -> Content:
        assert isinstance(need, Unnamed)
        return _rename(need.cards, need.theme, content)[0]

    def deck(self, theme: str, content: "GameContent") -> Deck:
        """Players start with no cards (AM-2), so this is one clan, renamed."""
        cards = load_cards(content.home)
        clan = Rng.seeded(content.seed, "animagica", "deck").choice(cards.clans)
        members = [card for card in cards.cards if card.clan == clan.name]
        naming, source = _rename(members, theme, content)
        pieces = [
            Piece.of(card._replace(name=name, character=character))
            for card, (name, character) in zip(members, naming.names, strict=True)
        ]
        lines: list[Block] = [
            heading(f"The {clan.name}, as {naming.theme}"),
            *(board.card_row(f"T{p.card.tier}", p) for p in pieces),
        ]
        return Deck(naming.theme, source, [card_json(piece) for piece in pieces], lines)

    def parse(self, view: View, line: str) -> list[Move]:
        return parse.parse(view, line)

    def choice(self, view: View, move: Move) -> Choice:
        return choice(view, move)

    def words(self, view: View) -> list[str]:
        return [piece.card.name for piece in lookups.visible(view).values()]

    def notes(self, view: View, question: str) -> list[str]:
        cards = {piece.card.name: piece for piece in lookups.visible(view).values()}
        named = [piece for name, piece in cards.items() if name.casefold() in question.casefold()]
        return [" ".join(plain(lookups.portrait(piece))) for piece in named]

    def board(self, view: View) -> list[Block]:
        return board.board(view)

    def recap(self, view: View) -> list[Block]:
        return board.recap(view)

    def pocket(self, view: View) -> list[Block]:
        return pocket(view)

    def picture(self, view: View) -> "Image | None":
        from gm.games.animagica.picture import picture

        return picture(view) if view.turn else None

    def view_json(self, view: View) -> Any:
        return view_json(view)

    def tell(self, events: Sequence[Event], view: View) -> list[Block]:
        return tell.tell(events, view)

    def lessons(self, events: Sequence[Event], view: View) -> Iterable[tuple[str, Inline]]:
        return lessons(events, view)

    def moments(self, events: Sequence[Event], view: View) -> list[Moment]:
        return story.moments(events, view)

    def facts(self, events: Sequence[Event], view: View) -> list[str]:
        return story.facts(events, view)

    def scene(self, view: View) -> Scene:
        return story.scene(view)

    def explain(self, state: State, seat: int, plan: Sequence[Move]) -> str:
        return advice.explain(state, seat, plan)

    def result(self, view: View) -> Result | None:
        if view.me is None or view.me.place is None or view.duel is None:
            return None
        place, turn = view.me.place, view.duel.verdict.turn
        # Among champions, the one with most Vitality left ranks first.
        score = 10 * (SEATS - place) + max(0, view.me.vitality)
        summary = f"Finished {words.ordinal(place)} of {SEATS} on turn {turn}"
        return Result(summary, score, rating_change=view.rules.rank_changes[place - 1])

    def progress(self, view: View) -> str:
        if view.over:
            return f"won by {view.ladder[0].name} on turn {view.turn}"
        return f"turn {view.turn}, {sum(row.place is None for row in view.ladder)} players left"

    def time_limit(self, view: View) -> float | None:
        return view.rules.seconds(view.turn) if view.turn else None

    def timeout_move(self, view: View) -> Move:
        return DOZE


KIT = AniMagicaKit()
