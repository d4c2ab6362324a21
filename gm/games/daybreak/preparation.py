"""The screens before the first turn: a reward to take, and decks to pick."""

from engine.daybreak.cards import Lord
from engine.daybreak.collection import STYLES, Collection
from engine.daybreak.preparation import why_not_ready
from engine.daybreak.rules import AGE_NAMES, AGES, DAWN
from engine.daybreak.view import View
from gm.games.blocks import Block, bold, heading, paragraph, typing_advice
from gm.games.daybreak.card_text import STYLE_NAMES, STYLE_PLANS, magic_name, style_name
from gm.games.daybreak.catalogue import entry
from gm.games.daybreak.words import AGE_STYLES, familiar, prompt
from gm.text import listing


def _powers(lords: tuple[Lord, ...]) -> str:
    return listing(magic_name(lord.power) for lord in lords)


def screen(view: View) -> list[Block]:
    if view.collection is None or view.seat is None:
        return [paragraph("The players are picking their decks.")]
    if view.phase == "reward":
        return _rewards(view)
    if view.sides[view.seat].ready:
        return recap(view)
    shown: list[Block] = [heading(f"Pick your decks: {view.collection.theme}")]
    for age, style in enumerate(STYLES):
        leaders = view.collection.suggested(style, view.rules).leaders
        title = bold(STYLE_NAMES[style], AGE_STYLES[age]), typing_advice(f" (`pick {style}`)", "cyan")
        shown.append(paragraph((title, f": its Lords have {_powers(leaders)}.")))
        shown.append(paragraph(STYLE_PLANS[style], "italic", depth=2))
    return [*shown, *rival(view, view.seat), *recap(view)]


def recap(view: View) -> list[Block]:
    collection = view.collection
    if collection is None or view.seat is None or view.phase == "reward":
        return screen(view)
    if collection.ready:
        return [paragraph(f"Waiting for {view.sides[1 - view.seat].player.name} to pick decks.", "dim")]
    offers = [] if why_not_ready(collection, view.rules) else [("ready", "play with these")]
    edits = [("cards", "see them all"), (_a_swap(collection), "out, in"), ("lords", ""), ("load dawn", "")]
    return [_held(collection), prompt([*offers, *edits])]


def _a_swap(collection: Collection) -> str:
    """One that would be accepted."""
    numbers = [n for n, card in enumerate(collection.cards, 1) if card.age == DAWN]
    by_copies = sorted(numbers, key=lambda number: collection.copies[number - 1])
    return f"swap {by_copies[-1]} {by_copies[0]}"


def _held(collection: Collection) -> Block:
    name = STYLE_NAMES[collection.style] if collection.style else "your own mix"
    sizes = listing(f"{collection.deck_size(age)} {AGE_NAMES[age]}" for age in AGES)
    won = f" Rewards won: {collection.rewards}." if collection.rewards else ""
    return paragraph(
        ("You have ", bold(name), f": {sizes} cards; {_powers(collection.leaders)}.{won}"), gap=True
    )


def rival(view: View, seat: int) -> list[Block]:
    side = view.sides[1 - seat]
    if not side.leaders:
        return []
    brought = f"{style_name(side.style)} ({side.theme}), with {_powers(side.leaders)}"
    return [paragraph(f"{familiar(side.player.name)} brings {brought}.", gap=True)]


def _rewards(view: View) -> list[Block]:
    return [
        heading("Choose your reward"),
        paragraph("One of the beaten joins you, Radiant: stronger than before. A card starts in your hand."),
        *(entry(offer, view.rules, str(number)) for number, offer in enumerate(view.offers, 1)),
        prompt((f"take {number}", "") for number in range(1, len(view.offers) + 1)),
    ]
