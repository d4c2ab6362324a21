"""The words that only show something."""

from dataclasses import replace

from engine.arena.cards.wording import as_theirs, card_text
from engine.arena.view import View
from gm.errors import BadInput
from gm.games.arena import board, dossier, forecast, journal, parse, picture
from gm.games.arena.card_text import card_block, glossary, summaries
from gm.games.blocks import Block, bold, paragraph, spans, text_of
from gm.games.kit import Command


def inspect(view: View, what: str) -> list[Block]:
    tokens, known = parse.without_titles(parse.words(what), view.deck), summaries(view)
    if not tokens:
        raise BadInput("Inspect what? Give a card's number or name, or a tag such as u3.")
    if _is_rival(view, tokens):
        return _rival(view)
    shown = [held.card for held in view.hand] or view.offers or view.deck
    if what.isdecimal() and 1 <= int(what[:9]) <= len(shown):
        card = shown[int(what) - 1]
    elif (typed := "".join(tokens)) in (
        forks := {f"{n}b": fork.card for n, fork in enumerate(view.forks, 1)}
    ):
        card = forks[typed]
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
            title = name if key == name else f"{name} ({key})"
            return [paragraph(bold(title)), paragraph(summary, depth=1), *_meanings(summary)]
        card = cards[key]
    return [
        card_block(card, flavor=f"{card.rarity.capitalize()}. {card.flavor}"),
        *_meanings(card_text(card)),
    ]


def _is_rival(view: View, tokens: list[str]) -> bool:
    named = [token for token in tokens if token not in ("the", "my")]
    name = [word for word in parse.words(view.names[1 - view.me]) if word != "the"]
    return bool(named) and (named == name or (len(named) == 1 and named[0] in dossier.RIVAL_WORDS))


def _rival(view: View) -> list[Block]:
    if not view.names[1 - view.me]:
        return [paragraph("You have no rival yet.")]
    seen = view.field.sides[1 - view.me].deck
    shown: list[Block] = [
        paragraph(text, label=bold(f"{label}:")) for label, text in dossier.facts(view).items()
    ]
    shown.append(paragraph(bold("Cards seen:" if seen else "No card seen yet.")))
    for card in seen:
        answer = f"Answers your {dossier.habit_words(card.answers)}. " * bool(card.answers)
        block = card_block(card)
        shown.append(replace(block, rules=spans((spans(answer, "yellow"), as_theirs(text_of(block.rules))))))
    return shown


def _meanings(text: str) -> list[Block]:
    return [paragraph(meaning, "dim", depth=3) for meaning in glossary(text)]


COMMANDS: dict[str, Command[View]] = {
    "hand": Command("your hand", lambda view, _: board.hand(view)),
    "inspect": Command("in full: `inspect 2`, `inspect u5`, `inspect rival`", inspect),
    "deck": Command("all your cards", lambda view, _: board.deck(view), picture=picture.deck),
    "forecast": Command("the coming battle, blow by blow", lambda view, _: forecast.coming_battle(view)),
    "record": Command("your matches so far", lambda view, _: board.records(view)),
    "journal": Command("your story so far", lambda view, _: journal.page(view)),
}
