"""The mover's options, with what each would do: under the board, in `moves`, and as menu entries."""

from rich.text import Text

from engine.game import Move, write_move
from engine.manafields.rules import SPELLS
from engine.manafields.view import Forecast, View
from gm.games.kit import Choice
from gm.games.manafields import reference
from gm.games.manafields.marks import called, code, points, spells_of, tag
from gm.text import WIDTH, wrap

_PLACES_SHOWN = 10
_GOALS_SHOWN = 4
_GAP = 2


def swaps(view: View) -> list[Forecast]:
    """In the order in which they are numbered."""
    return [forecast for forecast in view.forecasts if forecast.move[0] == "swap"]


def detail(view: View, move: Move) -> str:
    """What a move is certain to do or, where that is not forecast, what its verb does."""
    forecast = next((forecast for forecast in view.forecasts if forecast.move == move), None)
    return outcome(view, forecast).plain if forecast else reference.effect(view, str(move[0]))


def outcome(view: View, forecast: Forecast, *, brief: bool = False) -> Text:
    """What a forecast promises. `brief` sums the damage, to fit several to a line."""
    parts = [Text(shape.form, "bold") for shape in forecast.shapes if shape.form != "three" or not brief]
    capped = any(shape.gained < shape.pay for shape in forecast.shapes)
    if any(forecast.mana):
        parts.append(points(forecast.mana, "+"))
    elif forecast.move[0] != "charge":
        parts.append(Text("(full)" if capped and brief else "no mana", "dim"))
    if brief:
        if dealt := _dealt(view, forecast):
            parts.append(Text(f"hits {dealt}", "bold"))
        return Text(" ").join([*parts, *[Text("overload", "red")] * bool(forecast.overloads)])
    if not all(shape.owned for shape in forecast.shapes):
        parts.append(Text("mostly off your ground"))
    if capped:
        parts.append(Text("that colour is full"))
    for overload in forecast.overloads:
        parts.append(Text(f"{'tears' if overload.torn else 'overloads'} wire {overload.row}", "red"))
    parts += [tag(hit.piece) + (f" −{hit.damage}" if hit.hp_left else " destroyed") for hit in forecast.hits]
    if forecast.keep_damage:
        parts.append(Text(f"enemy keep −{forecast.keep_damage}", "bold"))
    return Text(", ").join(parts) or Text("no damage")


def _dealt(view: View, forecast: Forecast) -> int:
    return forecast.keep_damage + sum(hit.damage for hit in forecast.hits if hit.piece.owner != view.mover)


def _ranked(view: View, verb: str | int) -> list[Forecast]:
    forecasts = [forecast for forecast in view.forecasts if forecast.move[0] == verb]
    return sorted(forecasts, key=lambda forecast: -_dealt(view, forecast) - sum(forecast.mana))


def targets(view: View, verb: str) -> list[str]:
    return [write_move(move[1:]) for move in view.moves if move[0] == verb]


def summary(view: View) -> list[Text]:
    """The numbered swaps in columns, then the spells that can be cast now."""
    entries = [
        Text.assemble(
            (f"{number:2}", "bold"), f" {write_move(swap.move[1:])} ", outcome(view, swap, brief=True)
        )
        for number, swap in enumerate(swaps(view), 1)
    ]
    ready = [_usage(view, verb) for verb in (*spells_of(view, view.mover), "step") if targets(view, verb)]
    actions = Text(", ").join(Text(usage, "bold") for usage in (*ready, "end"))
    return [
        *(_in_columns(entries) if entries else [Text("No swap is open.")]),
        *_nearly_affordable(view),
        *wrap(Text.assemble("Type a swap's number, or: " if entries else "Type: ", actions)),
    ]


def _in_columns(entries: list[Text]) -> list[Text]:
    """As many columns as fit, each as wide as its own entries: every line pushes the board up."""
    for count in range(len(entries), 0, -1):
        widths = [max(entry.cell_len for entry in entries[column::count]) for column in range(count)]
        if sum(widths) + _GAP * (count - 1) <= WIDTH:
            break
    for index, entry in enumerate(entries):
        entry.pad_right(widths[index % count] - entry.cell_len)
    return [Text(" " * _GAP).join(entries[start : start + count]) for start in range(0, len(entries), count)]


def _nearly_affordable(view: View) -> list[Text]:
    """What to swap for: the spells that are fewest mana away."""
    held = view.sides[view.mover].mana.values()
    has_shield = any(piece.kind == "shield" and piece.owner == view.mover for piece in view.pieces)
    lacking = {
        verb: [max(0, due - mana) for due, mana in zip(view.rules.spells.price(verb), held, strict=True)]
        for verb in SPELLS
        if verb != "load" or has_shield
    }
    nearest = sorted((verb for verb in lacking if any(lacking[verb])), key=lambda verb: sum(lacking[verb]))
    needs = [points(lacking[verb]) + f" for {verb}" for verb in nearest[:_GOALS_SHOWN]]
    return wrap(Text.assemble(("You lack ", "dim"), Text(", ").join(needs))) if needs else []


def _usage(view: View, verb: str) -> str:
    places = targets(view, verb)
    return f"{verb} {places[0] if len(places) == 1 else reference.ARGUMENTS[verb]}"


def moves(view: View, rest: str = "") -> list[Text]:
    """Every swap with what it would pay, and every spell that can be cast with where."""
    if view.phase != "play":
        return [Text("The game is over." if view.phase == "over" else "Pick a race first.")]
    lines = [Text("Swaps, before any cascade:", "bold")]
    for number, swap in enumerate(swaps(view), 1):
        lines += wrap(outcome(view, swap), 18, f"{number:2}  {write_move(swap.move):14}")
    for verb in (*spells_of(view, view.mover), "step"):
        if places := targets(view, verb):
            lines += wrap(Text.assemble((verb, "bold"), ": ", reference.effect(view, verb)))
            for forecast in _ranked(view, verb)[:3]:
                lines += wrap(outcome(view, forecast), 18, f"    {write_move(forecast.move):14}")
            where = ", ".join(places)
            if len(places) > _PLACES_SHOWN and verb not in ("strike", "heal", "step"):
                where = f"{len(places)} places, from {places[0]} to {places[-1]}"
            lines += wrap(Text(f"Open: {where}", "dim"), 4)
    return lines


def choice(view: View, move: Move) -> Choice:
    verb = str(move[0])
    if verb == "pick":
        return Choice(
            f"{called(view, str(move[1]))}, {move[1]}", detail=reference.passive(view, str(move[1]))
        )
    if len(move) == 1:
        return Choice("End turn" if verb == "end" else verb.capitalize())
    menu = verb.capitalize() if verb in ("swap", "step") else f"{called(view, verb)} ({verb})"
    label = write_move(move)
    if verb in ("strike", "heal", "load", "step"):
        label += "".join(
            f": {called(view, piece.kind)} {code(piece)}, {'yours' if piece.owner == view.mover else 'enemy'}"
            for piece in view.pieces
            if piece.id == move[1]
        )
    return Choice(label, menu, detail(view, move))
