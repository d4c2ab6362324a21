"""A climb in words."""

from rich.text import Text

from engine.game import Event
from engine.ladder import (
    Climb,
    RungBegan,
    RungEnded,
)
from gm.text import wrap

_GREETING_TURNS = 2


def _lives(count: int) -> str:
    return "1 life" if count == 1 else f"{count} lives"


def told(event: Event) -> Text:
    match event:
        case RungBegan(number=number, opponent=opponent):
            return Text(f"Rung {number}: {opponent} takes the other seat.", "bold")
        case RungEnded(opponent=opponent, won=True):
            return Text(f"{opponent} is beaten.", "bold green")
        case RungEnded(opponent=opponent, lives=lives):
            return Text(f"{opponent} holds the rung. {_lives(lives)} left.", "bold red")
    raise TypeError(event)


def standing(climb: Climb | None, turn: int) -> list[Text]:
    if climb is None:
        return []
    place = f"rung {climb.number} of {len(climb.rungs)} (level {climb.rung.level})"
    lines = wrap(Text(f"{climb.title}, {place}, {_lives(climb.lives)}", "bold"))
    return lines + wrap(Text(f"“{climb.rung.greeting}”", "italic")) if turn <= _GREETING_TURNS else lines


def next_label(climb: Climb) -> str:
    return f"{'Face' if climb.won_last else 'Rematch with'} {climb.onward().rung.name}"


def verdict(climb: Climb) -> str:
    record = f"{climb.wins} won, {climb.losses} lost"
    if climb.at_top:
        return f"Reached the top of {climb.title}: {record}"
    return f"Stopped at rung {climb.number} of {climb.title}: {record}"


def prompt(climb: Climb | None) -> list[Text]:
    if climb and climb.resting:
        return wrap(Text.assemble(("next", "bold"), f": {next_label(climb)}"))
    return wrap(Text(f"{verdict(climb)}.", "bold")) if climb and climb.over else []


def rungs(climb: Climb | None) -> list[Text]:
    if climb is None:
        return [Text("This is a single match. A new game with `--campaign ladder` climbs a ladder.")]
    lines = [Text(f"{climb.title}: {climb.wins} won, {_lives(climb.lives)} left", "bold")]
    for number, rung in reversed(list(enumerate(climb.rungs, 1))):
        mark, style = (
            (">", "bold") if number == climb.number else (" ", "dim" if number < climb.number else "")
        )
        lines.append(Text(f"{mark} {number:2}  {rung.name}, level {rung.level}", style))
    return lines
