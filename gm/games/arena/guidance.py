"""Help while playing: each rule when it first matters, the reason for a hint, and `inspect`."""

from collections.abc import Iterator, Sequence

from engine.arena import events as e
from engine.arena.campaign.state import Arena
from engine.arena.cards.wording import card_text
from engine.arena.game import GAME
from engine.arena.match.battle import COLLAPSE_TURN
from engine.arena.match.state import FORTRESS_HP, income
from engine.arena.view import View, forecast
from engine.game import Event, Move
from gm.errors import BadInput
from gm.games.arena import parse
from gm.games.arena.board import forecast_line
from gm.games.arena.faces import card_block, card_summary, glossary, piece_summary, unit_text
from gm.games.blocks import (
    Block,
    Inline,
    bold,
    paragraph,
    typing_advice,
)


def lessons(events: Sequence[Event], view: View) -> Iterator[tuple[str, Inline]]:
    field = view.field
    if view.stage == "upgrade":
        yield (
            "reward",
            "A win lets you upgrade a card, remove one and take a new one. But later opponents learn too.",
        )
    if view.stage != "action":
        return
    yield "stats", "4/1/6/5 is Attack/Defense/Health/Speed. An attack deals Attack − Defense, and at least 1."
    yield (
        "play",
        (
            typing_advice("Type `1 3 end` to play cards 1 and 3 and end the turn. "),
            "Mana that you don't spend carries over.",
        ),
    )
    yield "battle", (
        "Units fight by themselves, fastest first. Each attacks the oldest enemy unit; with none, a "
        "building; with none of those, the fortress. Damage stays."
    )  # fmt: skip
    if any(income(side.fortress) > income(FORTRESS_HP) for side in field.sides):
        yield (
            "income",
            "A damaged fortress has more Defense and pays more mana, so whoever trails can hit back.",
        )
    if any(isinstance(event, e.CardPlayed) and event.seat == view.seat for event in events):
        yield (
            "undo",
            typing_advice("`undo` takes a play back until you draw or end the turn. `hint` gives advice."),
        )
    if any(len(held.targets) > 1 and held.cost <= view.mana for held in view.hand):
        yield (
            "target",
            typing_advice(
                "Some cards need a target: add its tag or name, as in `2 u5`. `inspect u5` shows it in full."
            ),
        )
    if field.turn >= COLLAPSE_TURN - 1:
        yield (
            "collapse",
            f"From turn {COLLAPSE_TURN} the arena collapses: both fortresses lose HP after each battle.",
        )
    if any(side.buildings for side in field.sides):
        yield "buildings", "Buildings act before the units do, in every battle, until they fall or fade."
    texts = [unit_text(unit) for unit in field.units()] + [card_text(held.card) for held in view.hand]
    for meaning in glossary(" ".join(texts)):
        yield meaning.partition(":")[0], meaning


def explain(state: Arena, seat: int, plan: Sequence[Move]) -> str:
    if state.stage != "action":
        reasons = {
            "theme": "Any theme gives a fair deck.",
            "remove": "By the price list, it gives the least for its mana.",
        }
        return reasons.get(state.stage, "By the price list, it gives the most for its mana.")
    world, idle = state.copy(), GAME.view(state, seat)
    for move in plan:
        if move[0] == "play":
            GAME.apply(world, seat, move, None)
    if world.stage != "action":
        return "That ends the match at once."
    view = GAME.view(world, seat)
    if plan[-1][0] == "play":
        return "See what you draw, then ask again."
    if len(GAME.legal(state, seat)) == 1:
        return "You cannot play anything now."
    if len(plan) == 1:
        return f"No card would gain enough now, and your {view.mana} mana carries over."
    reason = f"After those plays, if no other card were played: {forecast_line(view)}"
    if forecast(idle)[0].over or idle.field.units():
        reason += f" Without them: {forecast_line(idle)}"
    return f"{reason} You keep {view.mana} mana."


def _known(view: View) -> dict[str, tuple[str, str]]:
    """The name and summary of all that the seat can ask about."""
    field = view.field
    cards = {card.name: (card.name, card_summary(card)) for card in (*view.deck, *view.offers)}
    return cards | {p.id: (p.who.name, piece_summary(field, p)) for p in field.pieces()}


def notes(view: View, question: str) -> list[str]:
    asked = set(parse.words(question.replace("?", " ")))
    found = [
        f"{name}: {summary}"
        for key, (name, summary) in _known(view).items()
        if key in asked or set(parse.words(name)) <= asked
    ]
    return [*found[:2], *glossary(" ".join(found[:2]))]


def inspect(view: View, what: str) -> list[Block]:
    tokens, known = parse.words(what), _known(view)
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
