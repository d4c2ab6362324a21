"""The screens that every game shares."""

from collections.abc import Sequence

from engine.game import Event, Move, write_move
from gm.games.blocks import (
    Block,
    Cell,
    Inline,
    Spans,
    bold,
    cell,
    grid,
    heading,
    joined,
    paragraph,
    typing_advice,
)
from gm.games.kit import AnyKit
from gm.settings import OFFLINE, Settings
from gm.store.usage import Total
from gm.table.save import Save
from gm.table.table import Table

COMMANDS = {
    "board": "show the board again",
    "log": "what happened lately",
    "hint": "a strong bot's advice, with its reason",
    "undo": "take back a move, until something hidden is revealed",
    "rules": "read the rules: `rules TOPIC`",
    "ask": "ask about a rule or a card; or end any line with ?",
    "say": "talk to your opponent",
    "usage": "what the model has cost in this game",
    "concede": "give up the match",
    "help": "this list",
    "quit": "leave; everything is already saved",
}
_LESSONS_AT_ONCE = 3
_LOG_ENTRIES = 16


def welcome(kit: AnyKit) -> list[Block]:
    return [heading(kit.title, "magenta"), *kit.presenter.welcome, paragraph("")]


def offline_note(settings: Settings) -> list[Block]:
    note = "Playing offline. `gamemaster setup` adds a model, to invent and narrate."
    return [paragraph(note, "dim")] if settings.model == OFFLINE else []


def is_newcomer(table: Table, member: str, kit: AnyKit) -> bool:
    """True once for each member and game."""
    return table.store.first_time(f"member {member}", f"{kit.name} welcome")


def recent_log(table: Table, save: Save, seat: int) -> list[Block]:
    events = table.events(save, seat, save.row.length - _LOG_ENTRIES)
    return save.kit.presenter.tell(events, save.view(seat)) or [paragraph("Nothing has happened yet.")]


def help_screen(kit: AnyKit) -> list[Block]:
    shown = {word: command.help for word, command in kit.presenter.commands.items()}
    screen: list[Block] = []
    for title, entries in ("Moves", kit.input.move_help), ("Commands", shown | COMMANDS | shown):
        rows = ((bold(f"{word} "), meaning) for word, meaning in entries.items())
        screen += [heading(title), grid(rows, depth=1)]
    return screen


def lessons(table: Table, save: Save, seat: int, events: Sequence[Event]) -> list[Block]:
    """The rules that matter now, and that this member has not been told yet."""
    lines: list[Block] = []
    member, told = f"member {save.row.seats[seat].member}", 0
    for key, lesson in save.kit.presenter.lessons(events, save.view(seat)):
        if told < _LESSONS_AT_ONCE and table.store.first_time(member, f"{save.kit.name} lesson {key}"):
            lines.append(paragraph(lesson, "cyan", label=bold("Tip:")))
            told += 1
    return lines


def rank(table: Table, save: Save, seat: int) -> list[Block]:
    """The member's new Rank, after a game that changed it."""
    result = save.kit.rules.result(save.view(seat))
    if not (result and result.rating_change and save.row.ranked):
        return []
    rating = table.store.results.rating(save.row.seats[seat].member or "", save.kit.name)
    return [paragraph(bold(f"Your Rank is now {rating}."))]


def advice(table: Table, save: Save, seat: int) -> list[Block]:
    plan, reason = table.hint(save, seat)
    return [paragraph(bold(describe(save, seat, plan)), label="Hint:"), paragraph(reason, depth=3)]


def describe(save: Save, seat: int, moves: Sequence[Move]) -> Spans:
    """Moves in words, and how to type the first: numbers may shift after it. Raises `IllegalMove`."""
    game, words = save.kit.game, list[Inline]()
    state = game.copy(save.state)
    for move in moves:
        label, typed = save.kit.input.choice(game.view(state, seat), move).label, write_move(move)
        words.append(label if words or label.casefold() == typed else (label, typing_advice(f" (`{typed}`)")))
        game.apply(state, seat, move, None)
    return joined(" → ", words)


def usage_table(totals: Sequence[Total], first_column: str = "Task") -> list[Block]:
    if not totals:
        return [paragraph("No model has been called.")]

    def tokens(count: int | None, unknown: int) -> str:
        return "unknown" if count is None else f"{count:,}{'+' * bool(unknown)}"

    def row(name: Inline, *figures: Inline) -> list[Cell]:
        return [cell(name), *(cell(end=figure) for figure in figures)]

    rows = [row(*map(bold, (first_column, "Calls", "Retries", "Tokens in", "Tokens out")))]
    for total in totals:
        spent = (tokens(count, total.unknown) for count in (total.input_tokens, total.output_tokens))
        rows.append(row(total.name, str(total.calls), str(total.retries), *spent))
    table: list[Block] = [grid(rows, 24, 6, 8, 11, 11)]
    if unknown := sum(total.unknown for total in totals):
        table.append(
            paragraph(f"The server reported no usage for {unknown} of these calls; + marks a partial sum.")
        )
    return table
