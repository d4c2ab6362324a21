"""The closed vocabulary that cards and terrains are made of. `glossary.py` says what each word means."""

from typing import Final, Literal, get_args

DamageType = Literal["physical", "fire", "frost", "lightning", "poison", "arcane", "holy", "shadow"]
Rarity = Literal["common", "uncommon", "rare", "epic", "legendary"]
Kind = Literal["unit", "spell", "building", "equipment"]
Stat = Literal["attack", "defense", "health", "speed"]
UnitRole = Literal["scout", "soldier", "assassin", "mystic", "defender", "squad", "swarm", "brute", "titan"]
Role = Literal[UnitRole, "spell", "building", "ward", "equipment"]
Style = Literal["swarm", "giants", "artillery", "assassins", "bastion", "graveyard", "attrition", "trickery"]

Flag = Literal[
    "guard", "siege", "hunter", "shield", "double_strike", "trample", "lifesteal",
    "stealth", "flying", "passive", "heirloom",
]  # fmt: skip
Graded = Literal["pierce", "slayer", "armor", "cleave", "thorns", "poison", "regenerate", "delayed"]
Keyword = Literal[Flag, Graded]
Trigger = Literal[
    "on_summon", "on_death", "on_attack", "on_kill", "on_hurt", "on_ally_death",
    "on_ally_summon", "on_enemy_summon", "on_enemy_death", "on_spell",
    "on_turn_start", "on_battle", "on_turn_end", "countdown",
]  # fmt: skip
AbilityId = Literal[Keyword, Trigger, "aura"]

Do = Literal[
    "damage", "heal", "buff", "weaken", "grant", "stun", "summon", "draw", "mana",
    "steal", "transform", "revive", "sacrifice", "return",
    "promote", "copy", "rewind", "recall", "retreat", "silence", "infect",
    "discount", "tax", "search", "discard", "backlash", "wane", "exhaust", "perish",
]  # fmt: skip
"""Each has a module of that name in `engine.arena.actions`."""
Target = Literal[
    "enemy_unit", "ally_unit", "enemy_building", "all_enemy_units", "all_ally_units",
    "enemy_fortress", "own_fortress", "self", "that_enemy", "that_ally", "enemy_hand", "own_hand",
]  # fmt: skip
Pick = Literal["aimed", "oldest", "newest", "weakest", "strongest", "random"]
Condition = Literal[
    "below_half", "outnumbered", "outnumbering", "enemy_below_half", "alone", "wounded", "late",
    "with", "without", "against", "after",
]  # fmt: skip
Count = Literal["allies", "enemies", "fallen", "cards", "turns"]
Duration = Literal["match", "turn"]
Mode = Literal["a", "b"]
Sign = Literal[
    "nothing", "sweep", "siege", "giant", "crowd", "snare", "swift", "wall", "works", "troops", "trick",
]  # fmt: skip
Force = Literal["light", "usual", "heavy"]
TerrainId = Literal["damage_dealt", "damage_taken", "speed", "cost", "mana", "hazard", "mend"]

DAMAGE_TYPES: Final[tuple[DamageType, ...]] = get_args(DamageType)
RARITIES: Final[tuple[Rarity, ...]] = get_args(Rarity)
STATS: Final[tuple[Stat, ...]] = get_args(Stat)
ROLES: Final[tuple[Role, ...]] = get_args(Role)
UNIT_ROLES: Final[tuple[UnitRole, ...]] = get_args(UnitRole)
KEYWORDS: Final[tuple[Keyword, ...]] = get_args(Keyword)
GRADED: Final[tuple[Graded, ...]] = get_args(Graded)
TRIGGERS: Final[tuple[Trigger, ...]] = get_args(Trigger)
MODES: Final[tuple[Mode, ...]] = get_args(Mode)

SINGLE_TARGETS: Final = frozenset({"enemy_unit", "ally_unit", "enemy_building"})
ENEMIES: Final[tuple[Target, ...]] = ("enemy_unit", "all_enemy_units", "that_enemy")
ALLIES: Final[tuple[Target, ...]] = ("ally_unit", "all_ally_units", "self", "that_ally")
UNIT_TARGETS: Final = frozenset(ENEMIES + ALLIES)

SUBJECTS: Final[dict[str, Target]] = {
    "on_attack": "that_enemy",
    "on_kill": "that_enemy",
    "on_hurt": "that_enemy",
    "on_death": "that_enemy",
    "on_enemy_summon": "that_enemy",
    "on_enemy_death": "that_enemy",
    "on_ally_summon": "that_ally",
    "on_ally_death": "that_ally",
}
"""The target by which a trigger's effect can reach the other unit in it."""
UNIT_TRIGGERS: Final = ("on_attack", "on_kill", "on_hurt")
"""A building has any trigger but these."""
TERRAIN_TRIGGERS: Final = (
    "on_turn_start", "on_battle", "on_turn_end", "on_ally_summon", "on_ally_death", "on_spell",
)  # fmt: skip

DECK_SIZE: Final = 12
MAX_COUNTED: Final = 4
LATE_TURN: Final = 5
