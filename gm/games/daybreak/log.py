"""Events as a log."""

from collections.abc import Sequence

from engine.daybreak import events as ev
from engine.daybreak.collection import Style
from engine.daybreak.rules import AGE_NAMES
from engine.daybreak.view import View
from engine.game import Event
from gm.games.blocks import Block, Spans, bold, paragraph, spans
from gm.games.daybreak import card_text, words
from gm.games.daybreak.words import who, whose
from gm.text import listing

_PRELUDE = ev.Rewarded, ev.DecksDealt


def tell(events: Sequence[Event], view: View) -> list[Block]:
    told: list[Block] = []
    for event in events:
        if isinstance(event, ev.Recharged):
            told.append(paragraph(bold(_recharge(event, view))))
        elif not isinstance(event, ev.Ended):  # The final board gives the verdict.
            told.append(paragraph(_styled(event, view), depth=0 if isinstance(event, _PRELUDE) else 1))
    return told


def _recharge(event: ev.Recharged, view: View) -> str:
    return f"Round {event.round}, {whose(view, event.seat)} turn. Mana: {words.mana_words(event.mana)}."


def _figure(figure: ev.Figure) -> str:
    return f"#{figure.id} {figure.name} {figure.attack}/{figure.defense}"


def sentence(event: Event, view: View) -> str:
    match event:
        case ev.Drew(seat=seat, cards=cards):
            return f"{who(view, seat)} drew {listing(card.name for card in cards)}."
        case ev.Ripened(creature=creature):
            return f"#{creature.id} {creature.name} ripened to {creature.attack}/{creature.defense}."
        case ev.Cast(seat=seat, card=card):
            creature_words = f"#{event.id} {card.name} {card_text.stats(card)}"
            return f"{who(view, seat)} cast {creature_words} into the {AGE_NAMES[event.lane]} lane."
        case ev.Rewarded(seat=seat, reward=reward):
            return f"{who(view, seat)} took {card_text.name_of(reward)}."
        case ev.DecksDealt(styles=styles):
            return " ".join(
                f"{who(view, seat)} brought {_decks(view, seat, s)}." for seat, s in enumerate(styles)
            )
        case ev.Replaced(creature=creature):
            return f"{_figure(creature)} made room, and went back to its deck."
        case ev.SpellCast(seat=seat, card=card):
            return f"{who(view, seat)} cast {card.name} ({card_text.stats(card)})."
        case ev.PowerUsed(seat=seat, lord=lord):
            return f"{who(view, seat)} called on {lord.persona.name} ({card_text.magic_name(lord.power)})."
        case ev.Grew(creature=creature, cause=cause, attack=attack, defense=defense):
            gain = f"+{attack}/+{defense}" if defense else f"+{attack} Attack for this turn"
            now = f"{creature.attack}/{creature.defense}"
            return f"{cause.title()} gave #{creature.id} {creature.name} {gain}: {now} now."
        case ev.Faded(creature=creature, fatal=fatal):
            fate = "away" if fatal else f"to {creature.attack}/{creature.defense}"
            return f"#{creature.id} {creature.name} faded {fate}."
        case ev.Struck(creature=creature, damage=damage, fatal=fatal):
            return f"{_figure(creature)} took {damage} and {'was slain' if fatal else 'lived'}."
        case ev.Scorched(seat=seat, lane=lane, damage=damage):
            return f"That hit {whose(view, 1 - seat)} {AGE_NAMES[lane]} Lord for {damage}: {_fate(event)}"
        case ev.Dazzled(creature=creature):
            return f"{_figure(creature)} was dazzled, and cannot block this turn."
        case ev.Hastened(mana=mana):
            return f"The mana aged: {words.mana_words(mana)} now."
        case ev.Mended(seat=seat, lane=lane, gain=gain, health=health):
            return f"Mend gave {whose(view, seat)} {AGE_NAMES[lane]} Lord {gain} health: {health} now."
        case ev.Moved(seat=seat, creature=creature, lane=lane):
            return f"{who(view, seat)} moved {_figure(creature)} to the {AGE_NAMES[lane]} lane."
        case ev.Attacked(seat=seat, attackers=attackers):
            return f"{who(view, seat)} attacked with {words.ids(attacker.id for attacker in attackers)}."
        case ev.Fought():
            return _fight(event)
        case ev.LordHit(lane=lane, attacker=attacker, damage=damage):
            blow = f"#{attacker.id} pierced through to" if event.pierced else f"{_figure(attacker)} hit"
            return f"{blow} {whose(view, 1 - event.seat)} {AGE_NAMES[lane]} Lord for {damage}: {_fate(event)}"
        case ev.NightFell(lords=lords, fallen=fallen):
            sides = (f"{whose(view, seat)} {words.slashed(health)}" for seat, health in enumerate(lords))
            dead = listing(view.sides[seat].lord_personas[lane].name for seat, lane in fallen)
            toll = f"Nightfall took 1 health from every Lord: {', '.join(sides)}."
            return f"{toll} {dead} fell!" if fallen else toll
    raise TypeError(event)


def _decks(view: View, seat: int, style: Style | None) -> str:
    return "decks of your own" if style is None and seat == view.seat else card_text.style_name(style)


def _fate(event: ev.LordHit | ev.Scorched) -> str:
    return f"{event.health} left." if event.health else f"{event.lord} fell!"


def _fight(event: ev.Fought) -> str:
    blows = (
        f"{blow.damage} to {_figure(blow.blocker)}"
        + (f" (slain{_venom(blow.damage, blow.blocker)})" if blow.fatal else "")
        for blow in event.blows
    )
    told = f"{_figure(event.attacker)} was blocked, and dealt {listing(blows)}."
    if event.hit_back:
        fate = f"was slain{_venom(event.hit_back, event.attacker)}" if event.attacker_dies else "lived"
        told += f" It took {event.hit_back} back and {fate}."
    return told


def _venom(damage: int, victim: ev.Figure) -> str:
    """Nothing else kills with less than the Defense that a creature has left."""
    return " by Venom" if damage < victim.defense else ""


def _styled(event: Event, view: View) -> Spans:
    if isinstance(event, ev.LordHit | ev.Scorched):
        blow = spans(sentence(event, view), "green" if event.seat == view.seat else "red")
        return blow if event.health else bold(blow)
    return spans(sentence(event, view), "dim" if isinstance(event, ev.Drew) else "")
