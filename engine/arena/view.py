"""What one seat may know, built only from what it may see (AR-15)."""

from dataclasses import dataclass

from engine.arena.campaign import legacy, plot, rewards, stages
from engine.arena.campaign.state import Arena, Decision, Fork, Nemesis, Persona, Record, Stage
from engine.arena.campaign.story import Lore, Scene
from engine.arena.cards.model import OPEN_GROUND, Card, Doctrine
from engine.arena.match import plays
from engine.arena.match.battle import fight
from engine.arena.match.state import Match, Side
from engine.game import Event
from engine.rng import Rng


@dataclass(frozen=True, slots=True)
class HeldCard:
    card: Card
    cost: int
    """With the terrain's change, discounts and taxes."""
    obstacle: str | None
    targets: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Tale:
    """A campaign's story so far. All of it is public."""

    length: int = 0
    is_story: bool = False
    """True if a writer's, whose `length` is only the matches so far."""
    is_scripted: bool = False
    """True if a writer has given the rival its lines, so that it is to say no others."""
    title: str = ""
    """The legacy, once it is over."""
    best_unit: tuple[str, int] | None = None
    """Its name and its kills, once it is over: before then, its name may be a secret."""
    nemesis: Nemesis | None = None
    crossroads: Scene | None = None
    decisions: tuple[Decision, ...] = ()
    lore: tuple[Lore, ...] = ()
    folder: str = ""


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    stage: Stage
    actor: int | None
    number: int
    names: tuple[str, str]
    themes: tuple[str, str]
    field: Match
    """Both sides' public halves: no mana, and only the cards that have been played."""
    records: tuple[Record, ...]
    rival: Persona | None
    ladder: str | None
    rank: int
    opens: str | None
    voice: str | None
    favourite: str
    learned: tuple[str, ...]
    """The player's habits that rivals have prepared for (AR-4)."""
    tale: Tale
    deck: tuple[Card, ...] = ()
    source: str = ""
    hand: tuple[HeldCard, ...] = ()
    mana: int = 0
    offers: tuple[Card, ...] = ()
    upgradable: tuple[Card, ...] = ()
    forks: tuple[Fork, ...] = ()
    doctrines: tuple[Doctrine, ...] = ()
    may_redeal: bool = False

    @property
    def me(self) -> int:
        """An onlooker sees the field from the first seat's side."""
        return self.seat or 0


def actor(state: Arena) -> int | None:
    if state.stage == "action" and state.match:
        return state.match.actor
    if state.stage == "theme":
        return stages.deckless(state)
    return 0 if state.stage in ("story", "upgrade", "remove", "choose") else None


def view(state: Arena, seat: int | None) -> View:
    match, ladder, (one, two) = state.match, state.ladder, state.summoners
    field = match.public() if match else Match((Side(), Side()), OPEN_GROUND, Rng(0))
    favourite = max(state.plays, key=state.plays.__getitem__, default="")
    public = (
        seat, state.stage, actor(state), state.number, (one.name, two.name), (one.theme, two.theme), field,
        state.records, state.rival, ladder.name if ladder else None, ladder.rank if ladder else 0,
        ladder.opens if ladder else None, ladder.voice if ladder else None, favourite, state.learned,
        _tale(state),
    )  # fmt: skip
    if seat is None:
        return View(*public, deck=one.deck if ladder and state.stage == "over" else ())
    own = state.summoners[seat]
    playing = match if state.stage == "action" else None
    return View(
        *public,
        deck=own.deck,
        source=own.source,
        hand=_hand(playing, seat) if playing else (),
        mana=playing.sides[seat].mana if playing else 0,
        offers=rewards.offers(state) if seat == 0 else (),
        forks=rewards.forks(state) if seat == 0 else (),
        doctrines=own.doctrines,
        upgradable=tuple(own.deck[n] for n in state.offered) if (seat, state.stage) == (0, "upgrade") else (),
        may_redeal=seat == 0 and stages.may_redeal(state),
    )


def _tale(state: Arena) -> Tale:
    if state.ladder is None:
        return Tale()
    is_over = state.stage == "over"
    return Tale(
        length=legacy.length_of(state),
        is_story=state.story is not None,
        is_scripted="lines" in state.ladder.rungs[state.place].persona,
        title=legacy.title_of(state) if is_over else "",
        best_unit=max(state.kills.items(), key=lambda entry: entry[1], default=None) if is_over else None,
        nemesis=state.nemesis,
        crossroads=plot.crossroads(state),
        decisions=state.decisions,
        lore=state.ladder.lore,
        folder=state.ladder.folder,
    )


def _hand(match: Match, seat: int) -> tuple[HeldCard, ...]:
    def held(card: Card) -> HeldCard:
        faces = card.modes.values()
        obstacles = [plays.obstacle(match, seat, face) for face in faces]
        targets = dict.fromkeys(piece.id for face in faces for piece in plays.targets(match, seat, face))
        return HeldCard(
            card, match.cost_of(card, seat), obstacles[0] if all(obstacles) else None, tuple(targets)
        )

    side = match.sides[seat]
    return tuple(held(side.deck[place]) for place in side.hand)


def is_last_word(view: View) -> bool:
    """True if the other seat can change nothing between this seat's `end` and the battle."""
    field = view.field
    foe = field.sides[1 - view.me]
    is_idle = foe.tell is not None and foe.tell.sign == "nothing"
    return field.first != view.me or (is_idle and not any("aimed" in piece.has for piece in foe.pieces()))


def forecast(view: View) -> tuple[Match, list[Event]]:
    """The battle as it would go if no more cards were played."""
    field, events = view.field.copy(), list[Event]()
    fight(field, events)
    return field, [event for event in events if event.only is None]
