"""What a rival makes of the score and the field."""

from gm.games.arena.journal import CLOSE


def remark(fortresses: tuple[int, int], units: tuple[int, int], threat: str = "") -> str:
    """By seat: the player's first. `threat` is the player's strongest unit."""
    (yours, mine), (your_units, my_units) = fortresses, units
    if yours <= CLOSE:
        return f"You are down to {yours}."
    if mine <= CLOSE:
        return f"I still have {mine}, and that is plenty."
    if my_units and not your_units:
        return "Your field is empty."
    if threat and your_units > my_units:
        return f"That {threat} of yours will not last."
    if yours == mine:
        return f"{mine} all."
    return f"{mine} to {yours}, my way." if mine > yours else f"You lead, {yours} to {mine}. For now."
