"""The card language as authors are told it, and a concept as they would write it."""

from dataclasses import asdict
from functools import cache
from typing import TYPE_CHECKING, get_args

from engine.arena.actions.action import action_of
from engine.arena.cards import glossary
from engine.arena.cards.vocabulary import ALLIES, ENEMIES, MAX_COUNTED, Do
from engine.arena.design.concepts import Concept, Rule
from engine.arena.design.grammar import CHANCES, COUNTS, DELAYS
from engine.arena.design.shorthands import keywords_of, rules_of

if TYPE_CHECKING:
    from gm.content.game_content import GameContent


def _action(do: Do) -> str:
    action = action_of(do)
    targets = ", ".join(action.targets)
    for group, name in (ENEMIES, "enemy units"), (ALLIES, "your units"):
        if set(group) <= set(action.targets):
            targets = ", ".join([name, *(target for target in action.targets if target not in group)])
    needs = {"stat": "a stat in `gives`", "ability": "a keyword in `gives`", "token": "a `token`"}
    notes = [targets and f"on {targets}", action.needs and f"needs {needs[action.needs]}"]
    return "; ".join([action.meaning, *filter(None, notes)])


@cache
def parts() -> dict[str, list[str]]:
    """Each kind of part, with a line for each word. The prompt and the rules reference are made of these."""
    tables: dict[str, dict[str, str]] = {
        "keywords": {k: v[0].lower() + v[1:].rstrip(".") for k, v in glossary.KEYWORD_RULES.items()},
        "triggers": {str(word): meaning for word, meaning in glossary.TRIGGER_RULES.items()},
        "actions": {do: _action(do) for do in get_args(Do)},
        "targets": {str(word): meaning for word, meaning in glossary.TARGET_RULES.items()},
        "picks": {str(word): meaning for word, meaning in glossary.PICK_RULES.items()},
        "conditions": {str(word): meaning for word, meaning in glossary.CONDITION_RULES.items()},
        "counts": {
            w: f"for each {glossary.COUNT_RULES[count]}, up to {MAX_COUNTED}" for w, count in COUNTS.items()
        },
        "chances": {word: f"{percent}% of the time" for word, percent in CHANCES.items()},
        "delays": {word: f"{turns} turn{'s' * (turns > 1)} later" for word, turns in DELAYS.items()},
    }
    return {
        kind: [f"`{word}`: {meaning}" for word, meaning in table.items()] for kind, table in tables.items()
    }


def is_simple(content: "GameContent", template: str) -> bool:
    """Whether to ask for simple cards: by the settings, or because a writer's template explains no others."""
    if content.settings.cards == "simple" or (content.settings.story, template) == ("brief", "arena/spoils"):
        return True
    if not (content.assistant or content.content_services.has_model or content.content_services.listener):
        return False
    own = content.templates.own_source
    if (source := own(template)) is not None and "_language" not in source:
        return True
    return own("arena/_cards") is not None and own("arena/_language") is None


def variables(*, simple: bool) -> dict[str, object]:
    """For every template that asks for cards."""
    return {"simple": simple, "parts": parts()}


def _given(fields: dict[str, object]) -> dict[str, object]:
    return {key.rstrip("_"): value for key, value in fields.items() if value}


def written_rule(rule: Rule) -> dict[str, object]:
    token = rule.token and _given(asdict(rule.token))
    return _given({"when": rule.when} | asdict(rule) | {"token": token})


def written(concept: Concept, *, simple: bool = False) -> dict[str, object]:
    """As a model's answer has it. A card with rules has no simple form."""
    fields: dict[str, object] = {"name": concept.name, "emoji": concept.emoji, "role": concept.role}
    fields |= {"race": concept.race, "class": concept.class_, "damage_type": concept.damage_type}
    if simple:
        fields |= {"abilities": concept.abilities, "rules": list(map(written_rule, concept.rules))}
    else:
        fields |= {"keywords": keywords_of(concept), "slays": concept.slays}
        fields |= {
            "resists": concept.resists,
            "weak_to": concept.weak_to,
            "signature": bool(concept.signature),
        }
        fields |= {"rules": list(map(written_rule, rules_of(concept)))}
    return _given(fields | {"flavor": concept.flavor})
