"""Arena's screens."""

from collections.abc import Iterable

from engine.arena.campaign import legacy
from engine.arena.campaign.legacy import opens_next_ladder
from engine.arena.campaign.story import Scene
from engine.arena.cards.model import Pending
from engine.arena.cards.terrain_wording import terrain_text
from engine.arena.cards.wording import as_theirs, doctrine_text
from engine.arena.match.pieces import Piece
from engine.arena.match.plays import new_marks
from engine.arena.match.state import FORTRESS_HP, Match, fortress_defense, income, price_change
from engine.arena.view import View
from gm.games.arena import journal
from gm.games.arena.card_text import (
    building_text,
    card_block,
    card_name,
    deck_blocks,
    pending_text,
    repricing,
    unit_gist,
    unit_stats,
    unit_text,
)
from gm.games.arena.faces import face
from gm.games.arena.forecast import forecast_line
from gm.games.arena.reward_screens import REWARD_SCREENS
from gm.games.arena.tells import tell_text
from gm.games.blocks import (
    Block,
    Inline,
    Meter,
    bold,
    cell,
    grid,
    heading,
    icon,
    paragraph,
    spans,
    typing_advice,
)
from gm.text import clean, plural

_PIECE_COLUMNS = (4, 26, 11, 34)
_CROWD = 20
"""With more pieces than this, their rules would not fit a message."""


def fortress_meter(name: str, hp: int, extra_income: int, *, mine: bool) -> Meter:
    figures = f"{hp:>2} HP · Defense {fortress_defense(hp)} · income {income(hp) + extra_income}"
    return Meter(hp, FORTRESS_HP, spans(figures), bold(name, "green" if mine else "red"))


def turn_title(turn: int, field: Match) -> Inline:
    return f"Turn {turn} · ", icon(face(field.terrain)), field.terrain.name


def piece_grid(rows: Iterable[Iterable[Inline]]) -> Block:
    """Each row is a tag, a name, figures and words."""
    return grid(rows, *_PIECE_COLUMNS, depth=1, flows=True)


def side_of(match: Match, seat: int, name: str, *, mine: bool) -> list[Block]:
    side = match.sides[seat]
    is_crowded = len(match.pieces()) > _CROWD

    def row(id: str, piece: Piece | Pending, figures: str, text: str, gist: str = "") -> tuple[Inline, ...]:
        rest = text.removeprefix(gist)
        words = "" if is_crowded else (gist, spans(rest if mine else as_theirs(rest), "dim"))
        return (
            spans(id, "dim"),
            spans((icon(face(piece)), piece.name), "green" if mine else "red"),
            figures,
            words,
        )

    rows = [row(b.id, b, f"{b.health} HP", building_text(b)) for b in side.buildings]
    rows += [row(u.id, u, unit_stats(match, u), unit_text(u), unit_gist(u)) for u in side.units]
    rows += [row("…", p, f"turn {p.due}", pending_text(p)) for p in side.pending]
    return [
        fortress_meter(name, side.fortress, match.terrain.bonus("mana", None), mine=mine),
        piece_grid(rows),
        *(paragraph(f"Next {repricing(e.match, price_change(e))}.", "cyan", depth=1) for e in side.discounts),
    ]


def _field(view: View) -> list[Block]:
    me, foe = view.me, 1 - view.me
    return [
        *side_of(view.field, foe, view.names[foe], mine=False),
        *side_of(view.field, me, view.names[me], mine=True),
    ]


def hand(view: View) -> list[Block]:
    shown: list[Block] = [heading(f"Your hand · {view.mana} mana", "cyan")]
    playable = 0
    for number, held in enumerate(view.hand, 1):
        ready = held.cost <= view.mana and held.obstacle is None
        playable += ready
        hitch = f"({held.obstacle}) " if held.obstacle and held.cost <= view.mana else ""
        shown.append(card_block(held.card, f"{'>' * ready}{number}", held.cost, dim=not ready, note=hitch))
    if view.actor != view.seat:
        return [*shown, paragraph(f"Waiting for {view.names[1 - view.me]}.", "dim")]
    advice = (
        "Play cards marked > by number or name, then `end`."
        if playable
        else "Nothing to play: `end` the turn."
    )
    notes = [
        f"You may aim {piece.name}: `aim {piece.id} {marks[-1].id}`."
        for piece in view.field.sides[view.me].pieces()
        if (marks := new_marks(view.field, piece))
    ][:2]
    notes += ["You may still `reroll` this deck."] * view.may_redeal
    shown.append(paragraph(typing_advice(advice), "dim", minor=True))
    return shown + [paragraph(typing_advice(" ".join(notes)), "dim")] * bool(notes)


def deck(view: View) -> list[Block]:
    if not view.deck:
        return [paragraph("You have no deck yet: name a theme first.")]
    doctrines = (paragraph(doctrine_text(each), "yellow", label="Doctrine:") for each in view.doctrines)
    return [heading(f"Your deck: {view.themes[view.me]}"), *deck_blocks(view.deck, flavor=True), *doctrines]


def match_count(view: View) -> str:
    return str(view.number) if view.tale.is_story else f"{view.number} of {view.tale.length}"


def _action(view: View, *, whole: bool) -> list[Block]:
    field, shown = view.field, list[Block]()
    if whole:
        match = f"Match {match_count(view)} · " if view.ladder else ""
        shown.append(heading((match, turn_title(field.turn, field))))
        shown.append(paragraph(terrain_text(field.terrain), "dim", minor=True))
    shown += _field(view)
    if view.seat is None:
        return [*shown, paragraph(f"{view.names[field.actor]} is to act.", "dim")]
    if tell := tell_text(view):
        shown.append(paragraph(tell, "yellow"))
    elif field.sight and not field.duel:
        shown.append(paragraph(f"No tell: {view.names[1]} will see your cards, and then choose.", "yellow"))
    if any(side.units or side.buildings for side in field.sides):
        shown.append(forecast_line(view))
    return shown + hand(view)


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
    shown += [paragraph(text, label=f"{label}:") for label, text in journal.honours(view).items()]
    shown.append(paragraph(journal.tally(view)))
    shown.append(paragraph(bold(f"You will be remembered as: {view.tale.title}.", "magenta")))
    shown.append(paragraph(typing_advice("`gamemaster picture legacy.png` keeps this as a picture."), "dim"))
    if view.opens and opens_next_ladder(played, view.tale.length):
        invitation = f"The next ladder is open: `gamemaster play --campaign {view.opens}`."
        shown.append(paragraph(typing_advice(bold(invitation))))
    return shown


def _crossroads(scene: Scene) -> list[Block]:
    choices = (
        paragraph(c.text, label=bold(f"{n}.", "yellow"), depth=1) for n, c in enumerate(scene.choices, 1)
    )
    question = paragraph(bold(scene.question or "What do you do?", "yellow"), gap=True)
    return [
        question,
        *choices,
        paragraph(typing_advice("Type the number of your choice."), "dim", minor=True),
    ]


def _over(view: View) -> list[Block]:
    if view.ladder:
        return _legacy(view)
    winner = view.records[-1].winner
    return [*_field(view), paragraph(bold("A draw." if winner is None else f"Winner: {view.names[winner]}."))]


def board(view: View, *, whole: bool = True) -> list[Block]:
    if view.stage == "action":
        return _action(view, whole=whole)
    if view.tale.crossroads:
        return _crossroads(view.tale.crossroads)
    if view.stage in ("theme", "over"):
        return _theme(view) if view.stage == "theme" else _over(view)
    if view.stage not in REWARD_SCREENS:
        return [paragraph("The Game Master is preparing what comes next.", "dim")]
    return (
        REWARD_SCREENS[view.stage](view)
        if view.offers
        else [paragraph(f"{view.names[0]} is choosing a reward.")]
    )


def recap(view: View) -> list[Block]:
    return board(view, whole=False)


def progress(view: View) -> str:
    theme, won = clean(view.themes[0], 24) or "no theme yet", legacy.wins(view.records)
    if view.ladder is None:
        place = "over" if view.records else f"turn {view.field.turn}"
        pairing = f"{theme} against {clean(view.themes[1], 24)}"
        return f"{pairing}, {place}" if all(view.themes) else "choosing themes"
    place = view.tale.title or f"match {match_count(view)}"
    return f"{theme}, {place}, {won}–{len(view.records) - won}"
