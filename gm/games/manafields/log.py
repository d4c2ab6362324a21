"""Events in words. An action and all that it sets off make one paragraph; a blow gets its own line."""

from collections.abc import Sequence
from dataclasses import replace

from engine.game import Event, write_move
from engine.manafields import events as ev
from engine.manafields.grid import COLOURS
from engine.manafields.view import View
from gm.games.blocks import Block, Inline, Span, bold, icon, paragraph, spans
from gm.games.manafields.words import SEAT_STYLES, called, gem, points, rows_named, tag, whose
from gm.text import plural

HEADLINE, ACTION, CONSEQUENCE = 0, 1, 2
"""The depth of each kind of paragraph."""

Deed = ev.Swapped | ev.Cast | ev.Moved | ev.Shot | ev.Bombed | ev.Dealt | ev.TurnEnded | ev.Edited
"""What begins an action's paragraph."""


def tell(events: Sequence[Event], view: View) -> list[Block]:
    paragraphs: list[tuple[int, list[Span]]] = []
    previous: Event | None = None
    for event in events:
        words = _sentence(event, previous, view)
        if words is None:
            continue
        depth = _opens(event, previous)
        if depth is not None or not paragraphs:
            paragraphs.append((depth or HEADLINE, [*spans("Passive: " * _is_passive(event), "dim")]))
        elif _same_list(event, previous):
            _drop_full_stop(paragraphs[-1][1])
        else:
            paragraphs[-1][1].append(Span(" "))
        paragraphs[-1][1].extend(spans(words))
        if not isinstance(event, ev.GroundShifted):
            previous = event
    return [paragraph(text, depth=depth) for depth, text in paragraphs]


def _drop_full_stop(text: list[Span]) -> None:
    text[-1] = replace(text[-1], text=text[-1].text.removesuffix("."))


def _same_list(event: Event, previous: Event | None) -> bool:
    """True for two shapes of one swap, or of one cascade."""
    if isinstance(event, ev.Matched) and isinstance(previous, ev.Matched):
        return bool(event.falls) == bool(previous.falls)
    return False


def _is_passive(event: Event | None) -> bool:
    match event:
        case ev.PieceHit(cause="passive") | ev.KeepHit(cause="passive"):
            return True
        case ev.Healed(passive=True) | ev.ManaGained(rows=()):
            return True
    return False


def _opens(event: Event, previous: Event | None) -> int | None:
    """The depth of the paragraph that this event begins. None: it continues the last."""
    match event:
        case (
            ev.TurnBegan() | ev.RacePicked() | ev.BlackoutStruck() | ev.DuelEnded() | ev.Dealt(reason="start")
        ):
            return HEADLINE
        case _ if isinstance(event, Deed):
            return ACTION
        case ev.BlowSent() | ev.Overloaded():
            return CONSEQUENCE
        case ev.Matched() if not isinstance(previous, ev.Swapped | ev.Matched | ev.Fell):
            return CONSEQUENCE
    return ACTION if _is_passive(event) and not _is_passive(previous) else None


def _piece(view: View, piece: ev.Who) -> Inline:
    return (called(view, piece.kind), " ", tag(piece))


def _keep(view: View, seat: int) -> str:
    owner = whose(view, seat)
    return f"{owner[0].upper()}{owner[1:]} keep"


def _sentence(event: Event, previous: Event | None, view: View) -> Inline | None:
    match event:
        case ev.RivalCame(hero=hero):
            return (icon(hero.emoji), bold(hero.name), ": ", spans(f"“{hero.greeting}”", "italic"))
        case ev.RacePicked(seat=seat, race=race):
            return f"{view.sides[seat].hero.name}: {called(view, race)} ({race})."
        case ev.Dealt(reason="start"):
            return "The board is dealt."
        case ev.Dealt(reason="no swap", seat=seat):
            return f"No swap is left on {whose(view, seat)} ground, so it is dealt again, free."
        case ev.Dealt():
            return "The cascade will not end, so the board is dealt again."
        case ev.TurnBegan(seat=seat, round=number):
            return bold(f"Round {number}, {whose(view, seat)} turn", SEAT_STYLES[seat])
        case ev.TurnEnded(unspent=unspent) if unspent:
            return (bold("end:"), f" {plural(unspent, 'action')} unused.")
        case ev.Swapped(cells=cells):
            return bold(f"swap {write_move(cells)}:")
        case ev.Cast(spell=spell, at=at, price=price):
            paid = (", ", points(price)) if any(price) else ""
            return (bold(f"{spell} {at}"), f" ({called(view, spell)}", paid, ").")
        case ev.Fell(matched=False, count=count):
            return f"{plural(count, 'gem')} destroyed."
        case ev.BlowSent():
            return _blow(event)
        case ev.Cancelled(own_charge=own, wire_charge=wires, left=left):
            if not own + wires:
                return _piece(view, event.shield), " has no charge to stop it."
            return _piece(view, event.shield), f" cancels {own} + {wires} from its wires, leaving {left}."
        case ev.PieceHit(damage=damage, hp_left=left):
            fate = f", {left} left." if left else bold(" and is destroyed.")
            return _piece(view, event.piece), f" takes {damage}", fate
        case ev.KeepHit(seat=seat):
            again = isinstance(previous, ev.KeepHit) and previous.cause == event.cause == "spell"
            return _keep_hit(event, "It" if again else _keep(view, seat), view)
        case ev.Matched():
            return _matched(event, previous)
        case ev.Overloaded(row=row, charge=charge, torn=torn):
            return spans(f"Wire {row} overloads at {charge}{' and tears' if torn else ''}.", "red")
        case ev.Placed(piece=piece, hp=hp):
            return tag(piece), f" arrives with {hp} HP."
        case ev.Moved(unit=unit, node=node, stepped=stepped):
            return _piece(view, unit), f" {'steps' if stepped else 'walks'} to {node}."
        case ev.Tapped(wire=wire, taken=taken):
            return f"It taps {taken} from wire {wire.row}."
        case ev.Edited(line=line):
            return bold(line)
        case ev.GroundShifted(gained=gained) if any(gained):
            shifts = (
                f"{view.sides[seat].hero.name} {'+' if cells > 0 else '−'}{abs(cells)}"
                for seat, cells in enumerate(gained)
                if cells
            )
            return spans(f"Ground: {', '.join(shifts)}.", "dim")
        case ev.Shot(unit=unit):
            return _piece(view, unit), " shoots."
        case ev.Bombed(unit=unit, node=node):
            return _piece(view, unit), f" bombs {node or 'the keep'}."
        case ev.Healed(seat=seat, piece=piece, gained=gained, hp=hp):
            return (tag(piece) if piece else _keep(view, seat), f" gains {gained}, now {hp}.")
        case ev.ManaGained(offered=offered, gained=gained, rows=rows):
            source = f" from {rows_named(rows)}" if rows else ""
            lost = f" ({sum(offered) - sum(gained)} lost to the cap)" if offered != gained else ""
            return points(gained, "+"), f"{source}{lost}."
        case ev.Loaded(shield=shield, charge=charge):
            return _piece(view, shield), f" holds {charge} charge."
        case ev.BlackoutStruck(damage=damage, hp_left=hp_left):
            keeps = ", ".join(f"{side.hero.name} {hp}" for side, hp in zip(view.sides, hp_left, strict=True))
            return bold(f"Blackout: both keeps lose {damage}. Left: {keeps}.", "red")
        case ev.DuelEnded(winners=()):
            return bold("Both keeps fall together.")
        case ev.DuelEnded(winners=(winner,), how=how):
            return bold(f"{_keep(view, 1 - winner)} {'is given up' if how == 'conceded' else 'falls'}.")
    return None


def _matched(shape: ev.Matched, previous: Event | None) -> Inline:
    """`four b3-e3 +2▲`. A cascade lists its shapes, with "then" wherever the gems fell again."""
    if isinstance(previous, ev.Matched) and _same_list(shape, previous):
        lead = ", " if previous.falls == shape.falls else ", then "
    else:
        lead = "Cascade: " if shape.falls else ""
    place = " ".join(shape.cells) if shape.form == "cross" else f"{shape.cells[0]}-{shape.cells[-1]}"
    notes = ["away"] * (not shape.owned) + ["full"] * (shape.gained < shape.pay)
    return (
        spans(lead, "dim"),
        "" if shape.form == "three" else bold(f"{shape.form} "),
        f"{place} ",
        gem(shape.colour, f"+{shape.gained}"),
        spans(f" ({', '.join(notes)})", "dim") if notes else "",
        ".",
    )


def _blow(blow: ev.BlowSent) -> Inline:
    terms = [f"{blow.damage} for the shape"] if blow.damage else []
    if blow.rows:
        terms.append(f"{sum(blow.points) - blow.damage} from {rows_named(blow.rows)}")
    return (bold(f"Blow from {blow.cell}:"), f" {' + '.join(terms)} = ", points(blow.points), ".")


def _keep_hit(hit: ev.KeepHit, keep: str, view: View) -> Inline:
    race, loss = view.sides[hit.seat].race, (bold(str(hit.damage)), f", {hit.hp_left} left.")
    if not hit.points or race is None:
        return keep, " takes ", loss
    immune = hit.points[COLOURS.index(race)]
    rest, percent = sum(hit.points) - immune, view.rules.keep.mana_damage_percent
    share = "half" if percent == 50 else f"{percent}%"
    return (
        keep,
        (" ignores ", gem(race, immune), " and" if rest else ".") if immune else "",
        (f" takes {share} of {rest} = ", loss) if rest else "",
    )
