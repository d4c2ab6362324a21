"""The screens that list the commands, and what the model has cost."""

from collections.abc import Sequence

from gm.games.blocks import (
    Block,
    Cell,
    Inline,
    bold,
    cell,
    grid,
    heading,
    paragraph,
)
from gm.games.kit import AnyKit
from gm.service.commands import commands_of
from gm.store.usage import Total


def help_screen(kit: AnyKit) -> list[Block]:
    shown = {word: command.help for word, command in kit.presenter.commands.items()}
    screen: list[Block] = []
    for title, entries in ("Moves", kit.input.move_help), ("Commands", shown | commands_of(kit) | shown):
        rows = ((bold(f"{word} "), meaning) for word, meaning in entries.items())
        screen += [heading(title), grid(rows, depth=1)]
    return screen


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
