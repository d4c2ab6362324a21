"""The free views, which cost no action (AM-57)."""

from collections.abc import Callable

from engine.animagica.rules import SEATS
from engine.animagica.shop.market import sale_price
from engine.animagica.state import Player
from engine.animagica.view import View
from gm.errors import BadInput, NotUnderstood
from gm.games.animagica import board, card_text, picture, words
from gm.games.animagica.duel_log import show_log
from gm.games.animagica.parse import find, scoutable, visible
from gm.games.animagica.ranks import VANITIES, rank_of
from gm.games.animagica.scouting import find_rival
from gm.games.blocks import Block, bold, grid, heading, paragraph, spans
from gm.games.kit import Command
from gm.text import plural

_RUNGS = tuple(str(rank) for rank in range(1, SEATS + 1))
_VANITY_KINDS = {"board": "board", "back": "card back"}


def _own(show: Callable[[View, Player], list[Block]]) -> Callable[[View, str], list[Block]]:
    return lambda view, _: show(view, view.me) if view.me else [paragraph("Only a player has one.")]


def _card(view: View, rest: str) -> list[Block]:
    if not rest:
        raise BadInput("Name a card, its id or its market slot: `card u1`, `card 3`.")
    try:
        label = find(cards := visible(view), rest, "you can see", any_copy=True)
    except NotUnderstood:
        label = find(cards := scoutable(view), rest, "you can see", any_copy=True)
    piece, shown = cards[label], card_text.portrait(cards[label])
    if view.me and label == piece.id:
        shown.append(paragraph(f"Sells for {sale_price(view.me, piece, view.turn)}.", "dim"))
    return shown


def _intel(view: View, _: str) -> list[Block]:
    clans = (
        paragraph(
            (
                bold(f"{clan.name} ({card_text.title(clan.element)}). ", card_text.COLOURS[clan.element]),
                clan.style,
            )
        )
        for clan in view.clans
    )
    return [
        heading(f"Intel, turn {view.turn}"),
        *clans,
        *map(paragraph, words.intel(view)),
    ]


def _army(view: View, me: Player) -> list[Block]:
    return [board.card_row(piece.id, piece) for piece in me.pieces()] or [paragraph("You have no card yet.")]


def _scout(view: View, rest: str) -> list[Block]:
    return board.scouted(view, find_rival(view, rest or "1"))


def _vanities(view: View, _: str) -> list[Block]:
    rank = rank_of(view, view.me.seat) if view.me else 0
    rows = (
        (
            spans(each.name, "green" if each.rank <= rank else "dim"),
            _VANITY_KINDS[each.kind],
            f"Rank {each.rank}",
        )
        for each in VANITIES
    )
    note = "They dress the browser's board, and change no rule."
    return [heading(f"Vanities, at Rank {rank}"), grid(rows), paragraph(note, "dim")]


def _graveyard(view: View, _: str) -> list[Block]:
    names = ", ".join(name + (f" ×{count}" if count > 1 else "") for name, count in sorted(view.graveyard))
    total = sum(count for _, count in view.graveyard)
    return [heading(f"Graveyard, {plural(total, 'card')}"), paragraph(names or "Nothing is buried yet.")]


def _time(view: View, _: str) -> list[Block]:
    seconds = view.rules.seconds(view.turn)
    if seconds is None:
        return [paragraph("This game has no hourglass. A new one with `--option timer=on` does.")]
    return [
        paragraph(f"The hourglass holds {seconds:.0f} seconds this turn. When it is empty, you are ready.")
    ]


COMMANDS: dict[str, Command[View]] = {
    "market": Command("your offers", _own(lambda view, me: board.market(me))),
    "refuge": Command("your cards off the field", _own(lambda view, me: board.refuge(me, view.rules.refuge))),
    "army": Command("all your cards in full", _own(_army), picture=picture.army),
    "card": Command("one card in full: `card u1`, `card 3`, `card NAME`", _card),
    "log": Command("your last duel; `log LANE [ROUND]` tells it blow by blow", show_log),
    "lane": Command("the next lane of that duel, blow by blow", show_log, pages=("1", "2", "3")),
    "ladder": Command("how everyone stands", lambda view, _: board.ladder(view)),
    "scout": Command(
        "the board that a rival last fought with: `scout 2`, `scout NAME`", _scout, pages=_RUNGS
    ),
    "intel": Command("this game's clans, the elements and the stakes", _intel),
    "graveyard": Command("the cards that have left the game", _graveyard),
    "time": Command("how long the hourglass runs", _time),
    "vanities": Command("the boards and card backs that Rank earns", _vanities),
}
