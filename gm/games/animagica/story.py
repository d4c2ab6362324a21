"""The bots' characters, and what the narrator is told."""

from collections.abc import Sequence

from engine.animagica import events as ev
from engine.animagica.duel.beats import Fell, Struck
from engine.animagica.duel.replay import Replay
from engine.animagica.rules import SEATS
from engine.animagica.state import Verdict
from engine.animagica.view import View
from engine.game import Event
from gm.games.animagica import card_text, words
from gm.games.animagica.log import result, sentence
from gm.games.animagica.parse import visible
from gm.games.blocks import plain, text_of
from gm.games.kit import BIG, Fact, Moment, Scene
from gm.games.telling import called
from gm.games.telling import sentence as as_sentence
from gm.games.typed import mentions
from gm.text import listing

RIVALS = {
    "Baron Burrow": "I have had better opponents delivered with the vegetables.",
    "Mother Mange": "Eat something, dear. You will want your strength for losing.",
    "Doctor Moult": "Fascinating. And you chose those units on purpose?",
    "Captain Bilge": "I have sunk in deeper water than you.",
    "Lady Thistle": "Do come closer. Everyone does, once.",
    "Old Gnaw": "I was in this arena when it was a puddle.",
    "Sister Sleet": "I shall pray for you. Briefly.",
    "Count Cud": "Let me chew that over. No.",
    "Widow Warble": "My late husband placed his units just like that.",
    "Major Mudd": "My plan is a secret, even from me.",
}
_RIVALS_LOOKS = ("🧐", "👵", "🧑‍🔬", "🏴‍☠️", "👸", "👴", "🧕", "🧛", "👒", "💂")
_PEOPLES_LOOKS = ("🧙", "🧝", "🥷", "🧚", "🦸", "🧞", "🤠", "🧜")


def look_of(view: View, seat: int) -> str:
    """A trainer's emoji."""
    looks = dict(zip(RIVALS, _RIVALS_LOOKS, strict=True))
    return _PEOPLES_LOOKS[seat] if seat < view.people else looks.get(view.name(seat), "🎭")


def scene(view: View) -> Scene:
    """The rival is the bot that the first person met last."""
    met = [seat for verdict in view.verdicts if 0 in verdict.duellists for seat in verdict.seats]
    bots = [seat for seat in (view.people, *met) if view.people <= seat < SEATS]
    rival = view.name(bots[-1]) if bots else ""
    alive = (f"{row.name} {row.vitality}" for row in view.ladder if row.vitality > 0)
    return Scene(
        view.theme or "a band of animal champions",
        rival=rival,
        rival_manner=f"A trainer who says such things as: {RIVALS[rival]}" if rival in RIVALS else "",
        rival_lines=(RIVALS[rival],) if rival in RIVALS else (),
        setting=f"the sacred arena of the {listing(clan.name for clan in view.clans)}",
        chronicle=tuple(f"{row.name} is out." for row in reversed(view.ladder) if row.vitality <= 0),
        standing=(f"Vitality left: {listing(alive)}.",),
    )


def account(events: Sequence[Event], view: View) -> list[Fact]:
    """The people's duels, death by death and lane by lane, and who left. A fought board is public (AM-56)."""
    out = {(event.seat, event.turn) for event in events if isinstance(event, ev.Finished) and event.place > 1}
    facts = []
    for event in events:
        if isinstance(event, ev.Judged) and min(event.verdict.duellists) < view.people:
            duel = next((duel for duel in view.duels if duel.verdict == event.verdict), None)
            deaths = _deaths(Replay.of(duel, view.rules), view) if duel else []
            is_quiet = duel is not None and not deaths and not any(event.verdict.losses)
            facts += [*deaths, _duel(event.verdict, view, out, is_quiet=is_quiet)]
        elif isinstance(event, ev.Finished):
            text, has_won = text_of(sentence(event, view) or ""), event.place == 1
            moment = Moment("victory", view.name(event.seat)) if has_won else None
            facts.append(Fact(text, 3 * BIG if has_won else 8, moment, deaths=not has_won))
    return facts


def _deaths(replay: Replay, view: View) -> list[Fact]:
    verdict, facts = replay.duel.verdict, []
    owners = [
        words.duellist(verdict, side, called(view.name(seat))) for side, seat in enumerate(verdict.seats)
    ]
    for each in replay.rounds:
        last_blows = [b for b in each.beats if isinstance(b, Struck) and b.blow.loss and not b.health_left]
        for victim in (beat.who for beat in each.beats if isinstance(beat, Fell)):
            killer = next(
                (b.who for b in last_blows if (b.whom.side, b.whom.origin) == (victim.side, victim.origin)),
                None,
            )
            by = f" to {owners[killer.side]}'s {killer.name}" if killer else ""
            text = as_sentence(f"{owners[victim.side]}'s {victim.name} falls{by}")
            facts.append(
                Fact(text, 5, Moment("kill", killer.name, victim.name) if killer else None, deaths=1)
            )
    return facts


def _duel(verdict: Verdict, view: View, out: set[tuple[int, int]], *, is_quiet: bool) -> Fact:
    lanes = (
        f"{name}: {'tied' if side is None else view.name(verdict.seats[side])}"
        for name, side in zip(("left lane", "centre lane", "right lane"), verdict.lanes, strict=False)
    )
    text = f"{result(verdict, view)} Who took each lane? {'; '.join(lanes)}."
    if verdict.winner is None:
        return Fact(text, 9, Moment("lull") if is_quiet else None)
    names = [words.duellist(verdict, side, view.name(seat)) for side, seat in enumerate(verdict.seats)]
    loser = verdict.seats[1 - verdict.winner]
    is_fatal = loser in verdict.duellists and (loser, verdict.turn) in out
    moment = Moment("kill" if is_fatal else "breach", names[verdict.winner], names[1 - verdict.winner])
    return Fact(text, BIG if is_fatal else 10, moment)


def notes(view: View, question: str) -> list[str]:
    cards = {piece.card.name: piece for piece in visible(view).values()}
    named = [piece for name, piece in cards.items() if mentions(question, name)]
    return [" ".join(plain(card_text.portrait(piece))) for piece in named]
