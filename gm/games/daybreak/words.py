"""How Daybreak's things are written, wherever they appear."""

from collections.abc import Iterable, Sequence

from engine.daybreak.rules import AGE_NAMES
from engine.daybreak.state import Creature
from engine.daybreak.view import View
from gm.games.blocks import Block, Items, Style, bold, typing_advice
from gm.games.daybreak.card_text import stats
from gm.games.daybreak.short_names import endings
from gm.text import YOU, listing, possessive

AGE_STYLES: tuple[Style, ...] = ("red", "yellow", "magenta")
_FAMILIAR = 20


def familiar(name: str) -> str:
    """A player's name, brief enough to stand in a title."""
    spellings = (name, *endings(name))
    return next((each for each in spellings if len(each) <= _FAMILIAR), spellings[-1])


def mana_words(mana: Sequence[int]) -> str:
    return ", ".join(f"{count} {age}" for count, age in zip(mana, AGE_NAMES, strict=True) if count) or "none"


def slashed(counts: Iterable[int]) -> str:
    return "/".join(map(str, counts))


def ids(creatures: Iterable[int]) -> str:
    return listing(f"#{creature}" for creature in creatures)


def who(view: View, seat: int) -> str:
    return YOU if seat == view.seat else view.sides[seat].player.name


def whose(view: View, seat: int) -> str:
    return possessive(who(view, seat))


def creature_words(view: View, creature: Creature) -> str:
    return f"#{creature.id} {view.cards[creature.card].name} {stats(creature)}"


def verdict(view: View) -> str:
    """How a finished game ended."""
    if not view.winners:
        return "Night took the last Lords together. It is a draw."
    winner = who(view, view.winners[0])
    how = {
        "nightfall": "by outlasting the night",
        "concession": "by concession",
    }.get(view.ending or "", "with all three enemy Lords down")
    return f"{winner} won in round {view.round}, {how}."


def prompt(offers: Iterable[tuple[str, str]], depth: int = 0) -> Block:
    """Lines to type, each with a note or none."""
    items = (
        typing_advice((bold(move, "cyan"), f" ({note})" if note else ""), "dim") for move, note in offers
    )
    return Items(tuple(items), depth=depth)
