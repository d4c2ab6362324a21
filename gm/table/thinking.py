"""All that a bot works out. On a server this runs in the pool, so a state travels as its snapshot."""

from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec, TypeVar

from engine.game import Move
from engine.rng import Rng
from gm import pool
from gm.games import GAMES, kit_for
from gm.games.kit import AnyKit
from gm.games.records import dump_state, load_state, prepare_to_load

P = ParamSpec("P")
T = TypeVar("T")


def think(
    kit: AnyKit,
    state: object,
    work: Callable[Concatenate[AnyKit, object, P], T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    if not pool.is_open():
        return work(kit, state, *args, **kwargs)
    return pool.run(_in_worker, kit.name, dump_state(state), work, args, kwargs)


def _in_worker(
    game: str, snapshot: str, work: Callable[..., T], args: Sequence[object], kwargs: dict[str, object]
) -> T:
    kit = kit_for(game)
    return work(kit, load_state(kit, snapshot), *args, **kwargs)


def warm_up() -> None:
    prepare_to_load(kit_for(GAMES[0]))


def plan(kit: AnyKit, state: object, seat: int, level: int, rng: Rng) -> list[Move]:
    return kit.game.bot(level).plan(state, seat, rng)


def advice(kit: AnyKit, state: object, seat: int, level: int, rng: Rng) -> tuple[list[Move], str]:
    """A plan and its reason, both from what the seat may see."""
    world = kit.game.imagine(state, seat, rng)
    moves = plan(kit, world, seat, level, rng)
    return moves, kit.presenter.explain(world, seat, moves)


def doubt(kit: AnyKit, state: object, seat: int, rng: Rng) -> str | None:
    assert kit.coach
    return kit.coach.doubt(state, seat, rng)
