"""A newcomer's help: the welcome, how to type each move, and a tip for each rule when it first matters."""

from collections.abc import Iterator, Sequence

from engine.game import Event
from engine.manafields import events as ev
from engine.manafields.view import View
from gm.games.blocks import Inline, prose, typing_advice
from gm.games.manafields.words import in_danger

WELCOME = prose(
    "Mana Fields is a match-3 duel on one shared board. Bring the enemy keep to 0.",
    (
        "Swap gems on your own ground",
        typing_advice(", the cells in [brackets],"),
        " to line up three. That pays mana for spells and units, and charges the wire of each row. Line up "
        "four or more and the wire's charge flies at the enemy. Leave it too long and it blows up beside "
        "your own units. Units take ground, and ground is more to swap.",
    ),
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
    "set WHAT": "in a sandbox, change the position: `sandbox` lists how",
}


def lessons(events: Sequence[Event], view: View) -> Iterator[tuple[str, Inline]]:
    for event in events:
        match event:
            case ev.Matched(owned=False):
                yield "away", "(away) marks a shape mostly off the mover's ground: less mana, and no blow."
            case ev.Matched() if event.gained < event.pay:
                yield (
                    "full",
                    (
                        f"(full): each colour holds {view.rules.mana.cap} mana.",
                        typing_advice(" `book` shows what it buys."),
                    ),
                )
            case ev.BlowSent():
                yield "blow", "A blow flies along its column. Enemy units in that column soak it up first."
            case ev.Placed(piece=piece) if piece.kind != "shield":
                yield "unit", "Units take the ground around and behind them, and attack when fully charged."
            case ev.Overloaded(torn=True):
                yield (
                    "torn",
                    ("A torn wire stores nothing.", typing_advice(" `rewire ROW` mends it for an action.")),
                )
    if view.phase != "play" or view.seat != view.mover:
        return
    if view.sandbox:
        yield "sandbox", typing_advice("`sandbox` lists what you can set here, and `position` writes it out.")
    if any(in_danger(view, row) and view.seat in row.owners for row in view.rows):
        yield (
            "danger",
            "A wire marked ! is about to overload. A four in its row fires it at the enemy instead.",
        )
    if any(move[0] in ("ranger", "tower", "bombarder") for move in view.moves):
        yield (
            "node",
            typing_advice(
                "You can summon a unit. It stands on a corner: bc4 is where b4, c4, b5 and c5 meet."
            ),
        )
    if any(forecast.tapped for forecast in view.forecasts):
        yield "tap", "A unit that steps beside a charged wire taps it, for an extra attack at once."
    if view.last.aimed and view.last.gems:
        yield (
            "marks",
            typing_advice("On the board, * marks where the last move was made, and ' a gem that is new."),
        )
