"""The engine's events as beats, which a browser plays one after another."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.arena import events as e
from engine.arena.cards.model import Terrain
from engine.arena.cards.terrain_wording import terrain_text
from engine.arena.cards.vocabulary import STATS
from engine.arena.view import View
from engine.game import Event
from engine.numerals import signed
from gm.games.arena.ceremonies import verdict_title, warnings
from gm.games.arena.dossier import habit_words
from gm.games.arena.faces import face
from gm.games.arena.log import DEPARTURES, Teller
from gm.games.arena.pieces import ArenaPiece, arriving, spot_of, standing
from gm.games.arena.portraits import FIGURES, face_to_inspect
from gm.games.blocks import Block, lines_of, text_of
from gm.portraits import CardFace


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaDeed:
    """Something that happens on the field. `source` and `target` are spots, or empty."""

    kind: Literal[
        "play", "arrive", "attack", "harm", "heal", "change", "leave", "battle", "rest", "phase", "note"
    ]
    caption: str
    source: str = ""
    target: str = ""
    mine: bool = False
    label: str = ""
    """A word or a number to show over the target."""
    element: str = ""
    figures: tuple[tuple[str, int], ...] = ()
    """Those of the target that it has changed."""
    card: CardFace | None = None
    pieces: tuple[ArenaPiece, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaDealing:
    kind: Literal["deck"] = "deck"
    theme: str
    cards: tuple[CardFace, ...]
    is_guesswork: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaGround:
    name: str
    emoji: str
    rules: str
    flavor: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaMeeting:
    kind: Literal["meeting"] = "meeting"
    number: int
    is_boss: bool
    rival: str
    emoji: str
    theme: str
    greeting: str
    ground: ArenaGround
    warnings: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaVerdict:
    kind: Literal["verdict"] = "verdict"
    won: bool | None
    title: str
    last_words: str
    is_last_chance: bool
    has_post_mortem: bool
    honour: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaScene:
    kind: Literal["scene"] = "scene"
    title: str
    text: tuple[str, ...]


Beat: TypeAlias = ArenaDeed | ArenaDealing | ArenaMeeting | ArenaVerdict | ArenaScene


def ground_of(terrain: Terrain) -> ArenaGround:
    return ArenaGround(
        name=terrain.name, emoji=face(terrain), rules=terrain_text(terrain), flavor=terrain.flavor
    )


def beats(view: View, events: Sequence[Event]) -> Iterator[Beat]:
    told = list(Teller.before(events, view).each(events))
    honour = next((_caption(lines) for event, lines in told if isinstance(event, e.Titled)), "")
    for event, lines in told:
        if ceremony := _ceremony(view, event, honour):
            yield ceremony
        else:
            yield from _deeds(view, event, _caption(lines))


def _caption(lines: Sequence[Block]) -> str:
    """Without the ids that a terminal needs: here the pieces themselves move."""
    return re.sub(r" [ub]\d+\b", "", text_of(lines_of(lines[0])[0])) if lines else ""


def _ceremony(view: View, event: Event, honour: str) -> Beat | None:
    match event:
        case e.DeckDealt(theme, cards, True):
            faces = tuple(face_to_inspect(card, theme) for card in cards)
            return ArenaDealing(theme=theme, cards=faces, is_guesswork=event.is_guesswork)
        case e.SceneTold(title, text) if not (view.tale.crossroads and view.tale.crossroads.text == text):
            return ArenaScene(title=title, text=text)
        case e.MatchBegan():
            return ArenaMeeting(
                number=event.number,
                is_boss=event.boss,
                rival=event.names[1 - view.me],
                emoji=event.emoji or "🎭",
                theme=event.themes[1 - view.me],
                greeting=event.greeting,
                ground=ground_of(event.terrain),
                warnings=tuple(warnings(event)),
            )
        case e.MatchEnded(winner=winner):
            return ArenaVerdict(
                won=None if winner is None else winner == view.me or view.seat is None,
                title=verdict_title(event, view.seat)[0],
                last_words=event.last_words and f"{event.names[1]}: “{event.last_words}”",
                is_last_chance=event.last_chance,
                has_post_mortem=view.seat is not None and winner == 1 - view.seat and not view.field.duel,
                honour=honour * (winner == 0),
            )
    return None


def _deeds(view: View, event: Event, caption: str) -> Iterator[ArenaDeed]:
    def spot(who: e.Who | None) -> str:
        return spot_of(who, view.me) if who else ""

    match event:
        case e.CardPlayed(seat, card, _, target):
            played = face_to_inspect(card, view.themes[seat], mine=seat == view.me)
            label = f"Answers your {habit_words(card.answers)}" if card.answers else ""
            yield ArenaDeed(
                kind="play", caption="", target=spot(target), mine=seat == view.me, card=played, label=label
            )
        case e.Arrived(pieces, _, stats, emoji):
            come = tuple(arriving(view, who, stats, emoji) for who in pieces)
            yield ArenaDeed(kind="arrive", caption=caption, pieces=come)
        case e.Hit(source, target, cause, element):
            yield ArenaDeed(
                kind="attack" if cause == "attack" else "harm",
                caption=caption,
                source=spot(source),
                target=spot(target),
                label=f"−{event.damage}" if event.damage else "0",
                element=element,
                figures=(("HP", event.left),),
            )
        case e.Healed(source, target, amount, health):
            figures = (("HP", health),)
            yield ArenaDeed(
                kind="heal",
                caption=caption,
                source=spot(source),
                target=spot(target),
                label=f"+{amount}",
                figures=figures,
            )
        case e.StatChanged(_, target, stat, change, value):
            name = FIGURES[STATS.index(stat)]
            label = f"{signed(change)} {name}"
            yield ArenaDeed(
                kind="change", caption=caption, target=spot(target), label=label, figures=((name, value),)
            )
        case e.Befell(_, target, fate) if fate in DEPARTURES:
            yield ArenaDeed(
                kind="leave", caption=caption, target=spot(target), label=fate * (fate != "destroyed")
            )
            if fate == "stolen" and (taken := view.field.piece(event.detail)):
                yield ArenaDeed(kind="arrive", caption="", pieces=(standing(view, taken),))
        case e.Befell(_, target, fate):
            grown = tuple(zip(FIGURES, event.stats, strict=False))
            yield ArenaDeed(kind="change", caption=caption, target=spot(target), label=fate, figures=grown)
        case e.Expired(building):
            yield ArenaDeed(kind="leave", caption=caption, target=spot(building), label="fades")
        case e.Granted(_, target, ability):
            label = ability.id.replace("_", " ")
            yield ArenaDeed(kind="change", caption=caption, target=spot(target), label=label)
        case e.Poisoned(target=who) | e.Skipped(unit=who):
            label = "poisoned" if isinstance(event, e.Poisoned) else "stunned"
            yield ArenaDeed(kind="change", caption=caption, target=spot(who), label=label)
        case e.BattleBegan():
            yield ArenaDeed(kind="battle", caption=caption)
        case e.BattleEnded():
            yield ArenaDeed(kind="rest", caption=caption)
        case e.PhaseBegan(phase):
            form = face_to_inspect(phase.card, view.themes[1], mine=False)
            yield ArenaDeed(kind="phase", caption=caption, card=form, label=phase.words)
        case e.Rolled() | e.Postponed() | e.Repriced() | e.Discarded() | e.FirstBlood() | e.PhaseEnded() if (
            caption
        ):
            yield ArenaDeed(kind="note", caption=caption)
