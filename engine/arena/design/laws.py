"""The laws that make each terrain a different match to play. Each acts for both sides alike (AR-3)."""

from engine.arena.cards.model import Ability, Creature, Effect, Filter
from engine.arena.cards.vocabulary import Keyword, Pick, Trigger

_SHADE = Creature("Shade", 3, 0, 1, 5, "Spirit", "Minion", "shadow", emoji="👻")
_BYSTANDER = Creature("Bystander", 2, 0, 3, 4, "Local", "Minion", emoji="🧍")
_BARRICADE = Creature(
    "Barricade", 0, 0, 4, 0, "Rubble", "Minion", abilities=(Ability("guard"), Ability("passive")), emoji="🚧"
)


def _law(trigger: Trigger, effect: Effect) -> tuple[Ability, ...]:
    return (Ability(trigger, effect=effect),)


def _lends(keyword: Keyword, pick: Pick | None = None, value: int = 0) -> tuple[Ability, ...]:
    """For each battle, to one unit of each side or to all."""
    ability = Ability(keyword, value)
    gift = Effect(
        "grant", "ally_unit" if pick else "all_ally_units", ability=ability, pick=pick, lasts="turn"
    )
    return _law("on_battle", gift)


LAWS: dict[str, tuple[Ability, ...]] = {
    "high ground": _law("on_turn_end", Effect("mana", value=4, when="outnumbering")),
    "tribute": _law("on_turn_end", Effect("mana", per=Filter())),
    "blood money": _law("on_ally_death", Effect("mana", value=2)),
    "echoes": _law("on_spell", Effect("mana", value=2)),
    "wild magic": _law("on_spell", Effect("damage", "all_enemy_units", 2, "arcane")),
    "restless dead": _law("on_ally_death", Effect("summon", token=_SHADE)),
    "vengeance": _law("on_ally_death", Effect("buff", "all_ally_units")),
    "powder keg": _law("on_ally_death", Effect("damage", "enemy_unit", 3, "fire")),
    "blessing": _law("on_ally_summon", Effect("grant", "that_ally", ability=Ability("shield"), lasts="turn")),
    "ambush": _law("on_ally_summon", Effect("buff", "that_ally", 3, lasts="turn")),
    "charge": _law("on_ally_summon", Effect("buff", "that_ally", 5, stat="speed", lasts="turn")),
    "lightning rod": _law("on_battle", Effect("damage", "enemy_unit", 3, "lightning", pick="strongest")),
    "culling": _law("on_battle", Effect("damage", "enemy_unit", 3, "frost", pick="weakest")),
    "stray shots": _law("on_battle", Effect("damage", "enemy_unit", 6, pick="random", chance=50)),
    "lullaby": _law("on_battle", Effect("stun", "enemy_unit", pick="newest")),
    "champions": _law("on_battle", Effect("buff", "ally_unit", 4, pick="oldest", lasts="turn")),
    "veterans": _law("on_turn_end", Effect("buff", "all_ally_units", 2)),
    "growth": _law("on_turn_end", Effect("buff", "all_ally_units", 2, stat="health")),
    "carousel": _law("on_turn_end", Effect("retreat", "ally_unit", pick="oldest")),
    "second wind": _law("on_turn_end", Effect("rewind", "ally_unit", pick="strongest")),
    "militia": _law("on_turn_start", Effect("summon", token=_BYSTANDER, when="outnumbered")),
    "barricades": _law("on_turn_start", Effect("summon", token=_BARRICADE, when="alone", lasts="turn")),
    "stampede": _lends("trample"),
    "hunting ground": _lends("hunter"),
    "brambles": _lends("thorns", value=2),
    "plague": _lends("poison", value=2),
    "rearguard": _lends("guard", "newest"),
    "tunnels": _lends("siege", "newest"),
    "mirrors": _lends("double_strike", "weakest"),
}
