"""A duel in words: a few lines for each lane, which `log LANE` opens round by round."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from engine.animagica.duel.battle import fight
from engine.animagica.duel.beats import Beat, Blow, Fell, Sickened, Stepped, Struck, Triggered, Who
from engine.animagica.duel.field import LANES, lane_of, open_lanes, spot
from engine.animagica.state import Duel
from engine.animagica.view import View
from gm.errors import BadInput
from gm.games.animagica import card_text, words
from gm.games.animagica.board import battlefield
from gm.games.blocks import Block, Inline, Spans, bold, grid, heading, joined, paragraph, spans, typing_advice
from gm.text import listing, plural


@dataclass(slots=True)
class Retelling:
    """A duel fought again, as one of its sides saw it."""

    duel: Duel
    side: int
    rival: str
    beats: list[Beat]
    survivors: dict[tuple[int, int], list[str]]
    """By side and lane."""

    @classmethod
    def of(cls, duel: Duel, view: View) -> "Retelling":
        verdict, beats = duel.verdict, list[Beat]()
        side = int(view.me is not None and verdict.seats[0] != view.me.seat)
        battle = fight(*duel.armies, beats)
        survivors = {
            (index, lane): [f"{fighter.card.name} ({fighter.health})" for fighter in team.living(positions)]
            for index, team in enumerate(battle.sides)
            for lane, positions in LANES.items()
        }
        rival = words.duellist(verdict, 1 - side, view.name(verdict.seats[1 - side]))
        return cls(duel, side, rival, beats, survivors)

    def summary(self) -> list[Block]:
        lanes = grid((row for lane in open_lanes(self.duel.verdict.turn) for row in self._lane(lane)), 7)
        return [heading(f"Duel against {self.rival}", "red"), lanes, paragraph(self._result())]

    def _result(self) -> Spans:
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
        standing = [
            f"{whose} {listing(names)}"
            for whose, side in (("your", self.side), ("their", 1 - self.side))
            if (names := self.survivors[side, lane])
        ]
        text = spans(f"{outcome.title()}.", style), f" Standing: {'; '.join(standing) or 'nobody'}."
        rows: list[tuple[Inline, Inline]] = [(bold(f"Lane {lane}"), text)]
        fallen = [
            beat for beat in self.beats if isinstance(beat, Fell) and lane_of(beat.who.position) == lane
        ]
        for whose, side in ("Yours", self.side), ("Theirs", 1 - self.side):
            if cries := [f"{beat.who.name} “{beat.cry}”" for beat in fallen if beat.who.side == side]:
                rows.append(("", spans(f"{whose} fell: {', '.join(cries)}", "dim")))
        return rows

    def boards(self) -> list[Block]:
        turn, armies = self.duel.verdict.turn, self.duel.armies
        return [
            *battlefield(armies[1 - self.side], turn, "Their board"),
            *battlefield(armies[self.side], turn, "Your board"),
        ]

    def rounds(self, lane: int, only: int | None = None) -> list[Block]:
        beats = [beat for beat in self.beats if lane in _lanes(beat) and only in (None, beat.round)]
        shown: list[Block] = [heading(f"Lane {lane}, against {self.rival}")]
        for number, group in groupby(beats, lambda beat: beat.round):
            shown.append(paragraph(bold(f"Round {number}" if number else "Before the first blow")))
            shown += [paragraph(self._beat(beat), depth=1) for beat in group]
        return shown if beats else [*shown, paragraph("Nothing happened here.")]

    def _name(self, who: Who, their: str = "their") -> Inline:
        mine = who.side == self.side
        return spans(who.name if mine else f"{their} {who.name}", "green" if mine else "red")

    def _subject(self, who: Who) -> Inline:
        return self._name(who, "Their")

    def _beat(self, beat: Beat) -> Inline:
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
                reach = () if targets == (bearer,) else (" to ", names)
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
