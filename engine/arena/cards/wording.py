"""Rules text, written from the mechanics so that text and behaviour cannot differ."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from engine.arena.actions.action import action_of
from engine.arena.cards.model import Ability, Card, Creature, Doctrine, Effect, Filter, Gear, effects_of
from engine.arena.cards.vocabulary import LATE_TURN, MAX_COUNTED, MODES, Kind
from engine.numerals import signed

CARDS_KEPT = 8192
"""Every move words each card in sight again. This holds those of some 200 games."""

_TRIGGERS = {
    "on_summon": "On arrival",
    "on_death": "On death",
    "on_attack": "After it attacks{any}",
    "on_kill": "After {kill}",
    "on_hurt": "When hurt{by}",
    "on_ally_death": "When {ally} dies",
    "on_ally_summon": "When {ally} arrives",
    "on_enemy_summon": "When {enemy} arrives",
    "on_enemy_death": "When {enemy} dies",
    "on_spell": "After you cast {spell}",
    "on_turn_start": "At the start of each turn",
    "on_battle": "Each battle",
    "on_turn_end": "At the end of each turn",
    "countdown": "After {battles}",
}
_TARGETS = {
    "enemy_unit": "the {pick} enemy {unit}",
    "ally_unit": "your {pick} {other}{unit}",
    "enemy_building": "the oldest enemy building",
    "all_enemy_units": "all enemy {unit}s",
    "all_ally_units": "all your {unit}s",
    "enemy_fortress": "the enemy fortress",
    "own_fortress": "your fortress",
    "self": "itself",
    "that_enemy": "that {enemy}",
    "that_ally": "that {ally}",
}
_CONDITIONS = {
    "below_half": "if your fortress is at 10 HP or less",
    "enemy_below_half": "if the enemy fortress is at 10 HP or less",
    "outnumbered": "if you have fewer units",
    "outnumbering": "if you have more units",
    "alone": "if you have no other unit",
    "wounded": "if it is wounded",
    "late": f"from turn {LATE_TURN} on",
    "with": "if you have {piece} in play",
    "without": "unless you have {piece} in play",
    "against": "if the enemy has {piece} in play",
    "after": "if you already played {card} this turn",
}
_COUNTS = {
    "allies": "{unit} of yours",
    "enemies": "enemy {unit}",
    "fallen": "unit you have lost",
    "cards": "{card} you already played this turn",
    "turns": "turn so far",
}
_TURNED = {
    "the enemy discards their": "you discard your", "The enemy discards their": "You discard your",
    "the enemy fortress": "your fortress", "the enemy has": "you have", "the enemy's": "your",
    "The enemy's": "Your", "all enemy": "all your", "the oldest enemy": "your oldest",
    "the newest enemy": "your newest", "the weakest enemy": "your weakest",
    "the strongest enemy": "your strongest", "your": "their", "Your": "Their", "yours": "theirs",
    "you": "they", "an enemy unit": "a unit of yours", "the enemy unit": "the unit of yours",
    "a random enemy unit": "a random unit of yours", "each enemy unit": "each unit of yours",
    "When an enemy": "When a unit of yours", "that enemy": "that unit",
}  # fmt: skip
_WHOSE = re.compile(rf"\b(?:{'|'.join(sorted(_TURNED, key=len, reverse=True))})\b")


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def _a(noun: str) -> str:
    return f"{'an' if noun[:1].casefold() in 'aeio' else 'a'} {noun}"


def filter_text(match: Filter | None, noun: str = "units") -> str:
    words = (match.damage_type, match.race, match.class_, match.label) if match else ()
    return " ".join([*filter(None, words), noun]).strip()


def stats_text(creature: Creature) -> str:
    return f"{creature.attack}/{creature.defense}/{creature.health}/{creature.speed}"


def _token_text(effect: Effect) -> str:
    if effect.token is None:
        return ""
    token = effect.token if effect.do == "promote" else effect.token.as_token
    text = f"{token.name} ({stats_text(token)})"
    rules = " ".join([*abilities_text(token.abilities), *resistances_text(token)]).removesuffix(".")
    if not rules:
        return text
    return f"{text} with “{rules}”" if "." in rules or ":" in rules else f"{text} with {rules}"


def _whom(effect: Effect, holder: Kind | None, *, aimed: bool) -> str:
    unit = filter_text(effect.match, "unit")
    if effect.target in ("enemy_unit", "ally_unit", "enemy_building") and (aimed or effect.pick == "random"):
        noun = {"enemy_unit": f"enemy {unit}", "ally_unit": f"{unit} of yours"}.get(effect.target)
        if not aimed and noun:
            return f"a random {noun}"
        if aimed and holder != "spell":
            noun = filter_text(effect.match, "ally") if effect.target == "ally_unit" else noun
            return f"the {noun or 'enemy building'} you aim at"
        if aimed:
            return _a(noun or "enemy building")
    if (effect.target, holder) == ("self", "equipment"):
        return "its bearer"
    return _TARGETS.get(effect.target or "", "").format(
        pick=effect.pick if effect.pick not in (None, "aimed") else "oldest",
        other="other " if effect.pick and holder in ("unit", "equipment") else "",
        unit=unit,
        enemy=filter_text(effect.match, "enemy"),
        ally=filter_text(effect.match, "ally"),
    )


def effect_text(effect: Effect, whom: str | None = None) -> str:
    card = filter_text(effect.match, "card")
    text = (
        action_of(effect.do)
        .wording(effect)
        .format(
            value=effect.value,
            s="s" * (effect.value != 1),
            whom=whom or _whom(effect, None, aimed=effect.pick == "aimed"),
            kind=effect.damage_type,
            stat=effect.stat.title(),
            ability=" ".join(abilities_text((effect.ability,))).removesuffix(".") if effect.ability else "",
            token=_token_text(effect),
            card=card,
            a_card=_a(card),
        )
    )
    if effect.per:
        counted = _COUNTS[effect.count].format(
            unit=filter_text(effect.per, "unit"), card=filter_text(effect.per, "card")
        )
        text += f" for each {counted} (up to {MAX_COUNTED})"
    if effect.lasts == "turn":
        text += f"{',' * bool(effect.per)} for one battle"
    delay = "next turn" if effect.delay == 1 else f"in {effect.delay} turns" if effect.delay else ""
    condition = _CONDITIONS.get(effect.when or "", "").format(
        piece=f"any {filter_text(effect.about, '') or 'other piece'}",
        card=_a(filter_text(effect.about, "card")),
    )
    chance = f"with {_a(f'{effect.chance}%')} chance" if effect.chance < 100 else ""
    return ", ".join(filter(None, (delay, condition, chance, text)))


def _effect_texts(effects: Sequence[Effect], holder: Kind | None, aim: str | None) -> list[str]:
    """`aim` is the kind of target that the owner picks. Named twice running, it is "it"."""
    texts, named = [], False
    for effect in effects:
        picks = ("aimed", None) if holder == "spell" else ("aimed",)
        aimed = effect.target is not None and effect.target == aim and effect.pick in picks
        again = aimed and named and effect.match in (None, effects[0].match)
        texts.append(effect_text(effect, "it" if again else _whom(effect, holder, aimed=aimed)))
        named = aimed
    return texts


def keyword_text(ability: Ability) -> str:
    text = ability.id.replace("_", " ").capitalize()
    if ability.value:
        text += f" {ability.value}"
    return f"{text} against {filter_text(ability.match)}" if ability.match else text


def _trigger_text(ability: Ability) -> str:
    unit = _a(filter_text(ability.match, "unit")) if ability.match else ""
    return _TRIGGERS[ability.id].format(
        any=f" {unit}".rstrip(),
        by=f" by {unit}" if unit else "",
        kill=f"it kills {unit}" if unit else "a kill",
        ally=_a(filter_text(ability.match, "ally")),
        enemy=_a(filter_text(ability.match, "enemy")),
        spell=_a(filter_text(ability.match, "spell")),
        battles="this battle" if ability.value == 1 else f"{ability.value} battles",
    )


def abilities_text(
    abilities: Sequence[Ability], signature: str = "", holder: Kind | None = "unit"
) -> list[str]:
    """The keywords in one sentence, then a sentence for each aura and trigger."""
    totals: dict[Ability, int] = {}
    for ability in abilities:
        if not ability.effect and ability.id != "aura":
            bare = replace(ability, value=0)
            totals[bare] = totals.get(bare, 0) + ability.value
    keywords = ", ".join(keyword_text(replace(bare, value=total)) for bare, total in totals.items())
    rest = [ability for ability in abilities if ability.effect or ability.id == "aura"]
    aim = next((a.effect.target for a in rest if a.effect and a.effect.pick == "aimed"), None)
    if holder == "spell":
        aim = Card("", 0, effects=effects_of(rest)).aim
    sentences = []
    for _, group in groupby(rest, lambda ability: replace(ability, effect=None)):
        first, *others = group
        texts = _effect_texts(effects_of((first, *others)), holder, aim)
        if first.id == "aura":
            units = f"{'other ' * (holder != 'building')}{filter_text(first.match)}"
            bonus = signed(first.value * (1 + len(others)))
            sentences.append(f"Your {units} have {bonus} {first.stat.title()}.")
        elif holder == "spell":
            sentences += map(sentence, texts)
        else:
            when = (
                "When equipped" if (holder, first.id) == ("equipment", "on_summon") else _trigger_text(first)
            )
            # After "if" or a chance, "then" would seem to hang on it too.
            is_iffy = any(e.when or e.chance < 100 for e in effects_of((first, *others))[:-1])
            sentences.append(f"{when}: {('; either way, ' if is_iffy else ', then ').join(texts)}.")
    if signature and sentences:
        sentences[0] = f"{signature} – {sentences[0]}"
    return [sentence(keywords), *sentences] if keywords else sentences


def resistances_text(creature: Creature) -> list[str]:
    return [
        f"Resists {kind} {value}." if value > 0 else f"Weak to {kind} {-value}."
        for kind, value in creature.resistances.items()
        if value
    ]


def _bonuses_text(gear: Gear) -> str:
    stats = {"Attack": gear.attack, "Defense": gear.defense, "Health": gear.health, "Speed": gear.speed}
    bonuses = ", ".join(f"{signed(value)} {stat}" for stat, value in stats.items() if value)
    return f"Equip a unit: {bonuses}." if bonuses else "Equip a unit."


@lru_cache(CARDS_KEPT)
def card_text(card: Card) -> str:
    def in_mode(mode: str | None, signature: str = "") -> list[str]:
        own = [a for a in card.abilities if (a.effect.mode if a.effect else None) == mode]
        return abilities_text(own, signature, card.kind)

    parts = [_bonuses_text(card.gear)] if card.gear else []
    parts += in_mode(None, card.signature)
    if "" not in card.modes:
        first, second = (" ".join(in_mode(mode)) or "Nothing more." for mode in MODES)
        parts.append(f"Choose (a) {first} Or (b) {second}")
    if card.creature:
        parts += resistances_text(card.creature)
    if card.structure and not card.structure.attackable:
        parts.append("Cannot be attacked.")
    if card.structure and card.structure.duration:
        parts.append(f"Lasts {card.structure.duration} battles.")
    return " ".join(parts) or "No abilities."


def signature_text(card: Card) -> str:
    """Of one of its bearers."""
    first = [ability for ability in card.abilities if ability.effect or ability.id == "aura"][:1]
    return " ".join(abilities_text(first, card.signature, card.kind))


def as_theirs(text: str) -> str:
    """The rules text of the other side's card, for this side to read."""
    return _WHOSE.sub(lambda word: _TURNED[word[0]], text)


def doctrine_text(doctrine: Doctrine) -> str:
    gift = abilities_text((doctrine.ability,))[0].removesuffix(".")
    return f"All your {doctrine.kin} unit cards have {f'“{gift}”' if doctrine.ability.effect else gift}."
