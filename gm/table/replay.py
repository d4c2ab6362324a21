"""Playing a save back from its log."""

from collections.abc import Iterator, Sequence

from engine.game import Event, read_move
from gm.errors import BadInput, Failure
from gm.games.records import load_records, load_state
from gm.store.games import Damaged
from gm.store.logs import Entry
from gm.store.users import LOCAL
from gm.table.save import Save
from gm.table.table import Table
from gm.text import clean


def refuse_if_secret(save: Save) -> None:
    """The log holds every hand and all the draws to come."""
    row = save.row
    # A terminal's history is nobody else's concern, so only Discord's ranked games count as ranked here.
    ranked = row.ranked and row.seats[save.people[0]].member != LOCAL
    if not row.over and (ranked or len(save.people) > 1):
        raise BadInput(
            "A ranked game, or one between people, can be exported or replayed only once it is over."
        )


def retrace(save: Save, opening: str, entries: Sequence[Entry]) -> Iterator[tuple[object, list[Event]]]:
    """Each entry's state and events. Raises `Damaged` where they differ from what is stored.

    A save from older rules cannot be played again, so it yields its stored events and its snapshot.
    """
    game, name, number = save.kit.game, save.row.name, 0
    try:
        if save.row.rules_version < game.rules_version:
            for entry in entries:
                yield save.state, load_records(save.kit, entry.events)
            return
        state = load_state(save.kit, opening)
        for number, entry in enumerate(entries, 1):
            events: list[Event] = []
            if entry.content is not None:
                game.supply(state, load_records(save.kit, entry.content)[0], events)
            else:
                game.apply(state, range(save.kit.seats)[entry.seat or 0], read_move(entry.move or ""), events)
            if events != load_records(save.kit, entry.events):
                raise Damaged(name, f"entry {number} of its log plays out differently")
            yield state, events
    # A state that someone has edited can be well formed and yet impossible, so the engine may trip on it.
    except (Failure, MemoryError):
        raise
    except Exception as error:  # noqa: BLE001
        what = f"entry {number} of its log" if number else "its opening"
        raise Damaged(name, f"{what} cannot be played: {clean(str(error), 150)}") from None
    if state != save.state:
        raise Damaged(name, "its log does not lead to its snapshot")


def replayed(table: Table, save: Save) -> Iterator[tuple[object, list[Event]]]:
    refuse_if_secret(save)
    return retrace(save, table.store.games.opening(save.row), table.store.games.log(save.row))
