"""A duel as the browser plays it out, from the reader's side."""

from dataclasses import dataclass
from typing import Literal

from engine.animagica.cards.vocabulary import ENEMIES
from engine.animagica.duel.beats import Beat, Sickened, Struck, Triggered, Who
from engine.animagica.duel.field import open_lanes
from engine.animagica.duel.replay import Status
from engine.animagica.rules import VITALITY
from engine.animagica.state import Duel, Verdict
from engine.animagica.view import View
from gm.games.animagica import card_text, words
from gm.games.animagica.causes import why
from gm.games.animagica.duel_log import Retelling
from gm.games.animagica.pieces import AnimagicaPiece, drawn
from gm.games.blocks import text_of


@dataclass(frozen=True, slots=True, kw_only=True)
class AnimagicaStatus:
    position: int
    attack: int
    health: int
    max_health: int
    defense: int
    shielded: bool
    poisoned: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class AnimagicaFighter:
    is_mine: bool
    piece: AnimagicaPiece
    opening: AnimagicaStatus


@dataclass(frozen=True, slots=True, kw_only=True)
class AnimagicaDeed:
    """Fighters are known by their place in the duel's list."""

    kind: Literal["blow", "blocked", "help", "harm", "poison"]
    who: int | None
    whom: tuple[int, ...]
    words: str
    loss: int = 0
    """The Health that a blow or poison took."""
    is_surge: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class AnimagicaRound:
    number: int
    deeds: tuple[AnimagicaDeed, ...]
    after: tuple[AnimagicaStatus, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class AnimagicaLane:
    outcome: str
    """`won`, `lost` or `tied`."""
    why: str


@dataclass(frozen=True, slots=True, kw_only=True)
class AnimagicaDuel:
    turn: int
    rival: str
    rival_seat: int
    fighters: tuple[AnimagicaFighter, ...]
    rounds: tuple[AnimagicaRound, ...]
    lanes: tuple[AnimagicaLane, ...]
    outcome: str
    result: str
    vitality: tuple[tuple[int, int], ...]
    """The reader's and the rival's, each before and after."""


def duel_beats(duel: Duel, view: View) -> AnimagicaDuel:
    story, verdict = Retelling.of(duel, view), duel.verdict
    replay, side = story.replay, story.side
    numbers = {(each.who.side, each.who.origin): number for number, each in enumerate(replay.opening)}
    fighters = (
        AnimagicaFighter(
            is_mine=each.who.side == side, piece=drawn(replay.unit(each.who)), opening=_status(each)
        )
        for each in replay.opening
    )
    rounds = (
        AnimagicaRound(
            number=each.number,
            deeds=tuple(deed for beat in each.beats if (deed := _deed(beat, numbers))),
            after=tuple(map(_status, each.after)),
        )
        for each in replay.rounds
    )
    lanes = (
        AnimagicaLane(outcome=words.outcome(verdict.lanes[lane - 1], side)[0], why=why(replay, lane, side))
        for lane in open_lanes(verdict.turn)
    )
    return AnimagicaDuel(
        turn=verdict.turn,
        rival=story.rival,
        rival_seat=verdict.seats[1 - side],
        fighters=tuple(fighters),
        rounds=tuple(rounds),
        lanes=tuple(lanes),
        outcome=words.outcome(verdict.winner, side)[0],
        result=text_of(story.result()),
        vitality=tuple(_vitality(view, verdict, each) for each in (side, 1 - side)),
    )


def _vitality(view: View, verdict: Verdict, side: int) -> tuple[int, int]:
    """Not from the ladder, which runs on to the end once the last person is out."""
    seat = verdict.seats[side]
    earlier = (each for each in view.verdicts if each.turn < verdict.turn and seat in each.duellists)
    before = VITALITY - sum(each.losses[each.seats.index(seat)] for each in earlier)
    return before, max(0, before - verdict.losses[side])


def _status(status: Status) -> AnimagicaStatus:
    figures = status._asdict()
    return AnimagicaStatus(position=figures.pop("who").position, **figures)


def _deed(beat: Beat, numbers: dict[tuple[int, int], int]) -> AnimagicaDeed | None:
    """Steps and deaths need none, for the round's statuses show them."""

    def number(who: Who) -> int:
        return numbers[who.side, who.origin]

    match beat:
        case Struck(who=who, whom=whom, blow=blow):
            return AnimagicaDeed(
                kind="blocked" if beat.shielded or not blow.loss else "blow",
                who=number(who),
                whom=(number(whom),),
                words="Shield!" if beat.shielded else f"−{blow.loss}" if blow.loss else "Blocked",
                loss=0 if beat.shielded else blow.loss,
                is_surge=bool(blow.surge),
            )
        case Sickened(who=who, loss=loss):
            return AnimagicaDeed(
                kind="poison", who=None, whom=(number(who),), words=f"−{loss} poison", loss=loss
            )
        case Triggered(who=bearer, enchantment=enchantment, targets=targets) if targets:
            return AnimagicaDeed(
                kind="harm" if enchantment.group in ENEMIES else "help",
                who=number(bearer) if bearer else None,
                whom=tuple(map(number, targets)),
                words="Encore!" if enchantment.effect == "repeat" else card_text.deed(enchantment),
            )
    return None
