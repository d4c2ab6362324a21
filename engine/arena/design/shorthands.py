"""Single words that stand for the commonest rules, such as `on_death strike`."""

from dataclasses import replace
from functools import lru_cache
from typing import cast

from engine.arena.actions.action import action_of
from engine.arena.cards.vocabulary import KEYWORDS, SINGLE_TARGETS, TRIGGERS, Keyword, Trigger, UnitRole
from engine.arena.design.concepts import Concept, Rule, Signature, Token, Twist, Word

DEEDS: dict[str, Rule] = {
    "strike": Rule("damage", "enemy_unit"),
    "storm": Rule("damage", "all_enemy_units"),
    "burn": Rule("damage", "enemy_fortress"),
    "demolish": Rule("damage", "enemy_building"),
    "mend": Rule("heal", "all_ally_units"),
    "repair": Rule("heal", "own_fortress"),
    "empower": Rule("buff", "ally_unit", "attack"),
    "rally": Rule("buff", "all_ally_units", "attack"),
    "fortify": Rule("buff", "all_ally_units", "health"),
    "toughen": Rule("buff", "ally_unit", "defense"),
    "wither": Rule("weaken", "enemy_unit", "attack"),
    "curse": Rule("weaken", "all_enemy_units", "attack"),
    "stun": Rule("stun", "enemy_unit"),
    "summon": Rule("summon"),
    "draw": Rule("draw"),
    "mana": Rule("mana"),
    "steal": Rule("steal", "enemy_unit"),
    "transform": Rule("transform", "enemy_unit"),
    "banish": Rule("return", "enemy_unit"),
    "revive": Rule("revive"),
    "sacrifice": Rule("sacrifice", "ally_unit"),
}
BANNERS: dict[str, Rule] = {
    "war_aura": Rule("buff", "all_ally_units", "attack", "always"),
    "wall_aura": Rule("buff", "all_ally_units", "defense", "always"),
    "haste_aura": Rule("buff", "all_ally_units", "speed", "always"),
}
TWISTS = ("per_ally", "below_half", "outnumbered")


def keywords_of(concept: Concept) -> list[Keyword]:
    """Those that it has itself. A spell or a building gives its keywords to units."""
    if concept.kind in ("spell", "building"):
        return []
    return _keywords((*concept.abilities, "slayer") if concept.slays else concept.abilities)


def _keywords(words: tuple[Word, ...]) -> list[Keyword]:
    return [word for word in dict.fromkeys(words) if word in KEYWORDS]


def rules_of(concept: Concept) -> list[Rule]:
    """Its own rules, then those that its words stand for."""
    words, deeds = concept.abilities, []
    # A deed takes the trigger before it, or else the first after it.
    trigger = next((word for word in words if word in TRIGGERS), None)
    for word in words:
        if word in TRIGGERS:
            trigger = word
        elif word in DEEDS and (deed := _deed(DEEDS[word], trigger, concept)) not in deeds:
            deeds.append(deed)
    if deeds:
        deeds[0] = _twisted(deeds[0], concept)
    rules = [*concept.rules, *deeds, *(BANNERS[word] for word in dict.fromkeys(words) if word in BANNERS)]
    if concept.kind in ("spell", "building"):
        single = concept.role == "spell" and any(rule.target in SINGLE_TARGETS for rule in rules)
        gift = Rule("grant", "ally_unit" if single else "all_ally_units", about=concept.slays)
        gift = gift if concept.role == "spell" else replace(gift, when="always")
        rules += [replace(gift, gives=keyword) for keyword in _keywords(words)]
    return rules


def _deed(rule: Rule, trigger: Trigger | None, concept: Concept) -> Rule:
    if rule.do == "summon" or rule.do == "transform":
        role: UnitRole = "squad" if (concept.role, rule.do) == ("spell", "summon") else "soldier"
        rule = replace(rule, token=Token(concept.token, role))
    if concept.role == "spell":
        return rule
    if concept.kind == "building":
        is_moment = trigger not in (None, "on_attack", "on_kill", "on_hurt")
        rule = replace(rule, when=trigger if is_moment else "on_battle")
    else:
        rule = replace(rule, when=trigger or ("on_summon" if concept.is_unit else "on_attack"))
    if rule.do == "sacrifice":
        return replace(rule, twists=("weakest",))
    on_itself = rule.target == "ally_unit" and concept.kind != "building" and trigger != "on_death"
    return replace(rule, target="self") if on_itself else rule


def _twisted(rule: Rule, concept: Concept) -> Rule:
    conditions = [cast(Twist, word) for word in concept.abilities if word in ("below_half", "outnumbered")]
    twists = conditions[:1]
    if "per_ally" not in concept.abilities:
        return replace(rule, twists=(*rule.twists, *twists))
    # What has no amount to multiply, such as a stun, asks for one ally instead.
    scales = action_of(rule.do).most > 1 or rule.do in ("damage", "buff")
    twists += ["per_ally"] if scales else ["with"] * (not twists)
    return replace(rule, twists=(*rule.twists, *twists), about=concept.race)


def idle_words(concept: Concept) -> list[Word]:
    """The triggers and twists that have no deed to go with."""
    has_deed = any(word in DEEDS for word in concept.abilities)
    idle = (*TRIGGERS, *TWISTS) if not has_deed else TRIGGERS if concept.role == "spell" else ()
    return [word for word in concept.abilities if word in idle]


def signature_of(name: str, words: tuple[Word, ...], token: str = "") -> Signature | None:
    """None unless the words are a trigger and one deed, perhaps with a twist."""
    rules = rules_of(Concept("", "soldier", words, token=token))
    has_trigger = any(word in TRIGGERS for word in words)
    return Signature(name, rules[0]) if len(rules) == 1 and has_trigger and not _keywords(words) else None


@lru_cache(maxsize=4096)
def words_of(concept: Concept) -> frozenset[str]:
    """Every word that describes it, however it was written."""
    words: set[str] = {*concept.abilities, *keywords_of(concept)}
    for rule in rules_of(concept):
        words |= {rule.do, rule.when or rule.do, *rule.twists}
        target = {"self": "ally_unit", "that_ally": "ally_unit", "that_enemy": "enemy_unit"}.get(
            rule.target or "", rule.target
        )
        table = BANNERS if rule.when == "always" else DEEDS
        words |= {w for w, r in table.items() if (r.do, r.target, r.gives) == (rule.do, target, rule.gives)}
    return frozenset(words)


def has(concept: Concept, *words: str) -> bool:
    return not words_of(concept).isdisjoint(words)
