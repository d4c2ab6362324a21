"""Drafting a theme pack for a writer to edit, and checking one."""

import json
from collections.abc import Mapping
from pathlib import Path

from engine.arena.cards.vocabulary import DECK_SIZE
from engine.arena.design.concepts import Concept, Rule
from engine.arena.design.decks import (
    AIMED_CARDS,
    NO_EFFECT_DAMAGE,
    bears,
    is_aimed,
    playable,
    shortcomings,
    strikes,
    unmet_labels,
)
from engine.arena.design.shorthands import rules_of
from engine.rng import Rng
from gm.content.game_content import GameContent
from gm.content.naming import Source
from gm.errors import BadInput
from gm.files.finding import slug
from gm.games.arena import language
from gm.games.arena.deck_request import ask
from gm.games.arena.decks import draft
from gm.games.arena.drafting import Drafter
from gm.games.arena.library import read_pack
from gm.text import plural


def _table(header: str, values: dict[str, object]) -> str:
    return "\n".join(
        [header, *(f"{key} = {_inline(value)}" for key, value in values.items() if value)]
    ).strip()


def _inline(value: object) -> str:
    """JSON's strings are also TOML's."""
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {_inline(inner)}' for key, inner in value.items())} }}"
    if isinstance(value, list | tuple):
        items = list(map(_inline, value))
        tables = any(isinstance(item, dict) for item in value)
        return "[\n" + "".join(f"  {item},\n" for item in items) + "]" if tables else f"[{', '.join(items)}]"
    return json.dumps(value, ensure_ascii=False)


def _card(card: Concept, signatures: Mapping[str, Rule]) -> str:
    """A bearer only names its signature, so that a writer changes that in one place."""
    rules = rules_of(card)
    if card.signature and rules[0] == signatures[card.signature]:
        del rules[0]
    fields = language.written(card) | {"signature": card.signature, "race": card.race * card.is_unit}
    return _table("[[cards]]", fields | {"rules": list(map(language.written_rule, rules))})


def draft_pack(content: GameContent, theme: str) -> tuple[str, Source]:
    """A pack as TOML, and whose cards they are."""
    drafter = Drafter(content, theme, Rng.seeded(content.seed, "pack"))
    answer = ask(content, "arena/pack", {"theme": theme})
    made = draft(drafter, answer)
    signatures = {card.signature: rules_of(card)[0] for card in made.concepts if card.signature}
    face = next((card.emoji for card in made.concepts if card.is_unit), "")
    ground, words = drafter.terrain(), drafter.namer.lexicon
    lists = {
        "adjectives": words.adjectives,
        "folk": words.folk,
        "things": words.things,
        "places": words.places,
    }
    tables = [
        "# A theme pack. The writers' guide explains every role, rule, style and mood.\n"
        + _table("", {"name": theme, "emoji": face, "blurb": f"A deck of {theme}.", "style": drafter.style})
        + "\naliases = []  # other words that should deal these cards",
        _table("[words]", dict(lists)),
        *(
            _table("[[signatures]]", {"name": n, "rule": language.written_rule(r)})
            for n, r in signatures.items()
        ),
        _table(
            "[[terrains]]",
            {"name": ground.name, "emoji": ground.emoji, "mood": ground.mood, "flavor": ground.flavor},
        ),
        *(_card(card, signatures) for card in made.concepts),
    ]
    return "\n\n".join(tables) + "\n", made.source


def check_pack(path: Path) -> str:
    """A summary, or `BadInput`."""
    pack = read_pack(path)
    names = [card.name.casefold() for card in pack.cards]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise BadInput(f"{path}: two cards are called “{twice}”.")
    notes, concepts = [plural(len(pack.cards), "card")], pack.concepts()
    if len(playable(concepts)) < DECK_SIZE:
        notes.append(f"the generator will fill in, because {shortcomings(concepts)[0]}")
    elif not any(map(strikes, concepts)):
        notes.append(f"a unit will be given a strike, because {NO_EFFECT_DAMAGE}")
    elif sum(map(is_aimed, concepts)) < AIMED_CARDS:
        notes.append("a unit will be given an aimed strike, because a deck needs two cards to aim")
    if not any(concept.signature for concept in concepts):
        notes += [
            f"no card bears the signature {entry.name}, so three units will be given it"
            for entry in pack.signatures
            if not any(bears(concept, entry.signature()) for concept in concepts)
        ]
    notes += unmet_labels(concepts)
    if slug(pack.name) != slug(path.stem):
        notes.append(f"players reach it by its file's name, “{path.stem}”")
    return f"{pack.name}: {'; '.join(notes)}"
