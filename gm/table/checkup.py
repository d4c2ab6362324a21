"""Finding damage before a player does. Each check returns a few words, or raises `Failure` with the fix."""

from collections.abc import Callable

from gm.errors import Failure, Stale
from gm.table.replay import retrace
from gm.table.table import Table
from gm.text import plural


def check_database(table: Table) -> str:
    table.store.db.check()
    return table.store.db.label


def check_saves(table: Table, progress: Callable[[int, int], None]) -> str:
    """Replay every save. `progress` is told how many are done, and of how many."""
    games, damage = table.store.games, []
    saves = games.listing()
    for done, listed in enumerate(saves, 1):
        try:
            save = table.load(listed.name)
            for _ in retrace(save, games.opening(save.row), games.log(save.row)):
                pass
        except Stale:  # an undo has just cut its log
            pass
        except Failure as failure:
            damage.append(str(failure))
        progress(done, len(saves))
    if damage:
        raise Failure(
            "\n".join([*damage, "Restore a backup, or remove such a save with `gamemaster delete`."])
        )
    return f"{plural(len(saves), 'save')} replayed"
