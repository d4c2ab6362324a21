"""Ways of playing, as unnamed card concepts: the generator names them, and playtests use them bare."""

from dataclasses import dataclass
from typing import cast, get_args

from engine.arena.cards.vocabulary import Role, Style
from engine.arena.design.concepts import Concept, Signature, Word
from engine.arena.design.lineup import rounded
from engine.arena.design.shorthands import signature_of
from engine.rng import Rng

STYLES: tuple[Style, ...] = get_args(Style)


@dataclass(frozen=True, slots=True)
class Playbook:
    summary: str
    signatures: str
    cards: str
    """Each card is a role and its abilities; commas part the cards."""


PLAYBOOKS: dict[Style, Playbook] = {
    "swarm": Playbook(
        "floods the field with small units",
        "on_summon strike per_ally, on_ally_death empower, on_death summon, on_summon rally",
        "swarm, swarm pierce, swarm siege, swarm poison, squad, squad hunter, squad trample, scout, "
        "mystic on_attack summon, soldier on_summon summon, spell rally, spell summon, "
        "spell strike per_ally, building war_aura, building on_ally_summon strike, ward summon, "
        "brute trample on_death summon, spell sacrifice",
    ),
    "giants": Playbook(
        "saves up for huge tramplers",
        "on_kill empower, on_summon storm, on_hurt empower, on_attack strike",
        "titan trample, titan cleave, titan trample armor, brute trample, brute cleave, brute lifesteal, "
        "brute siege, soldier, scout on_summon mana, mystic on_death mana, defender guard, spell strike, "
        "spell storm, spell empower trample, equipment trample, ward mana, building on_turn_end empower",
    ),
    "artillery": Playbook(
        "shoots past your army at your walls",
        "on_death burn, on_attack burn, on_summon strike, on_kill burn",
        "brute siege, soldier siege pierce, assassin siege, squad siege pierce, titan siege, defender guard, "
        "defender guard thorns, soldier pierce, scout, spell burn, spell storm, spell strike burn, "
        "spell strike demolish, ward burn, building strike, equipment siege pierce",
    ),
    "assassins": Playbook(
        "strikes first and picks off the weak",
        "on_kill empower, on_kill burn, on_kill summon, on_attack wither",
        "assassin hunter, assassin double_strike, assassin trample, assassin slayer, assassin shield, "
        "assassin siege, scout hunter, squad hunter, soldier double_strike, brute trample hunter, "
        "spell strike, spell stun strike, spell strike draw, equipment double_strike, "
        "equipment pierce trample, building haste_aura war_aura, building on_enemy_death rally",
    ),
    "bastion": Playbook(
        "digs in behind guards and towers",
        "on_hurt strike, on_summon fortify, on_hurt empower, on_death fortify",
        "defender guard, defender guard thorns, defender guard shield, soldier shield, soldier armor, "
        "squad shield, brute siege, brute trample armor, titan trample, building strike, building storm, "
        "building wall_aura, building war_aura, spell storm, spell fortify repair, equipment armor",
    ),
    "graveyard": Playbook(
        "profits from every death",
        "on_death summon, on_death strike, on_ally_death strike, on_death revive",
        "swarm, squad, squad on_death burn, scout on_death strike, soldier on_death summon, "
        "soldier lifesteal, mystic on_summon revive, mystic on_ally_death burn, brute trample lifesteal, "
        "titan trample on_death storm, assassin siege, spell sacrifice, spell revive, spell storm, "
        "ward revive, building summon, building on_ally_death strike, spell strike",
    ),
    "attrition": Playbook(
        "poisons, weakens and outlasts",
        "on_attack wither, on_death storm, on_hurt wither, on_attack mend",
        "scout poison, squad poison, swarm poison, soldier poison regenerate, defender thorns regenerate, "
        "soldier lifesteal, brute trample regenerate, brute siege lifesteal, titan cleave lifesteal, "
        "mystic on_attack storm, spell curse, spell wither strike, spell storm mend, ward storm, "
        "ward curse, building on_enemy_summon wither, equipment lifesteal trample",
    ),
    "trickery": Playbook(
        "turns your own units against you",
        "on_summon stun, on_summon banish, on_death steal, on_summon strike outnumbered",
        "mystic on_summon steal, mystic on_summon transform, scout shield, scout siege, soldier shield, "
        "assassin trample, squad, soldier on_summon stun, brute trample, titan trample shield, spell steal, "
        "spell transform, spell banish draw, spell storm outnumbered, spell strike mana, ward stun, "
        "building on_spell summon",
    ),
}
_STAPLES = (
    "soldier, soldier cleave, soldier siege, scout pierce, mystic on_summon strike, squad, squad pierce, "
    "swarm, soldier on_death summon, brute trample, brute shield, titan trample, assassin, assassin trample, "
    "assassin hunter, assassin pierce, defender guard, defender guard armor, defender guard thorns, "
    "defender guard on_death strike, spell storm, spell storm draw, brute on_summon storm, "
    "soldier on_death storm, spell strike, spell burn, spell rally, spell toughen empower, "
    "spell strike below_half, equipment shield, equipment cleave"
)


def _entries(text: str) -> list[list[str]]:
    return [entry.split() for entry in text.split(",")]


def blueprints(style: Style, rng: Rng) -> list[Concept]:
    """Nameless concepts, the most wanted first: the style's own, and staples for the jobs that it lacks."""
    own, staples = rng.shuffled(_entries(PLAYBOOKS[style].cards)), rng.shuffled(_entries(_STAPLES))
    entries = own + [entry for entry in staples if entry not in own]
    return rounded(
        [Concept("", cast(Role, role), cast(tuple[Word, ...], tuple(words))) for role, *words in entries]
    )


def signature_for(style: Style, name: str, rng: Rng, token: str = "") -> Signature | None:
    words = rng.choice(_entries(PLAYBOOKS[style].signatures))
    return signature_of(name, cast(tuple[Word, ...], tuple(words)), token)
