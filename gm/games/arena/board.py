"""Arena's screens."""

from collections.abc import Sequence

from engine.arena.campaign import legacy
from engine.arena.campaign.legacy import losing_streak, opens_next_ladder, title, wins
from engine.arena.campaign.state import MATCHES
from engine.arena.cards.wording import terrain_text
from engine.arena.events import Befell, Rolled
from engine.arena.match.plays import new_marks
from engine.arena.match.state import FORTRESS_HP, Match, fortress_defense, income, price_change
from engine.arena.view import View, forecast
from engine.game import Event
from gm.games.arena.card_text import (
    building_text,
    card_block,
    card_name,
    deck_blocks,
    pending_text,
    repricing,
    unit_stats,
    unit_text,
)
from gm.games.arena.log import Teller
from gm.games.blocks import Block, Meter, Style, bold, cell, grid, heading, paragraph, spans, typing_advice
from gm.text import listing, plural

_PIECE_COLUMNS = (4, 23, 11, 37)
_CROWD = 20
"""With more pieces than this, their rules would not fit a message."""


def side_of(match: Match, seat: int, name: str, *, mine: bool) -> list[Block]:
    colour: Style = "green" if mine else "red"
    side = match.sides[seat]
    hp = side.fortress
    figures = f"{hp:>2} HP · Defense {fortress_defense(hp)} · income {income(hp)}"
    pieces = [(b.id, b.name, f"{b.health} HP", building_text(b)) for b in side.buildings]
    pieces += [(u.id, u.creature.name, unit_stats(match, u), unit_text(u)) for u in side.units]
    pieces += [("…", p.name, f"turn {p.due}", pending_text(p)) for p in side.pending]
    is_crowded = len(match.pieces()) > _CROWD
    rows = (
        (spans(id, "dim"), spans(piece, colour), stats, spans("" if is_crowded else text, "dim"))
        for id, piece, stats, text in pieces
    )
    return [
        Meter(hp, FORTRESS_HP, spans(figures), bold(name, colour)),
        grid(rows, *_PIECE_COLUMNS, depth=1),
        *(paragraph(f"Next {repricing(e.match, price_change(e))}.", "cyan", depth=1) for e in side.discounts),
    ]


def _field(view: View) -> list[Block]:
    me, foe = view.me, 1 - view.me
    return [
        *side_of(view.field, foe, view.names[foe], mine=False),
        *side_of(view.field, me, view.names[me], mine=True),
    ]


def forecast_line(view: View) -> str:
    """What the battle would bring if nobody played another card."""
    after, events = forecast(view)
    luck = " Chance may change that." * any(isinstance(event, Rolled) for event in events)
    return _outcome(view.field, after, events, view.me) + luck


def _outcome(before: Match, after: Match, events: Sequence[Event], me: int) -> str:
    if after.over:
        return (
            "a draw." if after.winner is None else "YOU WIN." if after.winner == me else "YOU LOSE THE MATCH."
        )
    parts = []
    for seat, whose in (1 - me, "their"), (me, "your"):
        if (hp := after.sides[seat].fortress) != before.sides[seat].fortress:
            parts.append(f"{whose} fortress {before.sides[seat].fortress} → {hp}")
        lost = [
            e.target.id
            for e in events
            if isinstance(e, Befell) and e.fate == "destroyed" and e.target.seat == seat
        ]
        if lost:
            parts.append(f"{'you' if seat == me else 'they'} lose {listing(lost)}")
    return "; ".join(parts or ["nothing falls"]) + "."


def coming_battle(view: View) -> list[Block]:
    if view.stage != "action":
        return [paragraph("No battle is coming yet.")]
    events = forecast(view)[1]
    luck = " The real chances will be taken anew." * any(isinstance(event, Rolled) for event in events)
    return [
        *Teller(view.seat, view.names).tell(events),
        paragraph(f"That is, if no more cards are played.{luck}", "dim"),
    ]


def hand(view: View) -> list[Block]:
    shown: list[Block] = [heading(f"Your hand · {view.mana} mana", "cyan")]
    playable = 0
    for number, held in enumerate(view.hand, 1):
        ready = held.cost <= view.mana and held.obstacle is None
        playable += ready
        shown.append(card_block(held.card, f"{'>' * ready}{number}", held.cost, dim=not ready))
        if held.obstacle and held.cost <= view.mana:
            shown.append(paragraph(f"({held.obstacle})", "dim", depth=3))
    if view.actor != view.seat:
        return [*shown, paragraph(f"Waiting for {view.names[1 - view.me]}.", "dim")]
    advice = (
        "Play cards marked > by number or name, then `end`."
        if playable
        else "Nothing to play: `end` the turn."
    )
    for piece in view.field.sides[view.me].pieces():
        if marks := new_marks(view.field, piece):
            advice += f" You may aim {piece.name}: `aim {piece.id} {marks[-1].id}`."
    return [*shown, paragraph(typing_advice(advice + " Or `reroll` this deck." * view.may_redeal), "dim")]


def deck(view: View) -> list[Block]:
    if not view.deck:
        return [paragraph("You have no deck yet: name a theme first.")]
    return [heading(f"Your deck: {view.themes[view.me]}"), *deck_blocks(view.deck, flavor=True)]


def _action(view: View, *, whole: bool) -> list[Block]:
    field, shown = view.field, list[Block]()
    if whole:
        match = f"Match {view.number} of {MATCHES} · " if view.ladder else ""
        shown.append(heading(f"{match}Turn {field.turn} · {field.terrain.name}"))
        shown.append(paragraph(terrain_text(field.terrain), "dim"))
    shown += _field(view)
    if view.seat is None:
        return [*shown, paragraph(f"{view.names[field.actor]} is to act.", "dim")]
    if any(side.units or side.buildings for side in field.sides):
        lead = "Forecast, before their cards: " if field.first == view.me else "Forecast: "
        shown.append(paragraph((bold(lead), forecast_line(view))))
    return shown + hand(view)


def _upgrade(view: View) -> list[Block]:
    shown: list[Block] = [heading("Reward 1 of 3: upgrade a card", "yellow")]
    for number, (old, new) in enumerate(zip(view.upgradable, view.offers, strict=True), 1):
        shown += [card_block(old, str(number), dim=True), card_block(new, "→")]
    return [*shown, paragraph(typing_advice("Type the number of the card to upgrade."), "dim")]


def _remove(view: View) -> list[Block]:
    return [
        heading("Reward 2 of 3: remove a card", "yellow"),
        *deck_blocks(view.offers),
        paragraph(typing_advice("Type the number of the card to give up."), "dim"),
    ]


def _choose(view: View) -> list[Block]:
    return [
        heading("Reward 3 of 3: take a new card", "yellow"),
        *deck_blocks(view.offers, flavor=True),
        paragraph((f"Card 2 is a trophy from {view.names[1]}.", typing_advice(" Type 1 or 2.")), "dim"),
    ]


def _theme(view: View) -> list[Block]:
    if view.actor != view.seat:
        return [paragraph(f"{view.names[view.actor or 0]} is choosing a theme.")]
    examples = "Name any theme at all: Ancient Dragons, Clockwork Soldiers, Shadow Weavers, angry librarians…"
    return [
        paragraph(bold(f"{'' if view.ladder else view.names[view.me] + ': '}What will you summon?")),
        paragraph((examples, typing_advice(" Or type Random."))),
    ]


def records(view: View) -> list[Block]:
    rows = [
        (
            cell(end=str(record.number)),
            spans("won", "green") if record.winner == 0 else spans("lost", "red"),
            f"{record.opponent} ({record.theme})",
            plural(record.turns, "turn"),
        )
        for record in view.records
    ]
    return [grid(rows, 3, 5, 58) if rows else paragraph("No match has ended yet.")]


def _legacy(view: View) -> list[Block]:
    played = view.records
    shown = [heading("Your legacy", "magenta"), *records(view)]
    if view.deck:
        shown.append(paragraph(f"Final deck: {', '.join(map(card_name, view.deck))}."))
    if view.favourite:
        shown.append(paragraph(f"Most played: {view.favourite}."))
    cut_short = played[-1].number < MATCHES and losing_streak(played)
    ending = " Three losses in a row end a campaign." if cut_short else ""
    shown.append(paragraph(f"{view.themes[0]} won {wins(played)} of {len(played)} on {view.ladder}.{ending}"))
    shown.append(paragraph(bold(f"You will be remembered as: {title(played)}.", "magenta")))
    if view.opens and opens_next_ladder(played):
        invitation = f"The next ladder is open: `gamemaster play --campaign {view.opens}`."
        shown.append(paragraph(typing_advice(bold(invitation))))
    return shown


def _over(view: View) -> list[Block]:
    if view.ladder:
        return _legacy(view)
    winner = view.records[-1].winner
    return [*_field(view), paragraph(bold("A draw." if winner is None else f"Winner: {view.names[winner]}."))]


def board(view: View, *, whole: bool = True) -> list[Block]:
    if view.stage == "action":
        return _action(view, whole=whole)
    if view.stage in ("theme", "over"):
        return _theme(view) if view.stage == "theme" else _over(view)
    rewards = {"upgrade": _upgrade, "remove": _remove, "choose": _choose}
    if view.stage not in rewards:
        return [paragraph("The Game Master is preparing what comes next.", "dim")]
    return rewards[view.stage](view) if view.offers else [paragraph(f"{view.names[0]} is choosing a reward.")]


def recap(view: View) -> list[Block]:
    return board(view, whole=False)


def progress(view: View) -> str:
    theme, won = view.themes[0][:24] or "no theme yet", legacy.wins(view.records)
    if view.ladder is None:
        place = "over" if view.records else f"turn {view.field.turn}"
        return f"{theme} against {view.themes[1][:24] or '?'}, {place}"
    place = legacy.title(view.records) if view.stage == "over" else f"match {view.number} of {MATCHES}"
    return f"{theme}, {place}, {won}–{len(view.records) - won}"
