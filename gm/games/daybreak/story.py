"""What the narrator is told."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.daybreak import events as ev
from engine.daybreak.cards import Card, Lord
from engine.daybreak.rules import AGE_NAMES, AGES, DUSK
from engine.daybreak.view import View
from engine.game import Event
from gm.games.daybreak import words
from gm.games.daybreak.card_text import magic_rule, power_text, price, rules_text, stats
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
        rival_theme=rival.theme,
        rival=rival.player.name,
        rival_lines=tuple(speaker.words for speaker in speakers if speaker.words),
        setting="Three lanes, under the light of dawn, of day and of dusk",
        chronicle=tuple(
            sentence(f"{_lord(view, seat, lane)}, has fallen")
            for seat, side in enumerate(view.sides)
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


def _lord(view: View, seat: int, lane: int) -> str:
    """With its owner, since two people with one theme may seat the same Lord."""
    return owned(who(view, seat), f"{AGE_NAMES[lane]} Lord, {view.sides[seat].lord_personas[lane].name}")


def account(events: Sequence[Event], view: View) -> list[Fact]:
    """What may yet be undone has no moment, so that it waits to be told."""
    facts = [fact for event in events for fact in _facts(event, view)]
    return facts if any(event.reveals for event in events) else [replace(fact, moment=None) for fact in facts]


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
        case ev.SpellCast(seat=seat, card=card):
            text = sentence(f"{called(who(view, seat))} casts the spell {card.name}")
            yield Fact(text, 2, flavor=flavor_of(card.name, card.flavor))
        case ev.PowerUsed(seat=seat, lord=lord):
            yield Fact(sentence(f"{_lord(view, seat, lord.lane)}, uses {lord.power.effect.title()}"), 1)
        case ev.Struck(seat=seat, source=source, creature=creature, fatal=True):
            yield kill(seat, source, creature.name)
        case ev.Faded(seat=seat, creature=creature, fatal=True):
            yield Fact(sentence(f"{of(seat, creature.name)} fades away"), 4, deaths=1)
        case ev.Replaced(seat=seat, creature=creature):
            yield Fact(sentence(f"{of(seat, creature.name)} leaves the field, to make room"), 3)
        case ev.Mended(seat=seat, lane=lane):
            yield Fact(sentence(f"{_lord(view, seat, lane)}, is healed"), 2)
        case ev.Fought(seat=seat, attacker=attacker, blows=blows):
            blockers = roll_call(blow.blocker.name for blow in blows)
            yield Fact(sentence(f"{of(seat, attacker.name)} is blocked by {of(1 - seat, blockers)}"), 1)
            yield from (kill(seat, attacker.name, blow.blocker.name) for blow in blows if blow.fatal)
            if event.attacker_dies:
                yield kill(1 - seat, roll_call(b.blocker.name for b in blows if not b.fatal), attacker.name)
        case ev.LordHit(attacker=ev.Figure(name=source)) | ev.Scorched(source=source):
            if not event.health:
                yield replace(kill(event.seat, source, event.lord), weight=BIG)
            else:
                text = sentence(f"{of(event.seat, source)} wounds {_lord(view, 1 - event.seat, event.lane)}")
                # A voice may say that nothing stood in a breach's way, and one that pierced was blocked.
                is_breach = event.damage >= 4 and not (isinstance(event, ev.LordHit) and event.pierced)
                yield Fact(
                    text, 2 + event.damage, Moment("breach", source, event.lord) if is_breach else None
                )
        case ev.NightFell(fallen=fallen):
            yield Fact("Nightfall weakens every living Lord.", 9)
            for seat, lane in fallen:
                moment = Moment("kill", "Nightfall", view.sides[seat].lord_personas[lane].name)
                yield Fact(f"Nightfall slays {_lord(view, seat, lane)}.", BIG, moment, deaths=1)
        case ev.Ended(winners=winners):
            victory = Moment("victory", who(view, winners[0]), who(view, 1 - winners[0])) if winners else None
            yield Fact(re.sub(f"^{YOU} ", "The player ", words.verdict(view)), 3 * BIG, victory)


def notes(view: View, question: str) -> list[str]:
    """What is printed on the cards and Lords that a question names."""
    own = view.collection
    known = [*view.cards, *view.offers, *(own.cards + own.lords if own else ())]
    known += [lord for side in view.sides for lord in side.leaders]
    return [
        note for name, note in dict(_note(each, view) for each in known).items() if mentions(question, name)
    ]


def _note(thing: Card | Lord, view: View) -> tuple[str, str]:
    if isinstance(thing, Lord):
        name = thing.persona.name
        return name, f"{name} is a Lord whose power is {power_text(thing)} mana. {magic_rule(thing.power)}"
    kind, text = "spell" if thing.spell else stats(thing), rules_text(thing, view.rules)
    return thing.name, f"{thing.name} is a {kind} that costs {price(thing)} mana. {text}".rstrip()
