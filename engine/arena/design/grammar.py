"""From what an author wrote to abilities, with every number at its least; or why that cannot be done."""

from dataclasses import replace
from functools import lru_cache
from typing import TypeVar, get_args

from engine.arena.actions.action import action_of
from engine.arena.cards.model import Ability, Creature, Effect, Filter, effects_of
from engine.arena.cards.vocabulary import (
    ALLIES,
    GRADED,
    KEYWORDS,
    SINGLE_TARGETS,
    STATS,
    SUBJECTS,
    TERRAIN_TRIGGERS,
    UNIT_TRIGGERS,
    Condition,
    Count,
    Do,
    Keyword,
    Mode,
    Pick,
    Stat,
    Trigger,
)
from engine.arena.design.builds import BUILDS
from engine.arena.design.concepts import Concept, Rule, Token
from engine.arena.design.shorthands import keywords_of, rules_of

T = TypeVar("T")

MAX_KEYWORDS = 4
MAX_RULES = 4

PICKS: dict[str, Pick] = {pick: pick for pick in get_args(Pick)}
CONDITIONS: dict[str, Condition] = {condition: condition for condition in get_args(Condition)}
COUNTS: dict[str, Count] = {
    "per_ally": "allies", "per_enemy": "enemies", "per_fallen": "fallen", "per_card": "cards",
    "per_turn": "turns",
}  # fmt: skip
CHANCES = {"likely": 75, "coin_flip": 50, "long_shot": 25}
DELAYS = {"next_turn": 1, "in_two_turns": 2, "in_three_turns": 3}
_MODES: dict[str, Mode] = {"mode_a": "a", "mode_b": "b"}
_ON_OWN_SIDE: dict[Do, Do] = {"damage": "backlash", "weaken": "wane", "stun": "exhaust", "return": "recall"}
"""Authors need not remember that the same deed has another name when it falls on their own side."""
_ABOUT_SOMEONE = ("with", "without", "against", "after")
_ONLY_FOR = {"delayed": "unit", "passive": "unit", "heirloom": "equipment"}
_USUAL_WAIT = 2


class Flaw(ValueError):
    """Why no card can be made of a concept, in words for its author."""


@lru_cache(maxsize=4096)
def abilities_of(concept: Concept) -> tuple[Ability, ...]:
    """Raises `Flaw`."""
    keywords, rules = keywords_of(concept), rules_of(concept)
    if len(keywords) > MAX_KEYWORDS or len(rules) > MAX_RULES:
        raise Flaw(f"a card has at most {MAX_KEYWORDS} keywords and {MAX_RULES} rules")
    if not rules and concept.kind in ("spell", "building"):
        raise Flaw(f"a {concept.role} needs something to do, such as strike, storm, rally or summon")
    for keyword in keywords:
        if _ONLY_FOR.get(keyword, concept.kind) != concept.kind:
            raise Flaw(f"`{keyword}` is only for {_ONLY_FOR[keyword]} cards")
    abilities = (
        *(_keyword(word, concept.slays) for word in keywords),
        *(_ability(r, concept) for r in rules),
    )
    if len({effect.mode for effect in effects_of(abilities)} - {None}) == 1:
        raise Flaw("a choice needs a rule with `mode_a` and another with `mode_b`")
    return abilities


def flaw(concept: Concept) -> str | None:
    try:
        abilities_of(concept)
    except Flaw as reason:
        return str(reason)
    return None


def terrain_ability(rule: Rule, concept: Concept) -> Ability:
    """A terrain acts as a building of each side would, but has no self, and nobody aims it."""
    if rule.when not in (*TERRAIN_TRIGGERS, None):
        raise Flaw(f"a terrain's `when` is one of {', '.join(TERRAIN_TRIGGERS)}")
    if rule.target == "self" or not {"aimed", *_MODES}.isdisjoint(rule.twists):
        raise Flaw("a terrain has no `self` and no modes, and cannot be aimed")
    return _ability(rule, replace(concept, role="building"))


def _keyword(word: Keyword, slays: str = "") -> Ability:
    if word == "slayer":  # races and classes are free text, so only a damage type is sure to be met
        return Ability(word, 1, Filter(label=slays) if slays else Filter(damage_type="physical"))
    return Ability(word, int(word in GRADED))


def _twist(rule: Rule, table: dict[str, T]) -> T | None:
    found = [twist for twist in dict.fromkeys(rule.twists) if twist in table]
    if len(found) > 1:
        raise Flaw(f"a rule takes `{found[0]}` or `{found[1]}`, not both")
    return table[found[0]] if found else None


def _label(text: str) -> Filter | None:
    return Filter(label=text) if text else None


def _ability(rule: Rule, concept: Concept) -> Ability:
    rule = _plainly(rule, concept)
    effect = _effect(rule, concept)
    if concept.role == "spell":
        return Ability("on_summon", effect=_as_spell(rule, effect))
    if rule.when == "always":
        return _constant(effect)
    trigger: Trigger = rule.when or ("on_battle" if concept.kind == "building" else "on_summon")
    if trigger in UNIT_TRIGGERS and concept.kind == "building":
        raise Flaw(f"a building does not fight, so it has no `{trigger}`")
    _check_subject(trigger, effect)
    if trigger == "countdown":
        return Ability(trigger, effect.delay or _USUAL_WAIT, effect=replace(effect, delay=0))
    has_subject = trigger in SUBJECTS or (trigger == "on_spell" and rule.about.casefold() != "spell")
    narrows = has_subject and trigger != "on_death" and not (effect.about or effect.per)
    return Ability(trigger, match=_label(rule.about) if narrows else None, effect=effect)


def _plainly(rule: Rule, concept: Concept) -> Rule:
    """The same rule, with its target said, and in the words that the engine has for it."""
    do, target, is_body = rule.do, rule.target, concept.kind in ("unit", "equipment")
    if target in (*ALLIES, "own_fortress"):
        do = _ON_OWN_SIDE.get(do, do)
    if (rule.when, target) == ("on_death", "self") and do in ("promote", "rewind"):
        do = "summon" if do == "promote" else "revive"
    targets = action_of(do).targets
    if target is None or not targets:
        usual = ("self",) if "self" in targets and is_body and rule.when != "on_death" else ()
        target = next((each for each in (*usual, *targets) if usual or each != "self"), None)
    if target == "self" and not is_body and (do, concept.kind) != ("perish", "building"):
        raise Flaw(f"a {concept.role} is no unit, so it cannot `{do}` its `self`")
    if targets and target not in targets:
        raise Flaw(f"`{rule.do}` cannot target `{target}`; it takes {', '.join(targets)}")
    if do == "buff" and rule.gives in KEYWORDS:
        do = "grant"
    elif do == "grant" and rule.gives in STATS:
        do = "buff"
    return replace(rule, do=do, target=target)


def _effect(rule: Rule, concept: Concept) -> Effect:
    action, condition, count = action_of(rule.do), _twist(rule, CONDITIONS), _twist(rule, COUNTS)
    for_a_turn = "this_turn" in rule.twists
    if for_a_turn and rule.do in ("steal", "transform", "promote", "silence"):
        raise Flaw(f"`{rule.do}` cannot last for one turn only")
    effect = Effect(
        rule.do,
        rule.target,
        action.least,
        concept.damage_type if rule.do in ("damage", "sacrifice", "backlash") else "physical",
        per=Filter(label=rule.about or None) if count else None,
        count=count or "allies",
        when=condition,
        about=_label(rule.about) if condition in _ABOUT_SOMEONE else None,
        match=_label(rule.match) if _can_be_narrowed(rule) else None,
        pick=_twist(rule, PICKS) if rule.target in SINGLE_TARGETS else None,
        chance=_twist(rule, CHANCES) or 100,
        delay=_twist(rule, DELAYS) or 0,
        lasts="turn" if for_a_turn and action.may_fade else "match",
        mode=_twist(rule, _MODES),
    )
    if (rule.do, rule.target) == ("damage", "enemy_fortress") and not count:
        effect = replace(effect, value=2)  # a blow, and no scratch
    if count and action.limit(effect) == 1:
        raise Flaw(f"`{rule.do}` has no amount to count")
    if action.needs == "stat":
        return replace(effect, stat=_stat(rule))
    if action.needs == "ability":
        if rule.gives not in KEYWORDS or rule.gives in _ONLY_FOR:
            raise Flaw(f"`grant` needs a keyword in `gives`, other than {', '.join(_ONLY_FOR)}")
        return replace(effect, ability=_keyword(rule.gives, rule.about))
    if action.needs == "token":
        token = rule.token or Token()
        amount = BUILDS[token.role].amount if rule.do == "summon" and not count else effect.value
        return replace(effect, token=_token(token, rule.do, concept), value=amount)
    return effect


def _can_be_narrowed(rule: Rule) -> bool:
    on_units = rule.target is not None and rule.target.endswith(("unit", "units", "ally", "_enemy"))
    return on_units or rule.do in ("discount", "tax", "search")


def _stat(rule: Rule) -> Stat:
    stat = rule.gives or "attack"
    if stat not in STATS or (stat == "health" and rule.do != "buff"):
        raise Flaw(f"`{rule.do}` needs attack, defense or speed in `gives`")
    return stat


def _token(token: Token, do: Do, concept: Concept) -> Creature:
    if unfit := {"delayed", "heirloom"} & set(token.keywords):
        raise Flaw(f"a token cannot have `{min(unfit)}`")
    keywords = tuple(_keyword(word, concept.slays) for word in dict.fromkeys(token.keywords))
    if do == "transform":
        kin = token.race or "Critter", token.class_ or "Minion"
        emoji = token.emoji if token.name else "🐸"
        return Creature(token.name or "Toad", 1, 0, 1, 1, *kin, abilities=keywords, emoji=emoji)
    build, race = BUILDS[token.role], token.race or concept.race
    # The fewest points that show its shape, which it keeps as it grows.
    health = (
        build.health if do == "promote" else 2 if build.fierceness < 0.8 else (build.health + 1) // 3 or 1
    )
    return Creature(
        token.name or f"{'Greater' if do == 'promote' else 'Lesser'} {race or 'Spirit'}",
        0 if "passive" in token.keywords else max(1, round(build.fierceness * health)),
        build.defense[0],
        health,
        sum(build.speed) // 2,
        race,
        token.class_ or (concept.class_ if do == "promote" else "Minion"),
        concept.damage_type,
        abilities=keywords,
        emoji=token.emoji or concept.emoji * concept.is_unit,
    )


def _as_spell(rule: Rule, effect: Effect) -> Effect:
    if rule.when in ("on_turn_start", "countdown"):
        effect = replace(effect, delay=effect.delay or (_USUAL_WAIT if rule.when == "countdown" else 1))
    elif rule.when not in (None, "on_summon", "always"):
        raise Flaw(f"a spell acts when it is played, so its `when` is on_summon, not `{rule.when}`")
    _check_subject("on_summon", effect)
    # Nobody is glad to draw a spell that deals 1.
    return replace(effect, value=2) if effect.do == "damage" and not effect.per else effect


def _constant(effect: Effect) -> Ability:
    """An aura where one can say it, and otherwise the effect anew in every turn."""
    _check_subject("on_battle", effect)
    plain = Effect("buff", "all_ally_units", stat=effect.stat, match=effect.match, lasts=effect.lasts)
    if effect == plain and effect.stat != "health":
        return Ability("aura", 1, effect.match, stat=effect.stat)
    if effect.do in ("discount", "tax", "mana", "draw", "search", "discard"):
        return Ability("on_turn_start", effect=effect)
    fades = action_of(effect.do).needs in ("stat", "ability")
    return Ability("on_battle", effect=replace(effect, lasts="turn") if fades else effect)


def _check_subject(trigger: Trigger, effect: Effect) -> None:
    target = effect.target
    if target in ("that_enemy", "that_ally") and SUBJECTS.get(trigger) != target:
        raise Flaw(f"there is no `{target}` in `{trigger}`")
    fallen = {"on_death": "self", "on_kill": "that_enemy", "on_enemy_death": "that_enemy"}
    is_gone = target == (fallen | {"on_ally_death": "that_ally"}).get(trigger, "")
    if is_gone and not action_of(effect.do).takes_fallen:
        raise Flaw(f"in `{trigger}`, `{target}` is already destroyed, so only copy and recall can reach it")
