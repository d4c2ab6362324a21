"""Buttons and menus. Each carries all that its click needs, so that none depends on this process."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from gm.service import Update

ROWS, ROW_BUTTONS, MENU_OPTIONS = 5, 5, 25
Look = Literal["primary", "secondary", "success"]
_ID = re.compile(r"gm:([a-z]+):(\d{1,18}):(\d{1,2}):(\d{1,9}):(.*)")


@dataclass(frozen=True, slots=True)
class ControlId:
    """What to do, in which game or invitation, and for which seat's decision."""

    action: str
    subject: int
    seat: int = 0
    decision: int = 0
    detail: str = ""

    def __str__(self) -> str:
        return f"gm:{self.action}:{self.subject}:{self.seat}:{self.decision}:{self.detail}"

    @classmethod
    def read(cls, custom_id: str) -> "ControlId | None":
        found = _ID.fullmatch(custom_id)
        return cls(found[1], int(found[2]), int(found[3]), int(found[4]), found[5]) if found else None

    @classmethod
    def of(cls, update: Update) -> "ControlId":
        return cls("", update.game_id, update.seat or 0, update.decision)

    def to(self, action: str, detail: str = "") -> "ControlId":
        return replace(self, action=action, detail=detail)


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    control: ControlId
    look: Look = "secondary"


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    control: ControlId
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Menu:
    title: str
    options: Sequence[Option]


Row = Menu | Sequence[Button]


def in_rows(buttons: Sequence[Button]) -> list[Row]:
    return [buttons[start : start + ROW_BUTTONS] for start in range(0, len(buttons), ROW_BUTTONS)]
