"""A climb in words."""

from engine.game import Event
from engine.ladder import Climb, RungBegan, RungEnded
from gm.games.blocks import Block, Spans, bold, grid, paragraph, spans, typing_advice

_GREETING_TURNS = 2


def _lives(count: int) -> str:
    return "1 life" if count == 1 else f"{count} lives"


def told(event: Event) -> Spans:
    match event:
        case RungBegan(number=number, opponent=opponent):
            return bold(f"Rung {number}: {opponent} takes the other seat.")
        case RungEnded(opponent=opponent, won=True):
            return bold(f"{opponent} is beaten.", "green")
        case RungEnded(opponent=opponent, lives=lives):
            return bold(f"{opponent} holds the rung. {_lives(lives)} left.", "red")
    raise TypeError(event)


def standing(climb: Climb | None, turn: int) -> list[Block]:
    if climb is None:
        return []
    place = f"rung {climb.number} of {len(climb.rungs)} (level {climb.rung.level})"
    title = paragraph(bold(f"{climb.title}, {place}, {_lives(climb.lives)}"))
    return [title, paragraph(f"“{climb.rung.greeting}”", "italic")] if turn <= _GREETING_TURNS else [title]


def next_label(climb: Climb) -> str:
    return f"{'Face' if climb.won_last else 'Rematch with'} {climb.onward().rung.name}"


def verdict(climb: Climb) -> str:
    record = f"{climb.wins} won, {climb.losses} lost"
    if climb.at_top:
        return f"Reached the top of {climb.title}: {record}"
    return f"Stopped at rung {climb.number} of {climb.title}: {record}"


def prompt(climb: Climb | None) -> list[Block]:
    if climb and climb.resting:
        return [paragraph(typing_advice((bold("next"), f": {next_label(climb)}")))]
    return [paragraph(bold(f"{verdict(climb)}."))] if climb and climb.over else []


def rungs(climb: Climb | None) -> list[Block]:
    if climb is None:
        return [paragraph("This is a single match. A new game with `--campaign ladder` climbs a ladder.")]
    rows = []
    for number, rung in reversed(list(enumerate(climb.rungs, 1))):
        here = number == climb.number
        texts = (f"{'>' if here else ' '} {number:2}", f"{rung.name}, level {rung.level}")
        rows.append(
            [bold(text) if here else spans(text, "dim" if number < climb.number else "") for text in texts]
        )
    return [paragraph(bold(f"{climb.title}: {climb.wins} won, {_lives(climb.lives)} left")), grid(rows, 5)]
