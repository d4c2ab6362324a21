"""What a unit on the field is worth to a bot."""

from typing import Final

from engine.arena.match.pieces import Unit

_KEYWORD: Final = 1.3
_ABILITY_WORTH: Final[dict[str, float]] = {
    **dict.fromkeys(("on_summon", "delayed", "passive", "aimed"), 0.0),
    **dict.fromkeys(("shield", "armor", "flying", "aura", "heirloom", "countdown"), 3.5),
    **dict.fromkeys(("on_attack", "on_hurt", "on_death", "on_ally_death", "on_enemy_death"), 3.5),
    **dict.fromkeys(("on_ally_summon", "on_enemy_summon", "on_turn_start", "on_battle", "on_turn_end"), 3.5),
}


def worth(unit: Unit) -> float:
    has = unit.has
    attack = 0.0 if "passive" in has else unit.attack * (1.7 if "double_strike" in has else 1.0)
    total = 1.5 + 1.1 * (attack + unit.defense) + max(0, unit.health - unit.poison)
    for ability in has:
        total += _ABILITY_WORTH.get(ability, _KEYWORD)
    return total
