"""Trying out an import in a child process, since an edited game can fill the memory or loop for hours."""

import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from engine.game import Event, seen_by
from engine.rng import Rng
from gm.errors import BadInput, Failure
from gm.games.bounds import OutOfBounds, check_bounds
from gm.games.records import dump_state, load_records, load_state
from gm.store.games import Damaged, GameRow
from gm.store.logs import Entry
from gm.table.replay import retrace
from gm.table.save import Save
from gm.text import clean

MAX_MEMORY = 1 << 30
MAX_SECONDS = 60
_PLANS = 24
_TOO_MUCH = "Its game takes more memory or time than any real one."


@dataclass(frozen=True, slots=True, kw_only=True)
class Candidate:
    row: GameRow
    opening: str
    entries: Sequence[Entry]
    content: str
    """All the content of its log, as one list."""
    afresh: bool


def try_out(candidate: Candidate) -> GameRow:
    """The row to store, or `BadInput` with the reason not to."""
    # -P keeps the working folder, where the export may have come with other files, off the child's path.
    command = [sys.executable, "-P", "-m", __name__, str(MAX_MEMORY), str(MAX_SECONDS)]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    try:
        child = subprocess.run(
            command, input=pickle.dumps(candidate), capture_output=True, timeout=MAX_SECONDS, env=environment
        )
    except subprocess.TimeoutExpired:
        raise BadInput(_TOO_MUCH) from None
    if child.returncode > 0 and b"MemoryError" not in child.stderr:
        raise Failure(f"Cannot try the import out: {clean(child.stderr.decode(errors='replace')[-200:])}")
    verdict: GameRow | str = _TOO_MUCH if child.returncode else pickle.loads(child.stdout)
    if isinstance(verdict, str):
        raise BadInput(verdict)
    return verdict


def _playable(candidate: Candidate) -> GameRow:
    save = Save.open(candidate.row)
    kit, row = save.kit, save.row
    opening, content = load_state(kit, candidate.opening), load_records(kit, candidate.content)
    check_bounds([save.state, opening, content])
    for entry in candidate.entries:
        check_bounds(load_records(kit, entry.events))
    if len(row.seats) != kit.seats or not save.people:
        raise Damaged(row.name, "its seats do not fit the game")
    for _ in retrace(save, candidate.opening, candidate.entries):
        pass
    if candidate.afresh:
        snapshot = dump_state(kit.rules.restart(opening, content))
        save = Save.open(replace(row, snapshot=snapshot, length=0, rules_version=kit.game.rules_version))
    _play_on(save)
    over = kit.game.winners(save.state) is not None
    return replace(save.row, game=kit.name, over=over, progress=kit.presenter.progress(save.view(None)))


def _play_on(save: Save) -> None:
    """No log vouches for an opening, which may be within bounds and yet impossible."""
    kit, game, rng = save.kit, save.kit.game, Rng(0)
    state, events = game.copy(save.state), list[Event]()
    for _ in range(_PLANS):
        view = game.view(state, save.people[0])
        kit.presenter.board(view)
        kit.presenter.view_json(view)
        kit.presenter.tell(seen_by(events, None), view)
        kit.rules.result(view)
        kit.story.scene(game.view(state, None))
        events.clear()
        if game.need(state) is not None or game.winners(state) is not None:
            return
        seat = game.actors(state)[0]
        for move in game.bot(1).plan(state, seat, rng):
            game.apply(state, seat, move, events)


def _verdict(candidate: Candidate) -> GameRow | str:
    try:
        return _playable(candidate)
    except (Failure, OutOfBounds) as error:
        return str(error)
    except MemoryError:
        return _TOO_MUCH
    except Exception as error:  # noqa: BLE001 - the engine may trip on an edited state in any way
        return f"Its game cannot be played: {clean(repr(error), 150)}"


def _cap(memory: int, seconds: int) -> None:
    """Windows has no such caps, and macOS may refuse one. The parent's timeout holds everywhere."""
    if sys.platform != "win32":
        import resource

        for kind, most in (resource.RLIMIT_CPU, seconds), (resource.RLIMIT_AS, memory):
            with suppress(ValueError):
                resource.setrlimit(kind, (most, most))


if __name__ == "__main__":
    _cap(*map(int, sys.argv[1:]))
    pickle.dump(_verdict(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
