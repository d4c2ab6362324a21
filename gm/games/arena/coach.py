"""Judging a match: whether it is decided, and afterwards what decided it. The bots are imported on demand."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from engine.arena.campaign.state import Arena, Record
from engine.arena.events import CardPlayed
from engine.arena.match import turns
from engine.arena.match.state import Match
from engine.game import Event, Move
from engine.rng import Rng
from gm.games.blocks import Block, bold, paragraph
from gm.text import listing

if TYPE_CHECKING:
    from engine.arena.bots.post_mortem import Turn


def match(state: Arena) -> int | None:
    return state.number if state.stage == "action" else None


def doubt(state: Arena, seat: int, rng: Rng) -> str | None:
    from engine.arena.bots import odds

    assert state.match
    if odds.is_decided(chance := odds.as_seen(state.match, seat, rng)):
        return None
    way_out = " `concede` gives it up all the same." * (chance < 0.5)
    return f"This match is not decided yet: you would win about {round(10 * chance)} in 10.{way_out}"


def _latest_loss(states: Iterable[Arena], seat: int) -> tuple[Record | None, list["Turn"]]:
    from engine.arena.bots.post_mortem import Turn

    record, lost, phases, ended = None, list[Turn](), dict[int, Turn](), 0
    for state in states:
        now = state.match
        if len(state.records) > ended:
            if state.records[-1].winner == 1 - seat:
                record, lost = state.records[-1], list(phases.values())
            phases, ended = {}, len(state.records)
        elif now is None:  # the deck is being dealt anew
            phases = {}
        elif state.stage == "action" and now.actor == seat:
            phases[now.turn] = Turn(phases[now.turn].start if now.turn in phases else now.copy(), now.copy())
    return record, lost


def post_mortem(states: Iterable[Arena], seat: int) -> list[Block]:
    from engine.arena.bots.post_mortem import WORTH_SAYING, examine

    record, played = _latest_loss(states, seat)
    if record is None or not played:
        return [paragraph("You have lost no match that could be looked into.")]
    verdict = examine(played, seat)
    start, end = verdict.turn.start, verdict.turn.end
    cards = listing(card.name for card in end.sides[seat].shown) or "nothing"
    if verdict.better:
        title = f"Turn {start.turn} decided match {record.number}."
        text = (
            f"You played {cards}, which won {_percent(verdict.chance)} of my playouts. "
            f"Better was {_line(start, verdict.better)}, which won {_percent(verdict.other_chance)}."
        )
    elif record.conceded:
        title = f"You conceded match {record.number}."
        text = "No turn before that could have been played much better."
    elif verdict.other_chance - verdict.chance < WORTH_SAYING:
        title = f"No one turn decided match {record.number}."
        text = "Their deck wore yours down, and from what you could see, I found no better play."
    else:
        rival = start.sides[1 - seat]
        theirs = listing(rival.deck[place].name for place in rival.readied or ())
        title = f"Match {record.number} slipped away on turn {start.turn}."
        text = (
            f"You played {cards}{f', and met {theirs}' * bool(theirs)}. Your chance went from about "
            f"{_percent(verdict.other_chance)} to {_percent(verdict.chance)}. From what you could see, I "
            "found no better play."
        )
    return [paragraph((bold(title, "yellow"), " ", text), depth=1)]


def _percent(chance: float) -> str:
    return f"{5 * round(20 * chance)}%"


def _line(start: Match, moves: Sequence[Move]) -> str:
    trial, log = start.copy(), list[Event]()
    for move in moves:
        if move != turns.END:
            turns.apply(trial, move, log)
    plays = [
        event.card.name
        + f" ({event.mode})" * bool(event.mode)
        + (f" on {event.target.name}" if event.target else "")
        for event in log
        if isinstance(event, CardPlayed)
    ]
    return ", then ".join(plays) or "to save your mana"
