"""An update's choices as at most five rows of controls. A card is a button, and its targets are behind it."""

from collections.abc import Iterable, Sequence

from gm.discord.controls import (
    MENU_OPTIONS,
    ROW_BUTTONS,
    ROWS,
    Button,
    ControlId,
    Look,
    Menu,
    Option,
    Row,
    in_rows,
)
from gm.discord.markup import label
from gm.service import Choice, Update

_FREE_ROWS = ROWS - 1
"""The last is the More menu."""
_FEWEST_MENUS = 2
"""One to show, and one that leads to the others."""


def rows_for(update: Update, page: str = "", *, has_browser: bool = False) -> list[Row]:
    """`page` is the source of a card that has been opened, or the number of a menu."""
    control, cards = ControlId.of(update), dict[str, list[Choice]]()
    for choice in update.choices:
        if choice.card and choice.source:
            cards.setdefault(_key(choice), []).append(choice)
    if page in cards:
        return _ways(cards[page], control)
    actions, menus = _others((choice for choice in update.choices if not choice.card), control)
    actions = [*_opening(update, control), *actions, *_tools(update, control)]
    sources = [choices[0].source for choices in cards.values()]
    buttons = [
        _card(each, control) for each in sorted(cards.values(), key=lambda c: sources.index(c[0].source))
    ]
    if len(buttons) > _room(actions, menus):
        room = _room(actions, [*menus, Menu("", ())])
        menus += _menus("Other cards", [Option(each.label, each.control) for each in buttons[room:]])
        del buttons[room:]
    rows = in_rows(buttons) + in_rows(actions)
    if len(rows) + min(len(menus), _FEWEST_MENUS) > _FREE_ROWS:
        rows = in_rows(buttons + actions)
    shown = _turned(menus, int(page) if page.isdecimal() else 0, _FREE_ROWS - len(rows), control)
    return [*shown, *rows, Menu("More", more(update, has_browser=has_browser))]


def more(update: Update, *, has_browser: bool = False) -> list[Option]:
    control, own = ControlId.of(update), {lookup.word: lookup.help for lookup in update.lookups}
    words = {**own, "log": own.get("log", "What happened lately")}
    hint = Option("Hint", control.to("look", "hint"), "A strong bot's advice, with its reason")
    browser = Option("Open in a browser", control.to("browser"), "A private link to this game")
    return [
        *[hint] * update.may_hint,
        Option("Type…", control.to("form", "move"), "A theme, several moves, or a command"),
        *(Option(word.capitalize(), control.to("look", word), _plain(help)) for word, help in words.items()),
        Option("Ask…", control.to("form", "ask"), "About a rule or a card"),
        *[Option("Say…", control.to("form", "say"), "Talk to your opponent")] * (not update.is_shared),
        *[browser] * has_browser,
        Option("Concede", control.to("confirm"), "Give up the match"),
    ]


def _plain(help: str) -> str:
    """A terminal's help, as a menu shows it: with a capital, and with no Markdown."""
    return help[:1].upper() + help[1:].replace("`", "")


def details(update: Update) -> Button:
    return Button("Details", ControlId.of(update).to("details"))


def _making(choice: Choice, control: ControlId) -> ControlId:
    """Marked if it is to be asked about first, so that other clicks need not look."""
    return control.to("risky" if choice.warning else "move", choice.id)


def _key(choice: Choice) -> str:
    """An offer's two upgrades share a source, and are cards of their own."""
    return choice.source if choice.source and choice.card and choice.card.way else choice.id


def _room(actions: Sequence[Button], menus: Sequence[Menu]) -> int:
    return (_FREE_ROWS - min(len(menus), _FEWEST_MENUS)) * ROW_BUTTONS - len(actions)


def _opening(update: Update, control: ControlId) -> list[Button]:
    is_asked = any(choice.line.startswith("theme ") for choice in update.choices)
    return [Button("✏️ Name your theme", control.to("form", "theme"), "primary")] * is_asked


def _tools(update: Update, control: ControlId) -> list[Button]:
    return [
        *[Button("Undo", control.to("undo"))] * update.may_undo,
        *[Button("Refresh", control.to("open"))] * (not update.choices),
        details(update),
    ]


def _card(choices: Sequence[Choice], control: ControlId) -> Button:
    first, card = choices[0], choices[0].card
    assert card
    words = f"{card.emoji} {label(card.name, 32)}" + f" · {card.cost}" * bool(card.cost)
    look: Look = "primary" if card.cost else "secondary"
    if len(choices) > 1:
        return Button(f"{words} …", control.to("page", _key(first)), look)
    return Button(words + f" · {card.way}" * bool(card.way), _making(first, control), look)


def _ways(choices: Sequence[Choice], control: ControlId) -> list[Row]:
    """A menu has room to say what each would do, so it is used where that differs."""
    back, card = Button("Back", control.to("page")), choices[0].card
    assert card
    options = [Option(each.card.way, _making(each, control), each.detail) for each in choices if each.card]
    if len(options) > _FREE_ROWS * ROW_BUTTONS or len({option.detail for option in options}) > 1:
        return [*_menus(f"{card.emoji} {card.name}", options)[:_FREE_ROWS], [back]]
    return [
        *in_rows([Button(f"{card.emoji} {each.label}", each.control, "primary") for each in options]),
        [back],
    ]


def _others(choices: Iterable[Choice], control: ControlId) -> tuple[list[Button], list[Menu]]:
    groups = dict[str | None, list[Choice]]()
    for choice in choices:
        groups.setdefault(choice.menu, []).append(choice)
    loose = groups.pop(None) if 0 < len(groups.get(None, ())) <= ROW_BUTTONS else []
    buttons = [
        Button(each.label, _making(each, control), "secondary" if each.extra else "success") for each in loose
    ]
    menus = (
        _menus(title or "Moves", [Option(each.label, _making(each, control), each.detail) for each in group])
        for title, group in groups.items()
    )
    return buttons, [menu for some in menus for menu in some]


def _menus(title: str, options: Sequence[Option]) -> list[Menu]:
    starts = range(0, len(options), MENU_OPTIONS)
    return [
        Menu(
            label(title, 80) + f" ({number} of {len(starts)})" * (len(starts) > 1),
            options[start : start + MENU_OPTIONS],
        )
        for number, start in enumerate(starts, 1)
    ]


def _turned(menus: list[Menu], page: int, rows: int, control: ControlId) -> list[Menu]:
    """Where menus outnumber rows, the last row leads on to the others, round and round."""
    if len(menus) <= rows:
        return menus
    order = [(page + step) % len(menus) for step in range(len(menus))]
    shown, others = order[: rows - 1], order[rows - 1 :][:MENU_OPTIONS]
    onward = [
        Option(menus[n].title, control.to("page", str(n)), f"{menus[n].options[0].label}, …") for n in others
    ]
    return [*(menus[n] for n in shown), Menu("Other moves", onward)]
