"""The screens of Preparation: market, Battlefield, Refuge and ladder (AM-55)."""

from collections.abc import Container, Iterable

from rich.text import Text

from engine.animagica.bots.formation import arranged
from engine.animagica.duel.field import LANES, OPENS_ON, ROWS, open_lanes
from engine.animagica.rules import VITALITY
from engine.animagica.shop.maintenance import mergeable
from engine.animagica.shop.market import affordable, offer_price, refresh_price, upgrade_price
from engine.animagica.shop.moves import casts
from engine.animagica.state import Army, Piece, Player, Standing
from engine.animagica.view import View
from engine.numerals import signed
from gm.games.animagica import words
from gm.text import bar, fit, heading, listing, plural, wrap

_CELL = 24
_ROW_LABEL = 7
_NAME = 23
_TYPE = 16
_STATS = 8
_SLOT = 4


def board(view: View) -> list[Text]:
    me = view.me
    if not view.turn:
        return [Text("The clans are choosing their names.")]
    if me is None or me.place:
        return [*ladder(view), *_closing(view)]
    top = heading(f"Turn {view.turn} · {me.vitality} Vitality{words.stakes(view)}", "bold magenta")
    return [
        top,
        *(_ladder_lines(view) if view.turn > 1 else _clans_line(view)),
        *(battlefield(me.army, view.turn) if me.army.deployed() else []),
        *(_refuge_grid(me, view.rules.refuge) if me.refuge else []),
        *market(me),
        *_last_duel(view, me),
        *(_closing(view) if me.ready else _advice(view, me)),
    ]


def recap(view: View) -> list[Text]:
    """Between moves, only what may still be acted on. The log shows the Battlefield when that changes."""
    me = view.me
    if me is None or me.place or me.ready:
        return _closing(view)
    offers = affordable(me)
    return [
        *(_refuge_grid(me, view.rules.refuge) if me.refuge else []),
        *(market(me, offers) if offers else []),
        *_advice(view, me),
    ]


def card_row(label: str, piece: Piece, figure: str, note: str = "") -> list[Text]:
    """A card as a row of a table."""
    colour = words.COLOURS[piece.card.element]
    head = Text.assemble(
        (fit(label, _SLOT), "bold"),
        (fit(piece.card.name, _NAME - 1) + " ", f"bold {colour}"),
        (fit(words.type_line(piece), _TYPE), colour),
        f"{figure} ".ljust(_STATS),
    )
    text = Text.assemble((f"{note} " if note else "", "yellow"), (words.rules_text(piece), "dim"))
    return wrap(text, head.cell_len, head)


def market(me: Player, slots: Container[int] | None = None) -> list[Text]:
    """All the offers, or those in some slots."""
    lines = [heading(f"Market, tier {me.tier} · {plural(me.coins, 'coin')}")]
    owned = mergeable(me.units())
    for slot, offer in enumerate(me.market, 1):
        if offer is None or (slots is not None and slot not in slots):
            continue
        if offer.is_unit:
            copies = owned[offer.card.number]
            lines += card_row(str(slot), offer, words.stats(offer), f"You own {copies}." if copies else "")
        else:
            lines += card_row(str(slot), offer, plural(offer_price(me, offer), "coin"))
    return lines


def refuge(me: Player, room: int) -> list[Text]:
    lines = [heading(words.refuge_title(me, room))]
    for piece in me.refuge:
        state = words.condition(piece)
        figure = words.stats(piece) if piece.is_unit else ""
        lines += card_row(piece.id, piece, figure, f"{state.title()}." if state else "")
    return lines


def _refuge_grid(me: Player, room: int) -> list[Text]:
    """Without the cards' rules, so that the market stays on the screen."""
    lines = [heading(f"{words.refuge_title(me, room)} · `refuge` for more")]
    for start in range(0, len(me.refuge), len(LANES)):
        lines += _grid_row("", map(_tile, me.refuge[start : start + len(LANES)]))
    return lines


def battlefield(army: Army, turn: int, title: str = "Battlefield") -> list[Text]:
    lanes = open_lanes(turn)
    lines = [heading(title), Text(" " * _ROW_LABEL + "".join(fit(f"Lane {n}", _CELL) for n in lanes), "dim")]
    for row, name in enumerate(ROWS):
        positions = [LANES[lane][row] for lane in lanes]
        if all(OPENS_ON[position] > turn for position in positions):
            continue
        lines += _grid_row(name, (_cell(army, position, turn) for position in positions))
    return lines + [line for spell in words.standing_spells(army) for line in wrap(Text(spell, "dim"))]


def _grid_row(label: str, cells: Iterable[tuple[Text, Text]]) -> list[Text]:
    above, below = zip(*cells, strict=True)
    lines = Text.assemble((fit(label, _ROW_LABEL), "dim"), *above), Text.assemble(" " * _ROW_LABEL, *below)
    return [line for line in lines if line.plain.strip()]


def _cell(army: Army, position: int, turn: int) -> tuple[Text, Text]:
    if unit := army.units[position]:
        return _tile(unit)
    empty = "·" if OPENS_ON[position] <= turn else f"(opens on turn {OPENS_ON[position]})"
    return Text(fit(empty, _CELL), "dim"), Text(" " * _CELL)


def _tile(piece: Piece) -> tuple[Text, Text]:
    card, note, room = piece.card, words.remark(piece), _CELL - 1
    figures = f"{words.stats(piece)} {note or words.title(card.element)}"
    detail = f"{piece.id} {figures if piece.is_unit else words.type_line(piece)}"
    return (
        Text(fit(card.name, room) + " ", f"bold {words.COLOURS[card.element]}"),
        Text(fit(detail, room) + " ", "yellow" if note else ""),
    )


def _last_duel(view: View, me: Player) -> list[Text]:
    """Said again beside the prompt, for on a short screen the market pushes the duel out of sight."""
    if view.duel is None:
        return []
    verdict = view.duel.verdict
    side = verdict.seats.index(me.seat)
    outcome, style = {side: ("won", "green"), None: ("tied", "yellow")}.get(verdict.winner, ("lost", "red"))
    score = f"{verdict.lanes.count(side)}–{verdict.lanes.count(1 - side)}"
    return [Text(f"You {outcome} your last duel {score}, and have {me.vitality} Vitality.", style)]


def _advice(view: View, me: Player) -> list[Text]:
    """What can be done now, with its price."""
    steps = []
    offers = affordable(me).values()
    if offers and len(me.refuge) < view.rules.refuge:
        unit = next((offer for offer in offers if offer.is_unit), None)
        steps.append(("buy N", f" (a unit: {offer_price(me, unit)})" if unit else ""))
    if (price := upgrade_price(me)) is not None and price <= me.coins:
        steps.append(("upgrade", f" ({price})"))
    if refresh_price(me) < me.coins:
        steps.append(("refresh", f" ({refresh_price(me)})"))
    steps += [(f"cast {spell.id}", "") for spell in me.refuge if casts(me, spell, view.turn)][:2]
    steps += [(f"use {unit.id}", "") for unit in me.army.deployed() if unit.has_power()]
    endings = [("fight", " when you are done")]
    if arranged(me, view.turn) != me.army.units:
        endings = [("fight", " places your units and starts the duel"), ("ready", " leaves them as they are")]
    lines = wrap(Text.assemble(f"{plural(me.coins, 'coin')}: ", _menu(steps))) if steps else []
    return [*lines, _menu(endings)]


def _menu(steps: list[tuple[str, str]]) -> Text:
    return Text(" · ").join(Text.assemble((word, "bold cyan"), note) for word, note in steps)


def _clans_line(view: View) -> list[Text]:
    clans = (
        Text(f"{clan.name} ({words.title(clan.element)})", words.COLOURS[clan.element]) for clan in view.clans
    )
    return wrap(Text(", ").join(clans))


def _ladder_lines(view: View) -> list[Text]:
    """The living and their Vitality, four to a line."""
    seat = view.me.seat if view.me else None
    cells = [
        Text(fit(f"{row.vitality} {row.name}", 19) + " ", "bold" if row.seat == seat else "dim")
        for row in view.ladder
        if row.place is None
    ]
    return [Text.assemble(*cells[start : start + 4]) for start in range(0, len(cells), 4)]


def ladder(view: View) -> list[Text]:
    title = "Final ladder" if view.over else f"Ladder, turn {view.turn}"
    legend = Text(f"{'':26}{'Vitality':14}{'Units':>6}{'Attack':>8}{'Health':>8}", "dim")
    return [heading(title), legend, *(_standing(view, rank, row) for rank, row in enumerate(view.ladder, 1))]


def _standing(view: View, rank: int, row: Standing) -> Text:
    mine = view.me is not None and view.me.seat == row.seat
    state = "" if row.place or row.seat in view.waiting else "ready"
    if row.place:
        state = "champion" if row.place == 1 else "out"
    return Text.assemble(
        (f"{'>' if mine else ' '} {rank} {fit(row.name, 21)} ", "bold" if mine else ""),
        bar(row.vitality, VITALITY, VITALITY),
        f" {max(0, row.vitality):<4}{row.units:6}{row.attack:8}{row.health:8}  {state}",
    )


def _closing(view: View) -> list[Text]:
    me = view.me
    if me and me.place:
        change = signed(view.rules.rank_changes[me.place - 1])
        finish = "You reunite the clans!" if me.place == 1 else f"You finish {words.ordinal(me.place)}."
        return [Text(f"{finish} Rank {change}.", "bold")]
    return wrap(Text(f"Waiting for {listing(map(view.name, view.waiting))}.", "dim")) if view.waiting else []
