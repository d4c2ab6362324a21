"""The words that only show something."""

from collections import Counter
from collections.abc import Sequence

from engine.daybreak.rules import AGE_NAMES, AGE_WORDS, AGES
from engine.daybreak.view import View
from gm.errors import BadInput
from gm.games.blocks import Block, heading
from gm.games.daybreak import catalogue, picture
from gm.games.daybreak.catalogue import entry, pile
from gm.games.daybreak.words import whose
from gm.games.kit import Command
from gm.text import clean


def show_cards(view: View, rest: str) -> list[Block]:
    words = rest.casefold().split()
    ages = _ages(" ".join(word for word in words if word != "rival"))
    seat = 1 - (view.seat or 0) if "rival" in words else view.seat or 0
    if view.cards:
        return [block for age in ages for block in _deck(view, seat, age)]
    if view.collection is None or seat != view.seat:
        raise BadInput("Those decks are shown once they are dealt (DB-24).")
    return [block for age in ages for block in catalogue.cards_to_pick(view.collection, view.rules, age)]


def _deck(view: View, seat: int, age: int) -> list[Block]:
    counts = Counter(index for index in view.sides[seat].decklist if view.cards[index].age == age)
    entries = [entry(view.cards[index], view.rules, note=f"×{n}" * (n > 1)) for index, n in counts.items()]
    return pile(_title(view, seat, age, "deck"), age, entries)


def show_hands(view: View, rest: str) -> list[Block]:
    if view.hands is None:
        raise BadInput("Only a player has hands to show.")
    shown = []
    for age in _ages(rest):
        entries = [entry(card, view.rules, str(number)) for number, card in enumerate(view.hands[age], 1)]
        shown += pile(_title(view, view.seat or 0, age, "hand"), age, entries)
    return shown


def show_lords(view: View, rest: str) -> list[Block]:
    if view.rules.classic:
        raise BadInput("In the classic game, Lords have no powers (DB-30).")
    shown: list[Block] = []
    for seat, side in enumerate(view.sides):
        if view.preparing and view.collection and seat == view.seat:
            shown += catalogue.lords_to_pick(view.collection, view.rules)
        elif side.leaders:
            shown += [
                heading(f"{_owner(view, seat)} Lords"),
                *(entry(lord, view.rules) for lord in side.leaders),
            ]
    return shown


def _owner(view: View, seat: int) -> str:
    return "Your" if seat == view.seat else whose(view, seat)


def _title(view: View, seat: int, age: int, kind: str) -> str:
    if view.rules.classic:
        return f"{AGE_NAMES[age]} {kind}: {view.deck_personas[age].name}"
    return f"{_owner(view, seat)} {AGE_NAMES[age]} {kind}"


def _ages(rest: str) -> Sequence[int]:
    word = rest.strip().casefold()
    if word and word not in AGE_WORDS:
        raise BadInput(f"Choose dawn, day or dusk, not “{clean(rest, 30)}”.")
    return [AGE_WORDS.index(word)] if word else AGES


COMMANDS: dict[str, Command[View]] = {
    "hand": Command("your cards in full: all hands, or `hand dusk`", show_hands),
    "cycle": Command("your next hand in full", show_hands, AGE_WORDS),
    "cards": Command(
        "your decks: all, or `cards day`; `cards rival` for theirs", show_cards, picture=picture.decks
    ),
    "lords": Command("the Lords and their powers", show_lords),
}
