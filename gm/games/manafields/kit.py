"""Mana Fields, as the service sees it."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from engine.game import Content, Event, Move, Need, write_move
from engine.manafields.events import Unnamed
from engine.manafields.game import GAME
from engine.manafields.grid import TOP
from engine.manafields.rules import RACES, Race
from engine.manafields.state import Hero, Setting, State
from engine.manafields.turns import new_game
from engine.manafields.view import View
from engine.rng import Rng
from gm.errors import BadInput
from gm.games.blocks import (
    Block,
    Inline,
    prose,
    typing_advice,
)
from gm.games.kit import Choice, Command, Deck, Kit, Moment, Result, Scene, Setup
from gm.games.ladder.kit import LadderKit
from gm.games.manafields import advice, board, log, offers, parse, reference, story
from gm.games.manafields.config import load_rules
from gm.games.manafields.lessons import lessons
from gm.games.manafields.marks import called
from gm.games.manafields.pocket import pocket
from gm.games.manafields.settings import DEFAULT_THEME, make_setting, setting_file
from gm.text import clean

if TYPE_CHECKING:
    from PIL.Image import Image

    from gm.content.game_content import GameContent

WELCOME = prose(
    "Mana Fields is a match-3 duel on one shared board. Bring the enemy keep to 0.",
    "Swap gems on your own ground, the cells in [brackets], to line up three. That pays mana for spells and "
    "units, and charges the wire of each row. Line up four or more and the wire's charge flies at the enemy. "
    "Leave it too long and it blows up beside your own units. Units take ground, and ground is more to swap.",
    typing_advice(
        "Type a swap's number or its cells: `3`, or `c3 c4`. `moves` shows what each move would do, `book` "
        "lists the spells, and `hint` gives advice."
    ),
)

MOVE_HELP = {
    "pick RACE": "choose red, blue or green as a game begins",
    "swap CELL CELL": "swap two gems: `swap c3 c4`, `c3 c4`, or the swap's number",
    "step UNIT WAY": "move a unit: `step 2 forward`, back, left or right",
    "ranger NODE": "summon a walker on a corner of four cells: `ranger bc4`",
    "tower NODE": "summon a tower on that corner and the next to its right",
    "bombarder NODE": "summon artillery",
    "shield LINE": "build a shield: `shield 3` lies between rows 3 and 4",
    "strike TARGET": "hit the `enemy` keep, or a piece by its number",
    "heal TARGET": "heal your `keep`, or a piece by its number",
    "load SHIELD": "charge a shield, by its number",
    "hammer CELL": "remove one of your gems",
    "charge CELL": "fire the wires around your cell along its column",
    "collect ROW": "turn the wires around a row into mana",
    "frost ROW": "stop the enemy swapping in a row",
    "rewire ROW": "mend a torn wire",
    "killer ROW": "red: hurt every enemy, and burn that row",
    "storm ROW": "blue: throw that row's blue gems at the enemy keep",
    "armor ROW": "green: toughen your keep and units, and burn that row",
    "end": "end the turn early",
}
COMMANDS: dict[str, Command[View]] = {
    "moves": Command("every swap and spell open now, with what it would do", offers.moves),
    "book": Command("the spells and their prices", reference.book),
    "race": Command("the three races", reference.races),
    "wires": Command("each wire's charge by colour", reference.wires),
}
TAUNTS = (
    "Keep talking. Your wires are filling.",
    "That ground will be mine in three turns, and the words with it.",
    "You saw that four, I hope? No? Good.",
    "Every gem you move falls one step closer to my plan.",
)
OPTIONS = {
    "race": "Bottom's race: red, blue or green",
    "rival": "Top's race: red, blue or green",
}


def _race(setup: Setup, option: str) -> Race | None:
    if option not in setup.options:
        return None
    for race in RACES:
        if race == setup.options[option].strip().casefold():
            return race
    raise BadInput(f"The option `{option}` is red, blue or green, not “{clean(setup.options[option], 30)}”.")


class ManaFieldsKit(Kit[State, View]):
    name = "manafields"
    title = "Mana Fields"
    game = GAME
    welcome = WELCOME
    move_help = MOVE_HELP
    commands = COMMANDS
    options = OPTIONS
    private_hands = False

    def start(self, setup: Setup, content: "GameContent") -> State:
        theme = clean(setup.themes[0] if setup.themes else "") or DEFAULT_THEME
        setting_file(theme, content.home)  # a faulty file is refused before a save is made
        rng, rival = Rng.seeded(setup.seed, self.name), _race(setup, "rival")
        bottom, top, *_ = (*(setup.people or ("Challenger",)), "")
        level = None
        if len(setup.people) == 1 or setup.campaign:
            # The bot shows its race first, so that the player can answer it.
            level, rival = setup.level or self.default_level, rival or rng.choice(RACES)
        heroes = Hero(bottom), Hero(top, level)
        rules = load_rules(setup.config, content.home)
        return new_game(rules, rng, (_race(setup, "race"), rival), heroes, Setting(theme))

    def invent(self, need: Need, content: "GameContent") -> Content:
        assert isinstance(need, Unnamed)
        return make_setting(need, content)[0]

    def deck(self, theme: str, content: "GameContent") -> Deck:
        made, source = make_setting(Unnamed(theme, wants_rival=False), content)
        return reference.deck(made.setting, source, load_rules(None, content.home))

    def claims(self, view: View, line: str) -> bool:
        if view.phase == "pick":
            return line.strip() != "" and parse.parse(view, line)[0] == "pick"
        return parse.by_its_verb(view, line) is not None and len(line.split()) > 1

    def parse(self, view: View, line: str) -> list[Move]:
        return [parse.parse(view, line)]

    def choice(self, view: View, move: Move) -> Choice:
        return offers.choice(view, move)

    def board(self, view: View) -> list[Block]:
        return board.board(view)

    def pocket(self, view: View) -> list[Block]:
        return pocket(view)

    def picture(self, view: View) -> "Image | None":
        from gm.games.manafields.picture import picture

        return picture(view)

    def view_json(self, view: View) -> Any:
        """Without the numbers, which never change, and the moves, which `legal` lists."""
        shown = super().view_json(view)
        for key in ("rules", "setting", "moves", "forecasts"):
            del shown[key]
        shown["theme"] = view.setting.theme
        shown["names"] = {title.key: title.name for title in view.setting.titles}
        shown["swaps"] = [
            {"move": write_move(swap.move), "mana": list(swap.mana), "keep_damage": swap.keep_damage}
            for swap in offers.swaps(view)
        ]
        return shown

    def tell(self, events: Sequence[Event], view: View) -> list[Block]:
        return log.tell(events, view)

    def facts(self, events: Sequence[Event], view: View) -> list[str]:
        return story.facts(events, view)

    def notes(self, view: View, question: str) -> list[str]:
        return reference.notes(view, question)

    def lessons(self, events: Sequence[Event], view: View) -> Iterable[tuple[str, Inline]]:
        return lessons(events, view)

    def moments(self, events: Sequence[Event], view: View) -> list[Moment]:
        return story.moments(events, view)

    def scene(self, view: View) -> Scene:
        rival = view.sides[TOP].hero
        forces = (
            f"{side.hero.name}: {called(view, side.race)}. {view.setting.title(side.race).flavor}"
            for side in view.sides
            if side.race
        )
        lines = (rival.greeting, *TAUNTS) if rival.greeting else TAUNTS
        return Scene(view.setting.theme, rival.name, rival_lines=lines, setting=" ".join(forces))

    def explain(self, state: State, seat: int, plan: Sequence[Move]) -> str:
        return advice.explain(state, seat, plan[0])

    def result(self, view: View) -> Result | None:
        """A win ranks by the level beaten, and then by the HP that was left."""
        if view.winners is None or view.seat is None:
            return None
        rival = view.sides[1 - view.seat].hero
        against = f"{rival.name} (level {rival.level})" if rival.level else rival.name
        if view.seat not in view.winners:
            return Result(f"{'Lost to' if view.winners else 'Drew with'} {against} in round {view.round}", 0)
        hp = view.sides[view.seat].hp
        score = 100 * (rival.level or 0) + min(99, 100 * hp // view.rules.keep.hp)
        return Result(f"Beat {against} in round {view.round}, with {hp} HP left", score)

    def progress(self, view: View) -> str:
        if not view.round:
            return "not begun"
        return f"round {view.round}, keeps {view.sides[0].hp} and {view.sides[1].hp}"


KIT = LadderKit(ManaFieldsKit())
