"""How turns, places and duels are written, wherever they appear."""

from engine.animagica.duel.field import spot
from engine.animagica.state import Player, Verdict
from engine.animagica.view import View
from gm.games.blocks import Style


def stakes(view: View) -> str:
    """The turn's toll, to end a heading."""
    toll = view.rules.toll(view.turn)
    return f" · not winning costs {toll} more" if toll else ""


def intel(view: View) -> list[str]:
    """The rules that are worth keeping in sight."""
    tolls = [view.rules.toll(view.turn + ahead) for ahead in range(3)]
    toll = f" There is also a toll, this turn and the next two: {', '.join(map(str, tolls))}." * any(tolls)
    bots = [f"The bots are of level {view.level}, to match the table's Rank."] if view.level else []
    return [
        "Wind > Earth > Water > Fire > Wind: each hits the next 25% harder.",
        "Earth shares a lane with Fire, Water with Wind, and Neutral with anyone.",
        f"Take more lanes and you lose nothing. Otherwise each lane lost costs 1 Vitality.{toll}",
        *bots,
    ]


def refuge_title(me: Player, room: int) -> str:
    return f"Refuge, {len(me.refuge)} of {room} · nobody here fights"


def duellist(verdict: Verdict, side: int, name: str) -> str:
    return f"the ghost of {name}" if verdict.ghost and side else name


def where(position: int) -> str:
    return "lane {} {}".format(*spot(position))


def ordinal(place: int) -> str:
    return f"{place}{({1: 'st', 2: 'nd', 3: 'rd'}).get(place, 'th')}"


def outcome(winner: int | None, side: int) -> tuple[str, Style]:
    """How a lane or a duel went for one side."""
    if winner is None:
        return "tied", "yellow"
    return ("won", "green") if winner == side else ("lost", "red")
