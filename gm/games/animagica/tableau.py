"""AniMagica as a browser draws it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from engine.animagica import events as ev
from engine.animagica.bots.formation import arranged
from engine.animagica.cards.model import Clan
from engine.animagica.cards.vocabulary import Element
from engine.animagica.duel.field import OPENS_ON, POSITIONS, spot
from engine.animagica.rules import VITALITY
from engine.animagica.shop.maintenance import mergeable
from engine.animagica.shop.market import offer_price, refresh_price, sale_price, upgrade_price
from engine.animagica.state import Piece, Player, Standing
from engine.animagica.view import View
from engine.game import Event
from gm.games.animagica import animals, card_text, ranks, story, words
from gm.games.animagica.beats import AnimagicaDuel, duel_beats
from gm.games.animagica.log import result
from gm.games.animagica.pieces import AnimagicaPiece, AnimagicaToken, drawn, token
from gm.games.animagica.scouting import clans_of
from gm.games.animagica.shortcuts import AnimagicaShortcut, as_they_stand, straight_from_the_market
from gm.games.tableau import Tableau
from gm.text import plural


@dataclass(frozen=True, slots=True, kw_only=True)
class AnimagicaClan:
    name: str
    look: str
    element: Element
    style: str


@dataclass(frozen=True, slots=True, kw_only=True)
class AnimagicaRung:
    seat: int
    name: str
    look: str
    back: str
    vitality: int
    place: str
    """Such as "3rd". Empty while it is still in."""
    is_me: bool
    is_awaited: bool
    tier: int | None
    clans: tuple[tuple[str, str, int], ...]
    """The name and emoji of each that it fielded, and how many."""
    board: tuple[AnimagicaToken | None, ...]
    """By position. Empty before its first duel."""
    last_duel: str


@dataclass(frozen=True, slots=True, kw_only=True)
class AnimagicaOffer:
    piece: AnimagicaPiece
    price: int
    owned: int
    """Copies that it would merge with."""
    obstacle: str


@dataclass(frozen=True, slots=True, kw_only=True)
class AnimagicaPosition:
    spot: str
    opens_on: int
    unit: AnimagicaPiece | None
    spells: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class AnimagicaCamp:
    """What only its own seat sees."""

    coins: int
    tier: int
    refresh_price: int
    upgrade_price: int | None
    market: tuple[AnimagicaOffer | None, ...]
    field: tuple[AnimagicaPosition, ...]
    refuge: tuple[AnimagicaPiece, ...]
    room: int
    sale_prices: dict[str, int]
    boons: tuple[str, ...]
    """Global spells, discounts and amplifiers."""
    idle: int
    """How many more units `auto` would field."""
    fight: str
    """The line that starts the duel with everybody where they stand."""
    shortcuts: tuple[AnimagicaShortcut, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class AnimagicaCue:
    """Something that has just happened in the camp."""

    kind: Literal["bought", "sold", "dealt", "cast", "gain", "loss", "merged"]
    name: str = ""
    """Of the card that it happened to."""
    words: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class AnimagicaVanity:
    key: str
    kind: str
    name: str
    rank: int
    is_earned: bool


@dataclass(frozen=True, kw_only=True)
class AnimagicaTableau(Tableau):
    game: Literal["animagica"] = "animagica"
    turn: int
    seconds: float | None
    """What the hourglass held as this turn began."""
    full_vitality: int
    clans: tuple[AnimagicaClan, ...]
    intel: tuple[str, ...]
    ladder: tuple[AnimagicaRung, ...]
    graveyard: tuple[tuple[str, int], ...]
    vanities: tuple[AnimagicaVanity, ...]
    camp: AnimagicaCamp | None
    """None for an onlooker, and for a player who is out."""
    duel: AnimagicaDuel | None
    """The seat's latest."""
    is_duel_news: bool
    cues: tuple[AnimagicaCue, ...]


TABLEAU = AnimagicaTableau


def tableau(view: View, events: Sequence[Event]) -> AnimagicaTableau | None:
    if not view.turn:
        return None
    me = view.me
    rank = ranks.rank_of(view, me.seat) if me else 0
    return AnimagicaTableau(
        turn=view.turn,
        seconds=view.rules.seconds(view.turn),
        full_vitality=VITALITY,
        clans=tuple(map(_clan, view.clans)),
        intel=tuple(words.intel(view)),
        ladder=tuple(_rung(view, row) for row in view.ladder),
        graveyard=tuple(sorted(view.graveyard)),
        vanities=tuple(
            AnimagicaVanity(is_earned=each.rank <= rank, **each._asdict()) for each in ranks.VANITIES
        ),
        camp=_camp(view, me) if me and not me.place else None,
        duel=duel_beats(view.duel, view) if view.duel else None,
        is_duel_news=any(isinstance(event, ev.Fought) for event in events),
        cues=tuple(cue for event in events for cue in _cues(event)),
    )


def _clan(clan: Clan) -> AnimagicaClan:
    style = clan.style.replace("`", "")  # it marks a word to type
    return AnimagicaClan(name=clan.name, look=animals.clan_look(clan.name), element=clan.element, style=style)


def _rung(view: View, row: Standing) -> AnimagicaRung:
    board = view.board_of(row.seat)
    verdict = next((each for each in reversed(view.verdicts) if row.seat in each.duellists), None)
    return AnimagicaRung(
        seat=row.seat,
        name=row.name,
        look=story.look_of(view, row.seat),
        back=ranks.finest("back", ranks.rank_of(view, row.seat)).key,
        vitality=max(0, row.vitality),
        place=words.ordinal(row.place) if row.place else "",
        is_me=view.me is not None and view.me.seat == row.seat,
        is_awaited=row.seat < view.people and row.seat in view.waiting,
        tier=row.tier,
        clans=tuple((clan, animals.clan_look(clan), count) for clan, count in clans_of(view, row.seat)),
        board=tuple(token(unit) if unit else None for unit in (board.units if board else ())),
        last_duel=result(verdict, view) if verdict else "",
    )


def _camp(view: View, me: Player) -> AnimagicaCamp:
    army = me.army
    field = (
        AnimagicaPosition(
            spot="lane:{}:{}".format(*spot(position)),
            opens_on=OPENS_ON[position],
            unit=drawn(unit) if (unit := army.units[position]) else None,
            spells=tuple(card_text.describe(charm.enchantment) for charm in army.ground[position]),
        )
        for position in POSITIONS
    )
    return AnimagicaCamp(
        coins=me.coins,
        tier=me.tier,
        refresh_price=refresh_price(me),
        upgrade_price=upgrade_price(me),
        market=tuple(_offer(view, me, offer) if offer else None for offer in me.market),
        field=tuple(field),
        refuge=tuple(map(drawn, me.refuge)),
        room=view.rules.refuge,
        sale_prices={piece.id: sale_price(me, piece, view.turn) for piece in me.pieces()},
        boons=(*(card_text.describe(charm.enchantment) for charm in army.blessings), *card_text.banked(me)),
        idle=max(0, sum(unit is not None for unit in arranged(me, view.turn)) - len(army.deployed())),
        fight=as_they_stand(me),
        shortcuts=() if me.ready else tuple(straight_from_the_market(view, me)),
    )


def _offer(view: View, me: Player, offer: Piece) -> AnimagicaOffer:
    price, obstacle = offer_price(me, offer), ""
    if price > me.coins:
        obstacle = f"It costs {price}, and you have {plural(me.coins, 'coin')}."
    elif len(me.refuge) >= view.rules.refuge:
        obstacle = "Your Refuge is full. Place, cast or sell something first."
    owned = mergeable(me.units())[offer.card.number]
    return AnimagicaOffer(piece=drawn(offer), price=price, owned=owned, obstacle=obstacle)


def _cues(event: Event) -> Iterator[AnimagicaCue]:
    match event:
        case ev.Bought(name=name):
            yield AnimagicaCue(kind="bought", name=name)
        case ev.Sold(price=price):
            yield AnimagicaCue(kind="sold", words=f"+{price}")
        case ev.Refreshed() | ev.Upgraded() | ev.TurnBegan():
            yield AnimagicaCue(kind="dealt")
        case ev.Cast(unit=unit):
            yield AnimagicaCue(kind="cast", name=unit or "")
        case ev.Fired(bearer=bearer, enchantment=enchantment, targets=targets):
            for name in targets or (bearer or "",):
                yield AnimagicaCue(kind="gain", name=name, words=card_text.deed(enchantment))
        case ev.Earned(name=name, origin=origin):
            yield AnimagicaCue(
                kind="gain", name=name, words="New!" if origin == "pulled" else f"{origin.title()}!"
            )
        case ev.Levelled(name=name, level=level):
            yield AnimagicaCue(kind="gain", name=name, words=f"Level {level}")
        case ev.Recovered(name=name):
            yield AnimagicaCue(kind="gain", name=name, words="Rested")
        case ev.Exhausted(name=name):
            yield AnimagicaCue(kind="loss", name=name, words="Exhausted")
        case ev.Merged(name=name):
            yield AnimagicaCue(kind="merged", name=name, words="Merged!")
