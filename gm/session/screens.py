"""The screens that every game shares."""

from collections.abc import Sequence

from rich.text import Text

from engine.game import Event, Move, write_move
from gm.games.kit import AnyKit
from gm.settings import OFFLINE, Settings
from gm.store.usage import Total
from gm.table.save import Save
from gm.table.table import Table
from gm.text import fit, heading, wrap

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


def welcome(kit: AnyKit) -> list[Text]:
    lines = [line for paragraph in kit.presenter.welcome.strip().split("\n") for line in wrap(paragraph)]
    return [heading(kit.title, "bold magenta"), *lines, Text()]


def offline_note(settings: Settings) -> list[Text]:
    note = "Playing offline. `gamemaster setup` adds a model, to invent and narrate."
    return [Text(note, "dim")] if settings.model == OFFLINE else []


def is_newcomer(table: Table, member: str, kit: AnyKit) -> bool:
    """True once for each member and game."""
    return table.store.first_time(f"member {member}", f"{kit.name} welcome")


def recent_log(table: Table, save: Save, seat: int) -> list[Text]:
    events = table.events(save, seat, save.row.length - _LOG_ENTRIES)
    return save.kit.presenter.tell(events, save.view(seat)) or [Text("Nothing has happened yet.")]


def help_screen(kit: AnyKit) -> list[Text]:
    shown = {word: command.help for word, command in kit.presenter.commands.items()}
    lines = []
    for title, entries in ("Moves", kit.input.move_help), ("Commands", shown | COMMANDS | shown):
        width = min(26, max(map(len, entries)) + 4)
        lines.append(heading(title))
        for word, meaning in entries.items():
            if len(word) + 3 > width:
                lines += [Text(f"  {word}", "bold"), *wrap(meaning, width)]
            else:
                lines += wrap(meaning, width, Text(fit(f"  {word}", width), "bold"))
    return lines


def lessons(table: Table, save: Save, seat: int, events: Sequence[Event]) -> list[Text]:
    """The rules that matter now, and that this member has not been told yet."""
    lines: list[Text] = []
    member, told = f"member {save.row.seats[seat].member}", 0
    for key, lesson in save.kit.presenter.lessons(events, save.view(seat)):
        if told < _LESSONS_AT_ONCE and table.store.first_time(member, f"{save.kit.name} lesson {key}"):
            lines += wrap(Text(lesson, "cyan"), 5, Text("Tip: ", "bold cyan"))
            told += 1
    return lines


def rank(table: Table, save: Save, seat: int) -> list[Text]:
    """The member's new Rank, after a game that changed it."""
    result = save.kit.rules.result(save.view(seat))
    if not (result and result.rating_change and save.row.ranked):
        return []
    rating = table.store.results.rating(save.row.seats[seat].member or "", save.kit.name)
    return [Text(f"Your Rank is now {rating}.", "bold")]


def advice(table: Table, save: Save, seat: int) -> list[Text]:
    plan, reason = table.hint(save, seat)
    return [*wrap(Text(describe(save, seat, plan), "bold"), 6, "Hint: "), *wrap(reason, 6)]


def describe(save: Save, seat: int, moves: Sequence[Move]) -> str:
    """Moves in words, and how to type the first: numbers may shift after it. Raises `IllegalMove`."""
    game, words = save.kit.game, list[str]()
    state = game.copy(save.state)
    for move in moves:
        label, typed = save.kit.input.choice(game.view(state, seat), move).label, write_move(move)
        words.append(label if words or label.casefold() == typed else f"{label} (`{typed}`)")
        game.apply(state, seat, move, None)
    return " → ".join(words)


def usage_table(totals: Sequence[Total], first_column: str = "Task") -> list[Text]:
    if not totals:
        return [Text("No model has been called.")]

    def tokens(count: int | None, unknown: int) -> str:
        return "unknown" if count is None else f"{count:,}{'+' * bool(unknown)}"

    lines = [Text(f"{first_column:<24}{'Calls':>7}{'Retries':>9}{'Tokens in':>12}{'Tokens out':>12}", "bold")]
    for total in totals:
        figures = (
            f"{tokens(total.input_tokens, total.unknown):>12}{tokens(total.output_tokens, total.unknown):>12}"
        )
        lines.append(Text(f"{fit(total.name, 24)}{total.calls:>7}{total.retries:>9}{figures}"))
    if unknown := sum(total.unknown for total in totals):
        lines.append(
            Text(f"The server reported no usage for {unknown} of these calls; + marks a partial sum.")
        )
    return lines
