"""A duel as something to watch: the facing grids after each round."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.animagica import events as ev
from engine.animagica.duel.beats import Fell
from engine.animagica.duel.replay import Status
from engine.animagica.view import View
from engine.game import Event
from gm.games.animagica.duel_log import Retelling
from gm.games.animagica.facing import LEGEND, facing
from gm.games.animagica.log import tell
from gm.games.blocks import Frame, Inline, Show, bold, heading, paragraph, spans

_FIRST_SIGHT_BEATS, _ROUND_BEATS, _DEATH_BEATS = 4, 2, 3


def show(before: View, events: Sequence[Event], after: View) -> Show | None:
    fought = next((event for event in events if isinstance(event, ev.Fought)), None)
    if fought is None or not (story := Retelling.of(fought.duel, after)).replay.rounds:
        return None
    return Show(tuple(_frames(story)), tuple(tell(events, after)))


def _frames(story: Retelling) -> Iterator[Frame]:
    replay, title = story.replay, f"Duel against {story.rival}"
    ever = [status for each in replay.rounds for status in each.after] + list(replay.opening)
    draw = partial(
        facing, replay, story.side, between=lambda lane: spans(f"── Lane {lane} ──", "dim"), rows_in_use=ever
    )
    opening = draw(replay.opening, lambda unit: f"{unit.attack}/{unit.health}")
    yield Frame((heading(title, "red"), opening, LEGEND), _FIRST_SIGHT_BEATS)
    before = replay.opening
    for each in replay.rounds:
        was = {(unit.who.side, unit.who.origin): unit.health for unit in before}
        present = [unit for unit in each.after if was[unit.who.side, unit.who.origin]]
        field = draw(present, partial(_figures, was))
        cries = [paragraph(story.sentence(beat)) for beat in each.beats if isinstance(beat, Fell)]
        when = f"round {each.number}" if each.number else "before the first blow"
        yield Frame(
            (heading(f"{title} · {when}", "red"), field, *cries), _DEATH_BEATS if cries else _ROUND_BEATS
        )
        before = each.after


def _figures(was: dict[tuple[int, int], int], unit: Status) -> Inline:
    change = unit.health - was[unit.who.side, unit.who.origin]
    if not unit.health:
        return bold("falls", "alert")
    health = str(unit.health)
    return f"{unit.attack}/", bold(health, "yellow" if change < 0 else "green") if change else health
