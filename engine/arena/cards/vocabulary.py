"""The closed vocabulary that cards and terrains are made of."""

from typing import Literal, get_args

DamageType = Literal["physical", "fire", "frost", "lightning", "poison", "arcane", "holy", "shadow"]
Rarity = Literal["common", "uncommon", "rare", "epic", "legendary"]
Kind = Literal["unit", "spell", "building", "equipment"]
Stat = Literal["attack", "defense", "health", "speed"]

Flag = Literal["guard", "siege", "hunter", "shield", "double_strike", "trample", "lifesteal"]
Graded = Literal["pierce", "slayer", "armor", "cleave", "thorns", "poison", "regenerate"]
Keyword = Literal[Flag, Graded]
Trigger = Literal["on_summon", "on_death", "on_attack", "on_kill", "on_hurt", "on_ally_death"]
AbilityId = Literal[Keyword, Trigger]

Do = Literal[
    "damage", "heal", "buff", "weaken", "grant", "stun", "summon", "draw", "mana",
    "steal", "transform", "revive", "sacrifice", "return",
]  # fmt: skip
Target = Literal[
    "enemy_unit", "ally_unit", "enemy_building", "all_enemy_units", "all_ally_units",
    "enemy_fortress", "own_fortress", "self",
]  # fmt: skip
Condition = Literal["below_half", "outnumbered"]
TerrainId = Literal["damage_dealt", "damage_taken", "speed", "cost", "mana", "hazard", "mend"]

DAMAGE_TYPES: tuple[DamageType, ...] = get_args(DamageType)
RARITIES: tuple[Rarity, ...] = get_args(Rarity)
KEYWORDS: tuple[Keyword, ...] = get_args(Keyword)
GRADED: tuple[Graded, ...] = get_args(Graded)
TRIGGERS: tuple[Trigger, ...] = get_args(Trigger)

SINGLE_TARGETS = ("enemy_unit", "ally_unit", "enemy_building")
_ENEMIES: tuple[Target, ...] = ("enemy_unit", "all_enemy_units")
_ALLIES: tuple[Target, ...] = ("ally_unit", "all_ally_units", "self")
TARGETS: dict[Do, tuple[Target, ...]] = {
    "damage": (*_ENEMIES, "enemy_building", "enemy_fortress"),
    "weaken": _ENEMIES,
    "stun": _ENEMIES,
    "heal": (*_ALLIES, "own_fortress"),
    "buff": _ALLIES,
    "grant": _ALLIES,
    "steal": ("enemy_unit",),
    "transform": ("enemy_unit",),
    "return": ("enemy_unit",),
    "sacrifice": ("ally_unit",),
    "summon": (),
    "revive": (),
    "draw": (),
    "mana": (),
}
"""What each effect may be aimed at."""
