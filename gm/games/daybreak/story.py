"""What the narrator is told."""

from collections.abc import Sequence

from engine.daybreak import events as ev
from engine.daybreak.rules import AGE_NAMES, AGES, DUSK
from engine.daybreak.view import View
from engine.game import Event
from gm.games.daybreak import words
from gm.games.daybreak.card_text import price, rules_text, stats
from gm.games.daybreak.log import sentence
from gm.games.daybreak.words import who
from gm.games.kit import Moment, Scene
from gm.games.typed import mentions


def scene(view: View) -> Scene:
    rival = view.sides[1]
    speakers = (rival.player, *rival.lord_personas)
    return Scene(
        view.theme,
        rival=rival.player.name,
        rival_lines=tuple(speaker.words for speaker in speakers if speaker.words),
        setting="Three lanes, under the light of dawn, of day and of dusk",
        chronicle=tuple(
            f"{side.lord_personas[lane].name}, a Lord of {AGE_NAMES[lane]}, has fallen."
            for side in view.sides
            for lane in AGES
            if not side.lords[lane]
        ),
    )


def facts(events: Sequence[Event], view: View) -> list[str]:
    """Whole sentences, without the bookkeeping."""
    return [
        words.verdict(view) if isinstance(event, ev.Ended) else sentence(event, view)
        for event in events
        if not isinstance(event, ev.Recharged | ev.Ripened | ev.Attacked)
    ]


def moments(events: Sequence[Event], view: View) -> list[Moment]:
    ranked: list[tuple[int, Moment]] = []
    for event in events:
        match event:
            case ev.Ended(winners=(winner,)):
                ranked.append((0, Moment("victory", who(view, winner), who(view, 1 - winner))))
            case ev.LordHit(attacker=attacker, lord=lord, health=0):
                ranked.append((1, Moment("kill", attacker.name, lord)))
            case ev.LordHit(attacker=attacker, lord=lord, damage=damage) if damage >= 4:
                ranked.append((2, Moment("breach", attacker.name, lord)))
            case ev.Fought(attacker=attacker, blows=blows, attacker_dies=True):
                avenger = next(blow.blocker for blow in blows if not blow.fatal)
                ranked.append((3, Moment("kill", avenger.name, attacker.name)))
            case ev.Fought(attacker=attacker, blows=blows):
                ranked += [
                    (4, Moment("kill", attacker.name, blow.blocker.name)) for blow in blows if blow.fatal
                ]
            case ev.Cast(card=card) if card.age == DUSK:
                ranked.append((5, Moment("arrival", card.name)))
    return [moment for _, moment in sorted(ranked, key=lambda pair: pair[0])]


def notes(view: View, question: str) -> list[str]:
    """What is printed on the cards that a question names."""
    named = [card for card in view.cards if mentions(question, card.name)]
    return [
        f"{card.name} is a {stats(card)} that costs {price(card)} mana. "
        f"{rules_text(card, view.rules)}".rstrip()
        for card in named
    ]
