"""Playing Daybreak at a browser, and setting up tables that are slow to come by."""

from engine.daybreak.rules import AGES
from engine.daybreak.state import Creature


def next_choice(update):
    """An eager player's: the oldest card that it can cast, then every attack, and at most one block."""
    choices = [choice for choice in update["choices"] if choice["source"] and not choice["extra"]]
    view = update["view"]
    open_lanes = [
        f"lane:{age}"
        for age, health in zip(view["hands"], view["sides"][1 - view["seat"]]["lords"], strict=True)
        if health
    ]
    wanted = {
        "power": lambda choice: view["round"] == 1,
        "cast": lambda choice: choice["target"] in open_lanes,
        "move": lambda choice: True,
        "send": lambda choice: not view["attackers"],
        "guard": lambda choice: not view["blocks"],
    }
    for verb, suits in wanted.items():
        if fitting := [each for each in choices if each["line"].startswith(verb) and suits(each)]:
            return fitting[-1]
    return None


def point(visitor, choice, by_dragging):
    kind = choice["source"].partition(":")[0]
    source = visitor.spot(choice["source"])
    for _ in range(2):
        if kind == "hand" and not source.count():
            visitor.press("Cycle to the next hand")
    if not choice["target"]:
        source.click()
    elif by_dragging:
        # A lane takes a drop only once something is picked up, so aim at what lies under it.
        kind, key = choice["target"].split(":")
        under = {"lane": f".lane[data-age={key}] .rank.near", "lord": f".lane[data-age={key}] .seat.far"}
        visitor.drag(
            source, visitor.page.locator(under[kind]) if kind in under else visitor.spot(choice["target"])
        )
    else:
        source.tap()
        visitor.spot(choice["target"]).tap()


def take_a_step(visitor, update, made, by_dragging=True):
    if choice := next_choice(update):
        point(visitor, choice, by_dragging)
        made.add(choice["line"].split()[0])
    else:
        visitor.page.locator(".buttons .button").first.click()
    return visitor.settle(update["revision"])


def field(match, seat, lane):
    """Puts the seat's first creature of the lane's age into it, ready to attack."""
    side = match.sides[seat]
    index = next(index for index in side.decks[lane] if not match.cards[index].spell)
    side.decks[lane].remove(index)
    card = match.cards[index]
    side.creatures.append(Creature(match.next_id, index, lane, card.attack, card.defense, card.keyword))
    match.next_id += 1


def weaken(state):
    """So that the match is short: one blow would fell any of seat 1's Lords."""
    rival = state.match.sides[1]
    rival.lords = [min(1, health) for health in rival.lords]


def late_in_the_day(state):
    """Seat 0 has an army, and seat 1 a single guard."""
    match = state.match
    for lane in (*AGES, *AGES):
        field(match, 0, lane)
    field(match, 1, AGES[-1])
    weaken(state)


def crowd(state):
    """Every lane full, and more mana than there is room to draw."""
    match = state.match
    for seat, side in enumerate(match.sides):
        side.mana, side.slots = [5, 12, 21], 38
        for lane in AGES:
            while len(side.lane(lane)) < match.rules.lane_room:
                field(match, seat, lane)
