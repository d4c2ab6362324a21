"""A view and its cards as the JSON that scripts rely on."""

from pydantic_core import to_jsonable_python

from engine.game import write_move
from engine.manafields.view import View
from gm.games.kit import Json
from gm.games.manafields import choices
from gm.games.manafields.card_text import face


def view_json(view: View) -> Json:
    """Without the numbers, which never change, and the moves, which `legal` lists."""
    shown: Json = to_jsonable_python(view)
    for key in ("rules", "setting", "moves", "forecasts"):
        del shown[key]
    shown["theme"] = view.setting.theme
    shown["names"] = {title.key: title.name for title in view.setting.titles}
    shown["emoji"] = {title.key: face(title) for title in view.setting.titles}
    shown["swaps"] = [
        {"move": write_move(swap.move), "mana": list(swap.mana), "keep_damage": swap.keep_damage}
        for swap in choices.swaps(view)
    ]
    return shown
