"""A message as plain data, made off the event loop, and its form for discord.py."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import discord
from discord import ui

from gm.discord.controls import ControlId, Menu, Row
from gm.discord.markup import escape, fitting, label, size
from gm.service import MAX_LINE

NO_MENTIONS = discord.AllowedMentions.none()
_EMBED, _ALL_EMBEDS = 4096, 6000
_CUT = "*The attached file has the rest.*"
_PICTURE = "board.png"


@dataclass(frozen=True, slots=True)
class Section:
    lines: Sequence[str]
    """Markdown, already escaped."""
    colour: int = 0x5865F2
    from_end: bool = False
    """If it is too long, its end is kept: a log ends with the result."""
    priority: int = 0
    """Room goes first to the lowest."""


@dataclass(frozen=True, slots=True)
class Screen:
    content: str = ""
    sections: Sequence[Section] = ()
    rows: Sequence[Row] = ()
    picture: bytes | None = None

    @classmethod
    def note(cls, text: str, rows: Sequence[Row] = ()) -> "Screen":
        return cls(escape(label(text, 900)), rows=rows)

    def for_edit(self) -> dict[str, Any]:
        embeds, files = self._embeds_and_files()
        return {
            "content": self.content or None,
            "embeds": embeds,
            "attachments": files,
            "view": _view(self.rows),
            "allowed_mentions": NO_MENTIONS,
        }

    def for_send(self) -> dict[str, Any]:
        parts = self.for_edit()
        parts["files"] = parts.pop("attachments")
        return {name: part for name, part in parts.items() if part}

    def _embeds_and_files(self) -> tuple[list[discord.Embed], list[discord.File]]:
        texts, room, whole = dict[int, str](), _ALL_EMBEDS, True
        ranked = sorted(enumerate(self.sections), key=lambda entry: entry[1].priority)
        for place, section in ranked:
            step = -1 if section.from_end else 1
            # Every section is left room to say that it was cut.
            limit = min(_EMBED, room - (len(ranked) - len(texts)) * len(_CUT)) - len(_CUT)
            kept = fitting(section.lines[::step], limit)
            if len(kept) < len(section.lines):
                kept, whole = [*kept, _CUT], False
            texts[place] = "\n".join(kept[::step])
            room -= size(texts[place])
        embeds = [
            discord.Embed(description=texts[place], colour=section.colour)
            for place, section in enumerate(self.sections)
            if texts[place]
        ]
        files = []
        if self.picture and embeds:
            files.append(discord.File(BytesIO(self.picture), _PICTURE))
            embeds[-1].set_image(url=f"attachment://{_PICTURE}")
        if not whole:
            everything = "\n\n".join("\n".join(section.lines) for section in self.sections)
            files.append(discord.File(BytesIO(everything.replace("\\", "").encode()), "everything.txt"))
        return embeds, files


def _view(rows: Sequence[Row]) -> ui.View | None:
    if not rows:
        return None
    view = ui.View(timeout=None)
    for number, row in enumerate(rows):
        if isinstance(row, Menu):
            options = [
                discord.SelectOption(
                    label=label(option.label, 100),
                    value=str(option.control),
                    description=label(option.detail, 100) or None,
                )
                for option in row.options
            ]
            id = str(row.options[0].control.to("menu", str(number)))
            view.add_item(ui.Select(custom_id=id, placeholder=row.title, options=options, row=number))
            continue
        for button in row:
            style = discord.ButtonStyle.primary if button.primary else discord.ButtonStyle.secondary
            view.add_item(
                ui.Button(
                    label=label(button.label, 80), custom_id=str(button.control), style=style, row=number
                )
            )
    # discord.py keeps every live view in memory. Clicks are routed by their ids instead.
    view.stop()
    return view


def form(control: ControlId, title: str, prompt: str) -> ui.Modal:
    modal = ui.Modal(title=title, custom_id=str(control))
    modal.add_item(ui.Label(text=prompt, component=ui.TextInput(custom_id="words", max_length=MAX_LINE)))
    modal.stop()
    return modal
