"""How Daybreak's things are written, wherever they appear."""

import re
from collections.abc import Iterable, Sequence

from rich.cells import cell_len

from engine.daybreak.cards import Card
from engine.daybreak.rules import AGE_NAMES, Keyword, Rules
from engine.daybreak.state import Creature
from engine.daybreak.view import View
from gm.text import YOU, fit, listing, possessive

AGE_STYLES = ("bright_red", "yellow", "bright_magenta")
_EPITHET = re.compile(r", | of | the ")


def short(name: str, room: int) -> str:
    """As much of a name as fits, in whole words: an epithet goes first, and then the leading words."""
    stem = _EPITHET.split(name)[0].split() or [name]
    spellings = (name, *(" ".join(stem[start:]) for start in range(len(stem))))
    return next((each for each in spellings if cell_len(each) <= room), fit(stem[-1], room))


def stats(piece: Card | Creature) -> str:
    """Such as `5/4 Pierce`."""
    return f"{piece.attack}/{piece.defense} {(piece.keyword or '').title()}".rstrip()


def price(card: Card) -> str:
    return f"{card.cost} {AGE_NAMES[card.age]}"


def keyword_rule(keyword: Keyword, rules: Rules) -> str:
    return {
        "mend": f"Mend: when cast, your Lord in that lane gains {rules.mend_health} health.",
        "pierce": "Pierce: damage that its blockers do not soak up hits the Lord.",
        "ripen": f"Ripen: +1/+1 at the start of each of your turns, {rules.ripen_times} times at most.",
        "venom": "Venom: any damage from it kills a creature.",
        "flying": "Flying: only Flying creatures can block it.",
    }[keyword]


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
