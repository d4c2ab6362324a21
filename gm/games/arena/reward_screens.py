"""The three screens of a victory's reward (AR-5)."""

from collections.abc import Callable
from dataclasses import replace

from engine.arena.campaign.state import Fork
from engine.arena.cards.model import Card
from engine.arena.cards.wording import card_text, doctrine_text
from engine.arena.view import View
from gm.games import blocks
from gm.games.arena.card_text import card_block
from gm.games.blocks import Block, heading, joined, paragraph, spans, typing_advice
from gm.text import listing, plural

_NAMED = 3
TITLES = {
    "upgrade": "Reward 1 of 3: upgrade a card",
    "remove": "Reward 2 of 3: remove a card",
    "choose": "Reward 3 of 3: take a new card",
}


def doctrine_note(fork: Fork, view: View) -> str:
    if (doctrine := fork.doctrine) is None:
        return ""
    return f"Doctrine ({plural(sum(map(doctrine.suits, view.deck)), 'card')}): {doctrine_text(doctrine)}"


def partners_note(card: Card, view: View) -> str:
    from engine.arena.design.synergy import partners  # no first screen needs the card designer

    names = [other.name for other in partners(card, view.deck)]
    more = [f"{len(names) - _NAMED} more"] * (len(names) > _NAMED)
    return f"Works with {listing([*names[:_NAMED], *more])}." if names else ""


def _way(old: Card, new: Card, label: str, note: str = "") -> blocks.Card:
    """What the card says already is not said again."""
    was, text, block = card_text(old), card_text(new), card_block(new, label)
    rules = f"As before. {text.removeprefix(was).strip()}" if len(was) > 30 and text.startswith(was) else None
    return replace(block, whole=True, rules=joined(" ", (spans(note, "yellow"), rules or block.rules)))


def _upgrade(view: View) -> list[Block]:
    shown: list[Block] = [heading(TITLES["upgrade"], "yellow")]
    for place, (old, new) in enumerate(zip(view.upgradable, view.offers, strict=True)):
        shown += [card_block(old, dim=True), _way(old, new, str(place + 1))]
        for fork in view.forks[place : place + 1]:
            shown.append(_way(old, fork.card, f"{place + 1}b", doctrine_note(fork, view)))
    advice = "Type the upgrade that you want, such as `1` or `2b`." if view.forks else "Type 1, 2 or 3."
    return [*shown, paragraph(typing_advice(advice), "dim")]


def _remove(view: View) -> list[Block]:
    return [
        heading(TITLES["remove"], "yellow"),
        *(card_block(card, str(number)) for number, card in enumerate(view.offers, 1)),
        paragraph(typing_advice("Type the number of the card to give up."), "dim"),
    ]


def _choose(view: View) -> list[Block]:
    shown: list[Block] = [heading(TITLES["choose"], "yellow")]
    for number, card in enumerate(view.offers, 1):
        shown.append(replace(card_block(card, str(number), flavor=card.flavor), whole=True))
        if note := partners_note(card, view):
            shown.append(paragraph(note, "yellow", depth=3))
    trophy = f"Card 2 is a trophy from {view.names[1]}."
    return [*shown, paragraph((trophy, typing_advice(" Type 1 or 2.")), "dim")]


REWARD_SCREENS: dict[str, Callable[[View], list[Block]]] = {
    "upgrade": _upgrade,
    "remove": _remove,
    "choose": _choose,
}
