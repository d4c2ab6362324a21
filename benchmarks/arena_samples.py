"""Decks and matches for Arena's benchmarks."""

import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path

from engine.arena.bots import search
from engine.arena.design.decks import assemble
from engine.arena.design.styles import STYLES
from engine.arena.design.terrains import any_terrain
from engine.arena.match import turns
from gm.content.game_content import ContentServices
from gm.games.arena.answers import FullDeckAnswer
from gm.games.arena.decks import draft
from gm.games.arena.drafting import PACK_LINEUPS, STYLE_LINEUPS, Drafter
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


def drafted(theme, rng, answer=None, *, style=None, lineup=0):
    """Counting `lineup` up goes through all that a theme or a style has."""
    return draft(Drafter(CONTENT_SERVICES.for_game(0), theme, rng, style, redeals=lineup), answer)


def generated_draft(rng):
    """For a theme that the library does not know."""
    return drafted("zzz", rng, style=rng.choice(STYLES), lineup=rng.below(STYLE_LINEUPS))


def offline_draft(rng):
    """Of a subject one time in three, and otherwise the generator's."""
    if rng.below(3):
        return generated_draft(rng)
    return drafted(rng.choice(pack_names()), rng, lineup=rng.below(PACK_LINEUPS))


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
        return body and replace(body, name="", race="", class_="", emoji="")

    card = card.with_abilities(replace(a, match=anyone(a.match)) for a in card.abilities).with_effects(
        lambda e: replace(
            e, token=nameless(e.token), match=anyone(e.match), about=anyone(e.about), per=anyone(e.per)
        )
    )
    words = dict.fromkeys(("name", "flavor", "signature", "class_", "emoji"), "")
    structure = card.structure and replace(card.structure, emoji="")
    return replace(card, **words, rarity="common", creature=nameless(card.creature), structure=structure)


def play(decks, level, rng):
    """A finished match between equal bots."""
    match = turns.begin_match(decks, any_terrain(decks, rng), rng.fork(), None)
    while not match.over:
        for move in search.plan(match, match.actor, level, rng):
            turns.apply(match, move, None)
    return match
