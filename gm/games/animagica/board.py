"""The screens of Preparation: market, Battlefield, Refuge and ladder (AM-55)."""

from collections.abc import Container, Iterable

from engine.animagica.bots.formation import arranged
from engine.animagica.duel.field import LANES, OPENS_ON, ROWS, open_lanes
from engine.animagica.rules import VITALITY
from engine.animagica.shop.maintenance import mergeable
from engine.animagica.shop.market import affordable, offer_price, refresh_price, upgrade_price
from engine.animagica.shop.moves import casts
from engine.animagica.state import Army, Piece, Player, Standing, latest_duel
from engine.animagica.view import View
from gm.games.animagica import card_text, words
from gm.games.animagica.scouting import clans_line
from gm.games.blocks import (
    Block,
    Card,
    Cell,
    Meter,
    Span,
    Spans,
    bold,
    cell,
    grid,
    heading,
    joined,
    paragraph,
    spans,
    typing_advice,
)
from gm.text import listing, plural

_TILE_COLUMNS = (6, 23, 23, 23)
"""A row's name, and the three lanes."""
_STANDINGS_A_ROW = 4


def board(view: View) -> list[Block]:
    me = view.me
    if not view.turn:
        return [paragraph("The clans are choosing their names.")]
    if me is None or me.place:
        return [*ladder(view), *_closing(view)]
    return [
        heading(f"Turn {view.turn} · {me.vitality} Vitality{words.stakes(view)}", "magenta"),
        _living(view) if view.turn > 1 else _clans(view),
        *(battlefield(me.army, view.turn) if me.army.deployed() else []),
        *(_refuge_grid(me, view.rules.refuge) if me.refuge else []),
        *market(me),
        *_banked(me),
        *_last_duel(view, me),
        *(_closing(view) if me.ready else _advice(view, me)),
    ]


def recap(view: View) -> list[Block]:
    """Between moves, only what may still be acted on. The log shows the Battlefield when that changes."""
    me = view.me
    if me is None or me.place or me.ready:
        return _closing(view)
    offers = affordable(me)
    return [
        *(_refuge_grid(me, view.rules.refuge) if me.refuge else []),
        *(market(me, offers) if offers else []),
        *_banked(me),
        *_advice(view, me),
    ]


def card_row(label: str, piece: Piece, *, cost: str = "", note: str = "") -> Card:
    return Card(
        piece.card.name,
        card_text.COLOURS[piece.card.element],
        label,
        cost=spans(cost),
        stats=card_text.stats(piece) if piece.is_unit else "",
        kind=card_text.type_line(piece),
        rules=joined(" ", (spans(note, "yellow"), card_text.rules_text(piece))),
        compact=True,
        emoji=card_text.face(piece.card),
    )


def market(me: Player, slots: Container[int] | None = None) -> list[Block]:
    """All the offers, or those in some slots."""
    shown: list[Block] = [heading(f"Market, tier {me.tier} · {plural(me.coins, 'coin')}")]
    owned = mergeable(me.units())
    for slot, offer in enumerate(me.market, 1):
        if offer is None or (slots is not None and slot not in slots):
            continue
        if offer.is_unit:
            copies = owned[offer.card.number]
            shown.append(card_row(str(slot), offer, note=f"You own {copies}." if copies else ""))
        else:
            shown.append(card_row(str(slot), offer, cost=plural(offer_price(me, offer), "coin")))
    return shown


def refuge(me: Player, room: int) -> list[Block]:
    shown: list[Block] = [heading(words.refuge_title(me, room))]
    for piece in me.refuge:
        state = card_text.condition(piece)
        shown.append(card_row(piece.id, piece, note=f"{state.title()}." if state else ""))
    return shown


def _refuge_grid(me: Player, room: int) -> list[Block]:
    """Without the cards' rules, so that the market stays on the screen."""
    rows = []
    for start in range(0, len(me.refuge), len(LANES)):
        rows += _tile_rows("", map(_tile, me.refuge[start : start + len(LANES)]))
    title = heading((words.refuge_title(me, room), typing_advice(" · `refuge` for more")))
    return [title, grid(rows, *_TILE_COLUMNS)]


def battlefield(army: Army, turn: int, title: str = "Battlefield") -> list[Block]:
    lanes = open_lanes(turn)
    rows: list[tuple[Spans, ...]] = [((), *(spans(f"Lane {lane}", "dim") for lane in lanes))]
    for row, name in enumerate(ROWS):
        positions = [LANES[lane][row] for lane in lanes]
        if any(OPENS_ON[position] <= turn for position in positions):
            rows += _tile_rows(name, (_place(army, position, turn) for position in positions))
    spells = (paragraph(spell, "dim") for spell in card_text.standing_spells(army))
    return [heading(title), grid(rows, *_TILE_COLUMNS), *spells]


def _tile_rows(label: str, tiles: Iterable[tuple[Spans, Spans]]) -> list[tuple[Spans, ...]]:
    """The names, and the figures beneath them."""
    names, figures = zip(*tiles, strict=True)
    return [row for row in ((spans(label, "dim"), *names), ((), *figures)) if any(row)]


def _place(army: Army, position: int, turn: int) -> tuple[Spans, Spans]:
    if unit := army.units[position]:
        return _tile(unit)
    return spans("–" if OPENS_ON[position] <= turn else f"(opens on turn {OPENS_ON[position]})", "dim"), ()


def _tile(piece: Piece) -> tuple[Spans, Spans]:
    card, note = piece.card, card_text.remark(piece)
    name = bold(card.name, card_text.COLOURS[card.element])
    if not piece.is_unit:
        return name, spans(f"{piece.id} {card_text.type_line(piece)}")
    figures, kind = f"{piece.id} {card_text.stats(piece)}", card_text.KINDS[card.kind]
    note_or_element = note or card_text.title(card.element)
    if not piece.fit:
        return name, spans(f"{piece.id} {kind} {note}", "yellow")
    # On a crowded tile the type shrinks to its letter.
    shorter = f"{figures} {kind[0]} {note_or_element}", f"{figures} {kind[0]}"
    return name, (Span(f"{figures} {kind} {note_or_element}", "yellow" if note else "", shorter=shorter),)


def _banked(me: Player) -> list[Block]:
    return [paragraph(" · ".join(banked), "cyan")] if (banked := card_text.banked(me)) else []


def _last_duel(view: View, me: Player) -> list[Block]:
    """Said again beside the prompt, for on a short screen the market pushes the duel out of sight."""
    if view.duel is None:
        return []
    verdict = view.duel.verdict
    side = verdict.seats.index(me.seat)
    outcome, style = words.outcome(verdict.winner, side)
    score = f"{verdict.lanes.count(side)}–{verdict.lanes.count(1 - side)}"
    return [paragraph(f"You {outcome} your last duel {score}, and have {me.vitality} Vitality.", style)]


def _advice(view: View, me: Player) -> list[Block]:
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
    spending = [paragraph((f"{plural(me.coins, 'coin')}: ", _menu(steps)))] if steps else []
    return [*spending, paragraph(_menu(endings))]


def _menu(steps: list[tuple[str, str]]) -> Spans:
    return typing_advice(joined(" · ", ((bold(word, "cyan"), note) for word, note in steps)))


def _clans(view: View) -> Block:
    clans = (
        spans(f"{clan.name} ({card_text.title(clan.element)})", card_text.COLOURS[clan.element])
        for clan in view.clans
    )
    return paragraph(joined(", ", clans))


def _living(view: View) -> Block:
    """Those who are still in, with their Vitality."""
    seat = view.me.seat if view.me else None
    living = {row.seat: f"{row.vitality} {row.name}" for row in view.ladder if row.place is None}
    cells = [bold(text) if each == seat else spans(text, "dim") for each, text in living.items()]
    rows = (cells[start : start + _STANDINGS_A_ROW] for start in range(0, len(cells), _STANDINGS_A_ROW))
    return grid(rows, *[19] * _STANDINGS_A_ROW)


def ladder(view: View) -> list[Block]:
    title = "Final ladder" if view.over else f"Ladder, turn {view.turn}"
    legend = (
        Cell(),
        cell("Vitality", "dim"),
        *(cell("", "dim", end=name) for name in ("Units", "Attack", "Health", "Tier")),
        cell("Fielded", "dim"),
    )
    rows = [legend, *(_standing(view, rank, row) for rank, row in enumerate(view.ladder, 1))]
    more = [paragraph(typing_advice("`scout 1` or `scout NAME` shows a board."), "dim")] * (not view.over)
    return [heading(title), grid(rows, 20, VITALITY + 3, 5, 6, 6, 4, 20), *more]


def scouted(view: View, row: Standing) -> list[Block]:
    """A player's last board, with each unit's rules."""
    duel, army = latest_duel(view.duels, row.seat), view.board_of(row.seat)
    if duel is None or army is None:
        return [paragraph(f"{row.name}: no duel fought yet.")]
    turn = duel.verdict.turn
    facts = [
        f"{max(0, row.vitality)} Vitality",
        row.tier and f"market tier {row.tier}",
        clans_line(view, row.seat),
    ]
    return [
        *battlefield(army, turn, f"{row.name}, on turn {turn}"),
        *(card_row(unit.id, unit) for unit in army.deployed()),
        paragraph(" · ".join(str(fact) for fact in facts if fact)),
    ]


def _standing(view: View, rank: int, row: Standing) -> tuple[Cell, ...]:
    mine = view.me is not None and view.me.seat == row.seat
    state = "champion" if row.place == 1 else "out" if row.place else str(row.vitality)
    is_ready = not row.place and row.seat < view.people and row.seat not in view.waiting
    clans = Span(clans_line(view, row.seat, 2), shorter=(clans_line(view, row.seat, 1),))
    return (
        cell(bold(f"> {rank} {row.name}") if mine else f"  {rank} {row.name}", end="ready" * is_ready),
        cell(state) if row.place else Cell(Meter(row.vitality, VITALITY, spans(state))),
        *(cell(end=str(figure)) for figure in (row.units, row.attack, row.health, row.tier or "?")),
        cell(clans),
    )


def _closing(view: View) -> list[Block]:
    me = view.me
    if me and me.place:
        finish = "You reunite the clans!" if me.place == 1 else f"You finish {words.ordinal(me.place)}."
        return [paragraph(bold(finish))]
    return [paragraph(f"Waiting for {listing(map(view.name, view.waiting))}.", "dim")] if view.waiting else []


def progress(view: View) -> str:
    if view.over:
        return f"won by {view.ladder[0].name} on turn {view.turn}"
    return f"turn {view.turn}, {sum(row.place is None for row in view.ladder)} players left"
