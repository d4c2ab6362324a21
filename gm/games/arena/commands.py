"""The words that only show something."""

from engine.arena.cards.wording import card_text
from engine.arena.view import View
from gm.errors import BadInput
from gm.games.arena import board, parse
from gm.games.arena.card_text import card_block, glossary, summaries
from gm.games.blocks import Block, bold, paragraph
from gm.games.kit import Command


def inspect(view: View, what: str) -> list[Block]:
    tokens, known = parse.words(what), summaries(view)
    if not tokens:
        raise BadInput("Inspect what? Give a card's number or name, or a tag such as u3.")
    shown = [held.card for held in view.hand] or view.offers or view.deck
    if what.isdecimal() and 1 <= int(what[:9]) <= len(shown):
        card = shown[int(what) - 1]
    else:
        cards = {card.name: card for card in (*view.deck, *view.offers)}
        names = {key: name for key, (name, _) in known.items() if key in cards or name not in cards}
        by_name = {name: key for key, name in names.items()}
        key = (
            tokens[0]
            if tokens[0] in known
            else by_name[parse.pick(tokens, {n: n for n in by_name}, "to inspect")]
        )
        if key not in cards:
            name, summary = known[key]
            return [paragraph(bold(f"{name} ({key})")), paragraph(summary, depth=1), *_meanings(summary)]
        card = cards[key]
    return [
        card_block(card, flavor=f"{card.rarity.capitalize()}. {card.flavor}"),
        *_meanings(card_text(card)),
    ]


def _meanings(text: str) -> list[Block]:
    return [paragraph(meaning, "dim", depth=3) for meaning in glossary(text)]


COMMANDS: dict[str, Command[View]] = {
    "hand": Command("your hand", lambda view, _: board.hand(view)),
    "inspect": Command("a card or unit in full: `inspect 2`, `inspect u5`", inspect),
    "deck": Command("all your cards", lambda view, _: board.deck(view)),
    "forecast": Command("the coming battle, blow by blow", lambda view, _: board.coming_battle(view)),
    "record": Command("your matches so far", lambda view, _: board.records(view)),
}
