"""Buttons and menus. Each carries all that its click needs, so that none depends on this process."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gm.discord.markup import label
from gm.service import Choice, Update

ROW_BUTTONS, MENU_OPTIONS, _MENU_ROWS = 5, 25, 3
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
    primary: bool = False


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


def _group(choices: Sequence[tuple[Choice, ControlId]]) -> tuple[list[Button], list[Menu]]:
    loose = sum(choice.menu is None for choice, _ in choices)
    buttons, groups = list[Button](), dict[str, list[Option]]()
    for choice, control in choices:
        if choice.menu is None and loose <= ROW_BUTTONS:
            buttons.append(Button(choice.label, control, primary=True))
        else:
            groups.setdefault(choice.menu or "Moves", []).append(Option(choice.label, control, choice.detail))
    menus = []
    for title, options in groups.items():
        starts = range(0, len(options), MENU_OPTIONS)
        for number, start in enumerate(starts, 1):
            part = f" ({number} of {len(starts)})" if len(starts) > 1 else ""
            menus.append(Menu(label(title, 80) + part, options[start : start + MENU_OPTIONS]))
    return buttons, menus


def _page(menus: list[Menu], page: int, control: ControlId) -> list[Menu]:
    """Where menus outnumber rows, the last row leads on to the others, round and round."""
    if len(menus) <= _MENU_ROWS:
        return menus
    order = [(page + step) % len(menus) for step in range(len(menus))]
    shown, others = order[: _MENU_ROWS - 1], order[_MENU_ROWS - 1 :][:MENU_OPTIONS]
    onward = [
        Option(menus[n].title, control.to("page", str(n)), f"{menus[n].options[0].label}, …") for n in others
    ]
    return [*(menus[n] for n in shown), Menu("Other moves", onward)]


def rows_for(update: Update, page: int = 0) -> list[Row]:
    """At most five rows, through which every choice can be reached."""
    control = ControlId.of(update)
    buttons, menus = _group([(choice, control.to("move", choice.id)) for choice in update.choices])
    tools = []
    if update.may_hint:
        tools.append(Option("Hint", control.to("look", "hint"), "A strong bot's advice, with its reason"))
    if update.may_undo:
        tools.append(Option("Undo", control.to("undo"), "Take back your last move"))
    if update.choices:
        tools.append(Option("Type…", control.to("form", "move"), "A theme, several moves, or a command"))
    else:
        buttons.append(Button("Refresh", control.to("open")))
    spare = ROW_BUTTONS - len(buttons)
    buttons += [Button(tool.label, tool.control) for tool in tools[:spare]]
    return [*_page(menus, page, control), buttons, Menu("More", [*tools[spare:], *lookups(update)])]


def lookups(update: Update) -> list[Option]:
    control, own = ControlId.of(update), {lookup.word: lookup.help for lookup in update.lookups}
    shown = {**own, "log": own.get("log", "What happened lately")}
    return [
        *(Option(word.capitalize(), control.to("look", word), help) for word, help in shown.items()),
        Option("Ask…", control.to("form", "ask"), "About a rule or a card"),
        *([] if update.is_shared else [Option("Say…", control.to("form", "say"), "Talk to your opponent")]),
        Option("Concede", control.to("confirm"), "Give up the match"),
    ]


def is_secret(update: Update) -> bool:
    """True if each player needs a private screen beside the public board."""
    return update.private_hands and update.is_shared
