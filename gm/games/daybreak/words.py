"""How Daybreak's things are written, wherever they appear."""

import re
from collections.abc import Iterable, Sequence

from engine.daybreak.cards import Card
from engine.daybreak.rules import AGE_NAMES, Keyword, Rules
from engine.daybreak.state import Creature
from engine.daybreak.view import View
from gm.games.blocks import (
    Span,
    Style,
)
from gm.text import YOU, listing, possessive

AGE_STYLES: tuple[Style, ...] = ("red", "yellow", "magenta")
_FAMILIAR = 20
_EPITHET = re.compile(r", | of | the ")


def shortenable(name: str) -> Span:
    """Where room is short, a name loses whole words: an epithet goes first, and then the leading words."""
    stem = _EPITHET.split(name)[0].split()
    return Span(name, shorter=tuple(" ".join(stem[start:]) for start in range(len(stem))))


def familiar(name: str) -> str:
    """A player's name, brief enough to stand in a title."""
    spellings = (name, *shortenable(name).shorter)
    return next((each for each in spellings if len(each) <= _FAMILIAR), spellings[-1])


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
