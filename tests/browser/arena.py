"""Playing Arena at a browser, and setting up boards that are slow to come by."""

from dataclasses import replace

from gm.games.records import dump_state
from gm.settings import Settings
from gm.table.table import Table

FORK = """
name = "Fork"
prologue = "It was a dark night."
start = "fork"
opponents = [
  { id = "l", name = "Sinister", level = 1, next = "end" },
  { id = "r", name = "Dexter", level = 1 },
]
[[scenes]]
id = "fork"
text = "The road forks."
choices = [{ text = "Left", next = "l" }, { text = "Right", next = "r" }]
"""


def next_choice(update):
    """The last card that can be played, which is often the dearest; or else the first thing on offer."""
    choices = [each for each in update["choices"] if not each["extra"] and not each["line"].startswith("aim")]
    return next((each for each in reversed(choices) if each["line"].startswith("play")), choices[0])


def point(visitor, update, *, dragging=False):
    """Makes the next choice with the mouse."""
    page, choice = visitor.page, next_choice(update)
    source, target = choice["source"], choice["target"]
    if choice["line"] == "end":
        visitor.press("End turn")
    elif source.startswith("offer"):
        page.locator(f'[data-line="{choice["line"]}"]').click()
    elif source.startswith("choice"):
        visitor.press(choice["label"])
    elif dragging:
        visitor.drag(visitor.spot(source), visitor.spot(target) if target else page.locator(".row.mine"))
    else:
        visitor.spot(source).click()
        if target:
            visitor.spot(target).click()
        elif any(each["target"] for each in update["choices"] if each["source"] == source):
            page.locator(".middle").click(force=True)
    if source and sum((each["source"], each["target"]) == (source, target) for each in update["choices"]) > 1:
        page.locator("dialog .option").last.click()


def stage(server, save, change):
    """Stores what `change` makes of the game's state."""
    table = Table(Settings(home=server.home))
    loaded = table.load(save)
    change(state := loaded.kit.game.copy(loaded.state))
    table.store.games.update(replace(loaded.row, snapshot=dump_state(state)), ())


def weaken(state, seats=(0, 1)):
    """So that the match is short."""
    for seat in seats:
        state.match.sides[seat].fortress = 1


def crowd(state):
    """Both fields full, with the longest names that a model may give."""
    match, name = state.match, "Wolfeschlegelstein the Undaunted"
    structure = next(card.structure for side in match.sides for card in side.deck if card.structure)
    for seat, side in enumerate(match.sides):
        bodies = [card.creature for card in side.deck if card.creature]
        while len(side.units) < 12:
            body = bodies[len(side.units) % len(bodies)]
            match.place(seat, replace(body, name=name) if len(side.units) % 3 == 0 else body)
        while len(side.buildings) < 4:
            match.build(seat, name, structure)
        side.fortress, side.mana = 17 - 6 * seat, 14
        state.set_summoner(
            seat, replace(state.summoners[seat], name=name, theme=f"{name} and all his friends")
        )
    state.rival = replace(state.rival, name=name)
