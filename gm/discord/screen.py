"""A message as plain data, made off the event loop, and its form for discord.py."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from typing import Any, NamedTuple
from zlib import crc32

import discord
from discord import ui

from gm.discord.controls import ControlId, Menu, Row
from gm.discord.markup import escape, fitting, label, size
from gm.service import MAX_LINE
from gm.service.art import Picture

NO_MENTIONS = discord.AllowedMentions.none()
_EMBED, _ALL_EMBEDS, _DESCRIPTION = 4096, 6000, 1024
_CUT = "*The attached file has the rest.*"


@dataclass(frozen=True, slots=True)
class Section:
    lines: Sequence[str]
    """Markdown, already escaped."""
    colour: int = 0x5865F2
    from_end: bool = False
    """If it is too long, its end is kept: a log ends with the result."""
    priority: int = 0
    """Room goes first to the lowest."""


@dataclass(frozen=True)
class Screen:
    content: str = ""
    sections: Sequence[Section] = ()
    rows: Sequence[Row] = ()
    picture: Picture | None = None

    @classmethod
    def note(cls, text: str, rows: Sequence[Row] = ()) -> "Screen":
        return cls(escape(label(text, 900)), rows=rows)

    @property
    def file_names(self) -> tuple[str, ...]:
        """A name changes whenever its file does."""
        picture = (f"{self.picture.key}.jpg",) if self.picture else ()
        return picture if self._fitted.is_whole else (*picture, f"everything-{crc32(self._everything):x}.txt")

    async def painted(self) -> "Screen":
        """Itself, once the slow part is done, off the event loop."""
        if self.picture:
            await asyncio.to_thread(self.picture.paint)
        return self

    def for_edit(self, attached: tuple[str, ...] | None = None) -> dict[str, Any]:
        """If the message has these files `attached` already, they are left as they are."""
        parts = {
            "content": self.content or None,
            "embeds": self._embeds(),
            "view": _view(self.rows),
            "allowed_mentions": NO_MENTIONS,
        }
        return parts if attached == self.file_names else parts | {"attachments": self._files()}

    def for_send(self) -> dict[str, Any]:
        parts = self.for_edit()
        parts["files"] = parts.pop("attachments")
        return {name: part for name, part in parts.items() if part}

    @property
    def _everything(self) -> bytes:
        return "\n\n".join("\n".join(section.lines) for section in self.sections).replace("\\", "").encode()

    @cached_property
    def _fitted(self) -> "_Fitted":
        texts, room, is_whole = dict[int, str](), _ALL_EMBEDS, True
        ranked = sorted(enumerate(self.sections), key=lambda entry: entry[1].priority)
        for place, section in ranked:
            step = -1 if section.from_end else 1
            # Every section is left room to say that it was cut.
            limit = min(_EMBED, room - (len(ranked) - len(texts)) * len(_CUT)) - len(_CUT)
            kept = fitting(section.lines[::step], limit)
            if len(kept) < len(section.lines):
                kept, is_whole = [*kept, _CUT], False
            texts[place] = "\n".join(kept[::step])
            room -= size(texts[place])
        return _Fitted([texts[place] for place in range(len(texts))], is_whole)

    def _embeds(self) -> list[discord.Embed]:
        pairs = zip(self._fitted.texts, self.sections, strict=True)
        embeds = [discord.Embed(description=text, colour=section.colour) for text, section in pairs if text]
        if self.picture:
            embeds = embeds or [discord.Embed()]
            embeds[-1].set_image(url=f"attachment://{self.file_names[0]}")
        return embeds

    def _files(self) -> list[discord.File]:
        files = (
            [] if self._fitted.is_whole else [discord.File(BytesIO(self._everything), self.file_names[-1])]
        )
        if picture := self.picture:
            words = label(picture.description, _DESCRIPTION)
            files.insert(0, discord.File(BytesIO(picture.paint()), self.file_names[0], description=words))
        return files


class _Fitted(NamedTuple):
    texts: list[str]
    is_whole: bool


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
            style = discord.ButtonStyle[button.look]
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
