"""The mover's options, with what each would do: under the board, in `moves`, and as menu entries."""

from engine.game import Move, write_move
from engine.manafields.grid import COLOURS, FORWARD
from engine.manafields.rules import KINDS, SPELLS
from engine.manafields.units import DIRECTIONS
from engine.manafields.view import Forecast, View
from gm.games.blocks import (
    Block,
    Items,
    Spans,
    bold,
    cell,
    grid,
    joined,
    paragraph,
    spans,
    text_of,
    typing_advice,
)
from gm.games.kit import CardButton, Choice
from gm.games.manafields import card_text
from gm.games.manafields.faces import price_of
from gm.games.manafields.words import called, code, points, spells_of, tag
from gm.text import plural

_PLACES_SHOWN = 10
_GOALS_SHOWN = 4
_MOVE_COLUMN = 16


def swaps(view: View) -> list[Forecast]:
    """In the order in which they are numbered."""
    return [forecast for forecast in view.forecasts if forecast.move[0] == "swap"]


def detail(view: View, move: Move) -> str:
    """What a move is certain to do or, where that is not forecast, what its verb does."""
    forecast = next((forecast for forecast in view.forecasts if forecast.move == move), None)
    if forecast is None:
        return card_text.effect(view, str(move[0]))
    effect = f"; {card_text.effect(view, str(move[0]))}" if move[0] in KINDS else ""
    return text_of(outcome(view, forecast)) + effect


def outcome(view: View, forecast: Forecast, *, brief: bool = False) -> Spans:
    """What a forecast promises. `brief` sums the damage, to fit several to a line."""
    parts = [bold(shape.form) for shape in forecast.shapes if shape.form != "three" or not brief]
    capped = any(shape.gained < shape.pay for shape in forecast.shapes)
    if any(forecast.mana):
        parts.append(points(forecast.mana, "+"))
    elif forecast.move[0] in ("swap", "collect"):
        parts.append(spans("(full)" if capped and brief else "no mana", "dim"))
    if brief:
        if damage := dealt(view, forecast):
            parts.append(bold(f"hits {damage}"))
        return joined(" ", (*parts, spans("overload" if forecast.overloads else "", "red")))
    if not all(shape.owned for shape in forecast.shapes):
        parts.append(spans("mostly off your ground"))
    if capped:
        parts.append(spans("that colour is full"))
    if forecast.tapped:
        parts.append(spans(f"taps {forecast.tapped.taken} from wire {forecast.tapped.wire.row}"))
    if forecast.bombs:
        parts.append(bold("bombs at once"))
    for overload in forecast.overloads:
        parts.append(spans(f"{'tears' if overload.torn else 'overloads'} wire {overload.row}", "red"))
    parts += [
        tag(hit.piece) + spans(f" −{hit.damage}" if hit.hp_left else " destroyed") for hit in forecast.hits
    ]
    if forecast.keep_damage:
        parts.append(bold(f"enemy keep −{forecast.keep_damage}"))
    if forecast.ground:
        parts.append(spans(f"wins {plural(len(forecast.ground), 'cell')}"))
    return joined(", ", parts) or spans("no damage" if forecast.move[0] == "charge" else "wins no ground")


def dealt(view: View, forecast: Forecast) -> int:
    return forecast.keep_damage + sum(hit.damage for hit in forecast.hits if hit.piece.owner != view.mover)


def _ranked(view: View, verb: str | int) -> list[Forecast]:
    forecasts = [forecast for forecast in view.forecasts if forecast.move[0] == verb]
    return sorted(
        forecasts,
        key=lambda each: (
            dealt(view, each) + sum(each.mana),
            each.bombs,
            len(each.ground),
            bool(each.tapped),
        ),
        reverse=True,
    )


def targets(view: View, verb: str) -> list[str]:
    return [write_move(move[1:]) for move in view.moves if move[0] == verb]


def summary(view: View) -> list[Block]:
    """The numbered swaps, then the spells that can be cast now."""
    entries = tuple(
        spans((f"{write_move(swap.move[1:])} ", outcome(view, swap, brief=True))) for swap in swaps(view)
    )
    ready = [_usage(view, verb) for verb in (*spells_of(view, view.mover), "step") if targets(view, verb)]
    actions = joined(", ", map(bold, (*ready, "end")))
    return [
        Items(entries, numbered=True) if entries else paragraph("No swap is open."),
        *_steps_that_attack(view),
        *_nearly_affordable(view),
        paragraph(typing_advice(("Type a swap's number, or: " if entries else "Type: ", actions))),
    ]


def _steps_that_attack(view: View) -> list[Block]:
    """The best of each unit's."""
    best: dict[str | int, Spans] = {}
    for step in _ranked(view, "step"):
        if step.bombs or dealt(view, step):
            deed = "bombs" if step.bombs else f"hits {dealt(view, step)}"
            best.setdefault(step.move[1], spans((f"{write_move(step.move)} ", bold(deed))))
    return [Items(tuple(best.values()))] if best else []


def _nearly_affordable(view: View) -> list[Block]:
    """What to swap for: the spells that are fewest mana away."""
    held = view.sides[view.mover].mana.values()
    has_shield = any(piece.kind == "shield" and piece.owner == view.mover for piece in view.pieces)
    lacking = {
        verb: [max(0, due - mana) for due, mana in zip(view.rules.spells.price(verb), held, strict=True)]
        for verb in SPELLS
        if verb != "load" or has_shield
    }
    nearest = sorted((verb for verb in lacking if any(lacking[verb])), key=lambda verb: sum(lacking[verb]))
    needs = [(points(lacking[verb]), f" for {verb}") for verb in nearest[:_GOALS_SHOWN]]
    return [paragraph((spans("You lack ", "dim"), joined(", ", needs)))] if needs else []


def _usage(view: View, verb: str) -> str:
    places = targets(view, verb)
    return f"{verb} {places[0] if len(places) == 1 else card_text.ARGUMENTS[verb]}"


def moves(view: View, rest: str = "") -> list[Block]:
    """Every swap with what it would pay, and every spell that can be cast with where."""
    if view.phase != "play":
        return [paragraph("The game is over." if view.phase == "over" else "Pick a race first.")]
    numbered = enumerate(swaps(view), 1)
    rows = ((cell(end=str(number)), write_move(swap.move), outcome(view, swap)) for number, swap in numbered)
    shown: list[Block] = [paragraph(bold("Swaps, before any cascade:")), grid(rows, 2, _MOVE_COLUMN)]
    for verb in (*spells_of(view, view.mover), "step"):
        if places := targets(view, verb):
            best = ((write_move(each.move), outcome(view, each)) for each in _ranked(view, verb)[:3])
            where = ", ".join(places)
            if len(places) > _PLACES_SHOWN and verb not in ("strike", "heal", "step"):
                where = f"{len(places)} places, from {places[0]} to {places[-1]}"
            shown += [
                paragraph((bold(verb), ": ", card_text.effect(view, verb))),
                grid(best, _MOVE_COLUMN - 1, depth=2),
                paragraph(f"Open: {where}", "dim", depth=2),
            ]
    return shown


def choice(view: View, move: Move) -> Choice:
    verb = str(move[0])
    if verb == "pick":
        return Choice(
            f"{called(view, str(move[1]))}, {move[1]}",
            detail=card_text.passive(view, str(move[1])),
            source=f"race:{move[1]}",
        )
    if verb == "set":
        return Choice(write_move(move))
    if len(move) == 1:
        return Choice("End turn" if verb == "end" else verb.capitalize())
    menu = verb.capitalize() if verb in ("swap", "step") else f"{called(view, verb)} ({verb})"
    label = write_move(move)
    if verb in ("strike", "heal", "load", "step") and isinstance(move[1], int):
        label += "".join(
            f": {called(view, piece.kind)} {code(piece)}, {'yours' if piece.owner == view.mover else 'enemy'}"
            for piece in view.pieces
            if piece.id == move[1]
        )
    elif move == ("strike", "keep"):
        label += ": your own"
    button = None if verb in ("swap", "step") else _button(view, verb, label.removeprefix(f"{verb} "))
    return Choice(label, menu, detail(view, move), *_drag(view, move), _warning(view, move), button)


def _button(view: View, spell: str, way: str) -> CardButton:
    title = view.setting.title(spell)
    price = " ".join(
        f"{due} {colour}" for colour, due in zip(COLOURS, price_of(spell, view.rules), strict=True) if due
    )
    return CardButton(card_text.face(title), title.name, price or "free", way)


def _warning(view: View, move: Move) -> str:
    """Strike may hit what is your own (MF-60), but that is seldom meant."""
    own: dict[str | int, str] = {"keep": "keep"}
    own |= {p.id: f"{called(view, p.kind)} {code(p)}" for p in view.pieces if p.owner == view.mover}
    if move[0] != "strike" or move[1] not in own:
        return ""
    return f"Strike your own {own[move[1]]} for {view.rules.spells.strike.amount} damage?"


def _drag(view: View, move: Move) -> tuple[str, str]:
    """From a gem to its neighbour, from a unit to a node, or from a spell to where it is cast."""
    match move:
        case ("swap", one, other):
            return f"cell:{one}", f"cell:{other}"
        case ("step", id, str(way)):
            unit = next(piece for piece in view.pieces if piece.id == id)
            columns, lines = DIRECTIONS[way]
            grid = view.rules.grid
            node = grid.cell(unit.columns[0] + columns, unit.line + lines * FORWARD[unit.owner])
            return f"piece:{id}", f"node:{grid.node_names[node]}"
    verb, place = move
    return f"spell:{verb}", target_of(str(verb), place, view.mover)


def target_of(spell: str, at: str | int, caster: int) -> str:
    if at in ("keep", "enemy"):
        return f"keep:{caster if at == 'keep' else 1 - caster}"
    kind = card_text.ARGUMENTS[spell].lower()
    return f"{'piece' if kind in ('target', 'shield') else kind}:{at}"
