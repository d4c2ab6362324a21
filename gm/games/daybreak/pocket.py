"""The board for a narrow screen with buttons: one thing a line."""

from engine.daybreak.rules import AGE_NAMES, AGES
from engine.daybreak.view import View
from gm.games.blocks import Block, heading, paragraph
from gm.games.daybreak import board, forecast, words
from gm.games.daybreak.card_text import power_text, stats
from gm.games.daybreak.words import slashed, who


def pocket(view: View) -> list[Block]:
    if view.phase == "naming" or not view.cards:
        return board.board(view)
    near = view.seat or 0
    shown = [heading(board.title(view)), *_side(view, 1 - near), *_side(view, near)]
    if view.phase == "over":
        return [*shown, paragraph(words.verdict(view))]
    if view.phase == "block":
        shown.append(heading("The attack"))
        shown += [paragraph(f"#{each}, {forecast.as_picked(view, each)}") for each in view.attackers]
    for age, hand in enumerate(view.hands or ()):
        shown.append(heading(f"Your {AGE_NAMES[age]} hand · {view.sides[near].mana[age]} mana"))
        shown += [paragraph(f"{card.name} {stats(card)}, costs {card.cost}") for card in hand]
    return shown


def _side(view: View, seat: int) -> list[Block]:
    side = view.sides[seat]
    shown: list[Block] = [
        heading(who(view, seat)),
        paragraph(f"Dawn/Day/Dusk mana {slashed(side.mana)}, next turn {slashed(side.next_mana)}"),
        paragraph(f"Hands {slashed(side.hand_sizes)}, decks {slashed(side.deck_sizes)}"),
    ]
    for lane in AGES:
        health = f"{side.lords[lane]} HP" if side.lords[lane] else "fallen"
        shown.append(paragraph(f"{AGE_NAMES[lane].upper()}: {side.lord_personas[lane].name}, {health}"))
        if side.leaders and side.lords[lane]:
            shown.append(paragraph(power_text(side.leaders[lane]), "italic"))
        shown += [
            paragraph(f"{words.creature_words(view, each)} {board.status(view, seat, each)}", label="•")
            for each in side.creatures
            if each.lane == lane
        ]
    return shown
