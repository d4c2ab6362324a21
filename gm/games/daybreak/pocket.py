"""The board for a narrow screen with buttons: one thing a line."""

from rich.text import Text

from engine.daybreak.rules import AGE_NAMES, AGES
from engine.daybreak.view import View
from gm.games.daybreak import board, forecast, words
from gm.games.daybreak.words import slashed, stats, who
from gm.text import heading


def pocket(view: View) -> list[Text]:
    if view.phase == "naming":
        return board.board(view)
    near = view.seat or 0
    lines = [heading(board.title(view)), *_side(view, 1 - near), *_side(view, near)]
    if view.phase == "over":
        return [*lines, Text(words.verdict(view))]
    if view.phase == "block":
        lines.append(heading("The attack"))
        lines += [Text(f"#{each}, {forecast.as_picked(view, each)}") for each in view.attackers]
    for age, hand in enumerate(view.hands or ()):
        lines.append(heading(f"Your {AGE_NAMES[age]} hand · {view.sides[near].mana[age]} mana"))
        lines += [Text(f"{card.name} {stats(card)}, costs {card.cost}") for card in hand]
    return lines


def _side(view: View, seat: int) -> list[Text]:
    side = view.sides[seat]
    lines = [
        heading(who(view, seat)),
        Text(f"Dawn/Day/Dusk mana {slashed(side.mana)}, next turn {slashed(side.next_mana)}"),
        Text(f"Hands {slashed(side.hand_sizes)}, decks {slashed(side.deck_sizes)}"),
    ]
    for lane in AGES:
        health = f"{side.lords[lane]} HP" if side.lords[lane] else "fallen"
        lines.append(Text(f"{AGE_NAMES[lane].upper()}: {side.lord_personas[lane].name}, {health}"))
        lines += [
            Text(f"• #{each.id} {view.cards[each.card].name} {stats(each)} {board.status(view, seat, each)}")
            for each in side.creatures
            if each.lane == lane
        ]
    return lines
