"""Events as beats, for a browser to play out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.daybreak import events as ev
from engine.daybreak.cards import Card, Lord
from engine.daybreak.view import View
from engine.game import Event
from gm.games.daybreak.log import sentence
from gm.games.daybreak.pieces import Camp, DaybreakCard, DaybreakPiece, camp_of, lord_spot, piece_spot, shown


@dataclass(frozen=True, slots=True, kw_only=True)
class DaybreakDeal:
    kind: Literal["deal"] = "deal"


@dataclass(frozen=True, slots=True, kw_only=True)
class DaybreakAgeing:
    """A Recharge, or a Hasten."""

    kind: Literal["ageing"] = "ageing"
    camp: Camp
    mana: tuple[int, ...]
    begins_turn: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class DaybreakCasting:
    """A creature, a spell or a power, as it is paid for."""

    kind: Literal["casting"] = "casting"
    caption: str
    camp: Camp
    card: DaybreakCard
    age: int
    cost: int
    piece: DaybreakPiece | None = None
    lane: int = 0
    lord: str = ""
    """The spot of the Lord whose power it is."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DaybreakMarch:
    kind: Literal["march"] = "march"
    caption: str
    camp: Camp
    spot: str
    lane: int


@dataclass(frozen=True, slots=True, kw_only=True)
class DaybreakCharge:
    kind: Literal["charge"] = "charge"
    caption: str
    spots: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class DaybreakMark:
    """What happens to one creature or Lord."""

    spot: str
    words: str
    mood: Literal["harm", "good", "plain"]
    health: int
    """A creature's Defense, or a Lord's health, afterwards."""
    attack: int | None = None
    leaves: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class DaybreakImpact:
    kind: Literal["impact"] = "impact"
    caption: str
    marks: tuple[DaybreakMark, ...]
    strikers: tuple[str, ...] = ()
    """The spots of the creatures that deal it."""
    magical: bool = False
    """True if the latest spell or power does it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DaybreakFinale:
    kind: Literal["finale"] = "finale"


Beat: TypeAlias = (
    DaybreakDeal
    | DaybreakAgeing
    | DaybreakCasting
    | DaybreakMarch
    | DaybreakCharge
    | DaybreakImpact
    | DaybreakFinale
)


def beats(view: View, events: Sequence[Event]) -> Iterator[Beat]:
    magical = False
    for event in events:
        if isinstance(event, ev.SpellCast | ev.PowerUsed | ev.Cast | ev.Recharged):
            magical = isinstance(event, ev.SpellCast | ev.PowerUsed)
        if (mark := _mark(view, event)) is None:
            yield from _beats(view, event)
        else:
            is_magic = magical and not isinstance(event, ev.Faded | ev.Replaced)
            yield DaybreakImpact(caption=sentence(event, view), marks=(mark,), magical=is_magic)


def _mark(view: View, event: Event) -> DaybreakMark | None:
    """For an event that changes one thing, and is no blow."""
    match event:
        case ev.Ripened(creature=creature):
            return _changed(creature, "Ripen +1/+1", "good")
        case ev.Grew(creature=creature, attack=attack, defense=defense):
            return _changed(creature, f"+{attack}/+{defense}" if defense else f"+{attack}", "good")
        case ev.Faded(creature=creature, fatal=fatal):
            return _changed(creature, "Fades", "plain", leaves=fatal)
        case ev.Replaced(creature=creature):
            return _changed(creature, "Makes room", "plain", leaves=True)
        case ev.Dazzled(creature=creature):
            return _changed(creature, "Dazzled", "plain")
        case ev.Struck(creature=creature, damage=damage, fatal=fatal):
            return _wounded(creature, damage, fatal)
        case ev.Scorched():
            return _lord_hit(view, event)
        case ev.Mended(seat=seat, lane=lane, gain=gain, health=health):
            return DaybreakMark(
                spot=lord_spot(view, seat, lane), words=f"+{gain}", mood="good", health=health
            )
    return None


def _beats(view: View, event: Event) -> Iterator[Beat]:
    match event:
        case ev.DecksDealt():
            yield DaybreakDeal()
        case ev.Recharged(seat=seat, mana=mana) | ev.Hastened(seat=seat, mana=mana):
            yield DaybreakAgeing(
                camp=camp_of(view, seat), mana=mana, begins_turn=isinstance(event, ev.Recharged)
            )
        case ev.Cast(card=card) | ev.SpellCast(card=card):
            yield _casting(view, event, card, card.age)
        case ev.PowerUsed(lord=lord):
            yield _casting(view, event, lord, lord.lane)
        case ev.Moved(seat=seat, creature=creature, lane=lane):
            spot = piece_spot(creature.id)
            yield DaybreakMarch(caption=sentence(event, view), camp=camp_of(view, seat), spot=spot, lane=lane)
        case ev.Attacked(attackers=attackers):
            spots = tuple(piece_spot(each.id) for each in attackers)
            yield DaybreakCharge(caption=sentence(event, view), spots=spots)
        case ev.Fought():
            yield from _fight(event, sentence(event, view))
        case ev.LordHit(attacker=attacker):
            marks, strikers = (_lord_hit(view, event),), (piece_spot(attacker.id),)
            yield DaybreakImpact(caption=sentence(event, view), marks=marks, strikers=strikers)
        case ev.NightFell(lords=lords):
            night = (
                DaybreakMark(spot=lord_spot(view, seat, lane), words="−1", mood="harm", health=health)
                for seat, side in enumerate(lords)
                for lane, health in enumerate(side)
            )
            yield DaybreakImpact(caption=sentence(event, view), marks=tuple(night))
        case ev.Ended():
            yield DaybreakFinale()


def _casting(
    view: View, event: ev.Cast | ev.SpellCast | ev.PowerUsed, thing: Card | Lord, age: int
) -> DaybreakCasting:
    card, piece, lane = shown(thing, view.rules, view.sides[event.seat].theme), None, 0
    if isinstance(event, ev.Cast):
        attack, defense, lane = event.card.attack, event.card.defense, event.lane
        piece = DaybreakPiece(
            spot=piece_spot(event.id), card=card, attack=attack, defense=defense, status="new"
        )
    return DaybreakCasting(
        caption=sentence(event, view),
        camp=camp_of(view, event.seat),
        card=card,
        age=age,
        cost=thing.cost,
        piece=piece,
        lane=lane,
        lord=lord_spot(view, event.seat, age) if isinstance(thing, Lord) else "",
    )


def _fight(event: ev.Fought, caption: str) -> Iterator[DaybreakImpact]:
    marks = tuple(_wounded(blow.blocker, blow.damage, blow.fatal) for blow in event.blows if blow.damage)
    yield DaybreakImpact(caption=caption, marks=marks, strikers=(piece_spot(event.attacker.id),))
    if event.hit_back:
        survivors = tuple(piece_spot(blow.blocker.id) for blow in event.blows if not blow.fatal)
        mark = _wounded(event.attacker, event.hit_back, event.attacker_dies)
        yield DaybreakImpact(caption=caption, marks=(mark,), strikers=survivors)


def _changed(
    creature: ev.Figure, words: str, mood: Literal["good", "plain"], leaves: bool = False
) -> DaybreakMark:
    spot, attack, health = piece_spot(creature.id), creature.attack, creature.defense
    return DaybreakMark(spot=spot, words=words, mood=mood, attack=attack, health=health, leaves=leaves)


def _wounded(creature: ev.Figure, damage: int, fatal: bool) -> DaybreakMark:
    left = max(0, creature.defense - damage)
    return DaybreakMark(
        spot=piece_spot(creature.id), words=f"−{damage}", mood="harm", health=left, leaves=fatal
    )


def _lord_hit(view: View, event: ev.LordHit | ev.Scorched) -> DaybreakMark:
    spot = lord_spot(view, 1 - event.seat, event.lane)
    return DaybreakMark(spot=spot, words=f"−{event.damage}", mood="harm", health=event.health)
