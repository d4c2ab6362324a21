"""Drafting a theme pack for a writer to edit, and checking one."""

import json
from pathlib import Path

from engine.arena.design.concepts import Concept
from engine.arena.design.decks import DECK_SIZE, playable, shortcomings
from engine.rng import Rng
from gm.content.game_content import GameContent
from gm.content.naming import Source, source_of
from gm.errors import BadInput
from gm.files.finding import slug
from gm.games.arena.deck_request import ask
from gm.games.arena.drafting import Drafter
from gm.games.arena.library import read_pack


def _table(header: str, /, **values: object) -> str:
    """JSON's strings and lists are also TOML's."""
    rows = [f"{key.rstrip('_')} = {json.dumps(v, ensure_ascii=False)}" for key, v in values.items() if v]
    return "\n".join([header, *rows]).strip()


def _card(card: Concept) -> str:
    token = card.token if card.has("summon", "transform") else ""
    kin = {"race": card.race, "class_": card.class_} if card.is_unit else {}
    return _table(
        "[[cards]]", name=card.name, role=card.role, abilities=card.abilities, **kin,
        damage_type=card.damage_type, token=token, flavor=card.flavor,
    )  # fmt: skip


def draft_pack(content: GameContent, theme: str) -> tuple[str, Source]:
    """A pack as TOML, and whose cards they are."""
    drafter = Drafter(content, theme, Rng.seeded(content.seed, "pack"))
    answer = ask(content, "arena/pack", {"theme": theme})
    own = playable(answer.concepts()) if answer else []
    cards = playable([*own, *drafter.concepts()])
    signature = (answer and answer.signature()) or drafter.signature()
    ground, words = drafter.terrain(), drafter.namer.lexicon
    tables = [
        "# A theme pack. The writers' guide lists every role, ability, style and mood.\n"
        + _table("", name=theme, blurb=f"A deck of {theme}.", style=drafter.style),
        _table(
            "[words]", adjectives=words.adjectives, folk=words.folk, things=words.things, places=words.places
        ),
        _table("[[signatures]]", name=signature.name, abilities=signature.abilities, token=signature.token),
        _table("[[terrains]]", name=ground.name, mood=ground.mood, flavor=ground.flavor),
        *map(_card, cards),
    ]
    return "\n\n".join(tables) + "\n", source_of(len(own), DECK_SIZE, drafter.source)


def check_pack(path: Path) -> str:
    """A summary, or `BadInput`."""
    pack = read_pack(path)
    names = [card.name.casefold() for card in pack.cards]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise BadInput(f"{path}: two cards are called “{twice}”.")
    notes = [f"{len(pack.cards)} cards"]
    if lacks := shortcomings([card.concept() for card in pack.cards]):
        notes.append(f"the generator will fill in, because {lacks[0]}")
    if slug(pack.name) != slug(path.stem):
        notes.append(f"players reach it by its file's name, “{path.stem}”")
    return f"{pack.name}: {'; '.join(notes)}"
