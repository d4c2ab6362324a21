"""Buttons and menus. Each carries all that its click needs, so that none depends on this process."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.game import Move, write_move
from gm.discord.markup import label
from gm.games.kit import Choice
from gm.table.save import Save

ROW_BUTTONS, MENU_OPTIONS, _MENU_ROWS = 5, 25, 3
_ID = re.compile(r"gm:([a-z]+):(\d{1,18}):(\d{1,2}):(\d{1,9}):(.*)")


@dataclass(frozen=True, slots=True)
class Ticket:
    """A control's id: what to do, in which game or invitation, and for which seat's decision."""

    action: str
    subject: int
    seat: int = 0
    decision: int = 0
    detail: str = ""

    def __str__(self) -> str:
        return f"gm:{self.action}:{self.subject}:{self.seat}:{self.decision}:{self.detail}"

    @classmethod
    def read(cls, custom_id: str) -> "Ticket | None":
        found = _ID.fullmatch(custom_id)
        return cls(found[1], int(found[2]), int(found[3]), int(found[4]), found[5]) if found else None

    @classmethod
    def of(cls, save: Save, seat: int) -> "Ticket":
        return cls("", save.row.id, seat, save.row.decisions[seat])

    def to(self, action: str, detail: str = "") -> "Ticket":
        return replace(self, action=action, detail=detail)


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    ticket: Ticket
    primary: bool = False


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    ticket: Ticket
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Menu:
    title: str
    options: Sequence[Option]


Row = Menu | Sequence[Button]


def key(move: Move) -> str:
    """A move's name in a control, since a whole declaration may be longer than an id can be."""
    return hashlib.blake2s(write_move(move).encode(), digest_size=6).hexdigest()


def offered(save: Save, seat: int) -> list[Move]:
    return [*save.legal(seat), *save.kit.input.extras(save.view(seat))] if seat in save.awaited else []


def _group(choices: Sequence[tuple[Choice, Ticket]]) -> tuple[list[Button], list[Menu]]:
    loose = sum(choice.menu is None for choice, _ in choices)
    buttons, groups = list[Button](), dict[str, list[Option]]()
    for choice, ticket in choices:
        if choice.menu is None and loose <= ROW_BUTTONS:
            buttons.append(Button(choice.label, ticket, primary=True))
        else:
            groups.setdefault(choice.menu or "Moves", []).append(Option(choice.label, ticket, choice.detail))
    menus = []
    for title, options in groups.items():
        starts = range(0, len(options), MENU_OPTIONS)
        for number, start in enumerate(starts, 1):
            part = f" ({number} of {len(starts)})" if len(starts) > 1 else ""
            menus.append(Menu(label(title, 80) + part, options[start : start + MENU_OPTIONS]))
    return buttons, menus


def _page(menus: list[Menu], page: int, ticket: Ticket) -> list[Menu]:
    """Where menus outnumber rows, the last row leads on to the others, round and round."""
    if len(menus) <= _MENU_ROWS:
        return menus
    order = [(page + step) % len(menus) for step in range(len(menus))]
    shown, others = order[: _MENU_ROWS - 1], order[_MENU_ROWS - 1 :][:MENU_OPTIONS]
    onward = [
        Option(menus[n].title, ticket.to("page", str(n)), f"{menus[n].options[0].label}, …") for n in others
    ]
    return [*(menus[n] for n in shown), Menu("Other moves", onward)]


def rows_for(save: Save, seat: int, page: int = 0) -> list[Row]:
    """At most five rows, through which every legal move can be reached."""
    view, ticket, moves = save.view(seat), Ticket.of(save, seat), offered(save, seat)
    buttons, menus = _group(
        [(save.kit.input.choice(view, move), ticket.to("move", key(move))) for move in moves]
    )
    tools = []
    if moves and not save.is_shared:
        tools.append(Option("Hint", ticket.to("look", "hint"), "A strong bot's advice, with its reason"))
    if moves and save.row.undoable:
        tools.append(Option("Undo", ticket.to("undo"), "Take back your last move"))
    if moves:
        tools.append(Option("Type…", ticket.to("form", "move"), "A theme, or several moves at once"))
    else:
        buttons.append(Button("Refresh", ticket.to("open")))
    spare = ROW_BUTTONS - len(buttons)
    buttons += [Button(tool.label, tool.ticket) for tool in tools[:spare]]
    return [*_page(menus, page, ticket), buttons, Menu("More", [*tools[spare:], *lookups(save, seat)])]


def lookups(save: Save, seat: int) -> list[Option]:
    ticket = Ticket.of(save, seat)
    log = Option("Log", ticket.to("look", "log"), "What happened lately")
    return [
        *(
            Option(word.capitalize(), ticket.to("look", word), re.split(r"[:,][^:,]*`", command.help)[0])
            for word, command in save.kit.presenter.commands.items()
        ),
        *([] if "log" in save.kit.presenter.commands else [log]),
        Option("Ask…", ticket.to("form", "ask"), "About a rule or a card"),
        *([] if save.is_shared else [Option("Say…", ticket.to("form", "say"), "Talk to your opponent")]),
        Option("Concede", ticket.to("confirm"), "Give up the match"),
    ]


def is_secret(save: Save) -> bool:
    """True if each player needs a private screen beside the public board."""
    return save.kit.private_hands and save.is_shared
