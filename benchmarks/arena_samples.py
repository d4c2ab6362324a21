"""Decks and matches for Arena's benchmarks."""

import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path

from engine.arena.bots import search
from engine.arena.design.decks import assemble
from engine.arena.design.terrains import any_terrain
from engine.arena.match import turns
from gm.content.game_content import ContentServices
from gm.games.arena.answers import FullDeckAnswer
from gm.games.arena.decks import draft
from gm.games.arena.drafting import Drafter
from gm.settings import Settings
from tests.engine.arena.wild import wild_concepts

BUILD = "pure Python" if turns.__file__.endswith(".py") else "compiled"
CONTENT_SERVICES = ContentServices(Settings(home=Path(tempfile.gettempdir()) / "no-gamemaster-home"), None)
pack_names = cache(CONTENT_SERVICES.library.pack_names)


@cache
def model_answers(folder):
    """By theme. decks/README.md says what each folder is for."""
    paths = sorted(Path(__file__).with_name("decks").glob(f"{folder}/*.json"))
    return {path.stem: FullDeckAnswer.model_validate_json(path.read_bytes()) for path in paths}


def drafted(theme, rng, answer=None):
    return draft(Drafter(CONTENT_SERVICES.for_game(0), theme, rng), answer)


def offline_draft(rng):
    """Of a packaged theme one time in three, and otherwise the generator's."""
    themes = CONTENT_SERVICES.library.wordbook.themes if rng.below(3) else pack_names()
    return drafted(rng.choice(themes), rng)


def authored_concepts(rng, folder="tuning"):
    """As an author's deck might be: a model's, with some cards from others or at random; or all at random."""
    if not rng.below(3):
        return wild_concepts(rng)
    answers = list(model_answers(folder).values())
    own, other = (rng.shuffled(rng.choice(answers).concepts()) for _ in range(2))
    strangers = [*other[: rng.below(3)], *wild_concepts(rng)[: rng.below(3)]]
    return assemble([*strangers, *own], (), None).concepts


def offline_decks(rng, count):
    return [offline_draft(rng).cards(number) for number in range(count)]


def bare(card):
    """A card without its words. Any race, class or name that it speaks of is the same as any other."""

    def anyone(match):
        return match and replace(match, label=match.label and "?")

    def nameless(body):
        return body and replace(body, name="", race="", class_="")

    card = card.with_abilities(replace(a, match=anyone(a.match)) for a in card.abilities).with_effects(
        lambda e: replace(
            e, token=nameless(e.token), match=anyone(e.match), about=anyone(e.about), per=anyone(e.per)
        )
    )
    words = dict.fromkeys(("name", "flavor", "signature", "class_"), "")
    return replace(card, **words, rarity="common", creature=nameless(card.creature))


def play(decks, level, rng):
    """A finished match between equal bots."""
    match = turns.begin_match(decks, any_terrain(decks, rng), rng.fork(), None)
    while not match.over:
        for move in search.plan(match, match.actor, level, rng):
            turns.apply(match, move, None)
    return match
