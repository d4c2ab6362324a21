"""What the narrator is told."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.daybreak import events as ev
from engine.daybreak.rules import AGE_NAMES, AGES, DUSK
from engine.daybreak.view import View
from engine.game import Event
from gm.games.daybreak import words
from gm.games.daybreak.card_text import price, rules_text, stats
from gm.games.daybreak.words import who
from gm.games.kit import BIG, Fact, Moment, Scene
from gm.games.telling import called, flavor_of, owned, roll_call, sentence
from gm.games.typed import mentions
from gm.text import YOU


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
        standing=tuple(
            sentence(
                f"{called(who(view, seat))} has Lords of {words.slashed(side.lords)} health, and fields "
                + roll_call(view.cards[creature.card].name for creature in side.creatures)
            )
            for seat, side in enumerate(view.sides)
        ),
    )


def account(events: Sequence[Event], view: View) -> list[Fact]:
    return [fact for event in events for fact in _facts(event, view)]


def _facts(event: Event, view: View) -> Iterator[Fact]:
    def of(seat: int, thing: str) -> str:
        return owned(who(view, seat), thing)

    def kill(seat: int, killer: str, victim: str) -> Fact:
        text = sentence(f"{of(seat, killer)} slays {of(1 - seat, victim)}")
        return Fact(text, 5, Moment("kill", killer, victim), deaths=1)

    match event:
        case ev.Cast(seat=seat, card=card, lane=lane):
            text = sentence(f"{called(who(view, seat))} casts {card.name} into the {AGE_NAMES[lane]} lane")
            moment = Moment("arrival", card.name) if card.age == DUSK else None
            yield Fact(text, 2 + card.age, moment, flavor=flavor_of(card.name, card.flavor))
        case ev.Fought(seat=seat, attacker=attacker, blows=blows):
            blockers = roll_call(blow.blocker.name for blow in blows)
            yield Fact(sentence(f"{of(seat, attacker.name)} is blocked by {of(1 - seat, blockers)}"), 1)
            yield from (kill(seat, attacker.name, blow.blocker.name) for blow in blows if blow.fatal)
            if event.attacker_dies:
                yield kill(1 - seat, roll_call(b.blocker.name for b in blows if not b.fatal), attacker.name)
        case ev.LordHit(seat=seat, attacker=attacker, lord=lord, health=0):
            yield replace(kill(seat, attacker.name, lord), weight=BIG)
        case ev.LordHit(seat=seat, attacker=attacker, lord=lord, damage=damage):
            text = sentence(f"{of(seat, attacker.name)} wounds {of(1 - seat, f'Lord, {lord}')}")
            yield Fact(text, 2 + damage, Moment("breach", attacker.name, lord) if damage >= 4 else None)
        case ev.NightFell():
            yield Fact("Nightfall weakens every Lord, and ends any who had one health left.", 9)
        case ev.Ended(winners=winners):
            victory = Moment("victory", who(view, winners[0]), who(view, 1 - winners[0])) if winners else None
            yield Fact(re.sub(f"^{YOU} ", "The player ", words.verdict(view)), 3 * BIG, victory)


def notes(view: View, question: str) -> list[str]:
    """What is printed on the cards that a question names."""
    named = [card for card in view.cards if mentions(question, card.name)]
    return [
        f"{card.name} is a {stats(card)} that costs {price(card)} mana. "
        f"{rules_text(card, view.rules)}".rstrip()
        for card in named
    ]
