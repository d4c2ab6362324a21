"""A duel in words: the facing grids, a reason for each lane, and with `log LANE` every blow."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from engine.animagica.duel.beats import Beat, Blow, Fell, Sickened, Stepped, Struck, Triggered, Who
from engine.animagica.duel.field import LANES, lane_of, open_lanes, spot
from engine.animagica.duel.replay import Replay, Status
from engine.animagica.state import Duel
from engine.animagica.view import View
from gm.errors import BadInput
from gm.games.animagica import card_text, words
from gm.games.animagica.board import battlefield
from gm.games.animagica.causes import why
from gm.games.animagica.facing import LEGEND, facing
from gm.games.blocks import Block, Inline, Spans, bold, grid, heading, joined, paragraph, spans, typing_advice
from gm.text import plural


@dataclass(slots=True)
class Retelling:
    """A duel fought again, as one of its sides saw it."""

    replay: Replay
    side: int
    rival: str

    @classmethod
    def of(cls, duel: Duel, view: View) -> "Retelling":
        verdict = duel.verdict
        side = int(view.me is not None and verdict.seats[0] != view.me.seat)
        rival = words.duellist(verdict, 1 - side, view.name(verdict.seats[1 - side]))
        return cls(Replay.of(duel, view.rules), side, rival)

    @property
    def duel(self) -> Duel:
        return self.replay.duel

    def summary(self) -> list[Block]:
        """The units where they began, with the Health that they began and ended with."""
        replay = self.replay
        began = {(unit.who.side, unit.who.origin): unit.health for unit in replay.opening}
        ended = [unit._replace(who=unit.who._replace(position=unit.who.origin)) for unit in replay.closing]

        def figures(unit: Status) -> Inline:
            return spans(
                f"{began[unit.who.side, unit.who.origin]}→{unit.health}", "" if unit.health else "dim"
            )

        field = [facing(replay, self.side, ended, figures, self._outcome), LEGEND] if ended else []
        return [heading(f"Duel against {self.rival}", "red"), *field, *self.outcome()]

    def outcome(self) -> list[Block]:
        rows = (row for lane in open_lanes(self.duel.verdict.turn) for row in self._lane(lane))
        return [grid(rows, 6), paragraph(self.result())]

    def _outcome(self, lane: int) -> Spans:
        outcome, style = words.outcome(self.duel.verdict.lanes[lane - 1], self.side)
        return bold(f"── Lane {lane} {outcome} ──", style)

    def result(self) -> Spans:
        verdict = self.duel.verdict
        won, lost = verdict.lanes.count(self.side), verdict.lanes.count(1 - self.side)
        if verdict.winner == self.side:
            return bold(f"You win, {plural(won, 'lane')} to {lost}.", "green")
        outcome = f"You {'tie' if verdict.winner is None else 'lose'}, {plural(won, 'lane')} to {lost}"
        toll = f", {verdict.toll} of it the arena's toll" if verdict.toll else ""
        loss = verdict.losses[self.side]
        return bold(f"{outcome}: −{loss} Vitality{toll}." if loss else f"{outcome}.", "red")

    def _lane(self, lane: int) -> list[tuple[Inline, Inline]]:
        outcome, style = words.outcome(self.duel.verdict.lanes[lane - 1], self.side)
        text = spans(f"{outcome.title()}. ", style), why(self.replay, lane, self.side)
        rows: list[tuple[Inline, Inline]] = [(bold(f"Lane {lane}"), text)]
        fallen = (beat for beat in self.replay.beats(Fell) if lane_of(beat.who.position) == lane)
        if cries := " ".join(f"“{beat.cry}”" for beat in fallen if beat.cry):
            rows.append(("", spans(cries, "flavor")))
        return rows

    def boards(self) -> list[Block]:
        turn, armies = self.duel.verdict.turn, self.duel.armies
        return [
            *battlefield(armies[1 - self.side], turn, "Their board"),
            *battlefield(armies[self.side], turn, "Your board"),
        ]

    def rounds(self, lane: int, only: int | None = None) -> list[Block]:
        every = (beat for each in self.replay.rounds for beat in each.beats)
        beats = [beat for beat in every if lane in _lanes(beat) and only in (None, beat.round)]
        shown: list[Block] = [heading(f"Lane {lane}, against {self.rival}")]
        for number, group in groupby(beats, lambda beat: beat.round):
            shown.append(paragraph(bold(f"Round {number}" if number else "Before the first blow")))
            shown += [paragraph(self.sentence(beat), depth=1) for beat in group]
        return shown if beats else [*shown, paragraph("Nothing happened here.")]

    def _name(self, who: Who, their: str = "their") -> Inline:
        mine = who.side == self.side
        return spans(who.name if mine else f"{their} {who.name}", "green" if mine else "red")

    def _subject(self, who: Who) -> Inline:
        return self._name(who, "Their")

    def sentence(self, beat: Beat) -> Inline:
        match beat:
            case Struck(who=who, whom=whom, shielded=True):
                return (self._subject(who), " hits the shield of ", self._name(whom), ".")
            case Struck(who=who, whom=whom, blow=blow, health_left=left):
                detail = spans(_working(blow), "dim")
                return (
                    self._subject(who),
                    " hits ",
                    self._name(whom),
                    f" for {blow.loss}",
                    detail,
                    f": {left} left.",
                )
            case Stepped(who=who, to=to):
                way = "forward" if to < who.position else "back"
                return (self._subject(who), f" steps {way} to the {spot(to)[1]}.")
            case Sickened(who=who, loss=loss, health_left=left):
                return (self._subject(who), f" loses {loss} to poison: {left} left.")
            case Fell(who=who, cry=cry):
                return (self._subject(who), " falls. ", spans(f"“{cry}”", "italic"))
            case Triggered(who=bearer, enchantment=enchantment, targets=targets):
                whose = "Your" if beat.side == self.side else "Their"
                source = self._subject(bearer) if bearer else f"{whose} spell"
                names = joined(", ", map(self._name, targets)) if targets else "the Refuge"
                reach = () if targets == (bearer,) else (f" {card_text.preposition(enchantment)} ", names)
                return (source, f": {card_text.deed(enchantment)}", reach, ".")


def _lanes(beat: Beat) -> set[int]:
    involved = [beat.who, *([beat.whom] if isinstance(beat, Struck) else getattr(beat, "targets", ()))]
    return {lane_of(who.position) for who in involved if who} or set(LANES)


def _working(blow: Blow) -> str:
    """How a loss came about, unless it is simply the Attack."""
    parts = [str(blow.attack)]
    parts += [f"+{blow.surge} Surge"] * bool(blow.surge)
    parts += [f"{blow.reach}% at distance {blow.distance}"] * (blow.reach != 100)
    parts += [f"+{blow.exposure} for aiming away"] * bool(blow.exposure)
    parts += [f"−{blow.defense} Defense"] * bool(blow.defense)
    return f" ({', '.join(parts)})" if parts[1:] else ""


def show_log(view: View, rest: str) -> list[Block]:
    """`log`, `log all`, `log LANE` or `log LANE ROUND`."""
    if view.duel is None:
        return [paragraph("You have fought no duel yet.")]
    story, lanes = Retelling.of(view.duel, view), open_lanes(view.duel.verdict.turn)
    asked: Sequence[str] = [word for word in rest.casefold().split() if word not in ("lane", "round")]
    if not asked:
        more = typing_advice("Blow by blow: `log 1` for lane 1, `log 1 3` for its round 3, or `log all`.")
        return [*story.boards(), *story.summary(), paragraph(more, "dim")]
    if asked == ["all"]:
        return [block for lane in lanes for block in story.rounds(lane)]
    if len(asked) > 2 or asked[0] not in map(str, LANES) or not asked[-1].isdecimal():
        raise BadInput("Type `log`, `log all`, `log LANE` or `log LANE ROUND`. The lanes are 1, 2 and 3.")
    return story.rounds(int(asked[0]), int(asked[1]) if asked[1:] else None)
